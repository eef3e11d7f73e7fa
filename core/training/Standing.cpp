#include "training/Standing.h"

#include "engine/Engine.h"
#include "storage/Safetensors.h"

#include <algorithm>

namespace netloom {
namespace {

constexpr const char* bestSuffix = ".best";

} // namespace

void Standing::keepWeights(Engine& engine)
{
    if (m_step == engine.step())
        return;
    Weights weights = m_hasFrozen ? engine.unfrozenWeights() : engine.weights();
    for (const Parameter& parameter : engine.graph().parameters) {
        if (!weights.contains(parameter.name))
            continue;
        const Tensor& tensor = weights.at(parameter.name);
        const std::string& layer = engine.graph().layerPaths[parameter.layer];
        if (tensor.type() == DataType::Float32 && !allFinite(tensor.values<float>()))
            throw Divergence(NL_TR("Training", "The weights of {layer} are no longer finite numbers after step {step}, "
                                               "so the run keeps those of step {kept}. Try a lower learning rate, or "
                                               "scale the data down.")
                                 .withName("layer", layer)
                                 .with("step", engine.step())
                                 .with("kept", m_step),
                             layer);
    }
    for (auto& [name, tensor] : weights) {
        std::swap(m_weights[name], tensor);
        if (m_bestStep >= 0)
            m_best.try_emplace(name, std::move(tensor));
    }
    m_hasFrozen = true;
    m_step = engine.step();
}

void Standing::replaceWeights(Engine& engine)
{
    m_step = -1;
    doubtFrozen();
    keepWeights(engine);
}

void Standing::rate(double loss, bool isValidation, double leastGain)
{
    if (isValidation && loss < m_bestLoss) {
        m_best.clear();
        m_bestStep = m_step;
        m_bestLoss = loss;
        m_isBestWritten = false;
    }
    const bool gains = loss < m_mark - leastGain;
    m_mark = gains ? loss : m_mark;
    m_epochsWithoutGain = gains ? 0 : m_epochsWithoutGain + 1;
}

void Standing::writeFiles(const RunFolder& run)
{
    writeWeights(run.lastWeightsFile(), m_weights);
    if (m_isBestWritten && m_bestStep >= 0)
        return;
    // A copy of a large network's weights is worth avoiding.
    const auto swapBest = [&](void*) {
        for (auto& [name, tensor] : m_best)
            std::swap(m_weights[name], tensor);
    };
    swapBest(nullptr);
    const std::shared_ptr<void> swapBack(nullptr, swapBest);
    writeWeights(run.bestWeightsFile(), m_weights);
    m_isBestWritten = true;
}

void Standing::addTo(Checkpoint& checkpoint) const
{
    checkpoint.tensors.insert(m_weights.begin(), m_weights.end());
    for (const auto& [name, tensor] : m_best)
        checkpoint.tensors[name + bestSuffix] = tensor;
    checkpoint.state.set("best", Value::object({{"step", m_bestStep},
                                                {"loss", m_bestLoss},
                                                {"mark", m_mark},
                                                {"epochs_without_gain", m_epochsWithoutGain}}));
}

void Standing::restore(const Checkpoint& checkpoint)
{
    const Value& best = checkpoint.state["best"];
    const auto loss = [&](const char* key) { return best[key].isNumber() ? best[key].number() : INFINITY; };
    m_bestStep = best["step"].integer();
    m_bestLoss = loss("loss");
    m_mark = loss("mark");
    m_epochsWithoutGain = best["epochs_without_gain"].integer();
    if (m_bestStep < 0)
        return;
    for (const auto& [name, tensor] : m_weights)
        if (const auto stored = checkpoint.tensors.find(name + bestSuffix); stored != checkpoint.tensors.end())
            m_best[name] = stored->second;
}

} // namespace netloom
