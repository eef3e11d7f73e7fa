#include "data/tables/Typing.h"

#include "data/NameIndex.h"
#include "data/Numbers.h"
#include "data/tables/Cells.h"
#include "data/tables/SequenceTable.h"
#include "data/text/Unicode.h"

#include <cmath>

namespace netloom {
namespace {

using Kind = Spellings::Kind;
using Pair = std::pair<double, double>;

constexpr Pair noValue{NAN, NAN};

bool hasValue(const Pair& pair)
{
    return !std::isnan(pair.first) || !std::isnan(pair.second);
}

Pair dateValues(const std::string& text, Declared declared)
{
    if (const auto date = readSpeltDate(text))
        return {date->dayFirst.value_or(NAN), date->monthFirst.value_or(NAN)};
    const auto number = declared == Declared::Date ? parseNumber(text) : std::nullopt;
    if (!number || !std::isfinite(float(*number)))
        return noValue;
    if (text.size() == 8 && text.find_first_not_of("0123456789") == std::string::npos)
        return dateValues(text.substr(0, 4) + "-" + text.substr(4, 2) + "-" + text.substr(6), Declared::Nothing);
    return {daysOfSerial(*number), daysOfSerial(*number)};
}

/// A number in another unit than those before it has no value.
Pair numberValues(const std::string& text, std::string& unit)
{
    const auto number = readSpeltNumber(text);
    if (!number || (!number->unit.empty() && !unit.empty() && number->unit != unit))
        return noValue;
    unit = unit.empty() ? number->unit : unit;
    return {number->withPoint.value_or(NAN), number->withComma.value_or(NAN)};
}

/// Nothing if most cells are something else.
std::optional<Spellings> spell(Kind kind, const ColumnTexts& texts, Declared declared, const ReadOptions& options)
{
    Spellings spellings{.kind = kind};
    Evidence& evidence = kind == Kind::Dates ? spellings.evidence.dayFirst : spellings.evidence.point;
    std::int64_t good = 0;
    std::int64_t odd = 0;
    // Words such as `none` are missing among numbers, but among other words they are names.
    std::int64_t eitherWay = 0;
    for (std::size_t index = 0; index < texts.names.size(); ++index) {
        const std::string& text = texts.names[index];
        const bool missing = isMissing(text, true, options);
        const Pair values = missing               ? noValue
                            : kind == Kind::Dates ? dateValues(text, declared)
                                                  : numberValues(text, spellings.unit);
        spellings.values.push_back(values);
        if (hasValue(values)) {
            good += texts.counts[index];
            evidence.add({.forFirst = std::isnan(values.second), .forSecond = std::isnan(values.first)});
        } else if (!missing) {
            odd += texts.counts[index];
            spellings.firstOdd = spellings.firstOdd.value_or(index);
        } else if (!isMissing(text, false, options) && std::isalpha(static_cast<unsigned char>(text.front())) != 0) {
            eitherWay += texts.counts[index];
        }
        constexpr std::size_t enoughWords = 1000;
        if (declared == Declared::Nothing && (2 * odd > texts.indices.elements() || (good == 0 && index > enoughWords)))
            return std::nullopt;
    }
    if (declared == Declared::Nothing && (good == 0 || (odd > 0 && odd + eitherWay > good)))
        return std::nullopt;
    // Beside 50%, a bare 40 may be 40% or 4,000%.
    for (std::size_t index = 0; spellings.unit == "%" && !spellings.firstOdd && index < texts.names.size(); ++index)
        if (hasValue(spellings.values[index]) && spellings.values[index].first != 0 &&
            readSpeltNumber(texts.names[index])->unit.empty())
            spellings.firstOdd = index;
    if (spellings.firstOdd)
        spellings.evidence = {};
    return spellings;
}

class Typist {
public:
    Typist(ColumnTexts texts, const Spellings& spellings, const ColumnPlace& place)
        : m_texts(std::move(texts)), m_spellings(spellings), m_place(place), m_options(place.reading.options),
          m_holdsDates(spellings.kind == Kind::Dates), m_column{.field = {.name = place.name}}
    {
    }

