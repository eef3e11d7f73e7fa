#include "analysis/Analysis.h"

#include "analysis/Order.h"
#include "analysis/SettingChecks.h"
#include "base/Text.h"
#include "layers/Lowering.h"

#include <algorithm>
#include <memory_resource>
#include <unordered_set>

namespace netloom {
namespace {

using State = AnalysedLayer::State;

class Analyser {
public:
    explicit Analyser(const Model& model) : m_model(model), m_expansion(expand(model)) {}

    Analysis run()
    {
        const LayerOrder order = orderLayers(m_expansion.graph);
        listLayers(order);
        m_output.expect(order.layers.size());
        checkNames();
        for (const std::vector<LayerId>& cycle : order.cycles)
            reportCycle(cycle);
        for (LayerIndex index = 0; index < std::ssize(layers()); ++index)
            checkOnItsOwn(index);
        for (LayerIndex index = 0; index < std::ssize(layers()); ++index)
            lower(index);
        for (const Parameter& parameter : m_output.graph.parameters)
            if (parameter.isLearnable())
                layers()[parameter.layer].parameters += product(parameter.sizes);
        findOutputs();

        std::ranges::stable_sort(m_output.problems, {}, &Problem::layer);
        m_result.problems = checkModelSettings(m_model);
        std::ranges::move(m_output.problems, std::back_inserter(m_result.problems));
        m_result.scopes = std::move(m_expansion.scopes);
        m_result.graph = std::move(m_output.graph);
        return std::move(m_result);
    }

private:
    std::vector<AnalysedLayer>& layers() { return m_result.layers; }

    LayerIndex indexOf(const Link& link) const
    {
        const auto found = m_result.indexOf.find(link.id);
        return found == m_result.indexOf.end() ? none : found->second;
    }

    void report(LayerIndex index, Problem problem)
    {
        if (index != none) {
            problem.layer = index;
            problem.message = problem.message.withName("layer", layers()[index].path);
            if (problem.severity == Severity::Error)
                layers()[index].state = State::Failed;
        }
        m_output.problems.push_back(std::move(problem));
    }

    void listLayers(const LayerOrder& order)
    {
        layers().reserve(order.layers.size());
        m_result.indexOf.reserve(order.layers.size());
        m_output.graph.layerPaths.reserve(order.layers.size());
        for (const auto& layer : order.layers) {
            const Expansion::Origin origin = m_expansion.originOf(layer->id);
            m_result.indexOf[layer->id] = LayerIndex(layers().size());
            layers().push_back({.layer = layer,
                                .source = origin.layer,
                                .scope = origin.scope,
                                .path = layer->name,
                                .type = findLayerType(layer->type)});
            m_output.graph.layerPaths.push_back(layer->name);
        }
        for (AnalysedLayer& entry : layers())
            for (const Link& input : entry.layer->inputs)
                entry.inputs.push_back(indexOf(input));
    }

    void checkNames()
    {
        std::pmr::monotonic_buffer_resource memory;
        std::pmr::unordered_set<std::string_view> seen(m_expansion.graph.layers.size(), &memory);
        for (const auto& layer : m_expansion.graph.layers) {
            if (isUse(*layer))
                continue;
            if (layer->name.empty())
                report(m_result.indexOf[layer->id],
                       {.code = code::badName,
                        .message = NL_TR("Analysis", "A layer of type {type} has no name.").with("type", layer->type)});
            else if (!seen.insert(layer->name).second)
                report(m_result.indexOf[layer->id],
                       {.code = code::badName, .message = NL_TR("Analysis", "Two layers are called {layer}.")});
        }
    }

    void reportCycle(const std::vector<LayerId>& cycle)
    {
        constexpr std::size_t mostNamed = 12;
        std::vector<std::string> names;
        for (const LayerId id : std::span(cycle).first(std::min(cycle.size(), mostNamed)))
            names.push_back(layers()[m_result.indexOf[id]].path);
        if (cycle.size() > mostNamed)
            names.emplace_back("…");
        names.push_back(names.front());

        const LayerIndex index = m_result.indexOf[cycle.front()];
        const std::vector<Link>& inputs = layers()[index].layer->inputs;
        report(index, {.code = code::cycle,
                       .message = NL_TR("Analysis", "{layer} is part of a cycle, so it needs its own result: {cycle}.")
                                      .with("cycle", joined(names, " → ")),
                       .port = int(std::ranges::find(inputs, cycle.back(), &Link::id) - inputs.begin())});
    }

