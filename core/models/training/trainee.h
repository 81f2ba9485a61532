#pragma once

#include "core/models/torch/torch_module.h"
#include "core/models/training/training.h"

namespace faultline {

/// A model about to be trained: all that differs between the kinds of training.
struct Trainee {
    std::function<std::vector<TokenId>(const std::string&)> encode;
    std::optional<TokenId> mask_id;
    std::unique_ptr<Learner> learner;
    std::map<std::string, std::string> files; ///< The folder's contents, apart from the weights.
};

/// Learns the alphabet or the vocabulary from `texts`, and draws or loads the first weights.
[[nodiscard]] Trainee make_trainee(const TrainingOptions& options, const std::vector<std::string>& labels,
                                   std::span<const std::string> texts);

} // namespace faultline
