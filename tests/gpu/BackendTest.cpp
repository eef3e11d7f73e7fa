#include "Rigs.h"
#include "devices/Devices.h"
#include "devices/SelfTest.h"
#include "layers/ModelSchema.h"
#include "storage/ModelFile.h"
#include "support/BackendSuite.h"

namespace netloom::test {
namespace {

/// Each of these runs on the simulator, and again on a real GPU if there is one.
class OnGpu : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override
    {
        if (GetParam() == "Simulator") {
            backend = m_simulated.emplace().backend;
            return;
        }
        const Ladder ladder = openBackends(BackendChoice::Auto);
        if (ladder.skipped)
            GTEST_SKIP() << "It needs a GPU. " << ladder.skipped->reason.english();
        backend = ladder.backends.front();
    }

    void expectAllPlanWithNoFallback(const std::filesystem::path& folder)
    {
        int models = 0;
        for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder)) {
            SCOPED_TRACE(file);
            const Model model = loadModel(file);
            Trainee trainee(model, backend);
            const Batch batch =
                randomBatch(trainee.graph, modelSettings(model)["training.batch_size"].integer(), 0, 64);
            for (const Mode mode : {Mode::Train, Mode::Score, Mode::Predict})
                for (const LayerReport& report : trainee.engine.prepare(batch, mode))
                    EXPECT_EQ(report.backend, "cuda") << report.layer;
            EXPECT_EQ(trainee.summary(), "");
            ++models;
        }
        EXPECT_GE(models, 6);
    }

private:
    std::optional<SimulatedGpu> m_simulated;

protected:
    std::shared_ptr<Backend> backend;
};

Model embeddingsAndImages()
{
    return chainOf(R"({"name": "ids", "type": "Input", "shape": [12], "axes": "T", "dtype": "index"},
        {"name": "embed", "type": "Embedding", "vocabulary": 5, "width": 8},
        {"name": "conv1", "type": "Conv1D", "filters": 8, "kernel": 3, "activation": "relu"},
        {"name": "conv2", "type": "Conv1D", "filters": 8, "kernel": 3}, {"name": "pool", "type": "MaxPool1D", "kernel": 3, "stride": 1},
        {"name": "lstm", "type": "LSTM", "units": 8, "output": "last"},
        {"name": "logits", "type": "Dense", "units": 3}, {"name": "loss", "type": "CrossEntropyLoss"})");
}

} // namespace

INSTANTIATE_TEST_SUITE_P(, OnGpu, testing::Values("Simulator", "Hardware"),
                         [](const auto& test) { return test.param; });

TEST_P(OnGpu, EveryOpAgreesWithTheReference)
{
    expectSelfTestPasses(*backend);
    expectSelfTestPasses(*backend, {.deterministic = true, .workspaceBytes = 0});
}

TEST_P(OnGpu, EveryLayerAgreesWithTheReference)
{
    expectEveryLayerRunsOn(backend);
}

TEST_P(OnGpu, TheWorkloadsPlanWithNoFallback)
{
    expectAllPlanWithNoFallback(sourcePath("tests/models"));
}

TEST_P(OnGpu, TheSharedModelsPlanWithNoFallback)
{
    const std::filesystem::path folder = sourcePath("../shared/models");
    if (!std::filesystem::exists(folder))
        GTEST_SKIP() << "It needs " << folder;
    expectAllPlanWithNoFallback(folder);
}

TEST_P(OnGpu, TrainingGivesTheReferencesWeights)
{
    for (const Model& model :
         {smallModelOf(Case::ZeroWidth), smallModelOf(Case::Conv1dBatchNorm), smallModelOf(Case::BidirectionalTagger),
          smallModelOf(Case::FusedConvolution), branchingModel(), embeddingsAndImages()}) {
        Trainee trainee(model, backend, steadyAdam());
        trainSteps(trainee.engine, 5);
        expectClose(trainee.engine.weights(), faultFreeWeights(model, 5), 1e-5);
        EXPECT_EQ(trainee.summary(), "");
    }
}

