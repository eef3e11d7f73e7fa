#include "cpu/CpuBackend.h"
#include "ops/Lengths.h"
#include "support/Networks.h"
#include "support/Support.h"

#include <cmath>

namespace netloom::test {
namespace {

const std::string steps = R"({"name": "x", "type": "Input", "shape": [null, 1], "axes": "TC"}, )";

Engine engineOf(const std::string& layers)
{
    return {graphOf(chainOf(layers)), {.backends = {makeCpuBackend(2)}}};
}

/// One feed for each list of sequences, padded with NaN.
Batch batchOf(const std::vector<std::vector<std::vector<double>>>& feeds, DataType type = DataType::Float32)
{
    constexpr std::int64_t padded = 9;
    Batch batch{.samples = std::ssize(feeds.front())};
    for (const auto& sequences : feeds) {
        Tensor& tensor = batch.tensors.emplace_back(type, Sizes{batch.samples, padded});
        std::vector<std::int32_t>& lengths = batch.lengths.emplace_back();
        for (const std::vector<double>& sequence : sequences) {
            for (std::int64_t step = 0; step < padded; ++step)
                tensor.set(std::ssize(lengths) * padded + step, step < std::ssize(sequence) ? sequence[step]
                                                                : type == DataType::Int32   ? -100
                                                                                            : NAN);
            lengths.push_back(std::int32_t(sequence.size()));
        }
    }
    return batch;
}

/// What the layer makes of the sequences 1…5 and 6…7, side by side and padded with zeros.
std::vector<float> resultOf(const std::string& layer)
{
    const Tensor values =
        engineOf(steps + R"({"name": "it", )" + layer + "}").predict(batchOf({{{1, 2, 3, 4, 5}, {6, 7}}}))[0].values;
    return {values.values<float>().begin(), values.values<float>().end()};
}

} // namespace

TEST(Sequences, LayersMeetEachSamplesOwnEnd)
{
    using Floats = std::vector<float>;
    EXPECT_EQ(resultOf(R"("type": "Slice", "axis": "T", "start": -1)"), (Floats{5, 7}));
    EXPECT_EQ(resultOf(R"("type": "Slice", "axis": "T", "start": -3)"), (Floats{3, 4, 5, 6, 7, 0}));
    EXPECT_EQ(resultOf(R"("type": "Pad", "after": 1, "mode": "reflect")"),
              (Floats{1, 2, 3, 4, 5, 4, 6, 7, 6, 0, 0, 0}));
    EXPECT_EQ(resultOf(R"("type": "AvgPool1D", "kernel": 2, "rounding": "ceil")"), (Floats{1.5, 3.5, 5, 6.5, 0, 0}));
    EXPECT_EQ(resultOf(R"("type": "MaxPool1D", "kernel": 3, "stride": 2, "padding": "same")"),
              (Floats{2, 4, 5, 7, 0, 0}));
    EXPECT_EQ(resultOf(R"("type": "GlobalAvgPool")"), (Floats{3, 6.5}));
    EXPECT_EQ(resultOf(R"("type": "Concat", "axis": "T", "inputs": ["x", "x"])"),
              (Floats{1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 6, 7, 6, 7, 0, 0, 0, 0, 0, 0}));
}

TEST(Sequences, StatisticsAndLossesCountOnlyRealSteps)
{
    Engine engine = engineOf(steps + R"({"name": "bn", "type": "BatchNorm", "momentum": 1, "epsilon": 0},
        {"name": "loss", "type": "MSELoss"})");
    const Verdict& verdict = engine.compute(batchOf({{{1, 2, 3}, {6}}, {{0, 0, 0}, {0}}}));
    EXPECT_NEAR(verdict.loss, 1, 1e-6);
    EXPECT_EQ(verdict.heads[0].positions, 4);
    engine.commit();
    EXPECT_FLOAT_EQ(engine.weights().at("bn.running_mean").get(0), 3);
    EXPECT_FLOAT_EQ(engine.weights().at("bn.running_var").get(0), 14.0 / 3);
}

TEST(Sequences, ALengthThatDoesNotFitNamesItsLayer)
{
    const auto errorFor = [](const std::string& layers, const Batch& batch) {
        return errorOf([&] { engineOf(steps + layers + R"(, {"name": "loss", "type": "MSELoss"})").score(batch); });
    };
    const Batch batch = batchOf({{{1, 2, 3}, {6, 7}}, {{0, 0, 0}, {0}}});
    EXPECT_EQ(errorFor(R"({"name": "conv", "type": "Conv1D", "filters": 1, "kernel": 3})", batch),
              "x has a sequence of 2 steps, which is too short for conv.");
    EXPECT_EQ(errorFor(R"({"name": "places", "type": "PositionalEncoding", "kind": "learned", "length": 2})", batch),
              "x has a sequence of 3 steps, which is too long for places.");
    EXPECT_EQ(errorFor(R"({"name": "scale", "type": "Scale"})", batch),
              "loss gets a prediction of 2 steps, but its target has 1.");
    EXPECT_EQ(errorFor(R"({"name": "y", "type": "Input", "shape": [null, 1], "axes": "TC"},
                          {"name": "sum", "type": "Add", "inputs": ["x", "y"]})",
                       batchOf({{{1, 2}}, {{1, 2, 3}}, {{0, 0}}})),
              "sum lines up sequences of 2 and 3 steps, but they must be equally long.");
}

