#include "exchange/onnx/in/Reader.h"

#include <algorithm>

namespace netloom::onnx::in {
namespace {

struct Range {
    std::int64_t start = 0;
    std::int64_t count = 0;
};

Range rangeOf(std::int64_t size, std::int64_t start, std::int64_t stop, std::int64_t step)
{
    require(step != 0);
    const std::int64_t shift = step < 0 ? 1 : 0;
    const auto place = [&](std::int64_t given) {
        return std::clamp(given < 0 ? given + size : given, -shift, size - shift);
    };
    const std::int64_t span = (place(stop) - place(start)) * (step < 0 ? -1 : 1);
    return {place(start), span <= 0 ? 0 : (span - 1) / std::abs(step) + 1};
}

StageId addSlice(Net& net, StageId input, char role, std::int64_t start, std::int64_t stop, std::int64_t step)
{
    const Shape& shape = net[input].shape;
    const bool reachesEnd = stop >= (net[input].varies && role == 'T' ? INT32_MAX : shape.size(role));
    return net.add({.type = "Slice",
                    .inputs = {input},
                    .attributes = Value::object({{"axis", std::string(1, role)},
                                                 {"start", std::max<std::int64_t>(start, -INT32_MAX)},
                                                 {"stop", reachesEnd ? Value() : Value(stop)},
                                                 {"step", std::min<std::int64_t>(step, INT32_MAX)}}),
                    .shape = shape.with(role, rangeOf(shape.size(role), start, stop, step).count)});
}

Constant slicedConstant(const Constant& whole, std::size_t axis, std::int64_t start, std::int64_t stop,
                        std::int64_t step)
{
    const Range range = rangeOf(whole.sizes.at(axis), start, stop, step);
    Constant part = whole.taken(axis, progression(range.count, range.start, step));
    part.table = whole.table ? whole.table : whole.numbers;
    return part;
}

void giveSliced(Reader& reader, const Sizes& axes, const Sizes& starts, const Sizes& stops, const Sizes& steps,
                std::size_t place)
{
    Operand result{.constant = reader.operand(0).constant, .view = reader.operand(0).view};
    for (std::size_t index = 0; index < starts.size(); ++index) {
        const std::size_t axis = axisOf(axes.empty() ? std::int64_t(index) : axes.at(index), result.sizes().size());
        const std::int64_t step = steps.empty() ? 1 : steps.at(index);
        if (result.constant)
            result.constant = slicedConstant(*result.constant, axis, starts[index], stops.at(index), step);
        else
            result.view = sliced(reader.net, result.view, axis, starts[index], stops.at(index), step);
    }
    result.constant ? reader.give(*result.constant, place) : reader.give(result.view, place);
}

/// Whether a fixed axis is cut at a place that follows an open length, and lies beyond it for the one that stands in.
bool overshoots(const Reader& reader)
{
    const Net& net = reader.net;
    if (reader.isConstant(0) || !reader.has(2) || reader.operand(2).isFixed ||
        std::ranges::none_of(net.stages, &Stage::varies))
        return false;
    const View& view = reader.view(0);
    const Sizes axes = reader.list(3, "axes");
    const Sizes stops = reader.list(2, "ends");
    return std::ranges::any_of(progression(std::ssize(stops)), [&](std::int64_t index) {
        const std::size_t axis = axisOf(axes.empty() ? index : axes.at(index), view.rank());
        return view.holds(axis, 'T') && !variesAlong(net, view, axis) && stops[index] > view.size(axis) &&
               stops[index] < INT32_MAX;
    });
}

void readSplit(Reader& reader)
{
    const Sizes sizes = reader.operand(0).sizes();
    const std::int64_t axis = std::int64_t(axisOf(reader.node().integer("axis", 0), sizes.size()));
    const std::int64_t count = std::ssize(reader.node().outputs);
    require(count > 0);
    Sizes parts = reader.list(1, "split");
    parts.resize(count, (sizes[axis] + count - 1) / count);
    std::int64_t start = 0;
    for (std::size_t place = 0; place < parts.size(); start += parts[place++]) {
        require(parts[place] >= 0 && parts[place] <= sizes[axis]);
        giveSliced(reader, {axis}, {start}, {start + parts[place]}, {}, place);
    }
}

void markAsIndices(Net& net, StageId stage)
{
    while (net[stage].is("Reshape") || net[stage].is("Flatten") || net[stage].is("Permute") || net[stage].is("Slice"))
        stage = net[stage].inputs[0];
    require(net[stage].is("Input") || net[stage].isPlaceholder);
    if (net[stage].is("Input"))
        net[stage].attributes.set("dtype", "index");
}

View embedded(Net& net, const Constant& table, const View& indices)
{
    require(table.rank() == 2 && !table.isInteger() && table.count() > 0);
    View view = indices.of(indicesBehind(net, indices.stage, table.sizes[0]));
    if (net[view.stage].shape.size('C') > 1) {
        View wider = view;
        wider.axes.emplace_back();
        std::string roles = rolesOf(net, wider, onlyAt(wider, view.rank(), 'C'));
        roles.pop_back();
        view = arranged(net, view, roles);
    }
    markAsIndices(net, view.stage);
    view.axes.emplace_back();
    return view.of(net.add({.type = "Embedding",
                            .inputs = {view.stage},
                            .attributes = Value::object({{"vocabulary", table.sizes[0]}, {"width", table.sizes[1]}}),
                            .shape = net[view.stage].shape.without('C').with('C', table.sizes[1]),
                            .weights = {{"weight", table}}}),
                   view.rank() - 1, 'C', table.sizes[1]);
}

Constant gathered(const Constant& table, std::size_t axis, const Constant& places)
{
    Sizes indices = places.integers();
    Sizes sizes = table.sizes;
    Sizes inserted = places.sizes;
    // Positions up to a length that only stands in for the real one may run past a table.
    const std::int64_t rows = table.sizes[axis];
    const bool countsUp = !inserted.empty() && inserted.back() > 1 && indices == progression(std::ssize(indices));
    if (countsUp && !table.isInteger() && inserted.back() == std::ssize(indices) && inserted.back() > rows) {
        indices.resize(rows);
        inserted.back() = rows;
    }
    for (std::int64_t& index : indices)
        index += index < 0 ? rows : 0;
    sizes.insert(sizes.erase(sizes.begin() + std::ptrdiff_t(axis)), inserted.begin(), inserted.end());
    Constant result = table.taken(axis, indices).reshaped(sizes);
    result.table = table.numbers;
    return result;
}

/// The last step of a recurrent layer that reads forwards is its final state.
std::optional<View> finalState(Net& net, const View& view, std::size_t axis, std::int64_t index)
{
    Stage stage = net[view.stage];
    if (!stage.isRecurrent() || stage.attributes["bidirectional"] != Value("no") || !stage.shape.has('T') ||
        !view.holds(axis, 'T') || !isWhole(net, view, axis, 'T') || (index != -1 && index != view.size(axis) - 1))
        return std::nullopt;
    stage.attributes.set("output", "last");
    stage.shape = stage.shape.without('T');
    stage.varies = false;
    return view.of(net.add(std::move(stage)));
}

View picked(Net& net, const Operand& source, std::size_t axis, std::int64_t index)
{
    View view = source.view;
    require(index >= -view.size(axis) && index < view.size(axis));
    if (!source.parts.empty() && source.joinedAxis == axis && !variesAlong(net, view, axis)) {
        index += index < 0 ? view.size(axis) : 0;
        auto part = source.parts.begin();
        for (; index >= part->size(axis); ++part)
            index -= part->size(axis);
        view = *part;
    }
    const std::optional<View> state = finalState(net, view, axis, index);
    view = state ? *state : sliced(net, view, axis, index, index == -1 ? endless : index + 1);
    view.axes.erase(view.axes.begin() + std::ptrdiff_t(axis));
    return view;
}

void readSlice(Reader& reader)
{
    require(!overshoots(reader));
    const Sizes starts = reader.list(1, "starts");
    const Sizes stops = reader.list(2, "ends");
    const Sizes axes = reader.list(3, "axes");
    const Operand& source = reader.operand(0);
    // Older exporters pick a recurrent layer's state with a Slice instead of a Gather.
    const bool picksOne =
        axes.size() == 1 && (starts.at(0) == -1 ? stops.at(0) >= INT32_MAX : stops.at(0) == starts[0] + 1);
    if (source.constant || !picksOne || (source.parts.empty() && !reader.net[source.view.stage].isRecurrent())) {
        giveSliced(reader, axes, starts, stops, reader.list(4, "steps"), 0);
        return;
    }
    const std::size_t axis = axisOf(axes[0], source.view.rank());
    View view = picked(reader.net, source, axis, starts[0]);
    view.axes.insert(view.axes.begin() + std::ptrdiff_t(axis), Axis());
    reader.give(view);
}

/// One Slice for each even run of the places, and a Concat.
View pickedAll(Net& net, const View& view, std::size_t axis, Sizes places)
{
    constexpr std::size_t mostRuns = 32;
    for (std::int64_t& place : places) {
        place += place < 0 ? view.size(axis) : 0;
        require(place >= 0 && place < view.size(axis));
    }
    std::vector<View> runs;
    for (std::size_t first = 0, last = 0; first < places.size(); first = ++last) {
        const std::int64_t step =
            first + 1 < places.size() ? std::max<std::int64_t>(places[first + 1] - places[first], 1) : 1;
        while (last + 1 < places.size() && places[last + 1] - places[last] == step)
            ++last;
        require(runs.size() < mostRuns);
        runs.push_back(sliced(net, view, axis, places[first], places[last] + 1, step));
    }
    if (runs.size() < 2)
        return runs.at(0);
    lineUp(net, runs, axis);
    const char role = runs[0].axes[axis][0].role;
    const View all =
        merged(net, runs, {.type = "Concat", .attributes = Value::object({{"axis", std::string(1, role)}})});
    net[all.stage].shape = net[all.stage].shape.with(role, std::ssize(places));
    return all.of(all.stage, axis, role, std::ssize(places));
}

void readGather(Reader& reader)
{
    const std::size_t axis = axisOf(reader.node().integer("axis", 0), reader.operand(0).sizes().size());
    if (reader.isConstant(0) && reader.isConstant(1)) {
        reader.give(gathered(reader.constant(0), axis, reader.constant(1)));
    } else if (reader.isConstant(0)) {
        require(axis == 0);
        reader.give(embedded(reader.net, reader.constant(0), reader.view(1)));
    } else if (reader.constant(1).rank() == 0) {
        reader.give(picked(reader.net, reader.operand(0), axis, wholeOf(reader.constant(1).at(0))));
    } else {
        require(reader.constant(1).rank() == 1);
        reader.give(pickedAll(reader.net, reader.view(0), axis, reader.constant(1).integers()));
    }
}

} // namespace

View sliced(Net& net, const View& original, std::size_t axis, std::int64_t start, std::int64_t stop, std::int64_t step)
{
    const Range range = rangeOf(original.size(axis), start, stop, step);
    require(step > 0 && range.count > 0);
    if (range.count == original.size(axis) && (!variesAlong(net, original, axis) || (start == 0 && stop >= INT32_MAX)))
        return original;
    // A stretch of a role's slowest piece is a stretch of the role.
    View view = original;
    const Axis pieces = view.pieces(axis);
    const Piece piece = pieces.at(0);
    const bool isSlowest = pieces.size() == 1 && piece.role != batchRole &&
                           piece.size * piece.stride == net[view.stage].shape.size(piece.role);
    if (isSlowest && piece.stride > 1 && step == 1 && !variesAlong(net, view, axis)) {
        view.axes[axis] = range.count == 1 ? Axis() : Axis{{piece.role, range.count, piece.stride}};
        return view.of(addSlice(net, view.stage, piece.role, range.start * piece.stride,
                                (range.start + range.count) * piece.stride, 1));
    }
    if (!isSlowest || piece.stride > 1)
        view = arranged(net, view, rolesOf(net, view), Fit::Loose);
    const char role = view.pieces(axis).at(0).role;
    require(role != batchRole);
    return view.of(addSlice(net, view.stage, role, start, stop, step), axis, role, range.count);
}

Operators slicingOperators()
{
    return {{"Slice", readSlice}, {"Split", readSplit}, {"Gather", readGather}};
}

} // namespace netloom::onnx::in
