#include "storage/LengthMisfit.h"

#include "ops/Lengths.h"

namespace netloom {
namespace {

Message placeOf(const SourceSummary& source, std::int64_t sample)
{
    const Message place =
        source.isSequenceTable()
            ? NL_TR("Data", "That is sequence {sequence} of {file}.").with("sequence", source.sequences[sample])
            : NL_TR("Data", "That is sample {sample} of {file}, counting from 0.").with("sample", sample);
    return place.with("file", source.location);
}

/// Binding has checked the targets that follow a single Input. This also covers those that follow several.
void checkTargets(const OpGraph& graph, std::span<const BoundFeed> bound, std::int64_t sample, const Sizes& lengths)
{
    for (std::size_t index = 0; index < bound.size(); ++index) {
        const Feed& feed = graph.feeds[index].feed;
        const BoundFeed& target = bound[index];
        if (!feed.isTarget() || !feed.shape.varies() || target.sizes.empty())
            continue;
        const std::int64_t wanted = lengths[graph.values[graph.feeds[index].value].length];
        const std::int64_t steps =
            target.lengths.empty() ? std::min(wanted, target.sizes[feed.shape.axes.find('T')]) : target.lengths[sample];
        if (steps != wanted)
            throw Error(NL_TR_N("Data", "{layer} gets %n step(s), but its target {field} has {count}.")
                            .counted(wanted)
                            .withName("layer", feed.layer)
                            .with("field", feed.field)
                            .with("count", steps));
    }
}

} // namespace

std::optional<LengthMisfit> findLengthMisfit(const OpGraph& graph, const SourceSummary& source,
                                             std::span<const BoundFeed> bound)
{
    Sizes lengths(graph.lengths.size());
    for (std::int64_t sample = 0; sample < source.samples && !lengths.empty(); ++sample) {
        for (std::size_t rule = 0; rule < lengths.size(); ++rule)
            if (const int feed = graph.lengths[rule].feed; feed != none)
                lengths[rule] = bound[feed].lengths.empty() ? 0 : bound[feed].lengths[sample];
        deriveLengths(graph, lengths);
        try {
            checkLengths(graph, lengths);
            checkTargets(graph, bound, sample, lengths);
        } catch (const Error& error) {
            const auto& arguments = error.message().arguments();
            const auto layer = std::ranges::find(arguments, "layer", &Message::Argument::key);
            return LengthMisfit{.message = error.message(),
                                .place = placeOf(source, sample),
                                .layer = layer == arguments.end() ? "" : layer->text};
        }
    }
    return std::nullopt;
}

} // namespace netloom
