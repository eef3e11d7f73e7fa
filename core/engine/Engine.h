#pragma once

#include "engine/Executor.h"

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
        /// The right guesses where there are classes, or else the summed squared error, over `positions`.
        std::optional<double> correct;
        std::optional<double> squaredError;
        double positions = 0;
    };
    std::vector<Head> heads;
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

    Engine(OpGraph graph, EngineOptions options);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    const OpGraph& graph() const { return m_graph; }
    /// The updates committed so far.
    std::int64_t step() const { return m_step.step; }
    double learningRate(int rule = 0) const { return m_controls[m_update.rules[rule].learningRate]; }
    void setLearningRate(int rule, double rate) { m_controls[m_update.rules[rule].learningRate] = rate; }

    /// Forward and backward. It changes no state, so after a kernel fails it is simply done again, further down.
    const Verdict& compute(const Batch& batch) { return compute(std::span(&batch, 1)); }
    /// The same for one large batch that comes in parts, each of which a batch norm sees on its own.
    const Verdict& compute(std::span<const Batch> parts);
    /// Applies the gradients and statistics of the `compute` just before it.
    void commit();
    /// Losses and metrics at inference.
    const Verdict& score(const Batch& batch);
    /// The tensors that the outputs do not depend on may be empty.
    std::vector<Output> predict(const Batch& batch);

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
    void stage(std::span<const Batch> parts, Mode mode);
    const Plan& loadPlan(int part, Mode mode);
    bool setDivisors(Mode mode);
    bool runParts(Mode mode);
    const Verdict& run(std::span<const Batch> parts, Mode mode);
    void addResults(const Plan& plan);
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
    std::vector<bool> m_allFeeds;
    std::vector<bool> m_feedsOfOutputs;
    /// The first `m_key.parts` are those of the step in hand.
    std::vector<StagedBatch> m_parts;
    Executor m_executor;
    Verdict m_verdict;
    bool m_computed = false;
};

} // namespace netloom
