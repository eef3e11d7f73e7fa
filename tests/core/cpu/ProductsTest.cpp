#include "cpu/CpuBackend.h"
#include "devices/SelfTest.h"
#include "reference/ReferenceBackend.h"
#include "support/BackendSuite.h"
#include "support/Networks.h"
#include "support/Support.h"

#include <fmt/format.h>

#include <random>

// These also run with each older instruction set. The sizes reach past one tile, one band and one block.
namespace netloom::test {
namespace {

constexpr double floatTolerance = selfTestTolerance;
/// Each factor is off by up to 2⁻⁹ of itself, and an error passes through several layers.
constexpr double bfloat16Tolerance = 2e-2;

Model ending(const std::string& layers)
{
    return chainOf(layers + R"(, {"name": "loss", "type": "MSELoss"})");
}

/// The largest error of the loss and of any one gradient.
double errorOnCpu(const Model& model, std::int64_t samples, int threads, bool bf16 = false)
{
    Engine reference(graphOf(model), exact());
    Engine engine(graphOf(model), {.backends = {makeCpuBackend(threads)}, .tuning = {.bf16 = bf16}});
    engine.load(reference.weights());
    const Batch batch = randomBatch(engine.graph(), samples, 1);
    double error = std::abs(engine.compute(batch).loss / reference.compute(batch).loss - 1);
    const Weights found = engine.gradients();
    for (const auto& [name, wanted] : reference.gradients())
        error = std::max(error, relativeError(found.at(name), wanted));
    return error;
}

/// A Scale comes first, so that the convolution's input has a gradient that shows.
Model randomConvolution(std::mt19937& random)
{
    const auto pick = [&](std::initializer_list<int> choices) { return choices.begin()[random() % choices.size()]; };
    const int rank = pick({1, 2, 2, 2});
    const bool isPlain = pick({0, 1}) == 1;
    const bool transposed = pick({0, 0, 0, 1}) == 1;
    const auto each = [&](std::initializer_list<int> choices, int plain) {
        const int first = isPlain ? plain : pick(choices);
        return rank == 1 ? std::to_string(first) : fmt::format("[{}, {}]", first, pick(choices));
    };
    const int channels = pick({1, 3, 8, 16, 17, 30, 48});
    const int width = pick({9, 16, 21, 45});
    const std::string shape = rank == 1
                                  ? fmt::format(R"([{}, {}], "axes": "CT")", channels, width)
                                  : fmt::format(R"([{}, {}, {}], "axes": "CHW")", channels, pick({9, 12, 14}), width);
    const std::string kernel = each({1, 2, 3, 3}, 3);
    const std::string stride = isPlain ? "1" : each({1, 2, 3}, 1);
    const std::string dilation = each({1, 1, 2}, 1);
    const std::string padding = each({0, 1, 2}, 1);
    const int filters = pick({2, 8, 16, 19, 32, 70});
    return ending(
        fmt::format(R"({{"name": "x", "type": "Input", "shape": {}}}, {} {{"name": "conv", "type": "Conv{}{}D",
        "filters": {}, "kernel": {}, "stride": {}, "dilation": {}, "padding": {}}})",
                    shape, pick({0, 1, 1}) == 1 ? R"({"name": "scale", "type": "Scale"},)" : "",
                    transposed ? "Transpose" : "", rank, filters, kernel, stride, dilation, padding));
}

std::vector<Model> largeProducts()
{
    return {
        ending(R"({"name": "x", "type": "Input", "shape": [67, 801], "axes": "TC"}, {"name": "scale", "type": "Scale"},
                      {"name": "a", "type": "Dense", "units": 21}, {"name": "b", "type": "Dense", "units": 531})"),
        ending(R"({"name": "x", "type": "Input", "shape": [6, 37], "axes": "TC"}, {"name": "scale", "type": "Scale"},
                      {"name": "a", "type": "LSTM", "units": 45, "bidirectional": "sum"}, {"name": "b", "type": "GRU", "units": 33})"),
        ending(
            R"({"name": "x", "type": "Input", "shape": [2, 5], "axes": "TC"}, {"name": "a", "type": "LSTM", "units": 101})"),
        ending(R"({"name": "x", "type": "Input", "shape": [211, 41], "axes": "CT"},
                      {"name": "a", "type": "Conv1D", "filters": 20, "kernel": 3, "stride": 2, "padding": 1})")};
}

bool hasBfloat16()
{
    return makeCpuBackend()->bfloat16Obstacle().empty();
}

TEST(CpuProducts, ConvolutionsOfAnyShapeAgreeWithTheReference)
{
    std::mt19937 random(1);
    for (int draw = 0; draw < 80; ++draw) {
        const Model model = randomConvolution(random);
        EXPECT_LT(errorOnCpu(model, 1 + draw % 3, 1 + draw % 4), floatTolerance) << "draw " << draw;
        if (hasBfloat16() && draw % 2 == 0) {
            EXPECT_LT(errorOnCpu(model, 1 + draw % 3, 1 + draw % 5, true), bfloat16Tolerance) << "draw " << draw;
        }
    }
}

TEST(CpuProducts, AReluAndAMaxPoolRunInsideTheConvolution)
{
    for (const char* pool : {R"("kernel": 2)", R"("kernel": [3, 2])", R"("kernel": 3, "stride": 2)"})
        for (const int channels : {1, 18}) {
            const Model model =
                ending(fmt::format(R"({{"name": "x", "type": "Input", "shape": [{}, 27, 23], "axes": "CHW"}},
                {{"name": "scale", "type": "Scale"}},
                {{"name": "conv", "type": "Conv2D", "filters": 19, "kernel": 3, "padding": 1, "activation": "relu"}},
                {{"name": "pool", "type": "MaxPool2D", {}}})",
                                   channels, pool));
            EXPECT_LT(errorOnCpu(model, 2, 3), floatTolerance) << pool << channels;
        }
}

