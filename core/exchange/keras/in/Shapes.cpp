#include "exchange/keras/in/Builder.h"

#include <algorithm>

/// Inputs, and the layers that only move numbers about.
namespace netloom::keras::in {
namespace {

Results input(Builder& builder)
{
    const Step& step = builder.step();
    std::optional<Sizes> inFile;
    std::string example = "224,224,3";
    if (Sizes sizes = sizesOf(step["shape"]); !sizes.empty()) {
        sizes.erase(sizes.begin());
        if (sizes.empty())
            sizes.push_back(1);
        // Only a sequence's length may stay open.
        const std::string roles = rolesFor(Sizes(sizes.size(), 1), step.wanted);
        bool isComplete = true;
        example.clear();
        for (std::size_t axis = 0; axis < std::min(sizes.size(), roles.size()); ++axis) {
            const bool isOpen = sizes[axis] == varyingSize;
            isComplete &= !isOpen || roles[axis] == 'T';
            example += (axis > 0 ? "," : "") + std::to_string(!isOpen ? sizes[axis] : roles[axis] == 'C' ? 3 : 224);
        }
        if (isComplete)
            inFile = sizes;
    }
    const Sizes sizes = builder.draft().inputSizes(step.name, inFile, example);
    const std::string roles = rolesFor(sizes, step.wanted);
    return {builder.addInput({sizes, roles}, step.wanted == Layout::Indices)};
}

/// The sizes that a TimeDistributed keeps in front.
Sizes leadingSizes(const Builder& builder)
{
    return builder.step().isDistributed ? Sizes{builder.shapeOf(builder.input()).sizes.front()} : Sizes();
}

std::string permuted(Builder& builder, const Sizes& order, std::string_view suffix = "")
{
    std::string layer = builder.input();
    const std::size_t kept = builder.step().isDistributed ? 1 : 0;
    if (order.empty() || kept + order.size() > allRoles.size())
        throw Inexpressible();
    if (builder.axesOf(layer).size() != kept + order.size())
        builder.giving(layer, rolesFor(Sizes(kept + order.size(), 1), Layout::ChannelsLast));
    std::string roles = builder.axesOf(layer).substr(0, kept);
    for (const std::int64_t axis : order)
        roles += builder.axesOf(layer)[builder.placeOf(layer, axis, "dims")];
    return builder.giving(builder.add("Permute", {layer}, Value::object({{"axes", roles}}), suffix), roles);
}

Results flatten(Builder& builder)
{
    std::string layer = builder.input();
    const auto rank = std::ssize(builder.axesOf(layer)) - (builder.step().isDistributed ? 1 : 0);
    // Keras flattens with the channels last, wherever they are.
    if (builder["data_format"].text() == "channels_first" && rank > 1) {
        Sizes order;
        for (std::int64_t axis = 1; axis <= rank; ++axis)
            order.push_back(axis % rank + 1);
        layer = permuted(builder, order, "_order");
    }
    if (!builder.step().isDistributed)
        return {builder.giving(builder.add("Flatten", {layer}), "C")};
    const Sizes sizes = builder.shapeOf(layer).sizes;
    return {builder.reshaped(layer, {sizes.front(), product(std::span(sizes).subspan(1))})};
}

Results reshape(Builder& builder)
{
    const std::string& layer = builder.input();
    Sizes sizes = sizesOf(builder["target_shape"]);
    if (builder["target_shape"].isNull()) {
        // An operation gives the batch too, which has to stay as it is.
        sizes = sizesOf(builder[builder["newshape"].isNull() ? "shape" : "newshape"]);
        const Shape shape = builder.shapeOf(layer);
        if (builder.step().isDistributed || shape.varies() || sizes.size() < 2 || sizes.front() != varyingSize ||
            std::ranges::count_if(sizes, [](std::int64_t size) { return size < 1; }) != 1 ||
            product(std::span(sizes).subspan(1)) != shape.elements())
            throw Inexpressible("newshape");
        sizes.erase(sizes.begin());
    }
    const Sizes leading = leadingSizes(builder);
    sizes.insert(sizes.begin(), leading.begin(), leading.end());
    return {builder.reshaped(layer, sizes)};
}

Results permute(Builder& builder)
{
    return {permuted(builder, sizesOf(builder["dims"]))};
}

Results transpose(Builder& builder)
{
    const Sizes order = sizesOf(builder[builder["axes"].isNull() ? "perm" : "axes"]);
    if (order.empty() || order.front() != 0)
        throw Inexpressible("axes");
    return {permuted(builder, Sizes(order.begin() + 1, order.end()))};
}

Results expandDims(Builder& builder)
{
    Sizes sizes = builder.shapeOf(builder.input()).sizes;
    const std::int64_t axis = builder["axis"].integer();
    const std::int64_t place = axis < 0 ? std::ssize(sizes) + 1 + axis : axis - 1;
    if (builder.step().isDistributed || place < 0 || place > std::ssize(sizes))
        throw Inexpressible("axis");
    sizes.insert(sizes.begin() + place, 1);
    return {builder.reshaped(builder.input(), sizes)};
}

Results squeeze(Builder& builder)
{
    Sizes sizes = builder.shapeOf(builder.input()).sizes;
    if (builder["axis"].isNull())
        std::erase(sizes, 1);
    for (const std::int64_t axis : sizesOf(builder["axis"]))
        sizes[builder.placeOf(builder.input(), axis)] = 0;
    std::erase(sizes, 0);
    return {builder.reshaped(builder.input(), sizes)};
}

/// One entry between the brackets of `x[…]`.
struct Subscript {
    enum class Kind { Range, Index, NewAxis, Ellipsis };