    void reportDangling(LayerIndex index, const Link& link, Problem problem)
    {
        problem.code = code::danglingName;
        problem.message = problem.message.withName("name", link.danglingName);
        // Comparing with every name is quadratic, so only the first few get a suggestion.
        std::vector<std::string> others;
        const Scope& scope = m_expansion.scopes[index == none ? rootScope : layers()[index].scope];
        if (m_output.problems.size() < 50)
            for (const auto& layer : m_model.graph(scope.block).layers)
                if (index == none || layer->id != layers()[index].source)
                    others.push_back(layer->name);
        report(index, withNearest(std::move(problem), link.danglingName, others));
    }

    /// Everything that needs no shapes, so that it shows even behind another error.
    void checkOnItsOwn(LayerIndex index)
    {
        const AnalysedLayer& entry = layers()[index];
        for (std::size_t port = 0; port < entry.inputs.size(); ++port)
            if (entry.inputs[port] == none)
                reportDangling(
                    index, entry.layer->inputs[port],
                    {.message = NL_TR("Analysis", "{layer} takes its input from {name}, but no layer has that name."),
                     .port = int(port)});
        if (!entry.type) {
            std::vector<std::string> known{std::string(blockTypeName)};
            for (const LayerType& type : catalogue())
                known.push_back(type.name);
            for (const PaletteEntry& listed : palette())
                known.push_back(listed.label);
            if (entry.layer->type.find(':') != std::string::npos)
                return report(index,
                              {.code = code::unknownType,
                               .message = NL_TR("Analysis", "{layer} is a placeholder for the imported type {type}. "
                                                            "Replace it with layers that do the same.")
                                              .with("type", entry.layer->type)});
            report(index, withNearest({.code = code::unknownType,
                                       .message = NL_TR("Analysis", "{layer} has the unknown type \"{type}\".")
                                                      .with("type", entry.layer->type)},
                                      entry.layer->type, known));
            return;
        }
        if (isUse(*entry.layer)) {
            for (Problem& problem : m_expansion.faults[entry.layer->id])
                report(index, std::move(problem));
            return;
        }
        bool misspeltInputs = false;
        for (Problem& problem : checkAttributes(*entry.layer, *entry.type)) {
            misspeltInputs |= problem.nearest == "inputs";
            report(index, std::move(problem));
        }
        if (!misspeltInputs)
            if (auto problem = checkInputCount(entry.inputs.size(), *entry.type))
                report(index, std::move(*problem));
        findOwner(index);
    }

    void findOwner(LayerIndex index)
    {
        const Layer& layer = *layers()[index].layer;
        LayerIndex owner = index;
        if (layer.share && findAttribute(layers()[index].type->attributes, "share")) {
            if (indexOf(*layer.share) == none) {
                reportDangling(
                    index, *layer.share,
                    {.message = NL_TR("Analysis", "{layer} shares with {name}, but no layer of that name runs."),
                     .attribute = "share"});
                return;
            }
            for (std::size_t hops = 0; owner != none && layers()[owner].layer->share && hops < layers().size(); ++hops)
                owner = indexOf(*layers()[owner].layer->share);
            if (owner == none)
                return;
            const Layer& found = *layers()[owner].layer;
            if (found.share || found.type != layer.type) {
                const Message message =
                    found.share ? NL_TR("Analysis", "{layer} shares in a circle, so no layer owns its parameters.")
                                : NL_TR("Analysis", "{layer} cannot share with {owner}, which is of another type.");
                report(
                    index,
                    {.code = code::badShare, .message = message.withName("owner", found.name), .attribute = "share"});
                return;
            }
        }
        layers()[index].owner = owner;
    }

    /// The values of the layer's inputs, if all are known and of a kind that it takes.
    std::optional<std::vector<ValueId>> inputValues(LayerIndex index)
    {
        const AnalysedLayer& entry = layers()[index];
        std::vector<ValueId> values;
        for (const LayerIndex input : entry.inputs) {
            const AnalysedLayer& source = layers()[input];
            if (source.state != State::Sound)
                return std::nullopt;
            const auto refuse = [&](std::string_view code, const Message& message) {
                report(index,
                       {.code = code, .message = message.withName("source", source.path), .port = int(values.size())});
                return std::nullopt;
            };
            if (source.type->isLoss())
                return refuse(code::lossAsInput, NL_TR("Analysis", "{layer} takes the loss {source} as an input, but "
                                                                   "nothing can follow a loss."));
            if (m_output.graph.values[source.value].type == DataType::Int32 &&
                values.size() < entry.type->firstIndexPort)
                return refuse(code::wrongType,
                              NL_TR("Analysis", "{layer} needs numbers to compute with, but {source} holds indices."));
            values.push_back(source.value);
        }
        return values;
    }

