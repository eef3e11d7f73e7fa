#pragma once

#include "base/StepDown.h"
#include "base/Value.h"

/// The check of a GPU behind `netloom doctor --report`. Its text is for bug reports, so it stays in English.
namespace netloom::checkup {

enum class Verdict { Passed, Failed, Skipped };

std::string_view verdictName(Verdict verdict);

/// How far one kind of number lay from what it should be, at worst.
struct Measure {
    std::string what;
    double error = 0;
    double tolerance = 0;
    /// The step or tensor where that was.
    std::string where;
};

/// What one check found.
struct Finding {
    std::string name;
    Verdict verdict = Verdict::Passed;
    std::vector<Measure> measures;
    /// Sentences: versions, reasons, calls and statuses.
    std::vector<std::string> notes;
    std::optional<double> stepMs;

    void fail(std::string reason);
    /// Keeps the largest error of each kind, and fails beyond the tolerance. A NaN counts as infinite.
    void add(Measure measure);
    /// Any fallback fails a check, although the numbers may then be right.
    void add(const StepDown& step);
};

Value findingValue(const Finding& finding);
Finding findingFrom(const Value& value);

} // namespace netloom::checkup
