#pragma once

#include "data/Readers.h"

/// Decides what a column of texts holds. Each distinct text is looked at once, however many rows have it.
namespace netloom {

/// Which of two ways of writing some cells prove: a decimal point or comma, or the day or the month first.
struct Evidence {
    bool forFirst = false;
    bool forSecond = false;

    void add(const Evidence& other)
    {
        forFirst |= other.forFirst;
        forSecond |= other.forSecond;
    }
    /// True for the first way and false for the second, if exactly one is proved.
    std::optional<bool> verdict() const { return forFirst == forSecond ? std::nullopt : std::optional(forFirst); }
};

/// What a column goes by where its own cells are ambiguous.
struct Conventions {
    /// From the other columns.
    Evidence point;
    Evidence dayFirst;
    char separator = ',';
};

/// A column that is ready for its source.
struct TypedColumn {
    FieldSummary field;
    Tensor values;
    std::vector<Remark> remarks;
    /// For the dates of a column called `time`.
    std::map<double, std::string> written;
};

/// The texts of a column, and which of them each row has. They are distinct, unless very many are.
struct ColumnTexts {
    std::vector<std::string> names;
    std::vector<std::int64_t> counts;
    std::vector<std::int64_t> firstRows;
    Tensor indices;
};

/// The kind that the settings give a column.
enum class Declared { Nothing, Number, Date, Category, Prose, Id };

/// What a column's distinct texts spell.
struct Spellings {
    enum class Kind { Words, Numbers, Dates };
    /// What at least half of the cells are. The rest of this is empty for words.
    Kind kind = Kind::Words;
    /// Each text's value in either way of writing; NaN where it has none.
    std::vector<std::pair<double, double>> values;
    /// The first text that is neither such a value nor missing.
    std::optional<std::size_t> firstOdd;
    /// A number's currency sign or `%`.
    std::string unit;
    Conventions evidence;
};

struct ColumnPlace {
    const std::string& name;
    const Reading& reading;

    /// Fills in `file`, `row`, `column` and `value`.
    Message located(const Message& message, std::int64_t row, std::string_view value) const;
};

bool isMissing(std::string_view cell, bool amongNumbers, const ReadOptions& options);
void mergeEqualTexts(ColumnTexts& texts);
Spellings examineTexts(const ColumnTexts& texts, Declared declared, const ReadOptions& options);
TypedColumn typeTexts(ColumnTexts texts, const Spellings& spellings, Declared declared, const ColumnPlace& place,
                      const Conventions& conventions);

/// `marks` are the spellings of the missing cells, the first one first.
void noteMissing(TypedColumn& column, const ColumnPlace& place, std::int64_t firstRow, std::vector<std::string> marks);
/// These are the same for all columns, so that a table tells each once.
Remark decimalCommaRemark();

} // namespace netloom
