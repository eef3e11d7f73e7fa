#include "diagnosis/DataFixes.h"

#include "base/Text.h"
#include "data/Notices.h"
#include "data/tables/Advice.h"
#include "data/tables/Layout.h"
#include "data/tables/SequenceTable.h"
#include "diagnosis/LengthFixes.h"
#include "diagnosis/WeightsFileRules.h"
#include "graph/Edits.h"
#include "storage/ModelData.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

using Kind = Mismatch::Kind;

/// The fields that failed or waiting layers would read, had they got that far.
std::vector<std::string> fieldsOfUnsoundLayers(const Analysis& analysis)
{
    std::vector<std::string> fields;
    for (const AnalysedLayer& layer : analysis.layers) {
        if (layer.state == AnalysedLayer::State::Sound)
            continue;
        fields.push_back(layer.path);
        fields.push_back((layer.type ? layer.settings()["target"] : layer.layer->attributes["target"]).text());
    }
    return fields;
}

bool lacksTarget(const DataFault& fault)
{
    return fault.mismatch.kind == Kind::MissingField && fault.feed.isTarget();
}

/// The ways to declare an Input for samples of these sizes, the nearest to its present form first.
std::vector<Shape> declarationsFor(const Sizes& offered, const Shape& declared, bool isTable)
{
    const std::string spatial = declared.without('C').axes;
    const std::int64_t count = product(offered);
    std::vector<Shape> shapes;
    for (const Sizes& sizes : {offered, squeezed(offered)}) {
        if (!spatial.empty() && sizes.size() == spatial.size())
            shapes.push_back(Shape{sizes, spatial}.with('C', 1).ordered(declared.axes));
        if (spatial.empty() || sizes.size() != spatial.size() + 1)
            continue;
        const auto oddness = [&](std::int64_t channels) { return channels == declared.size('C') ? 0 : channels; };
        const bool channelsFirst = sizes.front() == sizes.back() ? declared.axes.starts_with('C')
                                                                 : oddness(sizes.front()) < oddness(sizes.back());
        shapes.push_back({sizes, channelsFirst ? "C" + spatial : spatial + "C"});
        shapes.push_back({sizes, channelsFirst ? spatial + "C" : "C" + spatial});
    }
    for (const std::int64_t channels : {declared.size('C'), std::int64_t(1), std::int64_t(3)}) {
        const std::int64_t side = std::llround(std::sqrt(count / channels));
        if (isTable && spatial.size() == 2 && side * side * channels == count)
            shapes.push_back(declared.with('C', channels).with(spatial[0], side).with(spatial[1], side));
    }
    shapes.push_back({{count}, "C"});
    return shapes;
}

/// The same where the Input's length is open or the samples have lengths, which tell which axis is T.
std::vector<Shape> sequenceDeclarationsFor(const DataFault& fault)
{
    const Sizes& offered = fault.mismatch.offered;
    const Shape& declared = fault.feed.shape;
    if (fault.source->isSequenceTable())
        return {Shape{offered, "TC"}.ordered(declared.axes == "CT" ? "CT" : "TC")};
    const Shape like = declared.has('T') ? declared : Shape{{varyingSize, declared.size('C')}, "TC"};
    std::vector<Shape> shapes = declarationsFor(offered, like, false);
    const std::int64_t longest = fault.bound.lengths.empty() ? 1 : std::ranges::max(fault.bound.lengths);
    std::erase_if(shapes, [&](const Shape& shape) { return !shape.has('T') || shape.size('T') < longest; });
    std::ranges::stable_sort(shapes, {}, [&](const Shape& shape) {
        return std::tuple(shape.size('C') != declared.size('C'), shape.size('T') != longest, shape.axes != like.axes);
    });
    for (Shape& shape : shapes)
        shape = shape.with('T', varyingSize);
    return shapes;
}

Proposal ignoring(const Examination& examination, const std::vector<std::string>& fields)
{
    const std::string key = dataOptionKey(examination.model, "train", "ignore");
    Value ignored = examination.model.setting(key);
    for (const std::string& field : fields)
        ignored.append(field);
    return {.label = NL_TR("Fixes", "Ignore {field}").with("field", someNames(fields)),
            .model = setByPath(examination.model, key, ignored)};
}

/// The shapes that an Input could be declared with, the best first.
std::vector<Shape> shapesFor(const DataFault& fault)
{
    const Sizes& offered = fault.mismatch.offered;
    const Shape& declared = fault.feed.shape;
    if (fault.source->hasWindows()) {
        const Shape window = Shape{offered, "TC"}.with('T', declared.varies() ? varyingSize : offered.front());
        return {declared.has('T') ? window.ordered(declared.axes == "CT" ? "CT" : "TC")
                                  : Shape{{product(offered)}, "C"}};
    }
    if (fault.bound.content.isImage() && offered.size() == 3 && !declared.has('H'))
        return {{{product(offered)}, "C"}, Shape{offered, "HWC"}.ordered("CHW")};
    if (fault.bound.splitsWords)
        return {{{varyingSize}, "T"}};
    const bool varies = fault.bound.stepwise || (declared.varies() && !fault.source->isTable);
    return varies ? sequenceDeclarationsFor(fault) : declarationsFor(offered, declared, fault.source->isTable);
}

