#include "checkup/Supervisor.h"

#include "base/Json.h"

#include <fmt/format.h>

namespace netloom::checkup {
namespace {

/// Null if none comes. The last lines that were printed before it go to `printed`.
Value awaitAnswer(Process& child, Clock::time_point deadline, std::vector<std::string>& printed)
{
    constexpr std::size_t mostLines = 12;
    constexpr std::size_t mostLetters = 400;
    while (const std::optional<std::string> line = child.readLine(deadline)) {
        if (line->starts_with(answerMark))
            if (Value answer = parseTyped(line->substr(answerMark.size())); answer.isObject())
                return answer;
        if (!line->empty())
            printed.push_back("Printed: " + line->substr(0, mostLetters));
        if (printed.size() > mostLines)
            printed.erase(printed.begin());
    }
    return {};
}

/// Runs one child from that check on, and gives the check that is due after it.
std::size_t runChild(const Job& job, std::size_t next, Clock::time_point deadline, Clock::duration patience,
                     const std::function<void(Finding)>& onFinding)
{
    Process child(job.command(next));
    for (; next < job.checks.size(); ++next) {
        const Clock::time_point start = Clock::now();
        const Clock::time_point due = std::min(deadline, start + patience);
        std::vector<std::string> printed;
        const Value answer = awaitAnswer(child, due, printed);
        if (answer.isNull()) {
            Finding finding{.name = job.checks[next]};
            if (const auto ending = Clock::now() < due ? child.ending() : std::nullopt)
                finding.fail("Its process " + *ending + ".");
            else
                finding.fail(fmt::format("It was stopped after {:.1f} s with no answer.",
                                         std::chrono::duration<double>(Clock::now() - start).count()));
            finding.notes.insert(finding.notes.end(), printed.begin(), printed.end());
            onFinding(std::move(finding));
            return next + 1;
        }
        for (const Value& value : answer["findings"].items()) {
            Finding finding = findingFrom(value);
            if (finding.verdict == Verdict::Failed)
                finding.notes.insert(finding.notes.end(), printed.begin(), printed.end());
            onFinding(std::move(finding));
        }
        if (answer.has("then"))
            return answer["then"].text() == "stop" ? job.checks.size() : next + 1;
    }
    return next;
}

} // namespace

void supervise(const Job& job, Clock::time_point deadline, Clock::duration patience,
               const std::function<void(Finding)>& onFinding)
{
    std::size_t next = 0;
    std::string obstacle = "The time for this part ran out.";
    try {
        while (next < job.checks.size() && Clock::now() < deadline)
            next = runChild(job, next, deadline, patience, onFinding);
    } catch (const std::system_error& error) {
        obstacle = std::string(error.what()) + ".";
    }
    if (next < job.checks.size())
        onFinding({.name = fmt::format("{} not run, from \"{}\" on", job.checks.size() - next, job.checks[next]),
                   .verdict = Verdict::Failed,
                   .notes = {obstacle}});
}

} // namespace netloom::checkup
