#pragma once

#include "core/models/hub/hub_settings.h"

#include <vector>

namespace faultline {

/// The repository's folder in the Hugging Face cache: models--owner--name.
[[nodiscard]] Path repository_folder(const Path& cache, const std::string& repository);

[[nodiscard]] bool is_hex(std::string_view text, std::size_t digits);

/// The snapshot of that revision, if it has a config, a tokenizer and all of its weights. Uses no network.
[[nodiscard]] std::optional<Path> find_cached_model(const Path& cache, const HubName& name);

struct CatalogueEntry {
    enum class State { ready, incomplete, unsupported, not_downloaded };

    std::string name;
    State state = State::not_downloaded;
    std::uint64_t bytes = 0; ///< On disk; for a model that is not downloaded, about how large it is.
    std::string description{};
};

/// The models in the cache, whoever put them there, and then the well-known ones that are not.
[[nodiscard]] std::vector<CatalogueEntry> model_catalogue(const Path& cache);

} // namespace faultline
