#pragma once

#include "engine/Executor.h"
#include "engine/Snapshots.h"
#include "engine/StepSums.h"

#include <list>

namespace netloom {

/// An optimiser with its starting rates.
struct LearningRule {
    op::Optimizer optimizer;
    double learningRate = 0.001;
    double weightDecay = 0;
    /// The paths of the layers that follow it.
    std::vector<std::string> layers;
};

struct EngineOptions {
    /// The best first.
    std::vector<std::shared_ptr<Backend>> backends;
    /// Float64 is for checking gradients, on the reference back end.
    DataType precision = DataType::Float32;
    std::uint64_t seed = 0;
    /// The first serves every layer that no other names.
    std::vector<LearningRule> rules{1};
    /// The most that the norm of all gradients may be, and then the most that any one may.
    double clipNorm = std::numeric_limits<double>::infinity();
    double clipValue = std::numeric_limits<double>::infinity();
    Tuning tuning;
    /// Called once the work that was in hand has succeeded further down.
    std::function<void(const StepDown&)> onStepDown;
    /// Gives again what `compute` got in a finished step, without changing what the call in hand got. Without it, a
    /// device that loses the weights ends the training.
    std::function<std::span<const Batch>(std::int64_t step)> batchesOfStep;
    /// The steps between host snapshots. By default the clock decides.
    std::optional<std::int64_t> snapshotInterval;
    /// With these, each batch is this rank's share, and a Verdict is that of the whole. All ranks must then call
    /// `compute`, `commit`, `score`, `judge`, `steer` and `settle` alike. It must outlive the engine.
    Ranks* ranks = nullptr;
};

class OutOfDeviceMemory : public Error {
public:
    OutOfDeviceMemory(Message message, std::int64_t samples) : Error(std::move(message)), fittingSamples(samples) {}

    /// The largest batch that would fit, which may be 0.
    std::int64_t fittingSamples;
};

/// What a batch gave.
struct Verdict {
    struct Head {
        /// The mean, before the loss layer's `weight`.
        double loss = 0;
        /// What the summed loss was divided by.
        double divisor = 0;
        /// The right guesses where there are classes, or else the summed squared error, over `positions`.
        std::optional<double> correct;
        std::optional<double> squaredError;
        double positions = 0;
    };
    std::vector<Head> heads;
    std::int64_t samples = 0;
    double loss = 0;
    /// Before clipping.
    double gradientNorm = 0;
    /// False if committing would spoil the weights.
    bool finite = true;
};

/// Where one layer runs, and for how long.
struct LayerReport {
    std::string layer;
    std::string backend;
    std::string kernel;
    double forwardSeconds = 0;
    double backwardSeconds = 0;
};

/// Runs one network. Use it from one thread. Whatever it cannot recover from throws an Error.
class Engine {
public:
    struct Output {
        /// In the model's axis order. A varying T is as long as the longest sample, with zeros after the others.
        Tensor values;
        /// Empty unless T varies.
        std::vector<std::int32_t> lengths;
    };

    /// The parameters that `start` does not name are drawn at random.
    Engine(OpGraph graph, EngineOptions options, const Weights& start = {});
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    const OpGraph& graph() const { return m_graph; }
    Ranks* ranks() const { return m_options.ranks; }
    /// The updates committed so far.
    std::int64_t step() const { return m_finished; }
    double learningRate(int rule = 0) const { return m_controls[m_update.rules[rule].learningRate]; }
    void setLearningRate(int rule, double rate) { m_controls[m_update.rules[rule].learningRate] = rate; }

    /// Forward and backward. It changes no state, so after a kernel fails it is simply done again, further down.
    const Verdict& compute(const Batch& batch) { return compute(std::span(&batch, 1)); }
    /// The same for one large batch that comes in parts, each of which a batch norm sees on its own.
    /// While a device works, it calls `next` and starts uploading that batch. The following call must then get the very
    /// same batch first, unchanged, or a batch at another address.
    const Verdict& compute(std::span<const Batch> parts, const std::function<const Batch&()>& next = {});
    /// Applies the gradients and statistics of the `compute` just before it.
    void commit();
    /// Losses and metrics at inference.
    const Verdict& score(const Batch& batch);
    /// The tensors that the outputs do not depend on may be empty.
    std::vector<Output> predict(const Batch& batch);
    /// Both in one pass.
    const Verdict& judge(const Batch& batch, std::vector<Output>& outputs);

    /// Replays the `compute` of any step on the present weights, and shows all that it makes. Only `gradients` may
    /// follow. This and `explain` need an engine whose back ends all work on the host.
    const Verdict& watch(std::span<const Batch> parts, std::int64_t step, const Watcher& watcher);
    /// Runs forward to the first output as at inference, and back from the gradient that the watcher gives it.
    void explain(const Batch& batch, const Watcher& watcher);
    /// Goes on with a graph that has the same layers and parameters, and with the same kind of optimiser for each.
    /// Rates may differ, what is frozen, and the outputs. Where only rates do, the plans stay. More or fewer feeds end
    /// the keeping of a data set.
    void steer(OpGraph graph, std::vector<LearningRule> rules);

