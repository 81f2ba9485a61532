#include "core/models/torch/padded_batches.h"
#include "tests/support/model_checks.h"

using namespace faultline;
using namespace faultline::testing;

/// Unusual settings and adapters, as make_variant_fixtures.py describes them.
class VariantsTest : public QObject {
    Q_OBJECT

    const Json expected_ = read_json_object(fixture("variants.json"));
    Scratch scratch_;

    [[nodiscard]] Path folderOf(const std::string& name) const {
        Path folder;
        for (const Json& copy : expected_.at(name).at("copies"))
            folder = scratch_.patched_copy(copy.at(0), copy.at(1).dump());
        return folder;
    }

    [[nodiscard]] Path withConfig(const std::string& name, const char* settings) const {
        return scratch_.patched_copy("families/" + name, fmt::format(R"({{"config.json": {}}})", settings));
    }

private slots:
    void initTestCase() { isolate_from_hub(scratch_); }

    void agreesWithTransformers_data() {
        QTest::addColumn<QString>("name");
        for (const auto& each : expected_.items())
            QTest::newRow(each.key().c_str()) << each.key().c_str();
    }

    void agreesWithTransformers() {
        QFETCH(QString, name);
        const Json& expected = expected_.at(name.toStdString());
        const Path folder = folderOf(name.toStdString());
        if (expected.contains("tokens")) {
            QCOMPARE(tokenDigest(tokenizerIn(folder)), expected["tokens"].get<std::string>());
            return;
        }
        QCOMPARE(load_model(folder)->info().is_regression, expected.value("regression", false));
        for (const char* device : {"cpu", "libtorch-cpu"})
            compareFamily(folder, expected, {.device = device}, 2e-5);
    }

    void refusesASettingByName() {
        VERIFY_REFUSED(load_model(withConfig("qwen3", R"({"per_layer_config": {"1": {"rms_norm_eps": 1}}})")),
                       "per_layer_config");
        VERIFY_REFUSED(load_model(withConfig("qwen3", R"({"rope_parameters": {"full_attention": {"rope_theta": 9}}})")),
                       "rope_parameters.full_attention");
        VERIFY_REFUSED(load_model(withConfig("gpt2", R"({"num_attention_heads": 0})")), "num_attention_heads is 0");
        VERIFY_REFUSED(load_model(scratch_.patched_copy("families/llama-lora",
                                                        R"({"adapter_config.json": {"kasa_config": {"beta": 1}}})")),
                       "kasa_config");
    }

    void aRegressionsAdapterHasOneOutput() {
        QVERIFY(load_model(withConfig("llama3", R"({"problem_type": "regression"})")));
        VERIFY_REFUSED(load_model(scratch_.patched_copy("families/llama-lora", "{}")), "head has 4 outputs");
    }

    void onlyRelativePositionsLiftTheLimit() {
        QCOMPARE(load_model(folderOf("DeBERTa-v3 beyond its positions"))->info().token_limit, 8192U);
        QCOMPARE(load_model(fixture("families/deberta-v3"))->info().token_limit, 150U);
        QCOMPARE(load_model(fixture("families/deberta-v2"))->info().token_limit, 150U);
    }

    void aPaddingTokenNeedsNoEmbedding() {
        const Path folder = scratch_.patched_copy("families/llama2-generic", "{}");
        const auto before = load_model(folder);
        for (const char* name : {"tokenizer.json", "tokenizer_config.json"})
            write_file(folder / name, read_file(fixture("variants/padded-lora") / name));
        QCOMPARE(load_model(folder)->predict_one("a [PAD] film").probabilities,
                 before->predict_one("a [PAD] film").probabilities);
    }

    void answersAreSpacedAlike() {
        const auto answer = [](const char* model, const char* prompt, const std::vector<std::string>& answers) {
            return load_model({fixture("families") / model, {.prompt = prompt, .answers = answers}})
                ->predict_one("a fine film")
                .probabilities;
        };
        for (const auto& [model, spaced, unspaced] :
             {std::array{"gpt2", "{} It was", "{}\n"}, std::array{"modernbert", "{} It was [MASK].", "[MASK]: {}"}}) {
            QVERIFY(answer(model, spaced, {"a", "I"}) != answer(model, spaced, {" a", " I"}));
            QCOMPARE(answer(model, spaced, {"a", " I"}), answer(model, spaced, {" a", " I"}));
            QCOMPARE(answer(model, spaced, {" a ", " I"}), answer(model, spaced, {" a", " I"}));
            QCOMPARE(answer(model, unspaced, {"a", " I"}), answer(model, unspaced, {"a", "I"}));
        }
    }

    void aBatchIsBudgetedWithItsPadding() {
        using Batches = std::vector<std::vector<std::size_t>>;
        QCOMPARE(padded_batches(std::vector<std::size_t>{5, 4, 90, 6, 5}, 1000), (Batches{{2}, {3, 0, 4, 1}}));
        QCOMPARE(padded_batches(std::vector<std::size_t>{6, 10, 6, 6, 40}, 29), (Batches{{4}, {1, 0}, {2, 3}}));
        QVERIFY(padded_batches({}, 10).empty());
    }
};

QTEST_GUILESS_MAIN(VariantsTest)
#include "variants_test.moc"
