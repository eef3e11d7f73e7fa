#include "cli/CommandLine.h"

#include "base/Files.h"
#include "base/Json.h"

#include <sstream>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

namespace netloom::test {

Value Outcome::json() const
{
    return parseJson(out, "standard output");
}

std::vector<Value> Outcome::events() const
{
    std::vector<Value> values;
    std::istringstream lines(out);
    for (std::string line; std::getline(lines, line);)
        values.push_back(parseJson(line, "standard output"));
    return values;
}

std::vector<Value> Outcome::events(const std::string& kind) const
{
    std::vector<Value> found = events();
    std::erase_if(found, [&](const Value& event) { return event["event"].text() != kind; });
    return found;
}

pid_t CommandLine::start(const std::string& arguments, const char* terminal) const
{
    std::vector<std::string> words{"env"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.push_back(program);
    std::istringstream stream(arguments);
    for (std::string word; stream >> word;)
        words.push_back(word);
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index)
        pointers[index] = words[index].data();

    const std::string errors = m_streams.write("errors", "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, folder.path().c_str());
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, m_streams.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, terminal ? terminal : errors.c_str(), O_WRONLY | O_NOCTTY,
                                     0);
    pid_t process = 0;
    const int failure = posix_spawnp(&process, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (failure != 0)
        throw std::system_error(failure, std::generic_category());
    return process;
}

Outcome CommandLine::finish(pid_t process) const
{
    int status = 0;
    waitpid(process, &status, 0);
    return {.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
            .out = outputSoFar(),
            .errors = readFile(m_streams / "errors")};
}

std::string CommandLine::outputSoFar() const
{
    return readFile(m_streams / "out");
}

void CommandLine::waitFor(pid_t process, const std::function<bool()>& holds)
{
    for (siginfo_t ended{};
         waitid(P_PID, process, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0 && !holds();)
        std::this_thread::sleep_for(std::chrono::microseconds(100));
}

void CommandLine::waitForOutput(pid_t process, const std::string& part) const
{
    waitFor(process, [&] { return bool(contains(outputSoFar(), part)); });
}

Outcome CommandLine::succeed(const std::string& arguments) const
{
    Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, 0) << arguments << "\n" << outcome.errors;
    return outcome;
}

void CommandLine::expectRefusal(const std::string& arguments, const std::vector<std::string>& parts, int status) const
{
    const Outcome outcome = run(arguments);
    EXPECT_EQ(outcome.status, status) << arguments;
    for (const std::string& part : parts)
        EXPECT_TRUE(contains(outcome.out + outcome.errors, part)) << arguments;
}

std::string CommandLine::read(const std::string& name) const
{
    return readFile(folder / name);
}

} // namespace netloom::test
