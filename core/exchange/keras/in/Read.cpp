#include "base/Json.h"
#include "base/Text.h"
#include "exchange/Formats.h"
#include "exchange/keras/in/Builder.h"
#include "exchange/keras/in/Compile.h"
#include "exchange/keras/in/Variables.h"

#include <algorithm>

namespace netloom::keras::in {
namespace {

/// What Keras's three kinds of file have in common.
struct Saved {
    Value model;
    Value compiled;
    std::string version;
    std::unique_ptr<Hdf5File> weights;
};

bool isArchive(const ForeignFile& file)
{
    const std::vector<std::string> members = file.members();
    return std::ranges::count(members, "config.json") > 0 &&
           std::ranges::count(members, "metadata.json") + std::ranges::count(members, "model.weights.h5") > 0;
}

/// Null for an archive without any.
std::unique_ptr<Hdf5File> weightsIn(const ForeignFile& file)
{
    if (!isArchive(file))
        return std::make_unique<Hdf5File>(file.bytes(), file.path().string());
    auto bytes = file.member("model.weights.h5");
    return bytes ? std::make_unique<Hdf5File>(std::move(*bytes), file.path().string()) : nullptr;
}

Saved savedIn(const ForeignFile& file, const Draft& draft)
{
    const std::string source = file.path().string();
    Saved saved;
    if (file.isHdf5()) {
        saved.weights = weightsIn(file);
        const auto text = [&](const char* attribute) { return joined(saved.weights->texts("", attribute), ""); };
        const std::string model = text("model_config");
        if (model.empty())
            throw draft.damaged(NL_TR(
                "Import", "It holds only weights. Import the network's JSON file, and give this one as its weights."));
        saved.model = parseKerasJson(model, source);
        if (const std::string compiled = text("training_config"); !compiled.empty())
            saved.compiled = parseKerasJson(compiled, source);
        saved.version = text("keras_version");
        return saved;
    }
    if (isArchive(file)) {
        saved.model = parseKerasJson(file.member("config.json").value_or(""), source);
        saved.version = parseJson(file.member("metadata.json").value_or("{}"), source)["keras_version"].text();
        saved.weights = weightsIn(file);
    } else {
        saved.model = parseKerasJson(file.bytes(), source);
        saved.version = saved.model["keras_version"].text();
    }
    // As `get_config` gives it.
    if (!saved.model.has("class_name") && saved.model.has("layers"))
        saved.model = Value::object({{"class_name", "Sequential"}, {"config", saved.model}});
    saved.compiled = saved.model["compile_config"];
    return saved;
}

Converters allConverters()
{
    Converters all;
    for (const auto family : {windowConverters, denseConverters, activationConverters, arithmeticConverters,
                              shapeConverters, sequenceConverters})
        all.merge(family());
    return all;
}

Results placeholder(Builder& builder)
{
    const Step& step = builder.step();
    Value settings = step.layer->config;
    for (const auto& [key, value] : step.arguments.members())
        settings.set(key, value);
    if (!step.layer->children.empty())
        settings.set("layer", Value::object({{"class_name", step.layer->children.front().className},
                                             {"config", step.layer->children.front().config}}));
    return {builder.addPlaceholder(step.layer->className, builder.inputs(), settings)};
}

/// A placeholder gives one layer, which stands for all of the step's results.
Results convert(Builder& builder)
{
    static const Converters converters = allConverters();
    const Step& step = builder.step();
    const auto converter = converters.find(step.type);
    if (converter == converters.end() || step.layer->isCustom)
        return placeholder(builder);
    try {
        if (!step["quantization_config"].isNull() || plainName(step["dtype"]).starts_with("quantized"))
            throw Inexpressible("quantization_config");
        if (step["renorm"].flag() && !hasUsualVariables(*step.layer))
            throw Inexpressible("renorm");
        return converter->second(builder);
    } catch (const Inexpressible& limit) {
        const auto isUnknown = [&](const std::string& input) { return !builder.draft().shapeOf(input); };
        if (limit.setting.empty() && std::ranges::any_of(builder.inputs(), isUnknown))
            builder.note(ImportNote::Kind::Placeholder,
                         NL_TR("Import", "{layer} cannot be converted, as the shape of its input is unknown."));
        else if (!limit.setting.empty())
            builder.note(
                ImportNote::Kind::Placeholder,
                NL_TR("Import", "Netloom cannot express the {setting} of {layer}.").with("setting", limit.setting));
        return placeholder(builder);
    }
}

/// Gives the layers that hold the network's outputs.
std::vector<std::string> addLayers(Progress& progress, const Network& network)
{
    std::vector<Results> results;
    const auto layerOf = [&](const Wire& wire) {
        const Results& all = results[wire.step];
        return all[std::min(wire.result, all.size() - 1)];
    };
    // A step that adds no layer hands its input's on, and with it that layer's other readers.
    std::vector<bool> hasOneReader;
    for (const Step& step : network.steps) {
        std::vector<std::string> inputs(step.inputs.size());
        std::ranges::transform(step.inputs, inputs.begin(), layerOf);
        const bool isOnlyReader = step.inputs.size() == 1 && hasOneReader[step.inputs.front().step];
        Builder builder(progress, step, inputs, isOnlyReader);
        const std::string& result = results.emplace_back(convert(builder)).front();
        builder.finish(result);
        hasOneReader.push_back(step.uses == 1 && (isOnlyReader || std::ranges::count(inputs, result) == 0));
        if (!hasUsualVariables(*step.layer) && !progress.draft.typeOf(result).starts_with("Keras:"))
            throw progress.draft.damaged(
                NL_TR("Import", "The weights of {layer} do not fit its settings.").withName("layer", step.name));
    }
    std::vector<std::string> layers;
    layers.reserve(network.outputs.size());
    for (const Output& output : network.outputs)
        layers.push_back(layerOf(output.wire));
    return layers;
}

SavedLayer modelIn(Saved& saved, const Draft& draft)
{
    SavedLayer model = savedLayerOf(saved.model);
    if (!model.isModel())
        throw draft.damaged(NL_TR("Import",
                                  "It is neither a Sequential nor a Functional model. The layers of any other "
                                  "are wired by Python code, which is never run."));
    if (saved.version.starts_with("1.") || saved.version.starts_with("0."))
        throw draft.damaged(NL_TR("Import", "It comes from Keras {version}. Load it in Keras 2 and save it again.")
                                .with("version", saved.version));
    if (!model.config.has("build_input_shape"))
        model.config.set("build_input_shape", saved.model.at("build_config.input_shape"));
    if (const std::filesystem::path& apart = draft.options().weights; !apart.empty()) {
        saved.weights = weightsIn(ForeignFile(apart));
        if (!saved.weights || !holdsWeights(*saved.weights))
            throw Error(NL_TR("Import", "The weights in {file} are not those of this network's layers.")
                            .with("file", apart.string()));
    }
    if (saved.weights)
        findVariables(model, *saved.weights);
    return model;
}

} // namespace
} // namespace netloom::keras::in

