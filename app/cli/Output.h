#pragma once

#include "base/Value.h"
#include "storage/Events.h"

namespace netloom::cli {

/// A line on standard output.
void printResult(const std::string& line);
void printJson(const Value& value);
/// A line on standard error.
void printMessage(const std::string& line);

/// The same, even once the output is silenced: for what only this rank knows.
void printOwnMessage(const std::string& line);

/// From here on nothing else is printed.
void silenceOutput();
bool isSilenced();

/// Lines up the cells of each column. `alignment` has one letter a column: `l` for left or `r` for right.
void printTable(const std::vector<std::vector<std::string>>& rows, std::string_view alignment);

/// "3 errors".
std::string counted(std::int64_t count, const std::string& noun);
/// "loss 0.1234, accuracy 0.9876".
std::string scoresText(const Scores& scores);

} // namespace netloom::cli
