#include "storage/ModelFile.h"

#include "base/Files.h"
#include "base/Json.h"
#include "storage/Locations.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr std::size_t mostLayers = 100'000;
constexpr std::size_t largestFile = 64 << 20;

/// An object by layer name, such as `editor.notes`. A Value would search through its members for each layer.
class ByName {
public:
    explicit ByName(const Value& object) : m_members(object.members())
    {
        for (std::size_t place = 0; place < m_members.size(); ++place)
            m_places.emplace(m_members[place].key, place);
    }

    /// Null unless it is there and `isWanted`.
    Value take(const std::string& name, bool (*isWanted)(const Value&))
    {
        const auto found = m_places.find(name);
        if (found == m_places.end() || !isWanted(m_members[found->second].value))
            return {};
        return std::move(m_members[m_places.extract(found).mapped()].value);
    }
    void set(const std::string& name, Value value)
    {
        const auto [found, isNew] = m_places.try_emplace(name, m_members.size());
        (isNew ? m_members.emplace_back(Value::Member{.key = name}) : m_members[found->second]).value =
            std::move(value);
    }
    bool empty() const { return m_places.empty(); }
    Value left() const
    {
        Value::Object members = m_members;
        std::erase_if(members, [&](const Value::Member& member) { return !m_places.contains(member.key); });
        return members;
    }

private:
    Value::Object m_members;
    std::unordered_map<std::string, std::size_t> m_places;
};

class ModelReader {
public:
    explicit ModelReader(std::string_view source) : m_source(source) {}

    Model read(Value document)
    {
        checkVersion(document["netloom"]);
        const Value blocks = document["blocks"];
        require(blocks.isNull() || blocks.isObject(), "blocks", NL_TR("ModelFile", "an object"));
        document.erase("netloom");
        document.erase("blocks");
        m_model.root = readGraph(std::move(document), "");
        for (const auto& [name, block] : blocks.members()) {
            require(block.isObject(), "blocks." + name, NL_TR("ModelFile", "an object"));
            m_model.blocks[name] = readGraph(block, "blocks." + name + ".");
        }
        return std::move(m_model);
    }

private:
    void checkVersion(const Value& version) const
    {
        if (version.isNull())
            throw Error(NL_TR("ModelFile", "{file} is not a Netloom model: it has no \"netloom\" format version.")
                            .with("file", m_source));
        require(version.integer() >= 1, "netloom", NL_TR("ModelFile", "a format version, such as 1"));
        if (version.integer() > modelFormatVersion)
            throw Error(NL_TR("ModelFile", "{file} has format version {found}, which is newer than this Netloom reads "
                                           "({known}). Update Netloom to open it.")
                            .with("file", m_source)
                            .with("found", version.integer())
                            .with("known", modelFormatVersion));
    }

    void require(bool holds, const std::string& place, const Message& wanted) const
    {
        if (!holds)
            throw Error(NL_TR("ModelFile", "In {file}, {place} must be {wanted}.")
                            .with("file", m_source)
                            .with("place", place)
                            .with("wanted", wanted));
    }

    Link link(const Value& name) const
    {
        const auto found = m_ids.find(name.text());
        return found == m_ids.end() ? Link{.danglingName = name.text()} : Link{.id = found->second};
    }

    std::vector<Link> links(const Value& names, const std::string& place) const
    {
        if (names.isText())
            return {link(names)};
        require(names.isNull() || (names.isArray() && std::ranges::all_of(names.items(), &Value::isText)), place,
                NL_TR("ModelFile", "a list of layer names"));
        std::vector<Link> result;
        for (const Value& name : names.items())
            result.push_back(link(name));
        return result;
    }

    Layer readLayer(const Value& entry, const std::string& place)
    {
        require(entry.isObject(), place, NL_TR("ModelFile", "an object"));
        for (const char* key : {"name", "type"})
            require(entry[key].isText() || entry[key].isNull(), place + "." + key, NL_TR("ModelFile", "text"));
        Layer layer{.id = LayerId(++m_model.lastId),
                    .name = entry["name"].text(),
                    .type = entry["type"].text(),
                    .inputs = links(entry["inputs"], place + ".inputs"),
                    .attributes = entry};
        if (entry["share"].isText()) {
            layer.share = link(entry["share"]);
            layer.attributes.erase("share");
        }
        if (entry["bypass"].isBool()) {
            layer.bypassed = entry["bypass"].flag();
            layer.attributes.erase("bypass");
        }
        for (const char* key : {"name", "type", "inputs"})
            layer.attributes.erase(key);
        return layer;
    }

