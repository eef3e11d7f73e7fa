#pragma once

#include "engine/Feeder.h"
#include "engine/Watcher.h"

namespace netloom {

class StepSums;

struct PassTimes {
    double forwardSeconds = 0;
    double backwardSeconds = 0;
};

/// Runs plans over one arena a memory space, which all plans share. Running the same plan again allocates nothing.
/// Whatever fails in a back end throws a Fault.
class Executor {
public:
    /// All four must outlive this.
    Executor(const OpGraph& graph, const Placement& placement, ParameterStore& store, Feeder& feeder);

    /// Makes `plan` the one to run: grows the arenas, brings the parameters home and works out every address.
    void load(const Plan& plan);
    /// Call it before the loaded plan is destroyed.
    void unload() { m_plan = nullptr; }
    /// Also unloads.
    void releaseArenas();
    const Plan* plan() const { return m_plan; }

    /// Uploads and starts the compute list: from its second time on as one recording, where that can be.
    void start(const StagedBatch& batch, const StepData& step, std::span<const double> controls);
    /// Waits, and fetches the results.
    void finish();
    /// Uploads the controls again only if they have changed.
    void commit(std::span<const double> controls);

    double result(const Place& place, std::size_t index = 0) const;
    /// In the model's axis order.
    Tensor output(const Plan::Output& output) const;
    std::size_t arenaBytes() const;

    /// Waits for each instruction, so that a failure shows where it happens.
    bool waitsForEach = false;
    /// Unless this is empty, it also waits, and adds the time to the entry of each layer. The last is for no layer.
    std::vector<PassTimes> times;
    /// Only for a watched plan, all of which must run on the host.
    const Watcher* watcher = nullptr;
    /// For plans that are one rank's share.
    StepSums* sums = nullptr;

private:
    std::byte* address(const Place& place) const;
    KernelCall bind(const Instruction& instruction) const;
    bool waits() const { return waitsForEach || !times.empty(); }
    /// The back end that can record the loaded plan, or `none`.
    int recorderOf(const Plan& plan) const;
    void replay();
    void sendStepData() const;
    void run(const std::vector<Instruction>& list, std::size_t firstCall, Pass pass);
    void runOne(const Instruction& instruction, const KernelCall& call, Pass pass) const;
    void show(const std::function<void(const Seen&)>& see, const Plan::Shown& shown) const;
    /// Points the kernels that read a feed at the batch's own values, or at the data set's.
    void lend(const StagedBatch& batch, const Plan::Upload& upload);
    void waitIfAsked(SpaceIndex space) const;

    const OpGraph& m_graph;
    const Placement& m_placement;
    ParameterStore& m_store;
    Feeder& m_feeder;
    /// Where the lengths start in the step data.
    std::size_t m_lengthsOffset = 0;
    const Plan* m_plan = nullptr;
    int m_recorder = none;
    bool m_replaying = false;
    std::vector<Buffer> m_arenas;
    /// Changes whenever an arena moves.
    int m_layout = 0;
    std::vector<KernelCall> m_calls;
    std::vector<std::byte> m_stepBytes;
    std::vector<std::vector<double>> m_results;
};

} // namespace netloom
