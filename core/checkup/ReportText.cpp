#include "checkup/ReportText.h"

#include "base/Text.h"
#include "base/Version.h"

#include <fmt/format.h>

namespace netloom::checkup {
namespace {

constexpr std::string_view heading = "Netloom GPU report\n";

std::string findingText(const Finding& finding)
{
    std::string text = fmt::format(
        "  {:8}{}", finding.verdict == Verdict::Failed ? "FAILED" : verdictName(finding.verdict), finding.name);
    std::vector<std::string> lines;
    lines.reserve(finding.measures.size());
    for (const auto& [what, error, tolerance, where] : finding.measures)
        lines.push_back(fmt::format("{} {:.2g}, {} the limit of {:.2g}{}", what, error,
                                    error > tolerance ? "OVER" : "within", tolerance,
                                    where.empty() || error == 0 ? "" : " (" + where + ")"));
    if (finding.stepMs)
        lines.push_back(fmt::format("{:.4g} ms a step", *finding.stepMs));
    if (lines.size() == 1) {
        text += ": " + lines.front();
        lines.clear();
    }
    lines.insert(lines.end(), finding.notes.begin(), finding.notes.end());
    for (const std::string& line : lines)
        text += "\n            " + line;
    return text + "\n";
}

std::string verdictText(const Report& report)
{
    if (report.verdict() == Verdict::Skipped)
        return "Result: skipped. " + report.skipped + "\n";
    std::int64_t passed = 0;
    std::int64_t failed = 0;
    for (const PartReport& part : report.parts) {
        passed += part.count(Verdict::Passed);
        failed += part.count(Verdict::Failed);
    }
    std::string text = fmt::format("Result: {}. {} passed and {} failed.\n",
                                   report.finished() ? verdictName(report.verdict()) : "unfinished", passed, failed);
    if (report.simulated)
        text += "The card is simulated. This says nothing about hardware, and gives no times.\n";
    if (report.quick)
        text += "This was the quick check, at tiny sizes and with no times.\n";
    return text;
}

std::string failuresText(const Report& report)
{
    constexpr int mostShown = 10;
    std::string text;
    int failures = 0;
    for (const PartReport& part : report.parts)
        for (const Finding& finding : part.findings)
            if (finding.verdict == Verdict::Failed && ++failures <= mostShown)
                text += findingText(finding);
    return failures > mostShown ? text + fmt::format("  and {} more\n", failures - mostShown) : text;
}

std::string speedText(const std::vector<SpeedRow>& rows)
{
    const auto time = [](const std::optional<double>& ms) { return ms ? fmt::format("{:.4g}", *ms) : "-"; };
    std::string text =
        fmt::format("\nMilliseconds a training step, in float32 without TF32:\n  {:10}{:>10}", "", "Netloom");
    for (const PeerMode& mode : peerModes)
        text += fmt::format("{:>17}{:>8}", "PyTorch " + std::string(mode.name), "ratio");
    for (const SpeedRow& row : rows) {
        text += fmt::format("\n  {:10}{:>10}", row.workload, time(row.ours));
        for (std::size_t mode = 0; mode < peerModes.size(); ++mode) {
            const std::optional<double> ratio = row.ratio(mode);
            text += fmt::format("{:>17}{:>8}", time(row.theirs[mode]), ratio ? fmt::format("{:.2f}", *ratio) : "-");
        }
    }
    for (std::size_t mode = 0; mode < peerModes.size(); ++mode) {
        const auto& [name, target] = peerModes[mode];
        if (const std::optional<double> mean = meanRatio(rows, mode))
            text += fmt::format("\nPyTorch {}: {:.2f}× in the geometric mean. The target of {}× is {}.", name, *mean,
                                target, *mean >= target ? "met" : "missed");
        else
            text += fmt::format("\nPyTorch {}: times are missing, so the target of {}× is not judged.", name, target);
    }
    return text + "\n";
}

} // namespace

std::string summaryLine(const PartReport& part)
{
    std::vector<std::string> counts;
    for (const Verdict verdict : {Verdict::Passed, Verdict::Failed, Verdict::Skipped})
        if (part.count(verdict) > 0)
            counts.push_back(fmt::format("{} {}", part.count(verdict), verdictName(verdict)));
    counts.push_back(part.ended ? fmt::format("in {:.1f} s", part.seconds) : "unfinished");
    return part.title + ": " + joined(counts);
}

std::string summaryText(const Report& report)
{
    const std::vector<SpeedRow> rows = speedRows(report);
    return verdictText(report) + failuresText(report) + (rows.empty() ? "" : speedText(rows));
}

std::string reportText(const Report& report)
{
    std::string text = fmt::format("{}\nNetloom {} on {}, {}.\n", heading, version(), report.system, report.date);
    const auto addPart = [&](const PartReport& part) {
        text += "\n" + summaryLine(part) + "\n";
        for (const Finding& finding : part.findings)
            text += findingText(finding);
    };
    addPart(report.parts.front());
    text += "\n" + summaryText(report);
    for (const PartReport& part : std::span(report.parts).subspan(1))
        addPart(part);
    return text;
}

bool isReportText(std::string_view text)
{
    return text.starts_with(heading);
}

} // namespace netloom::checkup
