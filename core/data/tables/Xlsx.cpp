#include "base/Text.h"
#include "data/Limits.h"
#include "data/Numbers.h"
#include "data/Readers.h"
#include "data/ZipFile.h"
#include "data/tables/Cells.h"
#include "data/tables/Xml.h"
#include "data/text/Unicode.h"

#include <charconv>
#include <functional>
#include <utility>

namespace netloom {
namespace {

Error damaged(const Reading& reading, std::string_view part)
{
    return reading.error(NL_TR("Data", "{file} is a damaged spreadsheet: {part} cannot be read.").with("part", part));
}

std::int64_t integerOf(std::string_view text, int base = 10)
{
    std::int64_t number = -1;
    std::from_chars(text.data(), text.data() + text.size(), number, base);
    return number;
}

/// Characters that XML cannot hold are written like `_x000D_`.
std::string unescaped(std::string_view text)
{
    constexpr std::size_t size = 7;
    std::string plain;
    for (std::size_t at = 0; (at = text.find("_x")) != std::string::npos;) {
        const std::string_view escape = text.substr(at, size);
        const bool isEscape = escape.size() == size &&
                              escape.find_first_not_of("0123456789ABCDEFabcdef", 2) == size - 1 && escape.back() == '_';
        plain += text.substr(0, isEscape ? at : at + 1);
        if (isEscape)
            appendUtf8(plain, std::uint32_t(integerOf(escape.substr(2), 16)));
        text.remove_prefix(at + (isEscape ? size : 1));
    }
    return plain += text;
}

/// Whether a number format shows a day, and not only a time or a number.
bool showsDate(std::int64_t id, std::string_view code)
{
    if (code.empty())
        return (id >= 14 && id <= 17) || id == 22 || (id >= 27 && id <= 31) || id == 36 || (id >= 50 && id <= 58);
    std::string letters;
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (code[at] == '"' || code[at] == '[')
            at = std::min(code.find(code[at] == '[' ? ']' : '"', at + 1), code.size());
        else if (code[at] == '\\' || code[at] == '_' || code[at] == '*')
            ++at;
        else
            letters += code[at];
    }
    return letters.find_first_of("dDyY") != std::string::npos;
}

class Workbook {
public:
    struct Sheet {
        std::string name;
        std::string member;
        bool isHidden = false;
    };

    explicit Workbook(const Reading& reading) : m_reading(reading), m_archive(reading.location)
    {
        readSheets();
        readStrings();
        readStyles();
    }

    const std::vector<Sheet>& sheets() const { return m_sheets; }

    /// Whether the sheet that was read last has more than a few notes.
    bool lastHeldTable() const { return m_width > 1 && m_lines.size() > 2; }

    /// The first of its ranges that joins cells of several rows, if any does.
    const std::string& lastMerged() const { return m_merged; }

    /// The sheet as comma-separated text with a line for each of its rows, so that one reader serves both.
    std::string textOf(const Sheet& sheet)
    {
        if (!m_archive.member(sheet.member))
            throw damaged(m_reading, sheet.member);
        m_lines.clear();
        m_merged.clear();
        m_width = m_bytes = 0;
        parse(sheet.member,
              {.start = [this](const Element& element) { startInSheet(element); },
               .end = [this](std::string_view name, const std::string& text) { endInSheet(name, text); }});
        checkUnpackedBytes(m_reading.location, m_bytes + std::ssize(m_lines) * m_width);
        std::string text;
        std::int64_t number = 1;
        for (Line& line : m_lines) {
            text.append(line.number - number, '\n');
            text += std::exchange(line.text, {});
            text.append(m_width - line.cells, ',');
            number = line.number;
        }
        return text;
    }

private:
    struct Line {
        std::int64_t number = 0;
        std::string text;
        std::int64_t cells = 1;
    };

    /// Does nothing if there is no such member.
    void parse(const std::string& member, const XmlHandlers& handlers) const
    {
        if (const auto bytes = m_archive.member(member); bytes && !parseXml(*bytes, handlers, m_reading.stop))
            throw damaged(m_reading, member);
    }

