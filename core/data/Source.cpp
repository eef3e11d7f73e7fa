#include "data/Source.h"

#include "data/Summaries.h"

#include <algorithm>

namespace netloom {

const FieldSummary* SourceSummary::find(std::string_view name) const
{
    const auto found = std::ranges::find(fields, name, &FieldSummary::name);
    return found == fields.end() ? nullptr : &*found;
}

void Source::add(FieldSummary field, Tensor samples)
{
    summarise(field, samples, summary.location);
    summary.fields.push_back(std::move(field));
    values.push_back(std::make_shared<const Tensor>(std::move(samples)));
}

const std::shared_ptr<const Tensor>& Source::valuesOf(std::string_view field) const
{
    return values.at(summary.find(field) - summary.fields.data());
}

LoadingStopped::LoadingStopped() : Error(NL_TR("Data", "Stopped while the data was being read.")) {}

void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw LoadingStopped();
}

} // namespace netloom
