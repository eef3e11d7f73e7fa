#include "Rigs.h"
#include "graph/Edits.h"

namespace netloom::test {
namespace {

using Injected = Simulator::Fault;

/// The kernel that a call comes from, seen from outside the engine.
struct Running {
    /// Empty for a transfer.
    std::string op;
    std::int64_t width = 0;
    bool backward = false;

    bool operator==(const Running&) const = default;
};

class Spy final : public Backend {
public:
    explicit Spy(Backend& backend) : m_backend(backend) {}

    Running running;

    std::string name() const override { return m_backend.name(); }
    std::string label() const override { return m_backend.label(); }
    MemorySpace& memory() override { return m_backend.memory(); }
    Accelerator* accelerator() override { return m_backend.accelerator(); }
    Message bfloat16Obstacle() const override { return m_backend.bfloat16Obstacle(); }

    Prepared prepare(const KernelRequest& request) override
    {
        Prepared prepared = m_backend.prepare(request);
        if (prepared.kernel)
            prepared.kernel = std::make_unique<Watched>(*this, request, std::move(prepared.kernel));
        return prepared;
    }

private:
    class Watched final : public Kernel {
    public:
        Watched(Spy& spy, const KernelRequest& request, std::unique_ptr<Kernel> kernel)
            : m_spy(spy), m_self{.op = std::string(op::name(request.ops.front())), .width = request.output.channels()},
              m_kernel(std::move(kernel))
        {
        }

        std::string label() const override { return m_kernel->label(); }
        Needs needs() const override { return m_kernel->needs(); }
        Failure forward(const KernelCall& call) override { return run(call, false); }
        Failure backward(const KernelCall& call) override { return run(call, true); }

    private:
        Failure run(const KernelCall& call, bool backward)
        {
            m_spy.running = m_self;
            m_spy.running.backward = backward;
            Failure failure = backward ? m_kernel->backward(call) : m_kernel->forward(call);
            m_spy.running = {};
            return failure;
        }

        Spy& m_spy;
        Running m_self;
        std::unique_ptr<Kernel> m_kernel;
    };

    Backend& m_backend;
};

constexpr int steps = 5;
constexpr int snapshotInterval = 2;
/// The step that fails, and whether graphs are on.
struct Moment {
    int step = 0;
    bool records = false;
};
constexpr Moment planningStep{.step = 0};
constexpr Moment capturedStep{.step = 1, .records = true};
constexpr Moment snapshotStep{.step = 2};
constexpr Moment steadyStep{.step = 3};
constexpr Moment replayedStep{.step = 3, .records = true};

struct Outcome {
    std::string call;
    Running running;
    /// The layer that has the running op, if any does.
    std::optional<std::string> layer;
    std::vector<StepDown> events;
};

class EveryCall : public testing::TestWithParam<Case> {
protected:
    explicit EveryCall(Model model = smallModelOf(GetParam())) : m_model(std::move(model)) {}

