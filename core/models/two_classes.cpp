#include "core/models/two_classes.h"

namespace faultline {
namespace {

ModelInfo two_class_info(ModelInfo info) {
    info.labels.insert(info.labels.begin(), "not " + info.labels.front());
    info.multi_label = false;
    info.use.threshold_label = info.use.threshold ? info.labels.back() : "";
    return info;
}

class TwoClasses final : public Classifier {
public:
    explicit TwoClasses(std::shared_ptr<const Classifier> model)
        : Classifier(two_class_info(model->info())), model_(std::move(model)) {}

    [[nodiscard]] Encoding tokenize(std::string_view text, std::size_t max_tokens) const override {
        return model_->tokenize(text, max_tokens);
    }

    [[nodiscard]] std::vector<std::vector<float>> input_vectors(std::span<const std::string> words,
                                                                const Task& task) const override {
        return model_->input_vectors(words, task);
    }

private:
    [[nodiscard]] std::vector<Prediction> run(std::span<const std::string> texts, const PredictOptions& options,
                                              const Task& task) const override {
        std::vector<Prediction> predictions = model_->predict(texts, options, task);
        for (Prediction& each : predictions) {
            each.probabilities = {1 - each.probabilities.front(), each.probabilities.front()};
            each.top = each.decision.size();
            each.decision = {each.top};
        }
        return predictions;
    }

    std::shared_ptr<const Classifier> model_;
};

} // namespace

std::shared_ptr<const Classifier> with_classes(std::shared_ptr<const Classifier> model) {
    model->require_head();
    model->info().require_decision();
    return model->info().labels.size() == 1 ? std::make_shared<TwoClasses>(std::move(model)) : std::move(model);
}

} // namespace faultline
