#pragma once

#include "core/models/hub/hub_cache.h"
#include "core/models/hub/hub_client.h"

namespace faultline {

/// Brings the config, tokenizer and weights of a model into the Hugging Face cache, and returns their folder.
/// What the cache has is not fetched again, a cancelled download resumes, and every file's checksum is verified.
/// Progress counts the weights' bytes. An unsupported architecture is refused before any weights are fetched.
Path download_model(const HubSettings& settings, const HubName& name, const Task& task = {});

/// Settles what a cache leaves open about a model that `find_cached_model` finds: it asks the hub, once, for the files
/// of the cached commit that nobody has asked for, and fetches those that exist. It uses no network if nothing is open.
/// If the hub gives no answer the cache stays usable, and `cached_model_caveat` says what is still open.
/// It throws only if a file exists and cannot be fetched.
void complete_cached_model(const HubSettings& settings, const HubName& name, const Task& task = {});

/// Brings a model that `find_cached_model` finds to the commit that its revision names now, and completes it.
/// If the hub gives no answer within a few seconds, the cache stays as it is, with a note.
void update_cached_model(const HubSettings& settings, const HubName& name, const Task& task = {});

} // namespace faultline
