#include "diagnosis/DataFixes.h"

#include "base/Text.h"
#include "data/Notices.h"
#include "data/tables/Advice.h"
#include "data/tables/Layout.h"
#include "diagnosis/InputFixes.h"
#include "diagnosis/LengthFixes.h"
#include "diagnosis/WeightsFileRules.h"
#include "graph/Edits.h"
#include "storage/ModelData.h"

#include <algorithm>

namespace netloom {
namespace {

using Kind = Mismatch::Kind;

/// Where the last layers begin: the first of the Dense layers that lead up to `last`, with only activations and noise
/// between them. Those that work on each step of a sequence may be meant to.
LayerIndex startOfHead(const Examination& examination, LayerIndex last)
{
    LayerIndex start = last;
    for (LayerIndex index = last; !examination.layer(last).shape->has('T');
         index = examination.layer(index).inputs.front()) {
        const LayerType& type = *examination.layer(index).type;
        if (type.name == "Dense")
            start = index;
        else if (type.family != Family::Activation && type.family != Family::Noise)
            break;
    }
    return start;
}

/// The recurrent layer whose steps reach `last` through nothing but Dense layers, activations and noise, or `none`.
LayerIndex recurrentBefore(const Examination& examination, LayerIndex last)
{
    for (LayerIndex index = last;; index = examination.layer(index).inputs.front()) {
        const AnalysedLayer& layer = examination.layer(index);
        if (layer.type->family == Family::Recurrent)
            return layer.shape->has('T') ? index : none;
        if (layer.type->name != "Dense" && layer.type->family != Family::Activation &&
            layer.type->family != Family::Noise)
            return none;
    }
}

/// For a network that answers at every position, where the data has one answer a sample.
Proposals proposeCollapsing(const Examination& examination, LayerIndex loss, std::int64_t width)
{
    const SizeOrigin* origin = widthSetting(examination, loss);
    const bool endsInDense = origin && examination.layer(origin->layer).type->family == Family::Linear;
    const LayerIndex place = endsInDense ? startOfHead(examination, origin->layer) : loss;
    Proposals proposals;
    if (const LayerIndex recurrent = origin ? recurrentBefore(examination, origin->layer) : none; recurrent != none)
        proposals.push_back(examination.setting(recurrent, "output", "last"));
    for (const char* type : {"Flatten", "GlobalAvgPool"})
        if (endsInDense || std::string_view(type) != "Flatten")
            proposals.push_back(examination.insertion(NL_TR("Fixes", "Insert {type} before {layer}").with("type", type),
                                                      place, 0, type));
    for (Proposal& proposal : proposals) {
        if (origin && origin->size != width) {
            proposal.model = examination.changed(proposal.model, origin->layer, origin->attribute, width);
            proposal.label = NL_TR_N("Fixes", "{first}, and give {layer} %n output(s)")
                                 .counted(width)
                                 .with("first", proposal.label)
                                 .withName("layer", examination.layer(origin->layer).path);
        }
    }
    return proposals;
}

Proposals proposeTargetShapes(const Examination& examination, const DataFault& fault)
{
    const Shape positions = fault.feed.shape.without('C');
    const bool hasPositions = !squeezed(positions.sizes).empty();
    const Sizes& offered = fault.mismatch.offered;
    if (fault.source->hasWindows() && !hasClasses(fault.feed))
        return hasPositions ? proposeCollapsing(examination, fault.layer, product(offered))
                            : Proposals{resizing(examination, fault.layer, product(offered))};
    if (fault.steps != 0 && !positions.has('T')) {
        Proposals proposals = proposeKeepingSteps(examination);
        if (!hasClasses(fault.feed) && !fault.bound.stepwise && offered.size() == 1)
            proposals.push_back(resizing(examination, fault.layer, offered.front()));
        return proposals;
    }
    if (fault.steps != 0 && !hasClasses(fault.feed)) {
        Sizes step = offered;
        step.erase(std::ranges::find(step, fault.steps));
        return {resizing(examination, fault.layer, product(step) / positions.without('T').elements())};
    }
    if (fault.steps != 0 && offered.size() == 1)
        return {};
    if (hasClasses(fault.feed)) {
        const FieldSummary& labels = fault.bound.content;
        if (!hasPositions || squeezed(offered).size() > (labels.oneHot ? 1U : 0U))
            return {};
        return proposeCollapsing(examination, fault.layer, std::max(fault.feed.classes, classesIn(fault.bound)));
    }
    if (hasPositions && squeezed(offered).size() <= 1)
        return proposeCollapsing(examination, fault.layer, product(offered));
    return {resizing(examination, fault.layer, product(offered) / positions.elements())};
}

Proposals proposeClasses(const Examination& examination, const DataFault& fault)
{
    const std::int64_t needed = fault.mismatch.classesNeeded;
    Proposals proposals;
    if (needed > 0 && fault.feed.isTarget())
        proposals.push_back(resizing(examination, fault.layer, needed));
    const std::vector<std::int64_t>& labels = fault.bound.content.distinct;
    if (fault.feed.kind == Feed::Kind::BinaryTarget && labels.size() > 2 && labels.front() >= 0 &&
        fault.bound.content.whole) {
        Proposal classes = resizing(examination, fault.layer, labels.back() + 1);
        classes.model = changeType(classes.model, examination.id(fault.layer), *findLayerType("CrossEntropyLoss"));
        classes.label = NL_TR("Fixes", "{first}, and make {layer} a CrossEntropyLoss")
                            .with("first", classes.label)
                            .withName("layer", fault.feed.layer);
        // A long list of whole numbers is more likely an amount.
        classes.automatic = labels.back() < 2 * std::ssize(labels);
        proposals.push_back(std::move(classes));
    }
    const bool isSparse = needed > 2 * std::ssize(labels) || needed == 0;
    const bool needsRoom = hasClasses(fault.feed) && std::ssize(labels) > fault.feed.classes;
    if (labels.empty() ||
        (hasClasses(fault.feed) ? needsRoom && !(isSparse && fault.feed.isTarget()) : labels.size() != 2))
        return proposals;
    std::vector<std::string> names(labels.size());
    std::ranges::transform(labels, names.begin(), [](std::int64_t label) { return std::to_string(label); });
    const Message label = NL_TR("Fixes", "Read the labels as the names of classes");
    const Proposal listing{
        .label =
            needsRoom ? NL_TR("Fixes", "{first}, and fit the last layers to the data").with("first", label) : label,
        .model = setByPath(needsRoom ? resizing(examination, fault.layer, std::ssize(labels)).model : examination.model,
                           "data.classes", Value::arrayOf(names)),
        // Among steps, a negative label more likely marks padding than a class.
        .automatic = !fault.feed.shape.has('T') || labels.front() >= 0};
    // Labels such as 10, 20 and 30 would leave most outputs unused.
    proposals.insert(needed > 2 * std::ssize(labels) ? proposals.begin() : proposals.end(), listing);
    return proposals;
}

/// The Embeddings that are too small for the data's ids.
std::vector<LayerIndex> smallVocabularies(const Examination& examination, std::size_t feed, std::int64_t size)
{
    std::vector<LayerIndex> layers;
    for (const IndexLimit& limit : examination.analysis.graph.feeds[feed].limits)
        if (limit.isVocabulary && limit.limit < size)
            layers.push_back(limit.layer);
    return layers;
}

std::int64_t idsIn(const DataFault& fault)
{
    return std::int64_t(fault.bound.content.most) + 1;
}

Proposals proposeFields(const Examination& examination, const DataFault& fault)
{
    constexpr std::size_t mostGuesses = 4;
    Proposals proposals;
    for (const std::string& field : fault.mismatch.candidates) {
        if (proposals.size() == mostGuesses)
            break;
        if (fault.feed.isTarget())
            proposals.push_back(examination.setting(fault.layer, "target", field));
        else if (!field.empty() && !examination.model.root.find(field))
            proposals.push_back(
                {.label =
                     NL_TR("Fixes", "Rename {layer} to {name}").withName("layer", fault.feed.layer).with("name", field),
                 .model = renameLayer(examination.model, examination.id(fault.layer), field)});
        else
            continue;
        // Which of several fields was meant is for a person to say.
        proposals.back().automatic =
            fault.mismatch.candidates.size() == 1 || (fault.feed.isTarget() && isUsualTarget(field));
    }
    return proposals;
}

/// For a formula that takes its target for quantities, and gets labels that cannot be that.
std::optional<Proposal> readingLabels(const Examination& examination, const DataFault& fault)
{
    if (!fault.feed.keepsFlags || fault.feed.kind != Feed::Kind::ValueTarget ||
        fault.mismatch.kind == Kind::MissingField || !holdsClasses(fault.bound.content))
        return std::nullopt;
    return examination.setting(fault.layer, "target_type", fault.feed.shape.size('C') > 1 ? "classes" : "binary");
}

Proposals proposeIgnoring(const Examination& examination, const DataFault& fault)
{
    if (fault.feed.isTarget() || fault.mismatch.field == fault.feed.field)
        return {};
    Proposal proposal = ignoring(examination, {fault.mismatch.field});
    proposal.automatic = false;
    return {proposal};
}

} // namespace

const SizeOrigin* widthSetting(const Examination& examination, LayerIndex loss)
{
    const OpGraph& graph = examination.analysis.graph;
    const OriginId id = graph.values[examination.layer(examination.layer(loss).inputs.front()).value].origin('C');
    const SizeOrigin* origin = id == none ? nullptr : &graph.origins[id];
    if (!origin || origin->kind != SizeOrigin::Kind::Setting ||
        !examination.layer(origin->layer).settings()[origin->attribute].isNumber())
        return nullptr;
    return origin;
}

Proposal resizing(const Examination& examination, LayerIndex loss, std::int64_t width)
{
    if (const SizeOrigin* origin = widthSetting(examination, loss)) {
        Proposal proposal = examination.setting(origin->layer, origin->attribute, width);
        proposal.model = freshUnlessStored(examination, std::move(proposal.model), origin->layer, width);
        return proposal;
    }
    return examination.insertion(NL_TR_N("Fixes", "Insert a Dense of %n unit(s) before {layer}").counted(width), loss,
                                 0, "Dense", Value::object({{"units", width}}));
}

std::int64_t classesIn(const BoundFeed& bound)
{
    const FieldSummary& labels = bound.content;
    if (bound.classesFirst)
        return bound.oneHotWidth();
    if (labels.isText())
        return std::ssize(labels.names);
    if (labels.oneHot && labels.sizes.back() > 1)
        return labels.sizes.back();
    return labels.whole ? std::int64_t(labels.most) + 1 : 0;
}

LayerIndex causeOf(const Examination& examination, const DataFault& fault)
{
    if (fault.mismatch.kind == Kind::Vocabulary)
        if (const std::vector<LayerIndex> layers = smallVocabularies(examination, fault.mismatch.feed, idsIn(fault));
            !layers.empty())
            return layers.front();
    if (fault.mismatch.kind == Kind::Shape && fault.feed.isTarget() && fault.steps != 0 && !fault.feed.shape.has('T'))
        if (const std::vector<LayerIndex> layers = layersThatDropSteps(examination); !layers.empty())
            return layers.back();
    const bool aboutSizes =
        fault.mismatch.kind == Kind::Shape || (fault.mismatch.kind == Kind::ClassRange && hasClasses(fault.feed));
    const SizeOrigin* origin = aboutSizes && fault.feed.isTarget() ? widthSetting(examination, fault.layer) : nullptr;
    const bool hasSparePositions = origin && fault.mismatch.kind == Kind::Shape && fault.steps == 0 &&
                                   !squeezed(fault.feed.shape.without('C').sizes).empty() &&
                                   squeezed(fault.mismatch.offered).size() <= 1;
    if (!hasSparePositions)
        return origin ? origin->layer : fault.layer;
    const LayerIndex recurrent = recurrentBefore(examination, origin->layer);
    return recurrent != none ? recurrent : startOfHead(examination, origin->layer);
}

Proposals proposeVocabulary(const Examination& examination, std::size_t feed, std::int64_t size)
{
    const std::vector<LayerIndex> layers = smallVocabularies(examination, feed, size);
    if (layers.empty())
        return {};
    Proposal proposal = examination.setting(layers.front(), "vocabulary", size);
    for (const LayerIndex layer : layers)
        proposal.model = examination.changed(proposal.model, layer, "vocabulary", size);
    return {proposal};
}

Proposals proposeForData(const Examination& examination, const DataFault& fault)
{
    if (const std::optional<Proposal> labels = readingLabels(examination, fault))
        return {*labels};
    switch (fault.mismatch.kind) {
    case Kind::MissingField:
        return proposeFields(examination, fault);
    case Kind::Shape:
        return fault.feed.isTarget() ? proposeTargetShapes(examination, fault)
                                     : proposeDeclarations(examination, fault);
    case Kind::FixedLength:
        return proposeOpenLength(examination, fault);
    case Kind::Vocabulary:
        return proposeVocabulary(examination, fault.mismatch.feed, idsIn(fault));
    case Kind::ClassRange:
        return proposeClasses(examination, fault);
    case Kind::BadValues:
        break;
    }
    return proposeIgnoring(examination, fault);
}

} // namespace netloom
