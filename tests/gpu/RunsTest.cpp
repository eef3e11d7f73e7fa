#include "Rigs.h"
#include "cpu/CpuBackend.h"
#include "graph/Edits.h"
#include "storage/EventLog.h"
#include "storage/Safetensors.h"
#include "training/Trainer.h"

namespace netloom::test {
namespace {

using Injected = Simulator::Fault;

/// Whole runs on the simulator, with shuffling, a schedule, dropout, short batches and validation. Graphs start off,
/// since a replayed step makes no call of a layer's that could fail.
class SimulatedRun : public testing::Test {
protected:
    /// 1,617 training samples make 4 steps an epoch.
    Model model = chainOf(
        R"({"name": "image", "type": "Input", "shape": [1, 8, 8], "axes": "CHW"},
        {"name": "conv", "type": "Conv2D", "filters": 4, "kernel": 3, "activation": "relu"},
        {"name": "bn", "type": "BatchNorm"}, {"name": "drop", "type": "Dropout", "rate": 0.2},
        {"name": "flatten", "type": "Flatten"}, {"name": "logits", "type": "Dense", "units": 10},
        {"name": "loss", "type": "CrossEntropyLoss"})",
        R"("data": {"train": "builtin:digits"}, "training": {"cuda_graphs": false, "epochs": 3, "batch_size": 256, "accumulate": 2,
        "optimizer": {"type": "sgd", "momentum": 0.9, "learning_rate": 0.05}, "schedule": {"type": "cosine", "unit": "step"}})");
    SimulatedGpu gpu;
    TemporaryFolder folder;
    TrainingOptions options{.folder = folder / "run",
                            .overwrite = true,
                            .ladder = Ladder{.backends = {gpu.backend, makeCpuBackend(1)}},
                            .snapshotInterval = 5};
    std::function<void(const Event&)> onEvent = [](const Event&) {};

    event::End run()
    {
        CommandQueue commands;
        return train(model, options, onEvent, commands);
    }

    /// From the end of that step on.
    void after(std::int64_t step, const std::function<void()>& action)
    {
        onEvent = [=](const Event& event) {
            if (event.step == step && std::holds_alternative<event::Step>(event.what))
                action();
        };
    }

    void failAfter(std::int64_t step, const std::string& failing, Injected fault)
    {
        after(step, [=, this] {
            gpu.simulator.inject = [=](std::string_view call) { return call == failing ? fault : Injected::None; };
        });
    }

    /// As the run folder has them.
    template <class Kind>
    std::vector<std::pair<std::int64_t, Kind>> logged() const
    {
        std::vector<std::pair<std::int64_t, Kind>> found;
        for (const Event& event : readEvents(options.folder / "events.jsonl"))
            if (const auto* what = std::get_if<Kind>(&event.what))
                found.emplace_back(event.step, *what);
        return found;
    }

    /// Those of a run on the CPU that stops after that step.
    void expectWeightsOfStep(std::int64_t last)
    {
        CommandQueue commands;
        std::stop_source stop;
        const auto sink = [&](const Event& event) { return event.step == last && stop.request_stop(); };
        train(model, {.folder = folder / "cpu", .overwrite = true, .backend = BackendChoice::Cpu}, sink, commands,
              stop.get_token());
        expectClose(readWeights(options.folder / "weights.safetensors"),
                    readWeights(folder / "cpu/weights.safetensors"), 1e-4);
    }
};

} // namespace

TEST_F(SimulatedRun, APoisonedContextCostsAReplayAndNoStep)
{
    failAfter(9, "cudnnBatchNormalizationBackward", Injected::Sticky);
    EXPECT_EQ(run().status, RunStatus::Finished);
    const auto fallbacks = logged<event::Fallback>();
    ASSERT_EQ(fallbacks.size(), 1U);
    const auto& [step, fallback] = fallbacks.front();
    EXPECT_EQ(step, 9);
    EXPECT_EQ(fallback.replayedSteps, 4);
    EXPECT_EQ(fallback.site.layer, "bn");
    EXPECT_TRUE(contains(fallback.reason.english(), "replays 4 steps"));
    EXPECT_EQ(logged<event::Step>().size(), 12U);
    expectWeightsOfStep(12);
}

TEST_F(SimulatedRun, AContextPoisonedInValidationIsRecoveredToo)
{
    failAfter(6, "cudnnBatchNormalizationForwardInference", Injected::DeferredSticky);
    EXPECT_EQ(run().status, RunStatus::Finished);
    EXPECT_EQ(logged<event::Fallback>().at(0).second.replayedSteps, 3);
    expectWeightsOfStep(12);
}