    TypedColumn asValues(const Conventions& conventions) &&
    {
        const bool first = chooseWay(conventions);
        std::vector<double> values;
        values.reserve(m_texts.names.size());
        for (std::size_t index = 0; index < m_texts.names.size(); ++index) {
            const Pair& both = m_spellings.values[index];
            values.push_back(first ? both.first : both.second);
            if (std::isnan(values.back()) && hasValue(both) && m_column.field.flaw.empty())
                m_column.field.flaw = about(index, otherWayMessage());
            if (m_holdsDates && m_place.name == timeColumn && !std::isnan(values.back()))
                m_column.written.emplace(values.back(), m_texts.names[index]);
        }
        if (m_spellings.firstOdd)
            m_column.field.flaw = about(*m_spellings.firstOdd, oddMessage());
        noteMissingTexts(true);
        m_column.values = Tensor(DataType::Float64, m_texts.indices.sizes());
        std::ranges::transform(m_texts.indices.values<std::int32_t>(), m_column.values.values<double>().begin(),
                               [&](std::int32_t index) { return values[index]; });
        if (m_holdsDates)
            m_column.field.meaning = FieldSummary::Meaning::Date;
        else if (!first)
            m_column.remarks.push_back(decimalCommaRemark());
        m_column.field.unit = m_spellings.unit;
        if (m_holdsDates)
            noteShortYears(values);
        if (m_spellings.unit == "%")
            remark(NL_TR("Data", "{column} holds percentages: 40% is read as 0.4."), "categories");
        else if (!m_spellings.unit.empty())
            remark(NL_TR("Data", "{column} holds amounts in {unit}.").with("unit", m_spellings.unit), "categories");
        return std::move(m_column);
    }

    TypedColumn asNames(Declared declared) &&
    {
        FieldSummary& field = m_column.field;
        field.kind = FieldSummary::Kind::Text;
        if (m_spellings.firstOdd)
            field.doubt = about(*m_spellings.firstOdd, oddMessage());
        if (declared == Declared::Nothing && unifyTruths())
            field.meaning = FieldSummary::Meaning::Boolean;
        else if (declared == Declared::Prose || (declared == Declared::Nothing && field.doubt.empty() && isProse()))
            field.meaning = FieldSummary::Meaning::Prose;
        else
            noteNearTwins();
        // An id may be any text, and only an empty cell lacks one.
        const std::vector<bool> missing = noteMissingTexts(false, declared == Declared::Id);
        std::vector<std::int32_t> placeOf(missing.size(), missingText);
        std::int32_t kept = 0;
        for (std::size_t index = 0; index < missing.size(); ++index) {
            if (missing[index])
                continue;
            m_texts.names[kept].swap(m_texts.names[index]);
            placeOf[index] = kept++;
        }
        field.names = std::move(m_texts.names);
        field.names.resize(kept);
        m_column.values = std::move(m_texts.indices);
        for (std::int32_t& index : m_column.values.values<std::int32_t>())
            index = placeOf[index];
        return std::move(m_column);
    }

private:
    Message about(std::size_t index, const Message& message) const
    {
        return m_place.located(message, m_texts.firstRows[index], m_texts.names[index]);
    }

    void remark(const Message& text, const std::string& option, bool isNotable = false)
    {
        m_column.remarks.push_back({.text = text.with("column", m_place.name),
                                    .option = option,
                                    .isNotable = isNotable,
                                    .field = m_place.name});
    }

