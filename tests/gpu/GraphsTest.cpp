#include "Rigs.h"
#include "graph/Edits.h"

namespace netloom::test {
namespace {

using Injected = Simulator::Fault;

/// Three epochs of three full batches and a short one, at a rate that changes with every step.
Weights trainedEpochs(Engine& engine)
{
    for (int step = 0; step < 12; ++step) {
        engine.setLearningRate(0, 0.02 / (1 + step));
        engine.compute(randomBatch(engine.graph(), step % 4 == 3 ? 2 : 5, step, 9, 4));
        engine.commit();
    }
    return engine.weights();
}

/// Its batches are large enough to go ahead.
Model wideModel()
{
    return chainOf(R"({"name": "x", "type": "Input", "shape": [5000]}, {"name": "y", "type": "Dense", "units": 2},
        {"name": "loss", "type": "MSELoss"})");
}

/// As `trainSteps`, but tells the engine of each next batch.
void trainAhead(Engine& engine, std::array<Batch, 2>& batches, int steps)
{
    for (; steps > 0; --steps) {
        const std::int64_t step = engine.step();
        if (step == 0)
            batches[0] = batchOfStep(engine.graph(), 0);
        batches[(step + 1) % 2] = batchOfStep(engine.graph(), step + 1);
        engine.compute(std::span(&batches[step % 2], 1), [&]() -> const Batch& { return batches[(step + 1) % 2]; });
        engine.commit();
    }
}

} // namespace

TEST(Graphs, ReplayedStepsGiveThePlainLaunchesWeightsBitForBit)
{
    const Model masked = chainOf(R"({"name": "x", "type": "Input", "shape": [null, 4], "axes": "TC"},
        {"name": "conv", "type": "Conv1D", "filters": 6, "kernel": 3, "padding": "same"}, {"name": "bn", "type": "BatchNorm"},
        {"name": "drop", "type": "Dropout", "rate": 0.3}, {"name": "loss", "type": "CrossEntropyLoss"})");
    const Model recurrent =
        setByPath(smallModelOf(Case::BidirectionalTagger), "layers.tokens.shape", Value::array({5, 6}));
    for (const Model& model : {branchingModel(), masked, recurrent}) {
        const SimulatedGpu gpu;
        Trainee plain(model, gpu.backend, {.clipNorm = 0.5, .tuning = {.deterministic = true, .records = false}});
        const Weights wanted = trainedEpochs(plain.engine);
        EXPECT_EQ(gpu.simulator.graphLaunches(), 0);
        Trainee replayed(model, gpu.backend, {.clipNorm = 0.5, .tuning = {.deterministic = true}});
        EXPECT_TRUE(trainedEpochs(replayed.engine) == wanted);
        EXPECT_EQ(gpu.count("cudaStreamBeginCapture"), 2);
        EXPECT_EQ(gpu.simulator.graphLaunches(), 10);
        EXPECT_EQ(replayed.summary(), "");
    }
}

TEST(Graphs, ASteadyComputeIsOneLaunchAndOneWait)
{
    SimulatedGpu gpu;
    Trainee trainee(branchingModel(), gpu.backend, {.snapshotInterval = 100});
    trainSteps(trainee.engine, 2);
    const int waits = gpu.simulator.waits();
    gpu.simulator.clearCalls();
    trainee.engine.compute(batchOfStep(trainee.graph, 2));
    std::vector<std::string> calls = gpu.simulator.calls();
    std::erase(calls, "cudaMemcpyAsync");
    EXPECT_EQ(calls, (std::vector<std::string>{"cudaGraphLaunch", "cudaStreamSynchronize"}));
    trainee.engine.commit();
    EXPECT_EQ(gpu.count("cuLaunchKernel"), 1);
    EXPECT_EQ(gpu.simulator.waits(), waits + 1);
}

TEST(Graphs, AGraphIsRecordedAgainWhenItsArenaMoves)
{
    const SimulatedGpu gpu;
    const Model model = smallModelOf(Case::FusedConvolution);
    Trainee trainee(model, gpu.backend, steadyAdam());
    trainSteps(trainee.engine, 2);
    trainee.engine.score(batchOfStep(trainee.graph, 0, 200));
    trainSteps(trainee.engine, 2);
    EXPECT_EQ(gpu.count("cudaStreamBeginCapture"), 2);
    expectClose(trainee.engine.weights(), faultFreeWeights(model, 4), 1e-5);
}

TEST(Graphs, WhatCannotBeCapturedRunsPlainlyWithNoEvent)
{
    SimulatedGpu gpu;
    Trainee varying(smallModelOf(Case::BidirectionalTagger), gpu.backend);
    trainSteps(varying.engine, 3);
    EXPECT_EQ(varying.summary(), "");

    gpu.simulator.inject = [](std::string_view call) {
        return call == "cublasGemmEx" ? Injected::Refusal : Injected::None;
    };
    Trainee split(smallModelOf(Case::ZeroWidth), gpu.backend);
    trainSteps(split.engine, 3);
    EXPECT_EQ(split.summary(), "logits cuda>cpu; ");
    EXPECT_EQ(gpu.count("cudaStreamBeginCapture"), 0);
}

TEST(Graphs, TheyGoOnAfterALayerHasSteppedDownWithinTheGpu)
{
    SimulatedGpu gpu;
    Trainee trainee(smallModelOf(Case::ZeroWidth), gpu.backend);
    trainSteps(trainee.engine, 1);
    gpu.simulator.inject = [](std::string_view call) {
        return call == "cudnnPoolingForward" ? Injected::Refusal : Injected::None;
    };
    trainSteps(trainee.engine, 3);
    EXPECT_EQ(trainee.summary(), "pool1 cuda>cuda; ");
    EXPECT_EQ(gpu.simulator.graphLaunches(), 2);
}

TEST(UploadsAhead, TheNextBatchGoesUpBeforeTheWait)
{
    SimulatedGpu gpu;
    EngineOptions options = steadyAdam();
    options.snapshotInterval = 100;
    Trainee trainee(wideModel(), gpu.backend, options);
    std::array<Batch, 2> batches;
    trainAhead(trainee.engine, batches, 3);
    const int waits = gpu.simulator.waits();
    const int allocations = gpu.simulator.allocations();
    std::size_t beforeLaunch = 0;
    const std::size_t start = gpu.simulator.uploadedBytes();
    gpu.simulator.inject = [&](std::string_view call) {
        if (call == "cudaGraphLaunch")
            beforeLaunch = gpu.simulator.uploadedBytes() - start;
        return Injected::None;
    };
    trainAhead(trainee.engine, batches, 1);
    const std::size_t batchBytes = batches[0].tensors[0].bytes().size();
    EXPECT_LT(beforeLaunch, batchBytes / 10);
    EXPECT_GT(gpu.simulator.uploadedBytes() - start, batchBytes);
    EXPECT_EQ(gpu.simulator.waits(), waits + 1);
    EXPECT_EQ(gpu.simulator.allocations(), allocations);
    gpu.simulator.inject = {};

    // What comes between two steps must not be taken for the batch that went ahead.
    trainee.engine.score(batchOfStep(trainee.graph, 99));
    trainAhead(trainee.engine, batches, 3);
    expectClose(trainee.engine.weights(), faultFreeWeights(wideModel(), 7), 1e-5);
    EXPECT_EQ(trainee.summary(), "");
}

TEST(UploadsAhead, AFaultInAnyCallLosesNothing)
{
    const Weights wanted = faultFreeWeights(wideModel(), 5);
    // The first step makes the buffers, and the fourth only uses them.
    for (const int moment : {0, 3}) {
        for (const Injected fault : {Injected::Failure, Injected::Deferred, Injected::Sticky, Injected::OutOfMemory}) {
            for (int failing = 0, calls = 1; failing < calls; ++failing) {
                SimulatedGpu gpu;
                Trainee trainee(wideModel(), gpu.backend, steadyAdam());
                std::array<Batch, 2> batches;
                trainAhead(trainee.engine, batches, moment);
                calls = 0;
                gpu.simulator.inject = [&](std::string_view) { return calls++ == failing ? fault : Injected::None; };
                trainAhead(trainee.engine, batches, 1);
                gpu.simulator.inject = {};
                SCOPED_TRACE(testing::Message()
                             << "step " << moment << ", fault " << int(fault) << ", call " << failing);
                trainAhead(trainee.engine, batches, 4 - moment);
                expectClose(trainee.engine.weights(), wanted, 1e-5);
                EXPECT_LE(trainee.events.size(), 1U) << trainee.summary();
            }
        }
    }
}

} // namespace netloom::test
