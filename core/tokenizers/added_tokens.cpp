#include "core/tokenizers/added_tokens.h"

#include <algorithm>

namespace faultline {

AddedTokens::AddedTokens(std::span<const AddedToken> tokens, const Pipeline& pipeline, bool splits_special_tokens)
    : splits_special_tokens_(splits_special_tokens) {
    for (const AddedToken& token : tokens) {
        ids_[token.text] = token.id;
        std::vector<CodePoint> points = code_points(token.text);
        if (token.normalized)
            points = pipeline.normalized(points);
        if (!points.empty())
            (token.normalized ? normalized_ : raw_)[points.front().value].push_back({points, token});
    }
    for (Needles* needles : {&raw_, &normalized_})
        for (auto& [first, alike] : *needles)
            std::ranges::stable_sort(alike, std::greater{}, [](const Needle& each) { return each.points.size(); });
}

std::optional<TokenId> AddedTokens::id_of(std::string_view text) const {
    const auto found = ids_.find(std::string(text));
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

const AddedTokens::Needle* AddedTokens::longest_at_start(const Needles& needles, Points points) {
    const auto alike = needles.find(points.front().value);
    if (alike == needles.end())
        return nullptr;
    for (const Needle& needle : alike->second)
        if (std::ranges::equal(needle.points, points.first(std::min(points.size(), needle.points.size())), {},
                               &CodePoint::value, &CodePoint::value))
            return &needle;
    return nullptr;
}

void AddedTokens::split_at(const Needles& needles, Points points, std::vector<Token>& tokens,
                           const std::function<void(Points)>& split_rest) const {
    std::size_t plain = 0; // The first code point that is not yet in a token.
    for (std::size_t at = 0; at < points.size();) {
        const Needle* needle = longest_at_start(needles, points.subspan(at));
        if (needle == nullptr) {
            ++at;
            continue;
        }
        const AddedToken& added = needle->token;
        std::size_t begin = at;
        at += needle->points.size();
        const bool inside_word = (begin > 0 && is_word_character(points[begin - 1])) ||
                                 (at < points.size() && is_word_character(points[at]));
        // A match that does not count still hides the shorter tokens inside it.
        if ((added.whole_word && inside_word) || (added.special && splits_special_tokens_))
            continue;
        while (added.strips_left && begin > plain && is_space(points[begin - 1].value))
            --begin;
        while (added.strips_right && at < points.size() && is_space(points[at].value))
            ++at;
        split_rest(points.subspan(plain, begin - plain));
        // Normalization may have put marks in another order, so the first point need not be the earliest.
        const Span span{std::min(points[begin].span.begin, points[at - 1].span.begin),
                        std::max(points[begin].span.end, points[at - 1].span.end)};
        tokens.push_back({added.id, added.text, span, added.special});
        plain = at;
    }
    split_rest(points.subspan(plain));
}

std::vector<Token> AddedTokens::split(std::string_view text, const Pipeline& pipeline) const {
    std::vector<Token> tokens;
    split_at(raw_, code_points(text), tokens, [&](Points raw) {
        split_at(normalized_, pipeline.normalized(raw), tokens, [&](Points rest) { pipeline.split(rest, tokens); });
    });
    return tokens;
}

} // namespace faultline