    /// Dates of birth are the usual victims of a year of two digits.
    void noteShortYears(const std::vector<double>& days)
    {
        constexpr double startOf2040 = 25567;
        for (std::size_t index = 0; index < days.size(); ++index) {
            const std::string date = days[index] >= startOf2040 ? dateText(days[index]) : "";
            if (!date.empty() && m_texts.names[index].find(date.substr(0, 4)) == std::string::npos) {
                remark(NL_TR("Data", "\"{value}\" in {column} is read as {date}.")
                           .with("value", m_texts.names[index])
                           .with("date", date),
                       "", true);
                return;
            }
        }
    }

    Message oddMessage() const
    {
        if (m_spellings.unit == "%")
            return NL_TR(
                "Data",
                "{file}, row {row}, column {column}: \"{value}\" is no percentage, unlike other cells of the column.");
        return m_holdsDates
                   ? NL_TR("Data",
                           "{file}, row {row}, column {column}: \"{value}\" is not a date, unlike most of the "
                           "column. Correct it, or list it in the setting missing, or the column in categories.")
                   : NL_TR("Data",
                           "{file}, row {row}, column {column}: \"{value}\" is not a finite number, unlike most "
                           "of the column. Correct it, or list it in the setting missing, or the column in "
                           "categories. The settings skip_first and skip_last leave out rows such as units.");
    }

    Message otherWayMessage() const
    {
        return m_holdsDates ? NL_TR("Data", "{file}, row {row}, column {column}: \"{value}\" has its day and month in "
                                            "another order than the other dates, or than the setting date_order says.")
                            : NL_TR("Data", "{file}, row {row}, column {column}: \"{value}\" has another decimal mark "
                                            "than the other numbers, or than the setting decimal says.");
    }

    /// True for a decimal point, or for the day first.
    bool chooseWay(const Conventions& conventions)
    {
        if (const std::string& given = m_holdsDates ? m_options.dateOrder : m_options.decimal; !given.empty())
            return given == "dmy" || given == "point";
        const auto& values = m_spellings.values;
        const auto provesOne = [](const Pair& pair) { return std::isnan(pair.first) != std::isnan(pair.second); };
        const auto isAmbiguous = [](const Pair& pair) { return pair.first < pair.second || pair.first > pair.second; };
        const auto proof = std::ranges::find_if(values, provesOne);
        const std::size_t doubtful = std::ranges::find_if(values, isAmbiguous) - values.begin();
        if (proof == values.end() && doubtful == values.size())
            return true;
        const auto known = proof != values.end() ? std::optional(!std::isnan(proof->first))
                                                 : (m_holdsDates ? conventions.dayFirst : conventions.point).verdict();
        if (known && m_holdsDates)
            remark(*known ? NL_TR("Data", "The dates of {column} have the day first.")
                          : NL_TR("Data", "The dates of {column} have the month first."),
                   "date_order");
        const auto guess = [&](bool first, const Message& reason) {
            const double value = first ? values[doubtful].first : values[doubtful].second;
            remark(reason.with("value", m_texts.names[doubtful])
                       .with("meaning", m_holdsDates ? dateText(value) : numberText(value)),
                   m_holdsDates ? "date_order" : "decimal", true);
            return first;
        };
        if (known == false && proof == values.end() && !m_holdsDates && conventions.separator == ',')
            return guess(
                false, NL_TR("Data",
                             "\"{value}\" in {column} is ambiguous. It is read as {meaning}, like the other columns."));
        if (known)
            return *known;
        const Habits& trained = m_options.trainedHabits;
        if (m_holdsDates ? trained.dayFirst.has_value() : trained.decimalComma)
            return guess(
                m_holdsDates && *trained.dayFirst,
                NL_TR("Data",
                      "\"{value}\" in {column} is ambiguous. It is read as {meaning}, like the training data."));
        // Where commas are decimal marks, files have semicolons between their cells.
        const bool hasComma = m_texts.names[doubtful].find(',') != std::string::npos;
        if (m_holdsDates)
            m_column.field.flaw = about(
                doubtful, NL_TR("Data", "{file}, row {row}, column {column}: \"{value}\" is ambiguous: the day or "
                                        "the month may come first. Set date_order to dmy or mdy."));
        else if (conventions.separator == ';' || (hasComma && conventions.separator != ','))
            m_column.field.flaw =
                about(doubtful, NL_TR("Data", "{file}, row {row}, column {column}: \"{value}\" is ambiguous: its mark "
                                              "may be for decimals or for thousands. Set decimal to point or comma."));
        else if (hasComma)
            remark(NL_TR("Data",
                         "\"{value}\" in {column} is ambiguous. Its comma is taken to mark thousands, not decimals.")
                       .with("value", m_texts.names[doubtful]),
                   "decimal", true);
        return true;
    }

