#include "ui/plots/figure_view.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/plots/figure_export.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QMouseEvent>
#include <QToolButton>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace faultline::ui {

FigureView::FigureView(const char* name) : save_(new QToolButton(this)) {
    setObjectName(name);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 200);
    save_->setObjectName("save");
    save_->setIcon(themedIcon("save"));
    save_->setToolTip(tr("Save this figure as SVG or PNG"));
    save_->setAccessibleName(save_->toolTip());
    save_->hide();
    connect(save_, &QToolButton::clicked, this, &FigureView::save);
    workingDelay_.setSingleShot(true);
    workingDelay_.setInterval(250);
    connect(&workingDelay_, &QTimer::timeout, this, [this] { showMessage(tr("Working…")); });
}

void FigureView::offerEnlarging() {
    enlarge_ = new QToolButton(this);
    enlarge_->setObjectName("enlarge");
    enlarge_->setIcon(themedIcon("enlarge"));
    enlarge_->setCheckable(true);
    enlarge_->setToolTip(tr("Give this figure the whole page, or go back"));
    enlarge_->setAccessibleName(enlarge_->toolTip());
    connect(enlarge_, &QToolButton::toggled, this, &FigureView::enlargeToggled);
}

void FigureView::showFigure(FigurePointer figure) {
    workingDelay_.stop();
    figure_ = std::move(figure);
    message_.clear();
    setAccessibleName(figure_ ? figure_->title() : QString());
    save_->setVisible(figure_ != nullptr);
    if (enlarge_ != nullptr)
        enlarge_->setVisible(figure_ || enlarge_->isChecked());
    hits_.clear();
    update();
}

void FigureView::showMessage(const QString& message, bool isError) {
    showFigure(nullptr);
    hover(std::nullopt, {});
    resetZoom();
    message_ = message;
    isError_ = isError;
    setAccessibleName(message);
}

void FigureView::showWorking() {
    if (workingDelay_.isActive() || message_ == tr("Working…"))
        return;
    showMessage({});
    workingDelay_.start();
}

void FigureView::resetZoom() {
    viewport_ = {};
    update();
}

void FigureView::paintEvent(QPaintEvent* /*event*/) {
    const Palette& colors = currentPalette();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.surface);
    painter.drawRoundedRect(rect(), spacing::medium, spacing::medium);
    Canvas canvas{painter, colors, true, viewport_, hovered_};
    if (figure_) {
        figure_->paint(canvas, rect());
    } else {
        constexpr int widestMessage = 520;
        const int margin = std::max(spacing::wide, (width() - widestMessage) / 2);
        painter.setPen(isError_ ? colors.error : colors.muted);
        painter.drawText(rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap, message_);
    }
    hits_ = std::move(canvas.hits);
    zoomAreas_ = std::move(canvas.zoomAreas);
    painted_ = figure_;
}

void FigureView::resizeEvent(QResizeEvent* /*event*/) {
    save_->adjustSize();
    save_->move(width() - save_->width() - spacing::medium, spacing::medium);
    if (enlarge_ != nullptr)
        enlarge_->setGeometry(save_->geometry().translated(-save_->width(), 0));
}

std::optional<Hit> FigureView::hitAt(QPointF position) const {
    const Hit* nearest = nullptr;
    const auto distance = [&](const Hit& hit) { return QLineF(hit.area.center(), position).length(); };
    for (const Hit& hit : hits_)
        if (hit.area.contains(position) && (nearest == nullptr || distance(hit) < distance(*nearest)))
            nearest = &hit;
    if (nearest == nullptr)
        return std::nullopt;
    const auto cell = [](double offset, double length, std::size_t count) {
        return std::min(static_cast<std::size_t>(offset / length * static_cast<double>(count)), count - 1);
    };
    Hit hit = *nearest;
    hit.target.row += cell(position.y() - hit.area.top(), hit.area.height(), hit.rows);
    hit.target.column += cell(position.x() - hit.area.left(), hit.area.width(), hit.columns);
    return hit;
}

