#include "exchange/PythonFormula.h"

#include "base/Text.h"
#include "exchange/pytorch/Python.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

using expression::Term;
using pytorch::call;
using pytorch::literal;
using Kind = Term::Kind;

/// Python's operators bind as a formula's do.
enum Binding { Sum, Product, Sign, Power, Whole };

struct Code {
    std::string text;
    Binding binding = Whole;
    bool isNumber = false;

    std::string within(int least) const { return binding < least ? "(" + text + ")" : text; }
};

std::string letterOf(int port)
{
    return {char('a' + port)};
}

class Printer {
public:
    Printer(const std::string& axes, bool isKeras) : m_axes(axes), m_isKeras(isKeras) {}

    pytorch::Lines run(const std::vector<Term>& terms) &&
    {
        // Python limits how deep brackets go, and a reader how long a line is.
        constexpr std::size_t longestPart = 80;
        for (const Term& term : terms) {
            Code code = codeOf(term);
            if (code.text.size() > longestPart && &term != &terms.back())
                code = named(code);
            m_codes.push_back(std::move(code));
        }
        const Code& whole = m_codes.back();
        m_lines.push_back("return " + (whole.isNumber ? call(plain("full_like"), {"a", whole.text}) : whole.text));
        return std::move(m_lines);
    }

private:
    std::string plain(const std::string& function) const { return (m_isKeras ? "ops." : "torch.") + function; }

    Code named(const Code& code)
    {
        const std::string name = "part" + std::to_string(m_lines.size() + 1);
        m_lines.push_back(name + " = " + code.text);
        return {name};
    }

    Code infix(const Term& term, const std::string& sign, Binding binding) const
    {
        // Only a power groups from the right.
        const int left = binding + (binding == Power ? 1 : 0);
        return {m_codes[term.left].within(left) + sign +
                    m_codes[term.right].within(binding == Power ? Sign : binding + 1),
                binding};
    }

    Code extreme(const Term& term) const
    {
        const bool isMin = term.kind == Kind::Min;
        const bool swaps = m_codes[term.left].isNumber;
        const Code& first = m_codes[swaps ? term.right : term.left];
        const Code& second = m_codes[swaps ? term.left : term.right];
        if (second.isNumber && !m_isKeras)
            return {call("torch.clamp", {first.text, (isMin ? "max=" : "min=") + second.text})};
        return {call(plain(isMin ? "minimum" : "maximum"), {first.text, second.text})};
    }

    Code activated(const op::Activation& activation, const std::string& x) const
    {
        using enum op::Function;
        std::string name(op::functionNames[int(activation.function)]);
        if (m_isKeras && name.starts_with("hard"))
            name = activation.function == HardSwish ? "hard_silu" : "hard_sigmoid";
        const bool isPlain = m_isKeras || activation.function == Sigmoid || activation.function == Tanh;
        const std::string option = activation.function == LeakyRelu           ? literal(activation.slope)
                                   : activation.function == Gelu && m_isKeras ? "approximate=False"
                                                                              : "";
        return {call(m_isKeras && activation.function == Mish ? "keras.activations.mish"
                     : isPlain                                ? plain(name)
                                                              : "F." + name,
                     {x, option})};
    }

    Code along(const std::string& function, const Code& x, const std::string& roles, bool reduces) const
    {
        Sizes places;
        for (const char role : roles)
            places.push_back(std::int64_t(m_axes.find(role)) + 1);
        if (places.empty())
            return x;
        const std::string keeping = m_isKeras ? "keepdims=True" : "keepdim=True";
        return {call(plain(function),
                     {x.text, (m_isKeras ? "axis=" : "dim=") + pytorch::perAxis(places), reduces ? keeping : ""})};
    }

    Code noise(const Code& given)
    {
        const std::string x = (given.text.size() == 1 ? given : named(given)).text;
        const std::string drawn = m_isKeras ? "keras.random.normal(ops.shape(" + x + "), seed=self.seed) if training"
                                            : "torch.randn_like(" + x + ") if self.training";
        return named({drawn + " else " + call(plain("zeros_like"), {x})});
    }

    Code codeOf(const Term& term)
    {
        const Code x = term.left < 0 ? Code() : m_codes[term.left];
        switch (term.kind) {
        case Kind::Number: {
            const bool isWhole = std::abs(term.number) < 1e6 && term.number == std::round(term.number);
            return {isWhole ? literal(std::int64_t(term.number)) : literal(term.number), term.number < 0 ? Sign : Whole,
                    true};
        }
        case Kind::Input:
            return {letterOf(term.port)};
        case Kind::Negate:
            return {"-" + x.within(Power), Sign};
        case Kind::Add:
            return infix(term, " + ", Sum);
        case Kind::Subtract:
            return infix(term, " - ", Sum);
        case Kind::Multiply:
            return infix(term, " * ", Product);
        case Kind::Divide:
            return infix(term, " / ", Product);
        case Kind::Power:
            return infix(term, " ** ", Power);
        case Kind::Min:
        case Kind::Max:
            return extreme(term);
        case Kind::Exp:
            return {call(plain("exp"), {x.text})};
        case Kind::Log:
            return {call(plain("log"), {x.text})};
        case Kind::Sqrt:
            return {call(plain("sqrt"), {x.text})};
        case Kind::Abs:
            return {call(plain("abs"), {x.text})};
        case Kind::Activation:
            return activated(term.activation, x.text);
        case Kind::Softmax:
        case Kind::LogSoftmax:
            return along(term.kind == Kind::Softmax ? "softmax" : "log_softmax", x, "C", false);
        case Kind::Sum:
        case Kind::Mean:
            return along(term.kind == Kind::Sum ? "sum" : "mean", x, term.axes.empty() ? m_axes : term.axes, true);
        case Kind::Noise:
            break;
        }
        return noise(x);
    }

    const std::string& m_axes;
    bool m_isKeras;
    std::vector<Code> m_codes;
    pytorch::Lines m_lines;
};

} // namespace

PythonFormula::PythonFormula(const Analysis& analysis, LayerIndex layer)
    : m_parsed(expression::parse(analysis.layers[layer].settings()["expression"].text())),
      m_shape(*analysis.layers[layer].shape)
{
    const OpGraph& graph = analysis.graph;
    if (const auto head = std::ranges::find(graph.heads, layer, &Head::layer); head != graph.heads.end())
        m_shape = graph.values[graph.ops[head->op].inputs.front()].shape;
    for (int port = 0; port < int(expression::mostInputs); ++port)
        if (m_parsed.uses(port))
            m_ports.push_back(port);
    if (m_ports.empty())
        m_ports.push_back(0);
}

std::string PythonFormula::letters() const
{
    std::vector<std::string> names(m_ports.size());
    std::ranges::transform(m_ports, names.begin(), letterOf);
    return joined(names);
}

bool PythonFormula::drawsNoise() const
{
    return std::ranges::count(m_parsed.terms, Kind::Noise, &Term::kind) > 0;
}

std::vector<std::string> PythonFormula::body(const std::string& axes, Library library) const
{
    return Printer(axes, library == Library::Keras).run(m_parsed.terms);
}

} // namespace netloom
