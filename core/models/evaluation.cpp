#include "core/models/evaluation.h"

#include <algorithm>

namespace faultline {
namespace {

bool is_clearly(const Prediction& prediction, std::size_t label) {
    constexpr double safe_margin = 0.2;
    for (std::size_t other = 0; other < prediction.probabilities.size(); ++other)
        if (other != label && prediction.probabilities[label] - prediction.probabilities[other] < safe_margin)
            return false;
    return true;
}

} // namespace

Evaluation evaluate(const Classifier& model, const LabelledData& data, const PredictOptions& options, const Task& task,
                    std::span<const std::string> class_names) {
    model.require_head();
    const std::size_t classes = model.info().labels.size();
    const std::vector<std::size_t> truth = label_indices(data, model.info().class_names(class_names));
    std::vector<std::string> texts(data.rows.size());
    std::ranges::transform(data.rows, texts.begin(), &LabelledRow::text);
    std::vector<Prediction> predictions = model.predict(texts, options, task);

    if (options.precision == Precision::screening) {
        std::vector<std::size_t> doubtful;
        std::vector<std::string> doubtful_texts;
        for (std::size_t row = 0; row < texts.size(); ++row) {
            if (!is_clearly(predictions[row], truth[row])) {
                doubtful.push_back(row);
                doubtful_texts.push_back(texts[row]);
            }
        }
        const std::vector<Prediction> exact = model.predict(doubtful_texts, {options.max_tokens}, task);
        for (std::size_t index = 0; index < doubtful.size(); ++index)
            predictions[doubtful[index]] = exact[index];
    }

    Evaluation result{.rows = texts.size()};
    result.confusion.assign(classes, std::vector<std::size_t>(classes));
    for (std::size_t row = 0; row < texts.size(); ++row) {
        ++result.confusion[truth[row]][predictions[row].top];
        result.correct += predictions[row].top == truth[row] ? 1 : 0;
        result.truncated_rows += predictions[row].dropped_tokens > 0 ? 1 : 0;
    }
    return result;
}

} // namespace faultline
