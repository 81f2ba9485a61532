#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace faultline {

enum class PartOfSpeech : std::uint8_t { noun, verb, adjective, adverb, other };

/// A part of speech with its inflection. The thesaurus's format depends on this order.
enum class Tag : std::uint8_t {
    singular,
    plural,
    infinitive,
    third_person,
    past,
    participle,
    gerund,
    positive,
    comparative,
    superlative,
    adverb,
    name,
    determiner,
    pronoun,
    object_pronoun,
    preposition,
    to,
    modal,
    be,
    have,
    conjunction,
    relative,
    degree,
    negation,
    number,
    punctuation,
    boundary
};

inline constexpr std::size_t tag_count = static_cast<std::size_t>(Tag::boundary) + 1;

/// The tags of a part of speech's inflected forms, the dictionary form first. None for `other`.
[[nodiscard]] std::span<const Tag> forms_of(PartOfSpeech part);
[[nodiscard]] PartOfSpeech part_of_speech(Tag tag);

/// One way to read a word, with a weight against its other readings.
struct Reading {
    Tag tag;
    double weight;
};

/// Empty unless the lower-case `word` is a function word, a contraction or a piece of one.
[[nodiscard]] std::vector<Reading> function_word_readings(std::string_view word);

/// A function word, or a word such as "very" or "never" whose place an attack should leave alone.
[[nodiscard]] bool is_stop_word(std::string_view lower_case_word);

} // namespace faultline
