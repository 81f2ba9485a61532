#include "core/base/locations.h"

#include "core/base/error.h"

#include <dlfcn.h>

namespace faultline {

std::filesystem::path library_folder() {
    static const std::filesystem::path folder = [] {
        static const char anchor = 0;
        Dl_info library{};
        if (dladdr(&anchor, &library) == 0)
            throw Error("Cannot tell where Faultline is installed.");
        return std::filesystem::canonical(library.dli_fname).parent_path();
    }();
    return folder;
}

std::filesystem::path data_folder() {
    return library_folder().parent_path() / "share" / "faultline";
}

} // namespace faultline
