#include "simulator/BatchNorm.h"

#include <cmath>

namespace netloom::test::simulator {
namespace {

struct Statistics {
    Values mean;
    /// Biased.
    Values variance;
};

/// In either mode the values are rows of `width`, and each column has its own statistics.
class BatchNorm {
public:
    BatchNorm(cudnnBatchNormMode_t mode, bool training, const Layout& x, cudnnTensorDescriptor_t descriptor,
              double epsilon)
        : m_parameters(layoutOf("the parameters' tensor", descriptor)), m_epsilon(epsilon)
    {
        const bool spatial = mode != CUDNN_BATCHNORM_PER_ACTIVATION;
        if (spatial)
            require(m_parameters.isVectorFor(x), "the parameters are not (1,C,1,1) of x's rank");
        else
            require(m_parameters.rank == x.rank && m_parameters.samples() == 1 &&
                        m_parameters.channels() == x.channels() && m_parameters.space() == x.space(),
                    "the parameters are not (1,C,H,W)");
        require(m_parameters.type == CUDNN_DATA_FLOAT, "the parameters are not floats");
        require(epsilon >= CUDNN_BN_MIN_EPSILON, "epsilon is negative");
        const Index mostSamples = spatial ? (training ? 880801 : 65535) : (training ? 131070 : 262136);
        requireSupport(x.samples() <= mostSamples, "the batch is larger than this mode takes");
        width = m_parameters.count();
        rows = x.count() / width;
        require(!training || rows > 1, "training needs more than one value a channel");
    }

    Tensor parameter(std::string_view name, const void* address) const
    {
        Layout layout = m_parameters;
        layout.name = name;
        return {layout, address};
    }

    /// Both tensors, or neither.
    std::vector<Tensor> pair(std::string_view name, const void* mean, const void* variance) const
    {
        require(!mean == !variance, name, "must be both null or neither");
        return mean ? std::vector{parameter(name, mean), parameter(name, variance)} : std::vector<Tensor>();
    }

    /// Gives each value's place and column.
    template <class Visit>
    void eachValue(Visit visit) const
    {
        for (Index row = 0; row < rows; ++row) {
            for (Index column = 0; column < width; ++column)
                visit(row * width + column, column);
        }
    }

    Statistics statisticsOf(const Values& x) const
    {
        Statistics found{.mean = Values(std::size_t(width), 0), .variance = Values(std::size_t(width), 0)};
        eachValue([&](Index place, Index column) { found.mean[column] += x[place]; });
        for (double& mean : found.mean)
            mean /= double(rows);
        eachValue([&](Index place, Index column) {
            const double deviation = x[place] - found.mean[column];
            found.variance[column] += deviation * deviation / double(rows);
        });
        return found;
    }

    Values inverseDeviations(Values variances) const
    {
        for (double& value : variances)
            value = 1 / std::sqrt(value + m_epsilon);
        return variances;
    }

    Values normalised(Values x, const Statistics& statistics, const Values& scale, const Values& bias) const
    {
        const Values inverse = inverseDeviations(statistics.variance);
        eachValue([&](Index place, Index column) {
            x[place] = (x[place] - statistics.mean[column]) * inverse[column] * scale[column] + bias[column];
        });
        return x;
    }