/// A column that only tells the rows apart teaches nothing, and in a sorted file it gives the answer away.
bool identifiesRows(const FieldSummary& column, std::int64_t samples)
{
    constexpr std::array<std::string_view, 4> usual{"#1", "id", "index", "unnamed: 0"};
    constexpr std::int64_t fewestTelling = 20;
    return std::ranges::count(usual, lowerCase(column.name)) > 0 ||
           (samples >= fewestTelling && std::ssize(column.names) == samples);
}

Proposals proposeDeclarations(const Examination& examination, const DataFault& fault)
{
    if (const auto words = embedding(examination, fault))
        return {*words};
    Proposals proposals;
    const std::vector<std::string> ignored = dataRequest(examination.model, "train").options.ignore;
    const auto fitsAlone = [&](const FieldSummary& field) {
        return product(field.sizes) == fault.feed.shape.elements();
    };
    // Beside an array that fits the Input by itself, any other is more likely a stray than a feature.
    const bool oneArrayFits = !fault.source->isTable && !fault.bound.stepwise && !fault.feed.shape.varies() &&
                              std::ranges::any_of(fault.source->fields, fitsAlone);
    for (const FieldSummary& field : fault.source->fields) {
        const bool stray =
            fault.source->isTable ? identifiesRows(field, fault.source->samples) : oneArrayFits && !fitsAlone(field);
        const auto isRead = [&](const GraphFeed& other) { return other.feed.field == field.name; };
        const bool groupsRows = fault.source->isSequenceTable() && field.name == sequenceColumn;
        if (stray && !groupsRows && std::ranges::count(ignored, field.name) == 0 &&
            std::ranges::none_of(examination.analysis.graph.feeds, isRead))
            proposals.push_back(ignoring(examination, {field.name}));
    }
    // Declaring the Input anew would otherwise give an id a slot for each of its values.
    if (auto tidier = ignoringIdle(examination, *fault.source)) {
        const Examination after{.model = tidier->model, .analysis = examination.analysis, .facts = examination.facts};
        const DataCheck check(after, *fault.source, dataRequest(after.model, "train").options);
        const auto left = std::ranges::find(check.faults, fault.layer, &DataFault::layer);
        if (const auto shapes = left != check.faults.end() && left->mismatch.kind == Kind::Shape ? shapesFor(*left)
                                                                                                 : std::vector<Shape>();
            !shapes.empty()) {
            Proposal declared = declaring(after, *left, shapes.front());
            *tidier = {.label = NL_TR("Fixes", "{first}, and declare {layer} as {shape}")
                                    .with("first", tidier->label)
                                    .withName("layer", fault.feed.layer)
                                    .with("shape", shapes.front().text()),
                       .model = std::move(declared.model)};
        }
        if (std::ranges::none_of(
                proposals, [&](const Proposal& other) { return other.label.english() == tidier->label.english(); }))
            proposals.push_back(std::move(*tidier));
    }
    for (const Shape& shape : shapesFor(fault))
        proposals.push_back(declaring(examination, fault, shape));
    return proposals;
}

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

