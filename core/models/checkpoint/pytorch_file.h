#pragma once

#include "core/models/checkpoint/tensor.h"

namespace faultline {

/// Indexes a state dict that torch.save wrote, as a zip or in the layout from before PyTorch 1.6. Nothing in it is
/// run. Throws InputError, naming the file.
[[nodiscard]] TensorIndex open_pytorch_file(const Path& path);

} // namespace faultline
