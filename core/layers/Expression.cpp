#include "layers/Expression.h"

#include "base/Shape.h"
#include "base/Text.h"
#include "layers/ExpressionTokens.h"
#include "ops/Functions.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <numbers>

namespace netloom::expression {
namespace {

using Kind = Term::Kind;

const std::map<std::string, Term, std::less<>>& functions()
{
    static const auto all = [] {
        std::map<std::string, Term, std::less<>> byName{{"exp", {Kind::Exp}},
                                                        {"log", {Kind::Log}},
                                                        {"sqrt", {Kind::Sqrt}},
                                                        {"abs", {Kind::Abs}},
                                                        {"min", {Kind::Min}},
                                                        {"max", {Kind::Max}},
                                                        {"sum", {Kind::Sum}},
                                                        {"mean", {Kind::Mean}},
                                                        {"noise", {Kind::Noise}},
                                                        {"softmax", {Kind::Softmax}},
                                                        {"log_softmax", {Kind::LogSoftmax}}};
        for (std::size_t index = 0; index < op::functionNames.size(); ++index)
            byName.emplace(op::functionNames[index],
                           Term{.kind = Kind::Activation, .activation = {.function = op::Function(index)}});
        return byName;
    }();
    return all;
}

/// What a term gives for plain numbers. Nothing if it needs a shape.
std::optional<double> folded(const Term& term, double left, double right)
{
    switch (term.kind) {
    case Kind::Negate:
        return -left;
    case Kind::Add:
        return left + right;
    case Kind::Subtract:
        return left - right;
    case Kind::Multiply:
        return left * right;
    case Kind::Divide:
        return left / right;
    case Kind::Power:
        return std::pow(left, right);
    case Kind::Min:
        return std::min(left, right);
    case Kind::Max:
        return std::max(left, right);
    case Kind::Exp:
        return std::exp(left);
    case Kind::Log:
        return std::log(left);
    case Kind::Sqrt:
        return std::sqrt(left);
    case Kind::Abs:
        return std::abs(left);
    case Kind::Activation:
        return op::pointOn(term.activation, left).value;
    case Kind::Sum:
    case Kind::Mean:
        return left;
    default:
        return std::nullopt;
    }
}

bool fitsFloat(double number)
{
    return std::abs(number) <= std::numeric_limits<float>::max();
}

/// Each rule leaves its result as the last term. After a mistake it is at the end of the text, so all rules run out.
class Parser {
public:
    explicit Parser(std::string_view text) : m_text(text), m_tokens(tokensOf(text)) {}

    Parsed run() &&
    {
        if (m_tokens.back().span.first > int(mostCharacters))
            fail(NL_TR("Formulas", "A formula may have at most {most} characters.").with("most", mostCharacters),
                 {.first = int(mostCharacters), .count = m_tokens.back().span.first - int(mostCharacters)});
        sum();
        if (next().text == ")")
            fail(NL_TR("Formulas", "This bracket was never opened."), next().span, replacing(next(), ""));
        else if (next().kind != Token::Kind::End)
            failForOperator();
        if (m_result.mistake)
            m_result.terms.clear();
        return std::move(m_result);
    }

private:
    const Token& next() const { return m_tokens[m_place]; }
    int last() const { return int(m_result.terms.size()) - 1; }
    bool isNumber(int term) const { return m_result.terms[term].kind == Kind::Number; }

    const Token& take()
    {
        const Token& token = next();
        m_place += token.kind == Token::Kind::End ? 0 : 1;
        return token;
    }

    bool takes(std::string_view sign)
    {
        const bool isThere = next().text == sign;
        m_place += isThere ? 1 : 0;
        return isThere;
    }

    std::string replacing(const Token& token, std::string_view other) const
    {
        return std::string(m_text).replace(token.text.data() - m_text.data(), token.text.size(), other);
    }

    void fail(const Message& message, TextSpan span, std::string mended = {})
    {
        if (!m_result.mistake)
            m_result.mistake = {.message = message, .span = span, .mended = std::move(mended)};
        m_place = m_tokens.size() - 1;
    }

