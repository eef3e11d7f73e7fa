#include "templates/FineTuning.h"

#include "data/text/Words.h"
#include "graph/Edits.h"
#include "layers/Catalogue.h"
#include "layers/Pretrained.h"
#include "storage/Downloads.h"
#include "storage/Locations.h"
#include "storage/ModelData.h"
#include "storage/ModelVocabulary.h"
#include "templates/Examples.h"
#include "templates/FromData.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace netloom {

namespace {

/// Below this, a network that halves its maps five times has too little left to tell places apart.
constexpr std::int64_t leastSide = 128;
constexpr std::int64_t sideUnit = 32;

const Layer* lossOf(const Model& model)
{
    const auto loss = std::ranges::find_if(model.root.layers, [](const auto& layer) { return readsTarget(*layer); });
    return loss == model.root.layers.end() ? nullptr : loss->get();
}

const Layer& inputOf(const Model& model)
{
    return **std::ranges::find(model.root.layers, "Input", &Layer::type);
}

bool hasLayer(const Model& model, std::string_view type)
{
    return std::ranges::count(model.root.layers, type, &Layer::type) > 0;
}

std::string targetOf(const Model& proposed)
{
    const Value& target = lossOf(proposed)->attributes["target"];
    return target.isNull() ? "label" : target.text();
}

Model withHeadOf(Model model, const Model& proposed)
{
    const Layer& suitable = *lossOf(proposed);
    const LayerId loss = lossOf(model)->id;
    const LayerId last = lossOf(model)->inputs.front().id;
    // A loss that the user has chosen stays.
    if (const std::string& type = lossOf(model)->type; type == "CrossEntropyLoss" || type == "MSELoss")
        model = changeLayer(std::move(model), loss, [&](Layer& layer) {
            layer.attributes =
                std::exchange(layer.type, suitable.type) == suitable.type ? layer.attributes : Value::object();
        });
    model = setAttribute(std::move(model), loss, "target", suitable.attributes["target"]);
    model = setAttribute(std::move(model), loss, "class_weights", Value());
    model =
        setAttribute(std::move(model), last, "units", proposed.find(suitable.inputs.front().id)->attributes["units"]);
    return startedAfresh(std::move(model), last);
}

/// Enlarging adds no detail and costs time, so small pictures get a small Input.
Model sizedFor(Model model, const FieldSummary& images)
{
    const Layer input = inputOf(model);
    const Value::Array& shape = input.attributes["shape"].items();
    if (input.attributes["axes"].text() != "CHW" || shape.size() != 3 || shape[1] != shape[2])
        return model;
    const std::int64_t own = (std::min(images.sizes[0], images.sizes[1]) + sideUnit - 1) / sideUnit * sideUnit;
    const std::int64_t side = std::min(std::max(own, leastSide), shape[1].integer());
    return setAttribute(std::move(model), input.id, "shape", Value::arrayOf(Sizes{shape[0].integer(), side, side}));
}

/// Arrays go in as they are, so layers must do what decoding does for a file.
Model takingArrays(Model model, const Layer& array)
{
    const Layer input = inputOf(model);
    const std::string& axes = array.attributes["axes"].text();
    const auto size = [&](char role) { return array.attributes["shape"].items()[axes.find(role)].integer(); };
    const auto insert = [&](const char* name, const char* type, Value::Object attributes) {
        const LayerId id = nextId(model);
        Layer layer{.name = freeName(model.root, name, false),
                    .type = type,
                    .attributes = Value::object(std::move(attributes))};
        model = insertAfter(std::move(model), input.id, std::move(layer));
        return id;
    };
    if (const std::int64_t scale = leastSide / std::min(size('H'), size('W'));
        scale > 1 && !hasLayer(model, "Upsample"))
        insert("enlarge", "Upsample", {{"factor", scale}, {"mode", "linear"}});
    if (size('C') == 1 && !hasLayer(model, "Concat")) {
        const LayerId colour = insert("colour", "Concat", {});
        model = changeLayer(std::move(model), colour, [&](Layer& layer) { layer.inputs.assign(3, {.id = input.id}); });
    }
    return changeLayer(std::move(model), input.id, [&](Layer& layer) {
        layer.attributes = array.attributes;
        for (const char* key : {"mean", "std"})
            if (const Value& own = input.attributes[key]; !array.attributes.has(key) && !own.isNull())
                layer.attributes.set(key, size('C') == 1 && own.isArray() ? own.items()[own.items().size() / 2] : own);
    });
}

/// Takes back what earlier data did to a bundled network's Input.
Model withFirstInput(Model model)
{
    for (const Example& example : examples()) {
        const Model bundled = example.kind == Example::Kind::Pretrained ? example.model() : Model();
        if (bundled.setting("weights") != model.setting("weights"))
            continue;
        const LayerId input = inputOf(model).id;
        const auto isInput = [&](const auto& wire) { return wire.id == input; };
        // A layer of the user's own may have such a name.
        for (const auto& [name, type] : {std::pair("colour", "Concat"), {"enlarge", "Upsample"}})
            if (const Layer* added = model.root.find(name);
                added && added->type == type && !added->inputs.empty() && std::ranges::all_of(added->inputs, isInput))
                model = bypassLayer(model, added->id);
        return changeLayer(std::move(model), input,
                           [&](Layer& layer) { layer.attributes = inputOf(bundled).attributes; });
    }
    return model;
}

Model takingPictures(Model model, const SourceSummary& source, const Model& proposed)
{
    Layer input = inputOf(proposed);
    // A table with a column for each pixel of a square, which is standardised on its way in.
    const auto pixels = std::ranges::count_if(source.fields, [&](const FieldSummary& field) {
        return field.kind == FieldSummary::Kind::Numbers && field.name != targetOf(proposed);
    });
    if (const std::int64_t side = std::llround(std::sqrt(pixels));
        source.isTable && side >= 8 && side * side == pixels) {
        input.attributes =
            Value::object({{"shape", Value::arrayOf(Sizes{1, side, side})}, {"axes", "CHW"}, {"mean", 0}, {"std", 1}});
        model.root.properties.eraseAt(dataOptionKey(model, "train", "ignore"));
    }
    if (input.attributes["axes"].text().find('H') == std::string::npos)
        throw Error(
            NL_TR("Examples", "This network takes pictures, and {file} has none.").with("file", source.location));
    const auto images = std::ranges::find_if(
        source.fields, [&](const FieldSummary& field) { return field.isImage() && field.name != targetOf(proposed); });
    return images == source.fields.end() ? takingArrays(std::move(model), input) : sizedFor(std::move(model), *images);
}

/// It reads a token file's words or a table's longest texts, and nothing else.
Model takingText(Model model, const SourceSummary& source, const std::string& target)
{
    const auto isFeature = [&](const FieldSummary& field) {
        return field.name != target && std::ranges::count(source.keys, field.name) == 0;
    };
    const auto wordsIn = [&](const FieldSummary& field) {
        return isFeature(field) && field.textLengths ? startsOf(field.textLengths->count(field.names).lengths).back()
                                                     : 0;
    };
    const FieldSummary& text =
        source.format == "tokens" ? source.fields.front() : *std::ranges::max_element(source.fields, {}, wordsIn);
    if (wordsIn(text) == 0)
        throw Error(NL_TR("Examples", "This network takes text, and {file} has none.").with("file", source.location));
    std::vector<std::string> others;
    for (const FieldSummary& field : source.fields)
        if (isFeature(field) && &field != &text)
            others.push_back(field.name);
    const std::string key = dataOptionKey(model, "train", "ignore");
    return setByPath(std::move(model), key, others.empty() ? Value() : Value::arrayOf(others));
}

/// Pretrained weights need few steps. Those over a frozen start cost next to nothing, and train layers that are new.
Model withLength(Model model, std::int64_t samples)
{
    const bool isFrozen =
        std::ranges::any_of(model.root.layers, [](const auto& layer) { return layer->attributes["frozen"].flag(); });
    const std::int64_t batchSize = samples > 1000 ? 32 : 16;
    const std::int64_t stepsPerEpoch = (samples + batchSize - 1) / batchSize;
    const std::int64_t epochs = isFrozen ? std::clamp<std::int64_t>(600 / stepsPerEpoch, 8, 50)
                                         : std::clamp<std::int64_t>(160 / stepsPerEpoch, 3, 20);
    for (const auto& [key, value] : {std::pair("training.epochs", epochs), {"training.batch_size", batchSize}})
        if (model.setting(key).isNull())
            model.root.properties.setAt(key, value);
    return model;
}

} // namespace

