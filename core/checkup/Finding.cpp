#include "checkup/Finding.h"

#include "devices/Devices.h"

#include <algorithm>
#include <cmath>

namespace netloom::checkup {

std::string_view verdictName(Verdict verdict)
{
    constexpr std::array names{"passed", "failed", "skipped"};
    return names.at(std::size_t(verdict));
}

void Finding::fail(std::string reason)
{
    verdict = Verdict::Failed;
    notes.push_back(std::move(reason));
}

void Finding::add(Measure measure)
{
    if (std::isnan(measure.error))
        measure.error = INFINITY;
    if (measure.error > measure.tolerance)
        verdict = Verdict::Failed;
    const auto known = std::ranges::find(measures, measure.what, &Measure::what);
    if (known == measures.end())
        measures.push_back(std::move(measure));
    else if (measure.error > known->error)
        *known = std::move(measure);
}

void Finding::add(const StepDown& step)
{
    std::string site = "pass: " + std::string(passNames.at(std::size_t(step.site.pass)));
    if (step.site.layer)
        site += ", layer: " + *step.site.layer;
    if (!step.call.empty())
        site += ", call: " + step.call + ", status: " + step.status;
    fail("Fallback: " + stepDownText(step).english() + " (" + site + ")");
}

Value findingValue(const Finding& finding)
{
    Value measures = Value::array();
    for (const auto& [what, error, tolerance, where] : finding.measures)
        measures.append(Value::object({{"what", what}, {"error", error}, {"tolerance", tolerance}, {"where", where}}));
    Value value = Value::object({{"name", finding.name},
                                 {"verdict", verdictName(finding.verdict)},
                                 {"measures", std::move(measures)},
                                 {"notes", Value::arrayOf(finding.notes)}});
    if (finding.stepMs)
        value.set("step_ms", *finding.stepMs);
    return value;
}

Finding findingFrom(const Value& value)
{
    Finding finding{.name = value["name"].text(), .verdict = Verdict::Failed};
    for (const Verdict verdict : {Verdict::Passed, Verdict::Skipped})
        if (value["verdict"].text() == verdictName(verdict))
            finding.verdict = verdict;
    // JSON has null for an infinite error.
    for (const Value& measure : value["measures"].items())
        finding.measures.push_back({.what = measure["what"].text(),
                                    .error = measure["error"].isNumber() ? measure["error"].number() : INFINITY,
                                    .tolerance = measure["tolerance"].number(),
                                    .where = measure["where"].text()});
    for (const Value& note : value["notes"].items())
        finding.notes.push_back(note.text());
    if (value["step_ms"].isNumber())
        finding.stepMs = value["step_ms"].number();
    return finding;
}

} // namespace netloom::checkup
