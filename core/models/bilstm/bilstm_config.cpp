#include "core/models/bilstm/bilstm_config.h"

#include "core/models/label_names.h"

namespace faultline {
namespace {

constexpr int format_version = 1;

std::vector<TensorSpec> lstm_tensors(const std::string& name, std::size_t inputs, std::size_t state) {
    std::vector<TensorSpec> specs;
    for (const char* direction : {"_l0", "_l0_reverse"}) {
        specs.push_back({name + ".weight_ih" + direction, {4 * state, inputs}});
        specs.push_back({name + ".weight_hh" + direction, {4 * state, state}});
        specs.push_back({name + ".bias_ih" + direction, {4 * state}});
        specs.push_back({name + ".bias_hh" + direction, {4 * state}});
    }
    return specs;
}

} // namespace

BilstmConfig BilstmConfig::from_json(const Json& config, const Path& path) {
    return interpret_json(path, [&] {
        if (const int version = config.at("format_version").get<int>(); version > format_version)
            throw InputError("{} has format version {}, so it needs a newer Faultline.", path.string(), version);
        const auto size = [&](const char* key) {
            const auto value = config.at(key).get<std::int64_t>();
            if (value < 1 || value > 65'536)
                throw InputError("{}: {} must be from 1 to 65536.", path.string(), key);
            return static_cast<std::size_t>(value);
        };
        BilstmConfig result{{},
                            size("embedding_size"),
                            size("word_state_size"),
                            size("sentence_state_size"),
                            read_label_names(config, 2)};
        for (const CodePoint& point : code_points(config.at("alphabet").get<std::string>()))
            result.alphabet += point.value;
        return result;
    });
}

Json BilstmConfig::to_json() const {
    std::string letters;
    for (const char32_t letter : alphabet)
        append_utf8(letters, letter);
    Json config{{"model_type", bilstm_model_type},
                {"format_version", format_version},
                {"alphabet", letters},
                {"embedding_size", embedding_size},
                {"word_state_size", word_state_size},
                {"sentence_state_size", sentence_state_size}};
    write_label_names(config, labels);
    return config;
}

TensorSpec BilstmConfig::embeddings() const {
    return {"characters.weight", {alphabet.size() + 1, embedding_size}};
}

std::vector<TensorSpec> BilstmConfig::word_lstm() const {
    return lstm_tensors("word_lstm", embedding_size, word_state_size);
}

std::vector<TensorSpec> BilstmConfig::sentence_lstm() const {
    return lstm_tensors("sentence_lstm", 2 * word_state_size, sentence_state_size);
}

TensorSpec BilstmConfig::output_weight() const {
    return {"classifier.weight", {labels.size(), 2 * sentence_state_size}};
}

TensorSpec BilstmConfig::output_bias() const {
    return {"classifier.bias", {labels.size()}};
}

std::vector<TensorSpec> BilstmConfig::tensors() const {
    std::vector<TensorSpec> specs{embeddings(), output_weight(), output_bias()};
    for (const auto& lstm : {word_lstm(), sentence_lstm()})
        specs.insert(specs.end(), lstm.begin(), lstm.end());
    return specs;
}

} // namespace faultline
