#pragma once

#include <QPainterPath>

#include <cstdint>
#include <span>
#include <vector>

namespace faultline::ui {

/// The tokens in reading order: clockwise from the top of a circle, or along a line with their edges arched above it.
/// Each run of tokens that are not shown shares one slot.
class TokenLayout {
public:
    struct Slot {
        std::size_t point;       ///< The first that it stands for.
        std::size_t leftOut = 0; ///< How many it stands for, if they are not shown.
    };

    /// `shown` is in order. The labels get `labelRoom` of the area, outside the circle or below the line.
    TokenLayout(const QRectF& area, bool isLine, double labelRoom, std::size_t points,
                const std::vector<std::size_t>& shown);

    [[nodiscard]] bool isLine() const { return isLine_; }
    [[nodiscard]] double labelRoom() const { return labelRoom_; }
    [[nodiscard]] double radius() const { return radius_; }
    [[nodiscard]] const std::vector<Slot>& places() const { return slots_; }
    /// Between two neighbouring slots, that far towards their labels.
    [[nodiscard]] double pitch(double beyond = 0) const;
    /// The direction of a point's label, in radians.
    [[nodiscard]] double angle(std::size_t point) const;
    [[nodiscard]] QPointF at(std::size_t point) const;
    /// Where a label starts, if it has been turned to that angle.
    [[nodiscard]] QPointF labelAt(std::size_t point, double angle, double gap) const;

    void addEdge(QPainterPath& path, std::size_t from, std::size_t to) const;
    [[nodiscard]] QPainterPath closedPath(std::span<const std::uint16_t> walk) const;

private:
    [[nodiscard]] double shareOf(std::size_t point) const;

    QRectF area_;
    bool isLine_;
    double labelRoom_;
    double radius_;
    std::vector<Slot> slots_;
    std::vector<std::size_t> slotOf_;
};

/// Nudges rising angles until neighbours round the circle are about `room` apart.
void spreadOut(std::vector<double>& angles, double room);

} // namespace faultline::ui
