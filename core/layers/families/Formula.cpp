#include "layers/families/Formula.h"

#include "base/Random.h"
#include "layers/families/Axes.h"

namespace netloom {
namespace {

using expression::Term;
using Map = op::Map::Kind;
using Combine = op::Combine::Kind;

Problem problemAt(const Message& mistake, TextSpan span)
{
    return {.code = code::badFormula,
            .message = NL_TR("Formulas", "{layer}, column {column}: {mistake}")
                           .with("column", std::to_string(span.first + 1))
                           .with("mistake", mistake),
            .attribute = "expression",
            .span = span};
}

class Calculator {
public:
    Calculator(Lowering& layer, const expression::Parsed& parsed, const std::vector<ValueId>& values)
        : m_layer(layer), m_terms(parsed.terms), m_values(values)
    {
        std::vector<ValueId> used;
        for (int port = 0; port < std::ssize(values); ++port)
            if (parsed.uses(port))
                used.push_back(values[port]);
        m_axes = mergedAxes(layer, used);
    }

    ValueId run()
    {
        for (const Term& term : m_terms) {
            m_results.push_back({.value = valueOf(term), .port = portBehind(term)});
            if (m_layer.failed())
                return none;
        }
        // A layer's result is always its own op's.
        if (m_terms.back().kind == Term::Kind::Number)
            return mapped(m_values.front(), Map::Fill, m_terms.back().number);
        return m_terms.back().kind == Term::Kind::Input ? mapped(m_results.back().value, Map::Times, 1)
                                                        : m_results.back().value;
    }

private:
    struct Result {
        /// `none` for a number.
        ValueId value = none;
        /// One of the layer's wires that it is worked out from, for a problem to point at.
        int port = 0;
    };

    int portBehind(const Term& term) const
    {
        if (term.left < 0)
            return term.port < std::ssize(m_layer.inputs()) ? term.port : 0;
        return m_results[m_results[term.left].value == none ? term.right : term.left].port;
    }

    ValueId fail(const Term& term, const Message& mistake) { return m_layer.fail(problemAt(mistake, term.span)); }
    ValueId mapped(ValueId x, Map kind, double number = 0) { return m_layer.emit(op::Map{kind, number}, {x}); }

    ValueId valueOf(const Term& term)
    {
        const ValueId x = term.left < 0 ? none : m_results[term.left].value;
        using enum Term::Kind;
        switch (term.kind) {
        case Number:
            return none;
        case Input:
            return input(term);
        case Negate:
            return mapped(x, Map::Times, -1);
        case Exp:
            return mapped(x, Map::Exp);
        case Log:
            return mapped(x, Map::Log);
        case Sqrt:
            return mapped(x, Map::Power, 0.5);
        case Abs:
            return mapped(x, Map::Abs);
        case Activation:
            return m_layer.emit(term.activation, {x});
        case Softmax:
        case LogSoftmax:
            return m_layer.shape(x).has('C') ? m_layer.emit(op::Softmax{.log = term.kind == LogSoftmax}, {x})
                                             : lacks(term, x, 'C');
        case Sum:
        case Mean:
            return reduced(term, x);
        case Noise:
            return m_layer.emit(op::Noise{.deviation = m_layer.addControl(1),
                                          .stream = Draws::hash(m_layer.path() + "." + std::to_string(m_draws++))},
                                {mapped(x, Map::Fill)});
        default:
            return binary(term);
        }
    }

    ValueId input(const Term& term)
    {
        if (term.port < std::ssize(m_values))
            return m_values[term.port];
        const Message mistake = m_values.size() == 1
                                    ? NL_TR("Formulas", "There is no input {name}. The only one is called a.")
                                    : NL_TR("Formulas", "There is no input {name}. The inputs are a to {last}.");
        return fail(term, mistake.with("name", std::string(1, char('a' + term.port)))
                              .with("last", std::string(1, char('a' + m_values.size() - 1))));
    }

    ValueId lacks(const Term& term, ValueId x, char role)
    {
        return fail(term, NL_TR("Formulas", "This works along {role}, but it gets {shape}.")
                              .with("role", std::string(1, role))
                              .with("shape", m_layer.shape(x).text()));
    }

    ValueId reduced(const Term& term, ValueId x)
    {
        // An axis that only another input has counts as one of size 1.
        for (const char role : term.axes)
            if (m_axes.find(role) == std::string::npos)
                return lacks(term, x, role);
        const auto kind = term.kind == Term::Kind::Sum ? op::Resample::Kind::Total : op::Resample::Kind::Adaptive;
        const ValueId whole = x;
        for (const char role : allRoles) {
            TracedShape shape = m_layer.traced(x);
            if (shape.shape.size(role) == 1 || (!term.axes.empty() && term.axes.find(role) == std::string::npos))
                continue;
            shape.set(m_layer.graph(), m_layer.settingOrigin(role, 1, "expression"));
            x = resampled(m_layer, {.role = role, .kind = kind}, x, shape);
        }
        return x == whole ? mapped(x, Map::Times, 1) : x;
    }

