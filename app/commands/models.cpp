#include "app/commands/commands.h"
#include "core/models/hub/hub_download.h"
#include "core/models/loading/model_loader.h"

#include <fmt/ranges.h>

namespace faultline::cli {
namespace {

constexpr std::array<std::string_view, 4> state_names{"ready", "incomplete", "unsupported", "not_downloaded"};

Report list_models() {
    const Path cache = HubSettings::from_environment().cache;
    const std::vector<CatalogueEntry> entries = model_catalogue(cache);
    Report report{{{"builtin", builtin_models}, {"cache", cache.string()}},
                  fmt::format("Built in: {}\nCache: {}\n\n", fmt::join(builtin_models, ", "), cache.string())};
    std::size_t width = 0;
    for (const CatalogueEntry& entry : entries)
        width = std::max(width, entry.name.size());
    for (const CatalogueEntry& entry : entries) {
        std::string state(state_names.at(static_cast<std::size_t>(entry.state)));
        report.json["models"].push_back(
            {{"name", entry.name}, {"state", state}, {"bytes", entry.bytes}, {"description", entry.description}});
        std::ranges::replace(state, '_', ' ');
        report.text += fmt::format("{:{}}  {:14} {:5} MB  {}\n", entry.name, width, state,
                                   (entry.bytes + 500'000) / 1'000'000, entry.description);
    }
    report.text +=
        "\n\"faultline models download NAME\" fetches one of these, or any other from the Hugging Face hub.\n";
    return report;
}

Report download(const std::string& name, const Task& task) {
    const HubName hub_name = HubName::require(name);
    const HubSettings settings = HubSettings::from_environment();
    Report report;
    Path folder;
    try {
        folder = download_model(settings, hub_name, task);
    } catch (const HubUnavailable& error) {
        const std::optional<Path> cached = find_cached_model(settings.cache, hub_name);
        if (!cached)
            throw;
        folder = *cached;
        report.notes.push_back(fmt::format("{} The cached copy was not checked for updates.", error.what()));
    }
    report.json = {{"name", name}, {"folder", folder.string()}};
    report.text = fmt::format("{} is in {}\n", name, folder.string());
    return report;
}

Report describe(const std::string& name, const Task& task) {
    const ModelInfo info = load_model(name, {}, task)->info();
    Report report{{{"name", name},
                   {"architecture", info.architecture},
                   {"labels", info.labels},
                   {"multi_label", info.multi_label},
                   {"layers", info.layers},
                   {"heads", info.heads},
                   {"token_limit", info.token_limit},
                   {"causal", info.is_causal},
                   {"regression", info.is_regression},
                   {"language_head", info.has_language_head}},
                  fmt::format("{}: {}\n", name, info.architecture)};
    if (info.has_attention())
        report.text +=
            fmt::format("{} layers of {} heads, up to {} tokens\n", info.layers, info.heads, info.token_limit);
    report.text += info.can_classify() ? fmt::format("Labels{}: {}\n",
                                                     info.is_regression ? " (regression)"
                                                     : info.multi_label ? " (multi-label)"
                                                                        : "",
                                                     fmt::join(info.labels, ", "))
                                       : "No classifier head, so it serves topology only.\n";
    if (info.has_language_head)
        report.text += fmt::format("It predicts {}, so --prompt with --answers makes it a classifier.\n",
                                   info.is_causal ? "the next token" : "a masked token");
    return report;
}

class Models final : public Command {
public:
    Models() : Command("models", "List, download or describe models") {}

    std::vector<Option> options() override {
        return {Option{"ACTION", &action_, "What to do"}.one_of({"list", "download", "info"}),
                {"NAME", &name_, "The model to download or describe"}};
    }

    Report run(const Context& context) override {
        if (action_ == "list")
            return list_models();
        if (name_.empty())
            throw InputError("\"models {}\" needs a model's name.", action_);
        return action_ == "download" ? download(name_, context.task) : describe(name_, context.task);
    }

private:
    std::string action_ = "list";
    std::string name_;
};

} // namespace

std::unique_ptr<Command> models_command() {
    return std::make_unique<Models>();
}

} // namespace faultline::cli
