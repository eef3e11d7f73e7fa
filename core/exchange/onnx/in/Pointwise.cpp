#include "base/Json.h"
#include "base/Text.h"
#include "exchange/Floats.h"
#include "exchange/onnx/in/Reader.h"
#include "layers/Expression.h"

#include <algorithm>
#include <cmath>

namespace netloom::onnx::in {
namespace {

using Numbers = std::span<const double>;

Constant mapped(const Constant& all, double (*function)(double))
{
    Constant result = generated(all.sizes, false, [&](std::int64_t index) { return function(all.at(index)); });
    result.name = all.name;
    return result;
}

/// With size 1 along each axis along which it does not change, apart from `kept`.
Constant narrowed(Constant all, std::optional<std::size_t> kept)
{
    for (std::size_t axis = 0; axis < all.rank(); ++axis) {
        if (axis == kept || all.sizes[axis] <= 1)
            continue;
        Constant first = all.taken(axis, {0});
        first.name = all.name;
        first.table = all.table;
        if (std::ranges::equal(first.broadcast(all.sizes).numbers->bytes(), all.numbers->bytes()))
            all = first;
    }
    return all;
}

/// The constant's number for each place of `shape`, which has the roles along which it changes.
Constant alongRoles(const View& view, const Constant& constant, const Shape& shape)
{
    std::vector<Axis> axes;
    for (std::size_t axis = 0; axis < view.rank(); ++axis) {
        require(constant.sizes[axis] == 1 || constant.sizes[axis] == view.size(axis));
        axes.push_back(constant.sizes[axis] == 1 ? Axis() : view.pieces(axis));
        require(std::ranges::all_of(axes.back(), [&](const Piece& piece) { return shape.has(piece.role); }));
    }
    Constant result = generated({product(shape.sizes)}, false, [&](std::int64_t index) {
        std::int64_t place = 0;
        for (const Axis& axis : axes)
            for (const Piece& piece : axis) {
                const std::int64_t inner = product(std::span(shape.sizes).subspan(shape.axes.find(piece.role) + 1));
                place = place * piece.size + index / inner / piece.stride % piece.size;
            }
        return constant.at(place);
    });
    result.name = constant.name;
    return result;
}

StageId addScale(Net& net, StageId input, const Constant& numbers, bool isOffset, bool isFixed)
{
    Stage stage{.type = "Scale",
                .inputs = {input},
                .attributes = Value::object({{"bias", isOffset}, {"frozen", isFixed}}),
                .weights = {{"weight", isOffset ? filled(numbers.sizes, 1) : numbers}}};
    if (isOffset)
        stage.weights["bias"] = numbers;
    if (const auto number = numbers.uniform()) {
        stage.formula = [isOffset, by = *number](Numbers x) { return isOffset ? x[0] + by : x[0] * by; };
        stage.scalars = {*number};
    }
    return net.add(std::move(stage));
}

bool isSinusoidal(const Constant& table)
{
    const std::int64_t width = table.sizes[1];
    // Further on, the exporter's own rounding is too large to tell.
    for (std::int64_t index = 0; index < std::min<std::int64_t>(table.sizes[0], 128) * width; ++index) {
        const std::int64_t step = index / width;
        const std::int64_t channel = index % width;
        const double angle = double(step) / std::pow(10000.0, double(channel - channel % 2) / double(width));
        if (!(std::abs(table.at(index) - (channel % 2 == 0 ? std::sin(angle) : std::cos(angle))) < 1e-4))
            return false;
    }
    return true;
}

View withPositions(Net& net, const View& original, const Constant& given, std::size_t time, std::size_t channels)
{
    std::string roles(original.rank(), noRole);
    roles[time] = 'T';
    roles[channels] = 'C';
    const View view = arranged(net, original, rolesOf(net, original, roles));
    const std::int64_t width = view.size(channels);
    require(given.sizes[time] == view.size(time) || variesAlong(net, view, time));
    Constant table = given.reshaped({given.count() / width, width});
    const std::span<const std::byte> rows = table.numbers->bytes();
    if (given.table && given.table->elements() % width == 0 && given.table->bytes().size() >= rows.size() &&
        std::ranges::equal(rows, given.table->bytes().first(rows.size())))
        table = {given.table, {given.table->elements() / width, width}};
    Stage stage{.type = "PositionalEncoding", .inputs = {view.stage}, .name = "positions"};
    if (!isSinusoidal(table)) {
        stage.attributes = Value::object({{"kind", "learned"}, {"length", table.sizes[0]}});
        stage.weights["weight"] = table;
    }
    return view.of(net.add(std::move(stage)));
}

/// The axes of steps and channels, if the view is a sequence and the constant has a row for each step.
std::optional<std::pair<std::size_t, std::size_t>> positionAxes(const Net& net, const View& view,
                                                                const Constant& constant)
{
    Sizes axes;
    for (std::size_t axis = 0; axis < view.rank(); ++axis)
        if (view.size(axis) > 1 && !isWhole(net, view, axis, batchRole))
            axes.push_back(std::int64_t(axis));
    // A sequence may have just one channel.
    if (axes.size() == 1 && variesAlong(net, view, axes[0]) && std::size_t(axes[0]) + 1 < view.rank())
        axes.push_back(std::int64_t(view.rank()) - 1);
    if (axes.size() != 2 || constant.sizes[axes[0]] == 1 || constant.sizes[axes[1]] != view.size(axes[1]) ||
        variesAlong(net, view, axes[1]))
        return std::nullopt;
    return std::pair(axes[0], axes[1]);
}

View withConstant(Net& net, View view, Constant given, bool isOffset)
{
    require(given.count() > 0);
    view = view.raised(given.rank());
    given = given.reshaped(broadcastSizes(given.sizes, Sizes(view.rank(), 1)));
    view = expanded(net, view, given.sizes);
    std::optional<std::size_t> kept;
    for (std::size_t axis = 0; axis < view.rank(); ++axis)
        if (view.holds(axis, 'C') && isWhole(net, view, axis, 'C'))
            kept = axis;
    const Constant constant = narrowed(given, kept);
    const std::int64_t channels = net[view.stage].shape.size('C');
    const bool isSingle = constant.count() == 1 && (channels > 1 || given.rank() == 0 || given.name.empty());
    if (constant.count() == 1 && constant.at(0) == (isOffset ? 0 : 1) && (channels > 1 || !isOffset))
        return view;
    if (const auto axes = positionAxes(net, view, constant); axes && isOffset)
        return withPositions(net, view, constant, axes->first, axes->second);

    Sizes changing;
    for (std::size_t axis = 0; axis < view.rank(); ++axis)
        if (constant.sizes[axis] > 1)
            changing.push_back(std::int64_t(axis));
    const auto isOfChannels = [&](std::int64_t axis) {
        return std::ranges::all_of(view.pieces(axis), [](const Piece& piece) { return piece.role == 'C'; });
    };
    const bool isPerChannel = std::ranges::all_of(changing, isOfChannels) && net[view.stage].shape.has('C');
    if (changing.size() == 1 && (!isPerChannel || isWhole(net, view, changing[0], 'C'))) {
        view = withChannelsAt(net, view, changing[0]);
    } else if (!isPerChannel && changing.empty()) {
        const Shape before = net[view.stage].shape;
        view.axes.emplace_back();
        view = withChannelsAt(net, view, view.rank() - 1);
        view.axes.pop_back();
        if (Stage& widened = net[view.stage]; widened.is("Reshape") && widened.shape.without('C') == before)
            widened.formula = [](Numbers x) { return x[0]; };
    } else if (!isPerChannel) {
        // Each value is a channel of its own for a moment.
        require(!net[view.stage].varies);
        const Shape shape = net[view.stage].shape;
        const StageId flat =
            net.add({.type = "Flatten", .inputs = {view.stage}, .shape = {{shape.elements()}, "C"}, .name = "flatten"});
        const StageId scale = addScale(net, flat, alongRoles(view, constant, shape), isOffset, false);
        return view.of(
            net.add({.type = "Reshape",
                     .inputs = {scale},
                     .attributes = Value::object({{"shape", Value::arrayOf(shape.sizes)}, {"axes", shape.axes}}),
                     .shape = shape,
                     .name = "reshape"}));
    }
    const Constant numbers = alongRoles(view, constant, {{net[view.stage].shape.size('C')}, "C"});
    return view.of(addScale(net, view.stage, numbers, isOffset, isSingle));
}

void giveComputed(Reader& reader, const Formula& formula)
{
    Sizes sizes;
    std::vector<const Constant*> operands;
    for (std::size_t place = 0; place < reader.count(); ++place) {
        operands.push_back(reader.has(place) ? &reader.constant(place) : nullptr);
        sizes = operands.back() ? broadcastSizes(sizes, operands.back()->sizes) : sizes;
    }
    const bool isInteger =
        givesTruth(reader.node()) || reader.constant(reader.node().type == "Where" ? 1 : 0).isInteger();
    std::vector<double> numbers(operands.size(), NAN);
    reader.give(generated(sizes, isInteger, [&](std::int64_t index) {
        for (std::size_t place = 0; place < operands.size(); ++place)
            if (operands[place])
                numbers[place] = operands[place]->at(broadcastPlace(index, sizes, operands[place]->sizes));
        return formula(numbers);
    }));
}

/// Keras leaves the padding out of an average by dividing it by the same average of ones.
std::optional<View> averageWithoutPadding(Reader& reader)
{
    const Node* pool = reader.operand(0).maker;
    const Node* twin = reader.operand(1).maker;
    if (!pool || !twin || pool->type != "AveragePool" || twin->type != pool->type ||
        twin->attributes != pool->attributes)
        return std::nullopt;
    const Node* pad = reader.named(pool->inputs.at(0)).maker;
    const Node* twinPad = reader.named(twin->inputs.at(0)).maker;
    if (!pad || !twinPad || pad->type != "Pad" || twinPad->type != "Pad" || pad->attributes != twinPad->attributes)
        return std::nullopt;
    const auto margins = [&](const Node& node) {
        return node.inputs.size() > 1 ? reader.named(node.inputs[1]).constant.value().integers() : Sizes();
    };
    Stage stage = reader.net[reader.view(0).stage];
    if (margins(*pad) != margins(*twinPad) || reader.named(twinPad->inputs.at(0)).constant.value().uniform() != 1 ||
        !stage.attributes["count_padding"].flag() || reader.net[stage.inputs.at(0)].is("Pad"))
        return std::nullopt;
    stage.attributes.set("count_padding", false);
    return reader.view(0).of(reader.net.add(std::move(stage)));
}

/// Sums and products with a constant. Nothing for any other node.
std::optional<View> affine(Reader& reader)
{
    Net& net = reader.net;
    const std::string& type = reader.node().type;
    if (type == "Neg")
        return scaled(net, reader.view(0), filled({}, -1), {});
    if (reader.count() != 2 || reader.isConstant(0) == reader.isConstant(1))
        return std::nullopt;
    const bool leads = reader.isConstant(0);
    const View& view = reader.view(leads ? 1 : 0);
    const Constant& constant = reader.constant(leads ? 0 : 1);
    if (type == "Add" || type == "Sum")
        return scaled(net, view, {}, constant);
    if (type == "Mul")
        return scaled(net, view, constant, {});
    if (type == "Sub")
        return leads ? scaled(net, view, filled({}, -1), constant)
                     : scaled(net, view, {}, mapped(constant, [](double x) { return -x; }));
    if (type != "Div" || leads || constant.isInteger())
        return std::nullopt;
    const std::optional<View> average = averageWithoutPadding(reader);
    return average ? average : scaled(net, view, mapped(constant, [](double x) { return 1 / x; }), {});
}

/// A line that is held between two bounds, as a relu6 between two Scales.
std::optional<View> clipped(Reader& reader, const Formula& formula)
{
    const Node& node = reader.node();
    if (node.type != "Clip" && node.type != "HardSigmoid")
        return std::nullopt;
    const double least = formula(std::array{-HUGE_VAL});
    const double most = formula(std::array{HUGE_VAL});
    if (const bool isNarrow = least < most && most - least < 1e4; !isNarrow)
        return std::nullopt;
    const double stretch = 6 / (most - least);
    const bool isClip = node.type == "Clip";
    const View inner =
        scaled(reader.net, reader.view(0), filled({}, stretch * (isClip ? 1 : node.number("alpha", 0.2))),
               filled({}, stretch * (isClip ? -least : node.number("beta", 0.5))));
    const StageId bounded = reader.net.add({.type = "Activation",
                                            .inputs = {inner.stage},
                                            .attributes = Value::object({{"function", "relu6"}}),
                                            .formula = [](Numbers x) { return activate("relu6", x[0]); }});
    return scaled(reader.net, inner.of(bounded), filled({}, 1 / stretch), filled({}, least));
}

/// Empty if a formula cannot say it. `numbers` has a NaN for each operand that is no constant.
std::string expressionOf(const std::string& type, const std::vector<double>& numbers)
{
    static const std::map<std::string, std::string> functions{{"Exp", "exp"},        {"Log", "log"}, {"Sqrt", "sqrt"},
                                                              {"Abs", "abs"},        {"Min", "min"}, {"Max", "max"},
                                                              {"Reciprocal", "1 / "}};
    std::vector<std::string> operands;
    operands.reserve(numbers.size());
    for (char letter = 'a'; const double number : numbers)
        operands.push_back(std::isnan(number) ? std::string(1, letter++)
                           : number < 0       ? "(" + toJson(asTyped(float(number))) + ")"
                                              : toJson(asTyped(float(number))));
    std::string text;
    if (functions.contains(type))
        text = functions.at(type) + "(" + joined(operands) + ")";
    else if (type == "Div" || type == "Pow")
        text = joined(operands, type == "Div" ? " / " : " ^ ");
    return expression::parse(text).mistake ? "" : text;
}

/// A stage for the node, with its constants bound into its formula.
Stage boundStage(const Reader& reader, const Formula& formula, std::vector<View>& views)
{
    static const std::map<std::string, std::string> merges{{"Add", "Add"},      {"Sum", "Add"},
                                                           {"Sub", "Subtract"}, {"Mul", "Multiply"},
                                                           {"Max", "Maximum"},  {"Mean", "Average"}};
    Stage stage = reader.placeholder();
    std::vector<double> numbers(reader.count(), NAN);
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < reader.count(); ++place) {
        if (reader.isConstant(place)) {
            stage.scalars.push_back(numbers[place] = reader.constant(place).uniform().value());
        } else if (reader.has(place)) {
            places.push_back(place);
            views.push_back(reader.view(place));
        }
    }
    if (merges.contains(stage.type) && stage.scalars.empty()) {
        stage = {.type = merges.at(stage.type)};
    } else if (stage.type == "Pow" && numbers.size() == 2 && numbers[1] == 2) {
        stage = {.type = "Multiply"};
        views.push_back(views.at(0));
    }
    // Integers divide in another way.
    if (std::ranges::none_of(progression(std::int64_t(reader.count())), [&](std::int64_t place) {
            return reader.isConstant(place) && reader.constant(place).isInteger() && stage.type == "Div";
        }))
        stage.expression = expressionOf(stage.type, numbers);
    stage.formula = [=](Numbers x) {
        std::vector<double> all = numbers;
        for (std::size_t index = 0; index < places.size(); ++index)
            all[places[index]] = x[index];
        return formula(all);
    };
    return stage;
}

} // namespace

