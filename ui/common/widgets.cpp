#include "ui/common/widgets.h"

#include "ui/common/palette.h"
#include "ui/common/text.h"

#include <QEvent>
#include <QListView>
#include <QStylePainter>

namespace faultline::ui {
namespace {

template <typename Layout>
Layout* makeLayout(QWidget* parent, int margin) {
    auto* layout = new Layout(parent);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(spacing::medium);
    return layout;
}

void prepareLabel(QLabel* label, const char* role, const char* name) {
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    label->setObjectName(name);
}

} // namespace

QLabel* makeLabel(const QString& text, const char* role, const char* name) {
    auto* label = new QLabel;
    prepareLabel(label, role, name);
    label->setText(text);
    return label;
}

QComboBox* makeComboBox(const char* name, const QString& purpose, const QStringList& items) {
    auto* box = new QComboBox;
    box->setView(new QListView); // The default one ignores the style sheet's item rules.
    box->setObjectName(name);
    box->setAccessibleName(purpose);
    box->setToolTip(purpose);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(items);
    return box;
}

QCheckBox* makeCheckBox(const char* name, const QString& text, const QString& toolTip) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(toolTip);
    return box;
}

QPushButton* makeButton(const char* name, const QString& text, const char* role) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("role", role);
    button->setAutoDefault(false);
    return button;
}

QFrame* makeCard() {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    return card;
}

QHBoxLayout* makeRow(QWidget* parent, int margin) {
    return makeLayout<QHBoxLayout>(parent, margin);
}

QVBoxLayout* makeColumn(QWidget* parent, int margin) {
    return makeLayout<QVBoxLayout>(parent, margin);
}

void setRole(QWidget* widget, const char* role) {
    if (widget->property("role") == role)
        return;
    widget->setProperty("role", role);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

ElidedLabel::ElidedLabel(const char* role, const char* name) {
    prepareLabel(this, role, name);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    painter.drawItemText(contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(),
                         fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1),
                         foregroundRole());
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(text().isEmpty() ? QString() : Text::plainToolTip(text()));
    return QLabel::event(event);
}

} // namespace faultline::ui