TEST_P(OnGpu, TheCasesRunOnCudnn)
{
    EXPECT_EQ(Trainee(smallModelOf(Case::Conv1dBatchNorm), backend).placeOf("bn1"), "cuda: cuDNN");
    EXPECT_EQ(Trainee(smallModelOf(Case::BidirectionalTagger), backend).placeOf("lstm"), "cuda: cuDNN");
    Trainee fused(smallModelOf(Case::FusedConvolution), backend);
    EXPECT_EQ(fused.placeOf("conv1"), "cuda: cuDNN fused");
    EXPECT_EQ(fused.placeOf("conv2"), "cuda: cuDNN");
    EXPECT_EQ(fused.placeOf("conv3"), "cuda: cuDNN fused");
    EXPECT_EQ(fused.placeOf("logits"), "cuda: cuBLAS");
    EXPECT_EQ(fused.summary(), "");
}

TEST_P(OnGpu, DeterministicModeGivesTheSameBits)
{
    const auto trained = [&] {
        Trainee trainee(embeddingsAndImages(), backend, {.tuning = {.deterministic = true}});
        trainSteps(trainee.engine, 5);
        return trainee.engine.weights();
    };
    EXPECT_TRUE(trained() == trained());
}

TEST_P(OnGpu, TransfersOfAnySizeArriveWhole)
{
    // Several times both pinned buffers, and not a whole number of them.
    std::vector<std::uint32_t> sent(1'700'003);
    std::vector<std::uint32_t> received(sent.size());
    for (std::size_t index = 0; index < sent.size(); ++index)
        sent[index] = std::uint32_t(index * 2654435761U);
    const std::size_t bytes = sent.size() * sizeof(std::uint32_t);
    const Buffer buffer(backend->memory(), bytes);
    ASSERT_FALSE(backend->memory().upload(buffer.data(), sent.data(), bytes));
    ASSERT_FALSE(backend->memory().download(received.data(), buffer.data(), bytes));
    EXPECT_TRUE(received == sent);
}

TEST(SimulatedGpu, TheSelfTestLaunchesTheKernelsOfEveryOp)
{
    const SimulatedGpu gpu;
    selfTest(*gpu.backend);
    selfTest(*gpu.backend, {.deterministic = true});
    selfTest(*gpu.backend, {.bf16 = true});
    // That one is no op's. The runs on kept data sets launch it.
    EXPECT_EQ(gpu.simulator.kernelsNeverLaunched(), std::set<std::string>{"netloomGatherSamples"});
}

TEST(SimulatedGpu, TheSelfTestNamesTheRungThatFails)
{
    SimulatedGpu gpu;
    const std::vector<OpCase> cases = opCases();
    const OpCase& convolution = *std::ranges::find(cases, "Conv, 3×3", &OpCase::name);
    EXPECT_TRUE(contains(testOp(*gpu.backend, convolution).rung, "BWD_FILTER_ALGO_"));
    for (const auto& [failing, rung] :
         {std::pair("cudnnConvolutionBiasActivationForward", "rung 1: cuDNN fused, FWD_ALGO_IMPLICIT_PRECOMP_GEMM, "),
          {"cudnnConvolutionForward", "rung 2: cuDNN, FWD_ALGO_"}}) {
        gpu.simulator.inject = [name = std::string_view(failing)](std::string_view call) {
            return call == name ? Simulator::Fault::Refusal : Simulator::Fault::None;
        };
        EXPECT_TRUE(contains(testOp(*gpu.backend, convolution).rung, rung));
    }
}

