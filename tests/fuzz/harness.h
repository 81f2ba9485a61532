#pragma once

#include "tests/support/files.h"

#include <fstream>

namespace faultline::fuzz {

inline const testing::Scratch& scratch() {
    static const testing::Scratch folder;
    return folder;
}

/// Not atomically, which would wait for the disk each time.
inline Path as_file(const std::string& name, std::string_view bytes) {
    std::ofstream(scratch() / name, std::ios::binary).write(bytes.data(), std::ssize(bytes));
    return scratch() / name;
}

template <typename Parse>
bool is_accepted(const Parse& parse) {
    try {
        parse();
        return true;
    } catch (const InputError&) {
        return false;
    }
}

inline void promise(bool holds, const char* what) {
    if (!holds)
        throw std::logic_error(what);
}

bool session_file(std::string_view bytes);
bool forged_session(std::string_view bytes);

} // namespace faultline::fuzz
