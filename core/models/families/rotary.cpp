#include "core/models/families/rotary.h"

#include <cmath>
#include <numbers>

namespace faultline {
namespace {

/// Llama 3 slows the waves that are longer than the texts of its first training, and blends those near that length.
float llama3_frequency(float frequency, const Json& parameters, std::size_t positions) {
    const float factor = parameters.at("factor");
    const float low = parameters.at("low_freq_factor");
    const float high = parameters.at("high_freq_factor");
    const float turns = value_or(parameters, "original_max_position_embeddings", static_cast<float>(positions)) /
                        (2 * std::numbers::pi_v<float> / frequency);
    const float kept = std::clamp((turns - low) / (high - low), 0.0F, 1.0F);
    return (1 - kept) * frequency / factor + kept * frequency;
}

} // namespace

std::vector<float> rotary_frequencies(const Blueprint& blueprint, const Json& parameters, float usual_base) {
    const auto& [config, sizes, prefix, classes] = blueprint;
    const auto kind = value_or(parameters, "rope_type", value_or<std::string>(parameters, "type", "default"));
    // Dynamic scaling starts only beyond max_position_embeddings, where texts are cut.
    if (kind != "default" && kind != "dynamic" && kind != "linear" && kind != "llama3")
        config.refuse(fmt::format("rope_type \"{}\"", kind));
    if (value_or(parameters, "partial_rotary_factor", value_or(config.json, "partial_rotary_factor", 1.0)) != 1)
        config.refuse("partial_rotary_factor");
    const std::size_t size = sizes.head_size > 0 ? sizes.head_size : sizes.width / sizes.heads;
    if (size % 2 != 0)
        config.refuse(fmt::format("head_dim {}", size));
    const float base = value_or(parameters, "rope_theta", usual_base);
    std::vector<float> frequencies;
    for (std::size_t element = 0; element < size; element += 2) {
        const float frequency = 1 / std::pow(base, static_cast<float>(element) / static_cast<float>(size));
        frequencies.push_back(kind == "llama3"   ? llama3_frequency(frequency, parameters, sizes.positions)
                              : kind == "linear" ? frequency / parameters.at("factor").get<float>()
                                                 : frequency);
    }
    return frequencies;
}

bool has_sliding_window(const ConfigReader& config, std::size_t layer, bool usual) {
    const auto types = config.json.find("layer_types");
    if (types == config.json.end() || types->is_null())
        return usual;
    const auto type = types->at(layer).get<std::string>();
    if (type != "full_attention" && type != "sliding_attention")
        config.refuse(fmt::format("layer_types \"{}\"", type));
    return type == "sliding_attention";
}

} // namespace faultline
