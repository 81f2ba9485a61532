#pragma once

#include <bit>
#include <cstdint>

namespace faultline {

static_assert(std::endian::native == std::endian::little, "The file readers copy little-endian numbers as they are.");

inline float float_from_bfloat16(std::uint16_t bits) {
    return std::bit_cast<float>(static_cast<std::uint32_t>(bits) << 16U);
}

/// Rounds a finite number to nearest, ties to even.
inline std::uint16_t bfloat16_from_float(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return static_cast<std::uint16_t>((bits + 0x7FFFU + ((bits >> 16U) & 1U)) >> 16U);
}

inline float float_from_float16(std::uint16_t bits) {
    const std::uint32_t sign = (bits & 0x8000U) << 16U;
    const std::uint32_t shifted = (bits & 0x7FFFU) << 13U;
    // Scaling by 2^112 moves the exponent to float's bias, and also normalises subnormal numbers.
    const std::uint32_t magnitude = (bits & 0x7C00U) == 0x7C00U
                                        ? shifted | 0x7F800000U
                                        : std::bit_cast<std::uint32_t>(std::bit_cast<float>(shifted) * 0x1p112F);
    return std::bit_cast<float>(sign | magnitude);
}

} // namespace faultline
