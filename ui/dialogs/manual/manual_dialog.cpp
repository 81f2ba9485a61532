#include "ui/dialogs/manual/manual_dialog.h"

#include "core/base/error.h"
#include "core/base/locations.h"
#include "ui/common/theme.h"
#include "ui/widgets/widgets.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace faultline::ui {
namespace {

constexpr int pictureWidth = 780;

QUrl urlOf(const QString& page) {
    const QString folder = QString::fromStdString((data_folder().parent_path() / "doc/faultline/docs/").string());
    return QUrl::fromLocalFile(folder).resolved(page);
}

/// What a link to that heading ends with.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

/// Qt shows a picture at its own size, and the screenshots are wider than the page.
class Browser final : public QTextBrowser {
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage picture = QImage::fromData(QTextBrowser::loadResource(type, name).toByteArray());
        // On leaving a page, Qt looks for its pictures once more, in the next page's folder.
        if (picture.isNull())
            return {};
        picture = picture.scaledToWidth(qRound(pictureWidth * devicePixelRatioF()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatioF());
        return picture;
    }
};

void spaceOut(QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderBrush(currentPalette().border);
            format.setCellPadding(spacing::small);
            table->setFormat(format);
        }
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
            format.setTopMargin(spacing::wide);
            format.setBottomMargin(spacing::small);
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

} // namespace

ManualDialog::ManualDialog(QWidget* parent) : QDialog(parent), browser_(new Browser) {
    setWindowTitle(tr("Manual"));
    setAttribute(Qt::WA_DeleteOnClose); // It holds on to every picture that it has shown.
    resize(pictureWidth + 100, 620);
    browser_->setObjectName("manual");
    browser_->setOpenLinks(false);
    browser_->document()->setDocumentMargin(spacing::wide);
    QPushButton* back = makeButton("manualBack", tr("Back"));
    QPushButton* contents = makeButton("manualContents", tr("Contents"));
    back->setEnabled(false);
    QHBoxLayout* buttons = makeRow();
    buttons->addWidget(back);
    buttons->addWidget(contents);
    buttons->addStretch();
    QVBoxLayout* column = makeColumn(this, spacing::large);
    column->addLayout(buttons);
    column->addWidget(browser_, 1);
    connect(back, &QPushButton::clicked, browser_, &QTextBrowser::backward);
    connect(contents, &QPushButton::clicked, this, [this] { follow(urlOf("../README.md#manual")); });
    connect(browser_, &QTextBrowser::backwardAvailable, back, &QPushButton::setEnabled);
    connect(browser_, &QTextBrowser::anchorClicked, this, &ManualDialog::follow);
    connect(browser_, &QTextBrowser::sourceChanged, this, &ManualDialog::finishPage);
}

void ManualDialog::showPage(const QString& page) {
    const QUrl url = urlOf(page);
    if (!QFileInfo::exists(url.toLocalFile()))
        throw InputError("The manual is not installed: {} is missing.", url.toLocalFile().toStdString());
    show();
    activateWindow();
    follow(url);
}

void ManualDialog::follow(const QUrl& link) {
    const QUrl url = browser_->source().resolved(link);
    if (url.isLocalFile() && url.path().endsWith(".md"))
        browser_->setSource(url, QTextDocument::MarkdownResource);
    else
        QDesktopServices::openUrl(url);
}

/// Qt's Markdown has no anchors.
void ManualDialog::finishPage(const QUrl& source) {
    spaceOut(*browser_->document());
    for (QTextBlock block = browser_->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == source.fragment()) {
            browser_->moveCursor(QTextCursor::End); // From below, the heading comes to rest at the top.
            browser_->setTextCursor(QTextCursor(block));
            return;
        }
    }
}

} // namespace faultline::ui
