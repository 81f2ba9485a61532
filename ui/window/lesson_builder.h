#pragma once

#include <QDialog>

class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace faultline::ui {

class Presenter;

/// Lists the lesson's steps beside the window, which shows the chosen one and stays in use.
class LessonBuilder final : public QDialog {
    Q_OBJECT

public:
    LessonBuilder(Presenter& presenter, QWidget* parent);

private:
    QPushButton* makeStepButton(const char* name, const QString& text, const std::function<void()>& action);
    void refresh();

    Presenter& presenter_;
    QTreeWidget* steps_;
    QPlainTextEdit* caption_;
    QList<QWidget*> needSteps_;
    QPushButton* earlier_ = nullptr;
    QPushButton* later_ = nullptr;
    bool hasSteppedAside_ = false;
};

} // namespace faultline::ui