TEST(SimulatedGpu, ASteadyStepAllocatesNothingAndWaitsOnce)
{
    // The last has batches larger than the pinned buffers start out.
    for (const Model& model : {branchingModel(), smallModelOf(Case::BidirectionalTagger),
                               chainOf(R"({"name": "x", "type": "Input", "shape": [200000]},
                                   {"name": "y", "type": "Dense", "units": 1}, {"name": "loss", "type": "MSELoss"})")}) {
        SimulatedGpu gpu;
        Trainee trainee(model, gpu.backend, {.clipNorm = 0.01, .snapshotInterval = 100});
        trainSteps(trainee.engine, 1);
        const int allocations = gpu.simulator.allocations();
        const int waits = gpu.simulator.waits();
        gpu.simulator.clearCalls();
        trainSteps(trainee.engine, 3);
        EXPECT_EQ(gpu.simulator.allocations(), allocations);
        EXPECT_EQ(gpu.simulator.waits(), waits + 3);
        EXPECT_EQ(gpu.count("cudnnGetConvolutionForwardAlgorithm_v7"), 0);
    }
}

TEST(SimulatedGpu, AFailedUpdateIsNotMissedWhenALargerPlanFollows)
{
    SimulatedGpu gpu;
    const Model model = smallModelOf(Case::FusedConvolution);
    Trainee trainee(model, gpu.backend, steadyAdam());
    trainSteps(trainee.engine, 1);
    trainee.engine.compute(batchOfStep(trainee.graph, 1));
    gpu.simulator.inject = [](std::string_view) { return Simulator::Fault::Deferred; };
    trainee.engine.commit();
    gpu.simulator.inject = {};
    trainee.engine.score(batchOfStep(trainee.graph, 0, 100));
    EXPECT_EQ(trainee.summary(), "* cuda>cuda; ");
    expectClose(trainee.engine.weights(), faultFreeWeights(model, 2), 1e-5);
}

TEST(SimulatedGpu, AlgorithmsAreChosenOnceAShape)
{
    SimulatedGpu gpu;
    Trainee trainee(chainOf(R"({"name": "x", "type": "Input", "shape": [4, 5, 5], "axes": "CHW"},
        {"name": "conv1", "type": "Conv2D", "filters": 4, "kernel": 3, "padding": 1},
        {"name": "conv2", "type": "Conv2D", "filters": 4, "kernel": 3, "padding": 1}, {"name": "loss", "type": "MSELoss"})"),
                    gpu.backend);
    trainSteps(trainee.engine, 1);
    trainee.engine.score(batchOfStep(trainee.graph, 0));
    EXPECT_EQ(gpu.count("cudnnGetConvolutionForwardAlgorithm_v7"), 1);
    trainee.engine.score(batchOfStep(trainee.graph, 0, 3));
    EXPECT_EQ(gpu.count("cudnnGetConvolutionForwardAlgorithm_v7"), 2);
}

TEST(SimulatedGpu, TheWorkspaceCapBoundsTheMemory)
{
    const SimulatedGpu gpu;
    const Operand image{.shape = {.sizes = {32, 32, 16}, .axes = "HWC"}, .samples = 64};
    const Window window{{.role = 'H', .kernel = 3, .before = 1, .after = 1},
                        {.role = 'W', .kernel = 3, .before = 1, .after = 1}};
    const auto scratchWith = [&](std::size_t cap, int algorithm) {
        const Prepared prepared =
            gpu.backend->prepare({.ops = {op::Conv{.window = window}},
                                  .inputs = {image, {.shape = {.sizes = {16 * 9 * 16}, .axes = "C"}}},
                                  .output = image,
                                  .wantsGradient = {true, true},
                                  .algorithm = algorithm,
                                  .tuning = {.workspaceBytes = cap}});
        const Kernel::Needs needs = prepared.kernel ? prepared.kernel->needs() : Kernel::Needs();
        return std::max(needs.forwardScratchBytes, needs.backwardScratchBytes);
    };
    const std::size_t wanted = scratchWith(Tuning().workspaceBytes, 0);
    ASSERT_GT(wanted, 0U);
    for (const std::size_t cap : {Tuning().workspaceBytes, wanted - 1, std::size_t(0)})
        for (const int algorithm : {0, 1, 2})
            EXPECT_LE(scratchWith(cap, algorithm), cap);
}

TEST(SimulatedGpu, ASmallerWorkspaceNeverCostsMoreMemory)
{
    const SimulatedGpu gpu;
    const auto bytesWith = [&](std::size_t cap) {
        Trainee trainee(loadModel(sourcePath("tests/models/cnn.netloom")), gpu.backend,
                        {.tuning = {.workspaceBytes = cap}});
        trainee.engine.prepare(batchOfStep(trainee.graph, 0, 64), Mode::Train);
        EXPECT_EQ(trainee.summary(), "");
        return trainee.engine.memoryBytes();
    };
    EXPECT_LE(bytesWith(0), bytesWith(Tuning().workspaceBytes));
}

TEST(SimulatedGpu, Tf32ReachesEveryKindOfProductOnlyWhenAsked)
{
    const SimulatedGpu gpu;
    std::map<std::string, double> errors;
    for (const SelfTestResult& result : selfTest(*gpu.backend, {.tf32 = true}))
        errors[result.name] = result.error;
    for (const char* name : {"Conv, 3×3", "ConvTranspose", "Linear", "Attention", "Recurrent, LSTM"}) {
        EXPECT_GT(errors.at(name), 1e-5) << name;
        EXPECT_LT(errors.at(name), 1e-2) << name;
    }
}

TEST(SimulatedGpu, Bfloat16ReachesConvolutionsAndProducts)
{
    const SimulatedGpu gpu;
    std::map<std::string, double> errors;
    for (const SelfTestResult& result : selfTest(*gpu.backend, {.bf16 = true})) {
        EXPECT_EQ(result.reason.english(), "") << result.name;
        EXPECT_LT(errors[result.name] = result.error, 2e-2) << result.name;
    }
    for (const char* name : {"Conv, 3×3", "Conv, strided, uneven padding", "ConvTranspose", "Linear", "Attention"})
        EXPECT_GT(errors.at(name), 1e-3) << name;
}

TEST(SimulatedGpu, Bfloat16FallsBackWithOneEventBeforeAmpere)
{
    for (const int architecture : {75, 80}) {
        const SimulatedGpu gpu({.architecture = architecture});
        Trainee trainee(smallModelOf(Case::FusedConvolution), gpu.backend, {.tuning = {.bf16 = true}});
        EXPECT_TRUE(trainee.engine.compute(batchOfStep(trainee.graph, 0, 4)).finite);
        ASSERT_EQ(trainee.events.size(), architecture < 80 ? 1U : 0U);
        for (const StepDown& event : trainee.events)
            EXPECT_TRUE(contains(event.reason.english(), "compute capability 8.0"));
    }
}

TEST(SimulatedGpu, WhatCudnnCannotDescribeNeverReachesIt)
{
    SimulatedGpu gpu;
    const auto prepared = [&](const op::Any& op, std::vector<Operand> inputs, const Operand& output) {
        const std::vector<bool> wanted(inputs.size());
        return gpu.backend->prepare(
            {.ops = {op}, .inputs = std::move(inputs), .output = output, .wantsGradient = wanted});
    };
    const auto flat = [](std::int64_t count) { return Operand{.shape = {.sizes = {count}, .axes = "C"}}; };
    const Operand huge{.shape = {.sizes = {1 << 12, 1 << 12, 4}, .axes = "HWC"}, .samples = 64};
    const Operand lengthy{.shape = {.sizes = {70000, 1}, .axes = "TC"}};
    const Window point{{.role = 'H'}, {.role = 'W'}};

    EXPECT_TRUE(contains(prepared(op::Conv{.window = point}, {huge, flat(16)}, huge).trouble.reason.english(), "2³¹"));
    EXPECT_TRUE(contains(
        prepared(op::Recurrent{}, {lengthy, flat(4), flat(4), flat(4), flat(4)}, lengthy).trouble.reason.english(),
        "steps"));
    for (const op::Any& op :
         std::vector<op::Any>{op::Activation{}, op::Softmax{}, op::Pool{.window = point}, op::ResponseNorm{}})
        EXPECT_EQ(prepared(op, {huge}, huge).kernel->label(), "CUDA") << op::name(op);
    for (const op::ResponseNorm& norm : {op::ResponseNorm{.size = 17}, {.beta = 0.001}, {.k = 0}})
        EXPECT_EQ(prepared(norm, {flat(4)}, flat(4)).kernel->label(), "CUDA");
}

TEST(SimulatedGpu, BatchNormTakesMoreSamplesThanCudnnDoes)
{
    const SimulatedGpu gpu;
    const Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [2]}, {"name": "bn", "type": "BatchNorm"},
        {"name": "loss", "type": "MSELoss"})");
    Trainee trainee(model, gpu.backend);
    Engine reference(trainee.graph, exact());
    const Batch batch = batchOfStep(trainee.graph, 0, 70000);
    EXPECT_NEAR(trainee.engine.score(batch).loss, reference.score(batch).loss, 1e-5);
    EXPECT_EQ(gpu.count("cudnnBatchNormalizationForwardInference"), 1);
    EXPECT_EQ(trainee.summary(), "");
}

} // namespace netloom::test
