#pragma once

#include <QListWidget>

namespace faultline::ui {

class Workspace;

/// The sentence's words, of which one is chosen.
class WordChips final : public QListWidget {
    Q_OBJECT

public:
    explicit WordChips(Workspace& workspace);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void fitHeight();

    Workspace& workspace_;
    std::string sentence_;
};

} // namespace faultline::ui
