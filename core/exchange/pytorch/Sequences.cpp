#include "exchange/pytorch/Layers.h"

namespace netloom::pytorch {
namespace {

LayerCode writeRecurrent(const Site& site)
{
    static const std::map<std::string, std::string> reductions{
        {"sum", "sum"}, {"average", "mean"}, {"multiply", "prod"}};
    const std::string& type = site.layer.type->name;
    const std::string& mode = site["bidirectional"].text();
    const Term input = site.input().arranged("TC");
    const std::string run =
        input.varies() ? call("run_packed", {site.module, input.code, input.length}) : call(site.module, {input.code});

    const auto reduction = reductions.find(mode);
    const bool reduces = reduction != reductions.end();
    Term result = input.as(run + "[0]" + (reduces ? ".unflatten(2, (2, -1))." + reduction->second + "(2)" : ""));
    if (site["output"].text() == "last") {
        const std::string both = "[-2:]" + (reduces ? "." + reduction->second + "(0)" : ".transpose(0, 1).flatten(1)");
        result = {.code = run + (type == "LSTM" ? "[1][0]" : "[1]") + (mode == "no" ? "[-1]" : both), .axes = "C"};
    }
    const bool isStack = site["layers"].integer() > 1;
    return {.result = result,
            .module = call("nn." + type,
                           {site.channels(), site.integer("units"), keyword("num_layers", site.integer("layers"), "1"),
                            site["activation"].text() == "relu" ? R"(nonlinearity="relu")" : "", "batch_first=True",
                            isStack ? keyword("dropout", site.number("dropout"), literal(0.0)) : "",
                            mode == "no" ? "" : "bidirectional=True"})};
}

/// The input as (batch, T, C). If it must move for that, it does so once, into the variable `name`.
Term stepsOf(const Term& input, const std::function<std::string()>& name, Lines& preamble)
{
    const Term steps = input.arranged("TC");
    if (steps.code == input.code)
        return input;
    const std::string variable = name();
    preamble.push_back(variable + " = " + steps.code);
    return steps.as(variable);
}

struct Attending {
    explicit Attending(const Site& site)
        : queries(stepsOf(
              site.input(), [&] { return site.name; }, preamble)),
          keys(site.inputs.size() == 1
                   ? queries
                   : stepsOf(
                         site.inputs[1], [&] { return site.identifiers.invent(site.name + "_memory"); }, preamble)),
          future(site["causal"].flag() ? call("future_mask", {queries.code, keys.code}) : ""),
          padding(keys.varies() ? call("padding_mask", {keys.length}) : "")
    {
    }

    Lines preamble;
    Term queries;
    Term keys;
    /// The masks. Each is empty if it is not needed.
    std::string future;
    std::string padding;
};

LayerCode writeAttention(const Site& site)
{
    const Attending parts(site);
    const std::string width = site.channels(site.inputs.size() - 1);
    const std::string run =
        call(site.module, {parts.queries.code, parts.keys.code, parts.keys.code, keyword("attn_mask", parts.future),
                           keyword("key_padding_mask", parts.padding), "need_weights=False"});
    return {.result = parts.queries.as(run + "[0]"),
            .preamble = parts.preamble,
            .module = call("nn.MultiheadAttention", {site.channels(), site.integer("heads"),
                                                     keyword("dropout", site.number("dropout"), literal(0.0)),
                                                     keyword("kdim", width, site.channels()),
                                                     keyword("vdim", width, site.channels()), "batch_first=True"})};
}

std::string innerFunction(const Site& site)
{
    const std::string& function = site["activation"].text();
    if (function == "leaky_relu")
        return call("nn.LeakyReLU", {site.number("slope")});
    return function == "none" ? "nn.Identity()" : "F." + function;
}

LayerCode writeEncoder(const Site& site)
{
    const Attending parts(site);
    return {.result = parts.queries.as(call(site.module, {parts.queries.code, keyword("src_mask", parts.future),
                                                          keyword("src_key_padding_mask", parts.padding)})),
            .preamble = parts.preamble,
            .module = call("nn.TransformerEncoderLayer",
                           {site.channels(), site.integer("heads"), site.integer("feedforward"),
                            keyword("dropout", site.number("dropout"), literal(0.1)),
                            keyword("activation", innerFunction(site), "F.relu"),
                            keyword("layer_norm_eps", site.number("epsilon"), literal(1e-5)), "batch_first=True",
                            keyword("norm_first", literal(site["norm_first"]), "False")})};
}

LayerCode writePositions(const Site& site)
{
    const Term input = site.input().arranged("TC");
    if (site["kind"].text() == "sinusoidal")
        return {.result = input.as(call("add_sinusoids", {input.code}))};
    const std::string steps = site.input().code + ".shape[" + site.input().dimension('T') + "]";
    return {.result = input.as(input.code + " + " + site.module + ".weight[: " + steps + "]"),
            .module = call("nn.Embedding", {site.integer("length"), site.channels()})};
}

LayerCode writeGather(const Site& site)
{
    const Term& indices = site.inputs.back();
    const std::string steps = call(
        "torch.take_along_dim", {site.input().arranged("TC").code, indices.arranged("TC").code + ".long()", "dim=1"});
    return {.result = {.code = steps, .axes = "TC", .length = indices.length}};
}

} // namespace

Writers sequenceWriters()
{
    return {{"RNN", writeRecurrent},
            {"LSTM", writeRecurrent},
            {"GRU", writeRecurrent},
            {"Attention", writeAttention},
            {"TransformerEncoder", writeEncoder},
            {"PositionalEncoding", writePositions},
            {"Gather", writeGather}};
}

} // namespace netloom::pytorch
