#include "cpu/CpuBackend.h"
#include "devices/SelfTest.h"
#include "engine/Initialise.h"
#include "reference/ReferenceBackend.h"
#include "storage/ModelFile.h"
#include "support/Networks.h"
#include "support/Support.h"

#include <algorithm>
#include <cmath>

namespace netloom::test {
namespace {

EngineOptions exact()
{
    return {.backends = {makeReferenceBackend()}, .precision = DataType::Float64};
}

EngineOptions onCpu(int threads = 2)
{
    return {.backends = {makeCpuBackend(threads)}};
}

Batch batchOf(std::int64_t samples, const std::vector<std::pair<DataType, std::vector<double>>>& feeds)
{
    Batch batch{.samples = samples};
    for (const auto& [type, values] : feeds) {
        Tensor& tensor = batch.tensors.emplace_back(type, Sizes{samples, std::ssize(values) / samples});
        for (std::int64_t index = 0; index < tensor.elements(); ++index)
            tensor.set(index, values[index]);
    }
    return batch;
}

std::vector<double> numbersOf(const Tensor& tensor)
{
    const Tensor doubles = tensor.converted(DataType::Float64);
    return {doubles.values<double>().begin(), doubles.values<double>().end()};
}

} // namespace

TEST(Engine, AWholeNetworksGradientsMatchFiniteDifferences)
{
    constexpr double nudge = 1e-6;
    Engine engine(graphOf(branchingModel()), exact());
    // A batch on which no ReLU or maximum lies within a nudge of its kink.
    const Batch batch = randomBatch(engine.graph(), 3, 2);
    engine.compute(batch);
    const Weights gradients = engine.gradients();
    Weights estimates = gradients;
    for (auto& [name, estimate] : estimates) {
        const Tensor original = engine.weights().at(name);
        const auto lossAt = [&, key = name](std::int64_t index, double change) {
            Tensor changed = original;
            changed.set(index, original.get(index) + change);
            engine.load({{key, changed}});
            return engine.compute(batch).loss;
        };
        for (std::int64_t index = 0; index < estimate.elements(); ++index)
            estimate.set(index, (lossAt(index, nudge) - lossAt(index, -nudge)) / (2 * nudge));
        engine.load({{name, original}});
    }
    EXPECT_EQ(gradients.size(), 11U);
    expectClose(gradients, estimates, 1e-6);
}

TEST(Engine, TheCpuTrainsAsTheReferenceDoes)
{
    const Model fused = chainOf(R"(
        {"name": "image", "type": "Input", "shape": [20, 19, 5], "axes": "HWC"},
        {"name": "stem", "type": "Conv2D", "filters": 12, "kernel": 3, "bias": false},
        {"name": "bn1", "type": "BatchNorm"},
        {"name": "relu", "type": "Activation", "function": "relu"},
        {"name": "pool", "type": "MaxPool2D", "kernel": 3, "stride": 1, "padding": 1},
        {"name": "bn2", "type": "BatchNorm"},
        {"name": "add", "type": "Add", "inputs": ["bn2", "relu"]},
        {"name": "logits", "type": "Dense", "units": 7},
        {"name": "loss", "type": "CrossEntropyLoss"})");
    for (const Model& model : {branchingModel(), fused}) {
        std::vector<Weights> results;
        for (EngineOptions options : {onCpu(), exact()}) {
            options.rules[0].optimizer = {.kind = op::Optimizer::Kind::Sgd, .momentum = 0.9};
            options.rules[0].learningRate = 0.05;
            Engine engine(graphOf(model), options);
            trainSteps(engine, 3, 9);
            trainSteps(engine, 1, 2);
            results.push_back(engine.weights());
        }
        expectClose(results[0], results[1], 1e-4);
    }
}

TEST(Engine, TheSameSeedGivesTheSameBits)
{
    std::vector<Weights> results;
    for (const std::uint64_t seed : {5, 5, 6}) {
        EngineOptions options = onCpu();
        options.seed = seed;
        Engine engine(graphOf(branchingModel()), options);
        trainSteps(engine, 3);
        results.push_back(engine.weights());
    }
    EXPECT_EQ(results[0], results[1]);
    EXPECT_NE(results[0], results[2]);
}

TEST(Engine, ComputeAndScoreChangeNoState)
{
    Engine engine(graphOf(branchingModel()), onCpu());
    const Weights before = engine.weights();
    const Batch batch = randomBatch(engine.graph(), 4, 0);
    const double loss = engine.compute(batch).loss;
    engine.score(batch);
    EXPECT_THROW(engine.commit(), std::logic_error);
    EXPECT_EQ(engine.compute(batch).loss, loss);
    EXPECT_EQ(engine.weights(), before);
    engine.commit();
    EXPECT_NE(engine.weights().at("bn1.running_mean"), before.at("bn1.running_mean"));
    EXPECT_EQ(engine.weights().at("bn1.num_batches_tracked").get(0), 1);
}

TEST(Engine, FlattenFollowsTheDeclaredOrder)
{
    const std::vector<double> counting{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    for (const std::string axes : {"CHW", "HWC", "WCH"}) {
        const Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [2, 3, 2], "axes": ")" + axes + R"("},
            {"name": "same", "type": "Activation", "function": "relu"},
            {"name": "flat", "type": "Flatten"})",
                                    R"("outputs": ["same", "flat"])");
        Engine engine(graphOf(model), onCpu());
        for (const Engine::Output& output : engine.predict(batchOf(1, {{DataType::Float32, counting}})))
            EXPECT_EQ(numbersOf(output.values), counting) << axes;
    }
}

