#pragma once

#include <QFrame>

#include <array>
#include <memory>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSlider;
class QTreeWidget;

namespace faultline {
struct TypoSurvey;
}

namespace faultline::ui {

class Workspace;
struct TypoRun;

/// The experiment's controls and its numbers, beside the graph.
class TypoPanel final : public QFrame {
    Q_OBJECT

public:
    explicit TypoPanel(Workspace& workspace);

    /// With a null `run` it shows no numbers.
    void showRun(const TypoRun* run, std::size_t sweep);

signals:
    void typoChosen(std::size_t vertex);

private:
    struct Meter {
        QLabel* value;
        QProgressBar* bar;
    };

    void addControls(QBoxLayout* column);
    Meter addMeter(QBoxLayout* column, const char* name, const QString& title, const QString& meaning);
    void showControls();
    void showWorst(const std::shared_ptr<const TypoSurvey>& survey);

    Workspace& workspace_;
    QComboBox* edges_;
    QSlider* share_;
    QLabel* shareText_;
    QCheckBox* truth_;
    QLabel* counts_;
    QLabel* mistakes_;
    std::array<Meter, 3> meters_{};
    QLabel* worstNote_;
    QTreeWidget* worst_;
    QPushButton* inspect_;
    std::shared_ptr<const TypoSurvey> listed_;
};

} // namespace faultline::ui
