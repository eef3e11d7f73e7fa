#include "exchange/Floats.h"
#include "exchange/onnx/in/Reader.h"

#include <algorithm>
#include <cmath>

namespace netloom::onnx::in {
namespace {

Constant multiplied(const Constant& all, double factor)
{
    return factor == 1 ? all : generated(all.sizes, false, [&](std::int64_t index) { return all.at(index) * factor; });
}

Constant matrixProduct(const Constant& left, const Constant& right)
{
    require(right.rank() == 2 && left.rank() >= 1 && left.sizes.back() == right.sizes[0]);
    const std::int64_t inner = right.sizes[0];
    const std::int64_t columns = right.sizes[1];
    Sizes sizes = left.sizes;
    sizes.back() = columns;
    require(product(Sizes{left.count(), columns}) <= mostComputed / 16);
    return generated(sizes, false, [&](std::int64_t index) {
        double sum = 0;
        for (std::int64_t place = 0; place < inner; ++place)
            sum += left.at(index / columns * inner + place) * right.at(place * columns + index % columns);
        return sum;
    });
}

/// The pool whose shares the matrix holds, if it does.
std::optional<View> adaptivePool(Net& net, const View& view, const Constant& shares)
{
    const std::size_t axis = view.rank() - 1;
    const Shape& shape = net[view.stage].shape;
    const std::string spatial = spatialAmong(shape.axes);
    const auto role =
        std::ranges::find_if(spatial, [&](char one) { return view.holds(axis, one) && isWhole(net, view, axis, one); });
    const std::int64_t size = shares.sizes[0];
    const std::int64_t count = shares.sizes[1];
    if (role == spatial.end() || size != view.size(axis))
        return std::nullopt;
    for (std::int64_t index = 0; index < shares.count(); ++index) {
        const std::int64_t first = index % count * size / count;
        const std::int64_t end = ((index % count + 1) * size + count - 1) / count;
        const bool isInside = index / count >= first && index / count < end;
        if (!(std::abs(shares.at(index) - (isInside ? 1 / double(end - first) : 0)) < 1e-7))
            return std::nullopt;
    }
    const Shape pooled = shape.with(*role, count);
    const StageId pool =
        net.add({.type = "AdaptiveAvgPool",
                 .inputs = {view.stage},
                 .attributes = Value::object({{"size", Value::arrayOf(pooled.ordered(spatial).sizes)}}),
                 .shape = pooled});
    net[pool].varies &= *role != 'T';
    return view.of(pool, axis, *role, count);
}

void readMatMul(Reader& reader)
{
    Net& net = reader.net;
    if (reader.isConstant(0) && reader.isConstant(1)) {
        reader.give(matrixProduct(reader.constant(0), reader.constant(1)));
    } else if (reader.isConstant(0)) {
        require(reader.constant(0).rank() == 2);
        reader.give(dense(net, reader.view(1), reader.view(1).rank() - 2, reader.constant(0)));
    } else if (reader.isConstant(1)) {
        const Constant& weight = reader.constant(1);
        const View& view = reader.view(0);
        require(weight.rank() >= 1 && weight.count() > 0 && view.rank() >= std::max<std::size_t>(weight.rank() - 1, 1));
        const std::int64_t units = weight.rank() == 1 ? 1 : weight.sizes.back();
        const Constant matrix = weight.reshaped({weight.sizes[weight.rank() == 1 ? 0 : weight.rank() - 2], units});
        const std::optional<View> pool = adaptivePool(net, view, matrix);
        View result = pool ? *pool : dense(net, view, view.rank() - 1, matrix.permuted({1, 0}));
        if (weight.rank() == 1)
            result.axes.pop_back();
        reader.give(result);
    } else {
        giveScores(reader, reader.view(0), reader.view(1));
    }
}

void readGemm(Reader& reader)
{
    const Node& node = reader.node();
    const Constant given = multiplied(reader.constant(1), node.number("alpha", 1));
    const Constant weight = node.integer("transB", 0) != 0 ? given : given.permuted({1, 0});
    const Sizes order = node.integer("transA", 0) != 0 ? Sizes{1, 0} : Sizes{0, 1};
    if (reader.isConstant(0)) {
        const Constant result = matrixProduct(reader.constant(0).permuted(order), weight.permuted({1, 0}));
        const Constant bias = multiplied(reader.has(2) ? reader.constant(2) : filled({}, 0), node.number("beta", 1))
                                  .broadcast(result.sizes);
        reader.give(
            generated(result.sizes, false, [&](std::int64_t index) { return result.at(index) + bias.at(index); }));
        return;
    }
    const View result = dense(reader.net, reader.view(0).transposed(order), 1, weight);
    if (!reader.has(2)) {
        reader.give(result);
    } else if (reader.isConstant(2)) {
        reader.give(scaled(reader.net, result, {}, multiplied(reader.constant(2), node.number("beta", 1))));
    } else {
        std::vector terms{result, scaled(reader.net, reader.view(2).raised(2), filled({}, node.number("beta", 1)), {})};
        lineUp(reader.net, terms);
        reader.give(merged(reader.net, terms, {.type = "Add"}));
    }
}

Value epsilonOf(const Reader& reader)
{
    return Value::object({{"epsilon", reader.node().number("epsilon", 1e-5)}});
}

void readBatchNorm(Reader& reader)
{
    const View view = withChannelsAt(reader.net, reader.view(0), 1);
    Stage stage{.type = "BatchNorm", .inputs = {view.stage}, .attributes = epsilonOf(reader)};
    stage.attributes.set("momentum", std::round((1 - reader.node().number("momentum", 0.9)) * 1e6) / 1e6);
    // In training mode it uses the batch's own statistics, whatever the file holds.
    require(reader.node().integer("training_mode", 0) == 0);
    std::size_t place = 0;
    for (const char* part : {"weight", "bias", "running_mean", "running_var"})
        stage.weights[part] = reader.constant(++place).reshaped({view.size(1)});
    reader.give(view.of(reader.net.add(std::move(stage))));
}

/// One number for each group or channel, as one for each channel.
Constant perChannel(const Constant& given, std::int64_t channels)
{
    require(given.count() > 0 && channels % given.count() == 0);
    Constant result =
        generated({channels}, false, [&](std::int64_t index) { return given.at(index / (channels / given.count())); });
    result.name = given.name;
    return result;
}

void giveGroupNorm(Reader& reader, const View& view, std::int64_t groups)
{
    const std::int64_t channels = reader.net[view.stage].shape.size('C');
    const bool isInstance = groups == channels && reader.net[view.stage].shape.elements() > channels;
    const bool isPlain = reader.constant(1).uniform() == 1 && reader.constant(2).uniform() == 0;
    Stage stage{
        .type = isInstance ? "InstanceNorm" : "GroupNorm", .inputs = {view.stage}, .attributes = epsilonOf(reader)};
    stage.attributes.set(isInstance ? "affine" : "groups", isInstance ? Value(!isPlain) : Value(groups));
    if (!isInstance || !isPlain)
        stage.weights = {{"weight", perChannel(reader.constant(1), channels)},
                         {"bias", perChannel(reader.constant(2), channels)}};
    reader.give(view.of(reader.net.add(std::move(stage))));
}

/// Before ONNX had a group norm, exporters wrote an instance norm whose channels are the groups.
void readInstanceNorm(Reader& reader)
{
    Net& net = reader.net;
    View view = reader.view(0);
    const Axis groups = view.pieces(1);
    const Shape& shape = net[view.stage].shape;
    const bool leadsChannels = groups.empty() || (groups.size() == 1 && groups[0].role == 'C' &&
                                                  groups[0].size * groups[0].stride == shape.size('C'));
    if (!leadsChannels || !shape.has('C') || isWhole(net, view, 1, 'C'))
        view = withChannelsAt(net, view, 1);
    require(isWhole(net, view, 0, batchRole));
    giveGroupNorm(reader, view, view.size(1));
}

void readGroupNorm(Reader& reader)
{
    require(isWhole(reader.net, reader.view(0), 0, batchRole));
    giveGroupNorm(reader, withChannelsAt(reader.net, reader.view(0), 1), reader.node().integer("num_groups", 1));
}

/// Applies a layer that works on `C` to all the axes from `first` on.
View overLastAxes(Net& net, const View& original, std::size_t first, Stage stage)
{
    const Sizes sizes = original.sizes();
    Sizes fewer(sizes.begin(), sizes.begin() + std::ptrdiff_t(first));
    fewer.push_back(product(std::span(sizes).subspan(first)));
    const View view = withChannelsAt(net, reshaped(net, original, fewer), first);
    stage.inputs = {view.stage};
    return reshaped(net, view.of(net.add(std::move(stage))), sizes);
}

void readLayerNorm(Reader& reader)
{
    const View& view = reader.view(0);
    const std::size_t first = axisOf(reader.node().integer("axis", -1), view.rank());
    const Sizes sizes = view.sizes();
    const Sizes last(sizes.begin() + std::ptrdiff_t(first), sizes.end());
    const bool isCentred = reader.node().type == "LayerNormalization";
    Stage stage{.type = isCentred ? "LayerNorm" : "RMSNorm", .attributes = epsilonOf(reader)};
    const auto part = [&](const Constant& given) {
        return (given.count() == product(last) ? given : given.broadcast(last)).reshaped({product(last)});
    };
    stage.weights["weight"] = part(reader.constant(1));
    if (isCentred)
        stage.weights["bias"] = part(reader.has(2) ? reader.constant(2) : filled({}, 0));
    reader.give(overLastAxes(reader.net, view, first, std::move(stage)));
}

void readSoftmax(Reader& reader)
{
    Net& net = reader.net;
    const View& original = reader.view(0);
    const bool flattens = reader.opset() < 13;
    std::size_t axis = axisOf(reader.node().integer("axis", flattens ? 1 : -1), original.rank());
    Stage stage{.type = "Softmax", .attributes = Value::object({{"log", reader.node().type == "LogSoftmax"}})};
    if (original.holds(axis, batchRole) && original.rank() == 2 && axis == 0) {
        axis = 1;
        stage.notes.emplace_back(ImportNote::Kind::Approximated,
                                 NL_TR("Import",
                                       "In the file, {layer} works across the samples of a batch, which is most "
                                       "likely a mistake. Here it works across the channels."));
    }
    if (flattens) {
        reader.give(overLastAxes(net, original, axis, std::move(stage)));
        return;
    }
    const View view = withChannelsAt(net, original, axis);
    stage.inputs = {view.stage};
    reader.give(view.of(net.add(std::move(stage))));
}

void addResponseNorm(Reader& reader, const View& view, std::int64_t size, const std::array<double, 3>& numbers)
{
    Stage stage{.type = "LRN",
                .inputs = {view.stage},
                .attributes =
                    Value::object({{"size", size}, {"alpha", numbers[0]}, {"beta", numbers[1]}, {"k", numbers[2]}})};
    // ONNX's own puts the odd channel of an even window after the middle.
    if (size % 2 == 0 && reader.node().type == "LRN")
        stage.notes.push_back(approximation("size=" + std::to_string(size)));
    reader.give(view.of(reader.net.add(std::move(stage))));
}

void readLrn(Reader& reader)
{
    const Node& node = reader.node();
    addResponseNorm(reader, withChannelsAt(reader.net, reader.view(0), 1), node.integer("size", 1),
                    {node.number("alpha", 1e-4), node.number("beta", 0.75), node.number("bias", 1)});
}

void readPrelu(Reader& reader)
{
    View view = reader.view(0);
    const Constant& slopes = reader.constant(1);
    if (slopes.count() != 1) {
        const auto place = std::ranges::find(slopes.sizes, slopes.count());
        view = withChannelsAt(reader.net, view, axisOf(place - slopes.sizes.end(), view.rank()));
        require(place != slopes.sizes.end());
    }
    reader.give(view.of(reader.net.add({.type = "PReLU",
                                        .inputs = {view.stage},
                                        .attributes = Value::object({{"channels", slopes.count() != 1}}),
                                        .weights = {{"weight", slopes}}})));
}

void readDropout(Reader& reader)
{
    const double rate = reader.has(1) ? asTyped(float(reader.constant(1).at(0))) : reader.node().number("ratio", 0.5);
    const bool drops = rate > 0 && rate < 1;
    if (reader.isConstant(0) || !drops)
        reader.give(reader.operand(0));
    else
        reader.give(reader.view(0).of(reader.net.add(
            {.type = "Dropout", .inputs = {reader.view(0).stage}, .attributes = Value::object({{"rate", rate}})})));
}

} // namespace

View dense(Net& net, const View& original, std::size_t axis, const Constant& weight)
{
    require(weight.rank() == 2 && weight.count() > 0);
    const View view = withChannelsAt(net, original, axis);
    const std::int64_t units = weight.sizes[0];
    return view.of(net.add({.type = "Dense",
                            .inputs = {view.stage},
                            .attributes = Value::object({{"units", units}, {"bias", false}}),
                            .shape = net[view.stage].shape.with('C', units),
                            .weights = {{"weight", weight}}}),
                   axis, 'C', units);
}

bool readResponseNorm(Reader& reader)
{
    // x / (k + alpha · mean(x²))^beta, where an average pool along the channels takes the mean.
    if (reader.node().type != "Div" || !reader.has(1) || reader.isConstant(0))
        return false;
    const Operand* step = &reader.operand(1);
    const auto isMadeBy = [&](std::string_view type) {
        return step->maker && step->maker->type == type && !step->maker->inputs.empty() &&
               !step->maker->inputs[0].empty();
    };
    const auto stepBack = [&] { step = &reader.named(step->maker->inputs[0]); };
    const auto numberOf = [&](std::string_view type) -> std::optional<double> {
        if (!isMadeBy(type) || step->maker->inputs.size() != 2 || step->maker->inputs[1].empty())
            return std::nullopt;
        const std::optional<Constant>& constant = reader.named(step->maker->inputs[1]).constant;
        stepBack();
        return constant && constant->count() == 1 ? std::optional(asTyped(float(constant->at(0)))) : std::nullopt;
    };
    const auto beta = numberOf("Pow");
    const auto k = numberOf("Add");
    const auto alpha = numberOf("Mul");
    while (isMadeBy("Reshape") || isMadeBy("Squeeze"))
        stepBack();
    if (!beta || !k || !alpha || !isMadeBy("AveragePool"))
        return false;
    const Node& pool = *step->maker;
    const Sizes kernel = pool.integers("kernel_shape");
    const std::int64_t size = kernel.empty() ? 0 : kernel[0];
    Sizes pads = pool.integers("pads", Sizes(2 * kernel.size()));
    stepBack();
    if (isMadeBy("Pad") && !step->constant && reader.net[step->view.stage].is("Pad") &&
        reader.net[step->view.stage].scalars == std::vector{0.0}) {
        const Value& margins = reader.net[step->view.stage].attributes;
        const std::string roles = rolesOf(reader.net, step->view);
        const std::size_t place = spatialAmong(roles).find(roles.at(2));
        pads.at(0) += margins["before"].items().at(place).integer();
        pads.at(kernel.size()) += margins["after"].items().at(place).integer();
        stepBack();
    } else if (pool.integer("count_include_pad", 0) == 0) {
        return false;
    }
    const View& x = reader.view(0);
    const View& squares = step->view;
    if (step->constant || size < 1 || product(kernel) != size || product(pool.integers("strides")) != 1 ||
        pads.at(0) != size / 2 || pads.at(kernel.size()) != (size - 1) / 2 ||
        !reader.net[squares.stage].is("Multiply") ||
        reader.net[squares.stage].inputs != std::vector{x.stage, x.stage} || squares.pieces(2) != x.pieces(1))
        return false;
    addResponseNorm(reader, withChannelsAt(reader.net, x, 1), size, {*alpha, *beta, *k});
    return true;
}

Operators layerOperators()
{
    return {{"MatMul", readMatMul},
            {"Gemm", readGemm},
            {"BatchNormalization", readBatchNorm},
            {"InstanceNormalization", readInstanceNorm},
            {"GroupNormalization", readGroupNorm},
            {"LayerNormalization", readLayerNorm},
            {"RMSNormalization", readLayerNorm},
            {"Softmax", readSoftmax},
            {"LogSoftmax", readSoftmax},
            {"LRN", readLrn},
            {"PRelu", readPrelu},
            {"Dropout", readDropout}};
}

} // namespace netloom::onnx::in
