#include "base/Files.h"
#include "base/Json.h"
#include "simulator/checks/RnnRig.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace netloom::test {
namespace {

using Results = std::map<std::string, Floats>;

/// These need the `Ex` batch-norm calls, which the back end's table does not hold.
const std::set<std::string> notCovered{"batchnorm-relu", "batchnorm-add-relu"};

const Value::Array& allCases()
{
    static const Value file = parseJson(readFile(NETLOOM_FIGURES), NETLOOM_FIGURES);
    return file["cases"].items();
}

/// Runs one case through the table's calls.
class Figure : public Bench {
public:
    explicit Figure(const Value& given) : m_case(given)
    {
        m_form = {.format = text("layout") == "NHWC" ? CUDNN_TENSOR_NHWC : CUDNN_TENSOR_NCHW,
                  .type = choice<cudnnDataType_t>(
                      "type", {{"", CUDNN_DATA_FLOAT}, {"HALF", CUDNN_DATA_HALF}, {"BFLOAT16", CUDNN_DATA_BFLOAT16}})};
    }

    Results run()
    {
        const auto op = choice<Results (Figure::*)()>("op", {{"convolution", &Figure::convolve},
                                                             {"fused", &Figure::fuse},
                                                             {"add_tensor", &Figure::addBias},
                                                             {"activation", &Figure::activate},
                                                             {"pooling", &Figure::pool},
                                                             {"softmax", &Figure::softmax},
                                                             {"lrn", &Figure::lrn},
                                                             {"batch_norm", &Figure::batchNorm},
                                                             {"rnn_uniform", &Figure::uniformRnn},
                                                             {"rnn", &Figure::rnn},
                                                             {"rnn_layout", &Figure::rnnLayout}});
        return (this->*op)();
    }

private:
    const std::string& text(std::string_view key) const { return m_case[key].text(); }
    double number(std::string_view key) const { return m_case[key].number(); }
    int whole(std::string_view key, int otherwise = 1) const { return m_case.has(key) ? int(number(key)) : otherwise; }

    template <class Choice>
    Choice choice(std::string_view key, const std::map<std::string, Choice>& choices) const
    {
        return choices.at(text(key));
    }

    /// A list, or one number for every spatial axis.
    Axes axes(std::string_view key) const
    {
        Axes sizes;
        for (const Value& size : m_case[key].items())
            sizes.push_back(int(size.integer()));
        return sizes.empty() ? Axes(m_case["x"].items().size() - 2, whole(key)) : sizes;
    }

    Floats values(std::string_view name, int count) const
    {
        const Value& given = m_case["in"][name];
        Floats result(count, float(given.number()));
        for (int at = 0; at < count; ++at) {
            if (given.isArray())
                result[at] = float(given.items().at(at).number());
            if (!given.has("wave"))
                continue;
            const auto k = at + int(given["wave"].items()[1].integer());
            result[at] = float(given["wave"].items()[0].number()) * std::sin(0.7F * float(k) + 0.3F) +
                         0.1F * float(k % 5) - 0.2F;
        }
        return result;
    }

    Operand input(std::string_view name, const Axes& sizes)
    {
        return tensor(sizes, values(name, product(sizes)), m_form);
    }

    Floats blend(std::string_view name) const
    {
        const Value::Array& pair = m_case["blend"][name].items();
        return pair.empty() ? Floats{1, 0} : Floats{float(pair[0].number()), float(pair[1].number())};
    }

    static Axes vectorFor(Axes sizes)
    {
        std::fill(sizes.begin() + 2, sizes.end(), sizes[0] = 1);
        return sizes;
    }

    Axes outputSizes(int channels, const Axes& window) const
    {
        Axes sizes{axes("x")[0], channels};
        for (std::size_t axis = 0; axis < window.size(); ++axis) {
            const int reach = (window[axis] - 1) * axes("dilation")[axis] + 1;
            sizes.push_back((axes("x")[axis + 2] + 2 * axes("pad")[axis] - reach) / axes("stride")[axis] + 1);
        }
        return sizes;
    }

    Axes convolvedSizes() const
    {
        const Axes filter = axes("w");
        return outputSizes(filter[0], Axes(filter.begin() + 2, filter.end()));
    }

    cudnnConvolutionDescriptor_t sliding()
    {
        return convolution({.padding = axes("pad"),
                            .strides = axes("stride"),
                            .dilation = axes("dilation"),
                            .groups = whole("groups"),
                            .mode = text("mode") == "CONVOLUTION" ? CUDNN_CONVOLUTION : CUDNN_CROSS_CORRELATION});
    }

