#include "core/attack/attack_record.h"

#include "core/io/json_file.h"
#include "core/stats/mean.h"
#include "core/text/words.h"

#include <cmath>

namespace faultline {

bool MarkedText::is_consistent() const {
    std::size_t reached = 0;
    for (const Span span : changed) {
        if (span.begin < reached || span.end < span.begin || span.end > text.size() || !is_valid_utf8(span.of(text)))
            return false;
        reached = span.end;
    }
    return true;
}

std::string MarkedText::rewritten(const std::function<std::string(std::string_view, bool)>& write) const {
    std::string result;
    std::size_t reached = 0;
    for (const Span span : changed) {
        result += write(Span{reached, span.begin}.of(text), false);
        result += write(span.of(text), true);
        reached = span.end;
    }
    return result + write(Span{reached, text.size()}.of(text), false);
}

double AttackRecord::score_change() const {
    return std::abs(scores[perturbed_side] - scores[original_side]);
}

double AttackRecord::share_changed() const {
    const MarkedText& original = texts[original_side];
    return share_of(original.changed.size(), std::max<std::size_t>(find_words(original.text).size(), 1));
}

void to_json(Json& json, const Judgement& judgement) {
    json = {{"meaning", judgement.meaning},
            {"perplexity_ratio", or_null(judgement.perplexity_ratio)},
            {"valid", judgement.is_valid}};
}

void from_json(const Json& json, Judgement& judgement) {
    judgement = {within(json, "meaning", 0.0, 1.0), optional_value<double>(json, "perplexity_ratio"), json.at("valid")};
}

Json disguises_to_json(std::span<const DisguiseResult> results) {
    Json json;
    for (std::size_t kind = 0; kind < results.size(); ++kind)
        json[std::string(disguise_names.at(kind))] = {{"whole_text", results[kind].whole_text_fools},
                                                      {"words", results[kind].words}};
    return json;
}

std::vector<DisguiseResult> disguises_from_json(const Json& json) {
    std::vector<DisguiseResult> results;
    for (std::size_t kind = 0; !json.is_null() && kind < disguise_names.size(); ++kind) {
        const Json& entry = json.at(std::string(disguise_names[kind]));
        results.push_back({entry.at("whole_text"), within<std::size_t>(entry, "words", 0, 1'000'000)});
    }
    return results;
}

} // namespace faultline
