#include "exchange/keras/in/Builder.h"

#include <algorithm>

/// The layers whose weights go by channel: Dense, Embedding and the norms.
namespace netloom::keras::in {
namespace {

Results dense(Builder& builder)
{
    const bool hasBias = isOn(builder["use_bias"]);
    const std::string layer =
        builder.addLearning("Dense", {builder.withChannelsLast(builder.input())},
                            Value::object({{"units", builder["units"]}, {"bias", hasBias}}), "kernel");
    builder.takeWeight(layer, "weight", {1, 0});
    if (hasBias)
        builder.takeWeight(layer, "bias");
    return {activated(builder, layer)};
}

Results embedding(Builder& builder)
{
    std::string input = builder.input();
    if (builder.axesOf(input).find('C') != std::string::npos)
        if (const auto shape = builder.draft().shapeOf(input))
            input = builder.withRoles(input, rolesFor(shape->sizes, Layout::Indices));
    const Value attributes = Value::object({{"vocabulary", builder["input_dim"]}, {"width", builder["output_dim"]}});
    const std::string layer = builder.addLearning("Embedding", {input}, attributes, "embeddings");
    builder.takeWeight(layer, "weight", {0, 1});
    if (builder["mask_zero"].flag())
        builder.note(ImportNote::Kind::Dropped,
                     NL_TR("Import", "{layer} masks no steps. To have padding skipped, let the Input's length vary and "
                                     "give each sample's length."));
    return {builder.giving(layer,
                           builder.axesOf(input).find('C') == std::string::npos ? builder.axesOf(input) + "C" : "TC")};
}

/// Our norms always have both a factor and a bias. One that Keras leaves out starts where it does nothing.
void takeAffine(Builder& builder, const std::string& layer)
{
    const bool hasFactor = isOn(builder["scale"]);
    const bool hasBias = isOn(builder["center"]);
    for (const char* key : {"scale", "center"})
        if (!isOn(builder[key]) && !builder.step().layer->isFrozen)
            builder.approximate(key, false, "true");
    if (hasFactor)
        builder.takeWeight(layer, "weight");
    if (hasBias)
        builder.takeWeight(layer, "bias");
    const auto shape = builder.draft().shapeOf(layer);
    if (!builder.progress().weights || !shape || builder.draft().attributesOf(layer).has("share"))
        return;
    if (!hasFactor)
        builder.draft().setWeight(layer, "weight", filledByChannel(*shape, 1));
    if (!hasBias)
        builder.draft().setWeight(layer, "bias", filledByChannel(*shape, 0));
}

std::string alongAxis(Builder& builder)
{
    return builder.withChannelsAt(builder.input(), builder.placeOf(builder.input(), builder["axis"]));
}

Value withEpsilon(const Builder& builder, double usual = 1e-3)
{
    return Value::object({{"epsilon", numberOf(builder["epsilon"], usual)}});
}

Results batchNorm(Builder& builder)
{
    Value attributes = withEpsilon(builder);
    // Keras names the share that is kept.
    attributes.set("momentum", numberOf(1 - numberOf(builder["momentum"], 0.99), 0));
    const std::string layer = builder.addLearning("BatchNorm", {alongAxis(builder)}, attributes, "gamma");
    takeAffine(builder, layer);
    builder.takeWeight(layer, "running_mean");
    builder.takeWeight(layer, "running_var");
    builder.dropAny(builder.step().layer->config, {"renorm", "virtual_batch_size"});
    return {layer};
}

/// A norm over several axes is one over a flat vector, if they are the last ones.
Results layerNorm(Builder& builder)
{
    if (builder["rms_scaling"].flag())
        throw Inexpressible("rms_scaling");
    const bool isRms = builder.step().type == "RMSNormalization";
    const Value::Array& axes = builder["axis"].items();
    std::optional<Shape> shape;
    std::string input = builder.input();
    if (axes.size() > 1) {
        shape = builder.shapeOf(input);
        for (std::size_t turn = 0; turn < axes.size(); ++turn)
            if (shape->varies() || builder.placeOf(input, axes[turn]) + axes.size() != shape->rank() + turn)
                throw Inexpressible("axis");
        Sizes flat(shape->sizes.begin(), shape->sizes.end() - std::ssize(axes));
        flat.push_back(varyingSize);
        input = builder.withChannelsLast(builder.reshaped(input, flat, "_flat"));
    } else {
        input = alongAxis(builder);
    }
    std::string layer = builder.addLearning(isRms ? "RMSNorm" : "LayerNorm", {input},
                                            withEpsilon(builder, isRms ? 1e-6 : 1e-3), "gamma");
    if (isRms)
        builder.takeWeight(layer, "weight");
    else
        takeAffine(builder, layer);
    return {shape ? builder.reshaped(layer, shape->sizes, "_shaped") : layer};
}

Results groupNorm(Builder& builder)
{
    if (builder.step().isDistributed)
        throw Inexpressible();
    Value attributes = withEpsilon(builder);
    const bool isByChannel = builder["groups"].integer() == -1;
    if (isByChannel && !isOn(builder["scale"]) && !isOn(builder["center"]))
        return {builder.add("InstanceNorm", {alongAxis(builder)}, attributes)};
    attributes.set(isByChannel ? "affine" : "groups", isByChannel ? Value(true) : builder["groups"]);
    const std::string layer =
        builder.addLearning(isByChannel ? "InstanceNorm" : "GroupNorm", {alongAxis(builder)}, attributes, "gamma");
    takeAffine(builder, layer);
    return {layer};
}

/// Keras learns a slope for every element unless told to share them, and we one for each channel or one for all.
Results prelu(Builder& builder)
{
    std::string input = builder.input();
    std::vector<bool> isShared(builder.axesOf(input).size());
    isShared.front() = builder.step().isDistributed;
    for (const std::int64_t axis : sizesOf(builder["shared_axes"]))
        isShared[builder.placeOf(input, axis, "shared_axes")] = true;
    const auto own = std::ranges::count(isShared, false);
    const auto firstOwn = std::ranges::find(isShared, false) - isShared.begin();
    std::optional<Shape> shape;
    if (own > 1) {
        shape = builder.shapeOf(input);
        if (firstOwn + own != std::ssize(isShared))
            throw Inexpressible("shared_axes");
        Sizes flat(shape->sizes.begin(), shape->sizes.begin() + firstOwn);
        flat.push_back(product(std::span(shape->sizes).subspan(firstOwn)));
        input = builder.withChannelsLast(builder.reshaped(input, flat, "_flat"));
    } else if (own == 1) {
        input = builder.withChannelsAt(input, firstOwn);
    }
    std::string layer = builder.addLearning("PReLU", {input}, Value::object({{"channels", own > 0}}), "alpha");
    builder.takeWeight(layer, "weight");
    return {shape ? builder.reshaped(layer, shape->sizes, "_shaped") : layer};
}

} // namespace

Converters denseConverters()
{
    return {{"Dense", dense},
            {"Embedding", embedding},
            {"BatchNormalization", batchNorm},
            {"BatchNormalizationV1", batchNorm},
            {"SyncBatchNormalization", batchNorm},
            {"LayerNormalization", layerNorm},
            {"RMSNormalization", layerNorm},
            {"GroupNormalization", groupNorm},
            {"PReLU", prelu}};
}

} // namespace netloom::keras::in
