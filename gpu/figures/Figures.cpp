#include "gpu/figures/Figures.h"

#include "gpu/GpuBackend.h"
#include "gpu/figures/Trial.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace netloom::gpu::figures {
namespace {

std::vector<double> summaryOf(const Floats& values, std::string_view kind)
{
    if (kind == "values")
        return {values.begin(), values.end()};
    if (kind == "sum")
        return {std::accumulate(values.begin(), values.end(), 0.0)};
    std::vector<double> digest(3, 0);
    for (std::size_t at = 0; at < values.size(); ++at) {
        const double size = std::abs(values[at]);
        digest[0] += size;
        digest[1] += size * size;
        digest[2] += size * double(1 + at % 7);
    }
    return digest;
}

/// Absolute for values and relative for sums, as the tolerances are. Infinite if a result is NaN or missing.
double largestError(const Value& figure, const Results& results)
{
    const std::string& kind = figure["compare"].text();
    double largest = figure["expect"].members().empty() ? INFINITY : 0;
    for (const auto& [name, expected] : figure["expect"].members()) {
        const auto result = results.find(name);
        if (result == results.end())
            return INFINITY;
        const std::vector<double> got = summaryOf(result->second, kind);
        const Value::Array wanted = expected.isArray() ? expected.items() : Value::Array{expected};
        if (got.size() != wanted.size())
            return INFINITY;
        for (std::size_t at = 0; at < got.size(); ++at) {
            const double scale = kind == "values" ? 1 : std::abs(wanted[at].number());
            const double error = std::abs(got[at] - wanted[at].number()) / scale;
            if (std::isnan(error))
                return INFINITY;
            largest = std::max(largest, error);
        }
    }
    return largest;
}

Results run(Trial& trial)
{
    const auto operation = trial.choice<Results (*)(Trial&)>("op", {{"convolution", convolve},
                                                                    {"fused", convolveFused},
                                                                    {"add_tensor", addBias},
                                                                    {"activation", activate},
                                                                    {"pooling", pool},
                                                                    {"softmax", softmax},
                                                                    {"lrn", normaliseResponses},
                                                                    {"batch_norm", normaliseBatch},
                                                                    {"rnn_uniform", trainUniformRnn},
                                                                    {"rnn", inferWithRnn},
                                                                    {"rnn_layout", locateRnnWeights}});
    return operation(trial);
}

} // namespace

std::vector<std::string> names()
{
    std::vector<std::string> all;
    for (const Value& figure : published())
        all.push_back(figure["id"].text());
    return all;
}

FigureResult check(const Nvidia& nvidia, const Value& figure) noexcept
{
    FigureResult result{.tolerance = figure["tolerance"].number()};
    const Failure failure = failureOf([&] {
        Trial trial(nvidia, figure);
        if (!trial.gpuHasType()) {
            result.skipped = true;
            result.reason = NL_TR("Gpu", "This GPU has no bfloat16, which needs compute capability 8.0.");
            return;
        }
        result.error = largestError(figure, run(trial));
        result.passed = result.error <= result.tolerance;
    });
    if (failure) {
        result.reason = failure->reason;
        result.error = INFINITY;
    }
    return result;
}

} // namespace netloom::gpu::figures

std::vector<std::string> netloom::gpu::GpuPlugin::figureNames() noexcept
{
    return figures::names();
}

netloom::FigureResult netloom::gpu::GpuPlugin::checkFigure(const std::string& name) noexcept
{
    for (const Value& figure : figures::published())
        if (figure["id"].text() == name)
            return figures::check(m_nvidia, figure);
    return {.error = INFINITY};
}
