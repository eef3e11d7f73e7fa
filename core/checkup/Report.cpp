#include "checkup/Report.h"

#include "base/Version.h"
#include "checkup/Parts.h"
#include "checkup/Subjects.h"

#include <algorithm>
#include <cmath>

namespace netloom::checkup {
namespace {

Value orNull(const std::optional<double>& number)
{
    return number ? Value(*number) : Value();
}

Value speedValue(const std::vector<SpeedRow>& rows)
{
    if (rows.empty())
        return {};
    Value workloads = Value::array();
    for (const SpeedRow& row : rows) {
        Value value = Value::object({{"name", row.workload}, {"step_ms", orNull(row.ours)}});
        for (std::size_t mode = 0; mode < peerModes.size(); ++mode)
            value.set(peerModes[mode].name,
                      Value::object({{"step_ms", orNull(row.theirs[mode])}, {"ratio", orNull(row.ratio(mode))}}));
        workloads.append(std::move(value));
    }
    Value speed = Value::object({{"workloads", std::move(workloads)}});
    for (std::size_t mode = 0; mode < peerModes.size(); ++mode) {
        const std::optional<double> mean = meanRatio(rows, mode);
        const auto& [name, target] = peerModes[mode];
        speed.set(name,
                  Value::object(
                      {{"ratio", orNull(mean)}, {"target", target}, {"met", mean ? Value(*mean >= target) : Value()}}));
    }
    return speed;
}

} // namespace

std::int64_t PartReport::count(Verdict verdict) const
{
    return std::ranges::count(findings, verdict, &Finding::verdict);
}

bool Report::finished() const
{
    return std::ranges::all_of(parts, &PartReport::ended);
}

Verdict Report::verdict() const
{
    if (std::ranges::any_of(parts, [](const PartReport& part) { return part.count(Verdict::Failed) > 0; }))
        return Verdict::Failed;
    return skipped.empty() ? Verdict::Passed : Verdict::Skipped;
}

const Finding* Report::find(std::string_view part, std::string_view check) const
{
    for (const PartReport& each : parts)
        for (const Finding& finding : each.findings)
            if (each.name == part && finding.name == check)
                return &finding;
    return nullptr;
}

std::optional<double> SpeedRow::ratio(std::size_t mode) const
{
    const std::optional<double>& peer = theirs.at(mode);
    return ours && peer ? std::optional(*peer / *ours) : std::nullopt;
}

std::vector<SpeedRow> speedRows(const Report& report)
{
    // After a fallback, a time is not the GPU's.
    const auto timeOf = [&](const Part& part, std::string_view check) {
        const Finding* finding = report.find(part.name, check);
        return finding && finding->verdict == Verdict::Passed ? finding->stepMs : std::nullopt;
    };
    std::vector<SpeedRow> rows;
    for (const char* name : workloadNames) {
        rows.push_back({.workload = name, .ours = timeOf(speedPart, name)});
        for (std::size_t mode = 0; mode < peerModes.size(); ++mode)
            rows.back().theirs[mode] = timeOf(pytorchPart, peerCheckName(name, peerModes[mode]));
    }
    if (std::ranges::none_of(rows, [](const SpeedRow& row) { return row.ours.has_value(); }))
        rows.clear();
    return rows;
}

std::optional<double> meanRatio(const std::vector<SpeedRow>& rows, std::size_t mode)
{
    double sum = 0;
    for (const SpeedRow& row : rows) {
        const std::optional<double> ratio = row.ratio(mode);
        if (!ratio)
            return {};
        sum += std::log(*ratio);
    }
    return std::exp(sum / double(rows.size()));
}

Value reportValue(const Report& report)
{
    Value values = Value::array();
    for (const PartReport& part : report.parts) {
        Value checks = Value::array();
        for (const Finding& finding : part.findings)
            checks.append(findingValue(finding));
        values.append(Value::object({{"name", part.name}, {"seconds", part.seconds}, {"checks", std::move(checks)}}));
    }
    return Value::object({{"version", version()},
                          {"date", report.date},
                          {"system", report.system},
                          {"verdict", verdictName(report.verdict())},
                          {"reason", report.skipped},
                          {"simulated", report.simulated},
                          {"quick", report.quick},
                          {"speed", speedValue(speedRows(report))},
                          {"parts", std::move(values)}});
}

} // namespace netloom::checkup
