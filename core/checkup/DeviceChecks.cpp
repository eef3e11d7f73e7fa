#include "backend/Plugin.h"
#include "checkup/Checks.h"
#include "checkup/Subjects.h"
#include "training/Benchmark.h"

#include <fstream>

namespace netloom::checkup {
namespace {

void describeCard(Rig& /*rig*/, Finding& finding)
{
    for (const BackendStatus& status : probeBackends()) {
        if (!status.available) {
            finding.verdict = Verdict::Skipped;
            if (status.failedToStart)
                finding.fail(std::string(failedStartNote));
            finding.notes.push_back(status.reason.english() + " " + status.cure.english());
        }
        if (status.name != "reference")
            for (const Message& detail : status.details)
                finding.notes.push_back(detail.english());
    }
    if (std::string driver; std::getline(std::ifstream("/proc/driver/nvidia/version"), driver))
        finding.notes.push_back(driver);
}

void checkFigure(const std::string& name, Finding& finding)
{
    const FigureResult figure = checkGpuFigure(name);
    finding.verdict = figure.passed ? Verdict::Passed : figure.skipped ? Verdict::Skipped : Verdict::Failed;
    if (figure.reason.empty())
        finding.measures.push_back({.what = "error", .error = figure.error, .tolerance = figure.tolerance});
    else
        finding.notes.push_back(figure.reason.english());
}

} // namespace

Checks cardChecks(bool /*quick*/)
{
    return {{.name = "The card and its libraries", .run = describeCard}};
}

Checks figureChecks(bool /*quick*/)
{
    Checks checks;
    for (const std::string& name : gpuFigureNames())
        checks.push_back({.name = name, .run = [=](Rig&, Finding& finding) { checkFigure(name, finding); }});
    return checks;
}

Checks speedChecks(bool quick)
{
    Checks checks;
    for (const char* name : workloadNames) {
        const auto run = [=](Rig&, Finding& finding) {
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
