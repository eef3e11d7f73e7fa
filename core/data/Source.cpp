#include "data/Source.h"

#include "data/Summaries.h"
#include "data/text/Unicode.h"

#include <algorithm>

namespace netloom {

const FieldSummary* SourceSummary::find(std::string_view name) const
{
    const auto found = places.find(std::string(name));
    return found == places.end() ? nullptr : &fields[found->second];
}

const FieldSummary* SourceSummary::findLike(std::string_view name) const
{
    if (const FieldSummary* exact = find(name))
        return exact;
    const auto isLike = [key = looseName(name)](const FieldSummary& field) { return looseName(field.name) == key; };
    return std::ranges::count_if(fields, isLike) == 1 ? &*std::ranges::find_if(fields, isLike) : nullptr;
}

void Source::add(FieldSummary field, Tensor samples)
{
    summarise(field, samples, {.location = summary.location, .allowsMissing = summary.isTable});
    addSummarised(std::move(field), std::make_shared<const Tensor>(std::move(samples)));
}

void Source::addSummarised(FieldSummary field, std::shared_ptr<const Tensor> samples,
                           std::shared_ptr<const ArrayStore> store)
{
    summary.places.emplace(field.name, summary.fields.size());
    summary.fields.push_back(std::move(field));
    values.push_back(std::move(samples));
    stores.push_back(std::move(store));
}

const std::shared_ptr<const Tensor>& Source::valuesOf(std::string_view field) const
{
    return values[summary.places.at(std::string(field))];
}

const std::shared_ptr<const ArrayStore>& Source::storeOf(std::string_view field) const
{
    return stores[summary.places.at(std::string(field))];
}

LoadingStopped::LoadingStopped() : Error(NL_TR("Data", "Stopped while the data was being read.")) {}

void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw LoadingStopped();
}

} // namespace netloom