View scaled(Net& net, const View& view, const std::optional<Constant>& factor, const std::optional<Constant>& offset)
{
    const View product = factor ? withConstant(net, view, *factor, false) : view;
    return offset ? withConstant(net, product, *offset, true) : product;
}

void readPointwise(Reader& reader)
{
    Net& net = reader.net;
    const Formula formula = formulaOf(reader.node());
    require(bool(formula));
    const Sizes places = progression(std::int64_t(reader.count()));
    if (std::ranges::all_of(places,
                            [&](std::int64_t place) { return !reader.has(place) || reader.isConstant(place); })) {
        giveComputed(reader, formula);
        return;
    }
    if (reader.node().type == "Where" && reader.isConstant(0)) {
        reader.give(reader.view(reader.constant(0).uniform().value() != 0 ? 1 : 2));
        return;
    }
    if (const std::optional<View> view = affine(reader)) {
        reader.give(view->of(recognised(net, view->stage)));
        return;
    }
    std::vector<View> views;
    Stage stage = boundStage(reader, formula, views);
    const Formula bound = stage.formula;
    std::size_t rank = 0;
    for (const std::int64_t place : places)
        rank = std::max(rank, reader.has(place) ? reader.operand(place).sizes().size() : 0);
    for (View& view : views)
        view = view.raised(rank);
    lineUp(net, views);
    const View result = merged(net, views, std::move(stage));
    const StageId known =
        views.size() == 1 && !net[result.stage].isPlaceholder ? views[0].stage : recognised(net, result.stage);
    const std::optional<View> other =
        net[known].isPlaceholder && views.size() == 1 ? clipped(reader, bound) : std::nullopt;
    reader.give(other ? *other : result.of(known));
}

} // namespace netloom::onnx::in
