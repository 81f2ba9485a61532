#include "core/models/encoder/cpu_encoder.h"

#include "core/base/parallel.h"
#include "core/models/encoder/float_buffer.h"
#include "core/models/encoder/products.h"
#include "core/models/encoder/row_kernels.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace faultline {
namespace {

using Sequences = std::span<const std::vector<TokenId>>;

constexpr std::size_t max_tile_rows = 256;
constexpr std::size_t min_tile_rows = 12; // Fewer rows cannot hide the time that the weights take to arrive.

/// One product for all of `parts`, which have the same inputs.
PackedLinear load_linear(const Checkpoint& checkpoint, std::initializer_list<ParameterPair> parts, Epilogue epilogue,
                         FloatBuffer& staging) {
    const std::size_t part_size = element_count(parts.begin()->weight.shape);
    const std::span weights(staging.reserve(parts.size() * part_size), parts.size() * part_size);
    std::vector<float> bias;
    std::size_t filled = 0;
    for (const ParameterPair& part : parts) {
        checkpoint.read(part.weight, weights.subspan(filled));
        filled += part_size;
        std::ranges::copy(checkpoint.read(part.bias), std::back_inserter(bias));
    }
    return {weights, std::move(bias), epilogue};
}

LayerNorm load_norm(const Checkpoint& checkpoint, const ParameterPair& pair, const EncoderConfig& config) {
    return {checkpoint.read(pair.weight), checkpoint.read(pair.bias), config.norm_epsilon};
}

struct Layer {
    PackedLinear projections;
    PackedLinear attention_output;
    LayerNorm attention_norm;
    PackedLinear expand;
    PackedLinear contract;
    LayerNorm output_norm;

    static Layer load(const Checkpoint& checkpoint, const EncoderConfig& config, std::size_t index) {
        const LayerTensors names = config.layer(index);
        const Epilogue residual{.accumulate = true};
        FloatBuffer staging(config.hidden_size * std::max(config.intermediate_size, 3 * config.hidden_size));
        return {load_linear(checkpoint, {names.query, names.key, names.value}, {}, staging),
                load_linear(checkpoint, {names.attention_output}, residual, staging),
                load_norm(checkpoint, names.attention_norm, config),
                load_linear(checkpoint, {names.expand}, {config.activation}, staging),
                load_linear(checkpoint, {names.contract}, residual, staging),
                load_norm(checkpoint, names.output_norm, config)};
    }
};

/// The state of one forward pass. A thread keeps its buffers from one pass to the next.
struct Pass {
    Precision precision = Precision::exact;
    const Task& task;
    float* attention = nullptr;
    bool pools = false;                 // Every token goes through the last layer, and not token 0 alone.
    std::vector<std::size_t> starts{0}; // Each sequence's first row, then the number of rows.
    float* hidden = nullptr;
    float* projected = nullptr;
    float* context = nullptr;

    [[nodiscard]] std::size_t sequences() const { return starts.size() - 1; }
};

/// Splits rows evenly among the threads. A row's result does not depend on the tile that it falls in.
void for_each_tile(std::size_t rows, const Task& task, const std::function<void(std::size_t, std::size_t)>& body) {
    const auto threads = static_cast<std::size_t>(available_threads());
    const std::size_t rounds = (rows + threads * max_tile_rows - 1) / (threads * max_tile_rows);
    const std::size_t tiles = std::clamp<std::size_t>(rows / min_tile_rows, 1, rounds * threads);
    const auto run_tile = [&](std::size_t tile) {
        const std::size_t first = rows * tile / tiles;
        body(first, rows * (tile + 1) / tiles - first);
    };
    parallel_for(tiles, run_tile, task);
}

class CpuEncoder final : public EncoderBackend {
public:
    CpuEncoder(const EncoderConfig& config, const Checkpoint& checkpoint, const Task& task)
        : config_(config), width_(config.hidden_size), words_(config.vocabulary_size * width_),
          positions_(checkpoint.read(config.position_embeddings())),
          types_(config.token_types > 0 ? checkpoint.read(config.type_embeddings()) : std::vector<float>(width_)),
          embedding_norm_(load_norm(checkpoint, config.embedding_norm(), config)), layers_(config.layers) {
        const auto load_part = [&](std::size_t part) {
            if (part == 0)
                checkpoint.read(config.word_embeddings(), {words_.data(), words_.size()});
            else
                layers_[part - 1] = std::make_unique<Layer>(Layer::load(checkpoint, config, part - 1));
        };
        parallel_for(config.layers + 1, load_part, task, "Loading the model");
        if (!config.labels.empty()) {
            FloatBuffer staging;
            head_.push_back(load_linear(checkpoint, {config.head_dense()}, {config.head_activation()}, staging));
            head_.push_back(load_linear(checkpoint, {config.head_output()}, {}, staging));
        }
    }

