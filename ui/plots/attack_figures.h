#pragma once

#include "core/attack/textfooler.h"
#include "ui/plots/figure.h"

namespace faultline::ui {

/// An attack, with what it takes to caption it.
struct AttackRun {
    Attack attack;
    ModelInfo model;
    std::string synonyms; ///< For people, like the constraints.
    std::string constraints;
};

// Both show the search after `steps` of its steps. A target's row is a step, and its index a candidate of that step.
[[nodiscard]] FigurePointer importanceFigure(std::shared_ptr<const AttackRun> run, std::size_t steps);
[[nodiscard]] FigurePointer searchFigure(std::shared_ptr<const AttackRun> run, std::size_t steps);

} // namespace faultline::ui
