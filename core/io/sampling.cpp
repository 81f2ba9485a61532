#include "core/io/sampling.h"

#include "core/base/random.h"
#include "core/io/numbers.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <map>

namespace faultline {

std::uint64_t text_key(std::uint64_t seed, std::string_view text) {
    std::uint64_t key = Random::mix(seed);
    for (const char letter : text)
        key = Random::mix(key ^ static_cast<unsigned char>(letter));
    return key;
}

LabelledData take_rows(LabelledData data, std::size_t limit, std::size_t sample, std::uint64_t seed) {
    if (sample > 0)
        return balanced_sample(data, sample, seed);
    if (limit > 0)
        data.rows.resize(std::min(limit, data.rows.size()));
    return data;
}

LabelledData balanced_sample(const LabelledData& data, std::size_t count, std::uint64_t seed) {
    using Draw = std::pair<std::uint64_t, std::size_t>; // A row's key, and the row.
    std::map<std::string, std::vector<Draw>> classes;
    for (std::size_t row = 0; row < data.rows.size(); ++row) {
        const std::uint64_t key = text_key(seed, data.rows[row].text);
        const std::optional<std::size_t> number = parse_index(data.rows[row].label);
        classes[number ? std::to_string(*number) : to_lower(data.rows[row].label)].emplace_back(key, row);
    }
    // Within a round the keys decide too, so that it does not matter what the classes are called.
    std::vector<std::pair<std::size_t, Draw>> order;
    for (auto& [label, draws] : classes) {
        std::ranges::sort(draws);
        for (std::size_t round = 0; round < draws.size(); ++round)
            order.emplace_back(round, draws[round]);
    }
    std::ranges::sort(order);
    order.resize(count == 0 ? order.size() : std::min(count, order.size()));
    LabelledData sample{data.source, {}, data.has_labels};
    for (const auto& [round, draw] : order)
        sample.rows.push_back(data.rows[draw.second]);
    return sample;
}

std::vector<std::optional<std::size_t>> true_classes(const LabelledData& data, std::span<const std::string> names) {
    std::vector<std::optional<std::size_t>> classes(data.rows.size());
    if (data.has_labels)
        std::ranges::copy(label_indices(data, names), classes.begin());
    return classes;
}

} // namespace faultline