    /// Keeps a data set on the device, if there is one and it has room. Batches then need only number their samples.
    void keep(const SampleSource& source);
    /// For each feed, whether such a batch may leave it empty. A fallback or a want of memory ends that.
    const std::vector<bool>& keptFeeds() const { return m_feeder.keptFeeds(); }

    /// A rank whose device has lost the weights gets them back only while all ranks meet. So after a `commit`, they
    /// must be read in here. `read` may be called again, and must let all exceptions through.
    void settle(const std::function<void()>& read);
    /// From here on it works alone, on whole batches.
    void leaveRanks();

    /// Plans a step on batches like this one and reserves its memory, without running it.
    std::vector<LayerReport> prepare(const Batch& batch, Mode mode);
    /// Between these two, each kernel is waited for and timed. The last report, with no layer, is the engine's own
    /// work.
    void startTiming();
    std::vector<LayerReport> finishTiming();
    std::size_t memoryBytes() const { return m_store.allocatedBytes() + m_executor.arenaBytes(); }

    Weights weights();
    /// Only those that a step can change.
    Weights unfrozenWeights();
    /// The optimiser's numbers for each parameter that has learned, under `stateName`.
    Weights optimiserState();
    static std::string stateName(const std::string& parameter, int plane);
    /// From the last `compute`, for the parameters that it gave one.
    Weights gradients();
    /// Sets the parameters and optimiser states that `weights` names, whose sizes must be right, and with `step`, the
    /// updates that count as finished.
    void load(const Weights& weights, std::optional<std::int64_t> step = {});

private:
    void stage(std::span<const Batch> parts, Mode mode);
    const Plan& loadPlan(int part, Mode mode);
    bool setDivisors(Mode mode);
    void sendDivisors();
    bool runParts(Mode mode);
    void run(std::span<const Batch> parts, Mode mode, std::int64_t step);
    bool isSpare(int part) const { return m_shares[part] && m_shares[part]->isSpare; }
    void runAhead(int part, const Plan& plan);
    void addResults(const Plan& plan, bool isSpare);
    std::vector<Output> outputs() const;
    Weights read(bool withFrozen);
    void update();
    void runWatched(std::span<const Batch> parts, Mode mode, std::int64_t step, const Watcher& watcher);
    std::vector<LayerReport> report(const Plan& plan) const;

    // Recovery.cpp
    /// Repeats the action, stepping down and replaying as need be, until it throws no Fault.
    void recovering(const std::function<void()>& action);
    void recoverFrom(const Fault& fault);
    void replay();
    void replaySince(std::int64_t first, const std::function<std::span<const double>(std::int64_t)>& controlsOf);
    void reportStepDowns();
    std::optional<std::size_t> bytesNeeded(SpaceIndex space, std::int64_t samples) const;
    [[noreturn]] void giveUpForMemory(const Fault& fault);

    // EngineRanks.cpp
    /// Thrown on all ranks at the meeting where one asks for the work to be done again.
    struct Again {};
    /// `recovering`, for an action in which all ranks take part.
    void together(const std::function<void()>& action);
    bool isShared(Mode mode) const { return m_options.ranks && readsTargets(mode) && mode != Mode::Weigh; }
    /// The numbers that all ranks sum at each meeting.
    std::span<double> agenda();
    bool meet(bool asksAgain);
    void meetOrRepeat(bool asksAgain = false);
    void beginShare(int part, const Plan& plan);
    void agreeOnVerdict();
    void mendStates();
    void handOverState(int donor, const ParameterStore::State& held);
    void replayTogether();

    OpGraph m_graph;
    EngineOptions m_options;
    op::Update m_update;
    std::vector<double> m_controls;
    StepData m_step;
    Placement m_placement;
    ParameterStore m_store;
    /// The most recently used first.
    std::list<Plan> m_plans;
    int m_plannedGeneration = 0;
    PlanKey m_key;
    std::vector<bool> m_feedsOfSteps;
    std::vector<bool> m_feedsOfOutputs;
    /// The first `m_key.parts` are those of the step in hand.
    std::vector<StagedBatch> m_parts;
    std::vector<std::optional<Batch::Share>> m_shares;
    /// Stand-ins for parts that count on a data set which is no longer kept.
    std::vector<Batch> m_completed;
    /// Set only during a `compute`.
    const std::function<const Batch&()>* m_next = nullptr;
    /// The batch that `m_ahead` holds, if any.
    const Batch* m_aheadBatch = nullptr;
    StagedBatch m_ahead;
    Feeder m_feeder;
    Executor m_executor;
    std::optional<StepSums> m_sums;
    std::vector<double> m_agenda;
    Verdict m_verdict;
    bool m_computed = false;
    std::int64_t m_finished = 0;
    Snapshots m_snapshots;
    /// The store may not hold the result of the finished steps.
    bool m_stateInDoubt = false;
    /// Faults are then for all ranks to recover from.
    bool m_isSettling = false;
    std::optional<std::int64_t> m_replayedSteps;
};

} // namespace netloom
