#pragma once

#include "data/Fitting.h"
#include "data/Readers.h"
#include "data/tables/Windows.h"
#include "support/DataFiles.h"
#include "support/Support.h"

/// Binds small sources to hand-made feeds.
namespace netloom::test {

using Numbers = std::vector<double>;
using Names = std::vector<std::string>;

inline Feed input(const Shape& shape, const std::string& name = "x")
{
    return {.field = name, .layer = name, .shape = shape};
}

inline Feed classes(std::int64_t count, const Shape& shape = {})
{
    return {.kind = Feed::Kind::ClassTarget, .field = "label", .layer = "loss", .shape = shape, .classes = count};
}

inline Feed regression(const std::string& field, const Shape& shape = {{1}, "C"})
{
    return {.kind = Feed::Kind::ValueTarget, .field = field, .layer = "loss", .shape = shape};
}

inline Numbers all(const Dataset& data, std::size_t feed)
{
    Batch batch;
    data.fillRange(batch, 0, data.size());
    const Tensor values = batch.tensors[feed].converted(DataType::Float64);
    return {values.values<double>().begin(), values.values<double>().end()};
}

inline Source table(const std::string& text, const ReadOptions& options = {})
{
    Source source = readTable(text, {.location = "table.csv", .options = options});
    if (options.window > 0)
        cutWindows(source, options);
    return source;
}

inline Numbers valuesOf(const Source& source, const std::string& field)
{
    const Tensor values = source.valuesOf(field)->converted(DataType::Float64);
    return {values.values<double>().begin(), values.values<double>().end()};
}

/// All that it says about how it was read.
inline std::string remarksOf(const Source& source)
{
    std::string text;
    for (const Remark& remark : source.summary.remarks)
        text += remark.text.english() + "\n";
    return text;
}

inline Source arrays(const std::map<std::string, std::string>& members)
{
    const TemporaryFolder folder;
    return readSource(writeNpz(folder / "arrays.npz", members));
}

inline TrainingData fit(const Source& source, const std::vector<Feed>& feeds, const DataOptions& options = {},
                        const SplitOptions& split = {})
{
    return splitAndFit(source, feeds, options, split);
}

inline std::string refusal(const Source& source, const std::vector<Feed>& feeds, const DataOptions& options = {})
{
    return errorOf([&] { fit(source, feeds, options); });
}

} // namespace netloom::test
