#pragma once

#include "error.h"

#include <cstddef>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

namespace faultline::api {

struct Prediction {
    std::vector<double> probabilities{}; ///< In the order of `Model::labels`.
    std::size_t label = 0;               ///< The most probable one.
    std::size_t dropped_tokens = 0;      ///< How much of the text lay beyond the model's limit.
};

struct LoadOptions {
    bool download = false; ///< Whether a hub model that is not in the cache is fetched.
};

/// A loaded classifier or encoder. It never changes, and copies share it.
class Model {
public:
    /// `name` is "builtin-bilstm", "builtin-encoder", a folder or a hub name.
    explicit Model(const std::string& name, const LoadOptions& options = {}, const std::stop_token& stop = {});
    // With no move, there is no empty model.
    Model(const Model&) = default;
    Model& operator=(const Model&) = default;

    /// Empty for an encoder with no classifier head.
    [[nodiscard]] const std::vector<std::string>& labels() const;
    [[nodiscard]] bool has_attention() const;

    [[nodiscard]] Prediction predict(const std::string& text) const;
    [[nodiscard]] std::vector<Prediction> predict_all(std::span<const std::string> texts,
                                                      const std::stop_token& stop = {}) const;

    struct Implementation;
    /// For Faultline's own use.
    [[nodiscard]] const Implementation& implementation() const { return *implementation_; }

private:
    std::shared_ptr<const Implementation> implementation_;
};

/// How many threads all of Faultline's work in this process shares. 0, the default, means one for each core.
void set_threads(unsigned count);

} // namespace faultline::api
