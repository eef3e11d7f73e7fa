#include "base/Text.h"
#include "exchange/pytorch/Layers.h"

#include <ranges>

namespace netloom::pytorch {
namespace {

LayerCode writeFlatten(const Site& site)
{
    return {.result = {.code = site.input().arranged(site.inputShape().axes).code + ".flatten(1)", .axes = "C"}};
}

LayerCode writeReshape(const Site& site)
{
    const Term& input = site.input();
    Lines sizes{input.code + ".shape[0]"};
    for (const std::int64_t size : site.layer.shape->sizes)
        sizes.push_back(literal(size));
    return {.result = {.code = input.arranged(site.inputShape().axes).code + "." + call("reshape", sizes),
                       .axes = site.layer.shape->axes,
                       .length = input.length}};
}

LayerCode writePermute(const Site& site)
{
    return {.result = site.input().arranged(site.layer.shape->axes)};
}

LayerCode writeSlice(const Site& site)
{
    const Term& input = site.input();
    const char role = site["axis"].text().front();
    const std::int64_t start = site["start"].integer();
    const std::int64_t stop = site["stop"].integer();
    const std::int64_t step = site["step"].integer();
    const std::string range = (start == 0 ? "" : literal(start)) + ":" + (site["stop"].isNull() ? "" : literal(stop)) +
                              (step == 1 ? "" : ":" + literal(step));
    if (role == 'T' && input.varies() && start < 0)
        return sampleBySample(site, "lambda x: " + input.as("x").sliced({{role, range}}).code, {input});
    LayerCode code{.result = input.sliced({{role, range}})};
    if (!site.layer.shape->varies())
        code.result.length.clear();
    LengthFormula formula{.offset = std::min<std::int64_t>(stop, 0) - start + step - 1, .divisor = step};
    if (stop > 0)
        formula.most = (stop - start + step - 1) / step;
    return role == 'T' ? relengthened(site, code, formula) : code;
}

LayerCode writeRepeat(const Site& site)
{
    const char role = site["axis"].text().front();
    const Term input = site.inputShape().has(role) ? site.input() : site.input().arranged(site.layer.shape->axes);
    Sizes counts(input.axes.size() + 1, 1);
    counts[input.axes.find(role) + 1] = site["count"].integer();
    if (role == 'T' && input.varies())
        return sampleBySample(site, "lambda x: x.repeat" + tuple(counts), {input});
    return {.result = input.as(input.code + ".repeat" + tuple(counts))};
}

LayerCode writeShuffle(const Site& site)
{
    const Term& input = site.input();
    const std::string at = input.dimension('C');
    const std::string pair = call("", {at, literal(input.axes.find('C') + 2)});
    return {.result = input.as(input.code + ".unflatten(" + at + ", (" + site.integer("groups") + ", -1)).transpose" +
                               pair + ".flatten" + pair)};
}

/// A merge's result without its code. It has the order of the first input that has every axis, so that this need not
/// move.
Term mergedForm(const Site& site)
{
    Term form{.axes = site.layer.shape->axes};
    for (const Term& input : site.inputs | std::views::reverse) {
        if (input.axes.size() == form.axes.size())
            form.axes = input.axes;
        if (input.varies())
            form.length = input.length;
    }
    return form;
}

/// `combine` gets the inputs, lined up.
Writers::mapped_type merge(std::string (*combine)(const Lines&))
{
    return [combine](const Site& site) {
        const Term form = mergedForm(site);
        Lines parts;
        for (const Term& input : site.inputs)
            parts.push_back(input.arranged(form.axes).code);
        return LayerCode{.result = form.as(combine(parts))};
    };
}

std::string largest(const Lines& parts)
{
    std::string code = parts.front();
    for (const std::string& next : std::span(parts).subspan(1))
        code = call("torch.maximum", {code, next});
    return code;
}

std::string sizeAlong(const Site& site, char role)
{
    for (const Term& input : site.inputs)
        if (role == 'T' && input.varies())
            return input.code + ".shape[" + input.dimension(role) + "]";
    return literal(site.layer.shape->size(role));
}

LayerCode writeConcat(const Site& site)
{
    const Term form = mergedForm(site);
    const char along = site["axis"].text().front();
    std::vector<Term> parts;
    for (std::size_t port = 0; port < site.inputs.size(); ++port) {
        Lines sizes{"-1"};
        for (const char role : form.axes) {
            const bool fits = role == along || site.inputShape(port).size(role) == site.layer.shape->size(role);
            sizes.push_back(fits ? "-1" : sizeAlong(site, role));
        }
        parts.push_back(site.inputs[port].arranged(form.axes));
        if (std::ranges::count(sizes, "-1") != std::ssize(sizes))
            parts.back().code += "." + call("expand", sizes);
    }
    const std::string dimension = "dim=" + form.dimension(along);
    if (along == 'T' && form.varies())
        return sampleBySample(site, "lambda *parts: " + call("torch.cat", {"parts", dimension}), parts);
    Lines codes(parts.size());
    std::ranges::transform(parts, codes.begin(), &Term::code);
    return {.result = form.as(call("torch.cat", {"[" + joined(codes) + "]", dimension}))};
}

} // namespace

Writers shapeWriters()
{
    return {{"Flatten", writeFlatten},
            {"Reshape", writeReshape},
            {"Permute", writePermute},
            {"Slice", writeSlice},
            {"Repeat", writeRepeat},
            {"ChannelShuffle", writeShuffle},
            {"Add", merge([](const Lines& parts) { return joined(parts, " + "); })},
            {"Subtract", merge([](const Lines& parts) { return joined(parts, " - "); })},
            {"Multiply", merge([](const Lines& parts) { return joined(parts, " * "); })},
            {"Average",
             merge([](const Lines& parts) { return "(" + joined(parts, " + ") + ") / " + literal(parts.size()); })},
            {"Maximum", merge(largest)},
            {"Concat", writeConcat}};
}

} // namespace netloom::pytorch
