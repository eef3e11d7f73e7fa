#include "base/Json.h"
#include "cpu/CpuBackend.h"
#include "layers/RuleSchema.h"
#include "support/Networks.h"
#include "support/Support.h"
#include "training/Schedule.h"
#include "training/Setup.h"

#include <cmath>

namespace netloom::test {
namespace {

/// A run of one epoch for each expected rate, of two steps each, from a rate of 1.
void expectRates(const std::string& text, const std::vector<double>& wanted, const std::vector<double>& losses = {})
{
    const Value settings = parseTyped(text);
    Schedule schedule(scheduleSettings(settings), 1, 2, 2 * std::ssize(wanted));
    for (std::int64_t epoch = 0; epoch < std::ssize(wanted); ++epoch) {
        EXPECT_NEAR(schedule.rateAt(2 * epoch), wanted[epoch], 1e-12) << text << " at " << epoch;
        if (!losses.empty())
            schedule.observe(Schedule::Unit::Epoch, epoch, losses[epoch]);
    }
}

/// How far one step moves each weight of y = second(first(x)), both 1, on x = 1 with a target of 0: each gradient is 2.
std::pair<double, double> changes(const std::string& training, const std::string& ofSecond = "")
{
    const Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [1]},
        {"name": "first", "type": "Scale", "bias": false}, {"name": "second", "type": "Scale", "bias": false)" +
                                    ofSecond + R"(}, {"name": "loss", "type": "MSELoss"})",
                                R"("training": {)" + training + "}");
    Engine engine(graphOf(model), engineOptions(model, {makeCpuBackend(1)}));
    Batch batch{.samples = 1, .tensors = std::vector(2, Tensor(DataType::Float32, {1, 1}))};
    batch.tensors[0].set(0, 1);
    engine.compute(batch);
    engine.commit();
    return {1 - engine.weights().at("first.weight").get(0), 1 - engine.weights().at("second.weight").get(0)};
}

const std::string plainSgd = R"("optimizer": {"type": "sgd", "learning_rate": 0.25})";

} // namespace

TEST(Rules, EachScheduleGivesItsRates)
{
    expectRates(R"({"type": "step", "every": 2, "factor": 0.5})", {1, 1, 0.5, 0.5, 0.25});
    expectRates(R"({"type": "step", "unit": "step", "every": 2, "factor": 0.5})", {1, 0.5, 0.25});
    expectRates(R"({"type": "multistep", "milestones": [1, 3, 3]})", {1, 0.1, 0.1, 0.001});
    expectRates(R"({"type": "multistep", "milestones": 1})", {1, 0.1, 0.1});
    expectRates(R"({"type": "exponential"})", {1, 0.95, 0.9025});
    expectRates(R"({"type": "polynomial", "length": 2, "power": 2})", {1, 0.25, 0, 0});
    expectRates(R"({"type": "cosine", "length": 2, "min_rate": 0.2})", {1, 0.6, 0.2, 0.2});
    expectRates(R"({"type": "cosine", "warmup": 3})", {0.25, 0.5, 0.75, 1, 0.75, 0.25});
    expectRates(R"({"type": "one_cycle", "rise": 0.6, "start_divisor": 2, "end_divisor": 5})",
                {0.5, 0.75, 1, 0.55, 0.1});
    expectRates(R"({"type": "plateau", "patience": 1, "factor": 0.5, "min_rate": 0.3})", {1, 1, 1, 1, 0.5, 0.5, 0.3},
                {3, 2, 2, 2, 2, 2, 2});
}

TEST(Rules, ALayersOwnOptimiserReplacesTheModelsWhole)
{
    const auto [first, second] = changes(plainSgd, R"(, "optimizer": {"type": "sgd"}, "rate_multiplier": 10)");
    EXPECT_NEAR(first, 0.5, 1e-6);
    EXPECT_NEAR(second, 0.02, 1e-6);
    EXPECT_NEAR(changes(plainSgd, R"(, "optimizer": {"learning_rate": 0.125})").second, 0.125, 1e-6);
}

TEST(Rules, ClippingComesBeforeThePenalty)
{
    const auto [first, second] = changes(plainSgd + R"(, "clip_norm": 1)", R"(, "l2": 1)");
    EXPECT_NEAR(first, 0.25 * std::sqrt(0.5), 1e-6);
    EXPECT_NEAR(second, first + 0.25, 1e-6);
    EXPECT_NEAR(changes(plainSgd + R"(, "clip_norm": 100, "clip_value": 0.5)").first, 0.125, 1e-6);
}

TEST(Rules, ABatchNormSeesAccumulatedBatchesOneByOne)
{
    const OpGraph graph = graphOf(chainOf(R"({"name": "x", "type": "Input", "shape": [3]},
        {"name": "bn", "type": "BatchNorm", "momentum": 0.3}, {"name": "loss", "type": "MSELoss"})"));
    const std::vector batches{randomBatch(graph, 4, 0), randomBatch(graph, 4, 1), randomBatch(graph, 2, 2)};
    const EngineOptions still{.backends = {makeCpuBackend(1)}, .rules = {{.learningRate = 0}}};
    Engine together(graph, still);
    together.compute(batches);
    together.commit();
    Engine apart(graph, still);
    for (const Batch& batch : batches) {
        apart.compute(batch);
        apart.commit();
    }
    expectClose(together.weights(), apart.weights(), 1e-6);
}

} // namespace netloom::test