TEST_F(SimulatedRun, AnEventTellsAllAndTheNextStepItsCost)
{
    failAfter(5, "cudnnConvolutionBiasActivationForward", Injected::Refusal);
    EXPECT_EQ(run().status, RunStatus::Finished);
    const auto fallbacks = logged<event::Fallback>();
    ASSERT_EQ(fallbacks.size(), 1U);
    const StepDown& fallback = fallbacks.front().second;
    EXPECT_EQ(summaryOf({fallback}), "conv cuda>cuda; ");
    EXPECT_EQ(fallback.call, "cudnnConvolutionBiasActivationForward");
    EXPECT_EQ(fallback.status, "CUDNN_STATUS_NOT_SUPPORTED");
    EXPECT_EQ(fallback.site.pass, Pass::Forward);
    EXPECT_EQ(fallback.site.inputs, (std::vector<Sizes>{{256, 1, 8, 8}, {4, 1, 3, 3}, {4}}));
    EXPECT_EQ(fallback.site.output, (Sizes{256, 4, 6, 6}));
    EXPECT_EQ(fallback.kernel, "cuDNN");

    std::map<std::int64_t, std::string> timed;
    for (const auto& [step, event] : logged<event::Step>())
        for (const event::Placement& placed : event.placements)
            if (placed.layer == "conv" && placed.forwardMs > 0 && placed.backwardMs > 0)
                timed[step] = placed.kernel;
    EXPECT_EQ(timed, (std::map<std::int64_t, std::string>{{2, "cuDNN fused"}, {7, "cuDNN"}}));
    expectWeightsOfStep(12);
}

TEST_F(SimulatedRun, ARefusalWhilePlanningMovesThatLayerAlone)
{
    gpu.simulator.inject = [](std::string_view call) {
        return call == "cudnnGetConvolutionBackwardFilterWorkspaceSize" ? Injected::Refusal : Injected::None;
    };
    EXPECT_EQ(run().status, RunStatus::Finished);
    const auto fallbacks = logged<event::Fallback>();
    ASSERT_EQ(fallbacks.size(), 1U);
    EXPECT_EQ(fallbacks[0].second.site.pass, Pass::Planning);
    EXPECT_EQ(fallbacks[0].second.call, "cudnnGetConvolutionBackwardFilterWorkspaceSize");
    const event::Start start = logged<event::Start>().at(0).second;
    for (const event::Placement& placed : start.placements)
        EXPECT_EQ(placed.backend, placed.layer == "conv" ? "cpu" : "cuda") << placed.layer;
    expectWeightsOfStep(12);
}

TEST_F(SimulatedRun, WithFallbacksOffItStopsAndKeepsEveryFinishedStep)
{
    model = setByPath(model, "training.fallback", false);
    for (const Injected fault : {Injected::Failure, Injected::Sticky}) {
        gpu.simulator.inject = {};
        failAfter(7, "cudnnConvolutionBackwardFilter", fault);
        const event::End end = run();
        EXPECT_EQ(end.status, RunStatus::Failed);
        EXPECT_TRUE(contains(end.reason.english(), "fallbacks are turned off"));
        EXPECT_EQ(logged<event::Step>().size(), 7U);
        expectWeightsOfStep(7);
    }
}

TEST_F(SimulatedRun, TooLittleMemoryAtTheStartNamesABatchThatFits)
{
    model = setByPath(model, "training.batch_size", 1600);
    gpu.simulator.setMemoryBytes(gpu.simulator.usedBytes() + (2 << 20));
    std::int64_t fitting = 0;
    try {
        run();
    } catch (const OutOfDeviceMemory& error) {
        fitting = error.fittingSamples;
        EXPECT_TRUE(contains(error.what(), "would fit"));
    }
    ASSERT_GT(fitting, 0);
    EXPECT_FALSE(std::filesystem::exists(options.folder));

    const Model tooLarge = setByPath(model, "training.batch_size", fitting * 5 / 4);
    model = setByPath(model, "training.batch_size", fitting);
    EXPECT_EQ(run().status, RunStatus::Finished);
    for (const auto& [step, fallback] : logged<event::Fallback>())
        EXPECT_EQ(fallback.to, "cuda");
    model = tooLarge;
    EXPECT_THROW(run(), OutOfDeviceMemory);
}

TEST_F(SimulatedRun, TooLittleMemoryInMidRunStopsWithACheckpoint)
{
    after(6, [&] {
        gpu.simulator.setMemoryBytes(gpu.simulator.usedBytes() - (300 << 10));
        gpu.simulator.inject = [](std::string_view call) {
            return call == "cudnnConvolutionBackwardFilter" ? Injected::OutOfMemory : Injected::None;
        };
    });
    const event::End end = run();
    EXPECT_EQ(end.status, RunStatus::Failed);
    ASSERT_TRUE(end.fittingBatchSize) << end.reason.english();
    EXPECT_LT(end.fittingBatchSize, 256);
    EXPECT_EQ(logged<event::End>().at(0).second.fittingBatchSize, end.fittingBatchSize);
    const auto fallbacks = logged<event::Fallback>();
    ASSERT_EQ(fallbacks.size(), 1U);
    EXPECT_EQ(summaryOf({fallbacks[0].second}), "* cuda>cuda; ");
    EXPECT_TRUE(contains(fallbacks[0].second.reason.english(), "workspace is now limited to 0 B"));
    expectWeightsOfStep(6);

    const std::string file = logged<event::Checkpoint>().back().second.file;
    EXPECT_EQ(file, "checkpoints/step-6.safetensors");
    const Weights checkpoint = readWeights(options.folder / file);
    EXPECT_TRUE(checkpoint.at("conv.weight") == readWeights(options.folder / "weights.safetensors").at("conv.weight"));
    EXPECT_NE(checkpoint.at("conv.weight.state0").get(0), 0);

    gpu.simulator.inject = {};
    onEvent = [](const Event&) {};
    model = setByPath(model, "training.batch_size", *end.fittingBatchSize);
    options.parent = options.folder / file;
    options.folder += "-smaller";
    EXPECT_EQ(run().status, RunStatus::Finished);
    EXPECT_EQ(logged<event::Start>().at(0).first, 6);
}

