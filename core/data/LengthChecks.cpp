#include "data/LengthChecks.h"

#include "data/Padding.h"

namespace netloom {
namespace {

/// The first sample for which `holds` is true, or -1.
template <class Test>
std::int64_t firstSample(const SampleLengths& lengths, const Test& holds)
{
    for (std::int64_t sample = 0; sample < std::ssize(lengths); ++sample)
        if (holds(sample))
            return sample;
    return -1;
}

std::string sizesText(const Sizes& sizes)
{
    return sizes.empty() ? "1" : Shape{sizes, std::string(sizes.size(), 'T')}.sizesText();
}

std::optional<Mismatch> checkOpen(const Feed& input, const FieldSummary* given, const SampleLengths& lengths)
{
    const auto [shortest, longest] = std::ranges::minmax(lengths);
    const std::int64_t declared = input.shape.size('T');
    if (input.shape.varies() || (!given && shortest == declared && longest == declared))
        return std::nullopt;
    const Message message =
        given ? NL_TR("Data", "{layer} is declared with a fixed length of {declared}, but {file} gives each sample's "
                              "length in {lengths}.")
                    .with("lengths", given->name)
              : NL_TR("Data", "{layer} is declared with a fixed length of {declared}, but the sequences in {file} have "
                              "from {shortest} to {longest} steps.");
    return Mismatch{.kind = Mismatch::Kind::FixedLength,
                    .message = message.with("declared", declared).with("shortest", shortest).with("longest", longest),
                    .hint = NL_TR("Data", "An Input takes any length if its T is null.")};
}

/// A sample that is too short to give any step is refused later, by the name of the layer that it fails in.
std::optional<Mismatch> checkEqual(const SampleLengths& own, const SampleLengths& predicted)
{
    const std::int64_t sample =
        firstSample(predicted, [&](std::int64_t at) { return predicted[at] > 0 && predicted[at] != own[at]; });
    if (sample < 0)
        return std::nullopt;
    return Mismatch{.message = NL_TR_N("Data", "{layer} gets %n step(s) for sample {sample}, counting from 0, but its "
                                               "target {field} in {file} has {count}.")
                                   .counted(predicted[sample])
                                   .with("sample", sample)
                                   .with("count", own[sample])};
}

std::optional<Mismatch> bindOwnLengths(const Feed& feed, const FieldSummary* given, const PredictedLengths& predicted,
                                       std::int64_t steps, const SampleLengths& own)
{
    if (const std::int64_t sample = firstSample(own, [&](std::int64_t at) { return own[at] > steps; });
        given && sample >= 0)
        return Mismatch{.message = NL_TR_N("Data", "{file}: {lengths} is {length} for sample {sample}, counting from "
                                                   "0, but {layer} finds only %n step(s) in {field}.")
                                       .counted(steps)
                                       .with("lengths", given->name)
                                       .with("length", own[sample])
                                       .with("sample", sample)};
    if (!feed.isTarget())
        if (auto mismatch = checkOpen(feed, given, own))
            return mismatch;
    if (predicted.doubtful)
        return std::nullopt;
    return checkEqual(own, feed.shape.varies() ? predicted.lengths
                                               : SampleLengths(own.size(), std::int32_t(feed.shape.size('T'))));
}

} // namespace

PredictedLengths predictedLengths(const Feed& target, std::span<const Feed> feeds, const Binding& binding)
{
    const auto isDoubtful = [&](std::size_t feed) {
        return std::ranges::count(binding.mismatches, feed, &Mismatch::feed) > 0;
    };
    // With no word from the network, labels that come through an Input go with the first sequences, unless they have
    // lengths of their own. So does any target of an Input whose T is yet to be opened.
    for (std::size_t feed = 0; feed < feeds.size() && target.lengthRules.empty() && !isInput(target); ++feed)
        if (isInput(feeds[feed]) && binding.feeds[feed].stepwise &&
            (isDoubtful(feed) || (!target.isTarget() && target.shape.varies())))
            return {.lengths = binding.feeds[feed].lengths, .padded = true, .doubtful = true};

    PredictedLengths predicted;
    std::optional<std::size_t> samples;
    for (const LengthRule& rule : target.lengthRules) {
        if (rule.feed < 0)
            continue;
        predicted.padded |= binding.feeds[rule.feed].stepwise;
        predicted.doubtful |= isDoubtful(rule.feed);
        samples = std::min(samples.value_or(SIZE_MAX), binding.feeds[rule.feed].lengths.size());
    }
    Sizes lengths(target.lengthRules.size());
    const auto follow = [&](const auto& lengthOfFeed) {
        for (std::size_t rule = 0; rule < lengths.size(); ++rule)
            if (const int feed = target.lengthRules[rule].feed; feed >= 0)
                lengths[rule] = lengthOfFeed(feed);
        deriveLengths(target.lengthRules, lengths);
    };
    for (std::size_t sample = 0; sample < samples.value_or(0); ++sample) {
        follow([&](int feed) { return binding.feeds[feed].lengths[sample]; });
        predicted.lengths.push_back(std::int32_t(std::min<std::int64_t>(lengths.back(), INT32_MAX)));
    }
    if (predicted.lengths.empty())
        return predicted;
    follow([&](int feed) {
        const Sizes& padded = binding.feeds[feed].sizes;
        return padded.empty() ? 0 : padded[feeds[feed].shape.axes.find('T')];
    });
    predicted.shortenedFrom = lengths.back() < lengths.front() ? lengths.front() : 0;
    return predicted;
}

std::optional<Mismatch> bindLengths(const Feed& feed, const FieldSummary* given, const PredictedLengths& predicted,
                                    std::int64_t samples, BoundFeed& bound)
{
    const std::int64_t steps = bound.sizes[feed.shape.axes.find('T')];
    if (bound.stepwise)
        return bindOwnLengths(feed, given, predicted, steps, bound.lengths);
    if (predicted.lengths.empty()) {
        if (feed.shape.varies() && !feed.isTarget())
            bound.lengths.assign(samples, std::int32_t(steps));
        return std::nullopt;
    }
    const std::int64_t longest = std::ranges::max(predicted.lengths);
    if (steps < longest || (!predicted.padded && steps != longest && longest > 0)) {
        Feed definite = feed;
        definite.shape = feed.shape.with('T', longest);
        return wrongShape(definite, squeezed(bound.sizes));
    }
    // With nothing to mark an end, such a target more likely has a value for each step of the Input.
    const bool marksEnds = !bound.content.flaw.empty() || (hasClasses(feed) && bound.content.least < 0);
    if (steps == predicted.shortenedFrom && longest > 0 && !marksEnds)
        return Mismatch{.message = NL_TR_N("Data", "{layer} gets at most %n step(s), but its target {field} in {file} "
                                                   "has {count}, as many as the Input.")
                                       .counted(longest)
                                       .with("count", steps),
                        .hint = askForLengths(bound.content)};
    bound.lengths = predicted.lengths;
    bound.stepwise = predicted.padded;
    return std::nullopt;
}

Message askForLengths(const FieldSummary& array)
{
    return NL_TR("Data", "If that is padding, give each sample's true length in an array {lengths}.")
        .with("lengths", lengthsName(array.name));
}

Mismatch wrongShape(const Feed& feed, const Sizes& offered)
{
    const Message message =
        hasClasses(feed) && !isInput(feed)
            ? NL_TR("Data", "{layer} needs labels of the shape {wanted} for each sample, but {field} in {file} gives "
                            "{offered}.")
        : feed.isTarget()
            ? NL_TR("Data", "{layer} gets {wanted} for each sample, but its target {field} in {file} is {offered}.")
            : NL_TR("Data", "{layer} is declared as {wanted}, but each sample of {field} in {file} is {offered}.");
    return {.kind = Mismatch::Kind::Shape,
            .message = message.with("wanted", feed.shape.rank() > 1 ? feed.shape.text() : sizesText(feed.shape.sizes))
                           .with("offered", sizesText(offered)),
            .offered = offered};
}

} // namespace netloom
