#pragma once

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace faultline::ui {

// Small factories, so that every page spaces, names and styles its controls alike. A `role` is one of theme.qss's,
// and a `name` is the object name by which tests find the control.

/// Never reads its text as HTML.
[[nodiscard]] QLabel* makeLabel(const QString& text = {}, const char* role = "", const char* name = "");
[[nodiscard]] QComboBox* makeComboBox(const char* name, const QString& purpose, const QStringList& items);
[[nodiscard]] QCheckBox* makeCheckBox(const char* name, const QString& text, const QString& toolTip = {});
[[nodiscard]] QPushButton* makeButton(const char* name, const QString& text, const char* role = "");
[[nodiscard]] QFrame* makeCard();

[[nodiscard]] QHBoxLayout* makeRow(QWidget* parent = nullptr, int margin = 0);
[[nodiscard]] QVBoxLayout* makeColumn(QWidget* parent = nullptr, int margin = 0);

void setRole(QWidget* widget, const char* role);

/// A label that shortens its text to fit, with the whole of it as the tooltip.
class ElidedLabel final : public QLabel {
public:
    ElidedLabel(const char* role, const char* name);

    [[nodiscard]] QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
};

} // namespace faultline::ui
