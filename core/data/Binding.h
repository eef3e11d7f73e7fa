#pragma once

#include "base/Batch.h"
#include "data/Preprocessing.h"
#include "data/Source.h"

/// Decides which fields fill which feed. It reads only summaries, so it is quick enough for every keystroke.
namespace netloom {

struct DataOptions {
    std::vector<std::string> ignore;
    std::vector<std::string> classes;
};

/// Why a source cannot fill a feed.
struct Mismatch {
    enum class Kind {
        MissingField,
        Shape,
        ClassRange,
        BadValues,
    };
    Kind kind = Kind::BadValues;
    std::size_t feed = 0;
    Message message;
    /// A sentence to follow the message.
    Message hint;
    /// The field at fault, if it is one.
    std::string field;
    /// For a missing field: those that might have been meant, the likeliest first.
    std::vector<std::string> candidates;
    /// For a shape: what one sample of the data has.
    Sizes offered;
    /// For a class range: how many classes would hold the labels, or 0 if none would.
    std::int64_t classesNeeded = 0;

    Error error() const;
};

struct Binding {
    /// Its statistics are still to be fitted, unless it was given.
    Preprocessing preprocessing;
    /// One sample of each feed, with a varying length made definite.
    std::vector<Sizes> sizes;
    /// At most one for each feed. The rest of the binding holds only for the feeds that have none.
    std::vector<Mismatch> mismatches;
};

/// With `fitted`, a table's columns and the class names are those of the training data.
Binding bindFields(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
                   const Preprocessing* fitted = nullptr);

/// A list for a message, with the middle of a long one left out.
std::string someNames(std::vector<std::string> names);

/// The sizes without those that are 1.
Sizes squeezed(Sizes sizes);

/// Whether the feed holds class numbers.
inline bool hasClasses(const Feed& feed)
{
    return feed.classes > 0;
}

} // namespace netloom