    void readSheets()
    {
        std::map<std::string, std::string, std::less<>> members;
        parse("xl/_rels/workbook.xml.rels", {.start = [&](const Element& link) {
                  const std::string target(link["Target"]);
                  const std::string member = target.starts_with('/') ? target.substr(1) : "xl/" + target;
                  if (link["Type"].ends_with("/worksheet"))
                      members.emplace(link["Id"], member);
                  else if (link["Type"].ends_with("/sharedStrings"))
                      m_stringsMember = member;
              }});
        parse("xl/workbook.xml", {.start = [&](const Element& element) {
                  if (element.name == "workbookPr")
                      m_countsFrom1904 |= element["date1904"] == "1" || element["date1904"] == "true";
                  if (const auto member = members.find(element["id"]);
                      element.name == "sheet" && member != members.end())
                      m_sheets.push_back({.name = tidied(std::string(element["name"])),
                                          .member = member->second,
                                          .isHidden = element["state"].ends_with("idden")});
              }});
    }

    void readStrings()
    {
        // A phonetic run only spells out how the text before it sounds.
        bool isPhonetic = false;
        parse(m_stringsMember, {.start =
                                    [&](const Element& element) {
                                        isPhonetic |= element.name == "rPh";
                                        if (element.name == "si")
                                            m_strings.emplace_back();
                                    },
                                .end =
                                    [&](std::string_view name, const std::string& text) {
                                        isPhonetic &= name != "rPh";
                                        if (name == "t" && !isPhonetic && !m_strings.empty())
                                            m_strings.back() += unescaped(text);
                                    }});
    }

    void readStyles()
    {
        std::map<std::int64_t, std::string> codes;
        bool inCellStyles = false;
        parse("xl/styles.xml",
              {.start =
                   [&](const Element& element) {
                       const std::int64_t id = integerOf(element["numFmtId"]);
                       inCellStyles |= element.name == "cellXfs";
                       if (element.name == "numFmt")
                           codes.emplace(id, element["formatCode"]);
                       else if (element.name == "xf" && inCellStyles)
                           m_isDateStyle.push_back(showsDate(id, codes[id]));
                   },
               .end = [&](std::string_view name, const std::string&) { inCellStyles &= name != "cellXfs"; }});
    }

    void startInSheet(const Element& element)
    {
        constexpr std::int64_t mostRows = 1 << 24;
        if (element.name == "row") {
            m_row = element["r"].empty() ? m_row + 1 : integerOf(element["r"]);
            m_column = 0;
        } else if (element.name == "sheetData") {
            m_row = 0;
        } else if (element.name == "mergeCell") {
            const std::string_view range = element["ref"];
            const auto rowOf = [](std::string_view cell) {
                return integerOf(cell.substr(std::min(cell.find_first_of("0123456789"), cell.size())));
            };
            if (m_merged.empty() && rowOf(range) != rowOf(range.substr(range.find(':') + 1)))
                m_merged = range;
        } else if (element.name == "rPh") {
            m_isPhonetic = true;
        } else if (element.name == "c") {
            std::int64_t column = 0;
            for (const char letter : element["r"].substr(0, 4))
                column = letter >= 'A' && letter <= 'Z' ? 26 * column + (letter - 'A' + 1) : column;
            const bool goesBack =
                (column > 0 && column <= m_column) || (!m_lines.empty() && m_row < m_lines.back().number);
            m_column = column > 0 ? column : m_column + 1;
            if (goesBack || m_row < 1 || m_row > mostRows || m_column > mostColumns)
                throw damaged(m_reading, element["r"].empty() ? "c" : element["r"]);
            const auto style = std::size_t(integerOf(element["s"]));
            m_cell = {.type = std::string(element["t"]),
                      .isDate = style < m_isDateStyle.size() && m_isDateStyle[style]};
        }
    }

    void endInSheet(std::string_view name, const std::string& text)
    {
        m_isPhonetic &= name != "rPh";
        if (name == "v" || (name == "t" && !m_isPhonetic))
            m_cell.value += text;
        else if (name == "f")
            m_cell.formula = "=" + text;
        else if (name == "c")
            append(cellText());
    }

