#include "core/models/label_names.h"

namespace faultline {

std::vector<std::string> read_label_names(const Json& config, std::size_t count) {
    const Json names = value_or(config, "id2label", Json::object());
    std::vector<std::string> labels(names.empty() ? count : names.size());
    for (std::size_t id = 0; id < labels.size(); ++id) {
        const Json name = names.empty() ? Json(fmt::format("LABEL_{}", id)) : names.at(std::to_string(id));
        labels[id] = name.is_string() ? name.get<std::string>() : name.dump();
    }
    return labels;
}

void write_label_names(Json& config, const std::vector<std::string>& labels) {
    config["id2label"] = config["label2id"] = Json::object();
    for (std::size_t id = 0; id < labels.size(); ++id) {
        config["id2label"][std::to_string(id)] = labels[id];
        config["label2id"][labels[id]] = id;
    }
}

} // namespace faultline
