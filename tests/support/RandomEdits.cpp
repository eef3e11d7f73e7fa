#include "support/RandomEdits.h"

#include "graph/Edits.h"
#include "graph/Fragments.h"
#include "layers/BlockSchema.h"
#include "storage/ModelFile.h"
#include "templates/StockBlocks.h"

namespace netloom::test {

const std::vector<Value>& attributeValues()
{
    static const std::vector<Value> values{0,
                                           1,
                                           2,
                                           3,
                                           7,
                                           -1,
                                           0.5,
                                           "same",
                                           "relu",
                                           "HWC",
                                           "TC",
                                           "T",
                                           "index",
                                           "zeros",
                                           "none",
                                           "$wide",
                                           "$unknown",
                                           "stage",
                                           "gate",
                                           true,
                                           Value(),
                                           Value::array({2, 3}),
                                           Value::array({Value(), 4}),
                                           Value::array({6, 7, 3})};
    return values;
}

Model blockModel()
{
    return parseModel(R"({"netloom": 1, "layers": [
        {"name": "image", "type": "Input", "shape": [2, 8, 8], "axes": "CHW"},
        {"name": "stem", "type": "Conv2D", "inputs": ["image"], "filters": 4, "kernel": 1, "activation": "tanh"},
        {"name": "body", "type": "Block", "inputs": ["stem"], "block": "stage", "settings": {"wide": 4}},
        {"name": "both", "type": "Block", "inputs": ["body", "stem"], "block": "gate", "repeat": 2},
        {"name": "pool", "type": "GlobalAvgPool", "inputs": ["both"]},
        {"name": "logits", "type": "Dense", "inputs": ["pool"], "units": 3},
        {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["logits"]}],
      "blocks": {
        "stage": {"layers": [
            {"name": "x", "type": "Input"},
            {"name": "unit", "type": "Block", "inputs": ["x"], "block": "unit", "repeat": 2, "settings": {"filters": "$wide"}}],
          "outputs": ["unit"], "settings": {"wide": 16}},
        "unit": {"layers": [
            {"name": "x", "type": "Input"},
            {"name": "conv", "type": "Conv2D", "inputs": ["x"], "filters": "$filters", "kernel": 3, "padding": 1, "activation": "tanh"},
            {"name": "add", "type": "Add", "inputs": ["conv", "x"]}],
          "outputs": ["add"], "settings": {"filters": 8}},
        "gate": {"layers": [
            {"name": "a", "type": "Input"},
            {"name": "b", "type": "Input"},
            {"name": "scale", "type": "Scale", "inputs": ["b"]},
            {"name": "product", "type": "Multiply", "inputs": ["a", "scale"]}],
          "outputs": ["product"]}}})",
                      "blocks");
}

Model RandomEdits::next(const Model& model)
{
    try {
        return edit(model, model.blocks.empty() || below(2) == 0 ? "" : pick(model.blocks).first);
    } catch (const Error&) {
        return model;
    }
}

Model RandomEdits::edit(const Model& model, const std::string& block)
{
    const Graph& graph = model.graph(block);
    if (graph.layers.empty())
        return addLayer(model, pick(palette()).make(graph), block);
    const Layer& layer = *pick(graph.layers);
    const LayerId other = pick(graph.layers)->id;
    const std::size_t port = below(2);
    switch (below(18)) {
    case 0:
        return connect(model, other, layer.id, port);
    case 1:
        return port == 0 ? bypassLayer(model, layer.id)
                         : changeLayer(model, layer.id, [](Layer& skipped) { skipped.bypassed = !skipped.bypassed; });
    case 2:
        return insertBefore(model, layer.id, 0, pick(palette()).make(graph));
    case 3:
        return insertAfter(model, layer.id, pick(palette()).make(graph));
    case 4:
        return port == 0 ? removeLayer(model, layer.id) : disconnect(model, layer.id, 0);
    case 5:
        return renameLayer(model, layer.id, pick(std::vector<std::string>{"x", "<b>x</b>", "body.unit", "a.0"}));
    case 6:
        return changeType(model, layer.id, pick(catalogue()));
    case 7:
        return moveLayers(model, {{layer.id, {.x = double(below(900)), .y = 8}}});
    case 8:
        return port == 0 ? setSilenced(model, layer.id, "dead-end", true)
                         : changeLayer(model, layer.id, [](Layer& noted) { noted.note = "Look\nhere"; });
    case 9:
        return pasteFragment(model, fragmentOf(model, std::vector{layer.id, other}), block, port == 0).model;
    case 10:
        return groupLayers(model, std::vector{layer.id, other}).model;
    case 11:
    case 12:
        return editBlocks(model, block, layer);
    default:
        break;
    }
    const Schema schema =
        isUse(layer) ? typeOfUse(model, blockUsedBy(layer)).attributes : findLayerType(layer.type)->attributes;
    const std::string key = schema.empty() ? "spare" : pick(schema).key;
    return setAttribute(model, layer.id, key, pick(attributeValues()));
}

Model RandomEdits::editBlocks(Model model, const std::string& block, const Layer& layer)
{
    if (isUse(layer))
        return below(2) == 0 ? ungroup(model, layer.id).model : renameBlock(model, blockUsedBy(layer), "other");
    if (const Value::Object& given = layer.attributes.members(); !block.empty() && !given.empty()) {
        const auto& [key, value] = pick(given);
        return settingNamedBy(value).empty() ? exposeAttribute(model, layer.id, key, key, value)
                                             : concealAttribute(model, layer.id, key);
    }
    const std::string name = importBlock(model, stockBlocks(), pick(stockBlockList()).name);
    return insertAfter(model, layer.id, newUse(model.graph(block), name));
}

} // namespace netloom::test
