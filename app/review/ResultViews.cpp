#include "review/ResultViews.h"

#include "panels/data/SampleTiles.h"

#include <QLocale>

#include <algorithm>

namespace netloom::gui {

namespace {

QString scoreText(std::optional<double> score)
{
    return score ? QLocale().toString(*score, 'f', 3) : QStringLiteral("–");
}

} // namespace

RichText summaryOf(const Results& results)
{
    const Scores& scores = results.scores;
    RichText text;
    const auto add = [&](const Message& name, const QString& value) {
        // Spaces that do not break keep a name with its number.
        text = text + RichText(translated(name).append(' ').replace(' ', QChar::Nbsp), type::secondary) +
               RichText(value + "     ", type::heading);
    };
    if (scores.accuracy)
        add(NL_TR("Results", "Accuracy"), percentText(*scores.accuracy));
    if (scores.entities)
        add(NL_TR("Results", "Entity F1"), scoreText(scores.entities->f1));
    if (results.meanIou)
        add(NL_TR("Results", "Mean IoU"), scoreText(results.meanIou));
    if (results.task != Results::Task::Values)
        add(NL_TR("Results", "Macro F1"), scoreText(results.macroF1));
    if (scores.rmse)
        add(NL_TR("Results", "RMSE"), measureText(*scores.rmse));
    if (results.meanAbsoluteError)
        add(NL_TR("Results", "MAE"), measureText(*results.meanAbsoluteError));
    if (results.r2)
        add(Message::verbatim("R²"), scoreText(results.r2));
    add(NL_TR("Results", "Loss"), measureText(scores.loss));
    add(NL_TR("Results", "Samples"), numberText(scores.samples));
    return text;
}

void showClasses(TextTable& table, const Results& results)
{
    std::vector<TextTable::Column> columns{{.title = translated(NL_TR("Results", "Class"))}};
    for (const Message& title : {NL_TR("Results", "Count"), NL_TR("Results", "Precision"), NL_TR("Results", "Recall"),
                                 Message::verbatim("F1"), Message::verbatim(results.meanIou ? "IoU" : "AUC")})
        columns.push_back({.title = translated(title), .alignment = Qt::AlignRight});
    std::vector<TextTable::Row> rows;
    for (const Results::Class& one : results.classes) {
        const auto score = [&](std::optional<double> number) {
            return RichText(scoreText(one.occurs ? number : std::nullopt));
        };
        rows.push_back({RichText(qt(one.name), type::medium), RichText(numberText(one.support), type::faded),
                        score(one.precision), score(one.recall), score(one.f1),
                        score(results.meanIou ? one.iou : one.auc)});
    }
    table.display(std::move(columns), std::move(rows));
}

Figure::Content curvesOf(const Results& results, CurveKind kind, std::optional<int> chosen)
{
    constexpr int mostCurves = 40;
    const bool isRoc = kind == CurveKind::Roc;
    const auto axis = [](const Message& title) {
        return Figure::Axis{.title = translated(title), .scale = Figure::Scale::Share};
    };
    Figure::Content content{
        .x = axis(isRoc ? NL_TR("Results", "False positive rate") : NL_TR("Results", "Recall")),
        .y = axis(isRoc ? NL_TR("Results", "True positive rate") : NL_TR("Results", "Precision")),
        .traces = {
            {.points = {{0, 0}, {1, isRoc ? 1.0 : 0.0}}, .ink = &Theme::outline, .style = Figure::Style::Guide}}};
    const auto add = [&](int index, Figure::Style style) {
        const Results::Class& one = results.classes[index];
        Figure::Trace& trace = content.traces.emplace_back(Figure::Trace{
            .name = qt(one.name) + (isRoc ? ", AUC " + scoreText(one.auc) : ", AP " + scoreText(one.averagePrecision)),
            .ink = seriesInk(index),
            .style = style});
        for (const Results::Point& point : isRoc ? one.roc : one.precisionRecall)
            trace.points.emplace_back(point.x, point.y);
    };
    for (int index = 0; index < std::min(mostCurves, int(results.classes.size())); ++index)
        add(index, chosen ? Figure::Style::Faint : Figure::Style::Line);
    if (chosen && *chosen < std::ssize(results.classes))
        add(*chosen, Figure::Style::Line);
    return content;
}

Figure::Content fitOf(const Results& results)
{
    Figure::Trace dots{.style = Figure::Style::Dots};
    for (const Results::Fit& fit : results.fits)
        dots.points.emplace_back(fit.truth, fit.guess);
    Figure::Trace perfect{.ink = &Theme::wire, .style = Figure::Style::Guide};
    if (!results.fits.empty()) {
        const auto [least, most] = std::ranges::minmax(results.fits, {}, &Results::Fit::truth);
        perfect.points = {{least.truth, least.truth}, {most.truth, most.truth}};
    }
    return {.x = {.title = translated(NL_TR("Results", "True"))},
            .y = {.title = translated(NL_TR("Results", "Predicted"))},
            .traces = {dots, perfect}};
}

} // namespace netloom::gui
