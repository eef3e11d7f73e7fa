#include "data/tables/Cells.h"

#include "base/Text.h"
#include "data/Numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>

namespace netloom {
namespace {

constexpr double secondsPerDay = 86400;

class Scanner {
public:
    struct Digits {
        int value = 0;
        std::size_t count = 0;
    };

    explicit Scanner(std::string_view text) : m_rest(text) {}

    bool isDone() const { return m_rest.empty(); }
    bool take(std::string_view text)
    {
        const bool found = m_rest.starts_with(text);
        m_rest.remove_prefix(found ? text.size() : 0);
        return found;
    }
    /// Gives the letter, or 0.
    char takeOneOf(std::string_view letters)
    {
        const char letter = m_rest.empty() ? '\0' : m_rest.front();
        return letters.find(letter) != std::string::npos && take({&letter, 1}) ? letter : '\0';
    }
    void skip(std::string_view letters)
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(letters), m_rest.size()));
    }
    Digits takeDigits(std::size_t most)
    {
        Digits digits;
        for (; digits.count < most && !m_rest.empty() && m_rest.front() >= '0' && m_rest.front() <= '9';
             ++digits.count) {
            digits.value = 10 * digits.value + (m_rest.front() - '0');
            m_rest.remove_prefix(1);
        }
        return digits;
    }
    /// From 1, for an English name or its first three letters or more. Otherwise 0, and nothing is taken.
    int takeMonth()
    {
        constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                          "may",       "june",     "july",     "august",
                                                          "september", "october",  "november", "december"};
        const auto isLetter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
        const std::string_view word(m_rest.begin(), std::ranges::find_if_not(m_rest, isLetter));
        for (std::size_t month = 0; month < months.size() && word.size() >= 3; ++month)
            if (months[month].starts_with(word) && take(word))
                return int(month) + 1;
        return 0;
    }

private:
    std::string_view m_rest;
};

std::optional<double> dayOf(Scanner::Digits year, int month, int day)
{
    // As POSIX reads two digits.
    constexpr int firstShortYear = 69;
    if ((year.count != 4 && year.count != 2) || month > 12 || day > 31)
        return std::nullopt;
    const int century = year.count == 4 ? 0 : year.value < firstShortYear ? 2000 : 1900;
    const auto date = std::chrono::year(century + year.value) / month / day;
    return date.ok() ? std::optional(double(std::chrono::sys_days(date).time_since_epoch().count())) : std::nullopt;
}

SpeltDate plainly(std::optional<double> day)
{
    return {.dayFirst = day, .monthFirst = day};
}

SpeltDate takeYearFirst(Scanner& text, Scanner::Digits year)
{
    const bool isHan = text.take("年");
    const char gap = isHan ? '\0' : text.takeOneOf("-/.");
    const Scanner::Digits month = text.takeDigits(2);
    if (isHan ? !text.take("月") : gap == 0)
        return {};
    if (text.isDone() && (isHan || (gap == '-' && month.count == 2)))
        return plainly(dayOf(year, month.value, 1));
    if (!isHan && !text.take({&gap, 1}))
        return {};
    const int day = text.takeDigits(2).value;
    text.take("日");
    return plainly(dayOf(year, month.value, day));
}

SpeltDate takeDay(Scanner& text)
{
    const auto takeOrdinal = [&] { return text.take("st") || text.take("nd") || text.take("rd") || text.take("th"); };
    if (const int month = text.takeMonth()) {
        text.skip(" .-");
        const Scanner::Digits first = text.takeDigits(4);
        if (first.count == 4)
            return plainly(dayOf(first, month, 1));
        takeOrdinal();
        text.skip(" ,-");
        return plainly(dayOf(text.takeDigits(4), month, first.value));
    }
    const Scanner::Digits first = text.takeDigits(4);
    if (first.count == 4)
        return takeYearFirst(text, first);
    takeOrdinal();
    const char gap = text.takeOneOf("-/. ");
    text.skip(" ");
    if (const int month = text.takeMonth()) {
        text.skip(" .,-/");
        return plainly(dayOf(text.takeDigits(4), month, first.value));
    }
    const Scanner::Digits second = text.takeDigits(2);
    if (first.count == 0 || gap == 0 || gap == ' ' || !text.take({&gap, 1}))
        return {};
    const Scanner::Digits year = text.takeDigits(4);
    const auto dayFirst = dayOf(year, second.value, first.value);
    // Dots always have the day first. With a short year, only the padding tells a date from a version number.
    if (gap == '.')
        return year.count == 4 || first.count + second.count == 4 ? plainly(dayFirst) : SpeltDate();
    return {.dayFirst = dayFirst, .monthFirst = dayOf(year, first.value, second.value)};
}

