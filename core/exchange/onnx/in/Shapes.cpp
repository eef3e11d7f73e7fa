#include "exchange/onnx/in/Reader.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace netloom::onnx::in {
namespace {

void giveReshaped(Reader& reader, const Sizes& sizes)
{
    if (reader.isConstant(0))
        reader.give(reader.constant(0).reshaped(sizes));
    else
        reader.give(reshaped(reader.net, reader.view(0), sizes));
}

void readReshape(Reader& reader)
{
    const Sizes old = reader.operand(0).sizes();
    Sizes sizes = reader.list(1, "shape");
    for (std::size_t axis = 0; axis < sizes.size(); ++axis)
        if (sizes[axis] == 0 && reader.node().integer("allowzero", 0) == 0)
            sizes[axis] = old.at(axis);
    const auto open = std::ranges::find(sizes, -1);
    if (open != sizes.end())
        *open = 1;
    require(sizes.size() <= 16 && std::ranges::all_of(sizes, [](std::int64_t size) { return size >= 0; }));
    if (open != sizes.end())
        *open = product(old) / std::max<std::int64_t>(product(sizes), 1);
    if (product(sizes) != product(old) && !std::exchange(reader.metMisfit, true) && !reader.isConstant(0) &&
        reader.net[reader.view(0).stage].varies)
        reader.misfitRatio = double(product(sizes)) / double(product(old));
    // A file that was made for one sample may still say that its batch is open.
    reader.metMisfit |= !reader.isConstant(0) && sizes.size() == 2 && sizes[0] == 1;
    if (const Scores* scores = reader.operand(0).scores.get()) {
        require(sizes.size() >= 2 && product(sizes) == product(old) &&
                std::equal(old.end() - 2, old.end(), sizes.end() - 2));
        Scores changed = *scores;
        changed.sizes = sizes;
        reader.give(Operand{.view = reader.blindPlaceholder(), .scores = std::make_shared<Scores>(changed)});
    } else {
        giveReshaped(reader, sizes);
    }
}

void readFlatten(Reader& reader)
{
    const Sizes sizes = reader.operand(0).sizes();
    const std::int64_t given = reader.node().integer("axis", 1);
    const std::size_t axis = given == std::ssize(sizes) ? sizes.size() : axisOf(given, sizes.size());
    giveReshaped(reader, {product(std::span(sizes).first(axis)), product(std::span(sizes).subspan(axis))});
}

std::vector<bool> marked(const Sizes& axes, std::size_t rank)
{
    std::vector<bool> marks(rank);
    for (const std::int64_t axis : axes)
        marks[axisOf(axis, rank)] = true;
    return marks;
}

void readSqueeze(Reader& reader)
{
    const Sizes old = reader.operand(0).sizes();
    const Sizes axes = reader.list(1, "axes");
    const std::vector<bool> marks = marked(axes, old.size());
    Sizes sizes;
    View view{reader.operand(0).view.stage};
    for (std::size_t axis = 0; axis < old.size(); ++axis) {
        require(!marks[axis] || old[axis] == 1);
        if (axes.empty() ? old[axis] == 1 : marks[axis])
            continue;
        sizes.push_back(old[axis]);
        if (!reader.isConstant(0))
            view.axes.push_back(reader.view(0).axes[axis]);
    }
    reader.isConstant(0) ? giveReshaped(reader, sizes) : reader.give(view);
}

void readUnsqueeze(Reader& reader)
{
    Sizes sizes = reader.operand(0).sizes();
    View view = reader.operand(0).view;
    const Sizes axes = reader.list(1, "axes");
    const std::vector<bool> marks = marked(axes, sizes.size() + axes.size());
    require(marks.size() <= 16 && std::ranges::count(marks, true) == std::ssize(axes));
    for (std::ptrdiff_t axis = 0; axis < std::ssize(marks); ++axis) {
        if (marks[axis])
            sizes.insert(sizes.begin() + axis, 1);
        if (marks[axis] && !reader.isConstant(0))
            view.axes.insert(view.axes.begin() + axis, Axis());
    }
    reader.isConstant(0) ? giveReshaped(reader, sizes) : reader.give(view);
}

void readTranspose(Reader& reader)
{
    const std::int64_t rank = std::ssize(reader.operand(0).sizes());
    const Sizes order = reader.node().integers("perm", progression(rank, rank - 1, -1));
    if (reader.isConstant(0))
        reader.give(reader.constant(0).permuted(order));
    else
        reader.give(reader.view(0).transposed(order));
}

View repeated(Net& net, const View& original, std::size_t axis, std::int64_t count)
{
    if (count == 1)
        return original;
    require(count > 0 && count <= mostElements / product(original.sizes()));
    const std::string roles = rolesOf(net, original, onlyAt(original, axis, '?'));
    const char role = roles[axis];
    require(role != batchRole);
    const View view = arranged(net, original, roles, net[original.stage].shape.has(role) ? Fit::Loose : Fit::Exact);
    const std::int64_t size = view.size(axis) * count;
    return view.of(
        net.add({.type = "Repeat",
                 .inputs = {view.stage},
                 .attributes = Value::object({{"axis", std::string(1, role)}, {"count", count}}),
                 .shape = net[view.stage].shape.with(role, size),
                 .formula = size == count ? Formula([](std::span<const double> x) { return x[0]; }) : Formula()}),
        axis, role, size);
}

void readExpand(Reader& reader)
{
    const Sizes wanted = reader.constant(1).integers();
    require(wanted.size() <= 16);
    const Sizes sizes = broadcastSizes(reader.operand(0).sizes(), wanted);
    if (!reader.isConstant(0)) {
        reader.give(expanded(reader.net, reader.view(0), sizes));
        return;
    }
    Constant result = reader.constant(0).broadcast(sizes);
    result.table = reader.constant(0).table;
    reader.give(result);
}

void readTile(Reader& reader)
{
    const Sizes counts = reader.constant(1).integers();
    Operand result{.constant = reader.operand(0).constant, .view = reader.operand(0).view};
    require(counts.size() == result.sizes().size());
    for (std::size_t axis = 0; axis < counts.size(); ++axis) {
        if (!result.constant) {
            result.view = repeated(reader.net, result.view, axis, counts[axis]);
            continue;
        }
        const std::int64_t size = result.constant->sizes[axis];
        require(counts[axis] >= 0);
        Sizes indices = progression(product(Sizes{size, counts[axis]}));
        for (std::int64_t& index : indices)
            index %= size;
        result.constant = result.constant->taken(axis, indices);
    }
    result.constant ? reader.give(*result.constant) : reader.give(result.view);
}

void readBlocks(Reader& reader)
{
    const Sizes sizes = reader.view(0).sizes();
    const std::int64_t block = reader.node().integer("blocksize", 0);
    require(sizes.size() == 4 && block > 0 && block < 1024);
    const auto [batch, channels, height, width] = std::array{sizes[0], sizes[1], sizes[2], sizes[3]};
    const auto give = [&](const Sizes& split, const Sizes& order, const Sizes& result) {
        reader.give(reshaped(reader.net, reshaped(reader.net, reader.view(0), split).transposed(order), result));
    };
    const std::int64_t fewer = channels / (block * block);
    if (reader.node().type == "SpaceToDepth")
        give({batch, channels, height / block, block, width / block, block}, {0, 3, 5, 1, 2, 4},
             {batch, channels * block * block, height / block, width / block});
    else if (reader.node().text("mode", "DCR") == "DCR")
        give({batch, block, block, fewer, height, width}, {0, 3, 4, 1, 5, 2},
             {batch, fewer, height * block, width * block});
    else
        give({batch, fewer, block, block, height, width}, {0, 1, 4, 2, 5, 3},
             {batch, fewer, height * block, width * block});
}

void readIdentity(Reader& reader)
{
    reader.give(reader.operand(0));
}

void readCast(Reader& reader)
{
    constexpr std::int64_t truthType = 9;
    const std::int64_t type = reader.node().integer("to", 0);
    const bool toInteger = reader.has(1) ? reader.isConstant(1) && reader.constant(1).isInteger() : isIntegerType(type);
    if (reader.isConstant(0) && (reader.constant(0).isInteger() != toInteger || type == truthType)) {
        const Constant& old = reader.constant(0);
        reader.give(generated(old.sizes, toInteger, [&](std::int64_t index) {
            return type == truthType ? old.at(index) != 0 : old.at(index);
        }));
    } else if (reader.isConstant(0) || !toInteger) {
        readIdentity(reader);
    } else {
        // An Embedding looks past this, since it leaves indices as they are.
        Stage stage = reader.placeholder();
        stage.inputs = {reader.view(0).stage};
        stage.formula = [type](std::span<const double> x) { return type == truthType ? x[0] != 0 : std::trunc(x[0]); };
        const bool isWholeAlready = type != truthType && reader.net[stage.inputs[0]].holdsIntegers;
        reader.give(reader.view(0).of(isWholeAlready ? stage.inputs[0] : reader.net.add(stage)));
    }
}

/// The value itself, if these are its parts in their order.
std::optional<StageId> wholeOfParts(const Net& net, const std::vector<View>& views, char role)
{
    const Stage& first = net[views[0].stage];
    std::int64_t next = 0;
    for (const View& view : views) {
        const Stage& part = net[view.stage];
        if (!part.is("Slice") || part.inputs != first.inputs || part.attributes["axis"].text()[0] != role ||
            part.attributes["start"].integer() != next || part.attributes["step"].integer() != 1)
            return std::nullopt;
        next += part.shape.size(role);
    }
    return next == net[first.inputs[0]].shape.size(role) ? std::optional(first.inputs[0]) : std::nullopt;
}

/// A constant that is joined to a sequence, such as a class token, as a Scale that ignores the first steps.
View constantBeside(Net& net, const View& view, std::size_t axis, const Constant& constant)
{
    require(constant.sizes.at(axis) <= view.size(axis));
    const View start = sliced(net, view, axis, 0, constant.sizes[axis]);
    const View zeros = scaled(net, start, filled({}, 0), {});
    const View token = scaled(net, zeros, {}, constant);
    net[token.stage].notes.emplace_back(
        ImportNote::Kind::Approximated,
        NL_TR("Import", "{layer} stands for a constant that is joined to its input. It has more parameters than the "
                        "constant, and trains differently."));
    return token;
}

void readConcat(Reader& reader)
{
    Net& net = reader.net;
    const std::size_t rank = reader.operand(0).sizes().size();
    const std::size_t axis = axisOf(reader.node().integer("axis", 1), rank);
    std::vector<Constant> constants;
    std::vector<View> views;
    for (std::size_t place = 0; place < reader.count(); ++place)
        reader.isConstant(place) ? constants.push_back(reader.constant(place)) : views.push_back(reader.view(place));
    if (views.empty()) {
        reader.give(joinedAlong(constants, axis));
        return;
    }
    const View model = views[0];
    views.clear();
    for (std::size_t place = 0; place < reader.count(); ++place)
        if (!reader.isConstant(place))
            views.push_back(reader.view(place));
        else if (reader.constant(place).count() > 0)
            views.push_back(constantBeside(net, model, axis, reader.constant(place)));
    std::int64_t size = 0;
    for (const View& view : views) {
        require(view.rank() == rank);
        size += view.size(axis);
    }
    Operand result{.view = model, .parts = views, .joinedAxis = axis};
    if (views.size() > 1) {
        lineUp(net, views, axis);
        const char role = views[0].axes[axis][0].role;
        const auto whole = wholeOfParts(net, views, role);
        result.view = whole ? views[0].of(*whole)
                            : merged(net, views,
                                     {.type = "Concat", .attributes = Value::object({{"axis", std::string(1, role)}})});
        Stage& stage = net[result.view.stage];
        stage.shape = stage.shape.with(role, size);
        require(product(stage.shape.sizes) <= mostElements);
        result.view = result.view.of(result.view.stage, axis, role, size);
    }
    reader.give(std::move(result));
}

} // namespace

View expanded(Net& net, View view, const Sizes& sizes)
{
    view = view.raised(sizes.size());
    for (std::size_t axis = 0; axis < sizes.size(); ++axis)
        if (view.size(axis) == 1)
            view = repeated(net, view, axis, sizes[axis]);
    return view;
}

Operators shapeOperators()
{
    return {{"Reshape", readReshape},     {"Flatten", readFlatten},     {"Squeeze", readSqueeze},
            {"Unsqueeze", readUnsqueeze}, {"Transpose", readTranspose}, {"Expand", readExpand},
            {"Tile", readTile},           {"DepthToSpace", readBlocks}, {"SpaceToDepth", readBlocks},
            {"Identity", readIdentity},   {"Cast", readCast},           {"CastLike", readCast},
            {"Concat", readConcat}};
}

} // namespace netloom::onnx::in
