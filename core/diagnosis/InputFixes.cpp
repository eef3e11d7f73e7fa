#include "diagnosis/InputFixes.h"

#include "base/Text.h"
#include "data/Notices.h"
#include "data/tables/Advice.h"
#include "data/tables/Layout.h"
#include "data/tables/SequenceTable.h"
#include "graph/Edits.h"
#include "storage/ModelData.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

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

} // namespace

Proposal ignoring(const Examination& examination, const std::vector<std::string>& fields)
{
    const std::string key = dataOptionKey(examination.model, "train", "ignore");
    Value ignored = examination.model.setting(key);
    for (const std::string& field : fields)
        ignored.append(field);
    return {.label = NL_TR("Fixes", "Ignore {field}").with("field", someNames(fields)),
            .model = setByPath(examination.model, key, ignored)};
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
        if (const auto shapes = left != check.faults.end() && left->mismatch.kind == Mismatch::Kind::Shape
                                    ? shapesFor(*left)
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

} // namespace netloom
