#include "exchange/PythonFormula.h"
#include "exchange/pytorch/Layers.h"

#include <algorithm>

namespace netloom::pytorch {
namespace {

/// What the letters stand for.
std::vector<Term> operandsOf(const Site& site)
{
    std::vector<Term> operands = site.inputs;
    if (operands.size() == site.layer.inputs.size())
        return operands;
    Term& target = operands.back();
    target.length = site.input().length;
    if (site["target_type"].text() == "classes") {
        // Padding may hold anything.
        const std::string held = target.varies() ? ".clamp(0, " + literal(site.inputShape().size('C') - 1) + ")" : "";
        target.code = call("F.one_hot", {target.code + ".long()" + held, site.channels()}) + ".type_as(" +
                      site.input().code + ")";
        target.axes += 'C';
    }
    return operands;
}

/// It becomes a method. Where lengths vary that sees one sample at a time, since padding would spoil its sums, and its
/// logarithms and quotients would spoil the gradients.
LayerCode writeFormula(const Site& site)
{
    const PythonFormula formula(site.analysis, site.index);
    const std::vector<Term> operands = operandsOf(site);
    const std::string& first = operands[formula.ports().front()].axes;
    const std::string axes = first.size() == formula.shape().rank() ? first : formula.shape().axes;
    std::vector<Term> inputs;
    Lines arguments;
    for (const int port : formula.ports())
        arguments.push_back(inputs.emplace_back(operands[port].arranged(axes)).code);

    LayerCode code = std::ranges::any_of(inputs, &Term::varies)
                         ? sampleBySample(site, site.module, inputs)
                         : LayerCode{.result = {.code = call(site.module, arguments), .axes = axes}};
    code.method =
        method(call(site.name, {"self", formula.letters()}), formula.body(axes, PythonFormula::Library::PyTorch));
    return code;
}

LayerCode writeFormulaLoss(const Site& site)
{
    LayerCode code = writeFormula(site);
    std::string& terms = code.result.code;
    // For a layer with no length, `sampleBySample` has dropped the lengths again.
    if (PythonFormula(site.analysis, site.index).shape().varies())
        terms = call("real_values", {"*" + terms.substr(0, terms.rfind("[0]")), code.result.dimension('T')});
    code.count = terms + ".numel()";
    terms += ".mean()";
    return code;
}

} // namespace

Writers formulaWriters()
{
    return {{"Formula", writeFormula}, {"FormulaLoss", writeFormulaLoss}};
}

} // namespace netloom::pytorch