    [[nodiscard]] std::size_t tokens_per_batch() const override { return max_tile_rows; }

    [[nodiscard]] std::vector<float> logits(Sequences sequences, Precision precision, const Task& task) const override {
        const bool screens = precision == Precision::screening && has_fast_bfloat16();
        return forward(sequences, {screens ? Precision::screening : Precision::exact, task});
    }

    [[nodiscard]] std::vector<float> mean_states(Sequences sequences, const Task& task) const override {
        return forward(sequences, {Precision::exact, task, nullptr, true});
    }

    std::vector<float> attend(const std::vector<TokenId>& ids, std::span<float> attention,
                              const Task& task) const override {
        return forward({&ids, 1}, {Precision::exact, task, attention.data()});
    }

private:
    [[nodiscard]] std::vector<float> forward(Sequences sequences, Pass pass) const {
        for (const std::vector<TokenId>& ids : sequences)
            pass.starts.push_back(pass.starts.back() + ids.size());
        const std::size_t rows = pass.starts.back();
        thread_local FloatBuffer activations;
        pass.hidden = activations.reserve(5 * rows * width_);
        pass.context = pass.hidden + rows * width_;
        pass.projected = pass.context + rows * width_;
        embed(sequences, pass);

        for (std::size_t index = 0; index < layers_.size(); ++index) {
            // A tile finishes the layer before and starts this one, so the threads meet only around attention.
            for_each_tile(rows, pass.task, [&](std::size_t first, std::size_t count) {
                if (index > 0)
                    finish_layer(*layers_[index - 1], pass, first, count);
                layers_[index]->projections.apply(pass.hidden + first * width_, pass.projected + 3 * first * width_,
                                                  count, pass.precision);
            });
            const auto attend_one = [&](std::size_t item) {
                attend_head(pass, index, item / config_.heads, item % config_.heads);
            };
            parallel_for(pass.sequences() * config_.heads, attend_one, pass.task);
        }
        if (pass.pools)
            return pool(pass);
        return head_.empty() ? std::vector<float>{} : classify(pass);
    }

    void embed(Sequences sequences, const Pass& pass) const {
        float* row = pass.hidden;
        for (const std::vector<TokenId>& ids : sequences) {
            const std::vector<std::int64_t> places = config_.position_ids(ids);
            for (std::size_t at = 0; at < ids.size(); ++at, row += width_) {
                const float* const word =
                    words_.data() + static_cast<std::size_t>(ids[at] & ~second_sentence_bit) * width_;
                const bool second_type = ids[at] >= second_sentence_bit && config_.token_types > 1;
                const float* const type = types_.data() + (second_type ? width_ : 0);
                const float* const position = positions_.data() + static_cast<std::size_t>(places[at]) * width_;
                for (std::size_t column = 0; column < width_; ++column)
                    row[column] = word[column] + type[column] + position[column];
            }
        }
        normalize_rows(pass.hidden, pass.starts.back(), embedding_norm_);
    }