    std::string cellText() const
    {
        constexpr double daysFrom1900To1904 = 1462;
        const std::string& value = m_cell.value;
        // A formula that was never worked out is a bad cell, not a missing one.
        if (value.empty())
            return m_cell.type == "str" ? "" : m_cell.formula;
        if (m_cell.type == "s") {
            if (std::size_t(integerOf(value)) >= m_strings.size())
                throw damaged(m_reading, m_stringsMember);
            return m_strings[integerOf(value)];
        }
        if (m_cell.type == "b")
            return value == "0" || value == "false" ? "FALSE" : "TRUE";
        const auto number = m_cell.type.empty() || m_cell.type == "n" ? parseNumber(value) : std::nullopt;
        if (!number)
            return unescaped(value);
        if (m_cell.isDate)
            return dateText(daysOfSerial(*number + (m_countsFrom1904 ? daysFrom1900To1904 : 0)));
        // A fourth decimal keeps 1.234 from being taken for a thousand.
        std::string text = numberText(*number);
        const char mark = m_reading.options.decimal == "comma" ? ',' : '.';
        std::ranges::replace(text, '.', mark);
        return text.size() > 4 && text[text.size() - 4] == mark ? text + "0" : text;
    }

    void append(const std::string& cell)
    {
        if (cell.empty())
            return;
        if (m_lines.empty() || m_lines.back().number != m_row)
            m_lines.push_back({.number = m_row});
        Line& line = m_lines.back();
        if (m_column < line.cells)
            throw damaged(m_reading, "row");
        line.text.append(m_column - line.cells, ',') += '"';
        for (const char letter : cell)
            line.text.append(letter == '"' ? 2 : 1, letter);
        line.text += '"';
        m_bytes += std::ssize(cell) + m_column - line.cells;
        line.cells = m_column;
        m_width = std::max(m_width, m_column);
        if (m_bytes > m_mostBytes)
            checkUnpackedBytes(m_reading.location, m_bytes);
    }

    const Reading& m_reading;
    ZipFile m_archive;
    std::int64_t m_mostBytes = mostUnpackedBytes(m_reading.location);
    std::vector<Sheet> m_sheets;
    std::string m_stringsMember = "xl/sharedStrings.xml";
    std::vector<std::string> m_strings;
    std::vector<bool> m_isDateStyle;
    bool m_countsFrom1904 = false;

    std::vector<Line> m_lines;
    std::string m_merged;
    std::int64_t m_width = 0;
    std::int64_t m_bytes = 0;
    std::int64_t m_row = 0;
    std::int64_t m_column = 0;
    bool m_isPhonetic = false;
    struct {
        std::string type;
        bool isDate = false;
        std::string value;
        std::string formula;
    } m_cell;
};

} // namespace

Source readXlsx(const Reading& reading)
{
    Workbook book(reading);
    const std::string& wanted = reading.options.sheet;
    std::vector<std::string> names(book.sheets().size());
    std::ranges::transform(book.sheets(), names.begin(), &Workbook::Sheet::name);
    const Workbook::Sheet* chosen = nullptr;
    std::string merged;
    std::string text;
    for (const Workbook::Sheet& sheet : book.sheets()) {
        if (wanted.empty() ? sheet.isHidden : folded(sheet.name) != folded(wanted))
            continue;
        std::string own = book.textOf(sheet);
        // A sheet of notes often comes before the table.
        if (text.empty() || book.lastHeldTable()) {
            chosen = &sheet;
            text = std::move(own);
            merged = book.lastMerged();
        }
        if (book.lastHeldTable())
            break;
    }
    if (!chosen && !wanted.empty())
        throw reading.error(NL_TR("Data", "{file} has no sheet {sheet}, only {names}.")
                                .with("sheet", wanted)
                                .with("names", someNames(names)));
    if (!chosen)
        throw reading.error(NL_TR("Data", "{file} holds no samples."));
    Source source = readTable(text, reading, TableOrigin::Spreadsheet);
    if (!merged.empty())
        source.summary.remarks.push_back(
            {.text =
                 NL_TR("Data",
                       "Merged cells such as {range} have their value in the first row, and are missing in the others.")
                     .with("range", merged),
             .isNotable = true});
    const Message said =
        names.size() > 1 ? NL_TR("Data", "Of the sheets {names}, only {sheet} is read.").with("names", someNames(names))
                         : NL_TR("Data", "The sheet {sheet} is read.");
    source.summary.remarks.insert(
        source.summary.remarks.begin(),
        {.text = said.with("sheet", chosen->name), .option = "sheet", .isNotable = wanted.empty() && names.size() > 1});
    return source;
}

} // namespace netloom