/// The seconds since midnight, in UTC.
std::optional<double> takeTime(Scanner& text)
{
    const Scanner::Digits hours = text.takeDigits(2);
    const Scanner::Digits minutes = text.take(":") ? text.takeDigits(2) : Scanner::Digits();
    double seconds = text.take(":") ? text.takeDigits(2).value : 0;
    if (text.takeOneOf(".,") != 0) {
        const Scanner::Digits fraction = text.takeDigits(9);
        seconds += fraction.value / std::pow(10.0, double(fraction.count));
    }
    if (hours.count == 0 || minutes.count != 2 || hours.value > 24 || minutes.value > 59 || seconds >= 61)
        return std::nullopt;
    text.skip(" ");
    const bool isLate = text.take("pm");
    const int hour = isLate || text.take("am") ? hours.value % 12 + (isLate ? 12 : 0) : hours.value;
    text.skip(" ");
    if (!text.take("z") && !text.take("utc"))
        text.take("gmt");
    int offsetMinutes = 0;
    if (const char sign = text.takeOneOf("+-")) {
        offsetMinutes = 60 * text.takeDigits(2).value;
        text.take(":");
        offsetMinutes = (offsetMinutes + text.takeDigits(2).value) * (sign == '-' ? -1 : 1);
    }
    return 60.0 * (60 * hour + minutes.value - offsetMinutes) + seconds;
}

} // namespace

std::optional<SpeltDate> readSpeltDate(std::string_view cell)
{
    constexpr std::size_t shortest = 6;
    constexpr std::size_t longest = 48;
    if (cell.size() < shortest || cell.size() > longest)
        return std::nullopt;
    const std::string lower = lowerCase(cell);
    Scanner text(lower);
    SpeltDate date = takeDay(text);
    if (!date.dayFirst && !date.monthFirst)
        return std::nullopt;
    if (text.isDone())
        return date;
    const bool hasGap = text.takeOneOf("t ,") != 0;
    text.skip(" ");
    const auto seconds = takeTime(text);
    if (!hasGap || !seconds || !text.isDone())
        return std::nullopt;
    for (std::optional<double>* day : {&date.dayFirst, &date.monthFirst})
        if (*day)
            **day += *seconds / secondsPerDay;
    return date;
}

std::string dateText(double days)
{
    using namespace std::chrono;
    constexpr double farthest = 1e7;
    if (!(std::abs(days) < farthest))
        return numberText(days);
    const sys_time<milliseconds> time(milliseconds(std::llround(days * secondsPerDay * 1000)));
    const sys_days midnight = floor<std::chrono::days>(time);
    const year_month_day date(midnight);
    const hh_mm_ss clock(time - midnight);
    std::string text = fmt::format("{:04}-{:02}-{:02}", int(date.year()), unsigned(date.month()), unsigned(date.day()));
    if (time != midnight)
        text +=
            fmt::format(" {:02}:{:02}:{:02}", clock.hours().count(), clock.minutes().count(), clock.seconds().count());
    if (clock.subseconds().count() != 0)
        text += fmt::format(".{:03}", clock.subseconds().count());
    return text;
}

double daysOfSerial(double serial)
{
    constexpr double serialOf1970 = 25569;
    // Spreadsheets count a 29 February 1900 that never was.
    constexpr double falseLeapDay = 60;
    return serial - serialOf1970 + (serial < falseLeapDay ? 1 : 0);
}

} // namespace netloom
