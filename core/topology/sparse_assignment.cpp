#include "core/topology/sparse_assignment.h"

#include <algorithm>
#include <limits>

namespace faultline {
namespace {

constexpr std::size_t none = SIZE_MAX;
constexpr double unreached = std::numeric_limits<double>::infinity();

/// The Hungarian method with prices on the columns. A matched row's profit is its gain less its column's price, and
/// no other column offers it more. A free column costs nothing, and any row may give up and stay unmatched.
class Assignment {
public:
    explicit Assignment(const GainGraph& graph)
        : graph_(graph), column_of_(graph.rows(), none), profits_(graph.rows()), row_of_(graph.columns, none),
          prices_(graph.columns), losses_(graph.columns, unreached), reached_from_(graph.columns) {}

    /// Dijkstra's search for the cheapest way to make room for `newcomer`, measured as lost profit.
    void add_row(std::size_t newcomer) {
        best_ = {unreached, none, none};
        scan(newcomer, 0);
        while (!heap_.empty() && heap_.front().first < best_.loss) {
            std::ranges::pop_heap(heap_, std::greater{});
            const auto [loss, column] = heap_.back();
            heap_.pop_back();
            if (loss != losses_[column])
                continue;
            settled_.emplace_back(loss, column);
            losses_[column] = -unreached; // So that rounding can never reach it a second time.
            scan(row_of_[column], loss + profits_[row_of_[column]]);
        }
        for (const auto& [loss, column] : settled_) {
            prices_[column] += best_.loss - loss;
            profits_[row_of_[column]] -= best_.loss - loss;
        }
        profits_[newcomer] = -best_.loss;
        augment();
        for (const std::size_t column : touched_)
            losses_[column] = unreached;
        touched_.clear();
        settled_.clear();
        heap_.clear();
    }

    [[nodiscard]] const std::vector<std::size_t>& columns() const { return column_of_; }

private:
    /// How a path ends: `row` takes a free `column`, or gives up if there is none.
    struct Ending {
        double loss;
        std::size_t row;
        std::size_t column;
    };

    /// `displaced` is the loss so far if `row` got nothing.
    void scan(std::size_t row, double displaced) {
        if (displaced < best_.loss)
            best_ = {displaced, row, none};
        for (std::size_t at = graph_.row_starts[row]; at < graph_.row_starts[row + 1]; ++at) {
            const std::size_t column = graph_.targets[at];
            const double loss = displaced - graph_.gains[at] + prices_[column];
            if (loss >= best_.loss || loss >= losses_[column])
                continue;
            if (row_of_[column] == none) {
                best_ = {loss, row, column};
                continue;
            }
            if (losses_[column] == unreached)
                touched_.push_back(column);
            losses_[column] = loss;
            reached_from_[column] = row;
            heap_.emplace_back(loss, column);
            std::ranges::push_heap(heap_, std::greater{});
        }
    }

    void augment() {
        for (std::size_t row = best_.row, column = best_.column;; row = reached_from_[column]) {
            if (column != none)
                row_of_[column] = row;
            std::swap(column, column_of_[row]);
            if (column == none)
                return;
        }
    }

    const GainGraph& graph_;
    std::vector<std::size_t> column_of_;
    std::vector<double> profits_;
    std::vector<std::size_t> row_of_;
    std::vector<double> prices_;
    // The state of one search.
    std::vector<double> losses_;
    std::vector<std::size_t> reached_from_;
    std::vector<std::size_t> touched_;
    std::vector<std::pair<double, std::size_t>> settled_;
    std::vector<std::pair<double, std::size_t>> heap_;
    Ending best_{};
};

} // namespace

std::vector<std::size_t> best_assignment(const GainGraph& graph, const Task& task) {
    Assignment assignment(graph);
    for (std::size_t row = 0; row < graph.rows(); ++row) {
        task.check();
        assignment.add_row(row);
    }
    return assignment.columns();
}

} // namespace faultline
