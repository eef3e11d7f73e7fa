#include "checkup/Runs.h"
#include "diagnosis/Diagnosis.h"
#include "graph/Edits.h"
#include "templates/Examples.h"

#include <algorithm>

namespace netloom::checkup {
namespace {

/// What diagnosis must say first of a case that is broken as it stands.
struct Complaint {
    Severity severity = Severity::Error;
    std::string layer;
    /// Empty for any.
    std::string cause;
};

/// The model after the first fix. There must be no second error.
Model mended(const Model& model, const Complaint& wanted, Finding& finding)
{
    const std::vector<Diagnostic> problems = diagnoseWithFixes(model);
    if (problems.empty() || problems[0].fixes.empty())
        throw std::runtime_error("Diagnosis offers no fix.");
    const Diagnostic& first = problems[0];
    finding.notes.push_back(first.message.english() + " Fix: " + first.fixes[0].label.english() + ".");
    if (first.severity != wanted.severity || first.layer != wanted.layer ||
        (!wanted.cause.empty() && first.cause != wanted.cause) || countOf(problems, Severity::Error) > 1)
        finding.fail("That is not the one " + std::string(severityName(wanted.severity)) + " expected, on " +
                     wanted.layer + ".");
    return first.fixes[0].model;
}

struct Case {
    std::string example;
    std::optional<Complaint> complaint;
    Badges badges;
};

void checkCase(const Case& which, bool quick, Rig& rig, Finding& finding)
{
    Model model = findExample(which.example).model();
    if (which.complaint)
        model = mended(model, *which.complaint, finding);
    if (quick)
        model = setByPath(setByPath(model, "training.batch_size", 2), "data.validation_fraction", 0);
    Badges found = compareRuns(model, quick ? 2 : 12, rig, finding);
    for (const auto& [layer, badge] : which.badges) {
        if (found[layer] == badge)
            finding.notes.push_back(layer + ": " + badge);
        else
            finding.fail(layer + " runs on " + found[layer] + ", not on " + badge + ".");
    }
}

} // namespace

Checks caseChecks(bool quick)
{
    const Badges firstCase{{"pool1", "cuDNN"}, {"relu1", "cuDNN"}};
    const std::vector<Case> cases{
        {.example = "zero-width", .complaint = Complaint{.layer = "pool1", .cause = "data"}, .badges = firstCase},
        {.example = "scrambling-reshape",
         .complaint = Complaint{.severity = Severity::Warning, .layer = "reshape"},
         .badges = firstCase},
        {.example = "conv1d", .badges = {{"bn1", "cuDNN"}, {"bn2", "cuDNN"}}},
        {.example = "bilstm-tagger", .badges = {{"lstm", "cuDNN"}}},
        {.example = "fused-convolution",
         .badges = {{"conv1", "cuDNN fused"}, {"conv2", "cuDNN"}, {"conv3", "cuDNN fused"}}}};
    Checks checks;
    checks.reserve(cases.size());
    for (const Case& which : cases)
        checks.push_back(
            {.name = which.example, .run = [=](Rig& rig, Finding& finding) { checkCase(which, quick, rig, finding); }});
    return checks;
}

} // namespace netloom::checkup
