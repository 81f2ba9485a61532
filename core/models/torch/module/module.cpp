#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/models/torch/module/network.h"

#include <ATen/Parallel.h>

#include <algorithm>
#include <mutex>
#include <regex>

namespace faultline {
namespace {

at::Device open_device(const std::string& name) {
    at::set_num_threads(thread_budget());
    if (name == "cpu")
        return at::kCPU;
    if (!std::regex_match(name, std::regex("cuda(:(0|[1-9][0-9]?))?")))
        throw InputError("\"{}\" is not a device. Use cpu, cuda or cuda:N.", excerpt(name));
    if (!at::hasCUDA())
        throw InputError("--device {} needs a LibTorch built with CUDA, and a GPU. This LibTorch finds none.", name);
    const at::Device device(name);
    if (device.index() >= static_cast<int>(at::getNumGPUs()))
        throw InputError("There is no device {}: this machine has {} GPUs.", name, at::getNumGPUs());
    return device;
}

class TorchBackend final : public EncoderBackend {
public:
    TorchBackend(const EncoderConfig& config, const Tensors& weights, at::Device device)
        : network_(config, weights, device) {}

    [[nodiscard]] std::size_t tokens_per_batch() const override { return 8192; }

    [[nodiscard]] std::vector<float> logits(Sequences sequences, Precision /*precision*/,
                                            const Task& /*task*/) const override {
        const std::lock_guard lock(device_in_use_);
        const at::NoGradGuard no_gradients;
        return from_torch(network_.logits(sequences, 0)).values;
    }

    [[nodiscard]] std::vector<float> mean_states(Sequences sequences, const Task& /*task*/) const override {
        const std::lock_guard lock(device_in_use_);
        const at::NoGradGuard no_gradients;
        std::vector<at::Tensor> means;
        for (std::size_t index = 0; index < sequences.size(); ++index) {
            std::vector<at::Tensor> attention;
            means.push_back(network_.hidden_states(sequences.subspan(index, 1), 0, &attention).mean(1));
        }
        return from_torch(at::cat(means)).values;
    }

    std::vector<float> attend(const std::vector<TokenId>& ids, std::span<float> attention,
                              const Task& /*task*/) const override {
        const std::lock_guard lock(device_in_use_);
        const at::NoGradGuard no_gradients;
        std::vector<at::Tensor> layers;
        const at::Tensor logits = network_.forward({&ids, 1}, 0, &layers);
        std::ranges::copy(from_torch(at::cat(layers)).values, attention.begin());
        return from_torch(logits).values;
    }

private:
    EncoderNetwork network_;
    mutable std::mutex device_in_use_;
};

class Module final : public TorchModule {
public:
    [[nodiscard]] std::unique_ptr<Learner> bilstm_learner(const BilstmConfig& config, const Tensors& weights,
                                                          const LearnerOptions& options) const override {
        return make_learner(make_bilstm_network(config, weights, open_device(options.device)), options);
    }

    [[nodiscard]] std::unique_ptr<Learner> encoder_learner(const EncoderConfig& config, const Tensors& weights,
                                                           const LearnerOptions& options) const override {
        return make_learner(std::make_unique<EncoderNetwork>(config, weights, open_device(options.device)), options);
    }

    [[nodiscard]] std::unique_ptr<EncoderBackend> encoder_backend(const EncoderConfig& config, const Tensors& weights,
                                                                  const std::string& device) const override {
        return std::make_unique<TorchBackend>(config, weights, open_device(device));
    }
};

} // namespace
} // namespace faultline

extern "C" const faultline::TorchModule* faultline_torch_module() {
    static const faultline::Module module;
    return &module;
}
