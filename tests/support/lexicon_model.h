#pragma once

#include "core/models/classifier.h"
#include "core/text/words.h"

#include <algorithm>
#include <atomic>
#include <map>

namespace faultline::testing {

/// A model whose logits are the sums of its words' weights, so that a test can work every answer out by hand.
class LexiconModel final : public Classifier {
public:
    using Weights = std::map<std::string, std::vector<float>>;

    LexiconModel(std::vector<std::string> labels, Weights weights, bool multi_label = false)
        : Classifier({"lexicon", "lexicon", std::move(labels), multi_label}), weights_(std::move(weights)) {}

    [[nodiscard]] Encoding tokenize(std::string_view /*text*/, std::size_t /*max_tokens*/) const override { return {}; }

    mutable std::atomic<std::size_t> queries{0};

private:
    /// The weights of the empty word are the bias.
    [[nodiscard]] std::vector<Prediction> run(std::span<const std::string> texts, const PredictOptions& /*options*/,
                                              const Task& task) const override {
        std::vector<Prediction> predictions;
        for (const std::string& text : texts) {
            task.check();
            ++queries;
            std::vector<float> logits =
                weights_.contains("") ? weights_.at("") : std::vector<float>(info().labels.size());
            for (const Span word : find_words(text))
                if (const auto found = weights_.find(to_lower(word.of(text))); found != weights_.end())
                    std::ranges::transform(logits, found->second, logits.begin(), std::plus{});
            predictions.push_back(prediction_from_logits(logits, info().multi_label));
        }
        return predictions;
    }

    Weights weights_;
};

} // namespace faultline::testing
