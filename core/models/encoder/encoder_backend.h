#pragma once

#include "core/models/classifier.h"

namespace faultline {

/// The arithmetic of an encoder, from token ids on. Safe to use from several threads at once.
class EncoderBackend {
public:
    virtual ~EncoderBackend() = default;

    /// How many tokens one call of `logits` should get.
    [[nodiscard]] virtual std::size_t tokens_per_batch() const = 0;

    /// One row for each sequence.
    [[nodiscard]] virtual std::vector<float> logits(std::span<const std::vector<TokenId>> sequences,
                                                    Precision precision, const Task& task) const = 0;

    /// One row for each sequence: the mean of its tokens' last hidden states.
    [[nodiscard]] virtual std::vector<float> mean_states(std::span<const std::vector<TokenId>> sequences,
                                                         const Task& task) const = 0;

    /// Fills `attention`, of shape [layers, heads, n, n], in float32. Returns the logits, or none if there is no head.
    virtual std::vector<float> attend(const std::vector<TokenId>& ids, std::span<float> attention,
                                      const Task& task) const = 0;
};

} // namespace faultline
