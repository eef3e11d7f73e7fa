#include "exchange/pytorch/Layers.h"

namespace netloom::pytorch {

Term activated(const Site& site, std::string_view key, Term term)
{
    const std::string& function = site[key].text();
    if (function == "sigmoid" || function == "tanh")
        term.code = call("torch." + function, {term.code});
    else if (function != "none")
        term.code = call("F." + function, {term.code, function == "leaky_relu" ? literal(site["slope"]) : ""});
    return term;
}

LayerCode throughModule(const Site& site, const Term& input, std::string module)
{
    return {.result = input.as(call(site.module, {input.code})), .module = std::move(module)};
}

LayerCode throughRankedModule(const Site& site, const std::string& stem, const Lines& arguments)
{
    constexpr std::size_t mostPositions = 3;
    const Term input = site.input().channelsFirst();
    const std::size_t positions = input.axes.size() - 1;
    const std::string rank = std::to_string(std::clamp<std::size_t>(positions, 1, mostPositions));
    LayerCode code = throughModule(site, input, call(stem + rank + "d", arguments));
    if (positions > mostPositions)
        code.result.code = call(site.module, {input.code + ".flatten(4)"}) + ".reshape_as(" + input.code + ")";
    return code;
}

LayerCode relengthened(const Site& site, LayerCode code, const LengthFormula& formula)
{
    const std::string& before = code.result.length;
    if (before.empty())
        return code;
    std::string length = before + (formula.scale == 1 ? "" : " * " + literal(formula.scale));
    if (formula.offset != 0)
        length += (formula.offset > 0 ? " + " : " - ") + literal(std::abs(formula.offset));
    const auto grouped = [&] { return length == before ? length : "(" + length + ")"; };
    if (formula.divisor != 1)
        length = grouped() + " // " + literal(formula.divisor);
    if (formula.most != LengthFormula().most)
        length = grouped() + ".clamp(max=" + literal(formula.most) + ")";
    if (length != before) {
        code.result.length = site.identifiers.invent(site.name + "_length");
        code.preamble.push_back(code.result.length + " = " + length);
    }
    return code;
}

LayerCode sampleBySample(const Site& site, const std::string& function, const std::vector<Term>& inputs)
{
    Lines arguments{function, inputs.front().dimension('T')};
    for (const Term& input : inputs)
        arguments.push_back(call("", {input.code, input.varies() ? input.length : "None"}));
    const bool varies = site.layer.shape->varies();
    return {.result = {.code = call("by_sample", arguments) + (varies ? "" : "[0]"),
                       .axes = inputs.front().axes,
                       .length = varies ? site.identifiers.invent(site.name + "_length") : ""},
            .givesLength = varies};
}

LayerCode writeLayer(const Site& site)
{
    static const Writers writers = [] {
        Writers all;
        for (const auto family : {pointwiseWriters, windowWriters, normWriters, shapeWriters, resizingWriters,
                                  sequenceWriters, lossWriters, formulaWriters})
            all.merge(family());
        return all;
    }();
    const auto writer = writers.find(site.layer.type->name);
    if (writer == writers.end())
        throw Error(NL_TR("Export", "{layer} cannot be exported: there is no PyTorch code for {type}.")
                        .withName("layer", site.layer.path)
                        .with("type", site.layer.type->name));
    return writer->second(site);
}

} // namespace netloom::pytorch