    Results convolve()
    {
        const Operand x = input("x", axes("x")), dx = input("dx", x.sizes);
        const Operand w = input("w", axes("w")), dw = input("dw", w.sizes);
        const Operand y = input("y", convolvedSizes()), dy = input("dy", y.sizes), db = input("db", vectorFor(y.sizes));
        api.cudnnConvolutionForward(cudnn, &blend("y")[0], x.descriptor, x.data, w.filter, w.data, sliding(), {},
                                    nullptr, 0, &blend("y")[1], y.descriptor, y.data);
        api.cudnnConvolutionBackwardData(cudnn, &blend("dx")[0], w.filter, w.data, dy.descriptor, dy.data, sliding(),
                                         {}, nullptr, 0, &blend("dx")[1], dx.descriptor, dx.data);
        api.cudnnConvolutionBackwardFilter(cudnn, &blend("dw")[0], x.descriptor, x.data, dy.descriptor, dy.data,
                                           sliding(), {}, nullptr, 0, &blend("dw")[1], dw.filter, dw.data);
        if (m_case["expect"].has("db"))
            api.cudnnConvolutionBackwardBias(cudnn, &blend("db")[0], dy.descriptor, dy.data, &blend("db")[1],
                                             db.descriptor, db.data);
        return {{"y", read(y)}, {"dx", read(dx)}, {"dw", read(dw)}, {"db", read(db)}};
    }

    Results fuse()
    {
        const Operand x = input("x", axes("x")), w = input("w", axes("w")), y = input("y", convolvedSizes());
        const Operand z = input("z", y.sizes), bias = input("bias", vectorFor(y.sizes));
        const auto algorithm = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM;
        const auto alpha2 = float(number("alpha2"));
        std::size_t bytes = 0;
        api.cudnnGetConvolutionForwardWorkspaceSize(cudnn, x.descriptor, w.filter, sliding(), y.descriptor, algorithm,
                                                    &bytes);
        api.cudnnConvolutionBiasActivationForward(
            cudnn, &one, x.descriptor, x.data, w.filter, w.data, sliding(), algorithm, allocate(bytes), bytes, &alpha2,
            z.descriptor, z.data, bias.descriptor, bias.data, activationNamed("activation"), y.descriptor, y.data);
        return {{"y", read(y)}};
    }

    Results addBias()
    {
        const Operand y = input("y", axes("x")), bias = input("bias", vectorFor(y.sizes));
        api.cudnnAddTensor(cudnn, &blend("y")[0], bias.descriptor, bias.data, &blend("y")[1], y.descriptor, y.data);
        return {{"y", read(y)}};
    }

    cudnnActivationDescriptor_t activationNamed(std::string_view key)
    {
        return activation(choice<cudnnActivationMode_t>(key, {{"RELU", CUDNN_ACTIVATION_RELU},
                                                              {"SIGMOID", CUDNN_ACTIVATION_SIGMOID},
                                                              {"TANH", CUDNN_ACTIVATION_TANH},
                                                              {"CLIPPED_RELU", CUDNN_ACTIVATION_CLIPPED_RELU},
                                                              {"ELU", CUDNN_ACTIVATION_ELU},
                                                              {"IDENTITY", CUDNN_ACTIVATION_IDENTITY}}),
                          number("coef"));
    }

    /// Activation, pooling and LRN differ only in the settings that follow the handle.
    template <class Forward, class Backward, class... Settings>
    Results bothWays(const Axes& outputs, Forward forward, Backward backward, Settings... settings)
    {
        const Operand x = input("x", axes("x")), dx = input("dx", x.sizes);
        const Operand y = input("y", outputs), dy = input("dy", outputs);
        forward(cudnn, settings..., &one, x.descriptor, x.data, &zero, y.descriptor, y.data);
        backward(cudnn, settings..., &blend("dx")[0], y.descriptor, y.data, dy.descriptor, dy.data, x.descriptor,
                 x.data, &blend("dx")[1], dx.descriptor, dx.data);
        return {{"y", read(y)}, {"dx", read(dx)}};
    }

    Results activate()
    {
        return bothWays(axes("x"), api.cudnnActivationForward, api.cudnnActivationBackward, activationNamed("mode"));
    }

