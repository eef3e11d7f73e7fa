#pragma once

#include "data/Options.h"
#include "data/Steps.h"

#include <filesystem>
#include <stop_token>
#include <unordered_map>

namespace netloom {

class ArrayStore;
class TextLengths;
struct ImageSet;

/// What is known of one array or column, without its samples.
struct FieldSummary {
    enum class Kind {
        Numbers,
        Bytes, ///< Numbers from 0 to 255, as 8-bit images have.
        Text,
        Image, ///< Files that are decoded to fit whatever reads them.
    };
    enum class Meaning {
        Plain,
        Date,    ///< Numbers: days since 1970.
        Boolean, ///< Text that says yes or no.
        Prose,   ///< Text of several words a cell.
        Tokens,  ///< Text of one word a step.
        Mask,    ///< Images of class numbers. The values or colours of their pixels are summarised.
    };
    /// Why a column is better left out.
    enum class Idle { No, Id, Constant, Prose, Rare };

    std::string name;
    Kind kind = Kind::Numbers;
    Meaning meaning = Meaning::Plain;
    /// One sample's sizes. Empty for a single value. For images, the commonest height, width and channels.
    Sizes sizes;
    /// The distinct texts, in the order that classes take.
    std::vector<std::string> names;
    /// Of the values that are not missing.
    double least = 0;
    double most = 0;
    double mean = 0;
    bool whole = false;
    /// Along the last axis, each row has a single 1 among zeros.
    bool oneHot = false;
    /// The same along the first of several axes.
    bool oneHotFirst = false;
    /// The distinct values, where each sample is one whole number and there are few enough of them.
    std::vector<std::int64_t> distinct;
    /// How often each of `names` or `distinct` occurs.
    std::vector<std::int64_t> counts;
    /// A table's missing cells, or an array's NaNs.
    std::int64_t missing = 0;
    /// Where a table's first missing cell is.
    Message firstMissing;
    /// Why it cannot be used, such as a NaN in an array. That is no fault while nothing reads the field.
    Message flaw;
    /// Why its texts may not be meant as names, such as one word among numbers.
    Message doubt;
    /// In a table of sequences: where it first changes within one. Empty if it has one value a sequence.
    Message change;
    Idle idle = Idle::No;
    /// What stands beside a column's numbers, such as `%` or `mm`.
    std::string unit;
    /// An array that has another number of samples than the rest, such as a list of class names.
    bool isSpare = false;

    /// Only a network can say which axis is T. So an array that has lengths of its own is also summarised once for
    /// each axis that is long enough, without the padding along it.
    std::vector<FieldSummary> unpadded;
    /// In an entry of `unpadded`: the axis that was taken for T.
    StepLayout layout;
    /// Kept for the other arrays of an archive with lengths: a network decides which of their steps are real.
    std::shared_ptr<const Tensor> values;
    std::shared_ptr<const ImageSet> images;
    /// For a table's texts.
    std::shared_ptr<const TextLengths> textLengths;

    bool isText() const { return kind == Kind::Text; }
    bool isImage() const { return kind == Kind::Image; }
    /// If so, the rest of this summary may tell of values that are never read.
    bool mayBePadded() const { return values || !unpadded.empty(); }
};

/// One thing about how a file was understood.
struct Remark {
    Message text;
    /// The setting that overrides it, if one does.
    std::string option;
    /// Something was left out, or a wrong guess would go unnoticed. So it is told wherever the file is used.
    bool isNotable = false;
    /// The field that it is about, if it is one.
    std::string field;
};

/// A table's rows, cut into samples that may overlap.
struct SlidingWindows {
    std::int64_t size = 0;
    std::int64_t horizon = 1;
    /// Each sample's first row.
    std::vector<std::int64_t> starts;
};

struct SourceSummary {
    /// Its path or `builtin:NAME`, for messages.
    std::string location;
    /// `csv`, `xlsx`, `tokens`, `npy`, `npz`, `hdf5`, `idx`, `images` or `generated`.
    std::string format = "generated";
    bool isTable = false;
    std::int64_t samples = 0;
    /// In file order.
    std::vector<FieldSummary> fields;
    /// In a table of sequences, the id and the rows of each. Otherwise empty.
    std::vector<std::string> sequences;
    SampleLengths lengths;
    /// The samples that go on with the sentence of the one before, in rising order.
    std::vector<std::int64_t> continuations;
    SlidingWindows windows;
    /// The column that puts the steps of sequences or windows in order, if one does.
    std::string orderColumn;
    /// The columns that only say where a row belongs, and are no features.
    std::vector<std::string> keys;
    Habits habits;
    std::vector<Remark> remarks;
    /// Where each of `fields` is, by name.
    std::unordered_map<std::string, std::size_t> places;

    bool isSequenceTable() const { return !lengths.empty(); }
    bool hasWindows() const { return windows.size > 0; }
    const FieldSummary* find(std::string_view name) const;
    /// Also finds a name in another letter case or spacing.
    const FieldSummary* findLike(std::string_view name) const;
};

/// A data file, as it was written.
struct Source {
    SourceSummary summary;
    /// One for each field, with the sizes `[samples, sizes…]`. Texts are indices into the field's names, and images
    /// into its files. A table has one value a row, sequence after sequence; a missing one is NaN, or -1 for a text.
    std::vector<std::shared_ptr<const Tensor>> values;
    /// In place of the values of an array that stays in its file.
    std::vector<std::shared_ptr<const ArrayStore>> stores;
    /// The dates of the column `time`, as they were written.
    std::map<double, std::string> writtenTimes;

    /// Works out the rest of the field's summary from its values.
    void add(FieldSummary field, Tensor samples);
    void addSummarised(FieldSummary field, std::shared_ptr<const Tensor> samples,
                       std::shared_ptr<const ArrayStore> store = nullptr);
    /// Null for an array that stays in its file.
    const std::shared_ptr<const Tensor>& valuesOf(std::string_view field) const;
    const std::shared_ptr<const ArrayStore>& storeOf(std::string_view field) const;
};

/// The index of a missing text.
inline constexpr std::int32_t missingText = -1;

/// Thrown by loading when its stop token asks it to end.
class LoadingStopped : public Error {
public:
    LoadingStopped();
};

void throwIfStopped(const std::stop_token& stop);

/// Reads a file, a folder or `builtin:NAME`. Throws an Error that names the place and the cause.
Source readSource(const std::string& location, const ReadOptions& options = {}, const std::stop_token& stop = {});

/// The files and folders that `readSource` reads for this location, to tell when they change.
std::vector<std::filesystem::path> sourceFiles(const std::string& location);

} // namespace netloom
