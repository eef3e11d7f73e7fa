#include "exchange/Floats.h"
#include "exchange/onnx/in/Net.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

/// Exporters spell an activation or a norm in many ways. Instead of knowing each, this tries the steps on some numbers.
namespace netloom::onnx::in {
namespace {

using Signal = std::vector<double>;

constexpr std::size_t mostSteps = 20;

bool canRun(const Stage& stage)
{
    return stage.formula || !stage.meanOver.empty() || stage.is("Scale");
}

/// The stages that `last` may be a function of, the nearest first.
std::vector<StageId> forerunners(const Net& net, StageId last)
{
    std::vector<StageId> found;
    for (std::set<StageId> open{last}; !open.empty() && found.size() < mostSteps;) {
        const StageId latest = open.extract(std::prev(open.end())).value();
        found.push_back(latest);
        if (!canRun(net[latest]))
            break;
        open.insert(net[latest].inputs.begin(), net[latest].inputs.end());
    }
    return found;
}

/// Runs the steps, of which the last in the list is their source, on values that lie along the roles `along`.
std::optional<Signal> run(const Net& net, std::span<const StageId> steps, const Signal& source,
                          const std::string& along)
{
    std::map<StageId, Signal> signals{{steps.back(), source}};
    for (auto step = steps.rbegin() + 1; step != steps.rend(); ++step) {
        const Stage& stage = net[*step];
        if (!std::ranges::all_of(stage.inputs, [&](StageId input) { return signals.contains(input); }))
            return std::nullopt;
        Signal result = signals.at(stage.inputs.at(0));
        if (!stage.meanOver.empty()) {
            if (stage.meanOver != along)
                return std::nullopt;
            std::ranges::fill(result, std::accumulate(result.begin(), result.end(), 0.0) / double(result.size()));
        } else if (stage.formula) {
            Signal operands(stage.inputs.size());
            for (std::size_t index = 0; index < result.size(); ++index) {
                std::ranges::transform(stage.inputs, operands.begin(),
                                       [&](StageId input) { return signals.at(input)[index]; });
                result[index] = stage.formula(operands);
            }
        } else if (along == "C" && stage.weights.at("weight").count() == std::ssize(result)) {
            for (std::int64_t index = 0; index < std::ssize(result); ++index)
                result[index] = result[index] * stage.weights.at("weight").at(index) +
                                (stage.weights.contains("bias") ? stage.weights.at("bias").at(index) : 0);
        } else {
            return std::nullopt;
        }
        signals[*step] = std::move(result);
    }
    return signals.at(steps.front());
}

/// The file's constants are rounded to floats.
bool isClose(double found, double wanted)
{
    return std::abs(found - wanted) <= 2e-6 * std::abs(wanted) + 3e-7;
}

const Signal& trialValues()
{
    static const Signal values = [] {
        Signal all{-1, 0};
        for (const double size :
             {1e-3, 0.04, 0.3, 0.7, 1.1, 1.6, 2.2, 2.7, 2.98, 3.02, 3.6, 4.5, 5.97, 6.03, 9.0, 25.0, 80.0, 1e3, 1e6})
            all.insert(all.end(), {size, -size});
        return all;
    }();
    return values;
}

std::optional<Stage> asActivation(const Net& net, std::span<const StageId> steps)
{
    const Signal& x = trialValues();
    const std::optional<Signal> y = run(net, steps, x, "");
    if (!y)
        return std::nullopt;
    const double slope = asTyped(float(-y->front()));
    for (const std::string_view name : activationNames()) {
        bool agrees = name != "leaky_relu" || std::abs(slope - 1) > 1e-5;
        // A formula with exp may overflow where the function itself does not.
        for (std::size_t index = 0; agrees && index < x.size(); ++index)
            agrees = isClose((*y)[index], activate(name, x[index], slope)) ||
                     (std::abs(x[index]) > 100 && !std::isfinite((*y)[index]));
        if (!agrees)
            continue;
        Stage stage{
            .type = "Activation",
            .attributes = Value::object({{"function", name == "tanh_gelu" ? "gelu" : name}}),
            .formula = [name, slope](std::span<const double> values) { return activate(name, values[0], slope); }};
        if (name == "leaky_relu")
            stage.attributes.set("slope", slope);
        if (name == "tanh_gelu")
            stage.notes.push_back(approximation("gelu(approximate=tanh)"));
        return stage;
    }
    return std::nullopt;
}

Signal normalised(Signal x, bool isCentred, double epsilon)
{
    const double mean = isCentred ? std::accumulate(x.begin(), x.end(), 0.0) / double(x.size()) : 0;
    for (double& value : x)
        value -= mean;
    const double deviation =
        std::sqrt(std::inner_product(x.begin(), x.end(), x.begin(), 0.0) / double(x.size()) + epsilon);
    for (double& value : x)
        value /= deviation;
    return x;
}

Signal wave(std::size_t count, double size, double phase)
{
    Signal x(count);
    for (std::size_t index = 0; index < count; ++index)
        x[index] = size * (0.4 + std::sin(phase + 2.4 * double(index)));
    return x;
}

std::optional<Stage> asNorm(const Net& net, std::span<const StageId> steps)
{
    const Shape& shape = net[steps.back()].shape;
    std::string along;
    std::set<double> epsilons{0};
    for (const StageId step : steps.first(steps.size() - 1)) {
        along = std::max(along, net[step].meanOver);
        std::ranges::copy_if(net[step].scalars, std::inserter(epsilons, epsilons.end()),
                             [](double one) { return one > 0 && one < 1; });
    }
    // The mean of a single channel has left no trace.
    if (along.empty() && shape.has('C') && shape.size('C') == 1)
        along = "C";
    const bool overChannels = along == "C";
    const std::size_t count = overChannels ? shape.size('C') : 7;
    if (along.empty() || count > (1U << 16))
        return std::nullopt;
    // A norm is odd, so two opposite signals give its bias and its factor. Others, large and small, must then agree.
    const Signal first = wave(count, 1, 1);
    const auto plus = run(net, steps, first, along);
    const auto minus = run(net, steps, wave(count, -1, 1), along);
    for (const double epsilon : plus&& minus ? epsilons : std::set<double>())
        for (const bool isCentred : {true, false}) {
            const Signal plain = normalised(first, isCentred, epsilon);
            const auto bias = [&](std::int64_t index) { return ((*plus)[index] + (*minus)[index]) / 2; };
            const auto factor = [&](std::int64_t index) { return ((*plus)[index] - bias(index)) / plain[index]; };
            bool agrees = isCentred || overChannels;
            for (const double size : {30.0, 1e-2, 1e-7}) {
                const Signal x = wave(count, size, 2);
                const Signal wanted = normalised(x, isCentred, epsilon);
                const Signal found = *run(net, steps, x, along);
                for (std::int64_t index = 0; agrees && index < std::ssize(x); ++index)
                    agrees = isClose(found[index], wanted[index] * factor(index) + bias(index)) &&
                             (isCentred || isClose(bias(index), 0)) &&
                             (overChannels || (isClose(factor(index), 1) && isClose(bias(index), 0)));
            }
            if (!agrees)
                continue;
            Stage stage{.type = !overChannels ? "InstanceNorm"
                                : isCentred   ? "LayerNorm"
                                              : "RMSNorm",
                        .attributes = Value::object({{"epsilon", asTyped(float(epsilon))}})};
            if (overChannels)
                stage.weights["weight"] = generated({shape.size('C')}, false, factor);
            if (overChannels && isCentred)
                stage.weights["bias"] = generated({shape.size('C')}, false, bias);
            return stage;
        }
    return std::nullopt;
}

} // namespace

StageId recognised(Net& net, StageId stage)
{
    if (!canRun(net[stage]))
        return stage;
    const std::vector<StageId> all = forerunners(net, stage);
    // The longest stretch first: the relu6 inside a hardswish is no layer of its own.
    for (std::size_t count = all.size(); count >= 2; --count) {
        const std::span steps = std::span(all).first(count);
        if (net[steps.back()].shape.elements() != net[stage].shape.elements())
            continue;
        std::optional<Stage> found = asActivation(net, steps);
        // Two activations in a row may amount to one, but a person drew both.
        if (found && count > 2 && net[stage].inputs.size() == 1 && net[net[stage].inputs[0]].is("Activation") &&
            net[stage].isPlaceholder)
            continue;
        if (!found)
            found = asNorm(net, steps);
        if (found) {
            found->inputs = {steps.back()};
            return net.add(std::move(*found));
        }
    }
    return stage;
}

StageId indicesBehind(const Net& net, StageId stage, std::int64_t count)
{
    const std::vector<StageId> all = forerunners(net, stage);
    const Signal indices{0, 1, std::floor(double(count) / 2), double(count - 1)};
    for (std::size_t length = all.size(); length >= 2; --length)
        if (net[all[length - 1]].shape.elements() == net[stage].shape.elements() &&
            run(net, std::span(all).first(length), indices, "") == indices)
            return all[length - 1];
    return stage;
}

} // namespace netloom::onnx::in
