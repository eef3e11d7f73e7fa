#include "cli/Output.h"

#include "base/Json.h"
#include "base/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace netloom::cli {
namespace {

bool silenced = false;

void printLine(std::FILE* stream, const std::string& line)
{
    // Not fmt::print, which throws: a closed pipe must not end a run before its weights are saved.
    std::fputs((line + "\n").c_str(), stream);
    std::fflush(stream);
}

std::size_t letterCount(const std::string& utf8)
{
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

} // namespace

void silenceOutput()
{
    silenced = true;
}

bool isSilenced()
{
    return silenced;
}

void printResult(const std::string& line)
{
    if (!silenced)
        printLine(stdout, line);
}

void printJson(const Value& value)
{
    printResult(toJson(value));
}

void printMessage(const std::string& line)
{
    if (!silenced)
        printOwnMessage(line);
}

void printOwnMessage(const std::string& line)
{
    printLine(stderr, line);
}

void printTable(const std::vector<std::vector<std::string>>& rows, std::string_view alignment)
{
    std::vector<std::size_t> widths(alignment.size());
    for (const auto& row : rows)
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], letterCount(row[column]));
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string gap(widths[column] - letterCount(row[column]), ' ');
            line += (alignment[column] == 'r' ? gap + row[column] : row[column] + gap) + "  ";
        }
        printResult(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

std::string counted(std::int64_t count, const std::string& noun)
{
    return groupedNumber(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string scoresText(const Scores& scores)
{
    std::string text = std::isfinite(scores.loss) ? fmt::format("loss {:#.4g}", scores.loss) : "loss not finite";
    if (scores.accuracy)
        text += fmt::format(", accuracy {:.4f}", *scores.accuracy);
    if (scores.rmse && std::isfinite(*scores.rmse))
        text += ", RMSE " + shortNumber(*scores.rmse);
    if (scores.entities)
        text += fmt::format(", entity F1 {:.4f}", scores.entities->f1);
    return text;
}

} // namespace netloom::cli
