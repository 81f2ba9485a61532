#pragma once

#include <QString>

#include <optional>

namespace faultline::ui {

class FigureView;
class Job;

/// Why there is no result to show.
struct Absence {
    enum class Kind { working, empty, failed, cancelled };

    Kind kind = Kind::working;
    QString message{};
};

/// What the first job that failed or was cancelled has to say.
[[nodiscard]] std::optional<Absence> firstStop(std::initializer_list<const Job*> jobs);

void showAbsence(FigureView& view, const Absence& absence);

} // namespace faultline::ui
