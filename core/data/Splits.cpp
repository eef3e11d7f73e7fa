#include "data/Splits.h"

#include "base/Random.h"
#include "data/Coding.h"
#include "data/tables/SequenceTable.h"

#include <cmath>

namespace netloom {
namespace {

using Kind = SplitOptions::Kind;
using Keys = std::vector<double>;
using Samples = std::span<const std::int64_t>;

Kind kindFor(const SourceSummary& source, const SplitOptions& options)
{
    return options.kind == Kind::Usual && source.hasWindows() ? Kind::Time : options.kind;
}

/// Null where samples go by their place.
const FieldSummary* keyField(const SourceSummary& source, const SplitOptions& options)
{
    if (!options.field.empty())
        return source.find(options.field);
    if (source.hasWindows() || !source.orderColumn.empty())
        return source.find(source.orderColumn);
    const auto date = std::ranges::find(source.fields, FieldSummary::Meaning::Date, &FieldSummary::meaning);
    return date != source.fields.end() ? &*date : source.find(timeColumn);
}

/// For each sample, a number that it shares with those that have the same values. A window goes by its last row.
Keys keysOf(const Source& source, const FieldSummary& field, Samples samples)
{
    const SlidingWindows& windows = source.summary.windows;
    const SampleRows rows(source.summary, {.windowRows = 1, .windowOffset = windows.size + windows.horizon - 1});
    const Tensor& values = *source.valuesOf(field.name);
    const std::int64_t width = values.elements() / values.sizes().front();
    Keys keys(samples.size());
    for (std::size_t place = 0; place < keys.size(); ++place)
        for (std::int64_t at = 0; at < width; ++at)
            keys[place] += values.get(rows.first(samples[place]) * width + at) * double(at + 1);
    return keys;
}

/// Empty unless each sample has one class.
Keys strata(const Source& source, std::span<const Feed> feeds, const Binding& binding, Samples samples)
{
    std::size_t feed = std::ranges::find_if(feeds, hasClasses) - feeds.begin();
    if (feed == feeds.size())
        feed = std::ranges::find(feeds, Feed::Kind::BinaryTarget, &Feed::kind) - feeds.begin();
    if (feed == feeds.size() || product(binding.feeds[feed].sizes) != 1 ||
        binding.preprocessing.feeds[feed].fields.empty())
        return {};
    const FieldSummary& labels = *source.summary.find(binding.feeds[feed].content.name);
    return source.valuesOf(labels.name) ? keysOf(source, labels, samples) : Keys();
}

std::vector<bool> pickEvenly(std::int64_t count, const Keys& classOf, std::int64_t wanted, const Draws& draws)
{
    std::vector<std::int64_t> order = draws.permutation(count);
    if (!classOf.empty())
        std::ranges::stable_sort(order, {}, [&](std::int64_t place) { return classOf[place]; });
    // Evenly spaced picks from the shuffled classes give each its share, to within one sample.
    std::vector<bool> isHeldOut(count);
    for (std::int64_t pick = 0; pick < wanted; ++pick)
        isHeldOut[order[(2 * pick + 1) * count / (2 * wanted)]] = true;
    return isHeldOut;
}

std::vector<bool> pickGroups(const Keys& groupOf, std::int64_t wanted, const Draws& draws)
{
    std::map<double, std::int64_t> sizeOf;
    for (const double group : groupOf)
        ++sizeOf[group];
    const std::vector<std::pair<double, std::int64_t>> groups(sizeOf.begin(), sizeOf.end());
    std::map<double, bool> isPicked;
    std::int64_t held = 0;
    for (const std::int64_t index : draws.permutation(std::ssize(groups))) {
        const auto [group, size] = groups[index];
        isPicked[group] = held + size < std::ssize(groupOf) && std::abs(held + size - wanted) < std::abs(held - wanted);
        held += isPicked[group] ? size : 0;
    }
    if (held == 0) {
        std::vector<std::int64_t> order = draws.permutation(std::ssize(groups));
        isPicked[groups[*std::ranges::min_element(order, {}, [&](std::int64_t index) { return groups[index].second; })]
                     .first] = true;
    }
    std::vector<bool> isHeldOut(groupOf.size());
    for (std::size_t place = 0; place < groupOf.size(); ++place)
        isHeldOut[place] = isPicked[groupOf[place]];
    return isHeldOut;
}

/// Samples of the same time stay together.
std::vector<bool> pickLatest(const Keys& times, std::int64_t wanted)
{
    Keys ordered = times;
    std::ranges::sort(ordered);
    const double cut = ordered[ordered.size() - wanted];
    std::vector<bool> isHeldOut(times.size());
    for (std::size_t place = 0; place < times.size(); ++place)
        isHeldOut[place] = times[place] >= cut && times[place] > ordered.front();
    return isHeldOut;
}

void dropSharedTargets(Split& split, const Source& source, const Binding& binding, Samples samples)
{
    std::vector<std::int64_t> heldOut;
    heldOut.reserve(split.validation.size());
    for (const std::int64_t place : split.validation)
        heldOut.push_back(samples[place]);
    for (const BoundFeed& bound : binding.feeds) {
        if (!bound.needsEveryValue)
            continue;
        const SampleRows rows(source.summary, bound);
        const std::vector<std::int64_t> taken = rows.of(heldOut);
        std::erase_if(split.training, [&](std::int64_t place) {
            const auto next = std::ranges::lower_bound(taken, rows.first(samples[place]));
            return next != taken.end() && *next < rows.first(samples[place]) + rows.count(samples[place]);
        });
    }
}

} // namespace

std::int64_t heldOutCount(std::int64_t samples, double fraction)
{
    if (fraction <= 0 || samples < 2)
        return 0;
    return std::clamp<std::int64_t>(std::llround(double(samples) * fraction), 1, samples - 1);
}

Message splitFault(const SourceSummary& source, const SplitOptions& options)
{
    const Kind kind = kindFor(source, options);
    if ((kind != Kind::Group && kind != Kind::Time) || options.fraction <= 0)
        return {};
    if (kind == Kind::Group && options.field.empty())
        return NL_TR("Data", "A split by group needs the setting split_by to name the field that holds the groups.");
    const FieldSummary* field = keyField(source, options);
    if (!field && options.field.empty())
        return {};
    const auto located = [&](const Message& message) {
        return message.with("file", source.location).with("field", field ? field->name : options.field);
    };
    if (!field)
        return located(NL_TR("Data", "The setting split_by names {field}, which {file} does not have."));
    for (const Message& fault : {field->flaw, field->firstMissing})
        if (!fault.empty())
            return located(NL_TR("Data", "The data cannot be split by {field}. {cause}").with("cause", fault));
    if (product(field->sizes) != 1 || (kind == Kind::Time && field->isText()))
        return located(
            kind == Kind::Time
                ? NL_TR("Data", "A split by time needs a number or a date for each sample, but {field} in {file} holds "
                                "something else.")
                : NL_TR("Data", "A split by group needs one value for each sample, but {field} in {file} holds more."));
    if (field->isText() ? field->names.size() < 2 : field->least == field->most)
        return located(NL_TR("Data", "The data cannot be split by {field}, which is the same for all of {file}."));
    return {};
}

Split splitSamples(const Source& source, std::span<const Feed> feeds, const Binding& binding, Samples samples,
                   const SplitOptions& options)
{
    if (Message fault = splitFault(source.summary, options); !fault.empty())
        throw Error(std::move(fault));
    const std::int64_t wanted = heldOutCount(std::ssize(samples), options.fraction);
    const Draws draws = Draws(options.seed).under("validation split");
    const Kind kind = kindFor(source.summary, options);
    std::vector<bool> isHeldOut(samples.size());
    if (wanted > 0 && (kind == Kind::Group || kind == Kind::Time)) {
        const FieldSummary* field = keyField(source.summary, options);
        const Keys keys = field ? keysOf(source, *field, samples) : Keys(samples.begin(), samples.end());
        isHeldOut = kind == Kind::Group ? pickGroups(keys, wanted, draws) : pickLatest(keys, wanted);
        // Sequences that all start at time 0 go by their place.
        if (std::ranges::count(isHeldOut, true) == 0 && kind == Kind::Time)
            isHeldOut = pickLatest(Keys(samples.begin(), samples.end()), wanted);
    } else if (wanted > 0) {
        isHeldOut = pickEvenly(std::ssize(samples),
                               kind == Kind::Random ? Keys() : strata(source, feeds, binding, samples), wanted, draws);
    }
    Split split;
    for (std::int64_t place = 0; place < std::ssize(samples); ++place)
        (isHeldOut[place] ? split.validation : split.training).push_back(place);
    if (source.summary.hasWindows())
        dropSharedTargets(split, source, binding, samples);
    if (split.training.empty())
        throw Error(
            NL_TR("Data",
                  "The validation split leaves no sample of {file} to train on. Lower the setting validation_fraction.")
                .with("file", source.summary.location));
    return split;
}

} // namespace netloom
