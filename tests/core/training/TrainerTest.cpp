#include "training/Trainer.h"
#include "base/Files.h"
#include "graph/Edits.h"
#include "judging/Judge.h"
#include "reference/ReferenceBackend.h"
#include "storage/EventLog.h"
#include "storage/ModelFile.h"
#include "storage/RunFolder.h"
#include "storage/Safetensors.h"
#include "support/DataFiles.h"
#include "support/Support.h"
#include "support/TestDevice.h"
#include "training/Benchmark.h"

#include <cmath>
#include <future>
#include <thread>

namespace netloom::test {
namespace {

bool isCheckpoint(const Event& event)
{
    return std::holds_alternative<event::Checkpoint>(event.what);
}

class Training : public testing::Test {
protected:
    /// 160 training samples in batches of 64, 64 and 32.
    Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [13]},
        {"name": "hidden", "type": "Dense", "units": 8}, {"name": "bn", "type": "BatchNorm"},
        {"name": "logits", "type": "Dense", "units": 3}, {"name": "loss", "type": "CrossEntropyLoss"})",
                          R"("data": {"train": "builtin:wine"}, "training": {"epochs": 2})");
    TemporaryFolder folder;
    TrainingOptions options{.folder = folder / "run", .backend = BackendChoice::Cpu};
    CommandQueue commands;
    std::stop_source stop;
    std::vector<Event> events;
    std::function<void(const Event&)> onEvent;

    event::End run()
    {
        events.clear();
        const auto sink = [&](const Event& event) {
            // The clock decides when these come.
            if (isCheckpoint(event))
                return;
            events.push_back(event);
            if (onEvent)
                onEvent(event);
        };
        return train(model, options, sink, commands, stop.get_token());
    }

    /// One letter an event: Start, sTep, Epoch, Fallback, eNd, cHange.
    std::string kinds() const
    {
        std::string letters;
        for (const Event& event : events)
            letters += "STEF?NH"[event.what.index()];
        return letters;
    }

    const event::Epoch& lastEpoch() const { return std::get<event::Epoch>(events[kinds().rfind('E')].what); }
    Weights weights() const { return readWeights(options.folder / "weights.safetensors"); }
};

} // namespace

TEST_F(Training, AccumulatedBatchesMakeOneStepAtItsScheduledRate)
{
    model = setByPath(model, "training.accumulate", 2);
    model = setByPath(model, "training.schedule", Value::object({{"type", "step"}, {"factor", 0.5}}));
    model = setByPath(model, "layers.logits.schedule",
                      Value::object({{"type", "polynomial"}, {"unit", "step"}, {"length", 1}}));
    run();
    ASSERT_EQ(kinds(), "STTETTEN");
    const auto step = [&](std::size_t index) { return std::get<event::Step>(events[index].what); };
    EXPECT_EQ(step(1).samples, 128);
    EXPECT_EQ(step(2).samples, 32);
    EXPECT_EQ(step(2).learningRate, 0.001);
    EXPECT_EQ(step(4).learningRate, 0.0005);

    // The last layer's own schedule reaches zero after one step.
    const Weights whole = weights();
    options.overwrite = true;
    options.steps = 1;
    run();
    EXPECT_EQ(weights().at("logits.weight"), whole.at("logits.weight"));
    EXPECT_NE(weights().at("hidden.weight"), whole.at("hidden.weight"));
}

TEST_F(Training, RefusesASampleThatIsTooShortBeforeMakingTheFolder)
{
    const Model windowed = chainOf(R"({"name": "x", "type": "Input", "shape": [null, 1], "axes": "TC"},
        {"name": "conv", "type": "Conv1D", "filters": 2, "kernel": 2}, {"name": "pool", "type": "GlobalMaxPool"},
        {"name": "loss", "type": "CrossEntropyLoss"})");
    const std::string rows = "sequence,time,x,label\na,0,1,0\na,1,2,0\n";
    for (const std::string split : {"train", "validation"}) {
        model = setByPath(windowed, "data.train", folder.write("good.csv", rows).string());
        model = setByPath(model, "data." + split, folder.write("short.csv", rows + "b,0,1,1\n").string());
        EXPECT_TRUE(contains(errorOf([&] { run(); }), "1 step, which is too short for conv. That is sequence b of"));
        EXPECT_FALSE(exists(options.folder));
    }
}

