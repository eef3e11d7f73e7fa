#include "diagnosis/Diagnosis.h"

#include "base/Text.h"

namespace netloom {
namespace {

std::string windowArithmetic(const WindowAxis& window, std::int64_t input)
{
    const std::int64_t padding = window.before + window.after;
    const std::string slack = std::to_string(input) + (padding > 0 ? " + " + std::to_string(padding) : "") + " − " +
                              std::to_string(window.reach());
    if (window.stride == 1)
        return slack + " + 1 =";
    const std::string quotient = "(" + slack + ") / " + std::to_string(window.stride);
    return (window.roundUp ? "⌈" + quotient + "⌉" : "⌊" + quotient + "⌋") + " + 1 =";
}

Message windowSettings(const WindowAxis& window, bool strideGiven)
{
    const bool padded = window.before + window.after > 0;
    Message message;
    if (window.stride > 1 || strideGiven)
        message = padded ? NL_TR("Sizes", "kernel {kernel}, stride {stride}, padding {padding}")
                         : NL_TR("Sizes", "kernel {kernel}, stride {stride}");
    else
        message = padded ? NL_TR("Sizes", "kernel {kernel}, padding {padding}")
                         : NL_TR("Sizes", "kernel {kernel}, no padding");
    return message.with("kernel", window.reach()).with("stride", window.stride).with("padding", window.after);
}

Message declaration(const AnalysedLayer& layer, const SizeOrigin& origin)
{
    if (origin.attribute != "shape" || !layer.shape)
        return Message::verbatim(origin.attribute);
    std::vector<std::string> letters;
    for (const char role : layer.shape->axes)
        letters.emplace_back(1, role);
    return NL_TR("Sizes", "{sizes} read as {axes}")
        .with("sizes", layer.shape->sizesText())
        .with("axes", joined(letters));
}

} // namespace

std::vector<SizeStep> explainSize(const Analysis& analysis, OriginId origin)
{
    std::vector<SizeStep> steps;
    for (const OriginId id : analysis.graph.trail(origin)) {
        const SizeOrigin& link = analysis.graph.origins[id];
        const AnalysedLayer& layer = analysis.layers[link.layer];
        SizeStep step{
            .layer = layer.source, .path = layer.path, .index = link.layer, .role = link.role, .size = link.size};
        std::vector<std::string> parts;
        parts.reserve(link.from.size());
        for (const OriginId part : link.from)
            parts.push_back(std::to_string(analysis.graph.origins[part].size));
        if (!link.from.empty())
            step.before = analysis.graph.origins[link.from.front()].size;

        if (link.kind == SizeOrigin::Kind::Setting) {
            step.arithmetic = NL_TR("Sizes", "declared");
            step.settings = declaration(layer, link);
        } else if (link.kind == SizeOrigin::Kind::Window) {
            step.arithmetic = Message::verbatim(windowArithmetic(link.window, *step.before));
            step.settings = windowSettings(link.window, layer.settings().given("stride"));
        } else {
            const std::string merged = joined(parts, link.kind == SizeOrigin::Kind::Sum ? " + " : " × ");
            step.arithmetic =
                Message::verbatim((link.kind == SizeOrigin::Kind::Formula ? link.arithmetic : merged) + " =");
            step.settings = layer.summary();
        }
        steps.push_back(std::move(step));
    }
    return steps;
}

} // namespace netloom
