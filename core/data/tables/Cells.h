#pragma once

#include <optional>
#include <string>

/// What a cell can spell.
namespace netloom {

/// `NA`, `null` and the like. Among numbers or dates, more words can mean nothing else, such as `none` and `-`.
bool meansMissing(std::string_view cell, bool amongNumbers);
/// `TRUE`, `no` and the like.
std::optional<bool> truthOf(std::string_view cell);

/// A number as people write it: `1.234,5`, `1 200`, `(3)`, `$4` or `40%`.
struct SpeltNumber {
    /// Its value with each decimal mark under which it is well formed.
    std::optional<double> withPoint;
    std::optional<double> withComma;
    /// A currency sign or `%`. A percentage has been divided by 100.
    std::string unit;

    bool isAmbiguous() const { return withPoint && withComma && *withPoint != *withComma; }
};

std::optional<SpeltNumber> readSpeltNumber(std::string_view cell);

/// A date, perhaps with a time and a zone, as days since 1970 in UTC. No zone counts as UTC.
struct SpeltDate {
    /// Its value in each order under which it is a date. Both are the same where the order is plain.
    std::optional<double> dayFirst;
    std::optional<double> monthFirst;

    bool isAmbiguous() const { return dayFirst && monthFirst && *dayFirst != *monthFirst; }
};

std::optional<SpeltDate> readSpeltDate(std::string_view cell);
/// `2024-03-01`, or `2024-03-01 08:00:00`.
std::string dateText(double days);
/// The days since 1970 of a spreadsheet's serial number, which counts from the end of 1899.
double daysOfSerial(double serial);

} // namespace netloom
