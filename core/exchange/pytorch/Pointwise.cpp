#include "exchange/pytorch/Layers.h"

namespace netloom::pytorch {
namespace {

LayerCode writeInput(const Site& site)
{
    LayerCode code{.result = {.code = site.name, .axes = site.layer.shape->axes}};
    Term& result = code.result;
    if (site.layer.shape->varies()) {
        result.length = site.identifiers.invent(site.name + "_length");
        code.preamble = {site.name + ", " + result.length + " = " +
                         call("trimmed", {site.name, result.length, result.dimension('T')})};
    }
    const auto constant = [&](const std::string& key) {
        const Value& given = site[key];
        if (given.items().size() <= 1)
            return literal(given.isArray() ? given.items().front() : given);
        const std::string buffer = site.identifiers.invent(site.name + "_" + key);
        Sizes sizes(result.axes.size(), 1);
        sizes[result.axes.find('C')] = -1;
        code.setup.push_back(call(
            "self.register_buffer",
            {literal(buffer), call("torch.tensor", {literal(given)}) + ".view" + tuple(sizes), "persistent=False"}));
        return "self." + buffer;
    };
    if (!site["mean"].isNull())
        result.code = "(" + result.code + " - " + constant("mean") + ")";
    if (!site["std"].isNull())
        result.code += " / " + constant("std");
    return code;
}

std::string biasOption(const Site& site)
{
    return keyword("bias", literal(site.owned("bias")), "True");
}

LayerCode writeDense(const Site& site)
{
    LayerCode code = throughModule(site, site.input().channelsLast(),
                                   call("nn.Linear", {site.channels(), site.integer("units"), biasOption(site)}));
    code.result = activated(site, "activation", code.result);
    return code;
}

LayerCode writeEmbedding(const Site& site)
{
    LayerCode code = throughModule(site, site.input().arranged(without(site.input().axes, "C")),
                                   call("nn.Embedding", {site.integer("vocabulary"), site.integer("width")}));
    code.result.axes += 'C';
    return code;
}

LayerCode writeScale(const Site& site)
{
    return throughModule(site, site.input().channelsLast(), call("ChannelScale", {site.channels(), biasOption(site)}));
}

LayerCode writeActivation(const Site& site)
{
    return {.result = activated(site, "function", site.input())};
}

LayerCode writePrelu(const Site& site)
{
    return site.owned("channels").flag()
               ? throughModule(site, site.input().channelsFirst(), call("nn.PReLU", {site.channels()}))
               : throughModule(site, site.input(), "nn.PReLU()");
}

LayerCode writeSoftmax(const Site& site)
{
    const Term& input = site.input();
    const char* function = site["log"].flag() ? "F.log_softmax" : "F.softmax";
    return {.result = input.as(call(function, {input.code, "dim=" + input.dimension('C')}))};
}

LayerCode writeDropout(const Site& site)
{
    if (site["channels"].flag() && site.input().axes != "C")
        return throughRankedModule(site, "nn.Dropout", {site.number("rate")});
    return throughModule(site, site.input(), call("nn.Dropout", {site.number("rate")}));
}

LayerCode writeNoise(const Site& site)
{
    const std::string& input = site.input().code;
    return {.result = site.input().as(input + " + " + site.number("deviation") + " * torch.randn_like(" + input +
                                      ") if self.training else " + input)};
}

} // namespace

Writers pointwiseWriters()
{
    return {{"Input", writeInput},     {"Dense", writeDense},           {"Embedding", writeEmbedding},
            {"Scale", writeScale},     {"Activation", writeActivation}, {"PReLU", writePrelu},
            {"Softmax", writeSoftmax}, {"Dropout", writeDropout},       {"GaussianNoise", writeNoise}};
}

} // namespace netloom::pytorch
