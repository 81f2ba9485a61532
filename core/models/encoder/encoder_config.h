#pragma once

#include "core/models/checkpoint/checkpoint.h"
#include "core/text/tokenizer_files.h"

#include <nlohmann/json_fwd.hpp>

namespace faultline {

enum class EncoderFamily { bert, roberta, distilbert };
enum class Activation { none, gelu_erf, gelu_tanh, relu, tanh };

/// The weight and bias of a linear layer or of a layer norm.
struct ParameterPair {
    TensorSpec weight;
    TensorSpec bias;
};

struct LayerTensors {
    ParameterPair query, key, value, attention_output, attention_norm, expand, contract, output_norm;
};

/// What an encoder computes, and what its tensors are called.
struct EncoderConfig {
    EncoderFamily family = EncoderFamily::bert;
    std::size_t vocabulary_size = 0;
    std::size_t hidden_size = 0;
    std::size_t layers = 0;
    std::size_t heads = 0;
    std::size_t intermediate_size = 0;
    std::size_t positions = 0;
    std::size_t token_types = 0; ///< 0 for DistilBERT.
    TokenId pad_id = 0;
    float norm_epsilon = 1e-12F;
    Activation activation = Activation::gelu_erf;
    std::vector<std::string> labels{}; ///< Empty when there is no classifier head.
    bool multi_label = false;
    std::string prefix{}; ///< Before the names of the encoder's own tensors: "bert.", or nothing in a bare encoder.

    /// The architecture alone, with no head. Throws InputError, naming `path`, for one that is not supported.
    static EncoderConfig from_json(const nlohmann::json& config, const Path& path);
    /// The same, with the prefix and the head that the checkpoint has. Checks that every tensor is there.
    static EncoderConfig of_checkpoint(const nlohmann::json& config, const Path& path, const Checkpoint& checkpoint);

    [[nodiscard]] std::string family_name() const;
    /// The prefix and the class name that transformers gives a sequence classifier of this family.
    [[nodiscard]] std::string classifier_prefix() const;
    [[nodiscard]] std::string classifier_class() const;

    [[nodiscard]] TokenizerKind usual_tokenizer() const;
    [[nodiscard]] std::size_t token_limit() const;
    [[nodiscard]] std::vector<std::int64_t> position_ids(std::span<const TokenId> ids) const;
    [[nodiscard]] Activation head_activation() const;

    [[nodiscard]] TensorSpec word_embeddings() const;
    [[nodiscard]] TensorSpec position_embeddings() const;
    [[nodiscard]] TensorSpec type_embeddings() const;
    [[nodiscard]] ParameterPair embedding_norm() const;
    [[nodiscard]] LayerTensors layer(std::size_t index) const;
    [[nodiscard]] ParameterPair head_dense() const;
    [[nodiscard]] ParameterPair head_output() const;

    /// The embeddings and the first `layer_count` layers.
    [[nodiscard]] std::vector<TensorSpec> body_tensors(std::size_t layer_count) const;
    /// All of the body, and then the head if there is one.
    [[nodiscard]] std::vector<TensorSpec> tensors() const;
};

} // namespace faultline