TEST_F(SimulatedRun, AFailureOnANearlyFullGpuIsTakenForWantOfMemory)
{
    gpu.simulator.setMemoryBytes(gpu.simulator.usedBytes() + (8 << 20));
    failAfter(2, "cudnnConvolutionBackwardFilter", Injected::Failure);
    EXPECT_TRUE(run().fittingBatchSize);
    for (const auto& [step, fallback] : logged<event::Fallback>())
        EXPECT_EQ(fallback.to, "cuda");
}

TEST_F(SimulatedRun, AnUpdateWithNoRoomIsNotCounted)
{
    // The update is the only launch that comes straight after a wait.
    after(6, [&] {
        gpu.simulator.inject = [previous = std::string()](std::string_view call) mutable {
            const bool isUpdate = call == "cuLaunchKernel" && previous == "cudaStreamSynchronize";
            previous = call;
            return isUpdate ? Injected::OutOfMemory : Injected::None;
        };
    });
    EXPECT_EQ(run().status, RunStatus::Failed);
    EXPECT_EQ(logged<event::Checkpoint>().back().first, 6);
    for (const auto& [step, fallback] : logged<event::Fallback>())
        EXPECT_EQ(fallback.to, "cuda");
    expectWeightsOfStep(6);
}

TEST_F(SimulatedRun, ADeviceThatFailsAtEveryTurnIsLeft)
{
    after(1, [&] {
        gpu.simulator.inject = [](std::string_view call) {
            return call == "cudaStreamSynchronize" || call.ends_with("_v7") ? Injected::Failure : Injected::None;
        };
    });
    EXPECT_EQ(run().status, RunStatus::Finished);
    EXPECT_EQ(logged<event::Fallback>().back().second.to, "cpu");
    expectWeightsOfStep(12);
}

TEST_F(SimulatedRun, ADataSetThatFitsGoesUpOnce)
{
    model = setByPath(model, "training.cuda_graphs", true);
    constexpr std::size_t imageBytes = 64 * sizeof(float);
    std::vector<std::size_t> uploaded;
    onEvent = [&](const Event& event) {
        if (std::holds_alternative<event::Step>(event.what))
            uploaded.push_back(gpu.simulator.uploadedBytes());
    };
    EXPECT_EQ(run().status, RunStatus::Finished);
    EXPECT_LT(uploaded.at(6) - uploaded.at(5), 512 * imageBytes / 10);
    EXPECT_GT(gpu.simulator.graphLaunches(), 12);
    EXPECT_TRUE(logged<event::Fallback>().empty());
    expectWeightsOfStep(12);
}

TEST_F(SimulatedRun, AKeptDataSetFollowsItsReaderToTheCpu)
{
    model = setByPath(model, "layers.image.shape", Value::array({8, 8, 1}));
    model = setByPath(model, "layers.image.axes", "HWC");
    failAfter(5, "cudnnConvolutionBackwardFilter", Injected::Failure);
    EXPECT_EQ(run().status, RunStatus::Finished);
    EXPECT_EQ(summaryOf({logged<event::Fallback>().at(0).second}), "conv cuda>cpu; ");
    expectWeightsOfStep(12);
}

TEST_F(SimulatedRun, SequencesOfAnyLengthAndOrderAreKept)
{
    for (const std::string input : {R"("shape": [null, 12], "axes": "TC")", R"("shape": [12, null], "axes": "CT")"}) {
        model = chainOf(
            R"({"name": "x", "type": "Input", )" + input + R"(},
            {"name": "conv", "type": "Conv1D", "filters": 4, "kernel": 3}, {"name": "pool", "type": "GlobalAvgPool"},
            {"name": "logits", "type": "Dense", "units": 9}, {"name": "loss", "type": "CrossEntropyLoss"})",
            R"("data": {"train": "builtin:vowels"}, "training": {"epochs": 3, "optimizer": {"type": "sgd", "learning_rate": 0.1}})");
        EXPECT_EQ(run().status, RunStatus::Finished);
        EXPECT_FALSE(gpu.simulator.kernelsNeverLaunched().contains("netloomGatherSamples"));
        EXPECT_TRUE(logged<event::Fallback>().empty());
        expectWeightsOfStep(12);
    }
}

} // namespace netloom::test
