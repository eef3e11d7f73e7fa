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

} // namespace

std::optional<LengthMisfit> findLengthMisfit(const OpGraph& graph, const SourceSummary& source,
                                             std::span<const BoundFeed> bound)
{
    Sizes lengths(graph.lengths.size());
    for (std::int64_t sample = 0; sample < source.samples && !lengths.empty(); ++sample) {
        for (std::size_t rule = 0; rule < lengths.size(); ++rule)
            if (const int feed = graph.lengths[rule].feed; feed != none)
                lengths[rule] = bound[feed].lengths.empty() ? 0 : bound[feed].lengths[sample];
        deriveLengths(graph.lengths, lengths);
        try {
            checkLengths(graph, lengths);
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
