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
    // The library lies in PREFIX/lib, or one deeper as in PREFIX/lib/x86_64-linux-gnu.
    const std::filesystem::path above = library_folder().parent_path();
    const bool is_deeper = above.filename() == "lib" && !std::filesystem::exists(above / "share" / "faultline");
    return (is_deeper ? above.parent_path() : above) / "share" / "faultline";
}

} // namespace faultline
