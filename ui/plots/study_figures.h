#pragma once

#include "core/topology/comparison.h"
#include "ui/plots/figure.h"

namespace faultline {
struct StudyResults;
}

namespace faultline::ui {

enum class StudyFigureKind { heatmaps, violins, profile, pValues };

/// Indexed by StudyFigureKind.
inline constexpr std::array<std::string_view, 4> studyFigureNames{"mean-heatmaps", "violins", "layer-profile",
                                                                  "p-values"};

/// The models side by side, on shared scales. `measure` is one of `study_measures`.
[[nodiscard]] FigurePointer makeStudyFigure(StudyFigureKind kind, std::shared_ptr<const StudyResults> results,
                                            Measure measure);

} // namespace faultline::ui
