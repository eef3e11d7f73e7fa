#include "exchange/Floats.h"
#include "exchange/onnx/in/Net.h"

#include <algorithm>
#include <cmath>

namespace netloom::onnx::in {
namespace {

bool hasFilters(const Stage& stage)
{
    return !stage.isPlaceholder && (stage.is("Dense") || stage.type.find("Conv") != std::string::npos);
}

double biasAt(const Stage& stage, std::int64_t channel)
{
    return stage.weights.contains("bias") ? stage.weights.at("bias").at(channel) : 0;
}

bool isPlain(const Stage& stage)
{
    const auto holds = [&](const char* part, double number) {
        return !stage.weights.contains(part) || stage.weights.at(part).uniform() == number;
    };
    return holds("weight", 1) && holds("bias", 0);
}

/// Makes a Scale or a norm do the work of the Scale after it too.
void compose(Stage& first, const Stage& scale)
{
    const Constant& factor = scale.weights.at("weight");
    const Stage old = first;
    first.weights["weight"] = generated(factor.sizes, false, [&](std::int64_t channel) {
        return (old.weights.contains("weight") ? old.weights.at("weight").at(channel) : 1) * factor.at(channel);
    });
    first.weights["weight"].name =
        factor.name.empty() && old.weights.contains("weight") ? old.weights.at("weight").name : factor.name;
    if (old.weights.contains("bias") || scale.weights.contains("bias") || old.is("InstanceNorm"))
        first.weights["bias"] = generated(factor.sizes, false, [&](std::int64_t channel) {
            return biasAt(old, channel) * factor.at(channel) + biasAt(scale, channel);
        });
}

bool takesScale(Stage& first, const Stage& scale)
{
    const Constant& factor = scale.weights.at("weight");
    const bool onlyShifts = factor.uniform() == 1 && scale.weights.contains("bias");
    if (hasFilters(first) && onlyShifts && !first.weights.contains("bias") && !first.attributes.has("activation")) {
        first.weights["bias"] = scale.weights.at("bias");
        first.attributes.set("bias", true);
        return true;
    }
    if (first.is("Add") && !scale.weights.contains("bias") &&
        factor.uniform() == double(1 / float(first.inputs.size()))) {
        first.type = "Average";
        return true;
    }
    const bool isNorm = first.is("LayerNorm") || first.is("GroupNorm") || first.is("InstanceNorm") ||
                        (first.is("RMSNorm") && !scale.weights.contains("bias"));
    const bool lacksBias = !first.weights.contains("bias") || first.weights.at("bias").uniform() == 0;
    if (!first.is("Scale") && !(isNorm && (isPlain(first) || (onlyShifts && lacksBias))))
        return false;
    if (first.weights.contains("weight") && first.weights.at("weight").count() != factor.count())
        return false;
    compose(first, scale);
    if (first.is("InstanceNorm"))
        first.attributes.set("affine", true);
    if (first.is("Scale"))
        first.attributes =
            Value::object({{"bias", first.weights.contains("bias")},
                           {"frozen", first.attributes["frozen"].flag() && scale.attributes["frozen"].flag()}});
    return true;
}

/// An Input standardises, if the numbers have no names as a layer's weights would.
bool standardises(Stage& input, const Stage& scale)
{
    constexpr std::int64_t mostChannels = 4;
    const Constant& factor = scale.weights.at("weight");
    if (input.attributes.has("std") || factor.name.ends_with(".weight") ||
        (factor.count() > mostChannels && !scale.attributes["frozen"].flag()))
        return false;
    Value::Array means;
    Value::Array deviations;
    for (std::int64_t channel = 0; channel < factor.count(); ++channel) {
        const bool suits =
            factor.at(channel) > 1e-20 && factor.at(channel) < 1e20 && std::abs(biasAt(scale, channel)) < 1e10;
        if (!suits)
            return false;
        means.emplace_back(asTyped(float(0 - biasAt(scale, channel) / factor.at(channel))));
        deviations.emplace_back(asTyped(float(1 / factor.at(channel))));
    }
    const auto listed = [](const Value::Array& all) {
        return std::ranges::count(all, all[0]) == std::ssize(all) ? all[0] : Value(all);
    };
    input.attributes.set("mean", listed(means));
    input.attributes.set("std", listed(deviations));
    return true;
}

bool takesLevel(Stage& first, const Stage& second)
{
    const auto agree = [&](const char* key) { return first.attributes[key] == second.attributes[key]; };
    if (first.type != second.type || !agree("units") || !agree("bidirectional") || !agree("activation") ||
        first.attributes.has("output"))
        return false;
    const std::int64_t levels = std::max<std::int64_t>(first.attributes["layers"].integer(), 1);
    for (const auto& [part, weight] : second.weights)
        first.weights[std::string(part).replace(part.find("_l0") + 2, 1, std::to_string(levels))] = weight;
    first.attributes = second.attributes;
    first.attributes.set("layers", levels + 1);
    first.shape = second.shape;
    return true;
}

bool takesOutputProjection(Stage& attention, const Stage& dense)
{
    const Constant& old = attention.weights.at("out_proj.weight");
    if (!attention.handsOn || dense.weights.at("weight").sizes != old.sizes || dense.attributes.has("activation"))
        return false;
    attention.weights["out_proj.weight"] = dense.weights.at("weight");
    attention.handsOn = false;
    if (dense.weights.contains("bias"))
        attention.weights["out_proj.bias"] = dense.weights.at("bias");
    return true;
}

bool finishes(Stage& first, const Stage& second)
{
    if (second.is("Scale"))
        return takesScale(first, second);
    if (!second.is("Activation") || !hasFilters(first) || first.attributes.has("activation"))
        return false;
    first.attributes.set("activation", second.attributes["function"]);
    if (second.attributes.has("slope"))
        first.attributes.set("slope", second.attributes["slope"]);
    return true;
}

bool joins(Stage& first, const Stage& second)
{
    if (second.is("Scale") && first.is("Input"))
        return standardises(first, second);
    if (second.is("Dense") && first.is("Attention"))
        return takesOutputProjection(first, second);
    return second.isRecurrent() && first.isRecurrent() && takesLevel(first, second);
}

/// Offers each stage to the one before it, if nothing else needs that one's result.
void absorb(Net& net, bool (*takes)(Stage& first, const Stage& second))
{
    std::vector<int> uses = net.uses();
    Sizes heirs = progression(std::ssize(net.stages));
    for (StageId id = 0; id < std::ssize(net.stages); ++id) {
        Stage& stage = net[id];
        for (StageId& input : stage.inputs)
            input = StageId(heirs[input]);
        if (uses[id] == 0 || stage.inputs.size() != 1 || uses[stage.inputs[0]] != 1 ||
            !takes(net[stage.inputs[0]], stage))
            continue;
        Stage& first = net[stage.inputs[0]];
        first.notes.insert(first.notes.end(), stage.notes.begin(), stage.notes.end());
        heirs[id] = stage.inputs[0];
        uses[stage.inputs[0]] = uses[id];
    }
    for (StageId& output : net.outputs)
        output = StageId(heirs[output]);
}

/// Finds the eight stages of a TransformerEncoder, backwards from its last.
class EncoderFinder {
public:
    EncoderFinder(const Net& net, const std::vector<int>& uses) : m_net(net), m_uses(uses) {}

