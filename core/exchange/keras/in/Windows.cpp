#include "exchange/keras/in/Builder.h"

#include <algorithm>
#include <array>

/// The layers that work along spatial axes. In a TimeDistributed they get one axis more, with a window of one step.
namespace netloom::keras::in {
namespace {

/// From the type's name, as in `Conv2D`.
std::size_t ownRank(const Builder& builder)
{
    const std::string& type = builder.step().type;
    return type[type.find_first_of("123")] - '0';
}

std::size_t rankOf(const Builder& builder)
{
    return ownRank(builder) + (builder.step().isDistributed ? 1 : 0);
}

std::string dimensions(const Builder& builder)
{
    return std::to_string(rankOf(builder)) + "D";
}

/// The input, with the roles that its `data_format` gives.
std::string spatialInput(Builder& builder)
{
    const std::array<std::string, 4> spatial{"", "T", "HW", "DHW"};
    if (rankOf(builder) >= spatial.size())
        throw Inexpressible();
    std::string roles = spatial[rankOf(builder)];
    const bool isFirst = builder["data_format"].text() == "channels_first";
    roles.insert(isFirst ? roles.size() - ownRank(builder) : roles.size(), "C");
    return builder.withRoles(builder.input(), roles);
}

Sizes byAxis(const Builder& builder, const Value& value, std::int64_t neutral = 1)
{
    Sizes sizes = value.isNull() ? Sizes{neutral} : sizesOf(value);
    if (sizes.size() == 1)
        sizes.assign(ownRank(builder), std::int64_t(sizes.front()));
    if (sizes.size() != ownRank(builder))
        throw Inexpressible();
    sizes.insert(sizes.begin(), rankOf(builder) - ownRank(builder), neutral);
    return sizes;
}

Sizes reachOf(const Builder& builder)
{
    Sizes reach = byAxis(builder, builder["kernel_size"]);
    const Sizes dilation = byAxis(builder, builder["dilation_rate"]);
    for (std::size_t axis = 0; axis < reach.size(); ++axis)
        reach[axis] = (reach[axis] - 1) * dilation[axis] + 1;
    return reach;
}

bool varies(Builder& builder, const std::string& layer)
{
    const auto shape = builder.draft().shapeOf(layer);
    return shape && shape->varies();
}

Value paddingOf(Builder& builder, const Sizes& stride)
{
    if (builder["padding"].text() != "same")
        return 0;
    if (stride.front() > 1 && varies(builder, builder.input()))
        builder.note(
            ImportNote::Kind::Approximated,
            NL_TR("Import", "{layer} pads the start of every sequence alike. In Keras that depends on its length."));
    return "same";
}

Value windowOf(Builder& builder)
{
    return Value::object({{"kernel", Value::arrayOf(byAxis(builder, builder["kernel_size"]))},
                          {"stride", Value::arrayOf(byAxis(builder, builder["strides"]))},
                          {"dilation", Value::arrayOf(byAxis(builder, builder["dilation_rate"]))},
                          {"bias", isOn(builder["use_bias"])}});
}

/// The input and the attributes of a convolution that is not transposed.
std::pair<std::string, Value> prepared(Builder& builder)
{
    Value attributes = windowOf(builder);
    attributes.set("padding", paddingOf(builder, byAxis(builder, builder["strides"])));
    std::string input = spatialInput(builder);
    if (builder["padding"].text() == "causal") {
        Sizes before = reachOf(builder);
        for (std::int64_t& cells : before)
            --cells;
        input = builder.add("Pad", {input}, Value::object({{"before", Value::arrayOf(before)}}), "_pad");
    }
    return {input, attributes};
}

/// Keras puts a kernel's two channel axes last. `swaps` is false for a depthwise kernel, whose are in our order.
std::vector<std::size_t> kernelOrder(const Builder& builder, bool swaps = true)
{
    const std::size_t rank = ownRank(builder);
    std::vector<std::size_t> order{swaps ? rank + 1 : rank, swaps ? rank : rank + 1};
    for (std::size_t axis = 0; axis < rank; ++axis)
        order.push_back(axis);
    return order;
}

void takeBias(Builder& builder, const std::string& layer, const std::string& part = "bias")
{
    if (isOn(builder["use_bias"]))
        builder.takeWeight(layer, part);
}

Results convolution(Builder& builder)
{
    auto [input, attributes] = prepared(builder);
    attributes.set("filters", builder["filters"]);
    attributes.set("groups", builder["groups"]);
    const std::string layer = builder.addLearning("Conv" + dimensions(builder), {input}, attributes, "kernel");
    builder.takeWeight(layer, "weight", kernelOrder(builder));
    takeBias(builder, layer);
    return {activated(builder, layer)};
}

Results transposedConvolution(Builder& builder)
{
    Value attributes = windowOf(builder);
    const Sizes reach = reachOf(builder);
    const Sizes stride = byAxis(builder, builder["strides"]);
    const Sizes given = byAxis(builder, builder["output_padding"], 0);
    const bool isSame = builder["padding"].text() == "same";
    // Keras cuts `start` and `end` cells off the full result; a negative `end` adds some.
    Sizes starts;
    Sizes added;
    Sizes cropped;
    bool givesMultiple = isSame && !varies(builder, builder.input());
    for (std::size_t axis = 0; axis < reach.size(); ++axis) {
        const std::int64_t overlap = reach[axis] - stride[axis];
        std::int64_t cut = isSame ? overlap : std::min<std::int64_t>(overlap, 0);
        if (!builder["output_padding"].isNull())
            cut = (isSame ? reach[axis] / 2 * 2 : 0) - given[axis];
        const std::int64_t start = std::max<std::int64_t>(cut, 0) / 2;
        const std::int64_t end = cut - start;
        givesMultiple &= cut == overlap;
        starts.push_back(start);
        added.push_back(std::max<std::int64_t>(start - end, 0));
        cropped.push_back(std::max<std::int64_t>(end - start, 0));
    }
    attributes.set("filters", builder["filters"]);
    attributes.set("padding", givesMultiple ? Value("same") : Value::arrayOf(starts));
    if (!givesMultiple)
        attributes.set("output_padding", Value::arrayOf(added));
    std::string layer =
        builder.addLearning("ConvTranspose" + dimensions(builder), {spatialInput(builder)}, attributes, "kernel");
    builder.takeWeight(layer, "weight", kernelOrder(builder));
    takeBias(builder, layer);
    if (!givesMultiple && std::ranges::max(cropped) > 0)
        layer = builder.add("Crop", {layer}, Value::object({{"after", Value::arrayOf(cropped)}}), "_crop");
    return {activated(builder, layer)};
}

/// Where the catalogue has no depthwise layer of that rank: a convolution with a group for each channel.
std::string groupedByChannel(Builder& builder, const std::string& input, Value attributes, std::string_view suffix)
{
    const std::int64_t channels = builder.shapeOf(input).size('C');
    attributes.set("filters", channels * std::clamp<std::int64_t>(builder["depth_multiplier"].integer(), 1, 1 << 20));
    attributes.set("groups", channels);
    return builder.addLearning("Conv" + dimensions(builder), {input}, attributes, "depthwise", suffix);
}

Results depthwise(Builder& builder)
{
    auto [input, attributes] = prepared(builder);
    if (rankOf(builder) == 2)
        attributes.set("multiplier", builder["depth_multiplier"]);
    const std::string layer = rankOf(builder) == 2
                                  ? builder.addLearning("DepthwiseConv2D", {input}, attributes, "depthwise")
                                  : groupedByChannel(builder, input, attributes, "");
    builder.takeWeight(layer, "weight", kernelOrder(builder, false));
    takeBias(builder, layer);
    return {activated(builder, layer)};
}

Results separable(Builder& builder)
{
    auto [input, attributes] = prepared(builder);
    const bool isOneLayer = rankOf(builder) == 2;
    if (isOneLayer) {
        attributes.set("multiplier", builder["depth_multiplier"]);
        if (builder["depthwise_regularizer"] != builder["pointwise_regularizer"])
            builder.approximate("depthwise_regularizer", builder["depthwise_regularizer"]["config"],
                                "pointwise_regularizer");
        builder.dropAny(builder.step().layer->config, {"depthwise_constraint"});
    } else {
        attributes.set("bias", false);
        input = groupedByChannel(builder, input, attributes, "_depthwise");
        attributes = Value::object({{"kernel", 1}, {"bias", isOn(builder["use_bias"])}});
    }
    attributes.set("filters", builder["filters"]);
    const std::string layer = builder.addLearning((isOneLayer ? "SeparableConv" : "Conv") + dimensions(builder),
                                                  {input}, attributes, "pointwise");
    const std::string part = isOneLayer ? "pointwise." : "";
    builder.takeWeight(isOneLayer ? layer : input, isOneLayer ? "depthwise.weight" : "weight",
                       kernelOrder(builder, false));
    builder.takeWeight(layer, part + "weight", kernelOrder(builder));
    takeBias(builder, layer, part + "bias");
    return {activated(builder, layer)};
}

Results pooling(Builder& builder)
{
    const bool takesMean = builder.step().type.starts_with("Average");
    const Sizes kernel = byAxis(builder, builder["pool_size"]);
    const Sizes stride = builder["strides"].isNull() ? kernel : byAxis(builder, builder["strides"]);
    Value attributes = Value::object({{"kernel", Value::arrayOf(kernel)}, {"padding", paddingOf(builder, stride)}});
    if (stride != kernel)
        attributes.set("stride", Value::arrayOf(stride));
    if (takesMean && attributes["padding"].isText())
        attributes.set("count_padding", false);
    return {
        builder.add((takesMean ? "AvgPool" : "MaxPool") + dimensions(builder), {spatialInput(builder)}, attributes)};
}

Results globalPooling(Builder& builder)
{
    return {pooledWhole(builder, spatialInput(builder), builder.step().type.starts_with("GlobalAverage"),
                        builder["keepdims"].flag())};
}

Results adaptivePooling(Builder& builder)
{
    if (builder.step().isDistributed)
        throw Inexpressible();
    const Value size = Value::arrayOf(byAxis(builder, builder["output_size"]));
    return {builder.add("AdaptiveAvgPool", {spatialInput(builder)}, Value::object({{"size", size}}))};
}

/// Keras gives a pair for each axis, but a bare pair for one axis.
Results border(Builder& builder)
{
    const bool pads = builder.step().type.starts_with("Zero");
    const Value& given = builder[pads ? "padding" : "cropping"];
    const bool isBare = !given.isArray() || (ownRank(builder) == 1 && given.items().size() == 2);
    Value before = Value::array();
    Value after = Value::array();
    for (const Value& pair : isBare ? Value::Array{given} : given.items()) {
        before.append(pair.items().empty() ? pair : pair.items().front());
        after.append(pair.items().empty() ? pair : pair.items().back());
    }
    const Value attributes = Value::object(
        {{"before", Value::arrayOf(byAxis(builder, before, 0))}, {"after", Value::arrayOf(byAxis(builder, after, 0))}});
    return {builder.add(pads ? "Pad" : "Crop", {spatialInput(builder)}, attributes)};
}

Results upsampling(Builder& builder)
{
    const Value& method = builder["interpolation"];
    const bool isNearest = method.isNull() || method.text() == "nearest";
    if (!isNearest && method.text() != "bilinear")
        builder.approximate("interpolation", method, "linear");
    const Value factor = Value::arrayOf(byAxis(builder, builder["size"]));
    return {builder.add("Upsample", {spatialInput(builder)},
                        Value::object({{"factor", factor}, {"mode", isNearest ? "nearest" : "linear"}}))};
}

Results spatialDropout(Builder& builder)
{
    return {builder.add("Dropout", {spatialInput(builder)},
                        Value::object({{"rate", builder["rate"]}, {"channels", true}}))};
}

} // namespace

std::string pooledWhole(Builder& builder, const std::string& layer, bool takesMean, bool keepsAxes)
{
    const std::string kind = takesMean ? "AvgPool" : "MaxPool";
    if (!builder.step().isDistributed) {
        const std::string roles = builder.axesOf(layer);
        if (!keepsAxes)
            return builder.giving(builder.add("Global" + kind, {layer}), "C");
        Sizes sizes(roles.size(), 1);
        sizes[std::min(roles.find('C'), roles.size() - 1)] = varyingSize;
        return builder.add("Reshape", {builder.add("Global" + kind, {layer}, Value::object(), "_flat")},
                           Value::object({{"shape", Value::arrayOf(sizes)}, {"axes", roles}}));
    }
    const Shape shape = builder.shapeOf(layer);
    Sizes kernel = shape.without('C').sizes;
    if (kernel.size() < 2)
        throw Inexpressible();
    kernel.front() = 1;
    std::string pool = builder.add(kind + std::to_string(kernel.size()) + "D", {layer},
                                   Value::object({{"kernel", Value::arrayOf(kernel)}}), keepsAxes ? "" : "_steps");
    return keepsAxes ? pool : builder.reshaped(pool, {shape.sizes.front(), shape.size('C')});
}

Converters windowConverters()
{
    Converters converters;
    for (const std::string rank : {"1D", "2D", "3D"})
        converters.insert({{"Conv" + rank, convolution},
                           {"Conv" + rank + "Transpose", transposedConvolution},
                           {"DepthwiseConv" + rank, depthwise},
                           {"SeparableConv" + rank, separable},
                           {"MaxPooling" + rank, pooling},
                           {"AveragePooling" + rank, pooling},
                           {"GlobalMaxPooling" + rank, globalPooling},
                           {"GlobalAveragePooling" + rank, globalPooling},
                           {"AdaptiveAveragePooling" + rank, adaptivePooling},
                           {"ZeroPadding" + rank, border},
                           {"Cropping" + rank, border},
                           {"UpSampling" + rank, upsampling},
                           {"SpatialDropout" + rank, spatialDropout}});
    return converters;
}

} // namespace netloom::keras::in
