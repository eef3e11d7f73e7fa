#include "backend/Plugin.h"
#include "checkup/Checks.h"
#include "checkup/Subjects.h"
#include "training/Benchmark.h"

#include <fstream>

namespace netloom::checkup {
namespace {

void describeCard(Rig& /*rig*/, Finding& finding, std::vector<Finding>& /*further*/)
{
    for (const BackendStatus& status : probeBackends()) {
        if (!status.available) {
            finding.verdict = Verdict::Skipped;
            finding.notes.push_back(status.reason.english() + " " + status.cure.english());
        }
        if (status.name != "reference")
            for (const Message& detail : status.details)
                finding.notes.push_back(detail.english());
    }
    if (std::string driver; std::getline(std::ifstream("/proc/driver/nvidia/version"), driver))
        finding.notes.push_back(driver);
}

void checkFigures(Rig& /*rig*/, Finding& finding, std::vector<Finding>& further)
{
    for (const FigureResult& figure : checkGpuFigures()) {
        Finding& found = further.emplace_back(
            Finding{.name = figure.name, .verdict = figure.passed ? Verdict::Passed : Verdict::Failed});
        if (figure.reason.empty())
            found.measures.push_back({.what = "error", .error = figure.error, .tolerance = figure.tolerance});
        else
            found.notes.push_back(figure.reason.english());
    }
    if (further.empty())
        finding.fail("The plug-in checked no figures.");
}

} // namespace

Checks cardChecks(bool /*quick*/)
{
    return {{.name = "The card and its libraries", .run = describeCard}};
}

Checks figureChecks(bool /*quick*/)
{
    return {{.name = "The plug-in works out the figures", .run = checkFigures}};
}

Checks speedChecks(bool quick)
{
    Checks checks;
    for (const char* name : workloadNames) {
        const auto run = [=](Rig&, Finding& finding, std::vector<Finding>&) {
            const BenchmarkOptions options{.seconds = timedSeconds(quick),
                                           .backend = BackendChoice::Cuda,
                                           .threads = quick ? 1 : 0,
                                           .onStepDown = [&](const StepDown& step) { finding.add(step); }};
            finding.stepMs = benchmark(workload(name, quick), options).stepMs;
        };
        checks.push_back({.name = name, .run = run});
    }
    return checks;
}

} // namespace netloom::checkup
