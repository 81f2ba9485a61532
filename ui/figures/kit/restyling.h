#pragma once

#include <QString>

#include <optional>
#include <set>

namespace faultline::ui {

struct ColorRange {
    double least = 0;
    double most = 1;

    /// Whether it rises, by enough for its ticks to differ, and stays within what they can be written for.
    [[nodiscard]] bool isUsable() const;
    bool operator==(const ColorRange&) const = default;
};

/// What an author sets in place of a figure's own. Whatever is empty stays as the figure has it.
struct Restyling {
    QString title{};
    QString xLabel{};
    QString yLabel{};
    // These two concern a figure's first kind of colour bar.
    QString colorLabel{};
    std::optional<ColorRange> colorRange{};
    QString fontFamily{};
    std::set<int> dimensions{}; ///< Of homology.
    bool allTokens = false;     ///< Even where their labels have no room, so that some are left out.

    bool operator==(const Restyling&) const = default;
};

/// What a figure was seen to have while it was painted, before any restyling.
struct FigureParts {
    QString xLabel{};
    QString yLabel{};
    QString colorLabel{};
    std::optional<ColorRange> colorRange{};
    bool colorIsLogarithmic = false;
    bool hasTokens = false;
};

/// While it lives, this thread's figures are measured and drawn in that font family, if it names one.
class FigureFont {
public:
    explicit FigureFont(QString family);
    ~FigureFont();
    FigureFont(const FigureFont&) = delete;
    FigureFont& operator=(const FigureFont&) = delete;

    [[nodiscard]] static const QString& family();

private:
    QString earlier_;
};

} // namespace faultline::ui
