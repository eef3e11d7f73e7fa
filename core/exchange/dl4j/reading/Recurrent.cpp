#include "exchange/dl4j/reading/Translation.h"

#include <algorithm>

namespace netloom::dl4j {
namespace {

/// DL4J orders an LSTM's gates cell, forget, output, input; PyTorch input, forget, cell, output.
std::optional<Tensor> regated(const std::optional<Tensor>& tensor)
{
    if (!tensor)
        return std::nullopt;
    Tensor result = *tensor;
    const std::size_t size = tensor->elements() / 4;
    auto place = result.values<float>().begin();
    for (const std::size_t gate : {3, 1, 0, 2})
        place = std::ranges::copy(tensor->values<float>().subspan(gate * size, size), place).out;
    return result;
}

void takeDirection(const LayerSite& site, const Flow& added, const std::string& ending)
{
    const Part& layer = site.layer();
    const bool isGated = !layer.is({"simplernn"});
    const std::int64_t units = layer.integer("nout");
    const std::int64_t rows = isGated ? 4 * units : units;
    const auto take = [&](const Sizes& sizes) { return isGated ? regated(site.take(sizes)) : site.take(sizes); };
    site.keep(added, "weight_ih" + ending, take({rows, site.inputWidth()}));
    site.keep(added, "weight_hh" + ending, take({rows, units}));
    if (layer.kind().starts_with("graves"))
        site.take({3, units});
    std::optional<Tensor> bias = !layer.flag("usebias", true) ? std::nullopt : take({rows});
    if (bias)
        site.keep(added, "bias_hh" + ending, Tensor(DataType::Float32, {rows}));
    site.keep(added, "bias_ih" + ending, std::move(bias));
    if (layer.flag("haslayernorm", false))
        site.take({2, units});
}

void noteDifferences(const LayerSite& site, const Flow& added, const std::string& ours)
{
    const Part& layer = site.layer();
    if (layer.kind().starts_with("graves"))
        site.translation.draft.note(
            ImportNote::Kind::Approximated, added.layer,
            NL_TR("Import", "{layer} has peephole connections, which are dropped. Its outputs differ until it is "
                            "trained again."));
    if (site.activation().exists() && site.activation().kind() != ours)
        site.translation.approximated(added.layer, site.activation().name(), ours);
    if (const Part gate(layer["gateactivationfn"], "activation"); gate.exists() && !gate.is({"sigmoid"}))
        site.translation.approximated(added.layer, gate.name(), "sigmoid");
    if (layer.flag("haslayernorm", false))
        site.translation.dropped(added.layer, "hasLayerNorm");
}

} // namespace

Flow translateRecurrent(const LayerSite& site)
{
    const Unwrapped& wrappers = site.wrappers;
    const std::string& mode = wrappers.directions;
    const bool isPlain = site.layer().is({"simplernn"});
    const std::string function = isPlain && site.activation().is({"relu"}) ? "relu" : "tanh";
    // The last step of both directions together has seen only one step backwards, so it is no final state.
    const bool givesState = wrappers.endsEachDirection || (wrappers.endsSequence && mode.empty());
    Value attributes = Value::object({{"units", site.layer().integer("nout")},
                                      {"bidirectional", mode.empty()    ? "no"
                                                        : mode == "add" ? "sum"
                                                        : mode == "mul" ? "multiply"
                                                                        : mode},
                                      {"output", givesState ? "last" : "sequence"}});
    if (isPlain)
        attributes.set("activation", function);
    Flow added = site.addLearner(isPlain ? "RNN" : "LSTM", attributes);
    added.channelsLast = site.layer().isChannelsLast().value_or(added.channelsLast);
    noteDifferences(site, added, function);
    takeDirection(site, added, "_l0");
    if (!mode.empty())
        takeDirection(site, added, "_l0_reverse");
    return wrappers.endsSequence && !givesState ? site.translation.lastStep(added, site.vertex.name + "_last") : added;
}

} // namespace netloom::dl4j
