#pragma once

#include "core/models/hub/hub_cache.h"
#include "core/models/hub/hub_client.h"

namespace faultline {

/// Brings the config, tokenizer and weights of a model into the Hugging Face cache, and returns their folder.
/// What the cache has is not fetched again, a cancelled download resumes, and every file's checksum is verified.
/// Progress counts the weights' bytes. An unsupported architecture is refused before any weights are fetched.
Path download_model(const HubSettings& settings, const HubName& name, const Task& task = {});

} // namespace faultline
