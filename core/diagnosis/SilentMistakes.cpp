#include "diagnosis/ShapeRules.h"
#include "graph/Edits.h"
#include "layers/ModelSchema.h"
#include "storage/ModelData.h"

#include <algorithm>

namespace netloom {
namespace {

Sizes wideSizes(const Shape& shape)
{
    Sizes sizes = shape.sizes;
    std::erase(sizes, 1);
    return sizes;
}

/// The roles that `wanted` gives its sizes, in the order in which `found` has those sizes.
std::string rolesBySize(const Shape& found, Shape wanted)
{
    std::string axes;
    for (const std::int64_t size : found.sizes) {
        const auto match = std::ranges::find(wanted.sizes, size);
        if (match == wanted.sizes.end())
            return {};
        axes += wanted.axes[match - wanted.sizes.begin()];
        wanted = wanted.without(axes.back());
    }
    return axes;
}

Proposals proposeUnscrambling(const Examination& examination, LayerIndex reshape)
{
    const LayerIndex source = examination.layer(reshape).inputs.front();
    const Shape& found = *examination.layer(source).shape;
    const std::string axes = rolesBySize(found, *examination.layer(reshape).shape);
    const LayerId id = examination.id(reshape);
    const std::string& path = examination.layer(reshape).path;

    Proposals proposals;
    if (axes == found.axes) {
        proposals.push_back(examination.removal(reshape));
    } else if (!axes.empty()) {
        if (examination.layer(source).type->family == Family::Input) {
            const Proposal reread = rereading(examination, source, axes);
            proposals.push_back(
                {.label =
                     NL_TR("Fixes", "{first}, and remove {layer}").with("first", reread.label).withName("layer", path),
                 .model = bypassLayer(reread.model, id)});
        }
        proposals.push_back({.label = NL_TR("Fixes", "Make {layer} only rename the axes to {axes}")
                                          .withName("layer", path)
                                          .with("axes", axes),
                             .model = setAttribute(setAttribute(examination.model, id, "axes", axes), id, "shape",
                                                   Value::arrayOf(found.sizes))});
    }
    return proposals;
}

/// A reshape to the same sizes in another order was almost surely meant as a transpose.
void findScrambling(Examination& examination, const Op& reorder)
{
    const OpGraph& graph = examination.analysis.graph;
    const Shape& from = graph.values[reorder.inputs.front()].shape;
    const Shape& to = graph.values[reorder.output].shape;
    if (wideSizes(from) == wideSizes(to) || !std::ranges::is_permutation(wideSizes(from), wideSizes(to)))
        return;
    const Diagnostic diagnostic{
        .code = std::string(code::scramblingReshape),
        .severity = Severity::Warning,
        .attribute = "shape",
        .message =
            NL_TR("Diagnosis", "{layer} scrambles every sample: a reshape from {from} to {to} does not move axes.")
                .with("from", from.sizesText())
                .with("to", to.sizesText()),
        .details = {NL_TR("Diagnosis",
                          "It keeps the values in their order and only cuts them up anew. Layers find their "
                          "axes by role, so it is enough to name the roles rightly.")}};
    examination.report(diagnostic, reorder.layer, reorder.layer).propose = [&examination, &reorder] {
        return proposeUnscrambling(examination, reorder.layer);
    };
}

/// Both cross-entropies apply their own softmax or sigmoid.
void findSharesBeforeLoss(Examination& examination, const Head& head)
{
    const OpGraph& graph = examination.analysis.graph;
    const ValueInfo& prediction = graph.values[graph.ops[head.op].inputs.front()];
    if (prediction.source != ValueInfo::Source::Op)
        return;
    const Op& producer = graph.ops[prediction.index];
    const auto* softmax = std::get_if<op::Softmax>(&producer.kind);
    const auto* activation = std::get_if<op::Activation>(&producer.kind);
    const bool isBinary = graph.loss(head).kind == op::LossKind::BinaryCrossEntropy;
    if (isBinary ? !activation || activation->function != op::Function::Sigmoid
                 : graph.loss(head).kind != op::LossKind::CrossEntropy || !softmax || softmax->log)
        return;
    const Diagnostic diagnostic{
        .code = std::string(isBinary ? code::sigmoidBeforeLoss : code::softmaxBeforeLoss),
        .severity = Severity::Warning,
        .message = NL_TR("Diagnosis", "{layer} wants logits, but gets shares from {cause}.")
                       .withName("cause", examination.layer(producer.layer).path),
        .details = {NL_TR("Diagnosis",
                          "The loss applies a {function} itself. A second one flattens the gradients, so the "
                          "network learns slowly.")
                        .with("function", isBinary ? "sigmoid" : "softmax")}};
    examination.report(diagnostic, head.layer, producer.layer).propose = [&examination, &head, cause = producer.layer] {
        if (examination.layer(cause).type->family != Family::Activation)
            return Proposals{examination.setting(cause, "activation", Value())};
        const Graph& root = examination.model.root;
        const LayerId id = examination.id(cause);
        if (root.consumers(id).size() == 1 && std::ranges::count(root.outputs, id, &Link::id) == 0)
            return Proposals{examination.removal(cause)};
        return Proposals{examination.wiring(examination.layer(cause).inputs.front(), head.layer, 0)};
    };
}

/// An error often leaves a loose end behind, so these are only sought once there is none.
void findDeadEnds(Examination& examination)
{
    const Analysis& analysis = examination.analysis;
    if (analysis.hasErrors() || analysis.graph.heads.empty())
        return;
    for (const LayerIndex end : analysis.looseEnds()) {
        if (std::ranges::count(analysis.outputs, end) > 0)
            continue;
        const Diagnostic diagnostic{
            .code = std::string(code::deadEnd),
            .severity = Severity::Warning,
            .message = NL_TR("Diagnosis", "{layer} feeds no loss and is no output, so it has no effect.")};
        examination.report(diagnostic, end, end).propose = [&examination, end] {
            Proposal removal = examination.removal(end);
            removal.automatic = false;
            return Proposals{removal};
        };
    }
}

Proposals proposeLosses(const Examination& examination, LayerIndex end)
{
    const AnalysedLayer& last = examination.layer(end);
    Proposals proposals;
    // One value cannot choose between classes.
    const bool single = last.shape && last.shape->size('C') == 1;
    for (const char* name : {single ? "MSELoss" : "CrossEntropyLoss", single ? "BinaryCrossEntropyLoss" : "MSELoss"}) {
        const LayerType& type = *findLayerType(name);
        Layer loss = newLayer(examination.model.root, type);
        loss.inputs = {{.id = last.layer->id}};
        proposals.push_back(
            {.label = NL_TR("Fixes", "Add {type} after {layer}").with("type", type.name).withName("layer", last.path),
             .model = addLayer(examination.model, loss)});
    }
    return proposals;
}

void findMissingLoss(Examination& examination)
{
    const Analysis& analysis = examination.analysis;
    // A layer of unknown type may be a misspelt loss.
    if (std::ranges::any_of(analysis.layers,
                            [](const AnalysedLayer& layer) { return !layer.type || layer.type->isLoss(); }))
        return;
    const LayerIndex end = analysis.outputs.empty() ? none : analysis.outputs.back();
    Finding& finding = examination.report(
        {.code = std::string(code::noLoss),
         .severity = Severity::Note,
         .message = analysis.layers.empty() ? NL_TR("Diagnosis", "The network has no layers yet.")
                                            : NL_TR("Diagnosis", "The network has no loss, so it cannot be trained.")},
        none, end);
    if (end != none)
        finding.propose = [&examination, end] { return proposeLosses(examination, end); };
}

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

void findSilentMistakes(Examination& examination)
{
    for (const Op& op : examination.analysis.graph.ops)
        if (std::holds_alternative<op::Reorder>(op.kind))
            findScrambling(examination, op);
    for (const Head& head : examination.analysis.graph.heads)
        findSharesBeforeLoss(examination, head);
    findBatchOfOne(examination);
    findDeadEnds(examination);
    findMissingLoss(examination);
}

} // namespace netloom
