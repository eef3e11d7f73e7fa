#include "base/Text.h"
#include "exchange/onnx/in/Reader.h"

namespace netloom::onnx::in {
namespace {

/// Where ONNX keeps each of PyTorch's gates.
Sizes gatePlaces(const std::string& type)
{
    return type == "LSTM" ? Sizes{0, 2, 3, 1} : type == "GRU" ? Sizes{1, 0, 2} : Sizes{0};
}

void setActivation(const Node& node, Stage& stage)
{
    const Value::Array& given = node.attributes["activations"].items();
    std::vector<std::string> usual{"sigmoid", "tanh", "tanh"};
    usual.resize(node.type == "LSTM" ? 3 : 2);
    if (node.type == "RNN") {
        usual = {!given.empty() && lowerCase(given[0].text()) == "relu" ? "relu" : "tanh"};
        stage.attributes.set("activation", usual[0]);
    }
    for (std::size_t index = 0; index < given.size(); ++index)
        require(lowerCase(given[index].text()) == usual[index % usual.size()]);
}

void setWeights(const Reader& reader, Stage& stage, std::int64_t directions, std::int64_t units)
{
    const Sizes gates = gatePlaces(reader.node().type);
    const std::int64_t rows = std::ssize(gates) * units;
    const Constant biases = reader.has(3) ? reader.constant(3) : filled({directions, 2 * rows}, 0);
    const auto part = [&](const Constant& all, std::int64_t count, std::int64_t index) {
        Constant result = all.reshaped({count, std::ssize(gates), all.count() / count / std::ssize(gates)})
                              .taken(0, {index})
                              .taken(1, gates);
        result.name = all.name;
        return result;
    };
    for (std::int64_t direction = 0; direction < directions; ++direction) {
        const std::string suffix = direction == 0 ? "_l0" : "_l0_reverse";
        stage.weights["weight_ih" + suffix] = part(reader.constant(1), directions, direction);
        stage.weights["weight_hh" + suffix] = part(reader.constant(2), directions, direction);
        stage.weights["bias_ih" + suffix] = part(biases, 2 * directions, 2 * direction);
        stage.weights["bias_hh" + suffix] = part(biases, 2 * directions, 2 * direction + 1);
    }
}

void readRecurrent(Reader& reader)
{
    Net& net = reader.net;
    const Node& node = reader.node();
    const bool batchLeads = node.integer("layout", 0) != 0;
    const View view = arranged(net, reader.view(0), batchLeads ? "NTC" : "TNC");
    const std::string direction = node.text("direction", "forward");
    require(direction != "reverse" && !node.attributes.has("clip") && node.integer("input_forget", 0) == 0);
    require(node.type != "GRU" || node.integer("linear_before_reset", 0) != 0);
    // The starting states and the peepholes. A state that is made from a shape alone is taken for zeros.
    for (std::size_t place = 5; place < reader.count(); ++place)
        require(!reader.has(place) || (reader.isConstant(place) ? reader.constant(place).uniform() == 0
                                                                : net[reader.view(place).stage].isSize));

    const std::int64_t directions = direction == "forward" ? 1 : 2;
    const std::int64_t units = reader.constant(2).sizes.at(2);
    require(units > 0);
    Stage stage{.type = node.type,
                .inputs = {view.stage},
                .attributes = Value::object({{"units", units}, {"bidirectional", directions == 1 ? "no" : "concat"}}),
                .shape = net[view.stage].shape.with('C', directions * units)};
    setActivation(node, stage);
    setWeights(reader, stage, directions, units);
    if (reader.has(4) && !(reader.isConstant(4) && reader.constant(4).uniform() == double(stage.shape.size('T'))))
        stage.notes.emplace_back(
            ImportNote::Kind::Dropped,
            NL_TR("Import", "{layer} takes each sample's length from the data, and no longer from {name}.")
                .with("name", node.inputs[4]));

    const Axis time{{'T', stage.shape.size('T')}};
    const Axis batch{{batchRole, net.batch}};
    const Axis ways = directions == 1 ? Axis() : Axis{{'C', 2, units}};
    const Axis state{{'C', units}};
    reader.give(View{net.add(stage),
                     batchLeads ? std::vector{batch, time, ways, state} : std::vector{time, ways, batch, state}});
    stage.attributes.set("output", "last");
    stage.shape = stage.shape.without('T');
    reader.give(View{net.add(stage), batchLeads ? std::vector{batch, ways, state} : std::vector{ways, batch, state}},
                1);
}

} // namespace

Operators recurrentOperators()
{
    return {{"LSTM", readRecurrent}, {"GRU", readRecurrent}, {"RNN", readRecurrent}};
}

} // namespace netloom::onnx::in
