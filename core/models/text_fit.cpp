#include "core/models/text_fit.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/models/builtin_names.h"
#include "core/models/text_variants.h"
#include "core/text/language.h"
#include "core/text/words.h"

namespace faultline {

std::optional<Message> why_unsearchable(const std::string& text, const Classifier* model, std::size_t max_tokens) {
    try {
        require_text(text);
        if (text.size() > max_searched_words)
            static_cast<void>(searchable_words(model, text, find_words(text), max_tokens));
        return std::nullopt;
    } catch (const InputError& error) {
        return error.message();
    }
}

void leave_out_unsearchable(LabelledData& data, const Classifier* model, std::size_t max_tokens) {
    std::optional<Message> refusal;
    std::erase_if(data.rows, [&](const LabelledRow& row) {
        const std::optional<Message> reason = why_unsearchable(row.text, model, max_tokens);
        if (reason) {
            note_left_out(data, row.line, *reason);
            refusal = Message("{}, line {}: {}", data.source.string(), row.line, *reason);
        }
        return reason.has_value();
    });
    if (data.rows.empty() && refusal)
        throw InputError(*refusal);
}

std::optional<Message> note_on_cut_rows(std::size_t cut, std::size_t rows, const ModelInfo& model,
                                        std::size_t max_tokens) {
    if (cut == 0)
        return std::nullopt;
    if (model.cuts_start)
        return Message("{} of {} rows were cut to their last {} tokens.", cut, rows, model.effective_limit(max_tokens));
    return Message("{} of {} rows were cut to their first {} tokens.", cut, rows, model.effective_limit(max_tokens));
}

bool cannot_read(const ModelInfo& model, std::string_view text) {
    return is_builtin_model(model.name) && is_in_another_script(text, std::array{std::string("a")});
}

std::optional<Message> note_on_language(const ModelInfo& model, std::span<const std::string> texts) {
    if (!is_builtin_model(model.name) || !seems_not_english(texts))
        return std::nullopt;
    return Message("This does not look like English, and {} knows no other language.", model.name);
}

std::optional<Message> note_on_attack_language(std::span<const std::string> texts) {
    if (!seems_not_english(texts))
        return std::nullopt;
    return Message(
        "This does not look like English. The attack's stop words, parts of speech and built-in synonyms are "
        "English only, so a failed attack says little.");
}

std::vector<std::string> first_texts(const LabelledData& data) {
    constexpr std::size_t most = 200;
    std::vector<std::string> texts;
    for (const LabelledRow& row : std::span(data.rows).first(std::min(data.rows.size(), most)))
        texts.push_back(row.text);
    return texts;
}

} // namespace faultline