    Kind kind = Kind::Range;
    /// A Slice's attributes, but for the axis.
    Value range = Value::object();
};

Subscript subscriptOf(const Value& saved)
{
    using enum Subscript::Kind;
    if (saved.isNull())
        return {NewAxis};
    if (saved["class_name"].text() == "__ellipsis__")
        return {Ellipsis};
    if (saved.isInteger()) {
        const std::int64_t index = sizesOf(saved).front();
        return {Index, Value::object({{"start", index}, {"stop", index == -1 ? Value() : Value(index + 1)}})};
    }
    const Value& given = saved.has("config") ? saved["config"] : saved;
    if (!given.has("start") || given["step"].integer() < 0)
        throw Inexpressible();
    Subscript subscript;
    for (const char* key : {"start", "stop", "step"})
        if (!given[key].isNull())
            subscript.range.set(key, given[key]);
    return subscript;
}

Results getItem(Builder& builder)
{
    using enum Subscript::Kind;
    std::string layer = builder.input();
    const Shape shape = builder.shapeOf(layer);
    const Value& key = builder[builder["x2"].isNull() ? "key" : "x2"];
    std::vector<Subscript> subscripts;
    for (const Value& item : key.items())
        subscripts.push_back(subscriptOf(item));
    const auto count = [&](Subscript::Kind kind) { return std::ranges::count(subscripts, kind, &Subscript::kind); };
    const auto unnamed = std::ssize(shape.sizes) + 1 - count(Range) - count(Index);
    if (builder.step().isDistributed || subscripts.empty() || unnamed < 0 || count(Ellipsis) > 1)
        throw Inexpressible();
    auto gap = std::ranges::find(subscripts, Ellipsis, &Subscript::kind);
    subscripts.insert(gap == subscripts.end() ? gap : subscripts.erase(gap), unnamed, Subscript());
    if (subscripts.front().kind != Range || !subscripts.front().range.members().empty())
        throw Inexpressible();

    const bool reshapes = count(Index) + count(NewAxis) > 0;
    auto slices = std::ranges::count_if(subscripts, [](const Subscript& one) { return !one.range.members().empty(); });
    Sizes sizes;
    std::size_t place = 0;
    for (Subscript& subscript : std::span(subscripts).subspan(1)) {
        if (subscript.kind == NewAxis) {
            sizes.push_back(1);
            continue;
        }
        const char role = shape.axes[place++];
        if (!subscript.range.members().empty()) {
            subscript.range.set("axis", std::string(1, role));
            layer = builder.add("Slice", {layer}, subscript.range, --slices > 0 || reshapes ? "_slice" : "");
        }
        if (subscript.kind == Range)
            sizes.push_back(builder.draft().shapeOf(layer).value_or(shape).size(role));
    }
    return {reshapes ? builder.reshaped(layer, sizes.empty() ? Sizes{1} : sizes) : layer};
}

Results pad(Builder& builder)
{
    const std::string& layer = builder.input();
    const std::string roles = builder.shapeOf(layer).axes;
    const Value::Array& pairs = builder["pad_width"].items();
    const std::string& mode = builder["mode"].text();
    if (!isAmong(mode, "constant reflect") || builder["constant_values"].number() != 0 || builder["x2"].number() != 0)
        throw Inexpressible("mode");
    if (pairs.size() != roles.size() + 1 || sizesOf(pairs.front()) != Sizes{0, 0})
        throw Inexpressible("pad_width");
    const bool hasSpace = roles.find_first_of("DHW") != std::string::npos;
    Value before = Value::array();
    Value after = Value::array();
    for (const char role : allRoles) {
        if (roles.find(role) == std::string::npos)
            continue;
        const Sizes pair = sizesOf(pairs[roles.find(role) + 1]);
        const bool isSpatial = role != 'C' && (role != 'T' || !hasSpace);
        if (pair.size() != 2 || (!isSpatial && pair != Sizes{0, 0}))
            throw Inexpressible("pad_width");
        if (isSpatial) {
            before.append(pair[0]);
            after.append(pair[1]);
        }
    }
    return {builder.add(
        "Pad", {layer},
        Value::object({{"before", before}, {"after", after}, {"mode", mode == "constant" ? "zeros" : "reflect"}}))};
}

Results repeatVector(Builder& builder)
{
    if (builder.step().isDistributed)
        throw Inexpressible();
    const Value attributes = Value::object({{"axis", "T"}, {"count", builder["n"]}});
    return {builder.giving(builder.add("Repeat", {builder.withRoles(builder.input(), "C")}, attributes), "TC")};
}

/// Only where it enlarges by whole factors, or does nothing.
Results resizing(Builder& builder)
{
    const Sizes sizes = builder.shapeOf(builder.input()).sizes;
    const std::size_t first = builder["data_format"].text() == "channels_first" ? 1 : 0;
    const std::int64_t height = builder["height"].integer();
    const std::int64_t width = builder["width"].integer();
    if (sizes.size() != 3 || height < 1 || width < 1 || height % sizes[first] != 0 || width % sizes[first + 1] != 0)
        throw Inexpressible("height");
    const Sizes factor{height / sizes[first], width / sizes[first + 1]};
    if (factor == Sizes{1, 1})
        return {builder.input()};
    const std::string& method = builder["interpolation"].text();
    if (!isAmong(method, "nearest bilinear") || builder["crop_to_aspect_ratio"].flag() ||
        builder["pad_to_aspect_ratio"].flag())
        throw Inexpressible("interpolation");
    return {builder.add(
        "Upsample", {builder.withRoles(builder.input(), first == 1 ? "CHW" : "HWC")},
        Value::object({{"factor", Value::arrayOf(factor)}, {"mode", method == "nearest" ? "nearest" : "linear"}}))};
}

Results identity(Builder& builder)
{
    return {builder.input()};
}

Results cast(Builder& builder)
{
    if (!builder["dtype"].text().starts_with("float") && builder.step().wanted != Layout::Indices)
        throw Inexpressible("dtype");
    return {builder.input()};
}

} // namespace

Converters shapeConverters()
{
    return {{"InputLayer", input},
            {"Flatten", flatten},
            {"Reshape", reshape},
            {"Permute", permute},
            {"Transpose", transpose},
            {"ExpandDims", expandDims},
            {"Squeeze", squeeze},
            {"GetItem", getItem},
            {"Pad", pad},
            {"RepeatVector", repeatVector},
            {"Resizing", resizing},
            {"Identity", identity},
            {"Cast", cast}};
}

} // namespace netloom::keras::in
