#include "core/study/typo_study.h"

#include <fmt/format.h>

namespace faultline {
namespace {

GraphStatistics statistics_of(const TypoGraph& graph) {
    GraphStatistics statistics{graph.edge_count};
    std::vector<bool> seen(graph.size());
    for (Vertex start = 0; start < graph.size(); ++start) {
        if (seen[start])
            continue;
        ++statistics.components;
        statistics.isolated += graph.neighbours[start].empty() ? 1 : 0;
        seen[start] = true;
        for (std::vector<Vertex> open{start}; !open.empty();) {
            const Vertex vertex = open.back();
            open.pop_back();
            for (const Vertex neighbour : graph.neighbours[vertex]) {
                if (!seen[neighbour])
                    open.push_back(neighbour);
                seen[neighbour] = true;
            }
        }
    }
    return statistics;
}

Message edge_type_title(std::size_t type) {
    const std::array<Message, edge_type_names.size()> titles{
        Message("insertions"), Message("deletions"), Message("substitutions"), Message("swaps"), Message("all")};
    return titles.at(type);
}

std::string word_of(const WordCurves& curves) {
    return curves.survey->set.typos.front().text;
}

} // namespace

std::vector<TypoCase> paper_cases() {
    return {{"this movie was fine", "fine"},
            {"a fantastic movie", "fantastic"},
            {"a movie with unfocused acting", "unfocused"},
            {"what a cumbersome plot", "cumbersome"}};
}

TypoStudy study_typos(const std::vector<std::shared_ptr<const TypoSurvey>>& surveys, const TypoStudyOptions& options,
                      const Task& task) {
    TypoStudy study{options};
    ExperimentOptions experiment = options.experiment;
    experiment.toggled.clear();
    const bool is_informed = experiment.inference == Inference::informed;
    const std::size_t points =
        surveys.size() * (edge_type_names.size() + (is_informed ? 1 : 0)) * (WordCurves::steps + 1);
    std::size_t done = 0;
    for (const auto& survey : surveys) {
        const auto curve_of = [&](const TypoGraph& graph, ExperimentOptions method) {
            WordCurves::Curve curve;
            for (std::size_t step = 0; step <= WordCurves::steps; ++step) {
                task.report(Message("Propagating"), done++, points);
                method.labeled_share = static_cast<double>(step) / WordCurves::steps;
                const MeanAccuracy mean = mean_accuracy(graph, *survey, method, options.trials, task.quiet());
                curve[step] = options.counts_seeds ? mean.all : mean.unlabeled;
            }
            return curve;
        };
        WordCurves& curves = study.words.emplace_back(WordCurves{survey});
        for (std::size_t type = 0; type < edge_type_names.size(); ++type) {
            const TypoGraph graph = build_graph(survey->set, static_cast<EdgeType>(type));
            curves.graphs[type] = statistics_of(graph);
            curves.accuracy[type] = curve_of(graph, is_informed ? experiment.rival() : experiment);
        }
        if (is_informed)
            curves.informed = curve_of(build_graph(survey->set, EdgeType::all), experiment);
    }
    return study;
}

ReportTable TypoStudy::accuracy_table() const {
    ReportTable table{
        "table1-accuracy",
        options.counts_seeds
            ? Message("Mean accuracy on all vertices, seeds included. Each margin is half of the mean's 95% interval.")
            : Message("Mean accuracy on the unlabeled vertices. Each margin is half of the mean's 95% interval."),
        {Message("Word"), Message("Edges"), Message("20% labeled"), Message("Margin"), Message("50% labeled"),
         Message("Margin at 50%"), Message("Majority"), Message("Draws")}};
    for (const WordCurves& curves : words) {
        const auto add_row = [&](const Message& title, const WordCurves::Curve& curve) {
            const Estimate& fifth = curve[2];
            const Estimate& half = curve[5];
            table.rows.push_back({word_of(curves), title, Share{fifth.value}, Share{fifth.high - fifth.value},
                                  Share{half.value}, Share{half.high - half.value},
                                  Share{majority_baseline(curves.survey->flips)}, options.trials});
        };
        for (std::size_t type = 0; type < edge_type_names.size(); ++type)
            add_row(edge_type_title(type), curves.accuracy[type]);
        if (curves.informed)
            add_row(Message("informed"), *curves.informed);
    }
    return table;
}

ReportTable TypoStudy::flips_table() const {
    ReportTable table{"table2-flips",
                      Message("How many vertices change the prediction."),
                      {Message("Sentence"), Message("Word"), Message("Vertices"), Message("Flips"), Message("Share")}};
    for (const WordCurves& curves : words) {
        const TypoSurvey& survey = *curves.survey;
        table.rows.push_back(
            {excerpt(survey.text, 60), word_of(curves), survey.flips.size(), survey.flip_count(),
             Share{static_cast<double>(survey.flip_count()) / static_cast<double>(survey.flips.size())}});
    }
    return table;
}

ReportTable TypoStudy::graphs_table() const {
    ReportTable table{
        "graphs",
        Message("The graphs. The paper's average degree is edges over vertices, which is half of the mean degree."),
        {Message("Word"), Message("Edges"), Message("Count"), Message("Mean degree"), Message("Density"),
         Message("Components"), Message("Isolated")}};
    for (const WordCurves& curves : words) {
        const auto vertices = static_cast<double>(curves.survey->flips.size());
        for (std::size_t type = 0; type < edge_type_names.size(); ++type) {
            const GraphStatistics& graph = curves.graphs[type];
            const double degree = 2 * static_cast<double>(graph.edges) / vertices;
            table.rows.push_back({word_of(curves), edge_type_title(type), graph.edges, Rounded{degree},
                                  Share{degree / (vertices - 1)}, graph.components, graph.isolated});
        }
    }
    return table;
}

} // namespace faultline
