#pragma once

#include "diagnosis/Diagnostic.h"

/// Diagnostics as the command line shows them.
namespace netloom::cli {

/// With null for a size that varies.
Value sizesValue(const Shape& shape);
/// Each step starts a new, indented line.
std::string trailText(const std::vector<SizeStep>& trail);
Value trailValue(const std::vector<SizeStep>& trail);

/// Several lines: the message, how it came about, the cause and the fixes.
std::string problemText(const Diagnostic& diagnostic);
Value problemsValue(const std::vector<Diagnostic>& diagnostics);
/// Prints each on standard error.
void reportProblems(const std::vector<Diagnostic>& diagnostics);

inline bool hasErrors(const std::vector<Diagnostic>& diagnostics)
{
    return countOf(diagnostics, Severity::Error) > 0;
}

} // namespace netloom::cli