    /// `none` for those that need the number in a shape.
    ValueId withNumber(Term::Kind kind, ValueId x, double number, bool numberLeads)
    {
        using enum Term::Kind;
        if (kind == Add || kind == Multiply)
            return mapped(x, kind == Add ? Map::Shift : Map::Times, number);
        if (kind == Subtract)
            return numberLeads ? mapped(mapped(x, Map::Times, -1), Map::Shift, number) : mapped(x, Map::Shift, -number);
        if (kind == Divide && !numberLeads)
            return mapped(x, Map::Times, 1 / number);
        return kind == Power && !numberLeads ? mapped(x, Map::Power, number) : none;
    }

    ValueId binary(const Term& term)
    {
        std::array sides{m_results[term.left], m_results[term.right]};
        if (sides[0].value == none || sides[1].value == none) {
            const bool leads = sides[0].value == none;
            const double number = m_terms[leads ? term.left : term.right].number;
            const ValueId x = sides[leads ? 1 : 0].value;
            if (const ValueId direct = withNumber(term.kind, x, number, leads); direct != none)
                return direct;
            sides[leads ? 0 : 1].value = mapped(x, Map::Fill, number);
        }
        const std::optional<TracedShape> shape = linedUp(term, sides[0].value, sides[1].value);
        if (!shape)
            return none;
        const std::vector<ValueId> inputs{sides[0].value,
                                          alignedTo(m_layer, sides[1].port, shape->length, sides[1].value)};
        using enum Term::Kind;
        if (term.kind == Add || term.kind == Subtract)
            return m_layer.emit(term.kind == Add ? op::Add() : op::Add{.factors = {1, -1}}, inputs, *shape);
        const Combine kind = term.kind == Multiply ? Combine::Multiply
                             : term.kind == Divide ? Combine::Divide
                             : term.kind == Power  ? Combine::Power
                             : term.kind == Min    ? Combine::Minimum
                                                   : Combine::Maximum;
        return m_layer.emit(op::Combine{kind}, inputs, *shape);
    }

    std::optional<TracedShape> linedUp(const Term& term, ValueId left, ValueId right)
    {
        const std::array shapes{m_layer.shape(left), m_layer.shape(right)};
        TracedShape merged;
        for (const char role : m_axes) {
            const bool leftDecides = shapes[0].size(role) != 1 || !shapes[1].has(role);
            const ValueInfo& deciding = m_layer.graph().values[leftDecides ? left : right];
            if (shapes[1].size(role) != 1 && shapes[1].size(role) != deciding.shape.size(role)) {
                fail(term, NL_TR("Formulas", "{first} and {second} cannot be lined up, because they differ in {axis}.")
                               .with("first", shapes[0].text())
                               .with("second", shapes[1].text())
                               .with("axis", roleName(role)));
                return std::nullopt;
            }
            if (deciding.shape.has(role))
                merged.set(m_layer.graph(), deciding.origin(role));
            if (role == 'T')
                merged.length = deciding.length;
        }
        return merged;
    }

    Lowering& m_layer;
    const std::vector<Term>& m_terms;
    const std::vector<ValueId>& m_values;
    /// The order of the result.
    std::string m_axes;
    std::vector<Result> m_results;
    int m_draws = 0;
};

} // namespace

expression::Parsed parsedExpression(Lowering& layer)
{
    expression::Parsed parsed = expression::parse(layer["expression"].text());
    if (const auto& mistake = parsed.mistake) {
        Problem problem = problemAt(mistake->message, mistake->span);
        if (!mistake->mended.empty())
            problem.suggestions = {{"expression", mistake->mended}};
        layer.fail(std::move(problem));
    }
    return parsed;
}

ValueId computed(Lowering& layer, const expression::Parsed& parsed, const std::vector<ValueId>& values)
{
    return layer.failed() ? none : Calculator(layer, parsed, values).run();
}

Attribute expressionAttribute(Message help, const char* starter)
{
    return {.key = "expression",
            .kind = Kind::Expression,
            .label = NL_TR("Layers", "Expression"),
            .help = std::move(help),
            .group = NL_TR("Layers", "Formula"),
            .starter = starter,
            .required = true};
}

Message expressionSummary(const Settings& settings, std::size_t)
{
    constexpr std::size_t mostShown = 80;
    std::string shown = settings["expression"].text().substr(0, mostShown);
    std::ranges::replace_if(shown, [](char letter) { return letter < ' ' || letter > '~'; }, ' ');
    return Message::verbatim(shown);
}

LayerType formulaLayer()
{
    return {.name = "Formula",
            .family = Family::Merge,
            .help = NL_TR("Layers", "Computes what you type, from its inputs a, b and so on."),
            .stem = "formula",
            .mostInputs = expression::mostInputs,
            .attributes = {expressionAttribute(
                NL_TR("Layers", "Inputs a, b, …, numbers, + - * / ^, exp, log, sqrt, abs, min, max, the activations, "
                                "sum(x, \"HW\"), mean(x) and noise(x)."),
                "a * sigmoid(a)")},
            .summary = expressionSummary,
            .lower = [](Lowering& layer) { return computed(layer, parsedExpression(layer), layer.inputs()); }};
}

} // namespace netloom
