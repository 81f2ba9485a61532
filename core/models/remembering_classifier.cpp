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
        std::unique_lock lock(mutex_);
        auto& known = known_[{options.max_tokens, options.precision}];
        std::vector<std::string> unknown;
        for (const std::string& text : texts)
            if (!known.contains(text))
                unknown.push_back(text);
        lock.unlock();
        const std::vector<Prediction> fresh = model_->predict(unknown, options, task);
        lock.lock();
        for (std::size_t index = 0; index < unknown.size(); ++index)
            known.try_emplace(unknown[index], fresh[index]);
        std::vector<Prediction> predictions;
        for (const std::string& text : texts)
            predictions.push_back(known.at(text));
        return predictions;
    }

    std::shared_ptr<const Classifier> model_;
    mutable std::mutex mutex_;
    mutable std::map<std::pair<std::size_t, Precision>, std::unordered_map<std::string, Prediction>> known_;
};

} // namespace

std::shared_ptr<const Classifier> remembering(std::shared_ptr<const Classifier> model) {
    return std::make_shared<RememberingClassifier>(std::move(model));
}

} // namespace faultline
