#include "exchange/onnx/out/Operators.h"

#include <cmath>

namespace netloom::onnx::out {
namespace {

using Cell = op::Recurrent::Cell;
using Part = op::Recurrent::Part;

/// Which of our gates comes at each of ONNX's places.
std::vector<std::size_t> gateOrder(Cell cell)
{
    if (cell == Cell::Lstm)
        return {0, 3, 1, 2};
    if (cell == Cell::Gru)
        return {1, 0, 2};
    return {0};
}

/// One initialiser with these parts of both directions.
std::string packed(Site& site, const Op& step, const op::Recurrent& recurrent, const std::vector<Part>& parts)
{
    const ValueId first = step.inputs[op::Recurrent::port(0, parts.front())];
    Sizes sizes = site.known(first).sizes();
    sizes.front() *= std::ssize(parts);
    sizes.insert(sizes.begin(), recurrent.directions());
    Tensor whole(DataType::Float32, sizes);
    auto end = whole.values<float>().begin();
    for (int direction = 0; direction < recurrent.directions(); ++direction) {
        for (const Part part : parts) {
            const auto gates = site.known(step.inputs[op::Recurrent::port(direction, part)]).values<float>();
            const std::size_t size = gates.size() / recurrent.gates();
            for (const std::size_t gate : gateOrder(recurrent.cell))
                end = std::ranges::copy(gates.subspan(gate * size, size), end).out;
        }
    }
    return site.derived(first, "_packed", std::move(whole));
}

/// Minus infinity wherever the key comes after the query.
std::string causalMask(Site& site, const Placed& queries, const Placed& keys)
{
    const std::string sizes = site.node("Concat", {site.sizeOf(queries, 'T'), site.sizeOf(keys, 'T')}, {{"axis", 0}});
    const std::string filled =
        site.node("ConstantOfShape", {sizes}, {{"value", floats({-std::numeric_limits<double>::infinity()}, {1})}});
    return site.node("Trilu", {filled, site.number("diagonal", 1, DataType::Int64)}, {{"upper", 1}});
}

std::string sinusoids(Site& site, const Placed& x, const Shape& shape)
{
    const std::int64_t width = shape.size('C');
    if (!shape.varies()) {
        requireRoom(product(Sizes{shape.size('T'), width, sizeof(float)}));
        Tensor table(DataType::Float32, {shape.size('T'), width});
        for (std::int64_t index = 0; index < table.elements(); ++index)
            table.set(index, op::sinusoid(index / width, index % width, width));
        return site.constant("table", std::move(table));
    }
    // A cosine is a sine that starts a quarter of a turn ahead, so the first two steps give each channel's wave.
    std::vector<double> rates(width);
    std::vector<double> phases(width);
    for (std::int64_t channel = 0; channel < width; ++channel) {
        rates[channel] = std::asin(op::sinusoid(1, channel - channel % 2, width));
        phases[channel] = std::asin(op::sinusoid(0, channel, width));
    }
    const std::string steps = site.node("Cast", {site.placesUpTo(site.sizeOf(x, 'T'))}, {{"to", floatCode}});
    const std::string column = site.node("Unsqueeze", {steps, site.integers("axes", {1})});
    const std::string angles = site.node("Mul", {column, site.constant("rates", floats(rates, {width}))});
    return site.node("Sin", {site.node("Add", {angles, site.constant("phases", floats(phases, {width}))})});
}

} // namespace

Placed written(Site& site, const Op& step, const op::Recurrent& recurrent)
{
    const std::int64_t width = site.shape(step.output).size('C');
    NodeAttributes attributes{{"hidden_size", width / recurrent.directions()}};
    if (recurrent.bidirectional)
        attributes.push_back({"direction", "bidirectional"});
    if (recurrent.cell == Cell::Gru)
        attributes.push_back({"linear_before_reset", 1});
    const bool isPlain = recurrent.gates() == 1;
    if (isPlain)
        attributes.push_back(
            {"activations", Names(recurrent.directions(), recurrent.cell == Cell::Relu ? "Relu" : "Tanh")});
    const Names inputs{site.arranged(step.inputs[0], "TNC").name, packed(site, step, recurrent, {Part::InputWeight}),
                       packed(site, step, recurrent, {Part::StateWeight}),
                       packed(site, step, recurrent, {Part::InputBias, Part::StateBias})};
    const std::string type = isPlain ? "RNN" : recurrent.cell == Cell::Lstm ? "LSTM" : "GRU";
    const std::string states = site.node(type, inputs, attributes, recurrent.last ? 1 : 0);

    // Both of the operator's outputs have the directions just before the batch.
    const std::string axes = recurrent.last ? "NC" : "TNC";
    if (!recurrent.bidirectional)
        return {site.node("Squeeze", {states, site.integers("axes", {recurrent.last ? 0 : 1})}), axes};
    const std::string paired =
        site.node("Transpose", {states}, {{"perm", recurrent.last ? Sizes{1, 0, 2} : Sizes{0, 2, 1, 3}}});
    return {
        site.node("Reshape", {paired, site.integers("shape", recurrent.last ? Sizes{0, width} : Sizes{0, 0, width})}),
        axes};
}

Placed written(Site& site, const Op& step, const op::Attention& attention)
{
    const std::int64_t width = site.shape(step.output).size('C');
    const std::int64_t depth = width / attention.heads;
    const Placed asking = site.arranged(step.inputs.front(), "NTC");
    const Placed memory = site.arranged(step.inputs.back(), "NTC");
    const auto byHead = [&](std::int64_t part, const Sizes& order) {
        const std::string flat = step.inputs.size() == 1 ? site.sliced(asking.name, 2, part * width, (part + 1) * width)
                                                         : site.arranged(step.inputs[part], "NTC").name;
        const std::string split = site.node("Reshape", {flat, site.integers("shape", {0, 0, attention.heads, depth})});
        return site.node("Transpose", {split}, {{"perm", order}});
    };
    const Sizes headsFirst{0, 2, 1, 3};
    std::string scores = site.node("MatMul", {byHead(0, headsFirst), byHead(1, {0, 2, 3, 1})});
    scores = site.node("Mul", {scores, site.number("scale", 1 / std::sqrt(double(depth)))});
    if (attention.causal)
        scores = site.node("Add", {scores, causalMask(site, asking, memory)});
    const std::string mixed =
        site.node("MatMul", {site.node("Softmax", {scores}, {{"axis", -1}}), byHead(2, headsFirst)});
    return {site.node("Reshape",
                      {site.node("Transpose", {mixed}, {{"perm", headsFirst}}), site.integers("shape", {0, 0, width})}),
            "NTC"};
}

Placed written(Site& site, const Op& step, const op::Gather&)
{
    const Names inputs{site.arranged(step.inputs[0], "NTC").name, site.arranged(step.inputs[1], "NTC").name};
    return {site.node("GatherND", inputs, {{"batch_dims", 1}}), "NTC"};
}

Placed written(Site& site, const Op& step, const op::Positions&)
{
    const Placed x = site.arranged(step.inputs[0], "NTC");
    const Shape& shape = site.shape(step.output);
    if (step.inputs.size() == 1)
        return {site.node("Add", {x.name, sinusoids(site, x, shape)}), x.axes};
    const std::string steps = shape.varies() ? site.sizeOf(x, 'T') : site.integers("ends", {shape.size('T')});
    const std::string rows = site.node(
        "Slice", {site.parameter(step.inputs[1]), site.integers("starts", {0}), steps, site.integers("axes", {0})});
    return {site.node("Add", {x.name, rows}), x.axes};
}

} // namespace netloom::onnx::out