    /// For what stands after a whole value, and is no operator.
    void failForOperator()
    {
        static const std::map<std::string_view, std::string_view> lookalikes{
            {"**", "^"}, {"×", "*"}, {"·", "*"}, {"÷", "/"}, {"−", "-"}, {"²", "^2"}, {"³", "^3"}};
        const Token& token = next();
        if (const auto meant = lookalikes.find(token.text); meant != lookalikes.end())
            fail(NL_TR("Formulas", "Write {meant} in place of {text}.")
                     .with("meant", meant->second)
                     .with("text", token.text),
                 token.span, replacing(token, meant->second));
        else if (token.kind != Token::Kind::Sign || token.text == "(")
            fail(NL_TR("Formulas", "An operator is missing before {text}.").with("text", token.text), token.span);
        else
            fail(NL_TR("Formulas", "\"{text}\" is not an operator. Those are + - * / and ^.").with("text", token.text),
                 token.span);
    }

    void close(const Token& opening)
    {
        if (next().kind == Token::Kind::End)
            fail(NL_TR("Formulas", "This bracket is never closed."), opening.span);
        else if (!takes(")"))
            failForOperator();
    }

    /// Its operands are the last term, and `left` if it has two.
    void add(Term term, const Token& token, int left = -1)
    {
        if (m_result.mistake)
            return;
        std::vector<Term>& terms = m_result.terms;
        term.span = token.span;
        term.left = left < 0 ? last() : left;
        term.right = left < 0 ? -1 : last();
        if (term.kind == Kind::Divide && isNumber(last()) && !fitsFloat(1 / terms.back().number))
            return fail(NL_TR("Formulas", "This divides by zero."), token.span);
        if (!isNumber(term.left) || !isNumber(last())) {
            terms.push_back(std::move(term));
            return;
        }
        const std::optional<double> number = folded(term, terms[term.left].number, terms.back().number);
        if (!number)
            return fail(NL_TR("Formulas", "{name} takes its shape from an input, so a number will not do.")
                            .with("name", token.text),
                        token.span);
        if (!fitsFloat(*number))
            return fail(NL_TR("Formulas", "This gives no finite number."), token.span);
        terms.resize(term.left);
        terms.push_back({.span = token.span, .number = *number});
    }

    void sum()
    {
        product();
        while (next().text == "+" || next().text == "-") {
            const Token& sign = take();
            const int left = last();
            product();
            add({sign.text == "+" ? Kind::Add : Kind::Subtract}, sign, left);
        }
    }

    void product()
    {
        signedPower();
        while (next().text == "*" || next().text == "/") {
            const Token& sign = take();
            const int left = last();
            signedPower();
            add({sign.text == "*" ? Kind::Multiply : Kind::Divide}, sign, left);
        }
    }

    /// All nesting passes through here. -a^b^c is -(a^(b^c)).
    void signedPower()
    {
        if (m_depth++ > mostDepth)
            fail(NL_TR("Formulas", "A formula may be nested at most {most} deep.").with("most", mostDepth),
                 next().span);
        if (const Token& sign = next(); takes("-") || takes("+")) {
            signedPower();
            if (sign.text == "-")
                add({Kind::Negate}, sign);
        } else {
            value();
            if (const Token& caret = next(); takes("^")) {
                const int base = last();
                signedPower();
                add({Kind::Power}, caret, base);
            }
        }
        --m_depth;
    }

    void value()
    {
        const Token& token = take();
        if (token.kind == Token::Kind::Number) {
            number(token);
        } else if (token.kind == Token::Kind::Name) {
            named(token);
        } else if (token.text == "(") {
            sum();
            close(token);
        } else if (token.kind == Token::Kind::End) {
            fail(NL_TR("Formulas", "It ends where a number, an input or a function should follow."), token.span);
        } else {
            fail(NL_TR("Formulas", "A number, an input or a function should stand here, not {text}.")
                     .with("text", token.text),
                 token.span, token.text == "−" ? replacing(token, "-") : "");
        }
    }

