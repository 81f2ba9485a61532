#pragma once

#include "core/io/json_file.h"
#include "core/models/encoder/encoder.h"
#include "tests/support/files.h"

namespace faultline::testing {

/// Holds an encoder to what transformers gave: ids, probabilities, and every `stride`-th attention weight.
inline void compareWithTransformers(const Classifier& model, const Json& cases, double tolerance) {
    QVERIFY(!cases.empty());
    std::vector<std::string> texts;
    for (const Json& expected : cases) {
        const AttentionSample sample =
            Encoder::of(model).attend(texts.emplace_back(expected["text"]), max_attention_tokens);
        QCOMPARE(sample.encoding.ids(), expected["ids"].get<std::vector<TokenId>>());
        const auto reference = expected["attention"].get<std::vector<double>>();
        std::vector<double> sampled;
        while (sampled.size() < reference.size())
            sampled.push_back(std::get<0>(sample.maps.values).at(sampled.size() * expected.value("stride", 7U)));
        VERIFY_NEAR(largest_difference(sampled, reference), 0, tolerance);
        QCOMPARE(sample.prediction.has_value(), expected.contains("probabilities"));
        if (sample.prediction)
            VERIFY_NEAR(largest_difference(sample.prediction->probabilities,
                                           expected["probabilities"].get<std::vector<double>>()),
                        0, tolerance);
    }
    if (!model.info().can_classify())
        return;
    const std::vector<Prediction> batch = model.predict(texts);
    for (std::size_t index = 0; index < texts.size(); ++index)
        VERIFY_NEAR(
            largest_difference(batch[index].probabilities, cases[index]["probabilities"].get<std::vector<double>>()), 0,
            tolerance);
}

} // namespace faultline::testing
