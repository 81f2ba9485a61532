#pragma once

#include <cstddef>
#include <vector>

namespace faultline {

// These take any row length without making a kernel first, which oneDNN's softmax and layer norm do not.

struct LayerNorm {
    std::vector<float> scale;
    std::vector<float> shift;
    float epsilon = 0;
};

/// In place, on `count` dense rows of `norm.scale.size()` values.
void normalize_rows(float* rows, std::size_t count, const LayerNorm& norm);

/// In place, on `count` dense rows of `width` values.
void softmax_rows(float* rows, std::size_t count, std::size_t width);

} // namespace faultline
