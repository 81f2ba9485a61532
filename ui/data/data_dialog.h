#pragma once

#include "ui/shell/jobs.h"
#include "ui/shell/session.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace faultline::ui {

/// Shows the first rows of a data file, and lets the user say which columns hold what.
class DataDialog final : public QDialog {
    Q_OBJECT

public:
    DataDialog(Path path, QWidget* parent);

    /// Asks for a file or a folder and opens the dialog on it. `chosen` is called if the user accepts.
    static void ask(QWidget* parent, bool forFolder, const std::function<void(const DataChoice&)>& chosen);

    static void openOn(QWidget* parent, const QString& path, const std::function<void(const DataChoice&)>& chosen);

    [[nodiscard]] DataChoice choice() const;

private:
    void read();
    void showTable();
    void guessColumns(const Table& table);
    void check();

    Path path_;
    QComboBox* text_;
    QComboBox* second_;
    QComboBox* label_;
    QLineEdit* classNames_;
    QCheckBox* plainLines_;
    QTreeWidget* preview_;
    QLabel* summary_;
    QPushButton* accept_;
    bool isLog_ = false;
    Computed<bool, Table> table_;
};

} // namespace faultline::ui
