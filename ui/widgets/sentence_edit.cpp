#include "ui/widgets/sentence_edit.h"

#include "core/base/limits.h"
#include "core/text/words.h"
#include "ui/common/palette.h"
#include "ui/common/theme.h"
#include "ui/widgets/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace faultline::ui {
namespace {

/// Qt leaves a selection unpainted when another ends where it starts, so marks that touch become one.
std::vector<SentenceEdit::Mark> joined(std::vector<SentenceEdit::Mark> marks) {
    std::erase_if(marks, [](const auto& mark) { return mark.span.size() == 0; });
    std::ranges::sort(marks, {}, [](const auto& mark) { return std::pair(mark.filled, mark.span.begin); });
    std::vector<SentenceEdit::Mark> result;
    for (const SentenceEdit::Mark& mark : marks) {
        if (!result.empty() && result.back().filled == mark.filled && result.back().span.end >= mark.span.begin)
            result.back().span.end = std::max(result.back().span.end, mark.span.end);
        else
            result.push_back(mark);
    }
    return result;
}

} // namespace

SentenceEdit::SentenceEdit(const char* name, const QString& purpose) {
    setObjectName(name);
    setAccessibleName(purpose);
    setPlaceholderText(purpose);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    document()->setDocumentMargin(0); // A margin would show a sliver of the next line.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &SentenceEdit::fitHeight, Qt::QueuedConnection);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        // toPlainText would turn no-break spaces into ordinary ones, which a tokenizer can tell apart.
        std::string text = document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').toStdString();
        if (setting_ || text == sentence_)
            return;
        sentence_ = std::move(text);
        setMarks({});
        emit edited();
    });
    fitHeight();
}

void SentenceEdit::setSentence(const std::string& text) {
    if (text == sentence_)
        return;
    setMarks({});
    sentence_ = text;
    setting_ = true;
    setPlainText(QString::fromStdString(text));
    setting_ = false;
    if (hasFocus())
        moveCursor(QTextCursor::End);
}

void SentenceEdit::setMostLines(int lines) {
    if (std::exchange(mostLines_, lines) == lines)
        return;
    setLineWrapMode(lines == 1 ? NoWrap : WidgetWidth);
    fitHeight();
}

void SentenceEdit::setMarks(std::vector<Mark> marks) {
    marks = joined(std::move(marks));
    if (marks == marks_)
        return;
    marks_ = marks;
    const auto position = [&](std::size_t offset) {
        return static_cast<int>(QString::fromStdString(sentence_.substr(0, offset)).size());
    };
    QList<QTextEdit::ExtraSelection> selections;
    for (const Mark& mark : marks) {
        QTextEdit::ExtraSelection selection{QTextCursor(document()), {}};
        selection.cursor.setPosition(position(mark.span.begin));
        selection.cursor.setPosition(position(mark.span.end), QTextCursor::KeepAnchor);
        if (mark.filled) {
            selection.format.setBackground(translucent(mark.color, 0.35));
        } else {
            selection.format.setForeground(mark.color);
            selection.format.setFontUnderline(true);
        }
        selections << selection;
    }
    setExtraSelections(selections);
    auto filled = std::ranges::find(marks, true, &Mark::filled);
    if (filled == marks.end() && isPresenting())
        filled = marks.begin(); // One line of a long text should be one that has changed.
    if (filled != marks.end() && !hasFocus()) {
        QTextCursor cursor(document());
        cursor.setPosition(position(filled->span.begin));
        setTextCursor(cursor);
    }
}

bool SentenceEdit::event(QEvent* event) {
    // The window's undo covers typing too.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
        return false;
    const bool handled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &SentenceEdit::fitHeight, Qt::QueuedConnection);
    return handled;
}

/// Each invisible character gets a tick where it stands, so that a disguise can be seen.
void SentenceEdit::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    constexpr int mostTicks = 2000;
    const QString text = document()->toRawText();
    QPainter painter(viewport());
    painter.setPen(QPen(currentPalette().perturbed, 1.5));
    QTextCursor cursor(document());
    for (int at = 0, ticks = 0; at < text.size() && ticks < mostTicks; ++at) {
        if (!is_invisible(text[at].unicode()))
            continue;
        cursor.setPosition(at);
        const QRect place = cursorRect(cursor);
        painter.drawLine(place.topLeft() + QPoint(0, 2), place.bottomLeft());
        ++ticks;
    }
}

void SentenceEdit::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QPlainTextEdit::keyPressEvent(event);
}

void SentenceEdit::insertFromMimeData(const QMimeData* source) {
    // The length is checked before the text is laid out, which would take minutes for the contents of a data file.
    std::string whole = source->text().toStdString();
    whole.append(sentence_, static_cast<std::size_t>(std::min(textCursor().selectedText().toUtf8().size(),
                                                              static_cast<qsizetype>(sentence_.size()))));
    if (whole.size() <= max_text_bytes || reportingErrors(window(), [&] { require_text(whole); }))
        QPlainTextEdit::insertFromMimeData(source);
}

void SentenceEdit::fitHeight() {
    ensurePolished();
    const int lines = std::clamp(qRound(document()->size().height()), 1, isPresenting() ? 1 : mostLines_);
    const QMargins frame = contentsMargins();
    setFixedHeight(qCeil(lines * QFontMetricsF(font()).height()) + frame.top() + frame.bottom() + 2);
}

} // namespace faultline::ui