    Results pool()
    {
        const auto mode = choice<cudnnPoolingMode_t>(
            "mode", {{"MAX", CUDNN_POOLING_MAX},
                     {"MAX_DETERMINISTIC", CUDNN_POOLING_MAX_DETERMINISTIC},
                     {"AVERAGE_COUNT_INCLUDE_PADDING", CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING},
                     {"AVERAGE_COUNT_EXCLUDE_PADDING", CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING}});
        return bothWays(outputSizes(axes("x")[1], axes("window")), api.cudnnPoolingForward, api.cudnnPoolingBackward,
                        pooling(mode, axes("window"), axes("pad"), axes("stride")));
    }

    Results lrn()
    {
        return bothWays(axes("x"), api.cudnnLRNCrossChannelForward, api.cudnnLRNCrossChannelBackward,
                        responseNorm(whole("n"), number("lrnAlpha"), number("lrnBeta"), number("lrnK")),
                        CUDNN_LRN_CROSS_CHANNEL_DIM1);
    }

    Results softmax()
    {
        const auto algorithm = text("algorithm") == "LOG" ? CUDNN_SOFTMAX_LOG : CUDNN_SOFTMAX_ACCURATE;
        const auto mode = text("mode") == "CHANNEL" ? CUDNN_SOFTMAX_MODE_CHANNEL : CUDNN_SOFTMAX_MODE_INSTANCE;
        const Operand x = input("x", axes("x")), dx = input("dx", x.sizes);
        const Operand y = input("y", x.sizes), dy = input("dy", x.sizes);
        api.cudnnSoftmaxForward(cudnn, algorithm, mode, &one, x.descriptor, x.data, &zero, y.descriptor, y.data);
        api.cudnnSoftmaxBackward(cudnn, algorithm, mode, &blend("dx")[0], y.descriptor, y.data, dy.descriptor, dy.data,
                                 &blend("dx")[1], dx.descriptor, dx.data);
        return {{"y", read(y)}, {"dx", read(dx)}};
    }

    Results batchNorm()
    {
        std::map<std::string, Operand> all;
        for (const char* name : {"x", "y", "dx", "dy"})
            all[name] = input(name, axes("x"));
        for (const char* name :
             {"scale", "bias", "dscale", "dbias", "runningMean", "runningVar", "savedMean", "savedInvVariance"})
            all[name] = input(name, vectorFor(axes("x")));
        const auto at = [&](const char* name) { return all.at(name).data; };
        const auto mode = choice<cudnnBatchNormMode_t>("mode", {{"SPATIAL", CUDNN_BATCHNORM_SPATIAL}});
        cudnnTensorDescriptor_t data = all["x"].descriptor;
        cudnnTensorDescriptor_t derived = all["scale"].descriptor;
        api.cudnnDeriveBNTensorDescriptor(derived, data, mode);
        api.cudnnBatchNormalizationForwardTraining(
            cudnn, mode, &one, &zero, data, at("x"), data, at("y"), derived, at("scale"), at("bias"), number("factor"),
            at("runningMean"), at("runningVar"), number("epsilon"), at("savedMean"), at("savedInvVariance"));
        api.cudnnBatchNormalizationBackward(cudnn, mode, &one, &zero, &one, &zero, data, at("x"), data, at("dy"), data,
                                            at("dx"), derived, at("scale"), at("dscale"), at("dbias"),
                                            number("epsilon"), at("savedMean"), at("savedInvVariance"));
        Results results;
        for (const auto& [name, operand] : all)
            results[name] = read(operand);
        return results;
    }

    RnnSettings rnnSettings()
    {
        return {
            .cell = choice<cudnnRNNMode_t>(
                "cell",
                {{"RNN_RELU", CUDNN_RNN_RELU}, {"RNN_TANH", CUDNN_RNN_TANH}, {"LSTM", CUDNN_LSTM}, {"GRU", CUDNN_GRU}}),
            .bias = text("bias") == "SINGLE_INP_BIAS" ? CUDNN_RNN_SINGLE_INP_BIAS : CUDNN_RNN_DOUBLE_BIAS,
            .layout = CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED,
            .inputs = whole("input", whole("hidden")),
            .hidden = whole("hidden"),
            .layers = whole("layers"),
            .directions = whole("directions"),
            .steps = whole("steps"),
            .lengths = m_case.has("lengths") ? axes("lengths") : Axes{whole("steps")}};
    }

