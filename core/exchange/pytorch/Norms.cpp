#include "exchange/pytorch/Layers.h"

namespace netloom::pytorch {
namespace {

std::string epsilonOption(const Site& site)
{
    return keyword("eps", site.number("epsilon"), literal(1e-5));
}

LayerCode writeBatchNorm(const Site& site)
{
    const Lines arguments{site.channels(), epsilonOption(site),
                          keyword("momentum", literal(site.owned("momentum").number()), literal(0.1))};
    if (!site.input().varies())
        return throughRankedModule(site, "nn.BatchNorm", arguments);
    const Term input = site.input().arranged("T" + without(site.input().axes, "TC") + "C");
    return {.result = input.as(call("masked_batch_norm", {site.module, input.code, input.length})),
            .module = call("nn.BatchNorm1d", arguments)};
}

LayerCode writeLayerNorm(const Site& site)
{
    return throughModule(site, site.input().channelsLast(),
                         call("nn.LayerNorm", {site.channels(), epsilonOption(site)}));
}

LayerCode writeRmsNorm(const Site& site)
{
    // PyTorch's own epsilon changes with the number format.
    return throughModule(site, site.input().channelsLast(),
                         call("nn.RMSNorm", {site.channels(), "eps=" + site.number("epsilon")}));
}

LayerCode inGroups(const Site& site, const std::string& groups, const std::string& affine)
{
    const Term input = site.input().channelsFirst();
    LayerCode code =
        throughModule(site, input,
                      call(input.varies() ? "MaskedGroupNorm" : "nn.GroupNorm",
                           {groups, site.channels(), epsilonOption(site), keyword("affine", affine, "True")}));
    if (input.varies())
        code.result.code = call(site.module, {input.code, input.length, input.dimension('T')});
    return code;
}

LayerCode writeGroupNorm(const Site& site)
{
    return inGroups(site, site.integer("groups"), "True");
}

LayerCode writeInstanceNorm(const Site& site)
{
    const std::string affine = literal(site.owned("affine"));
    if (site.input().varies())
        return inGroups(site, site.channels(), affine);
    return throughRankedModule(site, "nn.InstanceNorm",
                               {site.channels(), epsilonOption(site), keyword("affine", affine, "False")});
}

LayerCode writeResponseNorm(const Site& site)
{
    // PyTorch wants at least one axis of positions, and views three or more as two.
    const Term input = site.input().axes == "C" ? site.input().arranged("CW") : site.input().channelsFirst();
    const Lines arguments{input.code + (input.axes.size() > 3 ? ".contiguous()" : ""), site.integer("size"),
                          keyword("alpha", site.number("alpha"), literal(1e-4)),
                          keyword("beta", site.number("beta"), literal(0.75)),
                          keyword("k", site.number("k"), literal(1.0))};
    return {.result = input.as(call("F.local_response_norm", arguments))};
}

} // namespace

Writers normWriters()
{
    return {{"BatchNorm", writeBatchNorm}, {"LayerNorm", writeLayerNorm},       {"RMSNorm", writeRmsNorm},
            {"GroupNorm", writeGroupNorm}, {"InstanceNorm", writeInstanceNorm}, {"LRN", writeResponseNorm}};
}

} // namespace netloom::pytorch
