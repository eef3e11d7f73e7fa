#pragma once

#include "gpu/GpuBackend.h"
#include "simulator/Simulator.h"
#include "support/Networks.h"
#include "support/Support.h"

namespace netloom::test {

/// The unchanged GPU back end on the simulator. The test fails if it breaks the contract, or leaks.
class SimulatedGpu {
public:
    explicit SimulatedGpu(const Simulator::Machine& machine = {});
    ~SimulatedGpu();

    int count(std::string_view call) const { return int(std::ranges::count(simulator.calls(), call)); }

    Simulator simulator;
    gpu::GpuPlugin plugin;
    std::shared_ptr<Backend> backend;
};

/// An engine on a device with the CPU below it, whose events are kept.
struct Trainee {
    Trainee(const Model& model, const std::shared_ptr<Backend>& device, EngineOptions options = {});

    std::string summary() const { return summaryOf(events); }
    /// "cuda: cuDNN fused".
    std::string placeOf(const std::string& layer);

    OpGraph graph;
    std::vector<StepDown> events;
    Engine engine;
};

/// Adam with a wide epsilon, so that a gradient that is only rounding does not move a weight by a whole step.
EngineOptions steadyAdam();
/// The weights after that many of `trainSteps`, on the reference.
Weights faultFreeWeights(const Model& model, int steps, EngineOptions options = steadyAdam());

/// The four field cases at small sizes, in which no two layers have the same op and width.
enum class Case { ZeroWidth, Conv1dBatchNorm, BidirectionalTagger, FusedConvolution };
Model smallModelOf(Case which);

} // namespace netloom::test