    Index width = 1;
    Index rows = 1;

private:
    Layout m_parameters;
    double m_epsilon;
};

Work infer(cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void* alpha, const void* beta,
           cudnnTensorDescriptor_t xDesc, const void* xData, cudnnTensorDescriptor_t yDesc, void* yData,
           cudnnTensorDescriptor_t parameterDesc, const void* scaleData, const void* biasData, const void* meanData,
           const void* varianceData, double epsilon)
{
    const Blend blend = blendOf(alpha, beta);
    const Tensor x("x", xDesc, xData);
    const Tensor y("y", yDesc, yData);
    requireSameLayout(x, y);
    const BatchNorm norm(mode, false, x, parameterDesc, epsilon);
    const Tensor scale = norm.parameter("the scale", scaleData);
    const Tensor bias = norm.parameter("the bias", biasData);
    const Tensor mean = norm.parameter("the mean", meanData);
    const Tensor variance = norm.parameter("the variance", varianceData);
    return cudnnWork(handle, {y}, {x, scale, bias, mean, variance}, [=] {
        const Statistics given{.mean = mean.load(), .variance = variance.load()};
        y.store(norm.normalised(x.load(), given, scale.load(), bias.load()), blend);
    });
}

/// Catches another epsilon, an x that has changed, and frozen statistics. A NaN is left to spread.
void requireOwnStatistics(const Values& mean, const Values& inverse, const Values& savedMean,
                          const Values& savedInverse)
{
    constexpr double tolerance = 1e-4;
    for (std::size_t column = 0; column < mean.size(); ++column) {
        const double size = std::abs(mean[column]) + 1 / inverse[column];
        const bool differs = std::abs(savedMean[column] - mean[column]) > tolerance * size ||
                             std::abs(savedInverse[column] - inverse[column]) > tolerance * inverse[column];
        require(!differs, "the saved statistics are not those of this x with this epsilon");
    }
}

} // namespace

Work batchNormTraining(cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void* alpha, const void* beta,
                       cudnnTensorDescriptor_t xDesc, const void* xData, cudnnTensorDescriptor_t yDesc, void* yData,
                       cudnnTensorDescriptor_t parameterDesc, const void* scaleData, const void* biasData,
                       double factor, void* runningMean, void* runningVariance, double epsilon, void* savedMean,
                       void* savedInverse)
{
    const Blend blend = blendOf(alpha, beta);
    const Tensor x("x", xDesc, xData);
    const Tensor y("y", yDesc, yData);
    requireSameLayout(x, y);
    const BatchNorm norm(mode, true, x, parameterDesc, epsilon);
    const Tensor scale = norm.parameter("the scale", scaleData);
    const Tensor bias = norm.parameter("the bias", biasData);
    const std::vector<Tensor> running = norm.pair("the running statistics", runningMean, runningVariance);
    const std::vector<Tensor> saved = norm.pair("the saved statistics", savedMean, savedInverse);
    std::vector<Tensor> outputs = running;
    outputs.insert(outputs.end(), saved.begin(), saved.end());
    outputs.push_back(y);
    return cudnnWork(handle, outputs, {x, scale, bias}, [=] {
        const Values inputs = x.load();
        const Statistics batch = norm.statisticsOf(inputs);
        y.store(norm.normalised(inputs, batch, scale.load(), bias.load()), blend);
        if (!running.empty()) {
            const double unbiasing = double(norm.rows) / double(norm.rows - 1);
            running[0].store(batch.mean, {.alpha = factor, .beta = 1 - factor});
            running[1].store(batch.variance, {.alpha = factor * unbiasing, .beta = 1 - factor});
        }
        if (!saved.empty()) {
            saved[0].store(batch.mean);
            saved[1].store(norm.inverseDeviations(batch.variance));
        }
    });
}

Work batchNormBackward(cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void* dataAlpha, const void* dataBeta,
                       const void* parameterAlpha, const void* parameterBeta, cudnnTensorDescriptor_t xDesc,
                       const void* xData, cudnnTensorDescriptor_t dyDesc, const void* dyData,
                       cudnnTensorDescriptor_t dxDesc, void* dxData, cudnnTensorDescriptor_t parameterDesc,
                       const void* scaleData, void* dScaleData, void* dBiasData, double epsilon, const void* savedMean,
                       const void* savedInverse)
{
    const Blend dataBlend = blendOf(dataAlpha, dataBeta);
    const Blend parameterBlend = blendOf(parameterAlpha, parameterBeta);
    const Tensor x("x", xDesc, xData);
    const Tensor dy("dy", dyDesc, dyData);
    const Tensor dx("dx", dxDesc, dxData);
    requireSameLayout(x, dy);
    requireSameLayout(x, dx);
    const BatchNorm norm(mode, true, x, parameterDesc, epsilon);
    const Tensor scale = norm.parameter("the scale", scaleData);
    const Tensor dScale = norm.parameter("the scale's gradient", dScaleData);
    const Tensor dBias = norm.parameter("the bias's gradient", dBiasData);
    const std::vector<Tensor> saved = norm.pair("the saved statistics", savedMean, savedInverse);
    std::vector<Tensor> inputs = saved;
    inputs.insert(inputs.end(), {x, dy, scale});
    return cudnnWork(handle, {dx, dScale, dBias}, inputs, [=] {
        Values standard = x.load();
        const Statistics batch = norm.statisticsOf(standard);
        const Values mean = saved.empty() ? batch.mean : saved[0].load();
        const Values inverse = saved.empty() ? norm.inverseDeviations(batch.variance) : saved[1].load();
        requireOwnStatistics(batch.mean, norm.inverseDeviations(batch.variance), mean, inverse);
        const Values scales = scale.load();
        Values gradients = dy.load();
        Values scaleSums(mean.size(), 0);
        Values biasSums(mean.size(), 0);
        norm.eachValue([&](Index place, Index column) {
            standard[place] = (standard[place] - mean[column]) * inverse[column];
            scaleSums[column] += gradients[place] * standard[place];
            biasSums[column] += gradients[place];
        });
        norm.eachValue([&](Index place, Index column) {
            const double shared = (biasSums[column] + standard[place] * scaleSums[column]) / double(norm.rows);
            gradients[place] = scales[column] * inverse[column] * (gradients[place] - shared);
        });
        dx.store(gradients, dataBlend);
        dScale.store(scaleSums, parameterBlend);
        dBias.store(biasSums, parameterBlend);
    });
}

void addBatchNorm(gpu::Nvidia& table)
{
    NL_SERVE(cudnnBatchNormalizationForwardTraining, batchNormTraining);
    NL_SERVE(cudnnBatchNormalizationForwardInference, infer);
    NL_SERVE(cudnnBatchNormalizationBackward, batchNormBackward);
}

} // namespace netloom::test::simulator
