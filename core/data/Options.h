#pragma once

#include "base/Message.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// The settings of a data source. Whatever is left empty is guessed from the file.
namespace netloom {

class WordPiece;

/// How text is cut for a pretrained encoder.
struct Piecing {
    /// Null where text goes in as words.
    std::shared_ptr<const WordPiece> vocabulary;
    /// What the encoder takes at once, with the marks for the start and the end.
    std::int64_t mostPieces = 0;

    bool operator==(const Piecing&) const = default;
};

/// What becomes of a table that has the columns `sequence` and `time`.
enum class Grouping { Sequences, SingleRows };

/// How a table writes its numbers and dates, as far as its cells prove it.
struct Habits {
    bool decimalComma = false;
    std::optional<bool> dayFirst;

    bool operator==(const Habits&) const = default;
};

/// All that decides what is read from a file.
struct ReadOptions {
    Grouping grouping = Grouping::Sequences;
    /// `table`, `tokens` or `sentences`, for a text file.
    std::string format;
    std::string encoding;
    /// One character, or a word for it.
    std::string separator;
    /// `point` or `comma`.
    std::string decimal;
    /// `dmy` or `mdy`.
    std::string dateOrder;
    std::string sheet;
    /// The row that names the columns, or 0 if none does.
    std::optional<std::int64_t> header;
    /// Rows to leave out below the header, and at the end.
    std::int64_t skipFirst = 0;
    std::optional<std::int64_t> skipLast;
    /// Names for the columns of a table that has no header.
    std::vector<std::string> columns;
    /// The texts that mean a missing value, beside an empty cell.
    std::optional<std::vector<std::string>> missing;
    /// Columns whose kind is not to be guessed.
    std::vector<std::string> numbers;
    std::vector<std::string> categories;
    std::vector<std::string> dates;
    std::vector<std::string> texts;
    std::vector<std::string> masks;
    /// What a table's image paths start from, itself starting from the table's folder.
    std::string imageFolder;
    /// 0 for no sliding windows.
    std::int64_t window = 0;
    std::int64_t horizon = 1;
    std::int64_t stride = 1;
    /// A series that ends before any window's target still gives its last window, as a prediction needs no target.
    bool forecastsLastWindow = false;
    /// What does not fit in this much memory streams from its file.
    std::optional<std::int64_t> memoryBytes;
    /// Accents stay composed or apart as they are written, since an encoder's vocabulary tells the two apart.
    bool keepsSpelling = false;
    /// For a tagger: a sentence that is too long for it becomes several samples.
    Piecing tagging;
    /// The network was trained on tokens, so plain text is taken for sentences.
    bool expectsSentences = false;
    /// The columns of the table that a network was trained on, in case this one has no header.
    std::vector<std::string> trainedColumns;
    /// What that table proved, for cells that this one leaves ambiguous.
    Habits trainedHabits;

    bool operator==(const ReadOptions&) const = default;
};

/// How an image gets its Input's size.
struct Resizing {
    enum class Filter { Linear, Cubic, Nearest };
    /// Keeps the proportions, and cuts off what then sticks out.
    bool crops = false;
    /// The share of the resized image's sides that is kept, around its centre.
    double cropFraction = 1;
    Filter filter = Filter::Linear;
};

/// Each is the most that a sample is changed by. 0 turns it off.
struct Augmentation {
    bool flip = false;
    bool flipVertical = false;
    /// Shares of a side below 1, and pixels from there on.
    double crop = 0;
    double shift = 0;
    double rotationDegrees = 0;
    double brightness = 0;
    /// A standard deviation.
    double noise = 0;

    bool moves() const { return flip || flipVertical || crop > 0 || shift > 0 || rotationDegrees > 0; }
    bool any() const { return moves() || brightness > 0 || noise > 0; }
};

/// What stands in for a missing number.
enum class Imputation { Mean, Median, None };

/// All that decides how fields become a network's numbers.
struct DataOptions {
    std::vector<std::string> ignore;
    std::vector<std::string> classes;
    /// The layers whose feeds stay empty, as targets do in a prediction. No other feed takes their fields.
    std::vector<std::string> unread;
    /// The field that a split keeps together, which is then no feature.
    std::string group;
    Imputation imputation = Imputation::Mean;
    Resizing resizing;
    /// Words that the training split has less often are unknown.
    std::int64_t leastWordCount = 1;
    /// Texts are cut to this many words. 0 cuts none.
    std::int64_t mostWords = 0;
    Piecing piecing;
    /// Why its vocabulary is only a stand-in, which serves to bind and not to compute.
    Message vocabularyFault;
    std::optional<std::int64_t> memoryBytes;
};

} // namespace netloom
