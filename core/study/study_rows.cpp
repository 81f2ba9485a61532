#include "core/study/study_rows.h"

#include "core/base/random.h"
#include "core/topology/topology_json.h"

#include <cmath>

namespace faultline {
namespace {

constexpr Sides<const char*> side_names{"original", "perturbed"};

bool is_admitted(const AttackRecord& record, const Selection& selection) {
    const std::optional<Judgement>& judged = record.judgement;
    return record.outcome == Outcome::successful &&
           (!selection.least_meaning || (judged && judged->is_valid && judged->meaning >= *selection.least_meaning));
}

} // namespace

std::vector<std::size_t> ranked_rows(const Manifest& manifest, std::size_t model, const ModelRows& rows) {
    const Selection& selection = manifest.selection;
    // A row's key does not depend on the other rows, so a shard can rank what it knows.
    std::vector<std::pair<double, std::size_t>> keyed;
    for (const auto& [row, record] : rows.attacks) {
        if (!is_admitted(record, selection))
            continue;
        if (selection.order == Selection::Order::random)
            keyed.emplace_back(static_cast<double>(Random::mix(Random::mix(manifest.request.seed) + row)), row);
        else
            keyed.emplace_back(std::isnan(record.score_change()) ? 0 : -record.score_change(), row);
    }
    std::ranges::sort(keyed);
    std::vector<std::size_t> ranked;
    for (std::size_t taken = 0; ranked.size() < keyed.size() && (selection.count == 0 || taken < selection.count);)
        taken += selection.struck.contains({model, ranked.emplace_back(keyed[ranked.size()].second)}) ? 0 : 1;
    return ranked;
}

std::vector<std::size_t> selected_rows(const Manifest& manifest, std::size_t model, const ModelRows& rows) {
    std::vector<std::size_t> selected = ranked_rows(manifest, model, rows);
    std::erase_if(selected, [&](std::size_t row) { return manifest.selection.struck.contains({model, row}); });
    return selected;
}

std::vector<std::size_t> controlled_rows(const Manifest& manifest, std::size_t model, const ModelRows& rows) {
    const Selection& selection = manifest.selection;
    std::vector<std::size_t> all;
    for (const auto& [row, record] : rows.attacks)
        if (selection.controls > 0 && is_admitted(record, selection) && !selection.struck.contains({model, row}))
            all.push_back(row);
    return all;
}

void to_json(Json& json, const AttackRecord& record) {
    json = {{"result", name_of(record.outcome, outcome_names)},
            {"truth", or_null(record.truth)},
            {"queries", or_null(record.queries)}};
    // Only a budget of one query ends so, and without this key it would be taken for an unattackable text.
    if (record.outcome == Outcome::failed && record.queries == 1)
        json["tried_nothing"] = true;
    if (record.judgement)
        json["judgement"] = *record.judgement;
    if (!record.disguises.empty())
        json["disguises"] = disguises_to_json(record.disguises);
    for (const std::size_t side : {original_side, perturbed_side}) {
        Json spans = Json::array();
        for (const Span span : record.texts[side].changed)
            spans.push_back({span.begin, span.end});
        json[side_names[side]] = {{"text", record.texts[side].text},
                                  {"changed", spans},
                                  {"score", record.scores[side]},
                                  {"output", or_null(record.outputs[side])}};
    }
}

void from_json(const Json& json, AttackRecord& record) {
    record = {.outcome = named_value<Outcome>(json, "result", outcome_names),
              .truth = optional_value<std::size_t>(json, "truth"),
              .queries = optional_value<std::size_t>(json, "queries"),
              .judgement = optional_value<Judgement>(json, "judgement"),
              .disguises = disguises_from_json(value_or(json, "disguises", Json()))};
    if (!json.contains("tried_nothing"))
        record.tell_if_unattackable();
    for (const std::size_t side : {original_side, perturbed_side}) {
        const Json& part = json.at(side_names[side]);
        record.texts[side].text = part.at("text");
        for (const Json& span : part.at("changed"))
            record.texts[side].changed.push_back({span.at(0), span.at(1)});
        if (!record.texts[side].is_consistent())
            throw BadJsonValue("\"changed\" does not fit its text");
        record.scores[side] = value_or(part, "score", std::nan(""));
        record.outputs[side] = optional_value<std::size_t>(part, "output");
    }
}

void to_json(Json& json, const PairDistances& distances) {
    json = {{"flips", or_null(distances.flips)}};
    write_distances(json, distances.heads);
}

void from_json(const Json& json, PairDistances& distances) {
    distances = {read_distances(json), optional_value<bool>(json, "flips")};
}

} // namespace faultline
