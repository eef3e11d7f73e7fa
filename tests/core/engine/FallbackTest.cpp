#include "checkup/LayerSamples.h"
#include "reference/ReferenceBackend.h"
#include "support/Networks.h"
#include "support/Support.h"
#include "support/TestDevice.h"

namespace netloom::test {
namespace {

constexpr int steps = 3;

/// A network on the test device, with the reference below it.
struct Rig {
    OpGraph graph = graphOf(branchingModel());
    std::shared_ptr<TestDevice> device = std::make_shared<TestDevice>();
    std::vector<StepDown> events;
    Engine engine{graph, replayable({.backends = {device, makeReferenceBackend()},
                                     .onStepDown = [this](const StepDown& step) { events.push_back(step); }},
                                    graph)};

    /// Wherever the layers ran, the weights must be those of a run with no fault.
    void trainAndCompare()
    {
        Engine faultFree(graph, {.backends = {makeReferenceBackend()}});
        trainSteps(faultFree, steps);
        trainSteps(engine, steps - int(engine.step()));
        expectClose(engine.weights(), faultFree.weights(), 1e-6);
    }

    std::string summary() const { return summaryOf(events); }
};

bool isUpdate(const KernelRequest& request, bool)
{
    return std::holds_alternative<op::Update>(request.ops.front());
}

bool startsWithConv(const KernelRequest& request)
{
    return std::holds_alternative<op::Conv>(request.ops.front());
}

} // namespace

TEST(Fallback, ASteadyStepAllocatesNothingAndDownloadsOnce)
{
    Rig rig;
    trainSteps(rig.engine, 1);
    const int allocations = rig.device->allocations();
    const int downloads = rig.device->downloads();
    trainSteps(rig.engine, 1);
    EXPECT_EQ(rig.device->allocations(), allocations);
    EXPECT_EQ(rig.device->downloads(), downloads + 1);
    rig.trainAndCompare();
    EXPECT_EQ(rig.summary(), "");
}

TEST(Fallback, ARefusedOpMovesItsLayerAloneWithOneEvent)
{
    Rig rig;
    rig.device->refusedOps = {"Conv"};
    rig.trainAndCompare();
    rig.engine.score(randomBatch(rig.engine.graph(), 2, 0));
    EXPECT_EQ(rig.summary(), "conv1 test>reference; conv2 test>reference; ");
    EXPECT_EQ(rig.events[0].reason.english(), "The test device refuses Conv.");
    for (const LayerReport& report : rig.engine.prepare(randomBatch(rig.engine.graph(), 4, 0), Mode::Train))
        EXPECT_EQ(report.backend, report.layer.starts_with("conv") ? "reference" : "test") << report.layer;
}

TEST(Fallback, EveryOpCanBeRefused)
{
    std::map<std::string, OpGraph> users;
    for (const char* name : {"Accumulate", "SumSquares", "Update", "Standardise"})
        users[name] = graphOf(branchingModel());
    for (const Model& sample : layerSamples())
        for (const OpGraph graph = graphOf(sample); const Op& op : graph.ops)
            if (graph.layerPaths[op.layer] == "it")
                users[std::string(op::name(op.kind))] = graph;
    EXPECT_EQ(users.size(), std::variant_size_v<op::Any>);
    for (const auto& [name, graph] : users) {
        SCOPED_TRACE(name);
        Rig rig{.graph = graph};
        rig.device->refusedOps = {name};
        rig.trainAndCompare();
        ASSERT_FALSE(rig.events.empty());
        const bool essential = name == "Accumulate" || name == "SumSquares" || name == "Update";
        EXPECT_EQ(rig.summary() == "* test>reference; ", essential) << rig.summary();
    }
}

TEST(Fallback, AFailureBetweenAccumulatedBatchesLosesNothing)
{
    const auto trained = [](Engine& engine) {
        engine.compute(std::vector{randomBatch(engine.graph(), 3, 0), randomBatch(engine.graph(), 2, 1)});
        engine.commit();
        return engine.weights();
    };
    Rig faultFree;
    const Weights wanted = trained(faultFree.engine);
    Rig failing;
    Rig refusing;
    failing.device->fails = [](const KernelRequest& request, bool) {
        return startsWithConv(request) && request.output.samples == 2;
    };
    refusing.device->refuses = [](const KernelRequest& request) {
        return startsWithConv(request) && request.output.samples == 2;
    };
    for (Rig* rig : {&failing, &refusing}) {
        expectClose(trained(rig->engine), wanted, 1e-6);
        EXPECT_TRUE(contains(rig->summary(), "conv2 test>reference"));
    }
}

TEST(Fallback, ARefusedFusionOrAlgorithmStaysOnTheDevice)
{
    Rig unfused;
    unfused.device->refuses = [](const KernelRequest& request) { return request.ops.size() > 1; };
    unfused.trainAndCompare();
    EXPECT_EQ(unfused.summary(), "conv1 test>test; ");

    Rig second;
    second.device->refuses = [](const KernelRequest& request) {
        return startsWithConv(request) && request.algorithm == 0;
    };
    second.trainAndCompare();
    EXPECT_EQ(second.summary(), "conv1 test>test; conv2 test>test; ");
}

TEST(Fallback, SharedWeightsMayBeUsedInTwoSpaces)
{
    for (const int refusedUse : {0, 1}) {
        Rig rig;
        // `gate` is followed by a tanh, and `again` by an Add; both are the only 8×8 products.
        int seen = 0;
        rig.device->refuses = [&](const KernelRequest& request) {
            if (!std::holds_alternative<op::Linear>(request.ops[0]) || request.inputs[1].elements() != 64)
                return false;
            if (!rig.events.empty())
                return false;
            const int use = seen++;
            return use == refusedUse || use == refusedUse + 1;
        };
        rig.trainAndCompare();
        EXPECT_EQ(rig.summary(), refusedUse == 0 ? "gate test>reference; " : "again test>reference; ");
    }
}

TEST(Fallback, AFailureAtAnyKernelOfAStepLosesNothing)
{
    Rig counted;
    counted.engine.compute(randomBatch(counted.engine.graph(), 4, 0));
    ASSERT_GT(counted.device->kernelRuns, 40);
    for (int failing = 0; failing < counted.device->kernelRuns; ++failing) {
        SCOPED_TRACE(failing);
        Rig rig;
        trainSteps(rig.engine, 1);
        int runs = 0;
        rig.device->fails = [&](const KernelRequest&, bool) { return runs++ == failing; };
        rig.trainAndCompare();
        EXPECT_EQ(rig.events.size(), 1U) << rig.summary();
    }
}

TEST(Fallback, ALayerThatKeepsFailingTakesItsOptimiserStateAlong)
{
    Rig rig;
    trainSteps(rig.engine, 1);
    rig.device->fails = [](const KernelRequest& request, bool backward) {
        return backward && std::holds_alternative<op::BatchNorm>(request.ops[0]);
    };
    rig.trainAndCompare();
    EXPECT_EQ(rig.summary(), "bn1 test>reference; ");
    EXPECT_EQ(rig.events[0].site.pass, Pass::Backward);
    EXPECT_EQ(rig.events[0].site.inputs[0], (Sizes{4, 4, 7, 6}));
}

TEST(Fallback, AFailedUploadMovesTheWholeNetwork)
{
    Rig rig;
    trainSteps(rig.engine, 1);
    rig.device->failsUpload = [] { return true; };
    rig.trainAndCompare();
    EXPECT_EQ(rig.summary(), "* test>reference; ");
}

TEST(Fallback, AFailedUpdateIsReplayedFromTheSnapshot)
{
    Rig rig;
    trainSteps(rig.engine, 1);
    rig.device->fails = isUpdate;
    rig.trainAndCompare();
    EXPECT_EQ(rig.summary(), "* test>reference; ");
    EXPECT_EQ(rig.events[0].site.pass, Pass::Update);
    EXPECT_EQ(rig.events[0].replayedSteps, 2);
}

TEST(Fallback, AFailedUpdateIsAnErrorIfItsBatchCannotBeMadeAgain)
{
    const auto device = std::make_shared<TestDevice>();
    device->fails = isUpdate;
    Engine engine(graphOf(branchingModel()), {.backends = {device, makeReferenceBackend()}});
    EXPECT_TRUE(contains(errorOf([&] { trainSteps(engine, 1); }), "The weights were lost"));
}

TEST(Fallback, TheEndOfTheLadderNamesTheLayerAndTheReason)
{
    const auto device = std::make_shared<TestDevice>();
    device->refusedOps = {"Softmax"};
    Engine engine(graphOf(branchingModel()), {.backends = {device}});
    EXPECT_EQ(errorOf([&] { trainSteps(engine, 1); }), "No back end can run softmax: The test device refuses Softmax.");
}

} // namespace netloom::test
