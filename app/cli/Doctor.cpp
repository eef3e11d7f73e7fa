#include "base/Text.h"
#include "base/Version.h"
#include "cli/Arguments.h"
#include "cli/CardCheck.h"
#include "cli/Output.h"
#include "devices/SelfTest.h"

#include <algorithm>

namespace netloom::cli {
namespace {

using Results = std::vector<SelfTestResult>;

bool allPassed(const Results& results)
{
    return std::ranges::all_of(results, &SelfTestResult::passed);
}

Value backendValue(const BackendStatus& status, const Results& results)
{
    Value details = Value::array();
    for (const Message& detail : status.details)
        details.append(detail.english());
    Value value = Value::object({{"name", status.name},
                                 {"available", status.available},
                                 {"reason", status.reason.english()},
                                 {"cure", status.cure.english()},
                                 {"details", std::move(details)}});
    Value checks = Value::array();
    for (const SelfTestResult& result : results)
        checks.append(Value::object({{"name", result.name},
                                     {"passed", result.passed},
                                     {"error", result.error},
                                     {"rung", result.rung},
                                     {"reason", result.reason.english()}}));
    if (!results.empty())
        value.set("self_test", Value::object({{"passed", allPassed(results)}, {"checks", std::move(checks)}}));
    return value;
}

void printBackend(const BackendStatus& status, const Results& results)
{
    printResult(status.name + ": " + status.title.english() + (status.available ? " works" : " cannot be used"));
    std::vector<Message> lines{status.reason, status.cure};
    lines.insert(lines.end(), status.details.begin(), status.details.end());
    for (const Message& line : lines)
        if (!line.empty())
            printResult("  " + line.english());
    if (results.empty())
        return;
    printResult("  Self-test: " + groupedNumber(std::ranges::count_if(results, &SelfTestResult::passed)) + " of " +
                counted(std::ssize(results), "check") + " passed. The largest relative difference is " +
                shortNumber(std::ranges::max(results, {}, &SelfTestResult::error).error) + ".");
    for (const SelfTestResult& result : results)
        if (!result.passed)
            printResult(
                "  Failed: " + result.name + " (" + result.rung + "). " +
                (result.reason.empty() ? "It differs by " + shortNumber(result.error) + "." : result.reason.english()));
}

class Doctor : public Command {
public:
    void declare(Options& options) override
    {
        options.flag("--self-test", m_selfTest, "Compare every op of each back end with the reference");
        m_cardCheck.declare(options);
    }

    Exit run() override
    {
        if (m_cardCheck.isAskedFor())
            return m_cardCheck.run(json);
        bool sound = true;
        Value backends = Value::array();
        for (const BackendStatus& status : probeBackends()) {
            Results results;
            if (m_selfTest && status.available)
                results = selfTest(*openBackends(backendNamed(status.name)).backends.front());
            sound = sound && allPassed(results);
            if (json)
                backends.append(backendValue(status, results));
            else
                printBackend(status, results);
        }
        if (json)
            printJson(Value::object({{"version", version()}, {"backends", std::move(backends)}}));
        return sound ? Exit::Done : Exit::Fault;
    }

private:
    bool m_selfTest = false;
    CardCheck m_cardCheck;
};

} // namespace

CommandEntry doctorCommand()
{
    return {
        .name = "doctor", .help = "Say which back ends work here, and why not", .command = std::make_unique<Doctor>()};
}

} // namespace netloom::cli