    /// Fails each call of one step in turn, each time in a new run. A lasting fault comes back whenever the same kernel
    /// makes the same call. Every run must end with the fault-free weights.
    std::vector<Outcome> failInTurn(Moment moment, Injected fault, bool lasting = false) const
    {
        const Weights wanted = faultFreeWeights(m_model, steps);
        std::vector<Outcome> outcomes;
        for (int failing = 0; !HasFailure(); ++failing) {
            Outcome outcome;
            SimulatedGpu gpu;
            const auto spy = std::make_shared<Spy>(*gpu.backend);
            EngineOptions options = steadyAdam();
            options.snapshotInterval = snapshotInterval;
            options.tuning.records = moment.records;
            Trainee trainee(m_model, spy, options);
            trainSteps(trainee.engine, moment.step);
            int calls = 0;
            gpu.simulator.inject = [&](std::string_view call) {
                if (calls++ != failing)
                    return lasting && call == outcome.call && spy->running == outcome.running ? fault : Injected::None;
                outcome = {.call = std::string(call), .running = spy->running};
                return fault;
            };
            trainSteps(trainee.engine, 1);
            if (outcome.call.empty()) {
                // The device outlives the spy, and makes calls as it goes.
                gpu.simulator.inject = {};
                break;
            }
            SCOPED_TRACE(outcome.call + " in " + outcome.running.op + ", call " + std::to_string(failing));
            trainSteps(trainee.engine, steps - moment.step - 1);
            expectClose(trainee.engine.weights(), wanted, 1e-5);
            gpu.simulator.inject = {};

            for (const Op& op : trainee.graph.ops)
                if (op::name(op.kind) == outcome.running.op &&
                    trainee.graph.values[op.output].shape.size('C') == outcome.running.width)
                    outcome.layer = trainee.graph.layerPaths[op.layer];
            outcome.events = trainee.events;
            outcomes.push_back(std::move(outcome));
        }
        EXPECT_GT(outcomes.size(), moment.records && moment.step > 1 ? 5U : 20U);
        return outcomes;
    }

private:
    Model m_model;
};

/// Varying lengths keep a recurrent layer out of graphs, so these give the tagger a fixed one.
class EveryCapturedCall : public EveryCall {
protected:
    EveryCapturedCall()
        : EveryCall(GetParam() == Case::BidirectionalTagger
                        ? setByPath(smallModelOf(GetParam()), "layers.tokens.shape", Value::array({5, 6}))
                        : smallModelOf(GetParam()))
    {
    }
};

bool stopsGraphs(const StepDown& event)
{
    return !event.layer && event.to == "cuda" && contains(event.reason.english(), "plain launches");
}

bool isOfGraphs(const Outcome& outcome)
{
    const bool isKernels = !outcome.running.op.empty() && outcome.running.op != "Update";
    return isKernels || outcome.call.starts_with("cudaGraph") || outcome.call.ends_with("Capture");
}

/// Runs `check` on the one event of each outcome.
void expectOneEvent(const std::vector<Outcome>& outcomes,
                    const std::function<void(const Outcome&, const StepDown&)>& check)
{
    for (const Outcome& outcome : outcomes) {
        SCOPED_TRACE(outcome.call + " in " + outcome.running.op + ": " + summaryOf(outcome.events));
        ASSERT_EQ(outcome.events.size(), 1U);
        const StepDown& event = outcome.events.front();
        EXPECT_EQ(event.from, "cuda");
        EXPECT_FALSE(event.call.empty() || event.status.empty());
        EXPECT_TRUE(contains(event.reason.english(), event.call + ": " + event.status));
        check(outcome, event);
    }
}

void expectLayerIsBlamed(const Outcome& outcome, const StepDown& event)
{
    EXPECT_EQ(event.layer, outcome.layer);
    if (!outcome.layer)
        return;
    EXPECT_EQ(event.site.pass, outcome.running.backward ? Pass::Backward : Pass::Forward);
    EXPECT_EQ(event.site.output.empty(), outcome.layer == "loss");
    EXPECT_FALSE(event.site.inputs.empty() || event.kernel.empty());
}

constexpr std::array cases{Case::ZeroWidth, Case::Conv1dBatchNorm, Case::BidirectionalTagger, Case::FusedConvolution};

std::string nameOf(const testing::TestParamInfo<Case>& test)
{
    return std::array{"ZeroWidth", "Conv1dBatchNorm", "BidirectionalTagger", "FusedConvolution"}[int(test.param)];
}

} // namespace

INSTANTIATE_TEST_SUITE_P(, EveryCall, testing::ValuesIn(cases), nameOf);
INSTANTIATE_TEST_SUITE_P(, EveryCapturedCall, testing::ValuesIn(cases), nameOf);

TEST_P(EveryCall, ARefusalOrFailureStepsItsLayerDownOneRung)
{
    const std::set<std::string> withSecondRung{"Conv", "Pool", "BatchNorm", "Activation"};
    for (const Injected fault : {Injected::Refusal, Injected::Failure}) {
        expectOneEvent(failInTurn(steadyStep, fault), [&](const Outcome& outcome, const StepDown& event) {
            expectLayerIsBlamed(outcome, event);
            EXPECT_EQ(event.call, outcome.call);
            EXPECT_EQ(event.to, !outcome.layer || withSecondRung.contains(outcome.running.op) ? "cuda" : "cpu");
            if (outcome.running.op == "Update") {
                EXPECT_EQ(event.site.pass, Pass::Update);
                EXPECT_EQ(event.replayedSteps, 2);
            }
        });
    }
}

TEST_P(EveryCall, ALastingFailureIsStillOneEvent)
{
    expectOneEvent(failInTurn(steadyStep, Injected::Failure, true), [](const Outcome& outcome, const StepDown& event) {
        expectLayerIsBlamed(outcome, event);
        if (!outcome.layer || !outcome.call.starts_with("cudnn")) {
            EXPECT_EQ(event.to, "cpu");
        }
    });
}

TEST_P(EveryCall, AFailureThatShowsLateIsReplayed)
{
    expectOneEvent(failInTurn(steadyStep, Injected::Deferred), [](const Outcome& outcome, const StepDown& event) {
        // A query queues nothing, so it fails at once.
        if (outcome.call.starts_with("cudnnGet"))
            return expectLayerIsBlamed(outcome, event);
        EXPECT_EQ(event.layer, std::nullopt);
        EXPECT_EQ(event.to, "cuda");
        EXPECT_EQ(event.replayedSteps, outcome.running.op == "Update" ? 2 : 1);
    });
}

TEST_P(EveryCall, ALastingFailureThatShowsLateIsTracedToItsLayer)
{
    expectOneEvent(failInTurn(steadyStep, Injected::Deferred, true), expectLayerIsBlamed);
}

TEST_P(EveryCall, APoisonedContextGoesOnFromTheSnapshotOnTheCpu)
{
    for (const Injected fault : {Injected::Sticky, Injected::DeferredSticky}) {
        expectOneEvent(failInTurn(steadyStep, fault), [&](const Outcome& outcome, const StepDown& event) {
            EXPECT_EQ(event.layer, std::nullopt);
            EXPECT_EQ(event.to, "cpu");
            const bool showsAfterVerdict = outcome.running.op == "Update" || (fault == Injected::DeferredSticky &&
                                                                              outcome.call == "cudaStreamSynchronize");
            EXPECT_EQ(event.replayedSteps, showsAfterVerdict ? 2 : 1);
            if (fault == Injected::Sticky && outcome.layer) {
                EXPECT_EQ(event.site.layer, outcome.layer);
            }
        });
    }
}

TEST_P(EveryCall, RunningOutOfMemoryShrinksTheWorkspaceAndStaysOnTheGpu)
{
    expectOneEvent(failInTurn(steadyStep, Injected::OutOfMemory), [](const Outcome&, const StepDown& event) {
        EXPECT_EQ(event.layer, std::nullopt);
        EXPECT_EQ(event.to, "cuda");
    });
}

TEST_P(EveryCall, AFaultWhilePlanningLosesNothing)
{
    for (const Injected fault : {Injected::Failure, Injected::Deferred, Injected::Sticky})
        expectOneEvent(failInTurn(planningStep, fault), [&](const Outcome&, const StepDown& event) {
            EXPECT_TRUE(fault != Injected::Sticky || (event.to == "cpu" && !event.layer));
        });
}

TEST_P(EveryCall, AFaultDuringASnapshotLeavesTheOneBefore)
{
    const std::vector<Outcome> outcomes = failInTurn(snapshotStep, Injected::Sticky);
    expectOneEvent(outcomes, [](const Outcome&, const StepDown& event) { EXPECT_EQ(event.to, "cpu"); });
    ASSERT_FALSE(HasFailure());
    EXPECT_EQ(outcomes.front().events.front().replayedSteps, 2);
    EXPECT_EQ(outcomes[outcomes.size() - 2].events.front().replayedSteps, 0);
}

TEST_P(EveryCapturedCall, AFailureThatPlainLaunchesDoNotRepeatEndsOnlyTheGraphs)
{
    for (const Moment moment : {capturedStep, replayedStep})
        for (const Injected fault : {Injected::Refusal, Injected::Failure})
            expectOneEvent(failInTurn(moment, fault), [](const Outcome& outcome, const StepDown& event) {
                EXPECT_EQ(summaryOf({event}), "* cuda>cuda; ");
                EXPECT_EQ(event.call, outcome.call);
                EXPECT_TRUE(!isOfGraphs(outcome) || stopsGraphs(event)) << event.reason.english();
            });
}

TEST_P(EveryCapturedCall, AFailureThatTheyRepeatIsItsLayersAlone)
{
    for (const Injected fault : {Injected::Failure, Injected::Deferred})
        expectOneEvent(failInTurn(capturedStep, fault, true), expectLayerIsBlamed);
}

TEST_P(EveryCapturedCall, AReplayThatFailsLateIsRedoneFromTheSnapshot)
{
    expectOneEvent(failInTurn(replayedStep, Injected::Deferred), [](const Outcome& outcome, const StepDown& event) {
        EXPECT_EQ(summaryOf({event}), "* cuda>cuda; ");
        EXPECT_EQ(event.replayedSteps, outcome.running.op == "Update" ? 2 : 1);
        EXPECT_TRUE(!isOfGraphs(outcome) || stopsGraphs(event)) << event.reason.english();
    });
}

TEST_P(EveryCapturedCall, APoisonedContextMovesToTheCpu)
{
    for (const Moment moment : {capturedStep, replayedStep})
        for (const Injected fault : {Injected::Sticky, Injected::DeferredSticky})
            expectOneEvent(failInTurn(moment, fault), [](const Outcome&, const StepDown& event) {
                EXPECT_EQ(summaryOf({event}), "* cuda>cpu; ");
            });
}

TEST_P(EveryCapturedCall, AGraphWithNoRoomIsDoneWithout)
{
    expectOneEvent(failInTurn(capturedStep, Injected::OutOfMemory),
                   [](const Outcome&, const StepDown& event) { EXPECT_EQ(summaryOf({event}), "* cuda>cuda; "); });
}

} // namespace netloom::test
