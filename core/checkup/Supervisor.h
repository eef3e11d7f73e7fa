#pragma once

#include "checkup/Finding.h"
#include "checkup/Process.h"

namespace netloom::checkup {

/// Checks that a child process runs in order. It answers each with one line: `answerMark`, then a JSON object with the
/// list `findings`, and perhaps `then`: `restart` if it cannot go on itself, or `stop` if nobody need.
struct Job {
    std::vector<std::string> checks;
    /// What starts a child at that check.
    std::function<std::vector<std::string>(std::size_t first)> command;
};

/// Tells an answer from whatever the libraries print.
inline constexpr std::string_view answerMark = "netloom-answer ";

/// A check that crashes, or takes longer than `patience`, fails, and a new child takes up the next. Those that are left
/// at the deadline fail together. `onFinding` is called as each is known.
void supervise(const Job& job, Clock::time_point deadline, Clock::duration patience,
               const std::function<void(Finding)>& onFinding);

} // namespace netloom::checkup
