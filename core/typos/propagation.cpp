#include "core/typos/propagation.h"

#include "core/base/random.h"

#include <algorithm>
#include <cmath>

namespace faultline {

PropagationTrace propagate(const TypoGraph& graph, std::span<const Seed> seeds, const PropagationOptions& options) {
    std::vector<double> values(graph.size(), 0.5);
    std::vector<bool> is_seed(graph.size(), false);
    for (const Seed& seed : seeds) {
        values[seed.vertex] = seed.value;
        is_seed[seed.vertex] = true;
    }
    std::vector<Vertex> order;
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex)
        if (!is_seed[vertex] && !graph.neighbours[vertex].empty())
            order.push_back(vertex);

    Random random(options.order_seed);
    PropagationTrace trace{{values}};
    while (!trace.converged && trace.sweeps() < options.max_sweeps) {
        random.shuffle(order);
        double largest_move = 0;
        for (const Vertex vertex : order) {
            double sum = 0;
            for (const Vertex neighbour : graph.neighbours[vertex])
                sum += values[neighbour];
            const double mean = sum / static_cast<double>(graph.neighbours[vertex].size());
            largest_move = std::max(largest_move, std::abs(mean - values[vertex]));
            values[vertex] = mean;
        }
        trace.frames.push_back(values);
        trace.converged = largest_move <= options.tolerance;
    }
    return trace;
}

Verdict verdict_of(double probability) {
    if (std::abs(probability - 0.5) <= 1e-5)
        return Verdict::undecided;
    return probability > 0.5 ? Verdict::flips : Verdict::keeps;
}

bool is_correct(double probability, bool flips) {
    return verdict_of(probability) == (flips ? Verdict::flips : Verdict::keeps);
}

Accuracy score(std::span<const double> probabilities, const std::vector<bool>& flips, std::size_t seed_count) {
    Accuracy accuracy;
    std::size_t correct = 0;
    for (std::size_t vertex = 0; vertex < flips.size(); ++vertex) {
        if (is_correct(probabilities[vertex], flips[vertex]))
            ++correct;
        else
            ++(verdict_of(probabilities[vertex]) == Verdict::undecided ? accuracy.undecided : accuracy.wrong);
    }
    accuracy.all = static_cast<double>(correct) / static_cast<double>(flips.size());
    if (seed_count < flips.size())
        accuracy.unlabeled = static_cast<double>(correct - seed_count) / static_cast<double>(flips.size() - seed_count);
    return accuracy;
}

double majority_baseline(const std::vector<bool>& flips) {
    const auto flipping = std::count(flips.begin(), flips.end(), true);
    return static_cast<double>(std::max(flipping, std::ssize(flips) - flipping)) / static_cast<double>(flips.size());
}

} // namespace faultline
