#include "core/models/model_loader.h"
#include "tests/support/window.h"
#include "ui/common/text.h"
#include "ui/export/figure_export.h"
#include "ui/plots/chart.h"
#include "ui/plots/ring_layout.h"
#include "ui/plots/topology_figures.h"

#include <QXmlStreamReader>

using namespace faultline;
using namespace faultline::testing;
using namespace faultline::ui;

namespace {

TopologyScene sceneOf(const std::string& model, const Sides<std::string>& texts,
                      const TopologySettings& settings = {}) {
    TopologyScene scene{settings};
    scene.pair = std::make_shared<const AttentionPair>(attend_to_pair(Encoder::of(*load_model(model)), texts, 128));
    scene.grid = std::make_shared<const HeadGrid>(compare_heads(*scene.pair, settings.options));
    return scene;
}

/// The text of each text element; empty if the file is not well-formed.
QStringList textsIn(const Path& svg) {
    QXmlStreamReader reader(QByteArray::fromStdString(read_file(svg)));
    QStringList texts;
    while (!reader.atEnd())
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            texts << reader.readElementText();
    return reader.hasError() ? QStringList() : texts;
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    static void addKinds() {
        QTest::addColumn<FigureKind>("kind");
        for (std::size_t kind = 0; kind < figureKindNames.size(); ++kind)
            QTest::newRow(figureKindNames[kind].data()) << static_cast<FigureKind>(kind);
    }

private slots:
    void initTestCase() { prepareUi(); }

    void savesAsSvgAndPng_data() { addKinds(); }

    void savesAsSvgAndPng() {
        QFETCH(FigureKind, kind);
        TopologyScene scene = sceneOf("builtin-encoder", {"a slow film with a fine cast and no plot",
                                                          "a slow film with a fnie cast and no plot"});
        completeScene(scene, kind, {});
        const FigurePointer figure = makeTopologyFigure(kind, scene);
        saveFigure(*figure, scratch_ / "figure.svg");
        const QString text = textsIn(scratch_ / "figure.svg").join(' ');
        VERIFY_CONTAINS(text, figure->title());
        VERIFY_CONTAINS(text,
                        "Built-in encoder · up to 128 tokens · special tokens in · unscaled · Wasserstein order 1, L2");
        QVERIFY(read_file(scratch_ / "figure.svg").find("<image") == std::string::npos);

        saveFigure(*figure, scratch_ / "figure.PNG");
        const QImage image((scratch_ / "figure.PNG").c_str());
        QCOMPARE(image.size(), figure->naturalSize().toSize() * 3);
        QVERIFY(!image.allGray());
        VERIFY_CONTAINS(image.text("Description"), "a slow film with a fnie cast");
    }

    void drawsDegenerateScenes_data() { addKinds(); }

    void drawsDegenerateScenes() {
        QFETCH(FigureKind, kind);
        TopologySettings settings;
        settings.options.special_tokens = false;
        settings.logScale = settings.withH2 = true;
        for (const auto& texts :
             {Sides<std::string>{"a", "a"}, Sides<std::string>{"[SEP]", "one two three four five six"}}) {
            TopologyScene scene = sceneOf("builtin-encoder", texts, settings);
            completeScene(scene, kind, {});
            saveFigure(*makeTopologyFigure(kind, scene), scratch_ / "figure.svg");
            QVERIFY(!textsIn(scratch_ / "figure.svg").isEmpty());
            QVERIFY(read_file(scratch_ / "figure.svg").find("nan") == std::string::npos);
        }
    }

    void usersTextStaysText() {
        TopologyScene scene = sceneOf(fixture("models/roberta"), {"<b>a</b> & %1 \x07", "</title> ]]>"});
        completeScene(scene, FigureKind::overview, {});
        saveFigure(*makeTopologyFigure(FigureKind::overview, scene), scratch_ / "overview.svg");
        VERIFY_CONTAINS(textsIn(scratch_ / "overview.svg").join(' '), "“<b>a</b> & %1  ” against “</title> ]]>”");
        saveFigure(*makeTopologyFigure(FigureKind::attention, scene), scratch_ / "attention.svg");
        QVERIFY(textsIn(scratch_ / "attention.svg").contains("<s>"));
        VERIFY_CONTAINS(Text::plainToolTip("<s>"), "&lt;s&gt;");
        VERIFY_REFUSED(saveFigure(*makeTopologyFigure(FigureKind::heatmap, scene), scratch_ / "figure.gif"),
                       ".svg, .pdf or .png");
    }

    void qtChartsDrawsALineWhereOurMarkersGo() {
        QImage image(500, 400, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        const Canvas canvas{painter, Palette::light()};
        const Plot plot = paintChart(canvas, {120, 90, 300, 250}, {0.999, 1, "x"}, {-3, 0, "y", true},
                                     {{{{0.9992, -2.5}, {0.9998, -0.5}}, QPen(Qt::red, 3)}});
        QCOMPARE(image.pixelColor(plot.map({0.9995, -1.5}).toPoint()), QColor(Qt::red));
        QVERIFY(image.pixelColor(plot.map({0.9995, -1.3}).toPoint()) != QColor(Qt::red));
    }

    void labelsAxesWithRoundNumbers() {
        const auto labels = [](const Axis& axis) {
            QStringList texts;
            for (const Tick& tick : axis.ticks(120, false))
                texts << tick.label;
            return texts.join(' ');
        };
        QCOMPARE(labels({0.9991, 1.00001}), "0.9992 0.9994 0.9996 0.9998 1.0000");
        QCOMPARE(labels({-4.2, 0.1, {}, true}), "10⁻⁴ 0.001 0.01 0.1 1");
        QCOMPARE(Text::number(-0.000012345), "−1.23×10⁻⁵");
        QCOMPARE(Text::number(0.09996), "0.100");
    }

    void noTwoVerticesOverlap() {
        for (const char* word : {"ok", "fine", "good", "cumbersome", "uncharacteristically"}) {
            for (const double aspect : {0.8, 2.0, 6.0}) {
                const RingLayout layout(make_typos(word), aspect);
                double nearest = HUGE_VAL;
                for (std::size_t first = 0; first < layout.positions.size(); ++first) {
                    QVERIFY(layout.bounds.contains(layout.positions[first]));
                    for (std::size_t second = 0; second < first; ++second)
                        nearest = std::min(nearest, QLineF(layout.positions[first], layout.positions[second]).length());
                }
                QVERIFY2(nearest > 0.24, word);
            }
        }
    }
};

QTEST_MAIN(FiguresTest)
#include "figures_test.moc"
