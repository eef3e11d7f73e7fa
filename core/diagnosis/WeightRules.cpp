#include "diagnosis/SilentMistakes.h"

#include <algorithm>
#include <set>

/// Weights that cost time and learn nothing.
namespace netloom {
namespace {

/// Null for an op with no matrix of its own.
const Parameter* matrixOf(const OpGraph& graph, const Op& op)
{
    if (!isAnyOf<op::Linear, op::Conv, op::ConvTranspose, op::Recurrent>(op))
        return nullptr;
    const ValueInfo& weight = graph.values[op.inputs[1]];
    return weight.source == ValueInfo::Source::Parameter ? &graph.parameters[weight.index] : nullptr;
}

/// The window of a Dense, which is empty, or of a convolution over all channels. Nothing for any other op.
std::optional<Window> fullWindow(const Op& op)
{
    if (isAnyOf<op::Linear>(op))
        return Window();
    const auto* convolution = std::get_if<op::Conv>(&op.kind);
    return convolution && convolution->groups == 1 ? std::optional(convolution->window) : std::nullopt;
}

/// Whether the pair is a cheaper way to write one large map: through few channels, one axis at a time, or channels
/// first and places after. A narrow layer before a classifier's logits is more likely a hidden one.
bool isFactored(const OpGraph& graph, const Flow& flow, const Op& first, const Op& second)
{
    const auto channels = [&](ValueId value) { return graph.values[value].shape.size('C'); };
    const bool givesLogits = std::ranges::any_of(flow.readers(second.output), [](const Op* reader) {
        const auto* loss = std::get_if<op::Loss>(&reader->kind);
        return loss && loss->kind == op::LossKind::CrossEntropy;
    });
    const bool hasBias = first.inputs.size() > 2;
    if (channels(first.output) < std::min(channels(first.inputs.front()), channels(second.output)) &&
        !(givesLogits && hasBias))
        return true;
    const auto slidRoles = [](const Op& op) {
        std::string roles;
        const Window window = *fullWindow(op);
        for (const WindowAxis& axis : window)
            if (axis.kernel > 1)
                roles += axis.role;
        return roles;
    };
    const std::string one = slidRoles(first);
    const std::string other = slidRoles(second);
    return !other.empty() && one.find_first_of(other) == std::string::npos;
}

/// Whether the zeros that an op gives keep some layer from learning. A sum ends that, as at a residual's shortcut.
bool isStuck(const OpGraph& graph, const Flow& flow, const Op& zeroed)
{
    std::set<ValueId> seen;
    for (std::vector pending{zeroed.output}; !pending.empty();) {
        const ValueId value = pending.back();
        pending.pop_back();
        for (const Op* reader : flow.readers(value)) {
            const auto* activation = std::get_if<op::Activation>(&reader->kind);
            if (activation &&
                (activation->function == op::Function::Relu || activation->function == op::Function::Relu6))
                return true;
            if (matrixOf(graph, *reader) || isAnyOf<op::Attention>(*reader))
                return true;
            const auto batched =
                std::ranges::count_if(reader->inputs, [&](ValueId input) { return graph.values[input].batched; });
            if ((batched == 1 || isAnyOf<op::Concat>(*reader)) && seen.insert(reader->output).second)
                pending.push_back(reader->output);
        }
    }
    return false;
}

} // namespace

void findStackedLinear(Examination& examination, const Flow& flow)
{
    const OpGraph& graph = examination.analysis.graph;
    const auto isOwnLayer = [&](const Op& op) {
        const AnalysedLayer& layer = examination.layer(op.layer);
        const Family family = layer.type->family;
        return (family == Family::Linear || family == Family::Convolution) && fullWindow(op) &&
               !matrixOf(graph, op)->frozen;
    };
    for (const Op& second : graph.ops) {
        const Op* first = isOwnLayer(second) ? flow.producer(flow.beforeNoise(second.inputs.front())) : nullptr;
        if (!first || !isOwnLayer(*first) || isFactored(graph, flow, *first, second))
            continue;
        bool isPrivate = true;
        for (ValueId value = second.inputs.front();; value = flow.producer(value)->inputs.front()) {
            isPrivate = isPrivate && flow.readers(value).size() == 1 && !flow.isOutput(value);
            if (value == first->output)
                break;
        }
        if (!isPrivate)
            continue;
        const Diagnostic diagnostic{
            .code = std::string(code::stackedLinear),
            .severity = Severity::Warning,
            .message = NL_TR("Diagnosis", "{layer} follows {cause} with no activation between, so the two can learn no "
                                          "more than one layer.")
                           .withName("cause", examination.layer(first->layer).path)};
        examination.report(diagnostic, second.layer, first->layer).propose = [&examination, cause = first->layer] {
            Proposal removal = examination.removal(cause);
            removal.automatic = false;
            return Proposals{examination.setting(cause, "activation", "relu"), removal};
        };
    }
}

void findAllFrozen(Examination& examination)
{
    const OpGraph& graph = examination.analysis.graph;
    const auto learns = [](const Parameter& parameter) { return parameter.isLearnable() && !parameter.frozen; };
    if (examination.analysis.hasErrors() || graph.heads.empty() || graph.parameters.empty() ||
        std::ranges::any_of(graph.parameters, learns))
        return;
    const LayerIndex last = graph.parameters.back().layer;
    const Diagnostic diagnostic{
        .code = std::string(code::allFrozen),
        .severity = Severity::Warning,
        .attribute = "frozen",
        .message = NL_TR("Diagnosis", "{layer} is frozen like every other layer, so training would change nothing.")};
    examination.report(diagnostic, last, last).propose = [&examination, last] {
        Proposal thawing = examination.setting(last, "frozen", false);
        thawing.automatic = false;
        return Proposals{thawing};
    };
}

void findZeroWeights(Examination& examination, const Flow& flow)
{
    const OpGraph& graph = examination.analysis.graph;
    if (!examination.model.setting("weights").isNull())
        return;
    std::vector<bool> reported(examination.analysis.layers.size());
    for (const Op& op : graph.ops) {
        const Parameter* matrix = matrixOf(graph, op);
        if (!matrix || matrix->initialiser.kind != Initialiser::Kind::Constant || matrix->initialiser.scale != 0 ||
            reported[matrix->layer] || !(isAnyOf<op::Recurrent>(op) || isStuck(graph, flow, op)))
            continue;
        reported[matrix->layer] = true;
        const Diagnostic diagnostic{
            .code = std::string(code::zeroWeights),
            .severity = Severity::Warning,
            .attribute = "init",
            .message = NL_TR("Diagnosis", "{layer} starts with all its weights at zero, so its units are all alike and "
                                          "may never learn.")};
        examination.report(diagnostic, matrix->layer, matrix->layer).propose = [&examination, owner = matrix->layer] {
            Proposal usual = examination.setting(owner, "init", Value());
            usual.label =
                NL_TR("Fixes", "Start {layer} with random weights").withName("layer", examination.layer(owner).path);
            return Proposals{usual};
        };
    }
}

} // namespace netloom
