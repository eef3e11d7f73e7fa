#include "Rigs.h"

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
/// The first step plans and allocates, the third takes a snapshot, and the fourth does neither.
enum Moment { PlanningStep = 0, SnapshotStep = 2, SteadyStep = 3 };

struct Outcome {
    std::string call;
    Running running;
    /// The layer that has the running op, if any does.
    std::optional<std::string> layer;
    std::vector<StepDown> events;
};

class EveryCall : public testing::TestWithParam<Case> {
protected:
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
            Trainee trainee(m_model, spy, options);
            trainSteps(trainee.engine, moment);
            int calls = 0;
            gpu.simulator.inject = [&](std::string_view call) {
                if (calls++ != failing)
                    return lasting && call == outcome.call && spy->running == outcome.running ? fault : Injected::None;
                outcome = {.call = std::string(call), .running = spy->running};
                return fault;
            };
            trainSteps(trainee.engine, 1);
            if (outcome.call.empty())
                break;
            SCOPED_TRACE(outcome.call + " in " + outcome.running.op + ", call " + std::to_string(failing));
            trainSteps(trainee.engine, steps - moment - 1);
            expectClose(trainee.engine.weights(), wanted, 1e-5);
            gpu.simulator.inject = {};

            for (const Op& op : trainee.graph.ops)
                if (op::name(op.kind) == outcome.running.op &&
                    trainee.graph.values[op.output].shape.size('C') == outcome.running.width)
                    outcome.layer = trainee.graph.layerPaths[op.layer];
            outcome.events = trainee.events;
            outcomes.push_back(std::move(outcome));
        }
        EXPECT_GT(outcomes.size(), 20U);
        return outcomes;
    }

private:
    Model m_model = smallModelOf(GetParam());
};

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

std::string nameOf(const testing::TestParamInfo<Case>& test)
{
    return std::array{"ZeroWidth", "Conv1dBatchNorm", "BidirectionalTagger", "FusedConvolution"}[int(test.param)];
}

} // namespace

INSTANTIATE_TEST_SUITE_P(, EveryCall,
                         testing::Values(Case::ZeroWidth, Case::Conv1dBatchNorm, Case::BidirectionalTagger,
                                         Case::FusedConvolution),
                         nameOf);

TEST_P(EveryCall, ARefusalOrFailureStepsItsLayerDownOneRung)
{
    const std::set<std::string> withSecondRung{"Conv", "Pool", "BatchNorm", "Activation"};
    for (const Injected fault : {Injected::Refusal, Injected::Failure}) {
        expectOneEvent(failInTurn(SteadyStep, fault), [&](const Outcome& outcome, const StepDown& event) {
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
    expectOneEvent(failInTurn(SteadyStep, Injected::Failure, true), [](const Outcome& outcome, const StepDown& event) {
        expectLayerIsBlamed(outcome, event);
        if (!outcome.layer || !outcome.call.starts_with("cudnn")) {
            EXPECT_EQ(event.to, "cpu");
        }
    });
}

TEST_P(EveryCall, AFailureThatShowsLateIsReplayed)
{
    expectOneEvent(failInTurn(SteadyStep, Injected::Deferred), [](const Outcome& outcome, const StepDown& event) {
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
    expectOneEvent(failInTurn(SteadyStep, Injected::Deferred, true), expectLayerIsBlamed);
}

TEST_P(EveryCall, APoisonedContextGoesOnFromTheSnapshotOnTheCpu)
{
    for (const Injected fault : {Injected::Sticky, Injected::DeferredSticky}) {
        expectOneEvent(failInTurn(SteadyStep, fault), [&](const Outcome& outcome, const StepDown& event) {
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
    expectOneEvent(failInTurn(SteadyStep, Injected::OutOfMemory), [](const Outcome&, const StepDown& event) {
        EXPECT_EQ(event.layer, std::nullopt);
        EXPECT_EQ(event.to, "cuda");
    });
}

TEST_P(EveryCall, AFaultWhilePlanningLosesNothing)
{
    for (const Injected fault : {Injected::Failure, Injected::Deferred, Injected::Sticky})
        expectOneEvent(failInTurn(PlanningStep, fault), [&](const Outcome&, const StepDown& event) {
            EXPECT_TRUE(fault != Injected::Sticky || (event.to == "cpu" && !event.layer));
        });
}

TEST_P(EveryCall, AFaultDuringASnapshotLeavesTheOneBefore)
{
    const std::vector<Outcome> outcomes = failInTurn(SnapshotStep, Injected::Sticky);
    expectOneEvent(outcomes, [](const Outcome&, const StepDown& event) { EXPECT_EQ(event.to, "cpu"); });
    ASSERT_FALSE(HasFailure());
    EXPECT_EQ(outcomes.front().events.front().replayedSteps, 2);
    EXPECT_EQ(outcomes[outcomes.size() - 2].events.front().replayedSteps, 0);
}

} // namespace netloom::test
