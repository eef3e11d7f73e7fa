#include "cli/CardCheck.h"

#include "base/Files.h"
#include "checkup/ReportText.h"
#include "checkup/Worker.h"
#include "cli/Output.h"

namespace netloom::cli {
namespace {

constexpr const char* workerOption = "--worker";

} // namespace

void CardCheck::declare(Options& options)
{
    options.text("--report", m_report.path,
                 "Check the GPU in under eight minutes, and write the findings to this file");
    options.choice("--only", m_options.only, checkup::partChoices(), "Run one part of that check");
    options.flag("--quick", m_options.quick, "Run it at tiny sizes, and give no times");
    options.positive("--seconds", m_options.seconds, "Its time limit");
    m_report.declareForce(options);
    for (const char* name : {"--only", "--quick", "--seconds", "--force"})
        options.needs(name, "--report");
    options.hidden(workerOption, m_assignment);
}

Exit CardCheck::run(bool json)
{
    if (!m_assignment.empty()) {
        checkup::work(m_assignment);
        return Exit::Done;
    }
    if (m_report.holdsWork() && !checkup::isReportText(readFile(m_report.path)))
        m_report.requireFree();
    m_options.worker = {std::filesystem::read_symlink("/proc/self/exe"), "doctor", workerOption};
    std::size_t told = 0;
    const checkup::Report report = checkup::run(m_options, [&](const checkup::Report& soFar) {
        writeFile(m_report.path, checkup::reportText(soFar));
        for (; told < soFar.parts.size() && soFar.parts[told].ended; ++told)
            printMessage(checkup::summaryLine(soFar.parts[told]));
    });
    if (json)
        printJson(checkup::reportValue(report));
    else
        printResult(checkup::summaryText(report) + "The report is in " + m_report.path + ".");
    return report.verdict() == checkup::Verdict::Failed ? Exit::Fault : Exit::Done;
}

} // namespace netloom::cli