    void number(const Token& token)
    {
        Term& term = m_result.terms.emplace_back(Term{.span = token.span});
        if (const auto read = std::from_chars(token.text.begin(), token.text.end(), term.number);
            read.ptr != token.text.end())
            fail(NL_TR("Formulas", "{text} is not a number.").with("text", token.text), token.span);
        else if (read.ec != std::errc() || !fitsFloat(term.number))
            fail(NL_TR("Formulas", "{text} is beyond the range of a float.").with("text", token.text), token.span);
    }

    void named(const Token& name)
    {
        const char letter = name.text.front();
        if (const auto function = functions().find(name.text); function != functions().end())
            call(function->second, name);
        else if (name.text == "pi")
            m_result.terms.push_back({.span = name.span, .number = std::numbers::pi});
        else if (name.text.size() == 1 && letter >= 'a' && letter <= 'z')
            m_result.terms.push_back({.kind = Kind::Input, .span = name.span, .port = letter - 'a'});
        else if (next().text != "(")
            fail(NL_TR("Formulas", "{name} is not known. The inputs are called a, b, c and so on.")
                     .with("name", name.text),
                 name.span);
        else
            failForFunction(name);
    }

    void failForFunction(const Token& name)
    {
        std::vector<std::string> known;
        for (const auto& [other, term] : functions())
            known.push_back(other);
        const auto nearest = name.text == "ln" ? std::optional<std::string>("log") : nearestName(name.text, known);
        const Message message =
            nearest
                ? NL_TR("Formulas", "There is no function {name}. Did you mean {nearest}?").with("nearest", *nearest)
                : NL_TR("Formulas", "There is no function {name}. There are {names}.").with("names", joined(known));
        fail(message.with("name", name.text), name.span, nearest ? replacing(name, *nearest) : "");
    }

    void call(Term term, const Token& name)
    {
        const Token& opening = next();
        if (!takes("("))
            return fail(NL_TR("Formulas", "{name} needs brackets, as in {name}(a).").with("name", name.text),
                        name.span);
        sum();
        if (term.kind == Kind::Min || term.kind == Kind::Max) {
            if (next().text == ")")
                fail(NL_TR("Formulas", "{name} compares two values or more, as in {name}(a, 0).")
                         .with("name", name.text),
                     name.span);
            for (int left = last(); takes(","); left = last()) {
                sum();
                add(term, name, left);
            }
            return close(opening);
        }
        if ((term.kind == Kind::Sum || term.kind == Kind::Mean) && takes(","))
            term.axes = axes();
        else if (term.activation.function == op::Function::LeakyRelu && takes(","))
            term.activation.slope = slope();
        if (next().text == ",")
            fail(NL_TR("Formulas", "{name} takes no further argument.").with("name", name.text), next().span);
        close(opening);
        add(std::move(term), name);
    }

    std::string axes()
    {
        const Token& token = take();
        const bool isQuoted = token.kind == Token::Kind::Quoted;
        std::string roles(isQuoted ? token.text.substr(1, token.text.size() - 2) : token.text);
        if (roles.empty() || !areRoles(roles))
            fail(NL_TR("Formulas",
                       "Axes are letters from C, T, D, H and W, each at most once and in quotes, as in \"HW\"."),
                 token.span);
        else if (!isQuoted)
            fail(NL_TR("Formulas", "Axes stand in quotes."), token.span, replacing(token, '"' + roles + '"'));
        return roles;
    }

    double slope()
    {
        const TextSpan start = next().span;
        sum();
        if (!m_result.mistake && !isNumber(last()))
            fail(NL_TR("Formulas", "The slope must be a plain number."), start);
        if (m_result.mistake)
            return 0;
        const double number = m_result.terms.back().number;
        m_result.terms.pop_back();
        return number;
    }

    std::string_view m_text;
    std::vector<Token> m_tokens;
    std::size_t m_place = 0;
    int m_depth = 0;
    Parsed m_result;
};

} // namespace

bool Parsed::uses(int port) const
{
    return std::ranges::any_of(terms, [&](const Term& term) { return term.kind == Kind::Input && term.port == port; });
}

Parsed parse(std::string_view text)
{
    return Parser(text).run();
}

} // namespace netloom::expression
