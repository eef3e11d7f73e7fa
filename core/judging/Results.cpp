#include "judging/Results.h"

namespace netloom {
namespace {

Value classValue(const Results::Class& one)
{
    return Value::object({{"name", one.name},
                          {"support", one.support},
                          {"precision", one.precision},
                          {"recall", one.recall},
                          {"f1", one.f1},
                          {"iou", one.iou},
                          {"auc", Value::orNull(one.auc)},
                          {"average_precision", Value::orNull(one.averagePrecision)}});
}

Value confusionValue(const Results& results)
{
    std::vector rows(results.classes.size(), Sizes(results.classes.size()));
    for (const auto& [place, cell] : results.confusion)
        rows[place.first][place.second] = cell.count;
    Value matrix = Value::array();
    for (const Sizes& row : rows)
        matrix.append(Value::arrayOf(row));
    return matrix;
}

} // namespace

Value resultsValue(const Results& results)
{
    constexpr std::size_t mostInMatrix = 1000;
    const Scores& scores = results.scores;
    Value value = Value::object({{"samples", scores.samples}, {"loss", scores.loss}});
    for (const auto& [key, number] : {std::pair("accuracy", scores.accuracy),
                                      {"rmse", scores.rmse},
                                      {"mae", results.meanAbsoluteError},
                                      {"r2", results.r2},
                                      {"mean_iou", results.meanIou}})
        if (number)
            value.set(key, *number);
    if (scores.entities) {
        value.set("entity_f1", scores.entities->f1);
        value.set("entity_precision", scores.entities->precision);
        value.set("entity_recall", scores.entities->recall);
    }
    if (results.task == Results::Task::Values)
        return value;
    Value classes = Value::array();
    for (const Results::Class& one : results.classes)
        classes.append(classValue(one));
    value.set("macro_f1", results.macroF1);
    value.set("classes", std::move(classes));
    value.set("curves_sampled", results.curvesAreSampled);
    if (results.task == Results::Task::Classes && results.classes.size() <= mostInMatrix)
        value.set("confusion", confusionValue(results));
    return value;
}

} // namespace netloom
