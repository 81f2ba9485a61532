#include "core/models/row_evidence.h"

#include "core/stats/mean.h"

namespace faultline {

void RowEvidence::add(const std::string& true_class, bool is_right, const std::vector<std::size_t>& answer) {
    Class& own = classes[true_class];
    ++own.rows;
    own.right += is_right ? 1 : 0;
    if (!first_answer)
        first_answer = answer;
    has_one_answer = has_one_answer && answer == first_answer;
}

std::size_t RowEvidence::rows() const {
    std::size_t count = 0;
    for (const auto& [name, each] : classes)
        count += each.rows;
    return count;
}

std::size_t RowEvidence::right() const {
    std::size_t count = 0;
    for (const auto& [name, each] : classes)
        count += each.right;
    return count;
}

std::optional<Message> RowEvidence::doubt_about_labels() const {
    if (label_doubt)
        return label_doubt;
    // Each class counts alike, so that a model that always names the commonest class does no better than chance.
    double recalls = 0;
    for (const auto& [name, each] : classes)
        recalls += share_of(each.right, each.rows);
    if (classes.size() < 2 || recalls > 1 + 1e-9)
        return std::nullopt;
    return has_one_answer
               ? Message("The model gives every row the same answer, whatever its label.")
               : Message(
                     "The model's answers agree with the labels no better than chance. Are the classes in its order?");
}

std::optional<Message> RowEvidence::doubt_about_answers() const {
    if (left_out > 0 && left_out >= rows())
        return Message("{} of {} rows are left out.", left_out, left_out + rows());
    const std::optional<Message> doubt = doubt_about_labels();
    if (!doubt && seems_constant())
        return Message(
            "The model gave the same answer to every row and every edit, as one would that never gives another.");
    return doubt;
}

std::optional<Message> RowEvidence::doubt_about_flips(bool allows_wrong_rows) const {
    if (std::optional<Message> doubt = doubt_about_answers())
        return doubt;
    const std::size_t all = rows() + left_out;
    const std::size_t wrong = rows() - right();
    if (!allows_wrong_rows && 2 * wrong > all)
        return Message("{} of {} rows are wrong before any edit, and so are in no rate.", wrong, all);
    if (editable == 0 || 2 * editable <= all - wrong)
        return Message("Only {} of {} rows have a word to change, in a language and script that suit both the edits "
                       "and the model.",
                       editable, all);
    return std::nullopt;
}

} // namespace faultline
