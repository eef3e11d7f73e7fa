#include "diagnosis/ShapeRules.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

/// The nearest layer upstream that gave the value its set of axes.
LayerIndex axesSource(const Examination& examination, LayerIndex index)
{
    while (!examination.layer(index).inputs.empty()) {
        const LayerIndex input = examination.layer(index).inputs.front();
        if (examination.layer(input).shape->axes != examination.layer(index).shape->axes)
            break;
        index = input;
    }
    return index;
}

/// The layer's own type for as many spatial axes as it gets: Conv1D for a Conv2D on a sequence.
void proposeOtherRank(const Examination& examination, const Problem& problem, const Shape& shape, Proposals& proposals)
{
    const std::string& type = examination.layer(problem.layer).type->name;
    const std::string other = type.substr(0, type.size() - 2) + std::to_string(shape.without('C').rank()) + "D";
    if (type.ends_with('D') && other != type && findLayerType(other))
        proposals.push_back(retyping(examination, problem.layer, other, other));
}

void proposeRereading(const Examination& examination, LayerIndex input, std::string wanted, Proposals& proposals)
{
    const AnalysedLayer& giver = examination.layer(input);
    const Sizes& sizes = giver.shape->sizes;
    if (std::erase(wanted, 'C') == 0 || wanted.empty()) {
        proposals.push_back(rereading(examination, input, wanted));
    } else if (sizes.size() == wanted.size() + 1) {
        for (const std::string& axes : {wanted == "T" ? "TC" : "C" + wanted, wanted == "T" ? "CT" : wanted + "C"})
            proposals.push_back(rereading(examination, input, axes));
    } else if (sizes.size() == wanted.size() && !giver.shape->varies()) {
        Sizes withChannel = sizes;
        withChannel.insert(withChannel.begin(), 1);
        const Message label =
            wanted == "HW" ? NL_TR("Fixes", "Read {layer} as an image with one channel")
                           : NL_TR("Fixes", "Read {layer} as {axes}, with one channel").with("axes", "C" + wanted);
        proposals.push_back({.label = label.withName("layer", giver.path),
                             .model = examination.changed(rereading(examination, input, "C" + wanted).model, input,
                                                          "shape", Value::arrayOf(withChannel))});
    }
}

Proposals proposeAxes(const Examination& examination, const Problem& problem, LayerIndex source)
{
    const AnalysedLayer& giver = examination.layer(source);
    const Shape& shape = *examination.layer(examination.layer(problem.layer).inputs[problem.port]).shape;
    Proposals proposals;
    proposeOtherRank(examination, problem, shape, proposals);
    if (giver.type->family == Family::Input)
        proposeRereading(examination, source, problem.wantedAxes, proposals);
    else if (giver.type->family == Family::Recurrent)
        proposals.push_back(examination.setting(source, "output", "sequence"));
    else
        proposals.push_back(examination.removal(source));
    const auto side = std::int64_t(std::llround(std::sqrt(double(shape.elements()))));
    if (shape.rank() == 1 && side * side == shape.elements())
        proposals.push_back(examination.insertion(
            NL_TR("Fixes", "Reshape {source} to a {side}×{side} image").with("side", side), problem.layer, 0, "Reshape",
            Value::object({{"shape", Value::array({1, side, side})}, {"axes", "CHW"}})));
    return proposals;
}

} // namespace

void explainWrongAxes(Examination& examination, const Problem& problem, Diagnostic diagnostic)
{
    const LayerIndex source = axesSource(examination, examination.layer(problem.layer).inputs[problem.port]);
    diagnostic.details.push_back(
        NL_TR("Diagnosis", "Those axes come from {cause}.").withName("cause", examination.layer(source).path));
    examination.report(std::move(diagnostic), problem.layer, source).propose = [&examination, &problem, source] {
        return proposeAxes(examination, problem, source);
    };
}

} // namespace netloom
