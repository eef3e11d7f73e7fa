#include "exchange/keras/in/Builder.h"

/// Activations, and the layers that act only in training.
namespace netloom::keras::in {
namespace {

/// An Activation's attributes for one of Keras's functions or layers. Null if no one layer does the same.
Value functionOf(const std::string& name, const Value& config, bool isLayer, bool isKeras2)
{
    const auto plain = [](std::string_view function) { return Value::object({{"function", function}}); };
    const auto leaky = [](double slope) { return Value::object({{"function", "leaky_relu"}, {"slope", slope}}); };
    if (name == "relu") {
        const double slope = numberOf(config["negative_slope"], 0);
        const Value& most = config["max_value"];
        if (numberOf(config["threshold"], 0) != 0 || (!most.isNull() && (slope != 0 || most.number() != 6)))
            return {};
        return !most.isNull() ? plain("relu6") : slope != 0 ? leaky(slope) : plain("relu");
    }
    if (name == "leakyrelu")
        return leaky(numberOf(config[config.has("alpha") ? "alpha" : "negative_slope"], isLayer ? 0.3 : 0.2));
    if (isAmong(name, "elu celu"))
        return numberOf(config["alpha"], 1) == 1 ? plain("elu") : Value();
    if (name == "swish")
        return plain("silu");
    if (name == "hardsilu")
        return plain("hardswish");
    if (name == "hardsigmoid" && isKeras2)
        return {};
    return isAmong(name, "relu6 selu gelu silu mish hardswish hardsigmoid softplus sigmoid tanh") ? plain(name)
                                                                                                  : Value();
}

/// `saved` is a function's name, or a layer. `isAttribute` says that it is a setting of the Keras layer that gave
/// `layer`.
std::string applied(Builder& builder, const std::string& layer, const Value& saved, bool isAttribute)
{
    const std::string name = plainName(saved);
    const Value& config = saved["config"];
    const std::string suffix = isAttribute ? "_" + name : "";
    if (saved.isNull() || name == "linear")
        return layer;
    if (isAmong(name, "softmax softmaxv2 logsoftmax"))
        return builder.add("Softmax", {builder.withChannelsAt(layer, builder.placeOf(layer, config["axis"]))},
                           Value::object({{"log", name == "logsoftmax"}}), suffix);
    if (config["approximate"].flag())
        builder.approximate("approximate", true, "false");

    const Value function = functionOf(name, config, !saved.isText(), builder.progress().isKeras2);
    const bool feedsLoss = name == "sigmoid" && builder.step().isOutput && builder.progress().needsLogits;
    if (!function.isNull() && isAttribute && !feedsLoss && builder.draft().typeOf(layer) != "Crop") {
        builder.draft().set(layer, "activation", function["function"]);
        builder.draft().set(layer, "slope", function["slope"]);
        return layer;
    }
    if (!function.isNull())
        return builder.add("Activation", {layer}, function, suffix);

    const auto stretched = [&](const char* ours, double factor) {
        return builder.add("Activation", {scaled(builder, layer, {factor}, {0}, "_stretch")},
                           Value::object({{"function", ours}}), suffix);
    };
    const bool hasShape = builder.draft().shapeOf(layer).has_value();
    // Keras 2's has the slope 1/5, and ours 1/6.
    if (name == "hardsigmoid" && hasShape)
        return stretched("hardsigmoid", 1.2);
    if (const double most = numberOf(config["max_value"], 0); name == "relu" && hasShape && most > 0 &&
                                                              numberOf(config["negative_slope"], 0) == 0 &&
                                                              numberOf(config["threshold"], 0) == 0)
        return scaled(builder, stretched("relu6", 6 / most), {most / 6}, {0}, "_shrink");
    return saved.isText()
               ? builder.addPlaceholder("Activation", {layer}, Value::object({{"activation", saved}}), suffix)
               : builder.addPlaceholder(saved["class_name"].text(), {layer}, config, suffix);
}

Results activation(Builder& builder)
{
    return {applied(builder, builder.input(), builder["activation"], false)};
}

/// A layer or an operation that is named after its function.
Results namedActivation(Builder& builder)
{
    Value config = builder.step().layer->config;
    for (const auto& [key, value] : builder.step().arguments.members())
        config.set(key, value);
    return {applied(builder, builder.input(), Value::object({{"class_name", builder.step().type}, {"config", config}}),
                    false)};
}

Results dropout(Builder& builder)
{
    if (builder.step().type != "Dropout")
        builder.approximate("class_name", builder.step().type, "Dropout");
    if (builder["training"].flag())
        builder.drop("training");
    builder.dropAny(builder.step().layer->config, {"noise_shape"});
    return {builder.add("Dropout", {builder.input()}, Value::object({{"rate", builder["rate"]}}))};
}

Results noise(Builder& builder)
{
    return {builder.add("GaussianNoise", {builder.input()}, Value::object({{"deviation", builder["stddev"]}}))};
}

Results leftOut(Builder& builder)
{
    builder.draft().note(ImportNote::Kind::Dropped, "",
                         NL_TR("Import", "{name} is left out. It is a {type}, which acts only in training.")
                             .withName("name", builder.step().name)
                             .with("type", builder.step().type));
    return {builder.input()};
}

Results masking(Builder& builder)
{
    builder.note(ImportNote::Kind::Dropped, NL_TR("Import", "{layer} masks no steps. To have padding skipped, let the "
                                                            "Input's length vary and give each sample's length."));
    return {builder.input()};
}

} // namespace

std::string activated(Builder& builder, const std::string& layer)
{
    return applied(builder, layer, builder["activation"], true);
}

Converters activationConverters()
{
    Converters converters{{"Activation", activation},   {"Dropout", dropout},     {"AlphaDropout", dropout},
                          {"GaussianDropout", dropout}, {"GaussianNoise", noise}, {"Masking", masking}};
    for (const char* type : {"ReLU", "LeakyReLU", "ELU", "Softmax", "Relu", "Relu6", "LeakyRelu", "Elu", "Selu", "Gelu",
                             "Silu", "HardSilu", "HardSigmoid", "Softplus", "Sigmoid", "Tanh", "LogSoftmax"})
        converters[type] = namedActivation;
    for (const char* type :
         {"ActivityRegularization", "RandomFlip", "RandomRotation", "RandomZoom", "RandomTranslation", "RandomContrast",
          "RandomBrightness", "RandomShear", "RandomHue", "RandomSaturation", "RandomSharpness", "RandomColorJitter",
          "RandomGrayscale", "RandomErasing", "RandAugment"})
        converters[type] = leftOut;
    return converters;
}

} // namespace netloom::keras::in
