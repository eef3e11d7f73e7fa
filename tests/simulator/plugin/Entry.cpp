#include "gpu/GpuBackend.h"
#include "simulator/Environment.h"

#include <cstdio>
#include <cstdlib>

namespace {

using netloom::test::Simulator;

[[noreturn]] void stop(const std::string& reason)
{
    std::fprintf(stderr, "simulator: %s\n", reason.c_str());
    std::abort();
}

std::string_view setting(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "";
}

Simulator::Machine machine()
{
    Simulator::Machine chosen = netloom::test::machineWithMegabytes(setting("NETLOOM_SIMULATOR_MEMORY_MB"));
    if (const std::string architecture(setting("NETLOOM_SIMULATOR_ARCHITECTURE")); !architecture.empty())
        chosen.architecture = std::stoi(architecture);
    if (const std::string gpus(setting("NETLOOM_SIMULATOR_GPUS")); !gpus.empty())
        chosen.gpus = std::stoi(gpus);
    return chosen;
}

struct SimulatedPlugin {
    SimulatedPlugin() : simulator(machine()), plugin(simulator.table())
    {
        simulator.onViolation = stop;
        simulator.inject = [this, faults = netloom::test::FaultSchedule(setting("NETLOOM_SIMULATOR_FAULTS"))](
                               std::string_view call) mutable {
            // Nobody reads the list here, and a long run would fill memory with it.
            simulator.clearCalls();
            return faults(call);
        };
    }

    Simulator simulator;
    netloom::gpu::GpuPlugin plugin;
};

} // namespace

extern "C" [[gnu::visibility("default")]] netloom::Plugin* netloomPlugin(const char* hostBuildId)
{
    if (netloom::buildId() != hostBuildId)
        return nullptr;
    try {
        // Never destroyed, so that it outlives every back end.
        static auto* const simulated = new SimulatedPlugin;
        return &simulated->plugin;
    } catch (const std::exception& error) {
        stop(error.what());
    }
}
