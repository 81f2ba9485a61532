#include "core/report/report_table.h"
#include "translations/core_strings.h"
#include "ui/common/text.h"

#include <QRegularExpression>

namespace faultline::ui {
namespace {

const QRegularExpression& placeholder() {
    static const QRegularExpression pattern("%([1-9])");
    return pattern;
}

struct Template {
    const char* source;
    QString start; // Up to the first placeholder, which spares most from being matched at all.
    QRegularExpression pattern;
};

/// Those with the most words of their own come first, as they are the least likely to match by accident.
const std::vector<Template>& templates() {
    static const std::vector<Template> all = [] {
        std::vector<Template> made;
        for (const char* source : coreStrings) {
            QStringList parts = QString(source).split(placeholder());
            const QString start = parts.first();
            for (QString& part : parts)
                part = QRegularExpression::escape(part);
            made.push_back({source, start,
                            QRegularExpression(QRegularExpression::anchoredPattern(parts.join("(.*?)")),
                                               QRegularExpression::DotMatchesEverythingOption)});
        }
        std::ranges::stable_sort(made, std::greater{}, [](const Template& each) { return qstrlen(each.source); });
        return made;
    }();
    return all;
}

} // namespace

QString Text::fromCore(const QString& text) {
    for (const Template& each : templates()) {
        const QString translation =
            text.startsWith(each.start) ? QCoreApplication::translate("Core", each.source) : each.source;
        const QRegularExpressionMatch match =
            translation == each.source ? QRegularExpressionMatch() : each.pattern.match(text);
        if (!match.hasMatch())
            continue;
        QStringList values(10);
        int captured = 0;
        for (const QRegularExpressionMatch& place : placeholder().globalMatch(QString(each.source))) {
            // A value of several words may be a message itself. One in quotes is the user's text.
            const QString value = match.captured(++captured);
            const bool isQuoted = QString(each.source).first(place.capturedStart()).endsWith(u'"');
            values[place.captured(1).toInt()] = value.contains(u' ') && !isQuoted ? fromCore(value) : value;
        }
        QString result;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& place : placeholder().globalMatch(translation)) {
            result += translation.sliced(copied, place.capturedStart() - copied) + values[place.captured(1).toInt()];
            copied = place.capturedEnd();
        }
        return result + translation.sliced(copied);
    }
    return text;
}

QString Text::error(const std::exception& error) {
    return fromCore(QString::fromUtf8(error.what()));
}

QString Text::stage(const std::string& stage) {
    return stage.empty() ? tr("Working") : fromCore(printable(stage));
}

QString Text::phrases(const std::string& text) {
    QStringList parts = printable(text).split("; ");
    std::ranges::transform(parts, parts.begin(), fromCore);
    return parts.join("; ");
}

ReportTable Text::translated(ReportTable table) {
    const auto translate = [](std::string& text) { text = fromCore(QString::fromStdString(text)).toStdString(); };
    QStringList sentences = QString::fromStdString(table.caption).split(QRegularExpression(R"((?<=\.) )"));
    std::ranges::transform(sentences, sentences.begin(), fromCore);
    table.caption = sentences.join(u' ').toStdString();
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        const std::string& heading = table.headings[column];
        // The other columns of words hold the user's own.
        if (heading == "Edges" || heading == "Distance" || heading == "Flips this model")
            for (std::vector<Cell>& row : table.rows)
                translate(std::get<std::string>(row[column]));
        translate(table.headings[column]);
    }
    return table;
}

} // namespace faultline::ui
