#pragma once

#include "core/models/checkpoint/tensor.h"

namespace faultline {

using Metadata = std::map<std::string, std::string>;

struct SafetensorsFile {
    TensorIndex tensors;
    Metadata metadata;
};

/// Reads and checks the header only. Throws InputError, naming the file.
[[nodiscard]] SafetensorsFile open_safetensors(const Path& path);

/// Writes float32 tensors, atomically.
void write_safetensors(const Path& path, const Tensors& tensors, const Metadata& metadata = {{"format", "pt"}});

} // namespace faultline
