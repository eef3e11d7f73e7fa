#include "data/Padding.h"

#include "data/Numbers.h"
#include "data/Summaries.h"
#include "data/arrays/ArrayStore.h"

#include <cmath>

namespace netloom {
namespace {

bool namesLengths(const FieldSummary& field)
{
    return field.name.ends_with(lengthSuffix);
}

void summariseEachAxis(FieldSummary& field, const ArrayStore& array, const SampleLengths& lengths,
                       const std::string& location, const std::stop_token& stop)
{
    const std::int64_t longest = std::ranges::max(lengths);
    const std::vector<std::int64_t> starts = startsOf(lengths);
    array.forEachRun(stop, [&](std::int64_t first, const Tensor& run) {
        const std::int64_t end = first + run.sizes().front();
        const RowOrigin origin{
            .location = location, .lengths = std::span(lengths).subspan(first, end - first), .firstSample = first};
        for (std::size_t axis = 0, entry = 0; axis < field.sizes.size(); ++axis) {
            if (field.sizes[axis] < longest)
                continue;
            FieldSummary part = summariseSteps(field, run, StepLayout::around(field.sizes, axis), origin);
            if (first == 0)
                field.unpadded.push_back(std::move(part));
            else
                extendSummary(field.unpadded[entry++], part, 1 - double(starts[first]) / double(starts[end]));
        }
    });
}

} // namespace

void notePadding(Source& source, const std::stop_token& stop)
{
    SourceSummary& summary = source.summary;
    if (std::ranges::none_of(summary.fields, namesLengths))
        return;
    for (FieldSummary& field : summary.fields) {
        const auto& values = source.valuesOf(field.name);
        const bool isWhole =
            values && values->elements() > 0 && !values->sizes().empty() && values->sizes().front() == summary.samples;
        if (isWhole && (namesLengths(field) || !field.sizes.empty()))
            field.values = values;
    }
    for (FieldSummary& field : summary.fields) {
        const FieldSummary* own = summary.find(lengthsName(field.name));
        const auto array = field.values ? storeInMemory(field.values) : source.storeOf(field.name);
        SampleLengths lengths;
        if (!own || !array || field.isSpare || namesLengths(field) ||
            !readLengths(*own, summary.location, lengths).empty())
            continue;
        summariseEachAxis(field, *array, lengths, summary.location, stop);
        // A summary outlives its source, and these are the large arrays.
        if (!field.unpadded.empty())
            field.values.reset();
    }
}

Message readLengths(const FieldSummary& array, const std::string& location, SampleLengths& lengths)
{
    const auto located = [&](const Message& message) {
        return message.with("file", location).with("lengths", array.name);
    };
    if (!array.flaw.empty())
        return array.flaw;
    if (array.isText() || product(array.sizes) != 1 || !array.values)
        return located(NL_TR("Data", "{file}: the array {lengths} must hold one number for each sample."));
    SampleLengths read(array.values->elements());
    for (std::int64_t sample = 0; sample < std::ssize(read); ++sample) {
        const double length = array.values->get(sample);
        if (length < 1 || length > INT32_MAX || length != std::trunc(length))
            return located(NL_TR("Data", "{file}: {lengths} is {length} for sample {sample}, counting from 0. A length "
                                         "must be a whole number of steps, from 1 to the padded size."))
                .with("length", numberText(length))
                .with("sample", sample);
        read[sample] = std::int32_t(length);
    }
    lengths = std::move(read);
    return {};
}

FieldSummary withoutPadding(const FieldSummary& field, const StepLayout& layout, const SampleLengths& lengths, bool own,
                            const std::string& location)
{
    if (const auto known = std::ranges::find(field.unpadded, layout, &FieldSummary::layout);
        own && known != field.unpadded.end())
        return *known;
    return field.values ? summariseSteps(field, *field.values, layout, {.location = location, .lengths = lengths})
                        : field;
}

} // namespace netloom