bool canFineTune(const Model& model)
{
    const std::string& weights = model.setting("weights").text();
    std::error_code unknown;
    const bool isPublished =
        isOnHub(weights) ||
        (!weights.empty() && std::filesystem::is_directory(resolveLocation(model, weights), unknown));
    const Layer* last = lossOf(model) ? model.root.find(lossOf(model)->inputs.front().id) : nullptr;
    return isPublished && last && last->type == "Dense" && hasLayer(model, "Input");
}

Model withoutFit(Model model)
{
    for (const char* key : {"training.epochs", "training.batch_size", "data.ignore", "data.classes"})
        model.root.properties.eraseAt(key);
    return withFirstInput(std::move(model));
}

Model fineTuned(Model model, const SourceSummary& source, const std::string& target)
{
    // A network from scratch has worked out the target, its classes and the other splits.
    const Model proposed = modelFromData(model, source, target);
    for (const std::string& key : {std::string("data.train"), std::string("data.validation"), std::string("data.test"),
                                   std::string("data.classes"), dataOptionKey(proposed, "train", "ignore")})
        if (const Value& value = proposed.setting(key); !value.isNull())
            model.root.properties.setAt(key, value);
    const bool readsText = takesPieces(model);
    model = readsText ? takingText(std::move(model), source, targetOf(proposed))
                      : takingPictures(std::move(model), source, proposed);
    return withLength(withHeadOf(std::move(model), proposed), source.samples);
}

} // namespace netloom