    void lower(LayerIndex index)
    {
        AnalysedLayer& entry = layers()[index];
        if (entry.state == State::Failed || entry.owner == none || layers()[entry.owner].state == State::Failed)
            return;
        auto inputs = inputValues(index);
        if (!inputs)
            return;
        Lowering lowering(m_output, {.layer = index,
                                     .settings = entry.settings(),
                                     .inputs = std::move(*inputs),
                                     .owner = entry.owner,
                                     .ownerSettings = layers()[entry.owner].settings()});
        const ValueId value = entry.type->lower(lowering);
        entry.state = lowering.failed() ? State::Failed : State::Sound;
        entry.attempted = lowering.attempted;
        if (entry.state == State::Sound) {
            entry.value = value;
            entry.shape = m_output.graph.values[value].shape;
        }
    }

    /// The name of the use in the root whose result a layer is, or else its path.
    std::string endName(LayerIndex index)
    {
        const std::vector<Scope>& scopes = m_expansion.scopes;
        ScopeIndex scope = layers()[index].scope;
        while (scope != rootScope && scopes[scope].parent != rootScope)
            scope = scopes[scope].parent;
        const bool isResult =
            scope != rootScope &&
            std::ranges::count(scopes[rootScope].carriers,
                               std::pair<const LayerId, LayerId>(scopes[scope].use->id, layers()[index].layer->id)) > 0;
        return isResult ? scopes[scope].path : layers()[index].path;
    }

    void findOutputs()
    {
        std::vector<LayerIndex>& outputs = m_result.outputs;
        std::unordered_map<LayerIndex, std::string> names;
        // `written` is the root's own link, which may lead to the use of a block.
        const auto add = [&](LayerIndex index, const Link& written) {
            const Layer* shown = m_model.root.find(written.id);
            if (index != none && names.emplace(index, shown ? shown->name : layers()[index].path).second)
                outputs.push_back(index);
        };
        for (std::size_t place = 0; place < m_model.root.outputs.size(); ++place) {
            const Link& link = m_expansion.graph.outputs[place];
            const LayerIndex index = indexOf(link);
            if (index == none)
                reportDangling(none, link,
                               {.message = NL_TR("Analysis", "The outputs list {name}, but no layer has that name."),
                                .attribute = "outputs"});
            else if (layers()[index].type && layers()[index].type->isLoss())
                report(none,
                       {.code = code::badValue,
                        .message = NL_TR("Analysis", "The outputs list the loss {name}. List what it receives instead.")
                                       .withName("name", layers()[index].path),
                        .attribute = "outputs",
                        .suggestions = {{"outputs", Value()}}});
            else
                add(index, m_model.root.outputs[place]);
        }
        if (m_model.root.outputs.empty()) {
            for (const AnalysedLayer& entry : layers())
                if (entry.type && entry.type->isLoss() && !entry.inputs.empty())
                    add(entry.inputs.front(), m_model.find(entry.source)->inputs.front());
            if (outputs.empty())
                outputs = m_result.looseEnds();
        }
        for (const LayerIndex index : outputs)
            m_output.graph.outputs.push_back({.layer = index,
                                              .value = layers()[index].value,
                                              .name = names.contains(index) ? names[index] : endName(index)});
    }

    const Model& m_model;
    Expansion m_expansion;
    Analysis m_result;
    Lowering::Output m_output;
};

} // namespace

const AnalysedLayer* AnalysedLayers::find(LayerId id) const
{
    const auto found = indexOf.find(id);
    return found == indexOf.end() ? nullptr : &layers[found->second];
}

const AnalysedLayer* AnalysedLayers::find(std::string_view path) const
{
    const auto found = std::ranges::find(layers, path, &AnalysedLayer::path);
    return found == layers.end() ? nullptr : &*found;
}

LayerIndex AnalysedLayers::indexAt(std::string_view path) const
{
    const AnalysedLayer* found = find(path);
    return found ? LayerIndex(found - layers.data()) : none;
}

LayerIndex Analysis::carrierOf(ScopeIndex scope, LayerId source) const
{
    const auto& carriers = scopes[scope].carriers;
    const auto carrier = carriers.find(source);
    const auto found = indexOf.find(carrier == carriers.end() ? source : carrier->second);
    return found == indexOf.end() ? none : found->second;
}

bool Analysis::hasErrors() const
{
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

std::vector<LayerIndex> AnalysedLayers::looseEnds() const
{
    std::vector<bool> used(layers.size());
    for (const AnalysedLayer& entry : layers)
        for (const LayerIndex input : entry.inputs)
            if (input != none)
                used[input] = true;
    std::vector<LayerIndex> ends;
    for (LayerIndex index = 0; index < std::ssize(layers); ++index)
        if (!used[index] && !(layers[index].type && layers[index].type->isLoss()))
            ends.push_back(index);
    return ends;
}

Analysis analyse(const Model& model)
{
    return Analyser(model).run();
}

} // namespace netloom
