#pragma once

/// Compiles a function once for each kind of x86 processor, and picks the best when the program starts.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define FAULTLINE_VECTOR_CLONES __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define FAULTLINE_VECTOR_CLONES
#endif
