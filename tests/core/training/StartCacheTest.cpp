#include "graph/Edits.h"
#include "ops/FrozenStart.h"
#include "reference/ReferenceBackend.h"
#include "storage/Safetensors.h"
#include "support/Networks.h"
#include "support/Support.h"
#include "support/TestDevice.h"
#include "training/Trainer.h"

namespace netloom::test {
namespace {

class CachedStart : public testing::Test {
protected:
    struct Result {
        Weights weights;
        Weights best;
        std::vector<double> validationLosses;
        std::string said;
    };

    Result run(const Model& trained)
    {
        Result result;
        options.tell = options.inform = [&](const Message& notice) { result.said += notice.english(); };
        CommandQueue commands;
        const auto sink = [&](const Event& event) {
            if (const auto* epoch = std::get_if<event::Epoch>(&event.what))
                result.validationLosses.push_back(epoch->validation.value_or(Scores()).loss);
        };
        EXPECT_EQ(train(trained, options, sink, commands).reason.english(), "");
        result.weights = readWeights(options.folder / "weights.safetensors");
        result.best = readWeights(options.folder / "best.safetensors");
        return result;
    }

    /// Gives what the cached run said.
    std::string expectSameAsUncached(const Model& trained)
    {
        const Result plain = run(setByPath(trained, "training.cache_mb", 0));
        const Result cached = run(trained);
        EXPECT_EQ(plain.said, "");
        expectClose(cached.weights, plain.weights, 1e-5);
        expectClose(cached.best, plain.best, 1e-5);
        for (std::size_t epoch = 0; epoch < plain.validationLosses.size(); ++epoch)
            EXPECT_NEAR(cached.validationLosses.at(epoch), plain.validationLosses[epoch], 1e-5);
        return cached.said;
    }

    static std::string startOf(const Model& model)
    {
        const OpGraph graph = graphOf(model);
        std::string layers;
        for (const FrozenStart start(graph); const LayerIndex layer : start.layers())
            layers += graph.layerPaths[layer] + " ";
        return layers;
    }

    static std::string settings(const std::string& data)
    {
        return R"("data": {"train": "builtin:)" + data + R"(", "validation_fraction": 0.2}, "training": {"epochs": 3,
            "batch_size": 128, "optimizer": {"type": "sgd", "learning_rate": 0.1}})";
    }

    /// 12 steps an epoch. The shortcut makes the rest read two cached values.
    Model images = chainOf(R"({"name": "image", "type": "Input", "shape": [1, 8, 8], "axes": "CHW"},
        {"name": "conv", "type": "Conv2D", "filters": 4, "kernel": 3, "frozen": true},
        {"name": "norm", "type": "BatchNorm", "frozen": true}, {"name": "drop", "type": "Dropout", "rate": 0},
        {"name": "mix", "type": "Conv2D", "filters": 4, "kernel": 1}, {"name": "add", "type": "Add", "inputs": ["mix", "conv"]},
        {"name": "flat", "type": "Flatten"}, {"name": "logits", "type": "Dense", "units": 10},
        {"name": "loss", "type": "CrossEntropyLoss"})",
                           settings("digits"));
    Model sequences = chainOf(R"({"name": "x", "type": "Input", "shape": [null, 12], "axes": "TC"},
        {"name": "conv", "type": "Conv1D", "filters": 64, "kernel": 3, "stride": 2, "frozen": true},
        {"name": "gru", "type": "GRU", "units": 4, "output": "last"}, {"name": "logits", "type": "Dense", "units": 9},
        {"name": "loss", "type": "CrossEntropyLoss"})",
                              settings("vowels"));
    TemporaryFolder folder;
    TrainingOptions options{.folder = folder / "run", .overwrite = true, .backend = BackendChoice::Cpu};
};

TEST_F(CachedStart, EndsBeforeWhatLearnsOrDraws)
{
    EXPECT_EQ(startOf(images), "conv norm drop ");
    EXPECT_EQ(startOf(setByPath(images, "layers.drop.rate", 0.1)), "conv norm ");
    EXPECT_EQ(startOf(setByPath(images, "layers.norm.frozen", false)), "conv ");
    EXPECT_EQ(startOf(setByPath(images, "layers.conv.frozen", false)), "");
}

TEST_F(CachedStart, GivesTheUncachedResultFromMemoryAndFromDisk)
{
    for (const Model& model : {images, sequences}) {
        EXPECT_TRUE(contains(expectSameAsUncached(model), "of memory"));
        EXPECT_TRUE(contains(expectSameAsUncached(setByPath(model, "data.memory_mb", 0)), "temporary file"));
    }
}

TEST_F(CachedStart, IsDoneWithoutPastItsCapOrUnderAugmentation)
{
    EXPECT_TRUE(contains(expectSameAsUncached(setByPath(images, "training.cache_mb", 1)), "run again in every step"));
    EXPECT_EQ(expectSameAsUncached(setByPath(images, "data.augment.shift", 1)), "");
}

TEST_F(CachedStart, FollowsEachChangeOfWhatIsFrozenOrDropped)
{
    options.changes = {{.key = "training.optimizer.learning_rate", .value = 0.05, .step = 3},
                       {.key = "layers.conv.frozen", .value = false, .step = 7},
                       {.key = "layers.conv.frozen", .value = true, .step = 9},
                       {.key = "layers.mix.frozen", .value = true, .step = 17},
                       {.key = "layers.drop.rate", .value = 0.2, .step = 26}};
    std::string said = expectSameAsUncached(images);
    int fills = 0;
    for (std::size_t place = 0; (place = said.find("run once", place + 1)) != std::string::npos;)
        ++fills;
    EXPECT_EQ(fills, 4);
}

TEST_F(CachedStart, AResumedRunIsTheSameRun)
{
    const Result whole = run(sequences);
    options.steps = 4;
    run(sequences);
    options.resume = true;
    options.steps = 6;
    EXPECT_EQ(run(sequences).weights, whole.weights);
}

TEST_F(CachedStart, SurvivesAFailingDevice)
{
    const Result plain = run(setByPath(sequences, "training.cache_mb", 0));
    for (const int failing : {2, 40}) {
        const auto device = std::make_shared<TestDevice>();
        device->fails = [&](const KernelRequest&, bool) { return device->kernelRuns == failing; };
        options.ladder = Ladder{.backends = {device, makeReferenceBackend()}};
        expectClose(run(sequences).weights, plain.weights, 1e-5);
        EXPECT_GT(device->kernelRuns, failing);
    }
}

} // namespace
} // namespace netloom::test