TEST_F(Training, RefusesASlicedIndexBeforeMakingTheFolder)
{
    model = chainOf(R"({"name": "x", "type": "Input", "shape": [2], "axes": "C", "dtype": "index"},
        {"name": "second", "type": "Slice", "axis": "C", "start": 1},
        {"name": "embed", "type": "Embedding", "vocabulary": 3, "width": 2},
        {"name": "loss", "type": "CrossEntropyLoss"})");
    model =
        setByPath(model, "data.train",
                  writeNpz(folder / "d.npz", {{"x", floatArray({2, 2}, {9, 2, 9, 3})}, {"label", labelArray({0, 1})}}));
    EXPECT_TRUE(contains(errorOf([&] { run(); }), "embed got the index 3"));
    EXPECT_FALSE(exists(options.folder));
}

TEST_F(Training, WritesEveryEventAndKeepsTheShortLastBatch)
{
    EXPECT_EQ(run().status, RunStatus::Finished);
    EXPECT_EQ(kinds(), "STTTETTTEN");
    EXPECT_EQ(std::get<event::Step>(events[3].what).samples, 32);
    EXPECT_EQ(events.back().step, 6);
    std::vector<Event> stored = readEvents(options.folder / "events.jsonl");
    EXPECT_GT(std::erase_if(stored, isCheckpoint), 0U);
    EXPECT_EQ(stored.size(), events.size());
}

TEST_F(Training, EvaluationRepeatsTheLastValidationScoreAfterAMove)
{
    run();
    std::filesystem::rename(options.folder, folder / "moved");
    const Scores scores = evaluate(folder / "moved", {.backend = BackendChoice::Cpu});
    EXPECT_EQ(scores.samples, 18);
    EXPECT_DOUBLE_EQ(scores.loss, lastEpoch().validation->loss);
    EXPECT_EQ(scores.accuracy, lastEpoch().validation->accuracy);
    EXPECT_EQ(evaluate(folder / "moved", {.data = "builtin:wine"}).samples, 178);
}

TEST_F(Training, TheBestWeightsAreThoseOfTheLowestValidationLoss)
{
    model = setByPath(setByPath(model, "training.epochs", 30), "training.optimizer.learning_rate", 1.5);
    run();
    double lowest = INFINITY;
    for (const Event& event : events)
        if (const auto* epoch = std::get_if<event::Epoch>(&event.what))
            lowest = std::min(lowest, epoch->validation->loss);
    ASSERT_LT(lowest, lastEpoch().validation->loss);
    EXPECT_DOUBLE_EQ(evaluate(options.folder, {.best = true, .backend = BackendChoice::Cpu}).loss, lowest);
}

TEST_F(Training, StepsAreATotal)
{
    options.steps = 7;
    run();
    EXPECT_EQ(kinds(), "STTTETTTETEN");
    options.limitEpochs = options.overwrite = true;
    run();
    EXPECT_EQ(events.back().step, 6);
}

TEST_F(Training, AStopKeepsTheWeightsOfTheLastStep)
{
    options.steps = 2;
    run();
    const Weights afterTwo = weights();
    options = {.folder = folder / "stopped", .backend = BackendChoice::Cpu};
    onEvent = [&](const Event& event) {
        if (event.step == 2)
            stop.request_stop();
    };
    EXPECT_EQ(run().status, RunStatus::Stopped);
    EXPECT_EQ(weights(), afterTwo);
}

TEST_F(Training, APausedRunCanBeResumedOrStopped)
{
    for (const bool resume : {true, false}) {
        options.overwrite = true;
        std::promise<void> paused;
        onEvent = [&](const Event& event) {
            if (event.step == 1 && std::holds_alternative<event::Step>(event.what)) {
                commands.push(Command::Pause);
                paused.set_value();
            }
        };
        auto end = std::async(std::launch::async, [&] { return run(); });
        paused.get_future().wait();
        if (resume)
            commands.push(Command::Resume);
        else
            stop.request_stop();
        EXPECT_EQ(end.get().status, resume ? RunStatus::Finished : RunStatus::Stopped);
        EXPECT_EQ(events.back().step, resume ? 6 : 1);
    }
}

TEST_F(Training, FallbacksAreEventsUnlessTheyAreTurnedOff)
{
    const auto device = std::make_shared<TestDevice>();
    device->refusedOps = {"BatchNorm"};
    options.ladder = {.backends = {device, makeReferenceBackend()},
                      .skipped = BackendStatus{.name = "cuda", .reason = Message::verbatim("No GPU.")}};
    run();
    EXPECT_EQ(kinds(), "FSFTTTETTTEN");
    EXPECT_FALSE(std::get<event::Fallback>(events[0].what).layer);
    EXPECT_EQ(std::get<event::Fallback>(events[2].what).layer, "bn");

    const Weights trained = weights();
    options.overwrite = true;
    options.allowFallback = false;
    EXPECT_TRUE(contains(run().reason.english(), "No GPU."));
    EXPECT_EQ(kinds(), "FN");
    EXPECT_EQ(weights(), trained);

    options.ladder->skipped.reset();
    options.folder = folder / "strict";
    EXPECT_EQ(run().status, RunStatus::Failed);
    EXPECT_EQ(kinds(), "SFN");
    EXPECT_EQ(readEvents(options.folder / "events.jsonl").size(), 3U);
    EXPECT_FALSE(std::filesystem::exists(options.folder / "weights.safetensors"));
}

