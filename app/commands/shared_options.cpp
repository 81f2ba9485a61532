#include "app/commands/shared_options.h"

#include "core/base/error.h"
#include "core/io/numbers.h"
#include "core/models/encoder/encoder.h"
#include "core/models/loading/model_loader.h"

#include <fmt/format.h>

#include <cmath>

namespace faultline::cli {

void UseOptions::declare(std::vector<Option>& options) {
    options.emplace_back("--zero-shot", &classes, "Use an NLI model as a classifier of these classes: a,b,c");
    options.emplace_back("--template", &hypothesis,
                         fmt::format("With --zero-shot: the hypothesis. By default \"{}\"", usual_hypothesis));
    options.emplace_back("--prompt", &prompt, "Use a language model as a classifier: a prompt with {} for the text");
    options.emplace_back("--answers", &answers, "With --prompt: one answer for each class, as in \" bad, good\"");
    options.emplace_back("--decision-threshold", &threshold,
                         "LABEL=P: that label is given only above P. P alone for sigmoids, or a regression's score");
}

ModelUse UseOptions::use() const {
    ModelUse use{read_typed_list(classes), read_typed_text(hypothesis), read_typed_text(prompt),
                 read_typed_list(answers)};
    if (!threshold.empty()) {
        const std::size_t sign = threshold.rfind('=');
        use.threshold_label = sign == std::string::npos ? "" : threshold.substr(0, sign);
        use.threshold = parse_number(std::string_view(threshold).substr(sign + 1));
        if (!use.threshold)
            throw InputError("--decision-threshold is LABEL=NUMBER or a number, and not \"{}\".", excerpt(threshold));
    }
    use.check();
    return use;
}

ModelOptions ModelOptions::for_prediction() {
    return {std::string(builtin_bilstm)};
}

ModelOptions ModelOptions::for_attention() {
    return {std::string(builtin_encoder), default_attention_tokens};
}

void ModelOptions::declare(std::vector<Option>& options) {
    options.emplace_back("--model", &name, "builtin, builtin-bilstm, builtin-encoder, a folder or a hub name");
    if (max_tokens == 0)
        options.emplace_back("--max-tokens", &max_tokens, "Cut a text to this many tokens; 0 for the model's limit");
    else
        options.emplace_back("--max-tokens", &max_tokens, "Cut a text to this many tokens")
            .within(3, max_attention_tokens);
    options.emplace_back("--device", &device, "For an encoder: cpu, cuda, cuda:N or libtorch-cpu");
    use.declare(options);
}

std::shared_ptr<const Classifier> ModelOptions::load(const Context& context) const {
    if (max_tokens == 1 || max_tokens == 2)
        throw InputError("--max-tokens must be at least 3: two tokens frame the text.");
    return load_model({name, use.use()}, {Download::if_missing, device}, context.task);
}

void ModelOptions::refuse_use(std::string_view flag) const {
    if (!use.use().is_plain())
        throw InputError("No model runs with {}, so --zero-shot, --prompt and --decision-threshold do not apply.",
                         flag);
}

void SpaceOptions::declare(std::vector<Option>& options) {
    options.emplace_back("--no-special-tokens", &drop_special_tokens, "Leave out [CLS], [SEP] and the like");
    options.emplace_back("--min-max", &min_max, "Scale each attention map to [0, 1] first");
    options.emplace_back("--symmetry", &symmetry, "How the two weights between two tokens become one")
        .one_of(choices(symmetry_names));
    options.emplace_back("--no-first-token", &drop_first_token,
                         "Leave out the first token, which causal attention favours");
    options.emplace_back("--engine", &engine, "What computes H0 and H1").one_of({"native", "gudhi"});
}

TopologyOptions SpaceOptions::topology() const {
    return {.special_tokens = !drop_special_tokens,
            .min_max = min_max,
            .engine = engine == "gudhi" ? Engine::gudhi : Engine::native,
            .symmetry = named<Symmetry>(symmetry_names, symmetry),
            .first_token = !drop_first_token};
}

void MetricOptions::declare(std::vector<Option>& options) {
    options.emplace_back("--order", &order, "Of the Wasserstein distance").within(1, 16);
    options.emplace_back("--ground", &ground, "Ground metric; by default l2 for Wasserstein, linf for bottleneck")
        .one_of({"l2", "linf"});
}

Ground MetricOptions::ground_or(Ground usual) const {
    if (ground.empty())
        return usual;
    return ground == "l2" ? Ground::l2 : Ground::linf;
}

void declare_precision(std::vector<Option>& options, std::string& name) {
    options.emplace_back("--precision", &name, "Of the screening pass; flips and close calls are confirmed in f32")
        .one_of(choices(precision_names));
}

void note_causality(Report& report, const AttentionSample& sample, const TopologyOptions& options) {
    if (const std::optional<double> pull = causal_pull(sample.maps))
        report.add_note(note_on_causal_attention(*pull, options));
}

void note_truncation(Report& report, std::string_view what, const Encoding& encoding) {
    if (encoding.dropped > 0)
        report.notes.push_back(fmt::format("{} was cut to its {} {} tokens; the model did not see the other {}.", what,
                                           encoding.cuts_start ? "last" : "first", encoding.tokens.size(),
                                           encoding.dropped));
}

std::string describe_prediction(nlohmann::ordered_json& json, std::span<const std::string> labels,
                                const Prediction& prediction) {
    json["labels"] = std::vector(labels.begin(), labels.end());
    json["probabilities"] = prediction.probabilities;
    json["predicted"] = nlohmann::ordered_json::array();
    std::string text;
    for (const std::size_t label : prediction.decision) {
        json["predicted"].push_back(labels[label]);
        text +=
            fmt::format("{}{} {:.1f}%", text.empty() ? "" : ", ", labels[label], 100 * prediction.probabilities[label]);
    }
    if (prediction.score)
        json["score"] = *prediction.score;
    if (prediction.is_regression)
        return fmt::format("score {:.6f}", prediction.score.value_or(std::nan("")));
    if (text.empty())
        return prediction.probabilities[prediction.top] > 0.5 ? "no label above its threshold" : "no label above 50%";
    return text;
}

} // namespace faultline::cli
