#include "core/models/torch/module/network.h"

#include "core/models/bilstm/bilstm_input.h"

#include <algorithm>
#include <cmath>

namespace faultline {
namespace {

at::Tensor drop(const at::Tensor& input, double dropout) {
    return at::dropout(input, dropout, dropout > 0);
}

at::Tensor activate(const at::Tensor& input, Activation activation) {
    switch (activation) {
    case Activation::gelu_erf:
        return at::gelu(input);
    case Activation::gelu_tanh:
        return at::gelu(input, "tanh");
    case Activation::relu:
        return at::relu(input);
    case Activation::tanh:
        return at::tanh(input);
    case Activation::none:
        break;
    }
    return input;
}

class BilstmNetwork final : public Network {
public:
    BilstmNetwork(BilstmConfig config, const Tensors& weights, at::Device device)
        : Network(weights, device), config_(std::move(config)) {}

    [[nodiscard]] at::Tensor logits(Sequences sequences, double dropout) const override {
        const BilstmBatch batch = pack_bilstm_batch(sequences);
        const at::Tensor letters = at::embedding(parameter(config_.embeddings()), on_device(batch.words.items));
        const at::Tensor words = final_states(letters, batch.words, config_.word_lstm());
        const at::Tensor inputs = drop(at::embedding(words, on_device(batch.sentences.items)), dropout);
        const at::Tensor sentences = final_states(inputs, batch.sentences, config_.sentence_lstm());
        return at::linear(drop(sentences.index_select(0, on_device(batch.sentences.ranks)), dropout),
                          parameter(config_.output_weight()), parameter(config_.output_bias()));
    }

private:
    [[nodiscard]] at::Tensor final_states(const at::Tensor& inputs, const PackedSequences& packed,
                                          const std::vector<TensorSpec>& specs) const {
        std::vector<at::Tensor> weights(specs.size());
        std::ranges::transform(specs, weights.begin(), [&](const TensorSpec& spec) { return parameter(spec); });
        const at::Tensor zeros = at::zeros({2, packed.step_sizes.front(), weights[1].size(1)}, inputs.options());
        const at::Tensor states = std::get<1>(at::lstm(inputs, at::tensor(packed.step_sizes), {zeros, zeros}, weights,
                                                       /*has_biases=*/true, /*num_layers=*/1, /*dropout=*/0,
                                                       /*train=*/at::GradMode::is_enabled(), /*bidirectional=*/true));
        return at::cat({states[0], states[1]}, 1);
    }

