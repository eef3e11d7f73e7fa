#include "ops/Lengths.h"

#include <set>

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

std::vector<LengthRule> rulesBehind(const OpGraph& graph, LengthId length)
{
    std::vector<bool> used(length + 1);
    used[length] = true;
    for (LengthId rule = length; rule >= 0; --rule)
        for (const LengthId part : graph.lengths[rule].from)
            used[part] = used[part] || used[rule];
    std::vector<LengthRule> rules;
    std::vector<LengthId> places(used.size());
    for (LengthId rule = 0; rule <= length; ++rule) {
        places[rule] = LengthId(rules.size());
        if (used[rule])
            for (LengthId& part : rules.emplace_back(graph.lengths[rule]).from)
                part = places[part];
    }
    return rules;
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

Sizes lengthsFrom(const OpGraph& graph, std::int64_t length)
{
    Sizes lengths(graph.lengths.size(), length);
    deriveLengths(graph.lengths, lengths);
    return lengths;
}

bool mayBeEqual(const OpGraph& graph, LengthId first, LengthId second)
{
    std::set<int> sources;
    for (const LengthId length : {first, second})
        for (const LengthRule& rule : rulesBehind(graph, length))
            if (rule.feed != none)
                sources.insert(rule.feed);
    if (sources.size() != 1)
        return true;
    const auto equalAt = [&](std::int64_t length) {
        const Sizes lengths = lengthsFrom(graph, length);
        return lengths[first] == lengths[second] && lengths[first] > 0;
    };
    // Strides agree where they divide the length, or nearly do; slices agree below their stop.
    constexpr std::int64_t manyDivisors = 4096LL * 81 * 25 * 7;
    constexpr std::int64_t fewSteps = 4;
    constexpr std::int64_t tried = 512;
    for (std::int64_t offset = 0; offset < tried; ++offset)
        if (equalAt(manyDivisors + offset) || equalAt(fewSteps + offset))
            return true;
    return false;
}

std::int64_t nearestFittingLength(const OpGraph& graph, std::int64_t wish)
{
    constexpr std::int64_t furthest = 1 << 16;
    const auto fits = [&](std::int64_t length) {
        try {
            checkLengths(graph, lengthsFrom(graph, length));
            return true;
        } catch (const Error&) {
            return false;
        }
    };
    for (std::int64_t distance = 0; distance < furthest; ++distance)
        for (const std::int64_t length : {wish - distance, wish + distance})
            if (length > 0 && fits(length))
                return length;
    return wish;
}

} // namespace netloom
