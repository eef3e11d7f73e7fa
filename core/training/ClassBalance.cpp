#include "training/ClassBalance.h"

#include "analysis/Analysis.h"
#include "base/Text.h"
#include "data/Numbers.h"
#include "graph/Edits.h"
#include "storage/ModelData.h"
#include "training/Setup.h"

#include <numeric>

namespace netloom {
namespace {

std::vector<std::int64_t> countClasses(const Dataset& data, const OpGraph& graph, int target,
                                       const std::stop_token& stop)
{
    constexpr std::int64_t atOnce = 256;
    const Feed& feed = graph.feeds[target].feed;
    std::vector<bool> skipped(graph.feeds.size(), true);
    skipped[target] = false;
    std::vector<std::int64_t> counts(feed.classes);
    Batch batch;
    for (std::int64_t start = 0; start < data.size(); start += atOnce) {
        throwIfStopped(stop);
        std::vector<std::int64_t> samples(std::min(atOnce, data.size() - start));
        std::iota(samples.begin(), samples.end(), start);
        data.fill(batch, samples, skipped);
        Tensor& labels = batch.tensors[target];
        if (const auto lengths = batch.lengthsOf(target); !lengths.empty())
            labels = realSteps(
                labels,
                StepLayout::around({labels.sizes().begin() + 1, labels.sizes().end()}, feed.shape.axes.find('T')),
                lengths);
        for (const std::int32_t label : labels.values<std::int32_t>())
            ++counts[label];
    }
    return counts;
}

/// By name where the classes have names, so that the weights survive a change in their order.
Value weightsFor(const std::vector<std::int64_t>& counts, const std::vector<std::string>& names)
{
    const double mean =
        double(std::reduce(counts.begin(), counts.end())) / double(std::ssize(counts) - std::ranges::count(counts, 0));
    Value weights;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const double weight = counts[index] == 0 ? 1 : *parseNumber(shortNumber(mean / double(counts[index])));
        if (names.empty())
            weights.append(weight);
        else if (index < names.size())
            weights.set(names[index], weight);
    }
    return weights;
}

} // namespace

Model withBalancedClasses(const Model& model, const std::stop_token& stop)
{
    const OpGraph graph = lowerWithLoss(model);
    const auto weighsClasses = [&](const Head& head) {
        return head.targetFeed != none && hasClasses(graph.feeds[head.targetFeed].feed) &&
               graph.loss(head).kind == op::LossKind::CrossEntropy;
    };
    if (std::ranges::none_of(graph.heads, weighsClasses))
        throw Error(NL_TR("Training", "Only a CrossEntropyLoss that reads labels from the data has class weights."));
    const TrainingData data = loadTrainingData(model, graph, stop);
    const Analysis analysis = analyse(model);
    Model balanced = model;
    for (const Head& head : graph.heads)
        if (weighsClasses(head))
            balanced = setAttribute(std::move(balanced), analysis.layers[head.layer].source, "class_weights",
                                    weightsFor(countClasses(data.training, graph, head.targetFeed, stop),
                                               data.preprocessing.feeds[head.targetFeed].classes));
    return balanced;
}

} // namespace netloom