TEST(Sequences, TheNearestLengthThatFitsIsFound)
{
    const auto nearest = [](const std::string& layer) {
        return nearestFittingLength(graphOf(chainOf(steps + layer)), 64);
    };
    EXPECT_EQ(nearest(R"({"name": "it", "type": "Scale"})"), 64);
    EXPECT_EQ(nearest(R"({"name": "it", "type": "Conv1D", "filters": 1, "kernel": 80})"), 80);
    EXPECT_EQ(nearest(R"({"name": "it", "type": "PositionalEncoding", "kind": "learned", "length": 32})"), 32);
}

TEST(Sequences, ATargetMayBeCutFromTheInput)
{
    Engine engine = engineOf(R"({"name": "x", "type": "Input", "shape": [null], "axes": "T", "dtype": "index"},
        {"name": "next", "type": "Slice", "axis": "T", "start": 1},
        {"name": "past", "type": "Slice", "inputs": ["x"], "axis": "T", "stop": -1},
        {"name": "logits", "type": "Embedding", "vocabulary": 3, "width": 3, "init": "zeros"},
        {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["logits", "next"], "class_weights": [1, 10, 100]})");
    const Verdict& verdict = engine.score(batchOf({{{1, 0, 2, 0}, {2, 1}}}, DataType::Int32));
    EXPECT_NEAR(verdict.loss, std::log(3), 1e-6);
    EXPECT_EQ(verdict.heads[0].positions, 4);
    EXPECT_EQ(verdict.heads[0].divisor, 112);
    EXPECT_EQ(verdict.heads[0].correct, 2);
    EXPECT_EQ(errorOf([&] { engine.score(batchOf({{{3, 0}}}, DataType::Int32)); }),
              "logits got the index 3, but its vocabulary goes from 0 to 2.");
}

TEST(Sequences, ColumnsOfIndicesMayHaveVocabulariesOfTheirOwn)
{
    Engine engine = engineOf(R"({"name": "x", "type": "Input", "shape": [9], "dtype": "index"},
        {"name": "first", "type": "Slice", "stop": 1}, {"name": "few", "type": "Embedding", "vocabulary": 2, "width": 1},
        {"name": "second", "type": "Slice", "inputs": ["x"], "start": 1, "stop": 2},
        {"name": "many", "type": "Embedding", "vocabulary": 50, "width": 1})");
    EXPECT_EQ(engine.predict(batchOf({{{1, 49}}}, DataType::Int32))[1].values.get(0),
              engine.weights().at("many.weight").get(49));
    EXPECT_TRUE(
        contains(errorOf([&] { engine.predict(batchOf({{{2, 0}}}, DataType::Int32)); }), "few got the index 2"));
}

} // namespace netloom::test
