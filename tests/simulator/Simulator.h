#pragma once

#include "gpu/Nvidia.h"

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace netloom::test {

namespace simulator {
struct State;
}

/// Stands in for a GPU, its driver, the CUDA runtime, cuBLAS, NCCL and cuDNN's compute calls, and is stricter than they
/// are. Descriptor calls go to the real cuDNN. Its results say nothing about speed, and are not results from hardware.
///
/// One at a time in a process, used by one thread at a time; everything resets when a new one is made. It must outlive
/// the back ends on it.
class Simulator {
public:
    struct Machine {
        /// 0 is no driver.
        int driverVersion = CUDART_VERSION;
        int gpus = 1;
        /// Major × 10 + minor.
        int architecture = 86;
        std::size_t memoryBytes = std::size_t(8) << 30;
    };

    /// During a capture none of these voids the graph. A call that answers an error adds nothing to it, and a deferred
    /// fault strikes in the first replay. A fault at cudaGraphLaunch meets all of the graph's work.
    enum class Fault {
        None,
        /// The call does nothing, and answers NOT_SUPPORTED.
        Refusal,
        /// The call answers EXECUTION_FAILED or the nearest error that is not sticky, and leaves NaN in what it would
        /// have written. One of our kernels leaves it in the elements that it would have changed.
        Failure,
        /// The call answers success and its work leaves NaN. The wait that reaches it, which may be a cudaFree, answers
        /// an error that is not sticky. For a call that queues nothing it is the same as Failure.
        Deferred,
        /// This and every later call fail with an illegal address, and queued work is dropped. Frees and destroys still
        /// release.
        Sticky,
        /// The call answers success, and the context is poisoned when its place in the queue is reached.
        DeferredSticky,
        OutOfMemory
    };

    /// These throw if the real cuDNN cannot be loaded, or another simulator is alive.
    Simulator();
    explicit Simulator(Machine machine);
    Simulator(const Simulator&) = delete;
    Simulator& operator=(const Simulator&) = delete;
    ~Simulator();

    gpu::Nvidia table() const;

    /// Asked before every call that can fail, by its name in the table. Not asked about descriptor calls, queries for
    /// errors and their names, the libraries' versions, frees or destroys.
    std::function<Fault(std::string_view call)> inject;
    /// The calls that `inject` is asked about, in order.
    const std::vector<std::string>& calls() const;
    void clearCalls();

    /// Synchronisations, copies to or from pageable memory, and cudaFree.
    int waits() const;
    /// What cudaMalloc and cudaHostAlloc have granted.
    int allocations() const;
    int graphLaunches() const;
    /// From the host to the device, so far. A captured copy counts at each launch.
    std::size_t uploadedBytes() const;
    /// Allocations, streams, events, graphs, handles, modules and descriptors that are not yet released.
    int liveObjects() const;

    /// The card's capacity from now on, as if another program had taken some.
    void setMemoryBytes(std::size_t bytes);
    std::size_t usedBytes() const;

    /// Each breach of the contract, in plain words. One that depends on what memory holds shows when its work runs.
    const std::vector<std::string>& violations() const;
    /// Hears of each as it happens.
    std::function<void(const std::string& violation)> onViolation;

    /// Of our own bodies, by their names in the module.
    std::set<std::string> kernelsNeverLaunched() const;

private:
    std::unique_ptr<simulator::State> m_state;
};

} // namespace netloom::test
