#include "base/Json.h"
#include "exchange/caffe/Writing.h"
#include "layers/ModelSchema.h"

namespace netloom::caffe {
namespace {

std::string withoutOnes(const Shape& shape, std::string axes)
{
    std::erase_if(axes, [&](char role) { return shape.size(role) == 1; });
    return axes;
}

void setFiller(wire::Filler& filler, const Parameter& parameter, const std::string& init)
{
    using enum Initialiser::Kind;
    const auto [kind, scale] = parameter.initialiser;
    if (kind == Constant) {
        filler.set_type("constant");
        filler.set_value(float(scale));
    } else if (init == "xavier" || kind == Orthogonal) {
        filler.set_type("xavier");
        filler.set_variance_norm(wire::Filler::AVERAGE);
    } else if (init == "he") {
        filler.set_type("msra");
    } else if (kind == Normal) {
        filler.set_type("gaussian");
        filler.set_std(float(scale));
    } else {
        filler.set_type("uniform");
        filler.set_min(float(-scale));
        filler.set_max(float(scale));
    }
}

} // namespace

Sizes Held::sizes() const
{
    Sizes all;
    for (const char role : axes)
        all.push_back(shape.size(role));
    return all;
}

void Place::refuse(const Message& what) const
{
    throw ExportRefused({{layer.path, NL_TR("Export", "{layer} cannot be written for Caffe, which has no {what}.")
                                          .withName("layer", layer.path)
                                          .with("what", what)}});
}

void Place::refuseSetting(std::string_view key) const
{
    refuse(NL_TR("Export", "counterpart of {setting}")
               .with("setting", std::string(key) + ": " + toJson((*this)[key]).substr(0, 80)));
}

void Place::noteLeftOut(std::string_view setting) const
{
    writing.note(NL_TR("Export", "Caffe has no counterpart of {setting}, so {layer} trains without it.")
                     .with("setting", setting)
                     .withName("layer", layer.path));
}

void Place::noteBeyondOpenCv() const
{
    writing.note(
        NL_TR("Export", "Caffe runs {layer} as it is written, but OpenCV does not.").withName("layer", layer.path));
}

wire::Layer& Place::add(const std::string& type, const std::vector<std::string>& bottoms, const std::string& suffix)
{
    const bool takesOwnName = suffix.empty() && !isNamed && layer.path != "_input";
    isNamed |= takesOwnName;
    wire::Layer& added = *writing.net.add_layer();
    added.set_name(takesOwnName ? layer.path : writing.freeName(layer.path + suffix));
    added.set_type(type);
    added.mutable_bottom()->Add(bottoms.begin(), bottoms.end());
    added.add_top(added.name());
    return added;
}

wire::Layer& Place::addInPlace(const std::string& type, const std::string& blob, const std::string& suffix)
{
    wire::Layer& added = add(type, {blob}, suffix);
    added.set_top(0, blob);
    return added;
}

bool Place::isShared() const
{
    return std::ranges::count(writing.subject.analysis.layers, layer.owner, &AnalysedLayer::owner) > 1;
}

bool Place::addParameter(wire::Layer& to, const std::string& part, wire::Filler* filler, std::size_t rank)
{
    const Analysis& analysis = writing.subject.analysis;
    const AnalysedLayer& owner = analysis.layers[layer.owner];
    const auto parameter = std::ranges::find(analysis.graph.parameters, owner.path + "." + part, &Parameter::name);
    if (parameter == analysis.graph.parameters.end())
        return false;
    Sizes sizes = parameter->sizes;
    sizes.resize(std::max(sizes.size(), rank), 1);
    writing.stored.push_back({&to, parameter->name, sizes});
    if (filler)
        setFiller(*filler, *parameter, owner.settings()["init"].text());

    const Value& modelRule = writing.subject.model.root.properties.at("training.optimizer");
    const Value& ownRule = owner.layer->attributes["optimizer"];
    const Settings usual = optimizerSettings(modelRule);
    const Settings own = optimizerSettings(ownRule.isNull() ? modelRule : ownRule);
    double rate = parameter->frozen || !parameter->isLearnable() ? 0 : parameter->rateMultiplier;
    if (own["type"] == usual["type"] && usual["learning_rate"].number() > 0)
        rate *= own["learning_rate"].number() / usual["learning_rate"].number();
    const double decay = own["weight_decay"].number() + parameter->l2;

    wire::Learning& learning = *to.add_param();
    if (isShared())
        learning.set_name(parameter->name);
    learning.set_lr_mult(float(rate));
    if (writing.weightDecay > 0 && rate > 0 && decay != writing.weightDecay)
        learning.set_decay_mult(float(decay / writing.weightDecay));

    if (layer.owner == index) {
        if (parameter->l1 > 0)
            noteLeftOut("l1");
        if (parameter->initialiser.kind == Initialiser::Kind::Orthogonal)
            noteLeftOut("init: orthogonal");
        if (!owner.layer->attributes["schedule"].isNull())
            noteLeftOut("schedule");
        if (own["type"] != usual["type"] || own["momentum"].number() != usual["momentum"].number())
            noteLeftOut("optimizer");
    }
    return true;
}

void Place::addOnes(wire::Layer& to, const Sizes& sizes)
{
    writing.stored.push_back({&to, "", sizes});
    to.add_param()->set_lr_mult(0);
}

Held Place::arranged(const Held& held, const std::string& axes)
{
    const std::string have = withoutOnes(held.shape, held.axes);
    const std::string want = withoutOnes(held.shape, axes);
    if (have.size() != want.size())
        refuse(NL_TR("Export", "such layer for the axes {axes}").with("axes", held.shape.axes));
    Held moved = held;
    if (have != want) {
        std::string order = held.axes;
        std::ranges::stable_sort(order, {}, [&](char role) { return axes.find(role); });
        moved = permuted(held, order);
    }
    Held result{moved.blob, axes, held.shape};
    if (result.sizes() != moved.sizes())
        result.blob = reshaped(moved, {result.sizes(), axes}, "_shape").blob;
    return result;
}

Held Place::channelsFirst(const Held& held)
{
    std::string others = held.axes;
    std::erase(others, 'C');
    return arranged(held, "C" + others);
}

Held Place::reshaped(const Held& held, const Shape& shape, const std::string& suffix)
{
    if (held.sizes() == shape.sizes)
        return {held.blob, shape.axes, shape};
    // Caffe's Flatten takes another buffer for its gradient, so that none would pass a Reshape before it.
    const bool flattens = shape.rank() == 1 && std::ranges::none_of(writing.net.layer(), [&](const wire::Layer& other) {
                              return other.type() == "Reshape" && other.top(0) == held.blob;
                          });
    wire::Layer& reshape = add(flattens ? "Flatten" : "Reshape", {held.blob}, suffix);
    if (!flattens) {
        auto& dims = *reshape.mutable_reshape_param()->mutable_shape()->mutable_dim();
        dims.Add(0);
        dims.Add(shape.sizes.begin(), shape.sizes.end());
    }
    return {reshape.top(0), shape.axes, shape};
}

Held Place::permuted(const Held& held, const std::string& axes)
{
    wire::Layer& permute = add("Permute", {held.blob}, "_order");
    permute.mutable_permute_param()->add_order(0);
    for (const char role : axes)
        permute.mutable_permute_param()->add_order(held.axis(role));
    writing.note(NL_TR("Export", "Axes are moved by Permute layers. OpenCV and the SSD branch of Caffe have them, but "
                                 "Berkeley's Caffe does not."));
    return {permute.top(0), axes, held.shape};
}

std::vector<Held> Place::cut(const Held& held, char role, const Sizes& places, const std::string& suffix)
{
    if (places.size() == 2)
        return {held};
    wire::Layer& slice = add("Slice", {held.blob}, suffix);
    slice.clear_top();
    slice.mutable_slice_param()->set_axis(held.axis(role));
    slice.mutable_slice_param()->mutable_slice_point()->Add(places.begin() + 1, places.end() - 1);
    std::vector<Held> parts;
    for (std::size_t part = 1; part < places.size(); ++part) {
        slice.add_top(writing.freeName(slice.name() + "_" + std::to_string(part)));
        parts.push_back({*slice.top().rbegin(), held.axes, held.shape.with(role, places[part] - places[part - 1])});
    }
    return parts;
}

Held Place::sliced(const Held& held, char role, std::int64_t start, std::int64_t stop, const std::string& suffix)
{
    const std::set<std::int64_t> places{0, start, stop, held.shape.size(role)};
    return cut(held, role, Sizes(places.begin(), places.end()), suffix)[start > 0 ? 1 : 0];
}

Held Place::concatenated(const std::vector<Held>& parts, char role, const std::string& suffix)
{
    if (parts.size() == 1)
        return parts.front();
    wire::Layer& concat = add("Concat", {}, suffix);
    concat.mutable_concat_param()->set_axis(parts.front().axis(role));
    std::int64_t size = 0;
    for (const Held& part : parts) {
        concat.add_bottom(part.blob);
        size += part.shape.size(role);
    }
    return {concat.top(0), parts.front().axes, parts.front().shape.with(role, size)};
}

Held Place::scaled(const Held& held, double factor, double shift, const std::string& suffix)
{
    if (factor == 1 && shift == 0)
        return held;
    wire::Layer& power = add("Power", {held.blob}, suffix);
    if (factor != 1)
        power.mutable_power_param()->set_scale(float(factor));
    if (shift != 0)
        power.mutable_power_param()->set_shift(float(shift));
    return held.in(power);
}

Held Place::combined(const std::vector<Held>& parts, wire::Eltwise::Operation operation, const std::string& suffix,
                     const std::vector<double>& factors)
{
    // OpenCV takes four axes after the batch, at the most.
    if (const Held& first = parts.front(); first.axes.size() > 4) {
        std::vector<Held> flat = parts;
        for (Held& part : flat)
            part = reshaped(part, {{part.shape.elements()}, "x"}, "_flat");
        const Held result = combined(flat, operation, suffix, factors);
        return {reshaped(result, {first.sizes(), first.axes}, "_shape").blob, first.axes, first.shape};
    }
    wire::Layer& eltwise = add("Eltwise", {}, suffix);
    for (const Held& part : parts)
        eltwise.add_bottom(part.blob);
    eltwise.mutable_eltwise_param()->set_operation(operation);
    eltwise.mutable_eltwise_param()->mutable_coeff()->Add(factors.begin(), factors.end());
    return parts.front().in(eltwise);
}

} // namespace netloom::caffe
