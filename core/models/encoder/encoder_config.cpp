#include "core/models/encoder/encoder_config.h"

#include "core/models/label_names.h"

namespace faultline {
namespace {

struct FamilyNames {
    const char* model_type;
    const char* display;
    const char* classifier_class;
};

constexpr std::array<FamilyNames, 3> family_names{
    {{"bert", "BERT", "BertForSequenceClassification"},
     {"roberta", "RoBERTa", "RobertaForSequenceClassification"},
     {"distilbert", "DistilBERT", "DistilBertForSequenceClassification"}}};

const FamilyNames& names_of(EncoderFamily family) {
    return family_names.at(static_cast<std::size_t>(family));
}

std::string declared_class(const Json& config) {
    const auto classes = value_or(config, "architectures", std::vector<std::string>{});
    return classes.empty() ? "" : classes.front();
}

EncoderFamily family_of(const Json& config, const Path& path) {
    // The oldest configs name only the class.
    const std::string declared = to_lower(declared_class(config));
    const auto type = value_or<std::string>(config, "model_type", declared.substr(0, declared.find("for")));
    for (std::size_t index = 0; index < family_names.size(); ++index)
        if (type == family_names[index].model_type)
            return static_cast<EncoderFamily>(index);
    if (type.empty())
        throw InputError("{} does not say which model_type it describes.", path.string());
    throw InputError("{}: the architecture \"{}\" is not supported. Faultline loads BERT, RoBERTa and DistilBERT.",
                     path.string(), excerpt(type));
}

Activation activation_of(const std::string& name, const Path& path) {
    if (name == "gelu" || name == "gelu_python")
        return Activation::gelu_erf;
    if (name == "gelu_new" || name == "gelu_pytorch_tanh" || name == "gelu_fast")
        return Activation::gelu_tanh;
    if (name == "relu")
        return Activation::relu;
    throw InputError("{}: the activation \"{}\" is not supported.", path.string(), excerpt(name));
}

void reject_variants(const Json& config, const Path& path) {
    if (const auto kind = value_or<std::string>(config, "position_embedding_type", "absolute"); kind != "absolute")
        throw InputError("{}: position_embedding_type \"{}\" is not supported.", path.string(), excerpt(kind));
    if (value_or(config, "is_decoder", false))
        throw InputError("{}: a decoder is not supported.", path.string());
    if (!value_or(config, "pruned_heads", Json::object()).empty())
        throw InputError("{}: pruned heads are not supported.", path.string());
}

ParameterPair linear(const std::string& name, std::size_t outputs, std::size_t inputs) {
    return {{name + ".weight", {outputs, inputs}}, {name + ".bias", {outputs}}};
}

ParameterPair norm(const std::string& name, std::size_t size) {
    return {{name + ".weight", {size}}, {name + ".bias", {size}}};
}

void append(std::vector<TensorSpec>& specs, std::initializer_list<ParameterPair> pairs) {
    for (const ParameterPair& pair : pairs)
        specs.insert(specs.end(), {pair.weight, pair.bias});
}

} // namespace

EncoderConfig EncoderConfig::from_json(const Json& config, const Path& path) {
    return interpret_json(path, [&] {
        EncoderConfig result{family_of(config, path)};
        reject_variants(config, path);
        const bool distilled = result.family == EncoderFamily::distilbert;
        const bool roberta = result.family == EncoderFamily::roberta;
        // A missing key has the value that transformers gives it.
        const auto size = [&](const char* key, std::int64_t usual, std::int64_t limit) {
            const auto value = value_or(config, key, usual);
            if (value < 1 || value > limit)
                throw InputError("{}: {} is {}, but must be from 1 to {}.", path.string(), key, value, limit);
            return static_cast<std::size_t>(value);
        };
        result.vocabulary_size = size("vocab_size", roberta ? 50'265 : 30'522, 10'000'000);
        result.hidden_size = size(distilled ? "dim" : "hidden_size", 768, 65'536);
        result.layers = size(distilled ? "n_layers" : "num_hidden_layers", distilled ? 6 : 12, 1024);
        result.heads = size(distilled ? "n_heads" : "num_attention_heads", 12, 1024);
        result.intermediate_size = size(distilled ? "hidden_dim" : "intermediate_size", 3072, 262'144);
        result.positions = size("max_position_embeddings", 512, 65'536);
        result.token_types = distilled ? 0 : size("type_vocab_size", 2, 1024);
        result.pad_id = value_or(config, "pad_token_id", roberta ? 1 : 0);
        result.norm_epsilon = distilled ? 1e-12F : value_or(config, "layer_norm_eps", 1e-12F);
        result.activation =
            activation_of(value_or<std::string>(config, distilled ? "activation" : "hidden_act", "gelu"), path);
        if (result.hidden_size % result.heads != 0)
            throw InputError("{}: {} heads do not divide a width of {}.", path.string(), result.heads,
                             result.hidden_size);
        const std::int64_t unused = roberta ? std::int64_t{result.pad_id} + 1 : 0;
        if ((roberta && result.pad_id < 0) || unused + 3 > static_cast<std::int64_t>(result.positions))
            throw InputError("{}: max_position_embeddings leaves no room for a text.", path.string());
        result.prefix = result.classifier_prefix();
        return result;
    });
}

EncoderConfig EncoderConfig::of_checkpoint(const Json& config, const Path& path, const Checkpoint& checkpoint) {
    EncoderConfig result = from_json(config, path);
    if (checkpoint.contains("embeddings.word_embeddings.weight"))
        result.prefix.clear();
    interpret_json(path, [&] {
        // Other tasks' heads go by the same tensor name, and some classifiers keep their base model's class name.
        const std::string declared = declared_class(config);
        const auto problem = value_or<std::string>(config, "problem_type", "");
        const Shape* output = checkpoint.shape_of(result.head_output().weight.name);
        const bool other_task = declared.ends_with("ForTokenClassification") ||
                                declared.ends_with("ForMultipleChoice") || problem == "regression";
        if (other_task || (output == nullptr && !declared.ends_with("ForSequenceClassification")))
            return;
        constexpr std::size_t max_labels = 100'000;
        const bool plausible = output != nullptr && output->size() == 2 && output->front() - 1 < max_labels;
        result.labels = read_label_names(config, plausible ? output->front() : 2);
        result.multi_label = problem == "multi_label_classification" || result.labels.size() == 1;
    });
    for (const TensorSpec& spec : result.tensors())
        checkpoint.require(spec);
    return result;
}

std::string EncoderConfig::family_name() const {
    return names_of(family).display;
}

std::string EncoderConfig::classifier_prefix() const {
    return std::string(names_of(family).model_type) + ".";
}

std::string EncoderConfig::classifier_class() const {
    return names_of(family).classifier_class;
}

TokenizerKind EncoderConfig::usual_tokenizer() const {
    return family == EncoderFamily::roberta ? TokenizerKind::byte_bpe : TokenizerKind::wordpiece;
}

std::size_t EncoderConfig::token_limit() const {
    return family == EncoderFamily::roberta ? positions - static_cast<std::size_t>(pad_id) - 1 : positions;
}

std::vector<std::int64_t> EncoderConfig::position_ids(std::span<const TokenId> ids) const {
    const bool skips_padding = family == EncoderFamily::roberta;
    std::int64_t next = skips_padding ? pad_id + 1 : 0;
    std::vector<std::int64_t> result;
    result.reserve(ids.size());
    for (const TokenId id : ids)
        result.push_back(skips_padding && (id & ~second_sentence_bit) == pad_id ? pad_id : next++);
    return result;
}

Activation EncoderConfig::head_activation() const {
    return family == EncoderFamily::distilbert ? Activation::relu : Activation::tanh;
}

TensorSpec EncoderConfig::word_embeddings() const {
    return {prefix + "embeddings.word_embeddings.weight", {vocabulary_size, hidden_size}};
}

TensorSpec EncoderConfig::position_embeddings() const {
    return {prefix + "embeddings.position_embeddings.weight", {positions, hidden_size}};
}

TensorSpec EncoderConfig::type_embeddings() const {
    return {prefix + "embeddings.token_type_embeddings.weight", {token_types, hidden_size}};
}

ParameterPair EncoderConfig::embedding_norm() const {
    return norm(prefix + "embeddings.LayerNorm", hidden_size);
}

LayerTensors EncoderConfig::layer(std::size_t index) const {
    const auto name = [&](const char* usual, const char* distilled) {
        return family == EncoderFamily::distilbert ? fmt::format("{}transformer.layer.{}.{}", prefix, index, distilled)
                                                   : fmt::format("{}encoder.layer.{}.{}", prefix, index, usual);
    };
    return {linear(name("attention.self.query", "attention.q_lin"), hidden_size, hidden_size),
            linear(name("attention.self.key", "attention.k_lin"), hidden_size, hidden_size),
            linear(name("attention.self.value", "attention.v_lin"), hidden_size, hidden_size),
            linear(name("attention.output.dense", "attention.out_lin"), hidden_size, hidden_size),
            norm(name("attention.output.LayerNorm", "sa_layer_norm"), hidden_size),
            linear(name("intermediate.dense", "ffn.lin1"), intermediate_size, hidden_size),
            linear(name("output.dense", "ffn.lin2"), hidden_size, intermediate_size),
            norm(name("output.LayerNorm", "output_layer_norm"), hidden_size)};
}

ParameterPair EncoderConfig::head_dense() const {
    if (family == EncoderFamily::bert)
        return linear(prefix + "pooler.dense", hidden_size, hidden_size);
    return linear(family == EncoderFamily::roberta ? "classifier.dense" : "pre_classifier", hidden_size, hidden_size);
}

ParameterPair EncoderConfig::head_output() const {
    return linear(family == EncoderFamily::roberta ? "classifier.out_proj" : "classifier", labels.size(), hidden_size);
}

std::vector<TensorSpec> EncoderConfig::body_tensors(std::size_t layer_count) const {
    std::vector<TensorSpec> specs{word_embeddings(), position_embeddings()};
    if (token_types > 0)
        specs.push_back(type_embeddings());
    append(specs, {embedding_norm()});
    for (std::size_t index = 0; index < layer_count; ++index) {
        const LayerTensors part = layer(index);
        append(specs, {part.query, part.key, part.value, part.attention_output, part.attention_norm, part.expand,
                       part.contract, part.output_norm});
    }
    return specs;
}

std::vector<TensorSpec> EncoderConfig::tensors() const {
    std::vector<TensorSpec> specs = body_tensors(layers);
    if (!labels.empty())
        append(specs, {head_dense(), head_output()});
    return specs;
}

} // namespace faultline
