#include "exchange/onnx/in/Functions.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace netloom::onnx::in {
namespace {

constexpr double seluAlpha = 1.6732632423543772;
constexpr double seluGamma = 1.0507009873554805;

double sigmoid(double x)
{
    return 1 / (1 + std::exp(-x));
}

double softplus(double x)
{
    return std::max(x, 0.0) + std::log1p(std::exp(-std::abs(x)));
}

double elu(double x, double alpha)
{
    return x > 0 ? x : alpha * std::expm1(x);
}

using OfOne = std::function<double(double)>;
using OfTwo = double (*)(double, double);

OfOne functionOfOne(const Node& node)
{
    static const std::map<std::string, double (*)(double)> plain{
        {"Neg", [](double x) { return -x; }},
        {"Abs", [](double x) { return std::abs(x); }},
        {"Sqrt", [](double x) { return std::sqrt(x); }},
        {"Reciprocal", [](double x) { return 1 / x; }},
        {"Exp", [](double x) { return std::exp(x); }},
        {"Log", [](double x) { return std::log(x); }},
        {"Erf", [](double x) { return std::erf(x); }},
        {"Sin", [](double x) { return std::sin(x); }},
        {"Cos", [](double x) { return std::cos(x); }},
        {"Floor", [](double x) { return std::floor(x); }},
        {"Ceil", [](double x) { return std::ceil(x); }},
        {"Round", [](double x) { return std::nearbyint(x); }},
        {"Sign", [](double x) { return double((x > 0) - (x < 0)); }},
        {"Softsign", [](double x) { return x / (1 + std::abs(x)); }},
        {"Not", [](double x) { return double(x == 0); }},
        {"IsNaN", [](double x) { return double(std::isnan(x)); }},
    };
    static const std::map<std::string, std::string_view> named{{"Relu", "relu"}, {"Sigmoid", "sigmoid"},
                                                               {"Tanh", "tanh"}, {"Softplus", "softplus"},
                                                               {"Mish", "mish"}, {"HardSwish", "hardswish"}};
    const std::string& type = node.type;
    if (plain.contains(type))
        return plain.at(type);
    if (named.contains(type))
        return [name = named.at(type)](double x) { return activate(name, x); };
    if (type == "Gelu")
        return [name = node.text("approximate", "") == "tanh" ? "tanh_gelu" : "gelu"](double x) {
            return activate(name, x);
        };
    if (type == "LeakyRelu")
        return [slope = node.number("alpha", 0.01)](double x) { return x > 0 ? x : slope * x; };
    const double alpha = node.number("alpha", type == "Selu" ? seluAlpha : type == "HardSigmoid" ? 0.2 : 1);
    if (type == "Elu" || type == "Selu")
        return [alpha, gamma = node.number("gamma", type == "Elu" ? 1 : seluGamma)](double x) {
            return gamma * elu(x, alpha);
        };
    if (type == "Celu")
        return [alpha](double x) { return alpha * elu(x / alpha, 1); };
    if (type == "Swish")
        return [alpha](double x) { return x * sigmoid(alpha * x); };
    if (type == "HardSigmoid")
        return [alpha, beta = node.number("beta", 0.5)](double x) { return std::clamp(alpha * x + beta, 0.0, 1.0); };
    return {};
}

const std::map<std::string, OfTwo>& comparisons()
{
    static const std::map<std::string, OfTwo> table{
        {"Equal", [](double a, double b) { return double(a == b); }},
        {"Less", [](double a, double b) { return double(a < b); }},
        {"Greater", [](double a, double b) { return double(a > b); }},
        {"LessOrEqual", [](double a, double b) { return double(a <= b); }},
        {"GreaterOrEqual", [](double a, double b) { return double(a >= b); }},
        {"And", [](double a, double b) { return double(a != 0 && b != 0); }},
        {"Or", [](double a, double b) { return double(a != 0 || b != 0); }},
        {"Xor", [](double a, double b) { return double((a != 0) != (b != 0)); }},
    };
    return table;
}

OfTwo functionOfTwo(const Node& node)
{
    static const std::map<std::string, OfTwo> table{
        {"Add", [](double a, double b) { return a + b; }},
        {"Sum", [](double a, double b) { return a + b; }},
        {"Sub", [](double a, double b) { return a - b; }},
        {"Mul", [](double a, double b) { return a * b; }},
        {"Div", [](double a, double b) { return a / b; }},
        {"Pow", [](double a, double b) { return std::pow(a, b); }},
        {"Min", [](double a, double b) { return std::min(a, b); }},
        {"Max", [](double a, double b) { return std::max(a, b); }},
        {"Mod", [](double a, double b) { return a - b * std::floor(a / b); }},
    };
    if (node.type == "Mod" && node.integer("fmod", 0) != 0)
        return [](double a, double b) { return std::fmod(a, b); };
    if (comparisons().contains(node.type))
        return comparisons().at(node.type);
    return table.contains(node.type) ? table.at(node.type) : nullptr;
}

} // namespace

Formula formulaOf(const Node& node)
{
    using Numbers = std::span<const double>;
    if (node.inputs.empty())
        return {};
    if (const OfOne function = functionOfOne(node))
        return [function](Numbers x) { return function(x[0]); };
    if (const OfTwo function = functionOfTwo(node))
        return [function](Numbers x) { return std::accumulate(x.begin() + 1, x.end(), x[0], function); };
    if (node.type == "Mean")
        return [](Numbers x) { return std::accumulate(x.begin(), x.end(), 0.0) / double(x.size()); };
    if (node.type == "Where" && node.inputs.size() == 3)
        return [](Numbers x) { return x[0] != 0 ? x[1] : x[2]; };
    if (node.type == "Clip")
        return [least = node.number("min", NAN), most = node.number("max", NAN)](Numbers x) {
            return std::fmin(std::fmax(x[0], x.size() > 1 ? x[1] : least), x.size() > 2 ? x[2] : most);
        };
    return {};
}

bool givesTruth(const Node& node)
{
    return comparisons().contains(node.type) || node.type == "IsNaN";
}

std::span<const std::string_view> activationNames()
{
    static constexpr std::array<std::string_view, 14> names{
        "relu", "relu6",     "leaky_relu",  "elu",      "selu",    "gelu", "silu",
        "mish", "hardswish", "hardsigmoid", "softplus", "sigmoid", "tanh", "tanh_gelu"};
    return names;
}

double activate(std::string_view name, double x, double slope)
{
    if (name == "relu" || name == "leaky_relu")
        return x > 0 ? x : name == "relu" ? 0 : slope * x;
    if (name == "relu6")
        return std::clamp(x, 0.0, 6.0);
    if (name == "elu" || name == "selu")
        return name == "elu" ? elu(x, 1) : seluGamma * elu(x, seluAlpha);
    if (name == "gelu")
        return x * (1 + std::erf(x / std::numbers::sqrt2)) / 2;
    if (name == "tanh_gelu")
        return x * (1 + std::tanh(std::sqrt(2 / std::numbers::pi) * (x + 0.044715 * x * x * x))) / 2;
    if (name == "sigmoid" || name == "silu")
        return (name == "silu" ? x : 1) * sigmoid(x);
    if (name == "softplus" || name == "mish")
        return name == "mish" ? x * std::tanh(softplus(x)) : softplus(x);
    if (name == "hardsigmoid" || name == "hardswish")
        return (name == "hardswish" ? x : 1) * std::clamp(x / 6 + 0.5, 0.0, 1.0);
    return std::tanh(x);
}

} // namespace netloom::onnx::in
