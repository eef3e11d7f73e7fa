#pragma once

#include "engine/Executor.h"

#include <list>

namespace netloom {

struct EngineOptions {
    /// The best first.
    std::vector<std::shared_ptr<Backend>> backends;
    /// Float64 is for checking gradients, on the reference back end.
    DataType precision = DataType::Float32;
    std::uint64_t seed = 0;
    op::Optimizer optimizer;
    double learningRate = 0.001;
    double weightDecay = 0;
    /// Called before the step that it affects. It may throw to stop that step.
    std::function<void(const StepDown&)> onStepDown;
};

/// What a batch gave.
struct Verdict {
    struct Head {
        /// The mean, before the loss layer's `weight`.
        double loss = 0;
        /// What the summed loss was divided by.
        double divisor = 0;
        /// Where there are classes: the right guesses, out of `positions`.
        std::optional<double> correct;
        double positions = 0;
    };
    std::vector<Head> heads;
    double loss = 0;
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
    Engine(OpGraph graph, EngineOptions options);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    const OpGraph& graph() const { return m_graph; }
    /// The updates committed so far.
    std::int64_t step() const { return m_step.step; }
    double learningRate() const { return m_controls[m_update.learningRate]; }

    /// Forward and backward. It changes no state, so after a kernel fails it is simply done again, further down.
    const Verdict& compute(const Batch& batch);
    /// Applies the gradients and statistics of the `compute` just before it.
    void commit();
    /// Losses and metrics at inference.
    const Verdict& score(const Batch& batch);
    /// The outputs, in the model's axis order. The batch's targets may be empty.
    std::vector<Tensor> predict(const Batch& batch);

    /// Plans a step on batches like this one and reserves its memory, without running it.
    std::vector<LayerReport> prepare(const Batch& batch, Mode mode);
    /// Trains on the batch once with each kernel timed. The last report, with no layer, is the engine's own work.
    std::vector<LayerReport> profile(const Batch& batch);
    std::size_t memoryBytes() const { return m_store.allocatedBytes() + m_executor.arenaBytes(); }

    Weights weights();
    /// From the last `compute`, for the parameters that it gave one.
    Weights gradients();
    /// Sets the parameters that `weights` names. Their sizes must be right.
    void load(const Weights& weights);

private:
    void checkBatch(const Batch& batch, Mode mode);
    const Plan& loadPlan(const Batch& batch, Mode mode);
    void setDivisors(const Plan& plan, const Batch& batch);
    const Plan& run(const Batch& batch, Mode mode);
    const Verdict& judge(const Plan& plan);
    std::vector<LayerReport> report(const Plan& plan, const InstructionTimes& times) const;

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
    Executor m_executor;
    Verdict m_verdict;
    bool m_computed = false;
};

/// Normal values and uniform class numbers, for timing and testing. A varying T gets `length`.
Batch randomBatch(const OpGraph& graph, std::int64_t samples, std::uint64_t seed, std::int64_t length = 7);

} // namespace netloom
