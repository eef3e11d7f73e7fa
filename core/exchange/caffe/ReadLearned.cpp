#include "exchange/Floats.h"
#include "exchange/caffe/Parameters.h"

#include <algorithm>
#include <cmath>

/// Layers with parameters, and pooling, which has convolution's windows.
namespace netloom::caffe {
namespace {

/// Takes in the activation that follows, unless that names one of the net's outputs.
Value withActivation(Site& site, Value attributes)
{
    Step* next = site.follower();
    if (!next || (next->tops.front()->isOutput && next->tops.front()->name != next->bottoms.front()->name))
        return attributes;
    if (const std::string function = activationOf(*next->layer); !function.empty()) {
        attributes.set("activation", function);
        attributes.set("slope", slopeOf(site.absorb(*next)));
    }
    return attributes;
}

/// A setting that is a list, or else one for the height and one for the width.
template <class List>
Value byAxis(const List& list, bool isSplit, std::int64_t height, std::int64_t width)
{
    if (isSplit)
        return Value::array({height, width});
    return list.empty() ? Value() : Value::arrayOf(list);
}

Tensor bilinear(std::int64_t count, std::int64_t size)
{
    Tensor weights(DataType::Float32, {count});
    const double factor = std::ceil(double(size) / 2);
    const auto tap = [&](std::int64_t place) { return 1 - std::abs(double(place) - double(size - 1) / 2) / factor; };
    for (std::int64_t cell = 0; cell < weights.elements(); ++cell)
        weights.set(cell, tap(cell % size) * tap(cell / size % size));
    return weights;
}

Result readConvolution(Site& site)
{
    const wire::Convolution& conv = site.layer.convolution_param();
    Term input = site.input();
    const std::size_t rank = input.shape ? input.axes.size() - 1 : conv.kernel_size_size() == 3 ? 3 : 2;
    if (conv.axis() != 1 || rank > 3)
        return std::nullopt;
    input = site.renamed(input, usualAxes(rank + 1));
    const bool isTransposed = site.step.type() == "Deconvolution";
    const bool isDepthwise = site.step.type().find("Depthwise") != std::string::npos && !conv.has_group();
    const std::int64_t groups = isDepthwise && input.shape ? input.shape->size('C') : conv.group();
    const Value kernel = byAxis(conv.kernel_size(), conv.has_kernel_h(), conv.kernel_h(), conv.kernel_w());
    const Value attributes = Value::object(
        {{"filters", conv.num_output()},
         {"kernel", kernel},
         {"stride", byAxis(conv.stride(), conv.has_stride_h(), conv.stride_h(), conv.stride_w())},
         {"padding", byAxis(conv.pad(), conv.has_pad_h() || conv.has_pad_w(), conv.pad_h(), conv.pad_w())},
         {"dilation", byAxis(conv.dilation(), false, 0, 0)},
         {"groups", groups},
         {"bias", conv.bias_term()}});
    const std::string type = (isTransposed ? "ConvTranspose" : "Conv") + std::to_string(rank == 0 ? 2 : rank) + "D";
    Term result = site.add(type, {input}, withActivation(site, attributes));
    if (!setParameters(site, result.layer, weightAndBias(site.layer, conv.bias_term())))
        return result;

    double fanIn = result.shape ? double(input.shape->size('C')) / double(groups) : 0;
    for (std::size_t axis = 0; result.shape && axis < rank; ++axis)
        fanIn *= kernel.items()[std::min(axis, kernel.items().size() - 1)].number();
    const bool isSquare = result.shape && rank == 2 && kernel.items().front() == kernel.items().back();
    // These fillers make fixed filters, as for enlarging a map, and not just a start.
    const wire::Filler& filler = conv.weight_filler();
    const bool isFixed =
        (filler.type() == "bilinear" && isSquare) || (filler.type() == "constant" && filler.value() != 0);
    if (const double count = fanIn * conv.num_output(); isFixed && count > 0 && count <= 1 << 26) {
        site.draft.setWeight(result.layer, "weight",
                             filler.type() == "bilinear"
                                 ? bilinear(std::llround(count), kernel.items().front().integer())
                                 : filled(std::llround(count), filler.value()));
        if (conv.bias_term())
            site.draft.setWeight(result.layer, "bias", filled(conv.num_output(), conv.bias_filler().value()));
    } else {
        setStart(site, result.layer, conv.weight_filler(), conv.bias_filler(), fanIn);
    }
    return result;
}

/// Whether nothing that follows minds if the axes of size 1 after the channels are gone.
bool endsFlat(const Step& step, int depth = 0)
{
    if (step.tops.size() != 1 || step.tops.front()->isOutput || depth > 4)
        return false;
    return std::ranges::all_of(step.tops.front()->readers, [&](const Step* next) {
        const wire::Layer& layer = *next->layer;
        if (layer.type() == "Dropout" || !activationOf(layer).empty())
            return endsFlat(*next, depth + 1);
        return (layer.type() == "InnerProduct" && layer.inner_product_param().axis() == 1) ||
               (layer.type() == "Flatten" && layer.flatten_param().axis() == 1 &&
                layer.flatten_param().end_axis() == -1) ||
               (layer.type() == "SoftmaxWithLoss" && layer.softmax_param().axis() == 1);
    });
}

Result readPooling(Site& site)
{
    const wire::Pooling& pool = site.layer.pooling_param();
    if (pool.pool() == wire::Pooling::STOCHASTIC)
        return std::nullopt;
    const std::string kind = pool.pool() == wire::Pooling::MAX ? "Max" : "Avg";
    const Term input = site.renamed(site.input(), usualAxes(site.input().axes.size()));
    if (pool.global_pooling()) {
        if (endsFlat(site.step) || !input.shape)
            return site.add("Global" + kind + "Pool", {input}, Value::object(), "", "C");
        if (kind == "Avg")
            return site.add("AdaptiveAvgPool", {input}, Value::object({{"size", 1}}));
        Sizes sizes(input.axes.size(), 1);
        sizes.front() = -1;
        return site.add("Reshape", {site.add("GlobalMaxPool", {input}, Value::object(), "_flat")},
                        Value::object({{"shape", Value::arrayOf(sizes)}, {"axes", input.axes}}));
    }
    const auto pair = [](bool isSplit, std::int64_t height, std::int64_t width, std::int64_t both) {
        return isSplit ? Sizes{height, width} : Sizes{both, both};
    };
    const Sizes kernel = pair(pool.has_kernel_h(), pool.kernel_h(), pool.kernel_w(), pool.kernel_size());
    const Sizes stride = pair(pool.has_stride_h(), pool.stride_h(), pool.stride_w(), pool.stride());
    const Sizes padding = pair(pool.has_pad_h() || pool.has_pad_w(), pool.pad_h(), pool.pad_w(), pool.pad());
    const bool roundsUp = pool.round_mode() == wire::Pooling::CEIL && pool.ceil_mode() && stride != Sizes{1, 1};
    // Caffe takes a missing width for 1.
    const std::size_t rank = input.axes == "CT" ? 1 : 2;
    const auto listed = [&](const Sizes& sizes) { return Value::arrayOf(std::span(sizes).first(rank)); };
    Term result = site.add(kind + "Pool" + std::to_string(rank) + "D", {input},
                           Value::object({{"kernel", listed(kernel)},
                                          {"stride", listed(stride)},
                                          {"padding", listed(padding)},
                                          {"rounding", roundsUp ? "ceil" : "floor"}}));
    for (std::size_t axis = 0; result.shape && roundsUp && padding == Sizes{0, 0} && axis < rank; ++axis)
        if ((result.shape->sizes[axis + 1] - 1) * stride[axis] + kernel[axis] < input.shape->sizes[axis + 1])
            site.draft.note(ImportNote::Kind::Approximated, result.layer,
                            NL_TR("Import", "{layer} lacks Caffe's last window, which lies wholly outside its input."));
    return result;
}

Result readInnerProduct(Site& site)
{
    const wire::InnerProduct& dense = site.layer.inner_product_param();
    Term input = site.input();
    const std::size_t first = input.axes.find(input.role(dense.axis()));
    if (first == std::string::npos || (first > 0 && first + 1 < input.axes.size() && !input.shape))
        return std::nullopt;
    if (first == 0 && input.axes != "C") {
        input = site.add("Flatten", {input}, Value::object(), "_flat", "C");
    } else if (first + 1 < input.axes.size()) {
        Sizes sizes(input.shape->sizes.begin(), input.shape->sizes.begin() + std::ptrdiff_t(first));
        sizes.push_back(-1);
        const std::string axes = usualAxes(sizes.size()).substr(1) + "C";
        input =
            site.add("Reshape", {input}, Value::object({{"shape", Value::arrayOf(sizes)}, {"axes", axes}}), "_flat");
    }
    input = site.withChannelsAt(input, input.axes.back());
    const std::int64_t units = dense.num_output();
    Term result = site.add("Dense", {input},
                           withActivation(site, Value::object({{"units", units}, {"bias", dense.bias_term()}})));
    if (setParameters(site, result.layer, weightAndBias(site.layer, dense.bias_term()), dense.transpose() ? "T" : ""))
        setStart(site, result.layer, dense.weight_filler(), dense.bias_filler(),
                 input.shape ? double(input.shape->size('C')) : 0);
    if (Tensor* weight = site.draft.weight(result.layer, "weight");
        weight && units > 0 && weight->elements() % units == 0) {
        const std::int64_t width = weight->elements() / units;
        weight->resize(dense.transpose() ? Sizes{width, units} : Sizes{units, width});
        if (dense.transpose())
            *weight = weight->permuted(std::array<std::size_t, 2>{1, 0});
    }
    return result;
}

Result readEmbed(Site& site)
{
    const wire::Embed& embed = site.layer.embed_param();
    Term input = site.input();
    if (input.axes.find('C') != std::string::npos)
        input = site.renamed(input, usualAxes(input.axes.size() + 1).erase(0, 1));
    Term result = site.add("Embedding", {input},
                           Value::object({{"vocabulary", embed.input_dim()}, {"width", embed.num_output()}}), "",
                           input.axes + "C");
    if (setParameters(site, result.layer, weightAndBias(site.layer, false)))
        setStart(site, result.layer, embed.weight_filler(), embed.bias_filler(), 0);
    if (!embed.bias_term())
        return result;
    site.draft.note(ImportNote::Kind::Approximated, result.layer,
                    NL_TR("Import", "The bias of {layer} is added into its weights."));
    Tensor* weight = site.draft.weight(result.layer, "weight");
    const Tensor bias = site.layer.blobs_size() > 1 ? tensorOf(site.layer.blobs(1)) : Tensor();
    for (std::int64_t cell = 0; weight && bias.elements() > 0 && cell < weight->elements(); ++cell)
        weight->set(cell, weight->get(cell) + bias.get(cell % bias.elements()));
    return result;
}

bool isByChannel(const wire::Scale& scale)
{
    return scale.axis() == 1 && scale.num_axes() == 1;
}

Result readBatchNorm(Site& site)
{
    const wire::BatchNorm& norm = site.layer.batch_norm_param();
    const Term input = site.withChannelsAt(site.input(), site.input().role(1));
    Parts parts{{"running_mean", &site.layer, 0}, {"running_var", &site.layer, 1}};
    if (Step* next = site.follower(); next && next->type() == "Scale" && isByChannel(next->layer->scale_param()))
        for (const Part& part : weightAndBias(site.absorb(*next), next->layer->scale_param().bias_term()))
            parts.push_back(part);
    const double momentum = asTyped(float(1 - asTyped(norm.moving_average_fraction())));
    Term result =
        site.add("BatchNorm", {input}, Value::object({{"momentum", momentum}, {"epsilon", asTyped(norm.eps())}}));
    const std::string& name = result.layer;
    // Where only the statistics are stored, the factors start at 1 as they do in Caffe.
    const bool isFresh = setParameters(site, name, parts);
    if (isFresh && site.layer.blobs_size() > 1)
        for (const Part& part : std::span(parts).first(2))
            site.draft.setWeight(name, part.name, tensorOf(site.layer.blobs(part.place)));
    if (isFresh && parts.size() > 2)
        noteStart(site, name, parts[2].layer->scale_param().filler(), 1);
    if (Tensor* mean = site.draft.weight(name, "running_mean")) {
        // Caffe stores decayed sums, and what they are to be divided by.
        const Tensor divisor = site.layer.blobs_size() > 2 ? tensorOf(site.layer.blobs(2)) : Tensor();
        const double sum = divisor.elements() > 0 ? divisor.get(0) : 1;
        for (Tensor* statistic : {mean, site.draft.weight(name, "running_var")})
            for (float& number : statistic->values<float>())
                number = sum == 0 ? 0 : float(number / sum);
        for (const auto& [part, start] : {std::pair{"weight", 1.F}, {"bias", 0.F}})
            if (!site.draft.weight(name, part))
                site.draft.setWeight(name, part, filled(mean->elements(), start));
    }

    if (parts.size() < 4)
        site.draft.note(ImportNote::Kind::Approximated, name,
                        NL_TR("Import", "{layer} has a factor and a bias, which start as 1 and 0 where the file has "
                                        "none, and count as parameters."));
    const bool isFixed = parts.size() == 2 || parts[2].learning().lr_mult() == 0;
    if (isFixed && norm.use_global_stats()) {
        site.draft.set(name, "rate_multiplier", Value());
        site.draft.set(name, "frozen", true);
    } else if (isFixed) {
        site.draft.set(name, "rate_multiplier", 0);
    } else if (norm.use_global_stats() && site.reading.trains) {
        noteLeftOut(site.draft, "", "use_global_stats: true");
    }
    if (norm.has_use_global_stats() && !norm.use_global_stats() && !site.reading.trains)
        noteLeftOut(site.draft, "", "use_global_stats: false");
    return result;
}

/// With a second bottom, Scale multiplies and Bias adds. That bottom's axes must start with the batch.
Result readBroadcast(Site& site, const std::string& type, const wire::Scale& scale)
{
    const Term input = site.input();
    if (scale.axis() != 0 || scale.bias_term())
        return std::nullopt;
    return site.add(type, {input, site.renamed(site.input(1), input.axes.substr(0, site.input(1).axes.size()))});
}

Result readScale(Site& site)
{
    const wire::Scale& scale = site.layer.scale_param();
    if (site.step.bottoms.size() == 2)
        return readBroadcast(site, "Multiply", scale);
    if (scale.num_axes() != 1 || !site.input().role(scale.axis()))
        return std::nullopt;
    Term result = site.add("Scale", {site.withChannelsAt(site.input(), site.input().role(scale.axis()))},
                           Value::object({{"bias", scale.bias_term()}}));
    if (setParameters(site, result.layer, weightAndBias(site.layer, scale.bias_term()))) {
        noteStart(site, result.layer, scale.filler(), 1);
        noteStart(site, result.layer, scale.bias_filler(), 0);
    }
    return result;
}

Result readBias(Site& site)
{
    const wire::Scale& bias = site.layer.bias_param();
    if (site.step.bottoms.size() == 2)
        return readBroadcast(site, "Add", bias);
    if (bias.num_axes() != 1 || !site.input().role(bias.axis()))
        return std::nullopt;
    Term result = site.add("Scale", {site.withChannelsAt(site.input(), site.input().role(bias.axis()))});
    if (setParameters(site, result.layer, {{"bias", &site.layer, 0}}))
        noteStart(site, result.layer, bias.filler(), 0);
    if (const Tensor* stored = site.draft.weight(result.layer, "bias"))
        site.draft.setWeight(result.layer, "weight", filled(stored->elements(), 1));
    noteNearest(site.draft, result.layer, "Bias", "Scale");
    return result;
}

Result readPrelu(Site& site)
{
    const wire::Prelu& prelu = site.layer.prelu_param();
    const Term input = prelu.channel_shared() ? site.input() : site.withChannelsAt(site.input(), site.input().role(1));
    Term result = site.add("PReLU", {input}, Value::object({{"channels", !prelu.channel_shared()}}));
    if (setParameters(site, result.layer, weightAndBias(site.layer, false)))
        noteStart(site, result.layer, prelu.filler(), 0.25F);
    return result;
}

} // namespace

Readers learnedReaders()
{
    return {{"Convolution", {readConvolution}},
            {"ConvolutionDepthwise", {readConvolution}},
            {"DepthwiseConvolution", {readConvolution}},
            {"Deconvolution", {readConvolution}},
            {"Pooling", {readPooling}},
            {"InnerProduct", {readInnerProduct}},
            {"Embed", {readEmbed}},
            {"BatchNorm", {readBatchNorm}},
            {"Scale", {readScale, 2}},
            {"Bias", {readBias, 2}},
            {"PReLU", {readPrelu}}};
}

} // namespace netloom::caffe
