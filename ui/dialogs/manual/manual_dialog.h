#pragma once

#include <QDialog>

class QTextBrowser;

namespace faultline::ui {

/// Shows the installed manual, so that it needs neither a network nor a program that reads Markdown.
class ManualDialog final : public QDialog {
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* parent);

    /// `page` is a file of the docs folder, with an optional "#heading". Throws InputError if it is not installed.
    void showPage(const QString& page);

private:
    void follow(const QUrl& link);
    void finishPage(const QUrl& source);

    QTextBrowser* browser_;
};

} // namespace faultline::ui
