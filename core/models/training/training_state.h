#pragma once

#include "core/models/torch/torch_module.h"
#include "core/models/training/training.h"

namespace faultline {

/// How far a run has come. With the learner's state it is all that resuming needs: every draw follows from the seed.
struct TrainingState {
    std::string fingerprint; ///< Of the options, the data and the first weights.
    std::size_t step = 0;    ///< How many are done.
    double epoch_loss = 0;   ///< The sum over the current epoch's steps.
    std::vector<EpochResult> epochs{};
};

void save_training_state(const Path& path, const TrainingState& state, const Learner& learner);

/// Throws InputError if the file is damaged, from a newer Faultline, or from a run with another fingerprint.
[[nodiscard]] TrainingState restore_training_state(const Path& path, const std::string& fingerprint, Learner& learner);

} // namespace faultline