    std::optional<Stage> endingAt(StageId last)
    {
        m_normFirst = m_net[last].is("Add");
        m_parts.clear();
        const std::optional<StageId> middle = half(last, "norm2", {"Dense", "Dense"}, {"linear2", "linear1"});
        const std::optional<StageId> first =
            middle && m_uses[*middle] == 2 ? half(*middle, "norm1", {"Attention"}, {"self_attn"}) : std::nullopt;
        if (!first || m_parts["linear2"]->attributes.has("activation") ||
            m_parts["norm1"]->attributes != m_parts["norm2"]->attributes ||
            m_parts["linear2"]->shape != m_net[*first].shape)
            return std::nullopt;
        const Value& inner = m_parts["linear1"]->attributes;
        const std::string& normName = m_parts["norm1"]->weights.at("weight").name;
        Stage stage{.type = "TransformerEncoder",
                    .inputs = {*first},
                    .attributes = m_parts["self_attn"]->attributes,
                    .shape = m_net[last].shape,
                    .name =
                        normName.ends_with(".norm1.weight") ? normName.substr(0, normName.rfind(".norm1")) : "encoder"};
        stage.attributes.set("feedforward", inner["units"]);
        stage.attributes.set("dropout", 0);
        stage.attributes.set("norm_first", m_normFirst);
        stage.attributes.set("activation", inner.has("activation") ? inner["activation"] : "none");
        stage.attributes.set("slope", inner["slope"]);
        stage.attributes.set("epsilon", m_parts["norm1"]->attributes["epsilon"]);
        for (const auto& [prefix, part] : m_parts) {
            if (part->is("Dense"))
                stage.weights[prefix + ".bias"] = filled({part->shape.size('C')}, 0);
            for (const auto& [name, weight] : part->weights)
                stage.weights[prefix + "." + name] = weight;
            stage.notes.insert(stage.notes.end(), part->notes.begin(), part->notes.end());
        }
        return stage;
    }

private:
    /// Steps from `id` to its input, if it is the part that is looked for.
    bool take(StageId& id, const std::string& type, const std::string& part, bool isInner = true)
    {
        if (!m_net[id].is(type) || m_net[id].inputs.size() != 1 || (isInner && m_uses[id] != 1))
            return false;
        m_parts[part] = &m_net[id];
        id = m_net[id].inputs[0];
        return true;
    }

    /// The input of a block with its shortcut and its norm.
    std::optional<StageId> half(StageId sum, const std::string& norm, const std::vector<std::string>& types,
                                const std::vector<std::string>& parts)
    {
        if (!m_normFirst && (!take(sum, "LayerNorm", norm, false) || m_uses[sum] != 1))
            return std::nullopt;
        const std::vector<StageId>& terms = m_net[sum].inputs;
        if (!m_net[sum].is("Add") || terms.size() != 2)
            return std::nullopt;
        StageId id = std::max(terms[0], terms[1]);
        for (std::size_t index = 0; index < types.size(); ++index)
            if (!take(id, types[index], parts[index]))
                return std::nullopt;
        if (m_normFirst && !take(id, "LayerNorm", norm))
            return std::nullopt;
        return id == std::min(terms[0], terms[1]) ? std::optional(id) : std::nullopt;
    }

    const Net& m_net;
    const std::vector<int>& m_uses;
    bool m_normFirst = false;
    std::map<std::string, const Stage*> m_parts;
};

} // namespace

void tidy(Net& net)
{
    absorb(net, finishes);
    absorb(net, joins);
    const std::vector<int> uses = net.uses();
    for (StageId id = StageId(net.stages.size()); id-- > 0;)
        if (std::optional<Stage> encoder = uses[id] > 0 ? EncoderFinder(net, uses).endingAt(id) : std::nullopt)
            net[id] = std::move(*encoder);
}

} // namespace netloom::onnx::in
