#include "core/text/markup.h"

#include "core/text/pattern.h"

#include <fmt/format.h>

namespace faultline {
namespace {

/// Every repetition is bounded, so that the time is linear in the text and ICU's stack cannot overflow.
std::string markup_expression() {
    // No space follows an address in Chinese, Japanese or Thai, so the change of script ends it.
    constexpr std::string_view unspaced = R"([\p{Han}\p{Hiragana}\p{Katakana}\u30FC\p{Line_Break=SA}])";
    const std::string letter = fmt::format(R"([[\p{{L}}\p{{M}}\p{{Nd}}_]--{}])", unspaced);
    const std::string label = fmt::format(R"({0}(?:-?{0}){{0,63}}+)", letter);
    const std::string host = fmt::format(R"({0}(?:\.{0}){{1,8}}+)", label);
    const std::string in_path = fmt::format(R"([{}!#-'*-;=?@|~]{{0,4000}}+)", letter);
    const std::string path = fmt::format(R"({0}(?:\({0}\){0}){{0,16}}+)", in_path);

    const std::string url = fmt::format(R"((?:[A-Za-z][A-Za-z0-9]{{0,15}}+://|(?i:www)\.(?={})){})", letter, path);
    // Only these endings tell a bare host from two words with no space after a full stop.
    const std::string bare_url = fmt::format(
        R"((?:{}\.){{1,8}}(?:(?:com|org|net|edu|gov)(?:\.[a-z]{{2}}\b)?(?!{})|(?:be|cn|co|de|gl|io|ly|tv|uk)(?=/))(?:/{})?)",
        label, letter, path);
    const std::string mail = fmt::format(R"((?:mailto:)?{0}(?:[.+%]{0}){{0,8}}+@{1})", label, host);
    const std::string mention =
        fmt::format(R"(@(?:{}{{1,64}}+(?:@{})?|{}{{1,15}}+(?=[\s:\uFF1A]|$)))", letter, host, unspaced);

    // Words between angle brackets are prose, unless one of them is an attribute with a value.
    constexpr std::string_view tag =
        R"(</?[A-Za-z][A-Za-z0-9:_\-]{0,40}+(?:\s{0,9}+/?|\s[\sA-Za-z:\-]{0,80}+=[^<>]{0,4000}+)>|<(?:!--|!(?i:doctype)|\?xml)[^<>]{0,4000}+>)";
    constexpr std::string_view escaped_tag =
        R"(&lt;/?[A-Za-z][A-Za-z0-9]{0,9}+(?:\s{0,9}+/?|\s[A-Za-z\-]{1,20}+=[^<>;]{0,300}?)&gt;)";
    constexpr std::string_view entity =
        R"(&(?:amp;){0,4}(?:#[0-9]{1,7}+|#[xX][0-9A-Fa-f]{1,6}+|[A-Za-z][A-Za-z0-9]{1,7}+);)";
    return fmt::format(R"({0}|{1}|{2}|(?<!{3})(?:{4}|{5}|(?<!{3}-)(?:{6}|{7})))", tag, escaped_tag, entity, letter, url,
                       mention, mail, bare_url);
}

/// Most texts have none of the signs that all markup needs, and looking for them is far faster than the pattern.
bool may_have_markup(std::string_view text) {
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        const char sign = text[at];
        const char next = text[at + 1];
        if (sign == '<' || sign == '&' || sign == '@' || (sign == ':' && next == '/') ||
            (sign == '.' && next != ' ' && next != '.'))
            return true;
    }
    return false;
}

} // namespace

std::vector<Span> find_markup(std::string_view text) {
    if (!may_have_markup(text))
        return {};
    static const Pattern markup(markup_expression());
    return markup.matches(text);
}

} // namespace faultline
