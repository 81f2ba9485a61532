#include "core/models/remembering_classifier.h"

#include <map>
#include <mutex>

namespace faultline {
namespace {

class RememberingClassifier final : public Classifier {
public:
    explicit RememberingClassifier(std::shared_ptr<const Classifier> model)
        : Classifier(model->info()), model_(std::move(model)) {}

    [[nodiscard]] Encoding tokenize(std::string_view text, std::size_t max_tokens) const override {
        return model_->tokenize(text, max_tokens);
    }

private:
    [[nodiscard]] std::vector<Prediction> run(std::span<const std::string> texts, const PredictOptions& options,
                                              const Task& task) const override {
        // By whole batches: a text's last digits depend on the others that it is multiplied with.
        Question question{options.max_tokens, options.precision, {texts.begin(), texts.end()}};
        std::unique_lock lock(mutex_);
        if (const auto found = known_.find(question); found != known_.end())
            return found->second;
        lock.unlock();
        std::vector<Prediction> predictions = model_->predict(texts, options, task);
        lock.lock();
        known_.try_emplace(std::move(question), predictions);
        return predictions;
    }

    using Question = std::tuple<std::size_t, Precision, std::vector<std::string>>;

    std::shared_ptr<const Classifier> model_;
    mutable std::mutex mutex_;
    mutable std::map<Question, std::vector<Prediction>> known_;
};

} // namespace

std::shared_ptr<const Classifier> remembering(std::shared_ptr<const Classifier> model) {
    return std::make_shared<RememberingClassifier>(std::move(model));
}

} // namespace faultline
