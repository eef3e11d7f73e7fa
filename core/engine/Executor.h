#pragma once

#include "engine/Placement.h"
#include "engine/Plan.h"
#include "engine/Staging.h"

namespace netloom {

/// Why a step stopped. With no task, a transfer to or from `space` failed.
struct Fault {
    const Task* task = nullptr;
    SpaceIndex space = hostSpace;
    Message reason;
};

/// Seconds spent in each instruction of a plan's `compute` list, then its `commit` list.
using InstructionTimes = std::vector<double>;

/// Runs plans over one arena a memory space, which all plans share. Running the same plan again allocates nothing.
class Executor {
public:
    /// The placement and the store must outlive this.
    Executor(const Placement& placement, ParameterStore& store, std::size_t controlCount);

    /// Makes `plan` the one to run: grows the arenas, brings the parameters home and works out every address.
    void load(const Plan& plan);
    /// Call it before the loaded plan is destroyed.
    void unload() { m_plan = nullptr; }
    const Plan* plan() const { return m_plan; }

    /// Uploads, runs the compute list and fetches the results.
    std::optional<Fault> compute(const StagedBatch& batch, const StepData& step, std::span<const double> controls);
    /// Uploads the controls again only if they have changed.
    std::optional<Fault> commit(std::span<const double> controls);

    double result(const Place& place, std::size_t index = 0) const;
    /// In the model's axis order.
    Tensor output(const Plan::Output& output) const;
    std::size_t arenaBytes() const;

    /// While this is set, every instruction is waited for and its time added there.
    InstructionTimes* times = nullptr;

private:
    std::byte* address(const Place& place) const;
    KernelCall bind(const Instruction& instruction) const;
    std::optional<Fault> send(const Place& place, std::span<const std::byte> bytes) const;
    std::optional<Fault> sendStepData() const;
    std::optional<Fault> run(const std::vector<Instruction>& list, std::size_t firstCall);
    std::optional<Fault> runOne(const Instruction& instruction, const KernelCall& call) const;

    const Placement& m_placement;
    ParameterStore& m_store;
    /// Where the lengths start in the step data.
    std::size_t m_lengthsOffset;
    const Plan* m_plan = nullptr;
    std::vector<Buffer> m_arenas;
    std::vector<KernelCall> m_calls;
    std::vector<std::byte> m_stepBytes;
    std::vector<std::vector<double>> m_results;
};

} // namespace netloom