    Graph readGraph(Value object, const std::string& place)
    {
        require(object["layers"].isArray(), place + "layers", NL_TR("ModelFile", "a list"));
        const Value::Array& entries = object["layers"].items();
        if (std::size_t(m_model.lastId) + entries.size() > mostLayers)
            throw Error(NL_TR("ModelFile", "{file} has more than {limit} layers.")
                            .with("file", m_source)
                            .with("limit", mostLayers));
        m_ids.clear();
        for (std::size_t index = 0; index < entries.size(); ++index)
            m_ids.emplace(entries[index]["name"].text(), LayerId(m_model.lastId + index + 1));

        std::unordered_map<std::string, Position> positions;
        for (const auto& [name, point] : object.at("editor.positions").members())
            if (point.items().size() == 2 && std::ranges::all_of(point.items(), isCoordinate))
                positions[name] = {.x = point.items()[0].number(), .y = point.items()[1].number()};

        ByName notes(object.at("editor.notes"));
        ByName silenced(object.at("editor.silenced"));
        Graph graph{.outputs = links(object["outputs"], place + "outputs")};
        for (const Value& entry : entries) {
            Layer layer = readLayer(entry, place + "layers[" + std::to_string(graph.layers.size()) + "]");
            if (const auto position = positions.extract(layer.name))
                layer.position = position.mapped();
            takeRemarks(layer, notes, silenced);
            graph.layers.push_back(std::make_shared<const Layer>(std::move(layer)));
        }
        // What no layer took stays as it was written.
        for (const auto& [key, remarks] : {std::pair("editor.notes", &notes), {"editor.silenced", &silenced}}) {
            if (!remarks->empty())
                object.setAt(key, remarks->left());
            else if (object.at(key).isObject())
                object.eraseAt(key);
        }
        object.erase("layers");
        object.erase("outputs");
        object.eraseAt("editor.positions");
        graph.properties = std::move(object);
        return graph;
    }

    static void takeRemarks(Layer& layer, ByName& notes, ByName& silenced)
    {
        layer.note = notes.take(layer.name, [](const Value& note) { return note.isText(); }).text();
        const Value codes = silenced.take(layer.name, [](const Value& list) {
            return list.isArray() && std::ranges::all_of(list.items(), &Value::isText);
        });
        for (const Value& code : codes.items())
            layer.silenced.push_back(code.text());
    }

    static bool isCoordinate(const Value& value) { return value.isNumber() && std::abs(value.number()) < 1e8; }

    std::string_view m_source;
    Model m_model;
    std::unordered_map<std::string, LayerId> m_ids;
};

/// The graph's `layers`, `outputs` and properties.
Value graphValue(const Graph& graph)
{
    std::unordered_map<LayerId, const std::string*> names;
    for (const auto& layer : graph.layers)
        names[layer->id] = &layer->name;
    const auto name = [&](const Link& link) { return names.contains(link.id) ? *names[link.id] : link.danglingName; };
    const auto list = [&](const std::vector<Link>& links) {
        Value result = Value::array();
        for (const Link& link : links)
            result.append(name(link));
        return result;
    };

    Value layers = Value::array();
    std::map<std::string, Position> positions;
    for (const auto& layer : graph.layers) {
        Value entry = Value::object({{"name", layer->name}, {"type", layer->type}});
        if (!layer->inputs.empty())
            entry.set("inputs", list(layer->inputs));
        for (const auto& [key, value] : layer->attributes.members())
            entry.set(key, value);
        if (layer->share)
            entry.set("share", name(*layer->share));
        if (layer->bypassed)
            entry.set("bypass", true);
        layers.append(std::move(entry));
        if (layer->position)
            positions.emplace(layer->name, *layer->position);
    }

    Value object = Value::object({{"layers", std::move(layers)}});
    if (!graph.outputs.empty())
        object.set("outputs", list(graph.outputs));
    for (const auto& [key, value] : graph.properties.members())
        object.set(key, value);
    ByName notes(graph.properties.at("editor.notes"));
    ByName silenced(graph.properties.at("editor.silenced"));
    for (const auto& layer : graph.layers) {
        if (!layer->note.empty())
            notes.set(layer->name, layer->note);
        if (!layer->silenced.empty())
            silenced.set(layer->name, Value::arrayOf(layer->silenced));
    }
    for (const auto& [key, remarks] : {std::pair("editor.notes", &notes), {"editor.silenced", &silenced}})
        if (!remarks->empty())
            object.setAt(key, remarks->left());
    Value::Object points;
    for (const auto& [layer, position] : positions)
        points.push_back({layer, Value::array({position.x, position.y})});
    if (!points.empty())
        object.setAt("editor.positions", std::move(points));
    return object;
}

} // namespace

Model parseModel(std::string_view text, std::string_view source)
{
    return ModelReader(source).read(parseJson(text, source));
}

Model loadModel(const fs::path& path)
{
    Model model = parseModel(readFile(path, largestFile), path.string());
    model.folder = fs::absolute(path).parent_path();
    return model;
}

std::string modelText(const Model& model)
{
    Value document = graphValue(model.root);
    document.set("netloom", modelFormatVersion);
    Value blocks;
    for (const auto& [name, block] : model.blocks)
        blocks.set(name, graphValue(block));
    if (!blocks.isNull())
        document.set("blocks", std::move(blocks));

    // The empty key stands for all unknown ones. The depth is how far each value is spread over lines.
    struct Section {
        std::string_view key;
        int depth = 0;
    };
    constexpr std::array<Section, 10> sections{{{"netloom"},
                                                {"name"},
                                                {"layers", 1},
                                                {"blocks", 3},
                                                {"outputs"},
                                                {"weights"},
                                                {"data"},
                                                {"training"},
                                                {""},
                                                {"editor", 2}}};
    std::string text;
    for (const Section& section : sections) {
        for (const auto& [key, value] : document.members()) {
            const bool known = std::ranges::find(sections, key, &Section::key) != sections.end();
            if (known ? key == section.key : section.key.empty())
                text +=
                    (text.empty() ? "{\n  " : ",\n  ") + toJson(key) + ": " + toIndentedJson(value, section.depth, 2);
        }
    }
    return text + "\n}\n";
}

Model saveModel(const Model& model, const fs::path& path)
{
    Model saved = relocated(model, fs::absolute(path).parent_path());
    writeFile(path, modelText(saved));
    return saved;
}

} // namespace netloom