    /// All samples are alike, so one is run and its results are multiplied.
    Results uniformRnn()
    {
        const RnnSettings settings = rnnSettings();
        RnnRig rig(*this, settings);
        for (int layer = 0; layer < settings.layers; ++layer) {
            for (int id = 0; id < 2 * rig.gates; ++id) {
                const RnnRig::Parameters place = rig.parameters(layer, id);
                write(place.matrix, Floats(place.matrixCount, 1 / float(place.matrixCount)));
                write(place.bias, Floats(settings.hidden, 1));
            }
        }
        rig.x = rig.dy = upload(Floats(rig.xCount, 1));
        rig.hx = rig.cx = rig.dhy = rig.dcy = upload(Floats(rig.stateCount, 1));
        rig.forward();
        rig.backwardData();
        rig.backwardWeights();
        Results results{{"y", read(rig.y, rig.yCount)},
                        {"dx", read(rig.dx, rig.xCount)},
                        {"hy", read(rig.hy, rig.stateCount)},
                        {"cy", read(rig.cy, rig.stateCount)},
                        {"dhx", read(rig.dhx, rig.stateCount)},
                        {"dcx", read(rig.dcx, rig.stateCount)},
                        {"dw", read(rig.gradients, rig.weightCount())}};
        for (auto& [name, result] : results) {
            for (float& value : result)
                value *= float(number("batch"));
        }
        return results;
    }

    Results rnn()
    {
        const RnnSettings settings = rnnSettings();
        RnnRig rig(*this, settings);
        const auto share = [&](std::string_view name, int gate, int count) {
            const Floats all = values(name, rig.gates * count);
            return Floats(all.begin() + gate * count, all.begin() + (gate + 1) * count);
        };
        for (int direction = 0; direction < settings.directions; ++direction) {
            for (int id = 0; id < 2 * rig.gates; ++id) {
                const RnnRig::Parameters place = rig.parameters(direction, id);
                write(place.matrix, share(id < rig.gates ? "W" : "R", id % rig.gates, place.matrixCount));
                write(place.bias, share(id < rig.gates ? "biasW" : "biasR", id % rig.gates, settings.hidden));
            }
        }
        write(rig.x, values("x", rig.xCount));
        rig.forward(CUDNN_FWD_MODE_INFERENCE);
        return {
            {"y", read(rig.y, rig.yCount)}, {"hy", read(rig.hy, rig.stateCount)}, {"cy", read(rig.cy, rig.stateCount)}};
    }

    Results rnnLayout()
    {
        const RnnSettings settings = rnnSettings();
        RnnRig rig(*this, settings);
        const auto offsetOf = [&](void* address) {
            return address ? float(static_cast<float*>(address) - static_cast<float*>(rig.weights)) : -1;
        };
        Results results{{"bytes", {float(rig.weightBytes)}}};
        for (int pseudoLayer = 0; pseudoLayer < settings.layers * settings.directions; ++pseudoLayer) {
            for (int id = 0; id < 2 * rig.gates; ++id) {
                const RnnRig::Parameters place = rig.parameters(pseudoLayer, id);
                results["matrices"].push_back(offsetOf(place.matrix));
                results["biases"].push_back(offsetOf(place.bias));
            }
        }
        return results;
    }

    const Value& m_case;
    Form m_form;
};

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

class SimulatedFigures : public testing::TestWithParam<std::size_t> {};

TEST_P(SimulatedFigures, AreThePublishedOnes)
{
    const Value& figure = allCases()[GetParam()];
    if (notCovered.contains(figure["id"].text()))
        GTEST_SKIP() << "Not covered: the table lacks the Ex batch-norm calls.";
    const Results results = Figure(figure).run();
    const std::string& kind = figure["compare"].text();
    ASSERT_FALSE(figure["expect"].members().empty());
    for (const auto& [name, expected] : figure["expect"].members()) {
        const std::vector<double> got = summaryOf(results.at(name), kind);
        const Value::Array wanted = expected.isArray() ? expected.items() : Value::Array{expected};
        ASSERT_EQ(got.size(), wanted.size()) << name;
        for (std::size_t at = 0; at < got.size(); ++at) {
            const double scale = kind == "values" ? 1 : std::abs(wanted[at].number());
            EXPECT_NEAR(got[at], wanted[at].number(), figure["tolerance"].number() * scale) << name << " " << at;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Each, SimulatedFigures, testing::Range(std::size_t(0), allCases().size()),
                         [](const auto& about) {
                             std::string name = allCases()[about.param]["id"].text();
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

} // namespace
} // namespace netloom::test
