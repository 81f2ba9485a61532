#pragma once

#include "core/base/random.h"
#include "tests/support/window.h"

#include <QTimer>

namespace faultline::testing {

/// Works whatever is on the screen, blindly and without waiting for jobs. It knows kinds of controls, not the controls
/// themselves, so a new one is tried with no change here.
class RandomUser {
public:
    /// The files that it opens and saves are in `scratch`.
    RandomUser(const Scratch& scratch, std::uint64_t seed);

    /// Does one thing, and says what.
    QString act(ui::MainWindow& window);
    /// Until none is open.
    static void closeDialogs(ui::MainWindow& window);

    /// How often each kind of thing was done.
    [[nodiscard]] const std::map<QString, int>& tally() const { return tally_; }
    [[nodiscard]] std::size_t below(std::size_t count) { return random_.next() % count; }

private:
    template <typename Items>
    auto anyOf(const Items& items) {
        return *std::next(std::begin(items),
                          static_cast<std::ptrdiff_t>(below(static_cast<std::size_t>(std::size(items)))));
    }
    QString did(const QString& kind, const QString& detail = {});

    QString useMenu(ui::MainWindow& window, const QString& name = {});
    QString useControl(QWidget& top);
    QString type(QWidget& field);
    QString point(ui::FigureView& view);
    /// For the dialogs that wait in a loop of their own.
    void answerDialog();

    const Scratch& scratch_;
    Random random_;
    QTimer answering_;
    std::map<QString, int> tally_;
};

} // namespace faultline::testing
