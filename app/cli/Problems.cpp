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

Value fixValue(const Fix& fix)
{
    constexpr std::size_t mostShapes = 20;
    Value shapes = Value::array();
    for (const ShapeChange& change : std::span(fix.shapes).first(std::min(fix.shapes.size(), mostShapes)))
        shapes.append(
            Value::object({{"name", change.path}, {"shape", sizesValue(change.shape)}, {"axes", change.shape.axes}}));
    return Value::object({{"label", fix.label.english()},
                          {"automatic", fix.automatic},
                          {"errors_left", fix.errorsLeft},
                          {"shapes", std::move(shapes)}});
}

Value problemValue(const Diagnostic& diagnostic)
{
    Value fixes = Value::array();
    for (const Fix& fix : diagnostic.fixes)
        fixes.append(fixValue(fix));
    return Value::object({{"code", diagnostic.code},
                          {"severity", severityName(diagnostic.severity)},
                          {"layer", textOrNull(diagnostic.layer)},
                          {"cause", textOrNull(diagnostic.cause)},
                          {"attribute", textOrNull(diagnostic.attribute)},
                          {"column", diagnostic.span.count > 0 ? Value(diagnostic.span.first + 1) : Value()},
                          {"message", diagnostic.english()},
                          {"trail", trailValue(diagnostic.trail)},
                          {"fixes", std::move(fixes)}});
}

} // namespace

Value sizesValue(const Shape& shape)
{
    Value sizes = Value::array();
    for (const std::int64_t size : shape.sizes)
        sizes.append(size == varyingSize ? Value() : Value(size));
    return sizes;
}

std::string trailText(const std::vector<SizeStep>& trail)
{
    std::string text;
    for (const SizeStep& step : trail)
        text += "\n    " + stepText(step);
    return text;
}

Value trailValue(const std::vector<SizeStep>& trail)
{
    Value lines = Value::array();
    for (const SizeStep& step : trail)
        lines.append(stepText(step));
    return lines;
}

std::string problemText(const Diagnostic& diagnostic)
{
    std::string text =
        fmt::format("{} [{}]: {}", severityName(diagnostic.severity), diagnostic.code, diagnostic.message.english());
    for (const Message& detail : diagnostic.details)
        text += "\n  " + detail.english();
    text += trailText(diagnostic.trail);
    if (!diagnostic.cause.empty())
        text += "\n  cause: " + diagnostic.cause;
    for (const Fix& fix : diagnostic.fixes) {
        text += "\n  fix: " + fix.label.english() + (fix.automatic ? "" : " (only by hand)");
        if (fix.shape && !fix.shapes.empty())
            text += "\n    then " + diagnostic.layer + " gives " + fix.shape->text();
    }
    if (diagnostic.severity != Severity::Note)
        text += "\n  more: netloom explain " + diagnostic.code;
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
