#include "core/attack/english/tagger.h"

#include "core/text/words.h"

#include <algorithm>
#include <cctype>
#include <numeric>

namespace faultline {
namespace {

/// A word, a run of punctuation, or either end of a sentence. Its weights add up to 1.
struct Slot {
    std::vector<Reading> readings;
    bool is_word = false;
};

std::size_t index_of(Tag tag) {
    return static_cast<std::size_t>(tag);
}

std::vector<Reading> guess_readings(std::string_view word) {
    if (std::isdigit(static_cast<unsigned char>(word.front())) != 0)
        return {{Tag::number, 1}};
    if (word.ends_with("ly"))
        return {{Tag::adverb, 0.9}, {Tag::positive, 0.1}};
    if (word.find('-') != std::string_view::npos || word.ends_with("ed") || word.ends_with("ing") ||
        word.ends_with("ish") || word.ends_with("ic"))
        return {{Tag::positive, 0.7}, {Tag::singular, 0.3}};
    return {{Tag::name, 0.6}, {word.ends_with('s') ? Tag::plural : Tag::singular, 0.3}, {Tag::positive, 0.1}};
}

Slot word_slot(const Thesaurus& thesaurus, std::string_view word, bool starts_sentence) {
    const std::string lower = to_lower(word);
    std::vector<Reading> readings = function_word_readings(lower);
    if (readings.empty() && !starts_sentence && word.front() != lower.front() && word != to_upper(word))
        readings = {{Tag::name, 1}};
    if (readings.empty())
        readings = thesaurus.readings(lower);
    if (readings.empty())
        readings = guess_readings(lower);
    const double total = std::transform_reduce(readings.begin(), readings.end(), 0.0, std::plus{},
                                               [](const Reading& each) { return each.weight; });
    for (Reading& reading : readings)
        reading.weight /= total;
    return {std::move(readings), true};
}

std::vector<Slot> slots_of(const Thesaurus& thesaurus, std::string_view text) {
    const Slot boundary{{{Tag::boundary, 1}}};
    std::vector<Slot> slots{boundary};
    std::size_t end = 0;
    for (const Span word : find_words(text)) {
        const std::string_view gap = text.substr(end, word.begin - end);
        if (end > 0 && gap.find_first_of(".!?<>\n") != std::string_view::npos)
            slots.push_back(boundary);
        else if (end > 0 && gap.find_first_of(",;:()-") != std::string_view::npos)
            slots.push_back({{{Tag::punctuation, 1}}});
        slots.push_back(word_slot(thesaurus, word.of(text), slots.back().readings.front().tag == Tag::boundary));
        end = word.end;
    }
    slots.push_back(boundary);
    return slots;
}

/// Pairs of tags cannot see that what ends a clause after "was" or "was very" is an adjective, as in "it was fine".
void settle_complements(std::vector<Slot>& slots) {
    const auto may_be = [](const Slot& slot, Tag tag) {
        return std::ranges::count(slot.readings, tag, &Reading::tag) > 0;
    };
    bool after_be = false;
    for (std::size_t at = 1; at + 1 < slots.size(); ++at) {
        const bool ends_clause = !slots[at + 1].is_word || may_be(slots[at + 1], Tag::conjunction);
        if (after_be && ends_clause && may_be(slots[at], Tag::positive))
            std::erase_if(slots[at].readings, [](const Reading& reading) { return reading.tag == Tag::adverb; });
        after_be = may_be(slots[at], Tag::be) ||
                   (after_be && (may_be(slots[at], Tag::degree) || may_be(slots[at], Tag::negation) ||
                                 may_be(slots[at], Tag::adverb)));
    }
}

using Weights = std::vector<std::vector<double>>; // For each slot and reading.

void normalize(std::vector<double>& values) {
    const double total = std::accumulate(values.begin(), values.end(), 0.0);
    for (double& value : values)
        value /= total;
}

/// The weight of going from one slot's reading to the next slot's.
double step(const TagTransitions& transitions, const Reading& from, const Reading& to) {
    return transitions[index_of(from.tag)][index_of(to.tag)] * to.weight;
}

/// Adds how often each tag is expected to follow each other one, by the forward-backward algorithm.
void count_transitions(const std::vector<Slot>& slots, const TagTransitions& transitions, TagTransitions& counts) {
    Weights forward{{1}};
    for (std::size_t at = 1; at < slots.size(); ++at) {
        forward.emplace_back(slots[at].readings.size());
        for (std::size_t to = 0; to < slots[at].readings.size(); ++to)
            for (std::size_t from = 0; from < slots[at - 1].readings.size(); ++from)
                forward[at][to] +=
                    forward[at - 1][from] * step(transitions, slots[at - 1].readings[from], slots[at].readings[to]);
        normalize(forward[at]);
    }
    std::vector<double> backward{1};
    for (std::size_t at = slots.size() - 1; at > 0; --at) {
        const std::vector<Reading>& before = slots[at - 1].readings;
        const std::vector<Reading>& here = slots[at].readings;
        std::vector<double> earlier(before.size());
        std::vector<double> joint;
        for (std::size_t from = 0; from < before.size(); ++from) {
            for (std::size_t to = 0; to < here.size(); ++to) {
                const double onward = step(transitions, before[from], here[to]) * backward[to];
                earlier[from] += onward;
                joint.push_back(forward[at - 1][from] * onward);
            }
        }
        normalize(joint);
        for (std::size_t pair = 0; pair < joint.size(); ++pair)
            counts[index_of(before[pair / here.size()].tag)][index_of(here[pair % here.size()].tag)] += joint[pair];
        normalize(earlier);
        backward = std::move(earlier);
    }
}

} // namespace

std::vector<Tag> tag_words(const Thesaurus& thesaurus, std::string_view text) {
    std::vector<Slot> slots = slots_of(thesaurus, text);
    settle_complements(slots);
    std::vector<double> best{1};
    std::vector<std::vector<std::size_t>> came_from(slots.size());
    for (std::size_t at = 1; at < slots.size(); ++at) {
        std::vector<double> next(slots[at].readings.size());
        came_from[at].resize(next.size());
        for (std::size_t to = 0; to < next.size(); ++to) {
            for (std::size_t from = 0; from < best.size(); ++from) {
                const double weight =
                    best[from] * step(thesaurus.transitions, slots[at - 1].readings[from], slots[at].readings[to]);
                if (weight > next[to]) {
                    next[to] = weight;
                    came_from[at][to] = from;
                }
            }
        }
        normalize(next);
        best = std::move(next);
    }
    std::vector<Tag> tags;
    for (std::size_t at = slots.size() - 1, reading = 0; at > 0; reading = came_from[at][reading], --at)
        if (slots[at].is_word)
            tags.push_back(slots[at].readings[reading].tag);
    std::ranges::reverse(tags);
    return tags;
}

TagTransitions learn_transitions(const Thesaurus& thesaurus, std::span<const std::string> sentences) {
    constexpr int rounds = 3; // More rounds tag no better.
    constexpr double smoothing = 0.5;
    std::vector<std::vector<Slot>> corpus;
    for (const std::string& sentence : sentences)
        corpus.push_back(slots_of(thesaurus, sentence));
    TagTransitions transitions;
    for (auto& row : transitions)
        row.fill(1);
    for (int round = 0; round < rounds; ++round) {
        TagTransitions counts;
        for (auto& row : counts)
            row.fill(smoothing);
        for (const std::vector<Slot>& slots : corpus)
            count_transitions(slots, transitions, counts);
        std::vector<double> shares(tag_count);
        for (const auto& row : counts)
            std::ranges::transform(shares, row, shares.begin(), std::plus{});
        normalize(shares);
        for (std::size_t from = 0; from < tag_count; ++from) {
            const double total = std::accumulate(counts[from].begin(), counts[from].end(), 0.0);
            for (std::size_t to = 0; to < tag_count; ++to)
                transitions[from][to] = counts[from][to] / total / shares[to];
        }
    }
    return transitions;
}

} // namespace faultline
