#pragma once

#include "simulator/Capture.h"
#include "simulator/Kernels.h"
#include "simulator/Memory.h"
#include "simulator/Queue.h"
#include "simulator/Simulator.h"

#include <optional>
#include <random>
#include <thread>
#include <unordered_map>

namespace netloom::test::simulator {

/// What lies behind a handle of the simulator's own.
struct Object {
    enum class Kind { Stream, Event, Module, Function, Blas, Cudnn, Graph, Executable };

    Kind kind = Kind::Stream;
    /// A library handle's stream.
    const void* stream = nullptr;
    Range workspace;
    /// A function's.
    const void* module = nullptr;
    const Kernel* kernel = nullptr;
    /// Where an event was last recorded.
    Clock point;
    bool captured = false;
    std::weak_ptr<Capture> capture;
    /// A graph shares it with its executables, and they with their launches.
    std::shared_ptr<Graph> graph;
};

/// A descriptor of the real cuDNN.
struct Descriptor {
    std::shared_ptr<void> owner;
    bool set = false;
    /// Of RNN data. cuDNN's getter cannot say that none was given.
    std::optional<float> paddingFill;
};

struct State {
    State(const Simulator& owner, Simulator::Machine given);

    void report(std::string_view call, std::string_view text);
    Outcome wait(const Clock& point);
    bool hasTf32() const { return machine.architecture >= 80 && !tf32Overridden; }

    template <class Handle>
    void create(Handle* handle, Object::Kind kind)
    {
        memory.requireHost("the place for the handle", static_cast<const void*>(handle));
        Object& object = objectStore.emplace_back(Object{.kind = kind});
        objects[&object] = &object;
        *handle = reinterpret_cast<Handle>(&object);
    }
    /// These throw a breach unless the handle is alive, and of that kind.
    Object& object(const void* handle, Object::Kind kind) const;
    void destroy(const void* handle, Object::Kind kind);
    const void* checkedStream(const void* stream) const;
    const void* streamOf(const void* handle, Object::Kind kind) const;

    const Simulator& simulator;
    Simulator::Machine machine;
    bool tf32Overridden = false;
    Memory memory;
    Queue queue;
    std::vector<std::shared_ptr<Capture>> captures;

    /// Destroyed objects stay here, so that no handle is given out twice.
    std::deque<Object> objectStore;
    std::unordered_map<const void*, Object*> objects;
    std::unordered_map<const void*, Descriptor> descriptors;
    std::set<std::thread::id> threadsWithContext;
    int currentGpu = 0;

    cudaError_t lastError = cudaSuccess;
    std::string lastCudnnError;
    /// Whatever hardware does differently from one call to the next.
    std::minstd_rand chance;

    std::vector<std::string> calls;
    std::vector<std::string> violations;
    std::set<std::string_view> launchedKernels;
    int waits = 0;
    int allocations = 0;
    int graphLaunches = 0;
    std::size_t uploadedBytes = 0;
};

/// The table holds plain functions, which have no other way to their simulator.
inline State* currentState = nullptr;

inline State& state()
{
    return *currentState;
}

} // namespace netloom::test::simulator
