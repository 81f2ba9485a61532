#include "core/attack/attack_record.h"

#include "core/text/words.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace faultline {
namespace {

double ratio(auto part, std::size_t whole) {
    return whole == 0 ? std::nan("") : static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace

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
    return ratio(original.changed.size(), std::max<std::size_t>(find_words(original.text).size(), 1));
}

void AttackTally::add(const AttackRecord& record) {
    ++counts_.at(static_cast<std::size_t>(record.outcome));
    if (record.outcome == Outcome::successful)
        shares_changed_ += record.share_changed();
    if (record.outcome != Outcome::skipped && record.queries) {
        queries_ += *record.queries;
        ++with_queries_;
    }
}

double AttackTally::accuracy() const {
    return ratio(total() - count(Outcome::skipped), total());
}

double AttackTally::success_rate() const {
    return ratio(count(Outcome::successful), total() - count(Outcome::skipped));
}

double AttackTally::words_changed() const {
    return ratio(shares_changed_, count(Outcome::successful));
}

double AttackTally::mean_queries() const {
    return ratio(queries_, with_queries_);
}

nlohmann::ordered_json AttackTally::to_json() const {
    return {{"successful", count(Outcome::successful)},
            {"failed", count(Outcome::failed)},
            {"skipped", count(Outcome::skipped)},
            {"accuracy", accuracy()},
            {"success_rate", success_rate()},
            {"words_changed", words_changed()},
            {"mean_queries", mean_queries()}};
}

} // namespace faultline
