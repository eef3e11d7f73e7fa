#include "cli/Problems.h"

#include "cli/Output.h"

#include <fmt/format.h>

namespace netloom::cli {
namespace {

Value textOrNull(const std::string& text)
{
    return text.empty() ? Value() : Value(text);
}

std::string stepText(const SizeStep& step)
{
    const std::string settings = step.settings.empty() ? "" : " (" + step.settings.english() + ")";
    return fmt::format("{}: {} {} {}{}", step.path, roleName(step.role).english(), step.arithmetic.english(), step.size,
                       settings);
}

Value problemValue(const Diagnostic& diagnostic)
{
    Value fixes = Value::array();
    for (const Fix& fix : diagnostic.fixes)
        fixes.append(Value::object({{"label", fix.label.english()}, {"automatic", fix.automatic}}));
    Value trail = Value::array();
    for (const SizeStep& step : diagnostic.trail)
        trail.append(stepText(step));
    return Value::object({{"code", diagnostic.code},
                          {"severity", severityName(diagnostic.severity)},
                          {"layer", textOrNull(diagnostic.layer)},
                          {"cause", textOrNull(diagnostic.cause)},
                          {"attribute", textOrNull(diagnostic.attribute)},
                          {"message", diagnostic.english()},
                          {"trail", std::move(trail)},
                          {"fixes", std::move(fixes)}});
}

} // namespace

std::string problemText(const Diagnostic& diagnostic)
{
    std::string text =
        fmt::format("{} [{}]: {}", severityName(diagnostic.severity), diagnostic.code, diagnostic.message.english());
    for (const Message& detail : diagnostic.details)
        text += "\n  " + detail.english();
    for (const SizeStep& step : diagnostic.trail)
        text += "\n    " + stepText(step);
    if (!diagnostic.cause.empty())
        text += "\n  cause: " + diagnostic.cause;
    for (const Fix& fix : diagnostic.fixes)
        text += "\n  fix: " + fix.label.english() + (fix.automatic ? "" : " (only by hand)");
    return text;
}

Value problemsValue(const std::vector<Diagnostic>& diagnostics)
{
    Value list = Value::array();
    for (const Diagnostic& diagnostic : diagnostics)
        list.append(problemValue(diagnostic));
    return list;
}

void reportProblems(const std::vector<Diagnostic>& diagnostics)
{
    for (const Diagnostic& diagnostic : diagnostics)
        printMessage(problemText(diagnostic));
}

} // namespace netloom::cli
