#include "checkup/Worker.h"

#include "base/Json.h"

#include <fmt/format.h>

#include <algorithm>

namespace netloom::checkup {
namespace {

Finding findingOf(const Check& check, Rig& rig)
{
    Finding finding{.name = check.name};
    try {
        check.run(rig, finding);
    } catch (const std::exception& error) {
        finding.fail(error.what());
    }
    return finding;
}

void send(const Value& answer)
{
    // A library may have left a line unfinished.
    fmt::print("\n{}{}\n", answerMark, toJson(answer));
    std::fflush(stdout);
}

} // namespace

Job workerJob(const Part& part, bool quick, const std::filesystem::path& folder,
              const std::vector<std::string>& program)
{
    Job job{.command = [=](std::size_t first) {
        std::vector<std::string> command = program;
        command.push_back(toJson(
            Value::object({{"part", part.name}, {"first", first}, {"quick", quick}, {"folder", folder.string()}})));
        return command;
    }};
    for (const Check& check : part.checks(quick))
        job.checks.push_back(check.name);
    return job;
}

void work(const std::string& assignment)
{
    const Value given = parseJson(assignment, "the assignment");
    const auto* part = std::ranges::find(parts, given["part"].text(), &Part::name);
    if (part == parts.end() || !part->checks || given["folder"].text().empty())
        throw std::invalid_argument("The assignment names no part or no folder.");
    const Checks checks = part->checks(given["quick"].flag());
    Rig rig(given["quick"].flag(), given["folder"].text());
    for (auto index = std::size_t(given["first"].integer()); index < checks.size(); ++index) {
        const Finding finding = findingOf(checks[index], rig);
        Value findings = Value::array();
        findings.append(findingValue(finding));
        Value answer = Value::object({{"findings", std::move(findings)}});
        if (finding.verdict == Verdict::Failed) {
            rig.closeGpu();
            // Nothing but a new process cures a poisoned context.
            if (!probeBackends().front().available)
                answer.set("then", "restart");
        }
        send(answer);
        if (answer.has("then"))
            return;
    }
}

} // namespace netloom::checkup
