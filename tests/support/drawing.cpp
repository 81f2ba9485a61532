#include "tests/support/drawing.h"

#include "ui/common/theme.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace faultline::testing {
namespace {

using Shape = Drawing::Mark::Shape;

class RecordingEngine final : public QPaintEngine {
public:
    explicit RecordingEngine(Drawing& drawing) : QPaintEngine(AllFeatures), drawing_(drawing) {}

    using QPaintEngine::drawEllipse;
    using QPaintEngine::drawLines;
    using QPaintEngine::drawPolygon;
    using QPaintEngine::drawRects;

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*changed*/) override {}
    void drawPixmap(const QRectF& /*target*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QRectF ink = QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(start);
        if (!item.text().trimmed().isEmpty())
            drawing_.labels.push_back({item.text(), painter()->combinedTransform().map(QPolygonF(ink)), item.font()});
    }

    void drawEllipse(const QRectF& box) override { add(Shape::ellipse, box); }
    void drawPath(const QPainterPath& path) override { add(Shape::path, path.toSubpathPolygons().value(0)); }

    void drawRects(const QRectF* boxes, int count) override {
        for (const QRectF& box : std::span(boxes, static_cast<std::size_t>(count)))
            add(Shape::rectangle, box);
    }

    void drawLines(const QLineF* lines, int count) override {
        for (const QLineF& line : std::span(lines, static_cast<std::size_t>(count)))
            add(Shape::line, QPolygonF({line.p1(), line.p2()}));
    }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode /*mode*/) override {
        add(Shape::polygon, QList<QPointF>(points, points + count));
    }

private:
    void add(Shape shape, const QPolygonF& points) {
        const QPainter& current = *painter();
        const bool isFilled = shape != Shape::line && current.brush().style() != Qt::NoBrush;
        drawing_.marks.push_back({shape, current.combinedTransform().map(points),
                                  isFilled ? current.brush().color() : QColor(),
                                  current.pen().style() != Qt::NoPen ? current.pen().color() : QColor()});
    }

    Drawing& drawing_;
};

class RecordingDevice final : public QPaintDevice {
public:
    explicit RecordingDevice(Drawing& drawing) : engine_(drawing), size_(drawing.page.size().toSize()) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return &engine_; }

private:
    [[nodiscard]] int metric(PaintDeviceMetric which) const override {
        if (which == PdmWidth || which == PdmHeight)
            return which == PdmWidth ? size_.width() : size_.height();
        if (which == PdmDevicePixelRatio || which == PdmDevicePixelRatioScaled)
            return which == PdmDevicePixelRatio ? 1 : static_cast<int>(devicePixelRatioFScale());
        return 96;
    }

    mutable RecordingEngine engine_;
    QSize size_;
};

} // namespace

void prepareDrawing() {
    static const Scratch home;
    isolate_from_hub(home);
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(name, (home / name).c_str());
    ui::initializeDrawing();
}

ui::Session sessionOn(const std::string& sentence) {
    ui::Session session;
    session.sentence = sentence;
    return session;
}

Drawing::Drawing(const ui::Figure& figure, const ui::ExportOptions& options)
    : page({}, ui::sheetOf(figure, options).canvas) {
    RecordingDevice device(*this);
    QPainter painter(&device);
    ui::paintSheet(painter, figure, options);
}

QStringList Drawing::texts() const {
    QStringList all;
    for (const Label& label : labels)
        all << label.text;
    return all;
}

std::vector<Drawing::Mark> Drawing::marksOf(Mark::Shape shape, const QColor& color) const {
    std::vector<Mark> found;
    std::ranges::copy_if(marks, std::back_inserter(found), [&](const Mark& mark) {
        return mark.shape == shape && (mark.fill.isValid() ? mark.fill : mark.outline).rgb() == color.rgb();
    });
    return found;
}

QStringList Drawing::faults() const {
    // The boxes are in whole pixels and have corners that letters do not fill, so they may touch by this much.
    constexpr double slack = 1.5;
    QStringList found;
    for (std::size_t first = 0; first < labels.size(); ++first) {
        const Label& label = labels[first];
        if (!page.contains(label.ink.boundingRect()))
            found << label.text + " leaves the page";
        if (label.text.endsWith(u'…'))
            found << label.text + " is shortened";
        for (const Label& other : std::span(labels).first(first)) {
            if (!label.ink.boundingRect().intersects(other.ink.boundingRect()))
                continue;
            if (const QRectF shared = label.ink.intersected(other.ink).boundingRect();
                shared.width() > slack && shared.height() > slack)
                found << label.text + " overlaps " + other.text;
        }
    }
    return found;
}

} // namespace faultline::testing