TEST(Engine, MergesLineUpByRole)
{
    const Model model = modelOf(R"({"name": "a", "type": "Input", "shape": [2, 3], "axes": "CT"},
        {"name": "b", "type": "Input", "shape": [3, 2], "axes": "TC"},
        {"name": "c", "type": "Input", "shape": [2]},
        {"name": "sum", "type": "Add", "inputs": ["c", "a", "b"]})");
    Engine engine(graphOf(model), onCpu());
    const Batch batch = batchOf(1, {{DataType::Float32, {1, 2, 3, 4, 5, 6}},
                                    {DataType::Float32, {10, 40, 20, 50, 30, 60}},
                                    {DataType::Float32, {100, 200}}});
    EXPECT_EQ(numbersOf(engine.predict(batch)[0].values), (std::vector<double>{111, 122, 133, 244, 255, 266}));
}

TEST(Engine, AVaryingLengthIsJustAnotherPlan)
{
    const Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [4, null], "axes": "CT"},
        {"name": "logits", "type": "Dense", "units": 3}, {"name": "loss", "type": "CrossEntropyLoss"})");
    Engine engine(graphOf(model), onCpu());
    for (std::int64_t length = 1; length < 12; ++length)
        EXPECT_EQ(engine.compute(randomBatch(engine.graph(), 2, 0, length)).heads[0].positions, 2 * length);
}

TEST(Engine, WeightedCrossEntropyDividesByTheSummedWeights)
{
    const Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [2]},
        {"name": "loss", "type": "CrossEntropyLoss", "class_weights": [1, 3]})");
    Engine engine(graphOf(model), onCpu());
    const Verdict& verdict =
        engine.score(batchOf(2, {{DataType::Float32, {0, 0, std::log(3), 0}}, {DataType::Int32, {0, 1}}}));
    EXPECT_NEAR(verdict.loss, (std::log(2) + 3 * std::log(4)) / 4, 1e-6);
    EXPECT_EQ(verdict.heads[0].correct, 1);
    EXPECT_TRUE(
        contains(errorOf([&] { engine.score(batchOf(1, {{DataType::Float32, {0, 0}}, {DataType::Int32, {2}}})); }),
                 "class number 2"));
}

TEST(Engine, SharedBatchNormsBlendOneAfterTheOther)
{
    const Model model =
        modelOf(R"({"name": "a", "type": "Input", "shape": [1]}, {"name": "b", "type": "Input", "shape": [1]},
        {"name": "first", "type": "BatchNorm", "inputs": ["a"], "momentum": 0.5},
        {"name": "second", "type": "BatchNorm", "inputs": ["b"], "share": "first"},
        {"name": "loss", "type": "MSELoss", "inputs": ["first", "second"]})");
    Engine engine(graphOf(model), onCpu());
    engine.compute(batchOf(2, {{DataType::Float32, {3, 5}}, {DataType::Float32, {6, 10}}}));
    engine.commit();
    const Weights weights = engine.weights();
    EXPECT_DOUBLE_EQ(weights.at("first.running_mean").get(0), (0.5 * 4 + 8) / 2);
    EXPECT_DOUBLE_EQ(weights.at("first.running_var").get(0), ((1 + 2) / 2.0 + 8) / 2);
    EXPECT_EQ(weights.at("first.num_batches_tracked").get(0), 2);
}

TEST(Engine, FrozenAndUnreachedLayersKeepTheirWeights)
{
    const Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [3]},
        {"name": "first", "type": "Dense", "units": 3},
        {"name": "bn", "type": "BatchNorm", "frozen": true},
        {"name": "last", "type": "Dense", "units": 2, "frozen": true},
        {"name": "loss", "type": "MSELoss"},
        {"name": "aside", "type": "Dense", "inputs": ["x"], "units": 2})");
    EngineOptions options = onCpu();
    options.rules[0].weightDecay = 0.1;
    Engine engine(graphOf(model), options);
    const Weights before = engine.weights();
    trainSteps(engine, 2);
    for (const auto& [name, tensor] : engine.weights())
        EXPECT_EQ(tensor != before.at(name), name.starts_with("first")) << name;
}

