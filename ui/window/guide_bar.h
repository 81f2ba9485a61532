#pragma once

#include <QFrame>

class QLabel;

namespace faultline::ui {

class Workspace;

/// A few words for a newcomer on each page from the typos to the topology. It stays away once it has been dismissed.
class GuideBar final : public QFrame {
    Q_OBJECT

public:
    explicit GuideBar(const Workspace& workspace);

    [[nodiscard]] static bool wasDismissed();
    /// It shows only on the pages that it leads through.
    void setWanted(bool wanted);

signals:
    void dismissed();

private:
    void refresh();

    const Workspace& workspace_;
    QLabel* count_;
    QLabel* text_;
    bool isWanted_ = false;
};

} // namespace faultline::ui
