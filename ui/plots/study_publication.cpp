#include "ui/plots/study_publication.h"

#include "core/study/study_report.h"
#include "core/study/study_run.h"
#include "ui/plots/study_figures.h"
#include "ui/plots/topology_figures.h"

namespace faultline::ui {
namespace {

constexpr std::size_t loopsForContours = 3;

std::size_t fewerLoops(const HeadMeasures& measures) {
    return std::ranges::min(measures.loops);
}

} // namespace

StudyPublication::StudyPublication(std::shared_ptr<const StudyResults> results, const Task& task)
    : results_(std::move(results)) {
    const std::array<std::string, study_measures.size()> sections{"Wasserstein distances", "Bottleneck distances",
                                                                  "The L1 baseline"};
    for (const Measure measure : study_measures) {
        for (std::size_t kind = 0; kind < studyFigureNames.size(); ++kind)
            entries_.push_back({fmt::format("{}-{}", name_of(measure, measure_names), studyFigureNames[kind]),
                                sections.at(static_cast<std::size_t>(measure)), [shown = results_, kind, measure] {
                                    return makeStudyFigure(static_cast<StudyFigureKind>(kind), shown, measure);
                                }});
    }
    for (std::size_t model = 0; model < results_->models.size(); ++model) {
        task.report("Drawing the examples", model, results_->models.size());
        try {
            addExample(model, task);
        } catch (const InputError& error) {
            notes_.push_back(fmt::format("The figures of one pair under {} are left out. {}",
                                         results_->models[model].name, error.what()));
        }
    }
}

void StudyPublication::addExample(std::size_t model, const Task& task) {
    const StudyPair* first = results_->models[model].first_pair();
    if (first == nullptr)
        return;
    const StudyRequest& request = results_->manifest.request;
    const auto classifier = load_study_model(results_->manifest, model, "cpu", task.quiet());
    const auto pair = std::make_shared<const AttentionPair>(
        attend_to_pair(Encoder::of(*classifier), {first->record.texts[0].text, first->record.texts[1].text},
                       request.max_tokens, task.quiet()));
    TopologyScene scene{{}, pair};
    scene.settings.options = request.topology;
    scene.settings.maxTokens = request.max_tokens;
    const auto inspect = [&](const HeadChoice& choice) {
        scene.settings.choice = choice;
        scene.detail = std::make_shared<const HeadDetail>(
            inspect_head(*pair, choice, request.topology, {.matchings = false}, task));
    };
    inspect({pair->layers() - 1});
    if (const std::size_t loops = fewerLoops(scene.detail->measures); loops < loopsForContours) {
        const HeadGrid grid = compare_heads(*pair, request.topology, task.quiet());
        const auto richest =
            std::ranges::max_element(grid.cells, {}, [](const auto& cell) { return fewerLoops(*cell); });
        if (const auto cell = static_cast<std::size_t>(richest - grid.cells.begin()); fewerLoops(**richest) > loops)
            inspect({cell / grid.heads, cell % grid.heads});
        notes_.push_back(fmt::format(
            "Under {}, the mean attention of the first pair has few loops, as that of short texts does, so its diagram "
            "and contours show {}. The paper used whole IMDb reviews.",
            results_->models[model].name, scene.settings.choice->head ? "the head with the most" : "little"));
    }
    scene.densities = std::make_shared<const HeadDensities>(densities_of(*scene.detail));
    scene.layers = std::make_shared<const std::vector<LayerPanel>>(early_middle_late(*pair, request.topology, task));
    for (const FigureKind kind : {FigureKind::diagram, FigureKind::contours, FigureKind::layers})
        entries_.push_back({fmt::format("example-{}-{}", model + 1, name_of(kind, figureKindNames)),
                            fmt::format("One pair under {}: row {}, “{}”", results_->models[model].name, first->row + 1,
                                        excerpt(first->record.texts[original_side].text, 80)),
                            [kind, scene] { return makeTopologyFigure(kind, scene); }});
}

Path StudyPublication::write(const ExportOptions& options, const std::string& format) const {
    std::vector<ReportFigure> figures;
    create_folder(results_->folder / "figures");
    for (const Entry& entry : entries_) {
        const FigurePointer figure = entry.make();
        figures.push_back(
            {entry.name, entry.section, figure->title().toStdString(), figureAsSvg(*figure, options).toStdString()});
        // Those of an earlier run too, which would otherwise go on showing its pairs.
        for (const std::string other : {"pdf", "png"})
            if (const Path path = results_->folder / "figures" / (entry.name + "." + other);
                other == format || std::filesystem::exists(path))
                saveFigure(*figure, path, options);
    }
    return write_study_report(*results_, figures, notes_);
}

} // namespace faultline::ui
