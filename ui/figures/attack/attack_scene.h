#pragma once

#include "core/attack/attack.h"
#include "core/attack/attack_tally.h"

#include <QCoreApplication>

namespace faultline::ui {

/// An attack after some of its steps. In its figures, a target's row is a step, and its index a candidate of that step.
struct AttackScene {
    Q_DECLARE_TR_FUNCTIONS(AttackScene)

public:
    std::shared_ptr<const AttackRun> run; ///< Null until the words are ranked, and unfinished while the search runs.
    std::size_t steps = 0;
    /// In place of a run: many texts' attacks on that model.
    std::optional<std::pair<AttackTally, ModelChoice>> tally{};

    [[nodiscard]] bool hasDisguises() const {
        return tally ? tally->first.has_disguises() : run && !run->attack.disguises.empty();
    }

    [[nodiscard]] bool hasRanking() const { return run && !run->attack.importance.empty(); }
    /// How the run ended or how far it is, in a sentence. It needs a run.
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] static bool offersSynonyms(std::string_view recipe);
    /// What the judge found, in a sentence.
    [[nodiscard]] static QString judged(const Judgement& judgement);
};

} // namespace faultline::ui
