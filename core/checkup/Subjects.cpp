#include "checkup/Subjects.h"

#include "graph/Edits.h"
#include "resources/Resources.h"
#include "storage/ModelFile.h"

#include <algorithm>

namespace netloom::checkup {
namespace {

Model changeEach(Model model, const std::function<void(Layer&)>& change)
{
    for (const auto& layer : std::vector(model.root.layers))
        model = changeLayer(std::move(model), layer->id, change);
    return model;
}

} // namespace

Model workload(const std::string& name, bool quick)
{
    const Model model = parseModel(findResource("workloads/" + name + ".netloom").value_or(""), name);
    return quick ? shrunk(model) : model;
}

Model shrunk(Model model)
{
    constexpr std::int64_t largestSize = 8;
    model = changeEach(std::move(model), [&](Layer& layer) {
        if (layer.type == "LSTM")
            layer.attributes.set("units", largestSize);
        if (layer.type != "Input")
            return;
        Value shape = Value::array();
        for (const Value& size : layer.attributes["shape"].items())
            shape.append(size.isNull() ? size : Value(std::min(size.integer(), largestSize)));
        layer.attributes.set("shape", std::move(shape));
    });
    return setByPath(std::move(model), "training.batch_size", 3);
}

Model smoothed(Model model)
{
    return changeEach(std::move(model), [](Layer& layer) {
        for (const char* key : {"activation", "function"})
            if (layer.attributes[key].text() == "relu")
                layer.attributes.set(key, "elu");
        if (layer.type == "TransformerEncoder")
            layer.attributes.set("activation", "gelu");
        if (layer.type.starts_with("MaxPool"))
            layer.type.replace(0, 3, "Avg");
    });
}

Model withDropout(Model model)
{
    const Layer* logits = model.root.find("logits");
    if (!logits || std::ranges::any_of(model.root.layers, [](const auto& layer) { return layer->type == "Dropout"; }))
        return model;
    return insertBefore(model, logits->id, 0,
                        {.name = "dropout", .type = "Dropout", .attributes = Value::object({{"rate", 0.2}})});
}

Model withSteadyAdam(Model model)
{
    constexpr double epsilon = 0.01;
    model = changeEach(std::move(model), [&](Layer& layer) {
        if (layer.attributes.has("optimizer"))
            layer.attributes.setAt("optimizer.epsilon", epsilon);
    });
    return setByPath(std::move(model), "training.optimizer.epsilon", epsilon);
}

} // namespace netloom::checkup
