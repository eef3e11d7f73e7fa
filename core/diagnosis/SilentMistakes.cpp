#include "diagnosis/SilentMistakes.h"

#include "layers/ModelSchema.h"
#include "storage/ModelData.h"

#include <algorithm>

namespace netloom {
namespace {

/// The samples that training will see, if the facts tell.
std::optional<std::int64_t> trainingSamples(const Examination& examination)
{
    const FileFact* source = examination.facts.source(examination.model, "train");
    if (!source || !source->failure.empty())
        return std::nullopt;
    // Groups, times and missing targets decide the rest, and only the samples themselves tell those.
    const SplitOptions split = splitOptions(examination.model);
    const auto lacksTargets = [&](const GraphFeed& read) {
        const FieldSummary* field = source->data.find(read.feed.field);
        return read.feed.isTarget() && field && !field->firstMissing.empty();
    };
    const bool isUneven =
        split.kind == SplitOptions::Kind::Group || split.kind == SplitOptions::Kind::Time || source->data.hasWindows();
    if ((isUneven && split.fraction > 0) || std::ranges::any_of(examination.analysis.graph.feeds, lacksTargets))
        return std::nullopt;
    return source->data.samples - heldOutCount(source->data.samples, split.fraction);
}

void findBatchOfOne(Examination& examination)
{
    const LayerIndex norm = examination.analysis.graph.normOverBatchAlone();
    const std::string key = "training.batch_size";
    const std::int64_t batchSize = modelSettings(examination.model)[key].integer();
    if (norm == none || batchSize < 1)
        return;
    const std::int64_t samples = trainingSamples(examination).value_or(batchSize);
    if (batchSize > 1 && samples % batchSize != 1)
        return;
    const Diagnostic diagnostic{
        .code = std::string(code::batchOfOne), .attribute = key, .message = batchOfOneMessage(samples, batchSize)};
    examination.report(diagnostic, norm, norm).propose = [&examination, key, batchSize] {
        constexpr std::int64_t furthest = 8;
        Proposals proposals;
        for (std::int64_t distance = 1; distance <= furthest; ++distance) {
            for (const std::int64_t size : {batchSize + distance, batchSize - distance}) {
                if (size > 1) {
                    proposals.push_back(examination.setting(none, key, size));
                    proposals.back().alternatives = key;
                }
            }
        }
        return proposals;
    };
}

} // namespace

Message batchOfOneMessage(std::int64_t samples, std::int64_t batchSize)
{
    if (batchSize == 1)
        return NL_TR("Diagnosis", "{layer} cannot train on batches of one sample, which have no variance.");
    return NL_TR("Diagnosis", "{layer} cannot train on one sample, which has no variance, and {samples} samples in "
                              "batches of {size} leave one for the last batch.")
        .with("samples", samples)
        .with("size", batchSize);
}

Flow::Flow(const OpGraph& graph) : m_graph(graph), m_readers(graph.values.size())
{
    for (const Op& op : graph.ops)
        for (const ValueId input : op.inputs)
            if (graph.values[input].batched)
                m_readers[input].push_back(&op);
}

const Op* Flow::producer(ValueId value) const
{
    const ValueInfo& info = m_graph.values[value];
    return info.source == ValueInfo::Source::Op ? &m_graph.ops[info.index] : nullptr;
}

bool Flow::isOutput(ValueId value) const
{
    return std::ranges::count(m_graph.outputs, value, &GraphOutput::value) > 0;
}

ValueId Flow::beforeNoise(ValueId value) const
{
    while (producer(value) && isAnyOf<op::Dropout, op::Noise>(*producer(value)))
        value = producer(value)->inputs.front();
    return value;
}

void findSilentMistakes(Examination& examination)
{
    const Flow flow(examination.analysis.graph);
    for (const auto rule : {findSwappedAxes, findScrambling, findSpoiledLogits, findStackedLinear, findZeroWeights})
        rule(examination, flow);
    for (const auto rule : {findBatchOfOne, findAllFrozen, findDeadEnds, findWantOfMemory, findMissingLoss})
        rule(examination);
}

} // namespace netloom
