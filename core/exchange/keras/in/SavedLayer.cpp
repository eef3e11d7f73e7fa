#include "exchange/keras/in/SavedLayer.h"

#include "base/Json.h"
#include "base/Text.h"
#include "exchange/Floats.h"

#include <algorithm>
#include <cfloat>
#include <map>

namespace netloom::keras::in {
namespace {

/// Python writes `Infinity` and `NaN`, which JSON lacks.
std::string withFiniteNumbers(std::string_view text)
{
    std::string json;
    bool isQuoted = false;
    while (!text.empty()) {
        std::size_t taken = isQuoted && text.front() == '\\' ? 2 : 1;
        if (!isQuoted && text.starts_with("Infinity")) {
            json += "1e308";
            taken = std::string_view("Infinity").size();
        } else if (!isQuoted && text.starts_with("NaN")) {
            json += "null";
            taken = std::string_view("NaN").size();
        } else {
            json += text.substr(0, taken);
            isQuoted ^= text.front() == '"';
        }
        text.remove_prefix(std::min(taken, text.size()));
    }
    return json;
}

Value unwrapped(const Value& value)
{
    if (value.isArray()) {
        Value::Array items;
        items.reserve(value.items().size());
        for (const Value& item : value.items())
            items.push_back(unwrapped(item));
        return items;
    }
    if (!value.isObject())
        return value;
    const std::string& wrapper = value["class_name"].text();
    if (isAmong(wrapper, "__tuple__ __numpy__ __tensor__ TensorShape"))
        return unwrapped(value.has("items") ? value["items"] : value["config"]["value"]);
    if (wrapper == "function" && value["config"].isText())
        return value["config"];
    Value::Object members;
    members.reserve(value.members().size());
    for (const auto& [key, member] : value.members())
        members.push_back({key, unwrapped(member)});
    return members;
}

std::string withoutPackage(const std::string& name)
{
    return name.substr(name.rfind('>') + 1);
}

/// Keras 2 does not say where a class comes from.
bool isCustom(const Value& saved)
{
    const std::string& module = saved["module"].text();
    return (saved.has("module") && !isAmong(module.substr(0, module.find('.')), "keras tf_keras tensorflow")) ||
           saved["class_name"].text().find('>') != std::string::npos;
}

void fill(SavedLayer& layer, const Value& saved, bool isInFrozen)
{
    const Value& config = saved["config"];
    layer.type = layer.className = withoutPackage(saved["class_name"].text());
    layer.name = (saved["name"].isText() ? saved : config)["name"].text();
    layer.nodes = saved["inbound_nodes"];
    layer.isFrozen = isInFrozen || !isOn(config["trainable"]);
    layer.sharedId = saved["shared_object_id"].integer();
    if (config.has("input_layers") && config.has("output_layers"))
        layer.type = "Functional";
    layer.isCustom = !layer.isModel() && isCustom(saved);

    const bool wraps = layer.type == "TimeDistributed" && !layer.isCustom;
    const char* childKey = layer.isModel() ? "layers" : wraps ? "layer" : "";
    Value::Object settings;
    for (const Value::Member& member : config.members())
        if (member.key != childKey)
            settings.push_back(member);
    layer.config = std::move(settings);
    if (wraps)
        fill(layer.children.emplace_back(), config["layer"], layer.isFrozen);
    // Before Keras 2.2.3, a Sequential's config is the list itself.
    if (layer.isModel())
        for (const Value& child : (config.isArray() ? config : config["layers"]).items())
            fill(layer.children.emplace_back(), child, layer.isFrozen);

    const Value& cell = config["cell"];
    const std::string& cellType = cell["class_name"].text();
    if (layer.type == "RNN" && isAmong(cellType, "SimpleRNNCell LSTMCell GRUCell") && !isCustom(cell)) {
        layer.type = cellType.substr(0, cellType.rfind("Cell"));
        for (const auto& [key, value] : cell["config"].members())
            if (!layer.config.has(key))
                layer.config.set(key, value);
    }
}

} // namespace

Value parseKerasJson(std::string_view text, std::string_view source)
{
    return unwrapped(parseJson(withFiniteNumbers(text), source));
}

SavedLayer savedLayerOf(const Value& saved)
{
    SavedLayer layer;
    fill(layer, saved, false);
    return layer;
}

std::vector<SavedLayer*> leavesOf(SavedLayer& layer)
{
    if (layer.isLeaf())
        return {&layer};
    std::vector<SavedLayer*> leaves;
    for (SavedLayer& child : layer.children)
        for (SavedLayer* leaf : leavesOf(child))
            leaves.push_back(leaf);
    return leaves;
}

void linkSharedLayers(SavedLayer& model)
{
    std::map<std::pair<std::string, std::string>, const SavedLayer*> firsts;
    for (SavedLayer* leaf : leavesOf(model)) {
        const SavedLayer* first = firsts.try_emplace({leaf->type, leaf->name}, leaf).first->second;
        // Keras 3 does not always mark a shared layer, but it stores its weights only once.
        if (first != leaf && ((leaf->sharedId != 0 && leaf->sharedId == first->sharedId) ||
                              (leaf->variables.empty() && !first->variables.empty())))
            leaf->original = first;
    }
}

bool isOn(const Value& flag)
{
    return !flag.isBool() || flag.flag();
}

bool isAmong(std::string_view word, std::string_view words)
{
    while (!words.empty()) {
        const std::size_t end = std::min(words.find(' '), words.size());
        if (words.substr(0, end) == word)
            return true;
        words.remove_prefix(std::min(end + 1, words.size()));
    }
    return false;
}

std::string plainName(const Value& saved)
{
    std::string name = lowerCase(withoutPackage((saved.isText() ? saved : saved["class_name"]).text()));
    std::erase(name, '_');
    return name;
}

double numberOf(const Value& number, double absent)
{
    return number.isNumber() ? asTyped(float(std::clamp<double>(number.number(), -FLT_MAX, FLT_MAX))) : absent;
}

} // namespace netloom::keras::in