TEST(CpuProducts, LargeMatricesAndSlicedChannelsAgreeWithTheReference)
{
    for (const Model& model : largeProducts())
        for (const int threads : {1, 3})
            EXPECT_LT(errorOnCpu(model, 7, threads), floatTolerance);
}

TEST(CpuProducts, Bfloat16RoundsTheFactorsOrSaysThatItCannot)
{
    for (const Model& model : largeProducts()) {
        const double error = errorOnCpu(model, 7, 2, true);
        EXPECT_LT(error, hasBfloat16() ? bfloat16Tolerance : floatTolerance);
        EXPECT_EQ(error > floatTolerance, hasBfloat16());
    }
    for (const std::shared_ptr<Backend>& backend :
         {std::shared_ptr(makeCpuBackend()), std::shared_ptr(makeReferenceBackend())}) {
        std::vector<StepDown> events;
        EngineOptions options{.backends = {backend}, .tuning = {.bf16 = true}};
        options.onStepDown = [&](const StepDown& event) { events.push_back(event); };
        Engine engine(graphOf(largeProducts().back()), options);
        const Batch batch = randomBatch(engine.graph(), 2, 1);
        const double scored = engine.score(batch).loss;
        EXPECT_TRUE(events.empty());
        EXPECT_NEAR(scored, Engine(engine.graph(), exact()).score(batch).loss, floatTolerance);
        engine.compute(batch);
        engine.compute(batch);
        ASSERT_EQ(events.size(), backend->bfloat16Obstacle().empty() ? 0U : 1U);
        for (const StepDown& event : events) {
            EXPECT_FALSE(event.layer);
            EXPECT_EQ(event.from, event.to);
            EXPECT_TRUE(contains(event.reason.english(), "float32"));
        }
    }
}

TEST(CpuProducts, ABatchNormKeepsTheVarianceWhenItsGuessAtTheMeanIsFarOff)
{
    const Model model = ending(R"({"name": "x", "type": "Input", "shape": [1]}, {"name": "norm", "type": "BatchNorm"},
                                  {"name": "top", "type": "Activation", "function": "relu6"})");
    Engine reference(graphOf(model), exact());
    Engine engine(graphOf(model), {.backends = {makeCpuBackend(2)}});
    // Every 33rd part of the batch, which is where the guess looks, starts with an outlier.
    constexpr std::int64_t part = 3000;
    Batch batch = randomBatch(engine.graph(), 33 * part, 1);
    for (std::int64_t row = 0; row < batch.samples; row += part)
        batch.tensors[0].set(row, 1000);
    EXPECT_NEAR(engine.compute(batch).loss / reference.compute(batch).loss, 1, floatTolerance);
    EXPECT_LT(relativeError(allGradients(engine), allGradients(reference)), floatTolerance);
}

TEST(CpuProducts, SamplesAreReadInTheDataSetWithTheSameResult)
{
    const Model model = ending(R"({"name": "x", "type": "Input", "shape": [200, 30], "axes": "CT"},
        {"name": "conv", "type": "Conv1D", "filters": 4, "kernel": 2, "stride": 5})");
    Engine engine(graphOf(model), {.backends = {makeCpuBackend(2)}});
    const Batch all = randomBatch(engine.graph(), 6, 1);
    const auto find = [&](std::size_t feed, std::int64_t number) {
        return &all.tensors[feed].values<float>()[number * all.tensors[feed].elements() / all.samples];
    };
    const auto fill = [&](Batch& batch, std::span<const std::int64_t> numbers, const std::vector<bool>& skipped) {
        batch = randomBatch(engine.graph(), std::ssize(numbers), 2);
        batch.numbers.assign(numbers.begin(), numbers.end());
        for (std::size_t feed = 0; feed < batch.tensors.size(); ++feed) {
            const std::int64_t size = batch.tensors[feed].elements() / batch.samples;
            for (std::int64_t place = 0; place < batch.samples; ++place)
                std::copy_n(find(feed, numbers[place]), size, &batch.tensors[feed].values<float>()[place * size]);
            if (feed < skipped.size() && skipped[feed])
                batch.tensors[feed] = {};
        }
    };
    engine.prepare(all, Mode::Train);
    engine.keep({.samples = all.samples, .batchSize = all.samples, .fill = fill, .find = find});
    // The second batch is so small that it is copied.
    for (const std::vector<std::int64_t>& numbers : {std::vector<std::int64_t>{5, 0, 3, 1, 4}, {2, 0}}) {
        Batch batch;
        fill(batch, numbers, {});
        engine.compute(batch);
        const Weights wanted = engine.gradients();
        fill(batch, numbers, engine.keptFeeds());
        engine.compute(batch);
        EXPECT_EQ(engine.gradients(), wanted);
    }
    // Without a convolution of our own, the samples are gathered.
    const bool isOwn = contains(engine.prepare(all, Mode::Train).at(1).kernel, "CPU");
    EXPECT_EQ(engine.keptFeeds().front(), isOwn);
}

} // namespace
} // namespace netloom::test
