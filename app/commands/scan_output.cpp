#include "app/commands/scan_output.h"

#include "app/commands/shared_options.h"
#include "app/commands/typo_options.h"
#include "core/io/json_file.h"
#include "core/stats/estimate_json.h"

#include <fmt/ranges.h>

namespace faultline::cli {
namespace {

nlohmann::ordered_json words_of(const TextScan& text) {
    auto words = nlohmann::ordered_json::array();
    for (const WordScan& word : text.words)
        words.push_back({{"word", word.span.of(text.row.text)},
                         {"index", word.index},
                         {"typos", word.typos},
                         {"tried", word.tried},
                         {"flips", word.flips},
                         {"flip_rate", word.flip_rate()}});
    return words;
}

} // namespace

void describe_words(const TextScan& text, Report& report) {
    report.json["words"] = words_of(text);
    for (const WordScan& word : text.words)
        report.text += fmt::format("  {:>6}  {:>4} of {:<4}  {}\n", percent(word.flip_rate()), word.flips, word.tried,
                                   word.span.of(text.row.text));
}

void describe_rows(const Audit& audit, const GateLimits& limits, Report& report) {
    report.json["rows"] = audit.texts.size();
    report.json["already_wrong"] = audit.already_wrong();
    report.json["rated_rows"] = audit.rates().count;
    report.json["truncated_rows"] = audit.cut_rows();
    report.json["left_out_lines"] = audit.left_out_lines;
    for (const TextScan& text : audit.texts)
        report.json["row_results"].push_back({{"line", text.row.line},
                                              {"already_wrong", text.already_wrong},
                                              {"random_flip_rate", text.random_flip_rate()},
                                              {"can_flip", text.can_flip()}});
    report.text += fmt::format("{} rows, of which {} are already wrong and in no rate\n", audit.texts.size(),
                               audit.already_wrong());
    const std::optional<Message> doubt = doubt_about(audit, limits);
    report.json["inconclusive"] = reason_json(doubt);
    if (doubt && !limits.most_flips)
        report.text += fmt::format("Inconclusive: {}\n", doubt->english());
    report.add_note(doubt);
    if (audit.options.checked_rows > 0) {
        const Estimate rate = wilson_share(audit.check.missed, audit.check.rows);
        report.json["check"] = {{"rows", audit.check.rows},
                                {"missed", audit.check.missed},
                                {"miss_rate", rate.value},
                                {"miss_interval", {rate.low, rate.high}}};
        if (audit.check.rows > 0)
            report.text +=
                fmt::format("The guided search missed a flip in {} ({} to {}) of the rows where it found none.\n",
                            percent(rate.value), percent(rate.low), percent(rate.high));
    }
    const bool has_untried = std::ranges::any_of(audit.texts, &TextScan::may_hide_a_flip);
    if (has_untried && audit.options.is_guided)
        report.notes.emplace_back("The guided search can miss a flip, so the worst case is a lower bound. --check N "
                                  "measures how often, and --search exhaustive tries all.");
    else if (has_untried)
        report.notes.push_back(fmt::format("Every typo was tried only on each row's {} most important words, so "
                                           "the worst case is a lower bound. --words 0 tries all.",
                                           audit.options.whole_words));
}

void describe_rates(const Audit& audit, Report& report) {
    const FlipRates rates = audit.rates();
    const char* unit = audit.of_one_text ? "words" : "rows";
    report.json.update({{"random_flip_rate", rates.random.value},
                        {"random_flip_interval", {rates.random.low, rates.random.high}},
                        {"worst_case_flip_rate", rates.worst_case.value},
                        {"worst_case_flip_interval", {rates.worst_case.low, rates.worst_case.high}},
                        {"worst_case_is_lower_bound", audit.is_lower_bound()},
                        {"skipped_words", audit.skipped_words()},
                        {"typos_tried", audit.queries()},
                        {"typos", audit.typos()},
                        {"search", audit.options.is_guided ? "guided" : "exhaustive"},
                        {"precision", name_of(audit.options.precision, precision_names)}});
    // The JSON keeps the rates of an inconclusive audit, since they help to find its cause.
    if (rates.count > 0 && !report.json.value("inconclusive", nlohmann::ordered_json()).is_string())
        report.text += fmt::format("Over {0} {1}, with 95% intervals:\n  {2} of random typos flip the prediction\n  "
                                   "{3} of the {1}{4} have a typo that does\n",
                                   rates.count, unit, percent(rates.random), percent(rates.worst_case),
                                   audit.is_lower_bound() ? ", or more," : "");
    if (audit.options.is_guided)
        report.text += fmt::format("The model saw {} of {} typos.\n", audit.queries(), audit.typos());
    if (audit.options.is_guided && audit.of_one_text && audit.is_lower_bound())
        report.notes.emplace_back("The guided search can miss a flip, so the worst case is a lower bound.");
}

void describe_verdict(std::span<const GateCheck> checks, const GateLimits& limits, Report& report) {
    constexpr std::array headings{"Passed", "Inconclusive", "Failed"};
    if (checks.empty())
        return;
    // The check that decides comes last, where a reader of a log looks.
    std::vector<GateCheck> ordered(checks.begin(), checks.end());
    std::ranges::stable_sort(ordered, {}, &GateCheck::verdict);
    const GateVerdict verdict = ordered.back().verdict;
    std::vector<std::string> reasons;
    std::optional<std::size_t> rows_to_decide;
    for (const GateCheck& check : ordered) {
        const std::string reason = check.reason.english();
        report.text += fmt::format("{}: {}\n", headings.at(static_cast<std::size_t>(check.verdict)), reason);
        if (check.verdict == verdict && std::ranges::count(reasons, reason) == 0)
            reasons.push_back(reason);
        if (check.verdict != GateVerdict::passed)
            report.notes.push_back(reason);
        rows_to_decide = std::max(rows_to_decide, check.rows_to_decide);
    }
    if (limits.least_accuracy)
        report.json["min_accuracy"] = *limits.least_accuracy;
    if (limits.most_flips)
        report.json.update(
            {{"fail_on", limits.holds_random_rate ? "random" : "worst-case"}, {"fail_above", *limits.most_flips}});
    report.json["passed"] = verdict == GateVerdict::passed;
    report.json["verdict"] = verdict_names.at(static_cast<std::size_t>(verdict));
    report.json["reason"] = fmt::format("{}", fmt::join(reasons, " "));
    report.json["rows_to_decide"] = or_null(rows_to_decide);
    report.status = verdict == GateVerdict::passed ? done : threshold_not_met;
}

void list_worst(const Audit& audit, std::size_t most, Report& report) {
    const std::vector<WorstTypo> worst = audit.worst();
    auto& listed = report.json["worst"] = nlohmann::ordered_json::array();
    for (const WorstTypo& each : std::span(worst).first(std::min(worst.size(), most))) {
        report.text += listed.empty() ? "The worst typos:\n" : "";
        listed.push_back({{"line", each.text->row.line},
                          {"word", each.original_word()},
                          {"typo", each.typo->text},
                          {"is_word", or_null(each.is_word())},
                          {"text", each.misspelt_text()}});
        const std::string answer = describe_prediction(listed.back(), audit.model.labels, each.typo->prediction);
        report.text += fmt::format(
            "  {}{} -> {}{}: {}\n", audit.of_one_text ? "" : fmt::format("line {}, ", each.text->row.line),
            each.original_word(), each.typo->text, each.is_word().value_or(false) ? " (another word)" : "", answer);
    }
}

} // namespace faultline::cli