namespace netloom::keras {

bool recognises(const ForeignFile& file)
{
    if (file.isHdf5()) {
        try {
            const in::Hdf5File opened(file.bytes(), "");
            return !opened.texts("", "model_config").empty() || in::holdsWeights(opened);
        } catch (const Error&) {
            return false;
        }
    }
    const std::string& bytes = file.bytes();
    const std::size_t start = bytes.find_first_not_of(" \t\r\n");
    if (start == std::string::npos || bytes[start] != '{')
        return in::isArchive(file);
    return bytes.find("\"class_name\"") != std::string::npos;
}

void read(const ForeignFile& file, Draft& draft)
{
    in::Saved saved = in::savedIn(file, draft);
    in::SavedLayer model = in::modelIn(saved, draft);
    in::linkSharedLayers(model);
    const in::Network network = in::networkOf(model, draft);
    in::Progress progress{.draft = draft,
                          .weights = saved.weights.get(),
                          .isKeras2 = saved.version.starts_with("2."),
                          .needsLogits =
                              lowerCase(toJson(saved.compiled["loss"])).find("crossentropy") != std::string::npos ||
                              in::plainName(saved.compiled["loss"]) == "bce"};
    const std::vector<std::string> results = in::addLayers(progress, network);
    in::addLosses(draft, saved.compiled, network.outputs, results);
    in::setOptimizer(draft, saved.compiled);
    std::vector<std::string> outputs;
    for (const std::string& layer : results)
        if (std::ranges::count(outputs, layer) == 0)
            outputs.push_back(layer);
    draft.setOutputs(outputs);
    if (!model.name.empty())
        draft.properties.set("name", model.name);
}

} // namespace netloom::keras