    std::vector<bool> noteMissingTexts(bool amongNumbers, bool onlyEmpty = false)
    {
        std::vector<bool> missing(m_texts.names.size());
        std::vector<std::string> marks;
        std::int64_t firstRow = 0;
        for (std::size_t index = 0; index < missing.size(); ++index) {
            const std::string& text = m_texts.names[index];
            missing[index] = onlyEmpty ? text.empty() : isMissing(text, amongNumbers, m_options);
            if (!missing[index])
                continue;
            firstRow = marks.empty() ? m_texts.firstRows[index] : firstRow;
            if (std::ranges::count(marks, text) == 0)
                marks.push_back(text);
        }
        if (!marks.empty())
            noteMissing(m_column, m_place, firstRow, std::move(marks));
        return missing;
    }

    /// If all texts say yes or no, each gets the commonest spelling of its answer.
    bool unifyTruths()
    {
        std::map<bool, std::size_t> commonest;
        bool hasWord = false;
        for (std::size_t index = 0; index < m_texts.names.size(); ++index) {
            const auto truth = truthOf(m_texts.names[index]);
            if (!truth && !isMissing(m_texts.names[index], false, m_options))
                return false;
            if (!truth)
                continue;
            std::size_t& best = commonest.try_emplace(*truth, index).first->second;
            best = m_texts.counts[index] > m_texts.counts[best] ? index : best;
            hasWord |= m_texts.names[index].size() > 1;
        }
        // Letters such as F, N and T are as likely to be codes, unless they are just one pair.
        const auto isPair = [&](std::string_view letters) {
            return std::ranges::all_of(m_texts.names, [&](const std::string& text) {
                return !truthOf(text) || letters.find(text) != std::string::npos;
            });
        };
        if (!hasWord && (commonest.size() < 2 || (!isPair("TtFf") && !isPair("YyNn"))))
            return false;
        for (std::string& text : m_texts.names)
            if (const auto truth = truthOf(text))
                text = std::string(m_texts.names[commonest[*truth]]);
        mergeEqualTexts(m_texts);
        return true;
    }

    bool isProse() const
    {
        constexpr std::int64_t fewest = 5;
        constexpr std::int64_t mostCategories = 30;
        constexpr std::size_t sampled = 1000;
        std::int64_t cells = m_texts.indices.elements();
        std::int64_t texts = 0;
        std::int64_t words = 0;
        for (std::size_t index = 0; index < std::min(sampled, m_texts.names.size()); ++index) {
            const std::string& text = m_texts.names[index];
            if (isMissing(text, false, m_options)) {
                cells -= m_texts.counts[index];
                continue;
            }
            ++texts;
            // Two characters of Chinese or Japanese make about a word.
            const auto isWide = [](unsigned char byte) { return byte >= 0xE3 && byte <= 0xE9; };
            words += 1 + std::ranges::count(text, ' ') + std::ranges::count_if(text, isWide) / 2;
        }
        return texts >= fewest && words >= 3 * texts && (10 * texts >= cells || texts > mostCategories);
    }