    void attend_head(const Pass& pass, std::size_t layer, std::size_t sequence, std::size_t head) const {
        const std::size_t head_size = width_ / config_.heads;
        const std::size_t first = pass.starts[sequence];
        const std::size_t size = pass.starts[sequence + 1] - first;
        const bool is_last = layer + 1 == layers_.size() && !pass.pools;
        const std::size_t queries = is_last && pass.attention == nullptr ? 1 : size;

        thread_local FloatBuffer scores;
        float* const weights = pass.attention != nullptr ? pass.attention + (layer * config_.heads + head) * size * size
                                                         : scores.reserve(queries * size);
        float* const query = pass.projected + 3 * first * width_ + head * head_size;
        const std::size_t stride = 3 * width_;
        multiply({query, stride}, {query + width_, stride}, true, {weights, size}, queries, size, head_size,
                 1 / std::sqrt(static_cast<float>(head_size)));
        softmax_rows(weights, queries, size);
        // After the last layer the rows are those of each sequence's token 0.
        float* const context = pass.context + (is_last ? sequence : first) * width_ + head * head_size;
        multiply({weights, size}, {query + 2 * width_, stride}, false, {context, width_}, is_last ? 1 : size, head_size,
                 size, 1);
    }

    void finish_layer(const Layer& layer, const Pass& pass, std::size_t first, std::size_t count) const {
        thread_local FloatBuffer intermediate;
        float* const expanded = intermediate.reserve(count * config_.intermediate_size);
        float* const hidden = pass.hidden + first * width_;
        layer.attention_output.apply(pass.context + first * width_, hidden, count, pass.precision);
        normalize_rows(hidden, count, layer.attention_norm);
        layer.expand.apply(hidden, expanded, count, pass.precision);
        layer.contract.apply(expanded, hidden, count, pass.precision);
        normalize_rows(hidden, count, layer.output_norm);
    }

    [[nodiscard]] std::vector<float> pool(const Pass& pass) const {
        for_each_tile(pass.starts.back(), pass.task,
                      [&](std::size_t first, std::size_t count) { finish_layer(*layers_.back(), pass, first, count); });
        std::vector<float> means(pass.sequences() * width_);
        for (std::size_t sequence = 0; sequence < pass.sequences(); ++sequence) {
            const auto size = static_cast<float>(pass.starts[sequence + 1] - pass.starts[sequence]);
            for (std::size_t row = pass.starts[sequence]; row < pass.starts[sequence + 1]; ++row)
                for (std::size_t column = 0; column < width_; ++column)
                    means[sequence * width_ + column] += pass.hidden[row * width_ + column] / size;
        }
        return means;
    }

    [[nodiscard]] std::vector<float> classify(const Pass& pass) const {
        const std::size_t count = pass.sequences();
        for (std::size_t sequence = 1; sequence < count; ++sequence)
            std::copy_n(pass.hidden + pass.starts[sequence] * width_, width_, pass.hidden + sequence * width_);
        finish_layer(*layers_.back(), pass, 0, count);
        std::vector<float> logits(count * config_.labels.size());
        head_.front().apply(pass.hidden, pass.context, count, Precision::exact);
        head_.back().apply(pass.context, logits.data(), count, Precision::exact);
        return logits;
    }

    EncoderConfig config_;
    std::size_t width_;
    FloatBuffer words_;
    std::vector<float> positions_;
    std::vector<float> types_;
    LayerNorm embedding_norm_;
    std::vector<std::unique_ptr<const Layer>> layers_;
    std::vector<PackedLinear> head_; // The dense layer and the output layer, or nothing.
};

} // namespace

std::unique_ptr<EncoderBackend> make_cpu_encoder(const EncoderConfig& config, const Checkpoint& checkpoint,
                                                 const Task& task) {
    return std::make_unique<CpuEncoder>(config, checkpoint, task);
}

} // namespace faultline
