#include "exchange/caffe/Writing.h"
#include "layers/ModelSchema.h"

#include <cmath>

/// Inputs, activations, norms, noise and losses.
namespace netloom::caffe {
namespace {

Held writeInput(Place& place)
{
    const std::string name = place.layer.path == "_input" ? place.writing.freeName("input") : place.layer.path;
    Held input{addInput(place.writing, name, place.shape().sizes).top(0), place.shape().axes, place.shape()};
    if (!place.layer.settings().given("mean") && !place.layer.settings().given("std"))
        return input;
    // Power layers hold their numbers in the text, so the net is whole without a .caffemodel.
    const op::Standardise& scaling = place.op<op::Standardise>();
    const std::int64_t count = std::max(std::ssize(scaling.mean), std::ssize(scaling.deviation));
    Sizes places(count + 1);
    for (std::int64_t channel = 0; channel < count; ++channel)
        places[channel] = channel;
    places.back() = place.shape().size('C');
    std::vector<Held> parts = place.cut(input, 'C', places, "_channels");
    for (std::size_t channel = 0; channel < parts.size(); ++channel) {
        const double deviation = scaling.deviation[channel % scaling.deviation.size()];
        const double mean = scaling.mean[channel % scaling.mean.size()];
        parts[channel] = place.scaled(parts[channel], 1 / deviation, -mean / deviation, "_scaled");
    }
    return place.concatenated(parts, 'C', "_joined");
}

Held through(Place& place, const std::string& type, const Held& input, const std::string& suffix)
{
    return input.in(place.add(type, {input.blob}, suffix));
}

/// (relu(x + shift) − relu(x + shift − 6)) · factor. Only Caffe's last commits have a layer that clips.
Held clipped(Place& place, const Held& input, double shift, double factor, const std::string& suffix)
{
    const Held low = through(place, "ReLU", place.scaled(input, 1, shift, "_shifted"), "_low");
    const Held high = through(place, "ReLU", place.scaled(input, 1, shift - 6, "_shifted"), "_high");
    return place.combined({low, high}, wire::Eltwise::SUM, suffix, {factor, -factor});
}

/// With the key `activation`, nothing else reads the input, so it may be overwritten.
Held applied(Place& place, const Held& input, const std::string& key)
{
    static const std::map<std::string, std::string> types{{"relu", "ReLU"},       {"leaky_relu", "ReLU"},
                                                          {"elu", "ELU"},         {"tanh", "TanH"},
                                                          {"sigmoid", "Sigmoid"}, {"softplus", "BNLL"}};
    const std::string& function = place[key].text();
    const std::string suffix = key == "activation" ? "_" + function : "";
    if (types.contains(function)) {
        // These need their input for their gradient.
        const bool keepsInput = suffix.empty() || function == "softplus" ||
                                (function == "leaky_relu" && place.op<op::Activation>().slope < 0);
        wire::Layer& layer = keepsInput ? place.add(types.at(function), {input.blob}, suffix)
                                        : place.addInPlace(types.at(function), input.blob, suffix);
        if (function == "leaky_relu")
            layer.mutable_relu_param()->set_negative_slope(float(place.op<op::Activation>().slope));
        return input.in(layer);
    }
    const auto gated = [&](const Held& gate) { return place.combined({input, gate}, wire::Eltwise::PROD, suffix); };
    if (function == "relu6")
        return clipped(place, input, 0, 1, suffix);
    if (function == "hardsigmoid")
        return clipped(place, input, 3, 1.0 / 6, suffix);
    if (function == "hardswish")
        return gated(clipped(place, input, 3, 1.0 / 6, "_gate"));
    if (function == "silu")
        return gated(through(place, "Sigmoid", input, "_gate"));
    if (function == "mish")
        return gated(through(place, "TanH", through(place, "BNLL", input, "_softplus"), "_gate"));
    if (function != "selu")
        place.refuseSetting(key);
    wire::Layer& elu = place.add("ELU", {input.blob}, "_elu");
    elu.mutable_elu_param()->set_alpha(1.6732632F);
    return place.scaled(input.in(elu), 1.0507009873554805, 0, suffix);
}

Held writeActivation(Place& place)
{
    return applied(place, place.input(), "function");
}

/// Some of Caffe's layers take no more axes than an image has. The first one stays.
Held withFewAxes(Place& place, const Held& held)
{
    const Sizes sizes = held.sizes();
    return sizes.size() <= 3 ? held : place.reshaped(held, {{sizes[0], product(sizes) / sizes[0]}, "Cx"}, "_shape");
}

Held writePrelu(Place& place)
{
    const bool isByChannel = place.writing.subject.analysis.layers[place.layer.owner].settings()["channels"].flag();
    const Held input = isByChannel ? place.channelsFirst(place.input()) : place.input();
    const Held few = withFewAxes(place, input);
    wire::Layer& layer = place.add("PReLU", {few.blob});
    layer.mutable_prelu_param()->set_channel_shared(!isByChannel);
    place.addParameter(layer, "weight", layer.mutable_prelu_param()->mutable_filler());
    return {place.reshaped(few.in(layer), {input.sizes(), input.axes}, "_shape").blob, input.axes, input.shape};
}

Held writeSoftmax(Place& place)
{
    const Held input = place.input().axis('C') > 0 ? place.input() : place.channelsFirst(place.input());
    wire::Layer& layer = place.add("Softmax", {input.blob});
    if (input.axis('C') != 1)
        layer.mutable_softmax_param()->set_axis(input.axis('C'));
    return place["log"].flag() ? through(place, "Log", input.in(layer), "_log") : input.in(layer);
}

void setScale(Place& place, wire::Layer& layer)
{
    wire::Scale& scale = *layer.mutable_scale_param();
    place.addParameter(layer, "weight", scale.mutable_filler());
    scale.set_bias_term(place.addParameter(layer, "bias"));
}

Held writeScale(Place& place)
{
    const Held input = place.channelsFirst(place.input());
    wire::Layer& layer = place.add("Scale", {input.blob});
    setScale(place, layer);
    return input.in(layer);
}

Held writeBatchNorm(Place& place)
{
    const Held input = place.channelsFirst(place.input());
    wire::Layer& layer = place.add("BatchNorm", {input.blob});
    wire::BatchNorm& norm = *layer.mutable_batch_norm_param();
    if (place.writing.subject.analysis.layers[place.layer.owner].settings()["frozen"].flag())
        norm.set_use_global_stats(true);
    norm.set_moving_average_fraction(float(1 - place["momentum"].number()));
    norm.set_eps(float(place["epsilon"].number()));
    place.addParameter(layer, "running_mean");
    place.addParameter(layer, "running_var");
    place.addOnes(layer, {1});
    // The statistics' divisor is shared with them.
    if (layer.param(0).has_name())
        layer.mutable_param(2)->set_name(layer.param(0).name() + "_divisor");
    setScale(place, place.addInPlace("Scale", layer.top(0), "_scale"));
    return input.in(layer);
}

Held writeLrn(Place& place)
{
    const double k = place["k"].number();
    if (place["size"].integer() % 2 == 0 || k <= 0)
        place.refuseSetting(k <= 0 ? "k" : "size");
    const Held input = place.channelsFirst(place.input());
    const std::int64_t channels = input.shape.size('C');
    const Held image = input.axes.size() == 3
                           ? input
                           : place.reshaped(input, {{channels, input.shape.elements() / channels, 1}, "Cxy"}, "_shape");
    // OpenCV does not read k, so it is taken out as a factor.
    wire::Layer& layer = place.add("LRN", {image.blob});
    layer.mutable_lrn_param()->set_local_size(place["size"].integer());
    layer.mutable_lrn_param()->set_alpha(float(place["alpha"].number() / k));
    layer.mutable_lrn_param()->set_beta(float(place["beta"].number()));
    const Held result = place.scaled(image.in(layer), std::pow(k, -place["beta"].number()), 0, "_k");
    return place.reshaped(result, {input.sizes(), input.axes}, "_shape");
}

Held writeDropout(Place& place)
{
    wire::Layer& layer = place.add("Dropout", {place.input().blob});
    if (place["rate"].number() >= 1)
        place.refuseSetting("rate");
    layer.mutable_dropout_param()->set_dropout_ratio(float(place["rate"].number()));
    if (place["channels"].flag())
        place.noteLeftOut("channels: true");
    return place.input().in(layer);
}

Held writeNoise(Place& place)
{
    place.noteLeftOut("GaussianNoise");
    return place.input();
}

Held writeEmbedding(Place& place)
{
    const Held& input = place.input();
    wire::Layer& layer = place.add("Embed", {input.blob});
    wire::Embed& embed = *layer.mutable_embed_param();
    embed.set_num_output(place["width"].integer());
    embed.set_input_dim(place["vocabulary"].integer());
    embed.set_bias_term(false);
    place.addParameter(layer, "weight", embed.mutable_weight_filler());
    place.noteBeyondOpenCv();
    std::string axes = input.axes;
    std::ranges::replace(axes, 'C', 'z');
    return {layer.top(0), axes + "C", place.shape()};
}

/// With these axes, of which it has those that `wanted` has.
Held targetOf(Place& place, const Shape& wanted, const std::string& axes)
{
    const std::string order = axes.empty() ? "x" : axes;
    if (place.layer.inputs.size() > 1)
        return place.arranged(place.input(1), order);
    const std::string& field = place["target"].text();
    std::string& blob = place.writing.targets[{field, wanted.sizes}];
    const AnalysedLayer* namesake = place.writing.subject.analysis.find(field);
    if (namesake && namesake->inputs.empty() && namesake->shape->elements() == wanted.elements())
        return place.arranged(place.reshaped({field, namesake->shape->axes, *namesake->shape}, wanted, "_target"),
                              order);
    if (blob.empty())
        blob =
            addInput(place.writing, place.writing.freeName(field), wanted.rank() > 0 ? wanted.sizes : Sizes{1}).top(0);
    return place.arranged({blob, wanted.rank() > 0 ? wanted.axes : "x", wanted}, order);
}

Held weighted(const Place& place, wire::Layer& loss, double scale)
{
    loss.add_loss_weight(float(place["weight"].number() * scale));
    return {loss.top(0)};
}

Held writeCrossEntropy(Place& place)
{
    if (place.layer.settings().given("class_weights"))
        place.refuseSetting("class_weights");
    if (place["label_smoothing"].number() != 0)
        place.refuseSetting("label_smoothing");
    if (place.layer.inputs.size() > 1 && place.input(1).shape.size('C') > 1)
        place.refuse(NL_TR("Export", "cross-entropy with probabilities as its target"));
    const Held logits = place.input().axis('C') > 0 ? place.input() : place.channelsFirst(place.input());
    const Shape positions = logits.shape.without('C');
    std::string axes = positions.rank() > 0 ? logits.axes : "";
    std::erase(axes, 'C');
    wire::Layer& loss = place.add("SoftmaxWithLoss", {logits.blob, targetOf(place, positions, axes).blob});
    if (logits.axis('C') != 1)
        loss.mutable_softmax_param()->set_axis(logits.axis('C'));
    return weighted(place, loss, 1);
}

/// Caffe's losses sum over a sample, and the Euclidean one halves that.
Held writeElementLoss(Place& place)
{
    const Held& input = place.input();
    const Held target = targetOf(place, input.shape, input.axes);
    const double share = 1 / double(input.shape.elements());
    const std::string& type = place.layer.type->name;
    if (type == "MSELoss")
        return weighted(place,
                        place.add("EuclideanLoss", {withFewAxes(place, input).blob, withFewAxes(place, target).blob}),
                        2 * share);
    if (type == "BinaryCrossEntropyLoss")
        return weighted(place, place.add("SigmoidCrossEntropyLoss", {input.blob, target.blob}), share);
    const Held error = place.combined({input, target}, wire::Eltwise::SUM, "_error", {1, -1});
    wire::Layer& sum = place.add("Reduction", {error.blob});
    sum.mutable_reduction_param()->set_operation(wire::Reduction::ASUM);
    return weighted(place, sum,
                    share / double(modelSettings(place.writing.subject.model)["training.batch_size"].integer()));
}

} // namespace

Held activated(Place& place, const Held& held)
{
    return place["activation"].text() == "none" ? held : applied(place, held, "activation");
}

Writers pointwiseWriters()
{
    return {{"Input", writeInput},
            {"Activation", writeActivation},
            {"PReLU", writePrelu},
            {"Softmax", writeSoftmax},
            {"Scale", writeScale},
            {"BatchNorm", writeBatchNorm},
            {"LRN", writeLrn},
            {"Dropout", writeDropout},
            {"GaussianNoise", writeNoise},
            {"Embedding", writeEmbedding},
            {"CrossEntropyLoss", writeCrossEntropy},
            {"BinaryCrossEntropyLoss", writeElementLoss},
            {"MSELoss", writeElementLoss},
            {"L1Loss", writeElementLoss}};
}

} // namespace netloom::caffe
