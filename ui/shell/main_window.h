#pragma once

#include "ui/shell/workspace.h"

#include <QMainWindow>

class QButtonGroup;
class QLabel;
class QStackedWidget;

namespace faultline::ui {

class ActivityBar;

class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session session = {});
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() { return workspace_; }

private:
    QWidget* makeNavigation();
    void makeMenus();
    void refresh();
    void showActivity();
    void showPage(Page page);
    void useModel(const QString& name);
    void manageModels();
    void openModelFolder();
    void openAttentionFiles();

    Workspace workspace_;
    QButtonGroup* navigation_;
    QStackedWidget* pages_;
    QLabel* hint_;
    ActivityBar* activity_;
};

} // namespace faultline::ui
