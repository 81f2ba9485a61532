#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace faultline {

/// Row-major doubles. It only carries values, so that no header needs Eigen.
class SquareMatrix {
public:
    SquareMatrix() = default;
    explicit SquareMatrix(std::size_t size) : size_(size), values_(size * size) {}
    SquareMatrix(std::size_t size, std::vector<double> values) : size_(size), values_(std::move(values)) {}

    [[nodiscard]] std::size_t size() const { return size_; }
    double& operator()(std::size_t row, std::size_t column) { return values_[row * size_ + column]; }
    double operator()(std::size_t row, std::size_t column) const { return values_[row * size_ + column]; }
    [[nodiscard]] std::span<const double> row(std::size_t index) const {
        return values().subspan(index * size_, size_);
    }
    [[nodiscard]] std::span<double> values() { return values_; }
    [[nodiscard]] std::span<const double> values() const { return values_; }

private:
    std::size_t size_ = 0;
    std::vector<double> values_;
};

} // namespace faultline
