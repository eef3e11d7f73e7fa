#pragma once

#include "data/NameIndex.h"
#include "data/tables/Typing.h"

#include <array>

namespace netloom {

/// Gathers a column as plain numbers for as long as its cells allow, which is quick, and otherwise as texts.
class Column {
public:
    /// It never gets more than `mostRows`.
    Column(std::string name, Declared declared, const Reading& reading, std::int64_t mostRows);

    const std::string& name() const { return m_name; }
    void add(std::string_view cell, std::int64_t index, std::int64_t rowNumber)
    {
        if (!m_takesShortcut || !addShortNumber(cell))
            addAnyCell(cell, index, rowNumber);
    }
    /// Its cells must then be added again, from the first.
    bool needsSecondPass() const { return m_state == State::GaveUp; }
    void startSecondPass();
    /// Ends the gathering, and tidies the texts.
    void close(std::int64_t rows);

    bool isBlank() const { return m_isBlank; }
    const Conventions& evidence() const { return m_evidence; }
    TypedColumn finish(const Conventions& conventions) &&;

private:
    enum class State { Numbers, GaveUp, Texts };

    /// Nearly all cells are a few digits. Up to 15 fit a double, as does their power of ten, so one division is exact.
    bool addShortNumber(std::string_view cell)
    {
        static constexpr std::array<double, 15> powers{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                                       1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
        if (cell.empty() || cell.size() > powers.size())
            return false;
        const bool isNegative = cell.front() == '-';
        const char* const first = cell.data() + (isNegative ? 1 : 0);
        const char* const end = cell.data() + cell.size();
        const char* at = first;
        std::int64_t digits = 0;
        const auto takeDigits = [&] {
            for (; at != end && unsigned(*at - '0') < 10; ++at)
                digits = 10 * digits + (*at - '0');
        };
        takeDigits();
        if (at == first || (at != end && (*at != m_mark || m_mark == 0)))
            return false;
        const char* const fraction = at == end ? end : ++at;
        takeDigits();
        if (at != end)
            return false;
        *m_next++ = (1 - 2 * int(isNegative)) * double(digits) / powers[end - fraction];
        return true;
    }

    void addAnyCell(std::string_view cell, std::int64_t index, std::int64_t rowNumber);
    bool addNumber(std::string_view cell, std::int64_t index, std::int64_t rowNumber);
    std::optional<double> plainNumber(std::string_view cell);

    std::string m_name;
    Declared m_declared;
    const Reading* m_reading;
    std::int64_t m_mostRows;
    State m_state = State::Numbers;
    bool m_isBlank = true;
    /// It holds numbers so far, and none of them could be listed as missing.
    bool m_takesShortcut = false;

    Tensor m_numbers;
    double* m_next = nullptr;
    /// The decimal mark, once a cell or a setting has proved it.
    char m_mark = 0;
    std::int64_t m_firstMissingRow = 0;
    std::vector<std::string> m_missingMarks;

    NameIndex m_index;
    ColumnTexts m_texts;
    Spellings m_spellings;
    Conventions m_evidence;
};

} // namespace netloom
