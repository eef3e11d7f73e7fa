#include "exchange/pytorch/Layers.h"

#include "base/Text.h"

#include <algorithm>

namespace netloom::pytorch {
namespace {

LayerCode writeInput(const Site& site)
{
    LayerCode code{.result = {.code = site.name, .axes = site.layer.shape->axes}};
    const auto constant = [&](const std::string& key) {
        const Value& given = site[key];
        if (given.items().size() <= 1)
            return literal(given.isArray() ? given.items().front() : given);
        const std::string buffer = site.identifiers.invent(site.name + "_" + key);
        Sizes sizes(code.result.axes.size(), 1);
        sizes[code.result.axes.find('C')] = -1;
        code.setup.push_back(call(
            "self.register_buffer",
            {literal(buffer), call("torch.tensor", {literal(given)}) + ".view" + tuple(sizes), "persistent=False"}));
        return "self." + buffer;
    };
    if (!site["mean"].isNull())
        code.result.code = "(" + code.result.code + " - " + constant("mean") + ")";
    if (!site["std"].isNull())
        code.result.code += " / " + constant("std");
    return code;
}

LayerCode writeDense(const Site& site)
{
    std::string order = site.inputs.front().axes;
    std::ranges::stable_partition(order, [](char role) { return role != 'C'; });
    const Term result{.code = call(site.module, {site.inputs.front().arranged(order).code}), .axes = order};
    return {.result = activated(site, "activation", result),
            .module = call("nn.Linear", {literal(site.inputShape().size('C')), literal(site["units"].integer()),
                                         keyword("bias", literal(site["bias"]), "True")}),
            .setup = initialisation(site)};
}

LayerCode writeGlobalPool(const Site& site, const std::string& reduction)
{
    const Term& input = site.inputs.front();
    Sizes dimensions;
    for (std::size_t axis = 0; axis < input.axes.size(); ++axis)
        if (input.axes[axis] != 'C')
            dimensions.push_back(std::int64_t(axis) + 1);
    return {.result = {.code = input.code +
                               (dimensions.empty() ? "" : "." + call(reduction, {"dim=" + perAxis(dimensions)})),
                       .axes = "C"}};
}

LayerCode writeBatchNorm(const Site& site)
{
    const Term input = site.inputs.front().channelsFirst();
    const std::size_t positions = input.axes.size() - 1;
    const std::string& norm = site.module;
    const std::string epsilon = literal(site["epsilon"].number());
    // PyTorch has a class for each rank up to three axes of positions, and one function for any.
    constexpr std::size_t mostPositions = 3;
    const bool usesModule = !site.shares() && positions <= mostPositions;
    LayerCode code{
        .result = {.code = usesModule ? call(norm, {input.code})
                                      : call("F.batch_norm", {input.code, norm + ".running_mean", norm + ".running_var",
                                                              norm + ".weight", norm + ".bias", norm + ".training",
                                                              norm + ".momentum", epsilon}),
                   .axes = input.axes},
        .module = call("nn.BatchNorm" + std::to_string(std::clamp<std::size_t>(positions, 1, mostPositions)) + "d",
                       {literal(site.inputShape().size('C')), keyword("eps", epsilon, literal(1e-5)),
                        keyword("momentum", literal(site["momentum"].number()), literal(0.1))})};
    if (site["init"].text() == "zeros")
        code.setup = {call("nn.init.zeros_", {norm + ".weight"})};
    return code;
}

LayerCode writeSoftmax(const Site& site)
{
    const Term& input = site.inputs.front();
    const char* function = site["log"].flag() ? "F.log_softmax" : "F.softmax";
    return {.result = {.code = call(function, {input.code, "dim=" + input.dimension('C')}), .axes = input.axes}};
}

LayerCode writeDropout(const Site& site)
{
    const std::string rate = literal(site["rate"].number());
    const Term& input = site.inputs.front();
    if (!site["channels"].flag() || input.axes == "C")
        return {.result = {.code = call(site.module, {input.code}), .axes = input.axes},
                .module = call("nn.Dropout", {rate})};
    const Term first = input.channelsFirst();
    const std::size_t positions = first.axes.size() - 1;
    const std::string code = positions <= 3
                                 ? call(site.module, {first.code})
                                 : call(site.module, {first.code + ".flatten(4)"}) + ".view_as(" + first.code + ")";
    return {.result = {.code = code, .axes = first.axes},
            .module = call("nn.Dropout" + std::to_string(std::min<std::size_t>(positions, 3)) + "d", {rate})};
}

LayerCode writeFlatten(const Site& site)
{
    return {.result = {.code = site.inputs.front().arranged(site.inputShape().axes).code + ".flatten(1)", .axes = "C"}};
}

LayerCode writeReshape(const Site& site)
{
    const Term& input = site.inputs.front();
    Lines sizes{input.code + ".shape[0]"};
    for (const std::int64_t size : site.layer.shape->sizes)
        sizes.push_back(literal(size));
    return {.result = {.code = input.arranged(site.inputShape().axes).code + "." + call("reshape", sizes),
                       .axes = site.layer.shape->axes}};
}

/// The order of the first input that has every axis, so that it at least need not move.
std::string mergeOrder(const Site& site)
{
    for (const Term& input : site.inputs)
        if (input.axes.size() == site.layer.shape->rank())
            return input.axes;
    return site.layer.shape->axes;
}

LayerCode writeAdd(const Site& site)
{
    const std::string order = mergeOrder(site);
    Lines terms;
    for (const Term& input : site.inputs)
        terms.push_back(input.arranged(order).code);
    return {.result = {.code = joined(terms, " + "), .axes = order}};
}

std::string sizeAlong(const Site& site, char role)
{
    for (std::size_t port = 0; port < site.inputs.size(); ++port)
        if (site.inputShape(port).size(role) == varyingSize)
            return site.inputs[port].code + ".shape[" + site.inputs[port].dimension(role) + "]";
    return literal(site.layer.shape->size(role));
}

LayerCode writeConcat(const Site& site)
{
    Term result{.axes = mergeOrder(site)};
    const char along = site["axis"].text().front();
    Lines parts;
    for (std::size_t port = 0; port < site.inputs.size(); ++port) {
        Lines sizes{"-1"};
        for (const char role : result.axes) {
            const bool fits = role == along || site.inputShape(port).size(role) == site.layer.shape->size(role);
            sizes.push_back(fits ? "-1" : sizeAlong(site, role));
        }
        const bool expands = std::ranges::count(sizes, "-1") != std::ssize(sizes);
        parts.push_back(site.inputs[port].arranged(result.axes).code + (expands ? "." + call("expand", sizes) : ""));
    }
    result.code = call("torch.cat", {"[" + joined(parts) + "]", "dim=" + result.dimension(along)});
    return {.result = result};
}

LayerCode writeCrossEntropy(const Site& site)
{
    const Term logits = site.inputs.front().channelsFirst();
    const Term& target = site.inputs.back();
    const bool hasShares =
        site.layer.inputs.size() > 1 &&
        site.analysis.graph.values[site.analysis.layers[site.layer.inputs[1]].value].type == DataType::Float32;
    const Value& listed = site["class_weights"];
    const std::string weights =
        listed.isNull()
            ? ""
            : call(site.inputs.front().code + ".new_tensor",
                   {listed.isObject()
                        ? call("class_weights", {literal(listed), "classes", literal(site.inputShape().size('C'))})
                        : literal(listed)});
    Lines arguments{logits.code,
                    hasShares ? target.arranged(logits.axes).code
                              : target.arranged(logits.axes.substr(1)).code + ".long()",
                    keyword("weight", weights),
                    keyword("label_smoothing", literal(site["label_smoothing"].number()), literal(0.0))};
    const OpGraph& graph = site.analysis.graph;
    const Head& head =
        *std::ranges::find(graph.heads, graph.ops[graph.values[site.layer.value].index].layer, &Head::layer);
    if (!hasShares || weights.empty() || head.targetFeed == none)
        return {.result = {.code = call("F.cross_entropy", arguments)}};
    // PyTorch averages shares over the positions. Where they come from the data, we divide by their weights.
    arguments.emplace_back("reduction=\"sum\"");
    return {.result = {.code = call("F.cross_entropy", arguments) + " / (" +
                               target.arranged(logits.axes.substr(1) + "C").code + " @ " + weights + ").sum()"}};
}

LayerCode writeSquaredError(const Site& site)
{
    const Term& prediction = site.inputs.front();
    return {
        .result = {.code = call("F.mse_loss", {prediction.code, site.inputs.back().arranged(prediction.axes).code})}};
}

} // namespace

Term activated(const Site& site, std::string_view key, Term term)
{
    const std::string& function = site[key].text();
    if (function == "sigmoid" || function == "tanh")
        term.code = call("torch." + function, {term.code});
    else if (function != "none")
        term.code = call("F." + function, {term.code, function == "leaky_relu" ? literal(site["slope"]) : ""});
    return term;
}

Lines initialisation(const Site& site)
{
    static const std::map<std::string, Lines> schemes{
        {"xavier", {"xavier_uniform_", ""}}, {"he", {"kaiming_normal_", ""}},
        {"normal", {"normal_", "std=0.05"}}, {"uniform", {"uniform_", "-0.05, 0.05"}},
        {"orthogonal", {"orthogonal_", ""}}, {"zeros", {"zeros_", ""}}};
    if (site["init"].text() == "default")
        return {};
    const Lines& scheme = schemes.at(site["init"].text());
    Lines lines{call("nn.init." + scheme.front(), {site.module + ".weight", scheme.back()})};
    if (site["bias"].flag())
        lines.push_back(call("nn.init.zeros_", {site.module + ".bias"}));
    return lines;
}

LayerCode writeLayer(const Site& site)
{
    static const std::map<std::string, LayerCode (*)(const Site&)> writers{
        {"Input", writeInput},
        {"Dense", writeDense},
        {"Conv2D", writeConvolution},
        {"MaxPool2D", writeMaxPool},
        {"AvgPool2D", writeAveragePool},
        {"GlobalAvgPool", [](const Site& pool) { return writeGlobalPool(pool, "mean"); }},
        {"GlobalMaxPool", [](const Site& pool) { return writeGlobalPool(pool, "amax"); }},
        {"BatchNorm", writeBatchNorm},
        {"Activation",
         [](const Site& one) { return LayerCode{.result = activated(one, "function", one.inputs.front())}; }},
        {"Softmax", writeSoftmax},
        {"Dropout", writeDropout},
        {"Flatten", writeFlatten},
        {"Reshape", writeReshape},
        {"Add", writeAdd},
        {"Concat", writeConcat},
        {"CrossEntropyLoss", writeCrossEntropy},
        {"MSELoss", writeSquaredError},
    };
    const auto writer = writers.find(site.layer.type->name);
    if (writer == writers.end())
        throw Error(NL_TR("Export", "{layer} cannot be exported: there is no PyTorch code for {type}.")
                        .withName("layer", site.layer.path)
                        .with("type", site.layer.type->name));
    return writer->second(site);
}

} // namespace netloom::pytorch