/// See `DataFault::steps`.
std::int64_t stepsOffered(const Mismatch& mismatch, std::span<const Feed> feeds, const Binding& binding)
{
    if (std::ranges::count(mismatch.offered, varyingSize) > 0)
        return varyingSize;
    for (std::size_t index = 0; index < feeds.size(); ++index) {
        const Sizes& sizes = binding.feeds[index].sizes;
        if (!isInput(feeds[index]) || !feeds[index].shape.has('T') || sizes.empty())
            continue;
        if (const std::int64_t steps = sizes[feeds[index].shape.axes.find('T')];
            steps > 1 && std::ranges::count(mismatch.offered, steps) > 0)
            return steps;
    }
    return 0;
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

DataCheck::DataCheck(const Examination& examination, const SourceSummary& source, DataOptions options,
                     const Preprocessing* fitted)
{
    const Analysis& analysis = examination.analysis;
    const std::vector<std::string> unsound = fieldsOfUnsoundLayers(analysis);
    feeds = feedsOf(analysis.graph);
    for (const std::string& field : unsound)
        if (source.find(field) && std::ranges::count(feeds, field, &Feed::field) == 0)
            options.ignore.push_back(field);

    const auto faultsOf = [&](Binding binding) {
        std::vector<DataFault> found;
        for (Mismatch& mismatch : binding.mismatches) {
            const Feed& feed = feeds[mismatch.feed];
            const AnalysedLayer& asker = *analysis.find(feed.layer);
            if (asker.state != AnalysedLayer::State::Sound ||
                (mismatch.kind == Kind::MissingField && std::ranges::count(unsound, feed.field) > 0))
                continue;
            if (const FieldSummary* likeliest =
                    mismatch.candidates.empty() || !feed.isTarget() ? nullptr : likeliestTarget(source))
                std::ranges::stable_partition(mismatch.candidates,
                                              [&](const std::string& name) { return name == likeliest->name; });
            std::ranges::stable_partition(mismatch.candidates, isUsualTarget);
            found.push_back({.mismatch = mismatch,
                             .feed = feed,
                             .bound = binding.feeds[mismatch.feed],
                             .steps = stepsOffered(mismatch, feeds, binding),
                             .layer = analysis.indexOf.at(asker.layer->id),
                             .source = &source});
        }
        preprocessing = std::move(binding.preprocessing);
        if (binding.mismatches.empty())
            bound = std::move(binding.feeds);
        return found;
    };
    faults = faultsOf(bindFields(source, feeds, options, fitted));

    // A target under another name ends up among an Input's values. That is one mistake, not two.
    const auto lacking = std::ranges::find_if(faults, lacksTarget);
    if (lacking == faults.end() || lacking->mismatch.candidates.empty() || faults.size() == 1)
        return;
    DataFault first = std::move(*lacking);
    options.ignore.push_back(first.mismatch.candidates.front());
    faults = faultsOf(bindFields(source, feeds, options, fitted));
    std::erase_if(faults, [&](const DataFault& fault) { return fault.layer == first.layer; });
    faults.insert(faults.begin(), std::move(first));
}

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

std::optional<Proposal> embedding(const Examination& examination, const DataFault& fault)
{
    constexpr std::int64_t widest = 128;
    const std::vector<FieldSummary>& fields = fault.source->fields;
    auto words = std::ranges::find(fields, FieldSummary::Meaning::Tokens, &FieldSummary::meaning);
    if (words == fields.end() && !fault.source->isSequenceTable() && !fault.source->hasWindows())
        words = std::ranges::find(fields, FieldSummary::Meaning::Prose, &FieldSummary::meaning);
    if (words == fields.end() || !fault.feed.shape.has('T') || fault.feed.kind != Feed::Kind::Values)
        return std::nullopt;
    const LayerId input = examination.id(fault.layer);
    const std::int64_t size = vocabularyNeeded(*words, words->meaning == FieldSummary::Meaning::Prose, 1);
    const Model model =
        setAttribute(declaring(examination, fault, {{varyingSize}, "T"}).model, input, "dtype", "index");
    const Layer lookUp{
        .name = freeName(model.root, "embedding", false),
        .type = "Embedding",
        .attributes = Value::object({{"vocabulary", size}, {"width", std::min(fault.feed.shape.size('C'), widest)}})};
    return Proposal{.label = NL_TR("Fixes", "Give {layer} the ids of words, and insert an Embedding")
                                 .withName("layer", fault.feed.layer),
                    .model = insertAfter(model, input, lookUp)};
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

Proposal declaring(const Examination& examination, const DataFault& fault, const Shape& shape)
{
    Value sizes = Value::array();
    for (const std::int64_t size : shape.sizes)
        sizes.append(size == varyingSize ? Value() : Value(size));
    const LayerId id = examination.id(fault.layer);
    const Model resized = setAttribute(examination.model, id, "shape", sizes);
    const Message label = shape.varies() ? NL_TR("Fixes", "Declare {layer} as {shape}, with null for T")
                                         : NL_TR("Fixes", "Declare {layer} as {shape}");
    return {.label = label.withName("layer", fault.feed.layer).with("shape", shape.text()),
            .model = setAttribute(resized, id, "axes", shape.axes == "C" ? Value() : Value(shape.axes)),
            .alternatives = "declaration"};
}

std::optional<Proposal> ignoringIdle(const Examination& examination, const SourceSummary& source)
{
    const DataOptions options = dataRequest(examination.model, "train").options;
    std::vector<std::string> kept = options.ignore;
    kept.push_back(options.group);
    for (const GraphFeed& read : examination.analysis.graph.feeds)
        kept.push_back(read.feed.field);
    const std::vector<std::string> idle = columnsToIgnore(source, kept);
    // Constants alone do no harm, and may be pixels that are always dark.
    if (std::ranges::all_of(
            idle, [&](const std::string& name) { return source.find(name)->idle == FieldSummary::Idle::Constant; }))
        return std::nullopt;
    return ignoring(examination, idle);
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