    BilstmConfig config_;
};

} // namespace

at::Tensor to_torch(const Tensor& tensor) {
    return at::tensor(tensor.values).reshape(std::vector<std::int64_t>(tensor.shape.begin(), tensor.shape.end()));
}

Tensor from_torch(const at::Tensor& tensor) {
    const at::Tensor plain = tensor.detach().to(at::kCPU).contiguous();
    const float* const values = plain.data_ptr<float>();
    return {{plain.sizes().begin(), plain.sizes().end()}, {values, values + plain.numel()}};
}

Network::Network(const Tensors& weights, at::Device device) : device_(device) {
    for (const auto& [name, tensor] : weights)
        parameters_[name] = to_torch(tensor).to(device).detach();
}

at::Tensor Network::on_device(const std::vector<std::int64_t>& values) const {
    return at::tensor(values).to(device_);
}

std::unique_ptr<Network> make_bilstm_network(const BilstmConfig& config, const Tensors& weights, at::Device device) {
    return std::make_unique<BilstmNetwork>(config, weights, device);
}

EncoderNetwork::EncoderNetwork(EncoderConfig config, const Tensors& weights, at::Device device)
    : Network(weights, device), config_(std::move(config)) {}

at::Tensor EncoderNetwork::linear(const at::Tensor& input, const ParameterPair& pair) const {
    return at::linear(input, parameter(pair.weight), parameter(pair.bias));
}

at::Tensor EncoderNetwork::normalize(const at::Tensor& input, const ParameterPair& pair) const {
    return at::layer_norm(input, {input.size(-1)}, parameter(pair.weight), parameter(pair.bias), config_.norm_epsilon);
}

at::Tensor EncoderNetwork::logits(Sequences sequences, double dropout) const {
    return forward(sequences, dropout, nullptr);
}

at::Tensor EncoderNetwork::hidden_states(Sequences sequences, double dropout,
                                         std::vector<at::Tensor>* attention) const {
    const std::int64_t count = std::ssize(sequences);
    const std::size_t longest = std::ranges::max(sequences, {}, &std::vector<TokenId>::size).size();
    std::vector<std::int64_t> ids;
    std::vector<std::int64_t> types;
    std::vector<std::int64_t> positions;
    std::vector<std::int64_t> padding;
    for (const std::vector<TokenId>& sequence : sequences) {
        const std::size_t end = ids.size() + longest;
        const std::vector<std::int64_t> places = config_.position_ids(sequence);
        for (const TokenId id : sequence) {
            ids.push_back(id & ~second_sentence_bit);
            types.push_back(id >= second_sentence_bit && config_.token_types > 1 ? 1 : 0);
        }
        positions.insert(positions.end(), places.begin(), places.end());
        padding.resize(ids.size(), 0);
        padding.resize(end, 1);
        ids.resize(end, 0);
        types.resize(end, 0);
        positions.resize(end, 0);
    }
    const at::Tensor mask = on_device(padding).view({count, 1, 1, -1}).to(at::kFloat) * -1e30;

    at::Tensor hidden = at::embedding(parameter(config_.word_embeddings()), on_device(ids).view({count, -1})) +
                        at::embedding(parameter(config_.position_embeddings()), on_device(positions).view({count, -1}));
    if (config_.token_types > 0)
        hidden = hidden + at::embedding(parameter(config_.type_embeddings()), on_device(types).view({count, -1}));
    hidden = drop(normalize(hidden, config_.embedding_norm()), dropout);

    const auto heads = static_cast<std::int64_t>(config_.heads);
    const std::int64_t head_size = hidden.size(-1) / heads;
    const auto by_head = [&](const at::Tensor& rows) {
        return rows.view({count, -1, heads, head_size}).transpose(1, 2);
    };
    for (std::size_t index = 0; index < config_.layers; ++index) {
        const LayerTensors layer = config_.layer(index);
        const at::Tensor keys = by_head(linear(hidden, layer.key));
        const at::Tensor values = by_head(linear(hidden, layer.value));
        if (index + 1 == config_.layers && attention == nullptr)
            hidden = hidden.narrow(1, 0, 1);
        const at::Tensor queries = by_head(linear(hidden, layer.query)) / std::sqrt(static_cast<double>(head_size));
        const at::Tensor weights = at::softmax(at::matmul(queries, keys.transpose(2, 3)) + mask, -1);
        if (attention != nullptr)
            attention->push_back(weights);
        const at::Tensor context = at::matmul(weights, values).transpose(1, 2).reshape(hidden.sizes());
        hidden = normalize(hidden + drop(linear(context, layer.attention_output), dropout), layer.attention_norm);
        const at::Tensor expanded = activate(linear(hidden, layer.expand), config_.activation);
        hidden = normalize(hidden + drop(linear(expanded, layer.contract), dropout), layer.output_norm);
    }
    return hidden;
}

at::Tensor EncoderNetwork::forward(Sequences sequences, double dropout, std::vector<at::Tensor>* attention) const {
    const at::Tensor hidden = hidden_states(sequences, dropout, attention);
    if (config_.labels.empty())
        return at::zeros({hidden.size(0), 0});
    const at::Tensor pooled = activate(linear(hidden.select(1, 0), config_.head_dense()), config_.head_activation());
    return linear(drop(pooled, dropout), config_.head_output());
}

} // namespace faultline
