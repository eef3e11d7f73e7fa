#include "simulator/Simulator.h"

#include "simulator/Entries.h"
#include "simulator/RealCudnn.h"

#include <algorithm>
#include <stdexcept>

namespace netloom::test {

Simulator::Simulator() : Simulator(Machine()) {}

Simulator::Simulator(Machine machine)
{
    if (simulator::currentState)
        throw std::logic_error("Only one simulator may be alive at a time.");
    simulator::realCudnn();
    m_state = std::make_unique<simulator::State>(*this, machine);
    simulator::currentState = m_state.get();
}

Simulator::~Simulator()
{
    simulator::currentState = nullptr;
}

gpu::Nvidia Simulator::table() const
{
    gpu::Nvidia table;
    table.runtime.path = table.driver.path = table.cublas.path = "simulator";
    table.cudnn.path = simulator::realCudnn().table.cudnn.path;
    for (const auto add : {simulator::addRuntime, simulator::addGraphs, simulator::addDriver, simulator::addBlas,
                           simulator::addDescriptors, simulator::addCudnnHandles, simulator::addConvolution,
                           simulator::addPointwise, simulator::addPooling, simulator::addNorms, simulator::addBatchNorm,
                           simulator::addFusedBatchNorm, simulator::addRecurrent, simulator::addNccl})
        add(table);
    return table;
}

const std::vector<std::string>& Simulator::calls() const
{
    return m_state->calls;
}

void Simulator::clearCalls()
{
    m_state->calls.clear();
}

int Simulator::waits() const
{
    return m_state->waits;
}

int Simulator::allocations() const
{
    return m_state->allocations;
}

int Simulator::graphLaunches() const
{
    return m_state->graphLaunches;
}

std::size_t Simulator::uploadedBytes() const
{
    return m_state->uploadedBytes;
}

int Simulator::liveObjects() const
{
    // A function goes with its module.
    const auto handles =
        std::ranges::count(m_state->objects, nullptr, [](auto& entry) { return entry.second->module; });
    return int(m_state->memory.liveBlocks() + m_state->descriptors.size()) + int(handles);
}

void Simulator::setMemoryBytes(std::size_t bytes)
{
    m_state->machine.memoryBytes = bytes;
}

std::size_t Simulator::usedBytes() const
{
    return m_state->memory.usedBytes();
}

const std::vector<std::string>& Simulator::violations() const
{
    return m_state->violations;
}

std::set<std::string> Simulator::kernelsNeverLaunched() const
{
    std::set<std::string> names = simulator::kernelNames();
    std::erase_if(names, [&](const std::string& name) { return m_state->launchedKernels.contains(name); });
    return names;
}

} // namespace netloom::test