TEST(Engine, DropoutDropsItsShareAndDrawsAnewEachStep)
{
    const Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [5000]},
        {"name": "drop", "type": "Dropout", "rate": 0.25}, {"name": "loss", "type": "MSELoss"})");
    Engine engine(graphOf(model), onCpu());
    const Batch batch =
        batchOf(4, {{DataType::Float32, std::vector(20000, 0.75)}, {DataType::Float32, std::vector(20000, 1.0)}});
    // A kept value becomes 1 and a dropped one 0, so the loss is the share dropped.
    const double first = engine.compute(batch).loss;
    engine.commit();
    EXPECT_NEAR(first, 0.25, 0.01);
    EXPECT_NE(engine.compute(batch).loss, first);
    EXPECT_NEAR(engine.score(batch).loss, 0.0625, 1e-6);
}

TEST(Engine, ANaNSpoilsTheVerdict)
{
    Engine engine(graphOf(branchingModel()), onCpu());
    Batch batch = randomBatch(engine.graph(), 4, 0);
    EXPECT_TRUE(engine.compute(batch).finite);
    batch.tensors[0].set(5, NAN);
    EXPECT_FALSE(engine.compute(batch).finite);
}

TEST(Engine, AModelLargerThanMemoryIsRefused)
{
    const Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [1000000]},
        {"name": "wide", "type": "Dense", "units": 1000000}, {"name": "loss", "type": "MSELoss"})");
    EXPECT_TRUE(contains(errorOf([&] { const Engine engine(graphOf(model), onCpu()); }), "of memory"));
}

TEST(Engine, InferenceReusesTheMemoryOfDeadValues)
{
    Engine engine(graphOf(loadModel(sourcePath("tests/models/resnet20.netloom"))), onCpu());
    const std::size_t weights = engine.memoryBytes();
    engine.prepare(randomBatch(engine.graph(), 64, 0), Mode::Score);
    const std::size_t largestValue = sizeof(float) * 64 * 16 * 32 * 32;
    EXPECT_LT(engine.memoryBytes() - weights, 5 * largestValue);
}

TEST(Arena, BlocksInUseTogetherNeverOverlap)
{
    const Draws draws(3);
    std::vector<Block> blocks;
    for (int index = 0; index < 300; ++index) {
        const Draws own = draws.under(index);
        const int first = int(own.bits(0) % 100);
        blocks.push_back({.space = index % 2,
                          .bytes = 1 + own.bits(1) % 5000,
                          .first = first,
                          .last = first + int(own.bits(2) % 20)});
    }
    const std::vector<std::size_t> sizes = layOutArenas(blocks, 2);
    for (const Block& one : blocks) {
        EXPECT_EQ(one.offset % bufferAlignment, 0U);
        EXPECT_LE(one.offset + one.bytes, sizes[one.space]);
        const auto clashes = [&](const Block& other) {
            return one.space == other.space && one.first <= other.last && other.first <= one.last &&
                   one.offset < other.offset + other.bytes && other.offset < one.offset + one.bytes;
        };
        EXPECT_EQ(std::ranges::count_if(blocks, clashes), 1);
    }
}

TEST(Initialise, EachSchemeHasItsSpread)
{
    const std::vector<std::pair<std::string, double>> variances{
        {"default", 1.0 / 3 / 200}, {"xavier", 2.0 / 300},     {"he", 2.0 / 200}, {"normal", 0.0025},
        {"uniform", 0.0025 / 3},    {"orthogonal", 1.0 / 200}, {"zeros", 0}};
    for (const auto& [scheme, variance] : variances) {
        const OpGraph graph = graphOf(chainOf(R"({"name": "x", "type": "Input", "shape": [200]},
            {"name": "dense", "type": "Dense", "units": 100, "init": ")" +
                                              scheme + "\"}"));
        const std::vector<double> weights = numbersOf(initialValue(graph.parameters[0], 0));
        double squares = 0;
        double overlap = 0;
        for (const double weight : weights)
            squares += weight * weight;
        for (std::size_t column = 0; column < 200; ++column)
            overlap += weights[column] * weights[200 + column];
        EXPECT_NEAR(squares / double(weights.size()), variance, 0.03 * variance) << scheme;
        EXPECT_EQ(std::abs(overlap) < 1e-6, scheme == "orthogonal" || scheme == "zeros") << scheme;
        EXPECT_EQ(initialValue(graph.parameters[1], 0).get(0) != 0, scheme == "default") << scheme;
    }
}

} // namespace netloom::test
