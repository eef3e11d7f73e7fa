#pragma once

#include "data/Steps.h"

#include <filesystem>
#include <stop_token>

namespace netloom {

/// What is known of one array or column, without its samples.
struct FieldSummary {
    enum class Kind {
        Numbers,
        Bytes, ///< Numbers from 0 to 255, as 8-bit images have.
        Text,
    };
    std::string name;
    Kind kind = Kind::Numbers;
    /// One sample's sizes. Empty for a single value.
    Sizes sizes;
    /// The distinct texts, in the order that classes take.
    std::vector<std::string> names;
    double least = 0;
    double most = 0;
    bool whole = false;
    /// Along the last axis, each row has a single 1 among zeros.
    bool oneHot = false;
    /// The same along the first of several axes.
    bool oneHotFirst = false;
    /// The distinct values, where each sample is one whole number and there are few enough of them.
    std::vector<std::int64_t> distinct;
    /// Why it cannot be used, such as a missing cell. That is no fault while nothing reads the field.
    Message flaw;
    /// Why its texts may not be meant as names, such as one word among numbers.
    Message doubt;
    /// In a table of sequences: where it first changes within one. Empty if it has one value a sequence.
    Message change;

    /// Only a network can say which axis is T. So an array that has lengths of its own is also summarised once for
    /// each axis that is long enough, without the padding along it.
    std::vector<FieldSummary> unpadded;
    /// In an entry of `unpadded`: the axis that was taken for T.
    StepLayout layout;
    /// Kept for the other arrays of an archive with lengths: a network decides which of their steps are real.
    std::shared_ptr<const Tensor> values;

    bool isText() const { return kind == Kind::Text; }
    /// If so, the rest of this summary may tell of values that are never read.
    bool mayBePadded() const { return values || !unpadded.empty(); }
};

struct SourceSummary {
    /// Its path or `builtin:NAME`, for messages.
    std::string location;
    bool isTable = false;
    std::int64_t samples = 0;
    /// In file order.
    std::vector<FieldSummary> fields;
    /// In a table of sequences, the id and the rows of each. Otherwise empty.
    std::vector<std::string> sequences;
    SampleLengths lengths;

    bool isSequenceTable() const { return !lengths.empty(); }
    const FieldSummary* find(std::string_view name) const;
};

/// A data file in memory, as it was written.
struct Source {
    SourceSummary summary;
    /// One for each field, with the sizes `[samples, sizes…]`. Texts are indices into the field's names. A table of
    /// sequences has one value a step instead, sequence after sequence.
    std::vector<std::shared_ptr<const Tensor>> values;

    /// Works out the rest of the field's summary from its values.
    void add(FieldSummary field, Tensor samples);
    const std::shared_ptr<const Tensor>& valuesOf(std::string_view field) const;
};

/// Thrown by loading when its stop token asks it to end.
class LoadingStopped : public Error {
public:
    LoadingStopped();
};

void throwIfStopped(const std::stop_token& stop);

/// What becomes of a table that has the columns `sequence` and `time`.
enum class Grouping { Sequences, SingleRows };

/// Reads a file or `builtin:NAME`. Throws an Error that names the place and the cause.
Source readSource(const std::string& location, const std::stop_token& stop = {},
                  Grouping grouping = Grouping::Sequences);

/// The files that `readSource` reads for this location, to tell when they change.
std::vector<std::filesystem::path> sourceFiles(const std::string& location);

} // namespace netloom
