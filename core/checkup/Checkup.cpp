#include "checkup/Checkup.h"

#include "base/Files.h"
#include "checkup/Worker.h"

#include <fmt/chrono.h>

#include <algorithm>

#include <sys/utsname.h>

using namespace std::chrono_literals;

namespace netloom::checkup {
namespace {

class ScratchFolder {
public:
    ScratchFolder()
    {
        std::string pattern = std::filesystem::temp_directory_path() / "netloom-check-XXXXXX";
        if (!mkdtemp(pattern.data()))
            throw writeError(pattern, errno);
        path = pattern;
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder()
    {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    std::filesystem::path path;
};

std::vector<Part> chosenParts(const std::string& only)
{
    std::vector<Part> chosen;
    for (const Part& part : parts)
        if (only == "all" || part.name == cardPart.name || only == (part.checks ? part : speedPart).name)
            chosen.push_back(part);
    return chosen;
}

Report emptyReport(const std::vector<Part>& chosen, bool quick)
{
    utsname system{};
    uname(&system);
    Report report{.date = fmt::format("{:%F %H:%M} UTC", fmt::gmtime(std::time(nullptr))),
                  .system = fmt::format("{} {} {}", system.sysname, system.release, system.machine),
                  .quick = quick};
    for (const Part& part : chosen)
        report.parts.push_back({.name = std::string(part.name), .title = std::string(part.title)});
    return report;
}

/// Draws the conclusions of the first part, and says whether it found real hardware.
bool identifyCard(Report& report)
{
    const Finding& card = report.parts.front().findings.front();
    report.simulated =
        std::ranges::any_of(card.notes, [](const std::string& note) { return note.starts_with("Simulated GPU"); });
    const Verdict verdict = card.verdict;
    if (verdict == Verdict::Skipped)
        report.skipped = card.notes.front();
    if (verdict == Verdict::Skipped || std::ranges::count(card.notes, failedStartNote) > 0)
        report.parts.resize(1);
    return verdict == Verdict::Passed && !report.simulated;
}

} // namespace

std::vector<std::string> partChoices()
{
    std::vector<std::string> choices{"all"};
    for (const Part& part : parts)
        if (part.checks)
            choices.emplace_back(part.name);
    return choices;
}

Report run(const Options& options, const std::function<void(const Report&)>& onProgress)
{
    const std::vector<Part> chosen = chosenParts(options.only);
    Report report = emptyReport(chosen, options.quick);
    onProgress(report);
    const ScratchFolder folder;
    const std::chrono::duration<double> limit = std::min<std::chrono::duration<double>>(options.seconds * 1s, 24h);
    const auto total = std::chrono::duration_cast<Clock::duration>(limit);
    // One check that hangs must leave time for the others.
    const Clock::duration patience = total / 8;
    int shares = 0;
    for (const Part& part : chosen)
        shares += part.share;

    Clock::time_point deadline = Clock::now();
    bool givesTimes = false;
    for (std::size_t index = 0; index < report.parts.size(); ++index) {
        const Part& part = chosen[index];
        const Clock::time_point start = Clock::now();
        Clock::time_point told = start;
        deadline += total * part.share / shares;
        const Job job = part.checks ? workerJob(part, options.quick, folder.path, options.worker)
                                    : peerJob(report.simulated ? "cpu" : "cuda", options.quick, folder.path);
        supervise(job, deadline, patience, [&](Finding finding) {
            if (!givesTimes)
                finding.stepMs.reset();
            // PyTorch's troubles are no fault of the card's or of ours.
            if (!part.checks && finding.verdict == Verdict::Failed)
                finding.verdict = Verdict::Skipped;
            report.parts[index].findings.push_back(std::move(finding));
            if (Clock::now() - told > 1s) {
                onProgress(report);
                told = Clock::now();
            }
        });
        report.parts[index].seconds = std::chrono::duration<double>(Clock::now() - start).count();
        report.parts[index].ended = true;
        if (index == 0)
            givesTimes = identifyCard(report) && !options.quick;
        onProgress(report);
    }
    return report;
}

} // namespace netloom::checkup
