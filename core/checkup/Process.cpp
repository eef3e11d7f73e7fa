#include "checkup/Process.h"

#include <array>
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace std::chrono_literals;

namespace netloom::checkup {
namespace {

/// Only calls that are safe after a fork. A failure's number goes to `failures`, which a success closes.
[[noreturn]] void become(char* const* arguments, int output, int failures)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Dumping a process that has mapped a GPU can take minutes.
    const rlimit noCore{};
    setrlimit(RLIMIT_CORE, &noCore);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    execvp(arguments[0], arguments);
    const int cause = errno;
    _exit(write(failures, &cause, sizeof cause) > 0 ? 1 : 2);
}

} // namespace

Process::Process(std::vector<std::string> command)
{
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index)
        arguments[index] = command[index].data();
    std::array output{-1, -1};
    std::array failures{-1, -1};
    const bool piped = pipe2(output.data(), O_CLOEXEC) == 0 && pipe2(failures.data(), O_CLOEXEC) == 0;
    m_id = piped ? fork() : -1;
    if (m_id == 0)
        become(arguments.data(), output[1], failures[1]);
    int cause = m_id < 0 ? errno : 0;
    close(output[1]);
    close(failures[1]);
    if (m_id > 0 && read(failures[0], &cause, sizeof cause) > 0)
        waitpid(m_id, nullptr, 0);
    close(failures[0]);
    m_output = output[0];
    if (cause != 0) {
        close(m_output);
        throw std::system_error(cause, std::generic_category(), command.front() + " could not be started");
    }
}

Process::~Process()
{
    if (!m_ending) {
        kill(m_id, SIGKILL);
        ending();
    }
    close(m_output);
}

std::optional<std::string> Process::readLine(Clock::time_point deadline)
{
    constexpr std::size_t longestLine = 1 << 20;
    while (m_unread.find('\n') == std::string::npos && m_unread.size() < longestLine) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
        if (left <= 0ms)
            return {};
        pollfd waiting{.fd = m_output, .events = POLLIN};
        if (poll(&waiting, 1, int(std::min(left, 1000ms).count())) <= 0)
            continue;
        std::array<char, 4096> bytes{};
        const ssize_t count = read(m_output, bytes.data(), bytes.size());
        if (count <= 0)
            return m_unread.empty() ? std::nullopt : std::optional(std::exchange(m_unread, {}));
        m_unread.append(bytes.data(), std::size_t(count));
    }
    std::string line = m_unread.substr(0, m_unread.find('\n'));
    m_unread.erase(0, line.size() + 1);
    return line;
}

std::optional<std::string> Process::ending()
{
    for (const Clock::time_point deadline = Clock::now() + 2s; !m_ending && Clock::now() < deadline;) {
        if (int status = 0; waitpid(m_id, &status, WNOHANG) == 0)
            std::this_thread::sleep_for(2ms);
        else if (WIFSIGNALED(status))
            m_ending = std::string("crashed (") + strsignal(WTERMSIG(status)) + ")";
        else
            m_ending = "ended with status " + std::to_string(WEXITSTATUS(status));
    }
    return m_ending;
}

} // namespace netloom::checkup
