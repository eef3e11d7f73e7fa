#include "exchange/caffe/Writing.h"

/// Layers that move numbers about, and merges.
namespace netloom::caffe {
namespace {

/// The most bottoms or tops that one of our layers may turn into.
constexpr std::int64_t mostParts = 4096;

Held withAxis(Place& place, const Held& held, char role)
{
    return held.axis(role) > 0 ? held : place.arranged(held, held.axes + role);
}

Held writeReshape(Place& place)
{
    const Held& input = place.input();
    Held ordered = input;
    std::string have = input.axes;
    std::string want = input.shape.axes;
    for (std::string* axes : {&have, &want})
        std::erase_if(*axes, [&](char role) { return input.shape.size(role) == 1; });
    if (have != want)
        ordered = place.arranged(input, input.shape.axes);
    return place.reshaped(ordered, place.shape(), "");
}

/// The axes keep their roles, and move only when a layer needs them to.
Held writePermute(Place& place)
{
    return place.input();
}

Held writeSlice(Place& place)
{
    const char role = place["axis"].text().front();
    const Held& input = place.input();
    const std::int64_t size = input.shape.size(role);
    const std::int64_t count = place.shape().size(role);
    const std::int64_t given = place["start"].integer();
    const std::int64_t start = given < 0 ? std::max<std::int64_t>(given + size, 0) : given;
    const std::int64_t step = place["step"].integer();
    if (step == 1 || count == 1)
        return place.sliced(input, role, start, start + count, "");
    if (count > mostParts)
        place.refuseSetting("step");
    std::set<std::int64_t> bounds{0, size};
    for (std::int64_t cell = 0; cell < count; ++cell)
        bounds.insert({start + cell * step, start + cell * step + 1});
    const std::vector<Held> parts = place.cut(input, role, Sizes(bounds.begin(), bounds.end()), "_cut");
    std::vector<Held> kept;
    for (std::size_t part = start > 0 ? 1 : 0; std::ssize(kept) < count; part += 2)
        kept.push_back(parts[part]);
    return place.concatenated(kept, role, "");
}

/// As a Concat, since OpenCV does not read Caffe's Tile.
Held repeated(Place& place, const Held& held, char role, std::int64_t count, const std::string& suffix)
{
    if (count > mostParts)
        place.refuse(NL_TR("Export", "such layer for the axes {axes}").with("axes", held.shape.text()));
    return place.concatenated(std::vector(count, withAxis(place, held, role)), role, suffix);
}

Held writeRepeat(Place& place)
{
    return repeated(place, place.input(), place["axis"].text().front(), place["count"].integer(), "");
}

Held writeShuffle(Place& place)
{
    Held input = place.channelsFirst(place.input());
    const std::int64_t channels = input.shape.size('C');
    const std::int64_t groups = place["groups"].integer();
    if (groups == 1 || groups == channels)
        return input;
    const Shape grouped{{groups, channels / groups, input.shape.elements() / channels}, "xyz"};
    return place.reshaped(place.permuted(place.reshaped(input, grouped, "_groups"), "yxz"), {input.sizes(), input.axes},
                          "");
}

/// Caffe does not broadcast: all inputs get the same axes, and the result's sizes along all but `except`.
std::vector<Held> linedUp(Place& place, char except = 0)
{
    std::string axes = place.input().axes;
    if (std::ranges::any_of(place.shape().axes, [&](char role) { return place.input().axis(role) == 0; }))
        axes = place.shape().axes;
    std::vector<Held> parts;
    for (std::size_t port = 0; port < place.layer.inputs.size(); ++port) {
        Held part = place.arranged(place.input(port), axes);
        for (const char role : axes)
            if (role != except && part.shape.size(role) != place.shape().size(role))
                part = repeated(place, part, role, place.shape().size(role), "_spread");
        parts.push_back(part);
    }
    return parts;
}

Held writeConcat(Place& place)
{
    const char role = place["axis"].text().front();
    return place.concatenated(linedUp(place, role), role, "");
}

Held writeMerge(Place& place)
{
    const std::string& type = place.layer.type->name;
    const std::size_t count = place.layer.inputs.size();
    std::vector<double> factors;
    if (type == "Average")
        factors.assign(count, 1 / double(count));
    if (type == "Subtract") {
        factors.assign(count, -1);
        factors.front() = 1;
    }
    return place.combined(linedUp(place), type == "Maximum" ? wire::Eltwise::MAX : wire::Eltwise::SUM, "", factors);
}

/// A factor for each channel, as in squeeze and excitation, is a Scale with two bottoms.
Held writeMultiply(Place& place)
{
    const std::int64_t channels = place.shape().size('C');
    for (std::size_t port = 0; port < 2 && place.layer.inputs.size() == 2; ++port) {
        const Held& whole = place.input(port);
        const Held& factors = place.input(1 - port);
        if (whole.shape.elements() == place.shape().elements() && whole.shape.elements() > channels &&
            factors.shape.size('C') == channels && factors.shape.elements() == channels && channels > 1) {
            const Held input = place.channelsFirst(whole);
            wire::Layer& layer = place.add("Scale", {input.blob, place.arranged(factors, "C").blob});
            layer.mutable_scale_param()->set_axis(0);
            return input.in(layer);
        }
    }
    return place.combined(linedUp(place), wire::Eltwise::PROD, "");
}

} // namespace

Writers shapeWriters()
{
    return {{"Flatten", writeReshape}, {"Reshape", writeReshape}, {"Permute", writePermute},
            {"Slice", writeSlice},     {"Repeat", writeRepeat},   {"ChannelShuffle", writeShuffle},
            {"Concat", writeConcat},   {"Add", writeMerge},       {"Subtract", writeMerge},
            {"Average", writeMerge},   {"Maximum", writeMerge},   {"Multiply", writeMultiply}};
}

} // namespace netloom::caffe
