#include "ui/widgets/table_view.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>

namespace faultline::ui {

TableView::TableView(const char* name) {
    setObjectName(name);
    setAccessibleName(tr("Tables"));
    setWordWrapMode(QTextOption::WordWrap); // A wide table scrolls, and breaks no word or number.
    document()->setDocumentMargin(spacing::wide);
    QPushButton* button = makeButton("saveTables", tr("Save Tables…"), "small");
    button->setToolTip(tr("Write each table to a folder as CSV, Markdown and LaTeX"));
    button->setParent(this);
    save_ = button;
    connect(button, &QPushButton::clicked, this, &TableView::save);
}

void TableView::showTables(std::vector<ReportTable> tables) {
    const Palette& colors = currentPalette();
    QString html = QString("<style>table { border-collapse: collapse; margin-top: 16px; } th, td { padding: 4px 6px; "
                           "border-bottom: 1px solid %1; }"
                           "th { color: %2; font-weight: 400; } .caption { color: %2; margin-top: 6px; margin-bottom: "
                           "16px; } b { color: %3; }</style>")
                       .arg(colors.grid.name(), colors.muted.name(), colors.perturbed.name());
    tables_ = std::move(tables);
    for (const ReportTable& table : tables_)
        html += QString::fromStdString(table.in(Text::translation).html());
    if (std::exchange(shown_, html) != html)
        setHtml(html);
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    save_->adjustSize();
    save_->move(width() - save_->width() - spacing::wide, spacing::medium);
}

void TableView::save() {
    const std::vector<ReportTable> tables = tables_;
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a Folder for the Tables"));
    if (folder.isEmpty())
        return;
    reportingErrors(this, [&] {
        for (const ReportTable& table : tables)
            table.write_files(folder.toStdString());
    });
}

} // namespace faultline::ui
