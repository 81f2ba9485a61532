// Included first when Clang reads LibTorch 1.13, which uses std::vector of a type that is not yet complete.
// Clang accepts that only while std::vector is not constexpr.
#pragma GCC system_header

#include <memory>
#include <string>

#pragma push_macro("_GLIBCXX20_CONSTEXPR")
#undef _GLIBCXX20_CONSTEXPR
#define _GLIBCXX20_CONSTEXPR
#define __fill_a1 __fill_a1_of_bits // It was declared constexpr above.
#include <vector>
#undef __fill_a1
#pragma pop_macro("_GLIBCXX20_CONSTEXPR")
