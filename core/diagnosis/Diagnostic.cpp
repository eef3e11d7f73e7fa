#include "diagnosis/Diagnostic.h"

#include <algorithm>

namespace netloom {

std::string Diagnostic::english() const
{
    std::string text = message.english();
    for (const Message& detail : details)
        text += " " + detail.english();
    return text;
}

std::string_view severityName(Severity severity)
{
    return severity == Severity::Error ? "error" : severity == Severity::Warning ? "warning" : "note";
}

int countOf(const std::vector<Diagnostic>& diagnostics, Severity severity)
{
    return int(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

} // namespace netloom
