#include "analysis/SettingList.h"

#include "base/Text.h"
#include "graph/Blocks.h"
#include "graph/Edits.h"
#include "layers/BlockSchema.h"
#include "layers/ModelSchema.h"

#include <set>

namespace netloom {
namespace {

/// `visit` gets each layer with its path: `layers.conv1` or `blocks.stage.layers.conv1`.
void forEachLayer(const Model& model, const std::function<void(const std::string&, const Graph&, const Layer&)>& visit)
{
    for (const auto& layer : model.root.layers)
        visit("layers." + layer->name, model.root, *layer);
    for (const auto& [name, block] : model.blocks)
        for (const auto& layer : block.layers)
            visit("blocks." + name + ".layers." + layer->name, block, *layer);
}

/// What `differences` compares, in order.
struct Inventory {
    struct Entry {
        std::string key;
        Value value;
        /// The key of the layer that it belongs to.
        std::string owner;
    };

    explicit Inventory(const Model& model)
    {
        std::map<LayerId, std::string> paths;
        forEachLayer(model, [&](const std::string& path, const Graph& graph, const Layer& layer) {
            paths[layer.id] = path;
            Value inputs = Value::array();
            for (const Link& link : layer.inputs)
                inputs.append(graph.nameOf(link));
            add({.key = path, .value = layer.type});
            add({.key = path + ".inputs", .value = inputs, .owner = path});
            add({.key = path + ".bypass", .value = layer.bypassed, .owner = path});
        });
        forEachSetting(model, [&](const ListedSetting& setting, const Attribute& attribute) {
            const bool namesFile = attribute.kind == Attribute::Kind::DataSource || setting.key == "weights";
            if (setting.applies && setting.key != "name")
                add({.key = setting.key,
                     .value = namesFile ? located(model, setting.value) : setting.value,
                     .owner = paths[setting.layer]});
        });
    }

    static Value located(const Model& model, Value source)
    {
        if (source.isObject())
            source.set("path", located(model, source["path"]));
        if (!source.isText() || source.text().find(':') != std::string::npos)
            return source;
        std::error_code unknown;
        return std::filesystem::weakly_canonical(model.folder / source.text(), unknown).string();
    }

    void add(Entry entry)
    {
        values[entry.key] = entry.value;
        entries.push_back(std::move(entry));
    }
    Value operator[](const std::string& key) const { return values.contains(key) ? values.at(key) : Value(); }

    std::vector<Entry> entries;
    std::map<std::string, Value> values;
};

bool areAlike(const Value& first, const Value& second)
{
    return first.isNumber() && second.isNumber() ? first.number() == second.number() : first == second;
}

} // namespace

void forEachSetting(const Model& model, const std::function<void(const ListedSetting&, const Attribute&)>& visit)
{
    const Settings own = modelSettings(model);
    for (const Attribute& attribute : modelSchema())
        visit({.key = attribute.key, .value = own[attribute.key], .applies = own.applies(attribute)}, attribute);
    forEachLayer(model, [&](const std::string& path, const Graph&, const Layer& layer) {
        const std::optional<LayerType> ofUse = layer.type == blockTypeName
                                                   ? std::optional(typeOfUse(model, layer.attributes["block"].text()))
                                                   : std::nullopt;
        const LayerType* type = ofUse ? &*ofUse : findLayerType(layer.type);
        if (!type)
            return;
        const Settings settings(type->attributes, layer.attributes);
        for (const Attribute& attribute : type->attributes)
            visit({.key = path + "." + attribute.key,
                   .value = attribute.key == "share" ? attributeOf(model, layer, "share") : settings[attribute.key],
                   .layer = layer.id,
                   .applies = settings.applies(attribute)},
                  attribute);
    });
}

std::pair<ListedSetting, Attribute> settingAt(const Model& model, const std::string& key)
{
    std::optional<std::pair<ListedSetting, Attribute>> found;
    std::vector<std::string> keys;
    forEachSetting(model, [&](const ListedSetting& setting, const Attribute& attribute) {
        keys.push_back(setting.key);
        if (setting.key == key)
            found.emplace(setting, attribute);
    });
    if (found)
        return std::move(*found);
    const auto nearest = nearestName(key, keys);
    throw Error((nearest
                     ? NL_TR("Edits", "\"{path}\" is not a setting. Did you mean {nearest}?").with("nearest", *nearest)
                     : NL_TR("Edits", "\"{path}\" is not a setting."))
                    .with("path", key));
}

std::vector<Difference> differences(const Model& first, const Model& second)
{
    const Inventory one(first);
    const Inventory other(second);
    std::vector<Difference> found;
    std::set<std::string> told;
    for (const Inventory* inventory : {&one, &other})
        for (const auto& [key, value, owner] : inventory->entries)
            // A layer that is new or of another type is one difference, whatever its settings.
            if (!areAlike(one[key], other[key]) && !told.contains(owner) && told.insert(key).second)
                found.push_back({.key = key, .first = one[key], .second = other[key]});
    return found;
}

} // namespace netloom
