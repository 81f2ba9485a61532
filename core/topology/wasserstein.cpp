#include "core/base/error.h"
#include "core/topology/matching_problem.h"
#include "core/topology/sparse_assignment.h"

#include <numeric>

namespace faultline {
namespace {

using Point = MatchingProblem::Point;

double raise(double value, double order) {
    if (order == 1)
        return value;
    return order == 2 ? value * value : std::pow(value, order);
}

/// What matching two points saves over sending both to the diagonal, wherever that is more than nothing.
GainGraph gains_of(const MatchingProblem& problem, double order, const Task& task) {
    const std::vector<Point>& columns = problem.right();
    GainGraph graph{columns.size()};
    if (columns.empty() || problem.left().empty()) {
        graph.row_starts.resize(problem.left().size() + 1);
        return graph;
    }
    // In units of the farthest point, so that no power overflows.
    const double scale = 1 / std::max(problem.left().front().to_diagonal, columns.front().to_diagonal);
    for (const Point& row : problem.left()) {
        task.check();
        const double row_cost = raise(row.to_diagonal * scale, order);
        for (std::uint32_t index = 0; index < columns.size(); ++index) {
            const Point& column = columns[index];
            // True for every order, and it spares most square roots.
            if (std::abs(row.birth - column.birth) >= row.to_diagonal + column.to_diagonal)
                continue;
            const double gain = row_cost + raise(column.to_diagonal * scale, order) -
                                raise(problem.between(row, column) * scale, order);
            if (gain > 0) {
                graph.targets.push_back(index);
                graph.gains.push_back(gain);
            }
        }
        graph.row_starts.push_back(graph.targets.size());
        if (graph.targets.size() > max_candidate_pairs)
            throw InputError("These diagrams have over {} pairs of points that could be matched, which is the limit.",
                             max_candidate_pairs);
    }
    return graph;
}

std::vector<std::size_t> best_partners(const MatchingProblem& problem, double order, const Task& task) {
    const auto same_place = [](const Point& a, const Point& b) { return a.birth == b.birth && a.death == b.death; };
    if (!std::ranges::equal(problem.left(), problem.right(), same_place))
        return best_assignment(gains_of(problem, order, task), task);
    // Rounded gains could swap two close points, and the distance of a diagram to itself should be exactly 0.
    std::vector<std::size_t> identity(problem.left().size());
    std::iota(identity.begin(), identity.end(), std::size_t{0});
    return identity;
}

} // namespace

Matching wasserstein(const Bars& left, const Bars& right, double order, Ground ground, const Task& task) {
    if (!(order >= 1 && order <= 16))
        throw InputError("The order of a Wasserstein distance must be from 1 to 16.");
    const MatchingProblem problem(left, right, ground);
    Matching matching{0, problem.pairs(best_partners(problem, order, task))};
    double largest = 0;
    for (const MatchedPair& pair : matching.pairs)
        largest = std::max(largest, pair.cost);
    if (largest == 0 || largest == infinity)
        return {largest, std::move(matching.pairs)};
    const double unit = std::exp2(std::ilogb(largest)); // A power of two, so that scaling rounds nothing.
    double sum = 0;
    for (const MatchedPair& pair : matching.pairs)
        sum += raise(pair.cost / unit, order);
    matching.distance = unit * std::pow(sum, 1 / order);
    return matching;
}

} // namespace faultline
