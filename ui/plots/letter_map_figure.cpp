#include "ui/common/text.h"
#include "ui/plots/cell_grid.h"
#include "ui/plots/color_scale.h"
#include "ui/plots/typo_figures.h"

#include <map>

namespace faultline::ui {
namespace {

class LetterMapFigure final : public TypoFigure {
    Q_DECLARE_TR_FUNCTIONS(TypoFigure)

public:
    explicit LetterMapFigure(const TypoScene& shown) : TypoFigure(shown), columns_{tr("Letter typed"), {}} {
        const TypoSet& set = survey().set;
        for (const std::string& letter : set.alphabet)
            columns_.labels << Text::printable(letter);
        columns_.labels << "∅"
                        << "⇄";
        // Several edits can give one typo, as doubling a letter before or after itself does, so each is spelt out.
        std::map<std::string, std::size_t> vertices;
        for (std::size_t vertex = 1; vertex < set.typos.size(); ++vertex)
            vertices[set.typos[vertex].text] = vertex;
        const std::size_t fixed = set.rules.ends_free ? 0 : 1;
        for (std::size_t place = fixed; place + fixed <= set.letters.size(); ++place) {
            addRow(vertices, place, 0);
            if (place + fixed < set.letters.size())
                addRow(vertices, place, 1);
        }
    }

    [[nodiscard]] QString title() const override { return tr("Where “%1” breaks").arg(word()); }
    [[nodiscard]] QSizeF naturalSize() const override { return {680, 170 + 20 * static_cast<double>(cells_.size())}; }
    [[nodiscard]] QString caption() const override {
        return tr("∅ deletes the letter, and ⇄ swaps it with the next.") + u' ' + TypoFigure::caption();
    }
    [[nodiscard]] QString explanation() const override {
        return tr(
            "Each row is a place in the word, marked + for a gap to insert into, and _ for a letter to replace. Each "
            "column is what is typed there. "
            "A dark row is a fragile place, and a dark column a letter that upsets the model wherever it goes.");
    }
    [[nodiscard]] std::vector<LegendEntry> legend(const Palette& palette) const override {
        return {{tr("Flips the prediction"), {Marker::triangle, palette.surface, QPen(palette.text, 1)}}};
    }

    void paintBody(Canvas& canvas, const QRectF& area) const override {
        const bool hasConfidence = !survey().predictions.empty();
        const ColorScale scale(ColorScale::Kind::linear, std::array{1.0});
        const CellGrid grid(area.adjusted(0, 0, 0, -ColorScale::barHeight()), rows_, columns_, 2.2);
        QRectF withBar = grid.cells().adjusted(0, 0, 0, ColorScale::barHeight());
        scale.paintBelow(canvas, withBar,
                         hasConfidence ? tr("Probability of “%1”").arg(watchedLabel())
                                       : tr("1 where the prediction holds"));
        grid.paintLabels(canvas);
        for (std::size_t row = 0; row < cells_.size(); ++row) {
            for (std::size_t column = 0; column < cells_[row].size(); ++column) {
                const std::size_t vertex = cells_[row][column];
                if (vertex == 0)
                    continue;
                const QRectF box = grid.cell(row, column);
                const bool flips = survey().flips[vertex];
                grid.paintCell(canvas, row, column,
                               scale.color(hasConfidence ? survey().confidence(static_cast<Vertex>(vertex))
                                           : flips       ? 0
                                                         : 1,
                                           canvas.palette));
                if (flips)
                    canvas.marker(box.center(), std::min({0.24 * box.width(), 0.3 * box.height(), 5.0}),
                                  {Marker::triangle, Qt::white, QPen(Qt::black, 0.5)});
                canvas.hits.push_back({box, {Target::Kind::vertex, vertex}, [this](const Target& target) {
                                           return describeVertex(target.index, {}, true);
                                       }});
            }
        }
        for (const Hit& hit : canvas.hits)
            if (canvas.isScreen && (hit.target == canvas.hovered || hit.target.index == scene().settings.selected))
                paintOutline(canvas, hit.area, 1.5);
    }

private:
    /// `replaced` is 0 for the gap before `place`, and 1 for the letter there.
    void addRow(const std::map<std::string, std::size_t>& vertices, std::size_t place, std::size_t replaced) {
        constexpr std::size_t context = 6;
        const TypoSet& set = survey().set;
        const auto letters = [&](std::size_t begin, std::size_t end) {
            std::string text;
            for (std::size_t at = begin; at < std::min(end, set.letters.size()); ++at)
                text += set.letters[at];
            return text;
        };
        const auto vertexOf = [&](const std::string& middle, std::size_t resume) {
            const auto found = vertices.find(letters(0, place) + middle + letters(resume, SIZE_MAX));
            return found == vertices.end() ? 0 : found->second;
        };
        std::vector<std::size_t> row;
        for (const std::string& letter : set.alphabet)
            row.push_back(vertexOf(letter, place + replaced));
        row.push_back(replaced == 1 ? vertexOf("", place + 1) : 0);
        row.push_back(replaced == 1 && place + 1 < set.letters.size()
                          ? vertexOf(set.letters[place + 1] + set.letters[place], place + 2)
                          : 0);
        if (std::ranges::count(row, 0U) == std::ssize(row))
            return;
        cells_.push_back(std::move(row));
        const bool isLong = set.letters.size() > 2 * context;
        rows_.labels << Text::printable(letters(isLong ? place - std::min(place, context) : 0, place) +
                                        (replaced == 1 ? "_" : "+") +
                                        letters(place + replaced, isLong ? place + replaced + context : SIZE_MAX));
    }

    CellGrid::Side rows_;
    CellGrid::Side columns_;
    std::vector<std::vector<std::size_t>> cells_; // The vertices; 0 where the edit gives no typo of the set.
};

} // namespace

FigurePointer letterMapFigure(const TypoScene& scene) {
    return std::make_shared<LetterMapFigure>(scene);
}

} // namespace faultline::ui