void FigureView::hover(const std::optional<Hit>& hit, QPoint globalPosition) {
    const std::optional<Target> target = hit ? std::optional(hit->target) : std::nullopt;
    if (target == hovered_)
        return;
    const auto isClickable = [](const std::optional<Target>& t) { return t && t->kind != Target::Kind::other; };
    if (isClickable(target) || isClickable(hovered_))
        update();
    hovered_ = target;
    setCursor(isClickable(target) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (hit)
        QToolTip::showText(globalPosition, Text::plainToolTip(hit->describe(hit->target)), this);
    else
        QToolTip::hideText();
}

bool FigureView::event(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::Hide)
        hover(std::nullopt, {});
    return QWidget::event(event);
}

void FigureView::moveCorner(QPointF corner) {
    const double furthest = 1 - 1 / viewport_.zoom;
    viewport_.corner = {std::clamp(corner.x(), 0.0, furthest), std::clamp(corner.y(), 0.0, furthest)};
    hover(std::nullopt, {});
    update();
}

void FigureView::zoomAt(QPointF position, double factor) {
    constexpr double closest = 200;
    const auto area = std::ranges::find_if(zoomAreas_, [&](const QRectF& each) { return each.contains(position); });
    if (area == zoomAreas_.end())
        return;
    const QPointF share((position.x() - area->left()) / area->width(), (position.y() - area->top()) / area->height());
    const QPointF anchor = viewport_.corner + share / viewport_.zoom;
    viewport_.zoom = std::clamp(viewport_.zoom * factor, 1.0, closest);
    moveCorner(anchor - share / viewport_.zoom);
}

void FigureView::wheelEvent(QWheelEvent* event) {
    zoomAt(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void FigureView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->button() == Qt::LeftButton ? std::optional(event->position()) : std::nullopt;
    dragged_ = false;
}

void FigureView::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_)
        return hover(hitAt(event->position()), event->globalPosition().toPoint());
    const QPointF moved = event->position() - *pressedAt_;
    dragged_ = dragged_ || moved.manhattanLength() > spacing::small;
    if (dragged_ && !zoomAreas_.empty()) {
        const QSizeF size = zoomAreas_.front().size();
        moveCorner(viewport_.corner - QPointF(moved.x() / size.width(), moved.y() / size.height()) / viewport_.zoom);
        pressedAt_ = event->position();
    }
}

void FigureView::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(pressedAt_, std::nullopt) || dragged_)
        return;
    if (const std::optional<Hit> hit = hitAt(event->position()))
        emit picked(hit->target);
    else
        emit backgroundClicked();
}

void FigureView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<Hit> hit = hitAt(event->position()); hit && hit->target.kind != Target::Kind::other)
        emit activated(hit->target);
    else
        resetZoom();
}

void FigureView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int columns = static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left);
    const int rows = static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up);
    if ((columns != 0 || rows != 0) && viewport_.zoom > 1)
        moveCorner(viewport_.corner + QPointF(columns, rows) * 0.15 / viewport_.zoom);
    else if (columns != 0 || rows != 0)
        emit arrowPressed(columns, rows);
    else if (!zoomAreas_.empty() && (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus))
        zoomAt(zoomAreas_.front().center(), key == Qt::Key_Minus ? 0.8 : 1.25);
    else if (key == Qt::Key_Space || key == Qt::Key_Return)
        emit confirmed();
    else if (key == Qt::Key_0)
        resetZoom();
    else
        QWidget::keyPressEvent(event);
}

void FigureView::save() {
    // The figure may be replaced while the dialog is open.
    const FigurePointer figure = figure_;
    const Viewport viewport = viewport_;
    static QString folder;
    QFileDialog dialog(this, tr("Save Figure"), folder);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("SVG drawing (*.svg)"), tr("PNG image (*.png)")});
    dialog.setDefaultSuffix("svg");
    dialog.selectFile(objectName());
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter.contains("*.png") ? "png" : "svg"); });
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().first();
    folder = QFileInfo(path).path();
    try {
        saveFigure(*figure, path.toStdString(), viewport);
    } catch (const std::exception& error) {
        QMessageBox box(QMessageBox::Warning, tr("Save Figure"), QString::fromUtf8(error.what()), QMessageBox::Ok,
                        this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

} // namespace faultline::ui