TEST_F(Training, AModelWithWeightsIsScoredWithTheirRunsPreprocessing)
{
    run();
    std::string doubts;
    const InferenceOptions scoring{.data = "builtin:wine",
                                   .warn = [&](const Message& doubt) { doubts += doubt.english(); }};
    const auto bareLoss = [&](const std::string& weights) {
        writeFile(folder / "bare.netloom", modelText(setByPath(setByPath(model, "data", Value()), "weights", weights)));
        return evaluate(folder / "bare.netloom", scoring).loss;
    };
    EXPECT_EQ(bareLoss("run/weights.safetensors"), evaluate(options.folder, scoring).loss);
    EXPECT_EQ(doubts, "");
    std::filesystem::copy(options.folder / "weights.safetensors", folder.path());
    bareLoss("weights.safetensors");
    EXPECT_TRUE(contains(doubts, "no training data"));
}

TEST_F(Training, ADivergingRunKeepsFiniteWeights)
{
    model = setByPath(bypassLayer(model, model.root.find("bn")->id), "training.optimizer.type", "sgd");
    options.overwrite = true;
    // At the first rate the loss overflows first, and at the second the update does.
    for (const auto& [rate, said] : {std::pair(1e12, "no longer"), {1e39, "keeps those of step 0"}}) {
        model = setByPath(model, "training.optimizer.learning_rate", rate);
        const event::End end = run();
        EXPECT_EQ(end.status, RunStatus::Failed);
        EXPECT_TRUE(contains(end.reason.english(), said));
        for (const auto& [name, tensor] : weights())
            for (std::int64_t index = 0; index < tensor.elements(); ++index)
                ASSERT_TRUE(std::isfinite(tensor.get(index))) << name;
    }
}

TEST_F(Training, AFaultBeforeTheStartLeavesNothingBehind)
{
    const Model healthy = model;
    const std::vector<std::tuple<std::string, Value, std::string>> faults{
        {"layers.hidden.units", 0, "hidden has units 0"},
        {"layers.x.shape", Value::array({12}), "13"},
        {"data.train", "absent.csv", "does not exist"},
        {"data", Value(), "no training data"},
        {"weights", "absent.safetensors", "does not exist"},
        {"training.batch_size", 53, "160 samples in batches of 53 leave one"},
        {"layers.loss.class_weights", Value::object({{"port", 2}}), "no such class"}};
    for (const auto& [path, value, said] : faults) {
        model = setByPath(healthy, path, value);
        EXPECT_TRUE(contains(errorOf([&] { run(); }), said));
        EXPECT_FALSE(std::filesystem::exists(options.folder));
    }
}

TEST_F(Training, ClassWeightsByNameEqualTheList)
{
    model = setByPath(model, "layers.loss.class_weights", Value::object({{"cultivar C", 5}, {"cultivar A", 2}}));
    run();
    const Weights byName = weights();
    options.overwrite = true;
    model = setByPath(model, "layers.loss.class_weights", Value::array({2, 1, 5}));
    run();
    EXPECT_EQ(weights(), byName);
}

TEST_F(Training, ATablesRegressionErrorIsInItsOwnUnits)
{
    std::string table = "x,label\n";
    for (int row = 0; row < 20; ++row)
        table += std::to_string(row) + (row % 2 == 0 ? ",700\n" : ",1300\n");
    model = chainOf(R"({"name": "x", "type": "Input", "shape": [1]},
        {"name": "guess", "type": "Dense", "units": 1, "init": "zeros", "frozen": true}, {"name": "loss", "type": "MSELoss"})",
                    R"("data": {"validation_fraction": 0}, "training": {"epochs": 1, "batch_size": 7})");
    model = setByPath(model, "data.train", folder.write("table.csv", table).string());
    run();
    EXPECT_NEAR(*lastEpoch().training.rmse, 300, 1e-3);
}

TEST_F(Training, TheBenchmarkTimesEveryLayerThatDoesWork)
{
    const BenchmarkResult result = benchmark(model, {.seconds = 0.01, .backend = BackendChoice::Cpu});
    EXPECT_EQ(result.batchSize, 64);
    ASSERT_EQ(result.layers.size(), 5U);
    for (const LayerTime& time : std::span(result.layers).subspan(1))
        EXPECT_TRUE(time.forwardMs > 0 && time.backwardMs > 0) << time.layer;
}

} // namespace netloom::test
