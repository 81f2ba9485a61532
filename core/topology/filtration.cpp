#include "core/topology/filtration.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace faultline {
namespace {

bool comes_before(const WeightedEdge& left, const WeightedEdge& right) {
    return left.length != right.length ? left.length < right.length : left.edge < right.edge;
}

/// Attention's distances crowd just below the longest, over many orders of magnitude. The leading bits of the gap to
/// the longest, as a float, spread them evenly, so two radix passes leave only short runs to compare.
void radix_sort(std::vector<WeightedEdge>& edges, double longest) {
    constexpr unsigned digit_bits = 11;
    constexpr std::uint32_t digits = 1U << digit_bits;
    const auto key = [longest](const WeightedEdge& edge) {
        return (~std::bit_cast<std::uint32_t>(static_cast<float>(longest - edge.length)) << 1U) >>
               (32 - 2 * digit_bits);
    };
    std::array<std::uint32_t, digits> low{};
    std::array<std::uint32_t, digits> high{};
    for (const WeightedEdge& edge : edges) {
        ++low[key(edge) % digits];
        ++high[key(edge) / digits];
    }
    std::exclusive_scan(low.begin(), low.end(), low.begin(), 0U);
    std::exclusive_scan(high.begin(), high.end(), high.begin(), 0U);
    std::vector<WeightedEdge> spare(edges.size());
    for (const WeightedEdge& edge : edges)
        spare[low[key(edge) % digits]++] = edge;
    for (const WeightedEdge& edge : spare)
        edges[high[key(edge) / digits]++] = edge;

    for (auto at = edges.begin() + 1; at < edges.end(); ++at) {
        if (at->length >= (at - 1)->length)
            continue;
        const auto in_run = [&, run_key = key(*at)](const WeightedEdge& edge) { return key(edge) == run_key; };
        const auto first = std::find_if_not(std::make_reverse_iterator(at), edges.rend(), in_run).base();
        const auto end = std::find_if_not(at, edges.end(), in_run);
        std::sort(first, end, [](const auto& left, const auto& right) { return comes_before(left, right); });
        at = end - 1;
    }
}

} // namespace

double enclosing_radius(const SquareMatrix& distances) {
    double radius = infinity;
    for (std::size_t point = 0; point < distances.size(); ++point) {
        double farthest = 0;
        for (const double distance : distances.row(point)) {
            farthest = std::max(farthest, distance);
            if (farthest >= radius)
                break;
        }
        radius = std::min(radius, farthest);
    }
    return radius;
}

std::vector<WeightedEdge> sorted_edges(const SquareMatrix& distances, double limit) {
    limit = std::min(limit, std::numeric_limits<double>::max());
    const std::size_t size = distances.size();
    std::vector<WeightedEdge> edges;
    double longest = 0;
    for (std::size_t low = 0; low < size; ++low) {
        for (std::size_t high = low + 1; high < size; ++high) {
            if (const double length = distances(low, high); length <= limit) {
                edges.push_back({length, {static_cast<std::uint16_t>(low), static_cast<std::uint16_t>(high)}});
                longest = std::max(longest, length);
            }
        }
    }
    constexpr std::size_t fewest_for_radix = 200;
    if (edges.size() < fewest_for_radix || longest > std::numeric_limits<float>::max())
        std::ranges::sort(edges, comes_before);
    else
        radix_sort(edges, longest);
    return edges;
}

Components::Components(std::size_t points) : parents_(points) {
    std::iota(parents_.begin(), parents_.end(), std::uint16_t{0});
}

std::uint16_t Components::find(std::uint16_t point) {
    while (parents_[point] != point)
        point = parents_[point] = parents_[parents_[point]];
    return point;
}

bool Components::join(Edge edge) {
    const std::uint16_t left = find(edge.low);
    const std::uint16_t right = find(edge.high);
    parents_[std::max(left, right)] = std::min(left, right);
    return left != right;
}

} // namespace faultline
