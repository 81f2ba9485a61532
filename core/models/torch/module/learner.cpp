#include "core/models/torch/module/network.h"

#include <cmath>

namespace faultline {
namespace {

/// AdamW is written out because torch::optim keeps its state only in archives that are loaded as TorchScript, and a
/// checkpoint should be plain tensors that any later version can read.
class AdamLearner final : public Learner {
public:
    AdamLearner(std::unique_ptr<Network> network, LearnerOptions options)
        : network_(std::move(network)), options_(std::move(options)) {
        for (const auto& [name, weight] : network_->parameters()) {
            if (!options_.frozen.contains(name)) {
                slots_.push_back({name, weight, at::zeros_like(weight), at::zeros_like(weight)});
                weight.set_requires_grad(true);
            }
        }
    }

    double learn(const TrainingStep& step) override {
        at::manual_seed(step.seed);
        const at::Tensor labels = network_->on_device({step.labels.begin(), step.labels.end()});
        const at::Tensor loss = at::cross_entropy_loss(network_->logits(step.sequences, options_.dropout), labels);
        loss.backward();
        update(step);
        return loss.item<double>();
    }

    [[nodiscard]] std::vector<float> logits(Sequences sequences) override {
        const at::NoGradGuard no_gradients;
        return from_torch(network_->logits(sequences, 0)).values;
    }

    [[nodiscard]] Tensors weights() const override {
        Tensors tensors;
        for (const auto& [name, weight] : network_->parameters())
            tensors[name] = from_torch(weight);
        return tensors;
    }

    [[nodiscard]] Tensors state() const override {
        Tensors tensors;
        for (const auto& [name, tensor] : named_state())
            tensors[name] = from_torch(tensor);
        return tensors;
    }

    void restore(const Tensors& state) override {
        const at::NoGradGuard no_gradients;
        for (const auto& [name, tensor] : named_state())
            tensor.copy_(to_torch(state.at(name)));
    }

private:
    struct Slot {
        std::string name;
        at::Tensor weight;
        at::Tensor mean;
        at::Tensor square;
    };

    [[nodiscard]] std::map<std::string, at::Tensor> named_state() const {
        std::map<std::string, at::Tensor> tensors;
        for (const Slot& slot : slots_)
            tensors.insert(
                {{slot.name, slot.weight}, {"mean/" + slot.name, slot.mean}, {"square/" + slot.name, slot.square}});
        return tensors;
    }

    /// The factor that brings the gradient's norm down to 1.
    [[nodiscard]] double clipping() const {
        std::vector<at::Tensor> squares;
        squares.reserve(slots_.size());
        for (const Slot& slot : slots_)
            squares.push_back(at::dot(slot.weight.grad().flatten(), slot.weight.grad().flatten()));
        return 1 / std::max(1.0, std::sqrt(at::stack(squares).sum().item<double>()));
    }

    void update(const TrainingStep& step) {
        constexpr double mean_decay = 0.9;
        constexpr double square_decay = 0.999;
        constexpr double epsilon = 1e-8;
        const at::NoGradGuard no_gradients;
        const double scale = clipping();
        const double mean_bias = 1 - std::pow(mean_decay, static_cast<double>(step.number));
        const double root_bias = std::sqrt(1 - std::pow(square_decay, static_cast<double>(step.number)));
        for (Slot& slot : slots_) {
            const at::Tensor gradient = std::exchange(slot.weight.mutable_grad(), {});
            slot.mean.mul_(mean_decay).add_(gradient, (1 - mean_decay) * scale);
            slot.square.mul_(square_decay).addcmul_(gradient, gradient, (1 - square_decay) * scale * scale);
            if (slot.weight.dim() > 1)
                slot.weight.mul_(1 - step.learning_rate * options_.weight_decay);
            slot.weight.addcdiv_(slot.mean, slot.square.sqrt().add_(epsilon * root_bias),
                                 -step.learning_rate * root_bias / mean_bias);
        }
    }

    std::unique_ptr<Network> network_;
    LearnerOptions options_;
    std::vector<Slot> slots_;
};

} // namespace

std::unique_ptr<Learner> make_learner(std::unique_ptr<Network> network, const LearnerOptions& options) {
    return std::make_unique<AdamLearner>(std::move(network), options);
}

} // namespace faultline