    void noteNearTwins()
    {
        constexpr std::size_t mostCompared = 1000;
        std::map<std::string, std::size_t> seen;
        for (std::size_t index = 0; index < m_texts.names.size() && m_texts.names.size() <= mostCompared; ++index) {
            const std::string& text = m_texts.names[index];
            const auto [twin, isNew] = seen.try_emplace(looseName(text), index);
            if (isNew || text.size() < 2 || isMissing(text, false, m_options))
                continue;
            remark(NL_TR("Data", "{column} holds both \"{first}\" (row {before}) and \"{second}\" (row {row}), which "
                                 "count as different.")
                       .with("first", shortened(m_texts.names[twin->second]))
                       .with("before", std::to_string(m_texts.firstRows[twin->second]))
                       .with("second", shortened(text))
                       .with("row", std::to_string(m_texts.firstRows[index])),
                   "", true);
            return;
        }
    }

    ColumnTexts m_texts;
    const Spellings& m_spellings;
    const ColumnPlace& m_place;
    const ReadOptions& m_options;
    bool m_holdsDates;
    TypedColumn m_column;
};

} // namespace

Message ColumnPlace::located(const Message& message, std::int64_t row, std::string_view value) const
{
    return message.with("file", reading.location)
        .with("row", std::to_string(row))
        .with("column", name)
        .with("value", shortened(value));
}

bool isMissing(std::string_view cell, bool amongNumbers, const ReadOptions& options)
{
    return options.missing ? cell.empty() || std::ranges::count(*options.missing, cell) > 0
                           : meansMissing(cell, amongNumbers);
}

void mergeEqualTexts(ColumnTexts& texts)
{
    NameIndex index;
    ColumnTexts merged{.indices = std::move(texts.indices)};
    std::vector<std::int32_t> placeOf(texts.names.size());
    for (std::size_t old = 0; old < texts.names.size(); ++old) {
        placeOf[old] = index.indexOf(texts.names[old]);
        if (placeOf[old] == std::ssize(merged.counts)) {
            merged.counts.push_back(0);
            merged.firstRows.push_back(texts.firstRows[old]);
        }
        merged.counts[placeOf[old]] += texts.counts[old];
    }
    for (std::int32_t& row : merged.indices.values<std::int32_t>())
        row = placeOf[row];
    merged.names = index.takeNames();
    texts = std::move(merged);
}

Spellings examineTexts(const ColumnTexts& texts, Declared declared, const ReadOptions& options)
{
    for (const auto& [kind, asked] : {std::pair(Kind::Dates, Declared::Date), {Kind::Numbers, Declared::Number}})
        if (declared == Declared::Nothing || declared == asked)
            if (auto spellings = spell(kind, texts, declared, options))
                return std::move(*spellings);
    return {};
}

TypedColumn typeTexts(ColumnTexts texts, const Spellings& spellings, Declared declared, const ColumnPlace& place,
                      const Conventions& conventions)
{
    // With odd cells, a column stays text: it may yet be meant as names.
    const bool holdsValues = spellings.kind != Kind::Words && (!spellings.firstOdd || declared != Declared::Nothing);
    Typist typist(std::move(texts), spellings, place);
    return holdsValues ? std::move(typist).asValues(conventions) : std::move(typist).asNames(declared);
}

void noteMissing(TypedColumn& column, const ColumnPlace& place, std::int64_t firstRow, std::vector<std::string> marks)
{
    column.field.firstMissing = place.located(
        marks.front().empty() ? NL_TR("Data", "{file}, row {row}, column {column}: the cell is empty.")
                              : NL_TR("Data", "{file}, row {row}, column {column}: \"{value}\" marks a missing value."),
        firstRow, marks.front());
    std::erase(marks, "");
    for (const std::string& mark : marks)
        column.remarks.push_back(
            {.text = NL_TR("Data", "\"{value}\" marks a missing value.").with("value", mark), .option = "missing"});
}

Remark decimalCommaRemark()
{
    return {.text = NL_TR("Data", "Numbers have a decimal comma."), .option = "decimal"};
}

} // namespace netloom
