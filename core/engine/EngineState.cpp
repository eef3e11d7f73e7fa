#include "base/Text.h"
#include "engine/Engine.h"

#include <algorithm>

namespace netloom {

Weights Engine::weights()
{
    return read(true);
}

Weights Engine::unfrozenWeights()
{
    return read(false);
}

Weights Engine::read(bool withFrozen)
{
    Weights weights;
    recovering([&] {
        for (int index = 0; index < std::ssize(m_graph.parameters); ++index)
            if (withFrozen || !m_graph.parameters[index].frozen)
                weights[m_graph.parameters[index].name] = m_store.read(index);
    });
    return weights;
}

std::string Engine::stateName(const std::string& parameter, int plane)
{
    return parameter + ".state" + std::to_string(plane);
}

Weights Engine::optimiserState()
{
    Weights state;
    recovering([&] {
        for (int index = 0; index < std::ssize(m_graph.parameters); ++index) {
            const Parameter& parameter = m_graph.parameters[index];
            const int planes = parameter.isLearnable() ? m_update.rules[parameter.rule].optimizer.stateCount() : 0;
            for (int plane = 0; plane < planes && m_store.holdsState(index, plane); ++plane) {
                Tensor numbers = m_store.read(index, ParameterStore::FirstStatePlane + plane);
                const auto isSet = [](std::byte byte) { return byte != std::byte(0); };
                if (!parameter.frozen || std::ranges::any_of(numbers.bytes(), isSet))
                    state[stateName(parameter.name, plane)] = std::move(numbers);
            }
        }
    });
    return state;
}

Weights Engine::gradients()
{
    Weights gradients;
    recovering([&] {
        gradients.clear();
        for (int index = 0; m_computed && index < std::ssize(m_graph.parameters); ++index)
            if (m_graph.parameters[index].isLearnable() && m_plans.front().contributions[index] > 0)
                gradients[m_graph.parameters[index].name] =
                    m_store.read(index, ParameterStore::gradientsOf(m_key.parts));
    });
    return gradients;
}

void Engine::load(const Weights& weights, std::optional<std::int64_t> step)
{
    recovering([&] {
        for (int index = 0; index < std::ssize(m_graph.parameters); ++index) {
            const Parameter& parameter = m_graph.parameters[index];
            const auto write = [&](const std::string& name, int plane) {
                const auto found = weights.find(name);
                if (found == weights.end())
                    return;
                const Tensor& value = found->second;
                if (parameter.kind == Parameter::Kind::Counter ? value.elements() != 1
                                                               : value.sizes() != parameter.sizes)
                    throw std::invalid_argument("The tensor " + name + " must be " + crossed(parameter.sizes));
                m_store.write(index, value, plane);
            };
            write(parameter.name, ParameterStore::WeightPlane);
            for (int plane = 0; parameter.isLearnable() && plane < m_update.stateCount(); ++plane)
                write(stateName(parameter.name, plane), ParameterStore::FirstStatePlane + plane);
        }
        m_finished = step.value_or(m_finished);
        if (m_snapshots.exists())
            m_snapshots.take(m_store, m_finished);
    });
}

} // namespace netloom
