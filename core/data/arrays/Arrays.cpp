#include "data/arrays/Arrays.h"

#include "base/Text.h"
#include "data/Limits.h"
#include "data/Padding.h"
#include "data/Summaries.h"

#include <set>

namespace netloom {
namespace {

std::int64_t samplesOf(const Array& array)
{
    return array.store->sizes().empty() ? 0 : array.store->samples();
}

std::set<const Array*> arraysThatStream(const std::vector<Array>& arrays, std::int64_t room)
{
    std::vector<const Array*> bySize;
    bySize.reserve(arrays.size());
    for (const Array& array : arrays)
        bySize.push_back(&array);
    std::ranges::stable_sort(bySize, {}, [](const Array* array) { return array->store->bytes(); });
    std::set<const Array*> streaming;
    for (const Array* array : bySize) {
        // Labels and lengths are looked at all the time.
        const bool isSmall = array->field.isText() || product(array->store->sampleSizes()) <= 1;
        if (isSmall || array->store->bytes() <= std::max<std::int64_t>(room, 0))
            room -= array->store->bytes();
        else
            streaming.insert(array);
    }
    return streaming;
}

void summariseInRuns(Array& array, const Reading& reading)
{
    const FieldSummary blank = array.field;
    array.store->forEachRun(reading.stop, [&](std::int64_t first, Tensor& run) {
        FieldSummary part = blank;
        summarise(part, run, {.location = reading.location, .firstSample = first});
        if (first == 0)
            array.field = std::move(part);
        else
            extendSummary(array.field, part, double(run.sizes().front()) / double(first + run.sizes().front()));
    });
}

} // namespace

Source sourceOfArrays(std::vector<Array> arrays, const std::string& format, const Reading& reading)
{
    // Files often hold small extras, such as a list of class names. The largest array has the samples.
    const Array& largest =
        *std::ranges::max_element(arrays, {}, [](const Array& one) { return product(one.store->sizes()); });
    const std::string largestName = largest.field.name;
    Source source{.summary = {.location = reading.location, .format = format, .samples = samplesOf(largest)}};
    const auto streaming = arraysThatStream(arrays, reading.options.memoryBytes.value_or(usualArrayBytes()));
    for (Array& array : arrays) {
        FieldSummary& field = array.field;
        field.isSpare = samplesOf(array) != source.summary.samples;
        if (field.isSpare)
            field.flaw = NL_TR_N("Data", "{file}: the array {field} has %n sample(s), but {other} has {count}.")
                             .counted(samplesOf(array))
                             .with("file", reading.location)
                             .with("field", field.name)
                             .with("other", largestName)
                             .with("count", source.summary.samples);
        if (!streaming.contains(&array)) {
            source.add(std::move(field), array.store->readAll(reading.stop));
            continue;
        }
        summariseInRuns(array, reading);
        source.summary.remarks.push_back({.text = NL_TR("Data", "{field} takes {size}, and streams from its file.")
                                                      .with("field", field.name)
                                                      .with("size", byteCount(double(array.store->bytes()))),
                                          .option = "memory_mb",
                                          .field = field.name});
        source.addSummarised(std::move(field), nullptr, array.store);
    }
    notePadding(source, reading.stop);
    return source;
}

} // namespace netloom
