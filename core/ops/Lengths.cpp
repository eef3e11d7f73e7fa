#include "ops/Lengths.h"

namespace netloom {
namespace {

bool isMissing(const LengthRule& rule, std::span<const std::int64_t> lengths)
{
    return std::ranges::any_of(rule.from, [&](LengthId part) { return lengths[part] == 0; });
}

/// Tells of the length as the data has it, which is what the user can change.
Error misfit(const OpGraph& graph, std::span<const std::int64_t> lengths, LengthId length, LayerIndex layer,
             bool tooLong)
{
    while (!graph.lengths[length].from.empty())
        length = graph.lengths[length].from.front();
    const Message message =
        tooLong ? NL_TR_N("Lengths", "{input} has a sequence of %n step(s), which is too long for {layer}.")
                : NL_TR_N("Lengths", "{input} has a sequence of %n step(s), which is too short for {layer}.");
    return Error(message.counted(lengths[length])
                     .withName("input", graph.layerPaths[graph.lengths[length].layer])
                     .withName("layer", graph.layerPaths[layer]));
}

} // namespace

void deriveLengths(const OpGraph& graph, std::span<std::int64_t> lengths)
{
    for (std::size_t index = 0; index < lengths.size(); ++index) {
        const LengthRule& rule = graph.lengths[index];
        if (rule.feed != none)
            continue;
        std::int64_t sum = 0;
        for (const LengthId part : rule.from)
            sum += lengths[part];
        lengths[index] = isMissing(rule, lengths) ? 0 : rule.formula(sum);
    }
}

void checkLengths(const OpGraph& graph, std::span<const std::int64_t> lengths)
{
    for (LengthId length = 0; length < std::ssize(lengths); ++length) {
        const LengthRule& rule = graph.lengths[length];
        const bool tooLong = lengths[length] > INT32_MAX;
        if (tooLong || (lengths[length] == 0 && !rule.from.empty() && !isMissing(rule, lengths)))
            throw misfit(graph, lengths, length, rule.layer, tooLong);
    }
    using enum LengthCheck::Kind;
    for (const LengthCheck& check : graph.lengthChecks) {
        const std::int64_t length = lengths[check.length];
        const std::int64_t bound = lengths[check.bound];
        if (length == bound || length == 0 || bound == 0)
            continue;
        if (check.kind == Equal)
            throw Error(NL_TR("Lengths", "{layer} lines up sequences of {first} and {second} steps, but they must be "
                                         "equally long.")
                            .withName("layer", graph.layerPaths[check.layer])
                            .with("first", bound)
                            .with("second", length));
        if ((length > bound) == (check.kind == AtMost))
            throw misfit(graph, lengths, check.length, check.layer, length > bound);
    }
}

} // namespace netloom
