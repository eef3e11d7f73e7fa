#include "exchange/keras/in/Builder.h"

#include <algorithm>
#include <cmath>

/// Merges, and arithmetic with constants.
namespace netloom::keras::in {
namespace {

using Numbers = std::vector<double>;

/// One number serves for every channel.
double at(const Numbers& numbers, std::size_t channel)
{
    return numbers[numbers.size() == 1 ? 0 : channel];
}

Numbers numbersIn(const Value& value, double absent)
{
    Numbers numbers;
    for (const Value& item : value.items())
        numbers.push_back(item.number());
    return numbers.empty() ? Numbers{value.isNumber() ? value.number() : absent} : numbers;
}

Numbers numbersIn(const Tensor& tensor)
{
    return {tensor.values<float>().begin(), tensor.values<float>().end()};
}

/// A constant that varies along one axis at most.
struct Constant {
    Numbers numbers;
    /// That axis, counted from the end.
    std::int64_t axis = -1;
};

void flatten(const Value& value, Numbers& numbers)
{
    if (value.isNumber())
        numbers.push_back(value.number());
    for (const Value& item : value.items())
        flatten(item, numbers);
}

Constant constantOf(const Value& value, std::string_view key)
{
    Constant constant;
    flatten(value, constant.numbers);
    Sizes sizes;
    for (const Value* part = &value; !part->items().empty(); part = &part->items().front())
        sizes.push_back(std::ssize(part->items()));
    const auto along = std::ranges::find(sizes, std::ssize(constant.numbers));
    if (constant.numbers.size() == 1)
        return constant;
    if (along == sizes.end())
        throw Inexpressible(key);
    constant.axis = along - sizes.end();
    return constant;
}

/// The input, with its channels where a constant of several numbers wants them.
std::string inputFor(Builder& builder, const Constant& constant)
{
    if (constant.numbers.size() == 1)
        return builder.input();
    return builder.withChannelsAt(builder.input(), builder.placeOf(builder.input(), constant.axis, ""));
}

/// An Input that nothing else reads can do it with its own `mean` and `std`.
bool foldIntoInput(Builder& builder, const std::string& layer, const Numbers& factor, const Numbers& offset)
{
    Draft& draft = builder.draft();
    if (draft.typeOf(layer) != "Input" || !builder.isOnlyReader() || builder.step().isOutput ||
        std::ranges::min(factor) <= 0 || draft.attributesOf(layer).has("dtype"))
        return false;
    const Numbers oldMean = numbersIn(draft.attributesOf(layer)["mean"], 0);
    const Numbers oldDeviation = numbersIn(draft.attributesOf(layer)["std"], 1);
    Value mean = Value::array();
    Value deviation = Value::array();
    const std::size_t count = std::max({factor.size(), offset.size(), oldMean.size(), oldDeviation.size()});
    for (std::size_t channel = 0; channel < count; ++channel) {
        const double divisor = at(oldDeviation, channel) / at(factor, channel);
        mean.append(numberOf(at(oldMean, channel) - at(offset, channel) * divisor, 0));
        deviation.append(numberOf(divisor, 1));
    }
    draft.set(layer, "mean", count > 1 ? mean : mean.items()[0].number() == 0 ? Value() : mean.items()[0]);
    draft.set(layer, "std", count > 1 ? deviation : deviation.items()[0]);
    return true;
}

Results rescaling(Builder& builder)
{
    const Constant factor = constantOf(builder["scale"], "scale");
    const Constant offset = constantOf(builder["offset"].isNull() ? Value(0) : builder["offset"], "offset");
    const std::string input = inputFor(builder, factor.numbers.size() > 1 ? factor : offset);
    const bool takesBytes =
        std::abs(factor.numbers[0] * 255 - 1) < 0.01 || std::abs(factor.numbers[0] * 127.5 - 1) < 0.01;
    const std::string layer = scaled(builder, input, factor.numbers, offset.numbers);
    if (takesBytes && builder.draft().typeOf(layer) == "Input")
        builder.draft().note(ImportNote::Kind::Assumed, input,
                             NL_TR("Import",
                                   "{layer} takes numbers from 0 to 255, as in Keras. Netloom reads 8-bit images "
                                   "as 0 to 1: for those, divide its mean and std by 255."));
    return {layer};
}

Results normalization(Builder& builder)
{
    Numbers mean{0};
    Numbers variance{1};
    if (!builder["mean"].isNull()) {
        mean = constantOf(builder["mean"], "mean").numbers;
        variance = constantOf(builder["variance"], "variance").numbers;
    } else if (builder.hasWeights()) {
        mean = numbersIn(builder.nextVariable());
        variance = numbersIn(builder.nextVariable());
    } else {
        builder.note(ImportNote::Kind::Assumed,
                     NL_TR("Import", "The file has no mean and variance for {layer}, so they are 0 and 1."));
    }
    const std::size_t count = std::max(mean.size(), variance.size());
    if (std::min(mean.size(), variance.size()) != 1 && mean.size() != variance.size())
        throw Inexpressible("variance");
    Numbers factor;
    Numbers offset;
    for (std::size_t channel = 0; channel < count; ++channel) {
        const double deviation = std::max(1e-7, std::sqrt(at(variance, channel)));
        factor.push_back(builder["invert"].flag() ? deviation : 1 / deviation);
        offset.push_back(builder["invert"].flag() ? at(mean, channel) : -at(mean, channel) / deviation);
    }
    std::string input = builder.input();
    if (count > 1)
        input = builder.withChannelsAt(input, builder.placeOf(input, builder["axis"]));
    return {scaled(builder, input, factor, offset)};
}

Results withConstant(Builder& builder)
{
    const std::string& type = builder.step().type;
    const bool comesFirst = !builder["x1"].isNull();
    const Constant constant = constantOf(builder[comesFirst ? "x1" : "x2"], "");
    Numbers numbers = constant.numbers;
    const bool divides = isAmong(type, "Divide TrueDivide") && !comesFirst && std::ranges::count(numbers, 0) == 0;
    if (!divides && !isAmong(type, "Add Subtract Multiply"))
        throw Inexpressible();
    for (double& number : numbers)
        number = divides ? 1 / number : type == "Subtract" && !comesFirst ? -number : number;
    const std::string input = inputFor(builder, constant);
    if (divides || type == "Multiply")
        return {scaled(builder, input, numbers, {0})};
    return {scaled(builder, input, {type == "Subtract" && comesFirst ? -1.0 : 1.0}, numbers)};
}

Results negative(Builder& builder)
{
    return {scaled(builder, builder.input(), {-1}, {0})};
}

/// Keras lets a length that is left open meet a fixed one, and then takes no other. The axis `except` may differ.
void settleLengths(Builder& builder, std::optional<std::size_t> except)
{
    for (const std::string& open : builder.inputs())
        for (const std::string& other : builder.inputs()) {
            const auto shape = builder.draft().shapeOf(open);
            const auto fixed = builder.draft().shapeOf(other);
            if (!shape || !fixed || !shape->varies() || shape->rank() != fixed->rank())
                continue;
            if (const std::size_t place = shape->axes.find('T'); place != except && fixed->sizes[place] > 1)
                builder.fixLength(open, fixed->sizes[place]);
        }
}

/// Keras lines axes up from the last. The input with the most axes gives the roles, and best one whose length varies.
std::vector<std::string> linedUp(Builder& builder, std::optional<std::size_t> except = std::nullopt)
{
    settleLengths(builder, except);
    std::vector<std::string> inputs = builder.inputs();
    if (inputs.size() < 2)
        throw Inexpressible();
    const auto merit = [&](const std::string& layer) {
        const auto shape = builder.draft().shapeOf(layer);
        return shape ? 2 * shape->rank() + (shape->varies() ? 1 : 0) : 0;
    };
    const std::string roles = builder.axesOf(std::ranges::max(inputs, {}, merit));
    for (std::string& input : inputs)
        if (const auto shape = builder.draft().shapeOf(input))
            input = builder.withRoles(input, roles.substr(roles.size() - shape->rank()));
    return inputs;
}

Results merge(Builder& builder)
{
    const std::string& type = builder.step().type;
    if (builder.inputs().size() == 1)
        return withConstant(builder);
    if (isAmong(type, "Divide TrueDivide") || builder.step().layer->config.has("axis"))
        throw Inexpressible();
    const std::vector<std::string> inputs = linedUp(builder);
    if (type != "Minimum")
        return {builder.add(type, inputs)};
    // The lesser of two is their sum less the greater.
    std::string least = inputs.front();
    for (const std::string& next : std::span(inputs).subspan(1))
        least = builder.add("Subtract", {builder.add("Add", {least, next}, Value::object(), "_sum"),
                                         builder.add("Maximum", {least, next}, Value::object(), "_greater")});
    return {least};
}

Results concatenate(Builder& builder)
{
    if (builder.inputs().size() < 2)
        return {builder.input()};
    const std::vector<std::string> inputs =
        linedUp(builder, builder.placeOf(builder.inputs().front(), builder["axis"]));
    const auto known =
        std::ranges::find_if(inputs, [&](const std::string& one) { return builder.draft().shapeOf(one).has_value(); });
    const std::string& model = known == inputs.end() ? inputs.front() : *known;
    const std::string role(1, builder.axesOf(model)[builder.placeOf(model, builder["axis"])]);
    return {builder.add("Concat", inputs, Value::object({{"axis", role}}))};
}

/// Of two vectors only.
Results dot(Builder& builder)
{
    if (builder["normalize"].flag())
        throw Inexpressible("normalize");
    if (builder.inputs().size() != 2 || builder.shapeOf(builder.inputs()[0]).rank() != 1 ||
        builder.shapeOf(builder.inputs()[1]).rank() != 1)
        throw Inexpressible("axes");
    const Tensor ones = filledByChannel(builder.shapeOf(builder.inputs()[0]), 1);
    const std::string products = builder.add("Multiply", linedUp(builder), Value::object(), "_products");
    const std::string layer =
        builder.add("Dense", {products}, Value::object({{"units", 1}, {"bias", false}, {"frozen", true}}));
    if (builder.draft().shapeOf(layer))
        builder.draft().setWeight(layer, "weight", ones);
    return {layer};
}

/// Over all axes but one.
Results reduction(Builder& builder)
{
    const std::string& input = builder.input();
    std::vector<bool> isKept(builder.axesOf(input).size(), true);
    for (const std::int64_t axis : sizesOf(builder["axis"]))
        isKept[builder.placeOf(input, axis)] = false;
    if (builder.step().isDistributed || isKept.size() < 2 || std::ranges::count(isKept, true) != 1)
        throw Inexpressible("axis");
    const bool sums = builder.step().type == "Sum";
    if (sums && builder.shapeOf(input).varies())
        throw Inexpressible();
    const std::string ready = builder.withChannelsAt(input, std::ranges::find(isKept, true) - isKept.begin());
    std::string pool = pooledWhole(builder, ready, builder.step().type != "Max", builder["keepdims"].flag());
    return {sums ? scaled(builder, pool, {double(builder.shapeOf(ready).without('C').elements())}, {0}, "_total")
                 : pool};
}

} // namespace

std::string scaled(Builder& builder, const std::string& layer, const Numbers& factor, const Numbers& offset,
                   std::string_view suffix)
{
    const bool shifts = std::ranges::count(offset, 0) != std::ssize(offset);
    if (!shifts && std::ranges::count(factor, 1) == std::ssize(factor))
        return layer;
    const Shape shape = builder.shapeOf(layer);
    for (const Numbers* numbers : {&factor, &offset})
        if (numbers->size() != 1 && std::ssize(*numbers) != shape.size('C'))
            throw Inexpressible();
    if (foldIntoInput(builder, layer, factor, offset))
        return layer;
    Tensor weight = filledByChannel(shape, 0);
    Tensor bias = weight;
    for (std::int64_t channel = 0; channel < weight.elements(); ++channel) {
        weight.set(channel, at(factor, channel));
        bias.set(channel, at(offset, channel));
    }
    std::string scale = builder.add("Scale", {layer}, Value::object({{"bias", shifts}, {"frozen", true}}), suffix);
    builder.draft().setWeight(scale, "weight", std::move(weight));
    if (shifts)
        builder.draft().setWeight(scale, "bias", std::move(bias));
    return scale;
}

Converters arithmeticConverters()
{
    Converters converters{{"Rescaling", rescaling},
                          {"Normalization", normalization},
                          {"Negative", negative},
                          {"Concatenate", concatenate},
                          {"Dot", dot}};
    for (const char* type : {"Add", "Subtract", "Multiply", "Divide", "TrueDivide", "Average", "Maximum", "Minimum"})
        converters[type] = merge;
    for (const char* type : {"Mean", "Max", "Amax", "Sum"})
        converters[type] = reduction;
    return converters;
}

} // namespace netloom::keras::in
