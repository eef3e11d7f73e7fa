#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace netloom::checkup {

using Clock = std::chrono::steady_clock;

/// A child process whose two output streams are read as one. It never outlives this object or its parent, and no wait
/// for it is unbounded: one that is stuck in a driver may not die even when it is killed.
class Process {
public:
    /// The program is looked for on the PATH. Throws a `std::system_error` if it cannot be started.
    explicit Process(std::vector<std::string> command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Nothing at the end of its output, or at the deadline.
    std::optional<std::string> readLine(Clock::time_point deadline);
    /// Gives it a moment to end, and says how it did: "crashed (Segmentation fault)". Nothing if it still runs.
    std::optional<std::string> ending();

private:
    pid_t m_id = 0;
    int m_output = -1;
    std::string m_unread;
    std::optional<std::string> m_ending;
};

} // namespace netloom::checkup
