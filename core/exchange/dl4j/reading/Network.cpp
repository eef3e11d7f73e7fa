#include "exchange/dl4j/reading/Network.h"

#include <algorithm>
#include <set>

namespace netloom::dl4j {
namespace {

std::vector<std::string> textsOf(const Value& list)
{
    std::vector<std::string> texts;
    for (const Value& item : list.items())
        texts.push_back(item.text());
    return texts;
}

Vertex layerVertex(const Value& surroundings, const Value& preprocessor)
{
    return {.part = Part(surroundings["layer"]),
            .isLayer = true,
            .preprocessor = Part(preprocessor),
            .surroundings = Part::plain(surroundings)};
}

Vertex vertexOf(const Value& value)
{
    Part part(value);
    const bool isFrozen = part.is({"frozen"});
    if (isFrozen)
        part = Part(part["underlying"]);
    Vertex vertex = part.is({"layer"}) ? layerVertex(part["layerconf"], part["preprocessor"]) : Vertex{.part = part};
    vertex.isFrozen = isFrozen;
    return vertex;
}

/// DL4J keeps a vertex's consumers in a Java HashSet, whose order decides where their weights lie.
void putInHashOrder(std::vector<std::size_t>& numbers)
{
    std::size_t buckets = 16;
    while (numbers.size() > buckets * 3 / 4)
        buckets *= 2;
    std::ranges::stable_sort(numbers, {}, [&](std::size_t number) { return number % buckets; });
}

/// Breadth first, as DL4J sorts. What lies on or after a cycle is left out.
std::vector<std::size_t> sorted(const std::vector<std::set<std::size_t>>& sources)
{
    std::vector<std::vector<std::size_t>> consumers(sources.size());
    std::vector<std::size_t> waiting;
    std::vector<std::size_t> order;
    for (std::size_t number = 0; number < sources.size(); ++number) {
        waiting.push_back(sources[number].size());
        if (sources[number].empty())
            order.push_back(number);
        for (const std::size_t source : sources[number])
            consumers[source].push_back(number);
    }
    for (std::size_t done = 0; done < order.size(); ++done) {
        std::vector<std::size_t>& next = consumers[order[done]];
        putInHashOrder(next);
        for (const std::size_t consumer : next)
            if (--waiting[consumer] == 0)
                order.push_back(consumer);
    }
    return order;
}

bool isSorting(const std::vector<std::size_t>& order, const std::vector<std::set<std::size_t>>& sources)
{
    std::set<std::size_t> seen;
    for (const std::size_t number : order)
        if (!std::ranges::all_of(sources[number], [&](std::size_t source) { return seen.contains(source); }) ||
            !seen.insert(number).second)
            return false;
    return seen.size() == sources.size();
}

} // namespace

Network::Network(const Value& configuration, const Draft& draft) : root(Part::plain(configuration))
{
    if (root["confs"].isArray())
        readChain();
    else
        readGraph(draft);
    if (vertices.empty())
        throw draft.damaged(NL_TR("Import", "It has no layers."));
    for (const Vertex& vertex : vertices) {
        if (!vertex.part.exists())
            throw draft.damaged(
                NL_TR("Import", "It does not say what kind of layer {layer} is.").withName("layer", vertex.name));
        for (const std::string& input : vertex.inputs)
            m_consumers[input].push_back(&vertex);
    }
}

const std::vector<const Vertex*>& Network::consumersOf(const std::string& name) const
{
    static const std::vector<const Vertex*> nobody;
    const auto found = m_consumers.find(name);
    return found == m_consumers.end() ? nobody : found->second;
}

void Network::readChain()
{
    inputs = {"input"};
    std::set<std::string> taken{"input"};
    for (const Value& surroundings : root["confs"].items()) {
        const std::string place = std::to_string(vertices.size());
        Vertex vertex = layerVertex(surroundings, root["inputpreprocessors"][place]);
        vertex.name = vertex.part["layername"].text();
        if (vertex.name.empty())
            vertex.name = "layer" + place;
        while (!taken.insert(vertex.name).second)
            vertex.name += "_" + place;
        vertex.inputs = {vertices.empty() ? inputs.front() : vertices.back().name};
        outputs = {vertex.name};
        vertices.push_back(std::move(vertex));
    }
}

void Network::readGraph(const Draft& draft)
{
    inputs = textsOf(root["networkinputs"]);
    outputs = textsOf(root["networkoutputs"]);
    const Value::Object& listed = root["vertices"].members();
    std::vector<std::string> names = inputs;
    for (const Value::Member& member : listed)
        names.push_back(member.key);
    std::map<std::string, std::size_t> numbers;
    for (const std::string& name : names)
        if (!numbers.emplace(name, numbers.size()).second)
            throw draft.damaged(NL_TR("Import", "It has two layers called {layer}.").withName("layer", name));
    const auto numberOf = [&](const std::string& name) {
        if (!numbers.contains(name))
            throw draft.damaged(
                NL_TR("Import", "It refers to {layer}, which it does not define before that.").withName("layer", name));
        return numbers.at(name);
    };
    std::ranges::for_each(outputs, numberOf);

    std::vector<std::vector<std::string>> wires(names.size());
    for (const auto& [name, list] : root["vertexinputs"].members())
        wires[numberOf(name)] = textsOf(list);
    std::vector<std::set<std::size_t>> sources(names.size());
    for (std::size_t number = inputs.size(); number < names.size(); ++number) {
        if (wires[number].empty())
            throw draft.damaged(NL_TR("Import", "It gives {layer} no input.").withName("layer", names[number]));
        for (const std::string& wire : wires[number])
            sources[number].insert(numberOf(wire));
    }

    std::vector<std::size_t> order;
    for (const std::string& name : textsOf(root["topologicalorderstr"]))
        if (numbers.contains(name))
            order.push_back(numbers.at(name));
    if (!isSorting(order, sources))
        order = sorted(sources);
    if (order.size() != names.size())
        throw draft.damaged(NL_TR("Import", "Its layers form a cycle."));
    for (const std::size_t number : order)
        if (number >= inputs.size()) {
            Vertex& vertex = vertices.emplace_back(vertexOf(listed[number - inputs.size()].value));
            vertex.name = names[number];
            vertex.inputs = wires[number];
        }
}

} // namespace netloom::dl4j
