#pragma once

#include "diagnosis/Diagnostic.h"

/// Diagnostics as the command line shows them.
namespace netloom::cli {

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
