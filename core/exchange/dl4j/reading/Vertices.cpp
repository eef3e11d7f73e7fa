#include "exchange/dl4j/reading/Translation.h"

#include <algorithm>

namespace netloom::dl4j {
namespace {

Flow reshaped(const Translation& translation, const Flow& input, const std::string& name, const Sizes& sizes,
              bool channelsLast)
{
    const std::string axes = axesOfRank(sizes.size(), channelsLast);
    if (translation.draft.shapeOf(input.layer) == Shape{sizes, axes})
        return {input.layer, channelsLast};
    const Flow source = translation.inOwnOrder(input);
    const Value attributes = Value::object({{"shape", Value::arrayOf(sizes)}, {"axes", axes}});
    return {(sizes.size() == 1 ? translation.then(source, name, "Flatten")
                               : translation.then(source, name, "Reshape", attributes))
                .layer,
            channelsLast};
}

/// The list `key` without its first entry, which is the batch.
Sizes sampleSizes(const Part& part, const char* key)
{
    const Sizes sizes = part.sizes(key, part[key].items().size(), 1);
    return sizes.empty() ? sizes : Sizes(sizes.begin() + 1, sizes.end());
}

Flow toMap(const Translation& translation, const Part& preprocessor, const std::string& name, const Flow& input)
{
    const std::optional<Shape> shape = translation.draft.shapeOf(input.layer);
    if (shape && shape->has('W'))
        return input;
    Sizes sizes{preprocessor.integer("inputheight"), preprocessor.integer("inputwidth")};
    if (preprocessor.is({"feedforwardtocnn3d"}))
        sizes.insert(sizes.begin(), preprocessor.integer("inputdepth"));
    const bool last = preprocessor.isChannelsLast().value_or(false);
    sizes.insert(last ? sizes.end() : sizes.begin(), preprocessor.integer("numchannels", 1));
    return reshaped(translation, input, name + "_reshape", sizes, last);
}

/// Netloom's layers work at every step, so only a lone vector needs changing: into a sequence of one step.
Flow toSequence(const Translation& translation, const Part& preprocessor, const std::string& name, const Flow& input)
{
    const std::optional<Shape> shape = translation.draft.shapeOf(input.layer);
    const bool isVector = shape && !shape->has('T');
    return {
        (isVector ? translation.then(input, name + "_steps", "Repeat", Value::object({{"count", 1}})) : input).layer,
        preprocessor.isChannelsLast().value_or(false)};
}

std::string mergeTypeOf(const Part& vertex)
{
    static const std::map<std::string, std::string> types{
        {"add", "Add"}, {"subtract", "Subtract"}, {"product", "Multiply"}, {"average", "Average"}, {"max", "Maximum"}};
    if (vertex.is({"merge"}))
        return "Concat";
    return vertex.is({"elementwise"}) && types.contains(vertex.word("op")) ? types.at(vertex.word("op")) : "";
}

Value mergeAttributes(const Translation& translation, const Part& vertex, const Flow& first)
{
    const std::optional<Shape> shape = translation.draft.shapeOf(first.layer);
    const std::int64_t axis = vertex.integer("mergeaxis", 1);
    // DL4J takes the default, 1, for the channels wherever they lie.
    if (!shape || axis <= 1 || axis > std::ssize(shape->sizes))
        return Value::object();
    return Value::object({{"axis", axesOfRank(shape->rank(), first.channelsLast).substr(axis - 1, 1)}});
}

Flow lastStepOf(const Translation& translation, const Vertex& vertex, const Flow& input)
{
    const Network& network = translation.network;
    const std::string& source = vertex.inputs.front();
    const std::string& type = translation.draft.typeOf(input.layer);
    if ((type != "LSTM" && type != "RNN") || input.layer != source || network.consumersOf(source).size() > 1 ||
        std::ranges::count(network.outputs, source) > 0 ||
        translation.draft.attributesOf(input.layer).has("bidirectional"))
        return translation.lastStep(input, vertex.name);
    translation.draft.set(input.layer, "output", "last");
    return input;
}

std::optional<Flow> alongSteps(const Translation& translation, const Vertex& vertex, const Flow& input)
{
    // A merge repeats the axes that an input lacks.
    const auto isMerge = [](const Vertex* consumer) { return !mergeTypeOf(consumer->part).empty(); };
    if (std::ranges::all_of(translation.network.consumersOf(vertex.name), isMerge))
        return input;
    const auto model = translation.flows.find(vertex.part["inputname"].text());
    const std::optional<Shape> shape =
        model == translation.flows.end() ? std::nullopt : translation.draft.shapeOf(model->second.layer);
    if (!shape || shape->varies())
        return std::nullopt;
    return translation.then(input, vertex.name, "Repeat", Value::object({{"count", shape->size('T')}}));
}

} // namespace

Flow preprocessed(Translation& translation, const Part& preprocessor, const std::string& name, const Flow& input)
{
    if (!preprocessor.exists() || preprocessor.is({"rnntofeedforward"}))
        return input;
    if (preprocessor.is({"composableinput"})) {
        Flow flow = input;
        for (const Value& step : preprocessor["inputpreprocessors"].items())
            flow = preprocessed(translation, Part(step), name, flow);
        return flow;
    }
    if (preprocessor.is({"feedforwardtocnn", "feedforwardtocnn3d"}))
        return toMap(translation, preprocessor, name, input);
    if (preprocessor.is({"feedforwardtornn"}))
        return toSequence(translation, preprocessor, name, input);
    if (preprocessor.is({"cnntofeedforward", "cnn3dtofeedforward", "tensorflowcnntofeedforward", "cnntornn"})) {
        const std::optional<Shape> shape = translation.draft.shapeOf(input.layer);
        const Flow map{input.layer, input.channelsLast || preprocessor.is({"tensorflowcnntofeedforward"})};
        const Flow flat =
            shape && shape->rank() == 1 ? input : reshaped(translation, map, name + "_flatten", {-1}, false);
        return preprocessor.is({"cnntornn"}) ? toSequence(translation, preprocessor, name, flat) : flat;
    }
    return translation.placeholder(input, name + "_preprocessor", preprocessor);
}

Flow translateVertex(Translation& translation, const Vertex& vertex, const std::vector<Flow>& inputs)
{
    const Part& part = vertex.part;
    const Flow& input = inputs.front();
    std::vector<std::string> wires(inputs.size());
    std::ranges::transform(inputs, wires.begin(), &Flow::layer);
    if (const std::string type = mergeTypeOf(part); !type.empty())
        return inputs.size() == 1
                   ? input
                   : Flow{translation.draft.add(vertex.name, type, wires, mergeAttributes(translation, part, input)),
                          input.channelsLast};
    if (part.is({"subset"})) {
        const std::optional<Shape> shape = translation.draft.shapeOf(input.layer);
        const std::string axis = shape ? axesOfRank(shape->rank(), input.channelsLast).substr(0, 1) : "C";
        return translation.then(
            input, vertex.name, "Slice",
            Value::object({{"axis", axis}, {"start", part.integer("from")}, {"stop", part.integer("to") + 1}}));
    }
    if (part.is({"preprocessor"}))
        return preprocessed(translation, Part(part["preprocessor"]), vertex.name, input);
    if (part.is({"reshape"}) && part.word("reshapeorder") != "f" && !sampleSizes(part, "newshape").empty())
        return reshaped(translation, input, vertex.name, sampleSizes(part, "newshape"), false);
    if (part.is({"poolhelper"}))
        return translation.then(input, vertex.name, "Crop", Value::object({{"before", 1}}));
    if (part.is({"lasttimestep"}))
        return lastStepOf(translation, vertex, input);
    if (part.is({"duplicatetotimeseries"}))
        if (const std::optional<Flow> repeated = alongSteps(translation, vertex, input))
            return *repeated;
    if (!part.is({"scale", "shift", "stack", "unstack", "l2", "l2normalize", "reversetimeseries", "reshape",
                  "duplicatetotimeseries"}))
        translation.coefficients.losePlace();
    return {translation.draft.addPlaceholder(vertex.name, "DL4J:" + part.name(), wires, part.settings()),
            input.channelsLast};
}

} // namespace netloom::dl4j
