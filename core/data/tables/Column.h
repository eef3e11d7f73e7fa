#pragma once

#include "data/NameIndex.h"
#include "data/tables/Typing.h"

namespace netloom {

/// Gathers a column as plain numbers for as long as its cells allow, which is quick, and otherwise as texts.
class Column {
public:
    /// It never gets more than `mostRows`.
    Column(std::string name, Declared declared, const Reading& reading, std::int64_t mostRows);

    const std::string& name() const { return m_name; }
    void add(std::string_view cell, std::int64_t index, std::int64_t rowNumber);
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

    bool addNumber(std::string_view cell, std::int64_t index, std::int64_t rowNumber);
    std::optional<double> plainNumber(std::string_view cell);

    std::string m_name;
    Declared m_declared;
    const Reading* m_reading;
    std::int64_t m_mostRows;
    State m_state = State::Numbers;
    bool m_isBlank = true;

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
