#include "exchange/caffe/Reading.h"

#include <algorithm>

/// Layers that move numbers about. None may touch the batch.
namespace netloom::caffe {
namespace {

Result reshaped(const Site& site, const Sizes& sizes)
{
    const std::string axes = usualAxes(sizes.size());
    const Term input = site.input();
    if (axes.empty())
        return std::nullopt;
    if (sizes.size() == 1 && (sizes.front() == -1 || (input.shape && sizes.front() == input.shape->elements())))
        return site.add("Flatten", {input}, Value::object(), "", axes);
    return site.add("Reshape", {input}, Value::object({{"shape", Value::arrayOf(sizes)}, {"axes", axes}}), "", axes);
}

Result readFlatten(Site& site)
{
    const Term input = site.input();
    const std::size_t first = input.axes.find(input.role(site.layer.flatten_param().axis()));
    const std::size_t last = input.axes.find(input.role(site.layer.flatten_param().end_axis()));
    if (first == 0 && last == input.axes.size() - 1)
        return reshaped(site, {-1});
    if (!input.shape || last == std::string::npos || first > last)
        return std::nullopt;
    Sizes sizes = input.shape->sizes;
    sizes.erase(sizes.begin() + std::ptrdiff_t(first), sizes.begin() + std::ptrdiff_t(last));
    sizes[first] = -1;
    return reshaped(site, sizes);
}

Result readReshape(Site& site)
{
    const wire::Reshape& reshape = site.layer.reshape_param();
    const Term input = site.input();
    // With the batch in front, and 0 for that and for each size that is unknown.
    Sizes old = input.shape ? input.shape->sizes : Sizes(input.axes.size(), 0);
    old.insert(old.begin(), 0);
    const std::int64_t start = reshape.axis() < 0 ? std::ssize(old) + reshape.axis() + 1 : reshape.axis();
    const std::int64_t end = reshape.num_axes() == -1 ? std::ssize(old) : start + reshape.num_axes();
    if (start < 0 || start > end || end > std::ssize(old))
        return std::nullopt;
    Sizes sizes(old.begin(), old.begin() + start);
    for (const std::int64_t size : reshape.shape().dim())
        sizes.push_back(size == 0 && sizes.size() < old.size() ? old[sizes.size()] : size);
    sizes.insert(sizes.end(), old.begin() + end, old.end());
    if (sizes.size() < 2)
        return std::nullopt;
    const std::int64_t batch = sizes.front();
    sizes.erase(sizes.begin());
    const bool isOpen = std::ranges::count(sizes, -1) > 0;
    if (std::ranges::count(sizes, 0) > 0 || std::ranges::min(sizes) < -1)
        return std::nullopt;
    const bool keepsCount = !isOpen && (!input.shape || product(sizes) == input.shape->elements());
    return batch == 0 || batch == site.reading.batchSize || keepsCount ? reshaped(site, sizes) : std::nullopt;
}

Result readPermute(Site& site)
{
    const auto& order = site.layer.permute_param().order();
    const Term input = site.input();
    if (!order.empty() && order[0] != 0)
        return std::nullopt;
    std::string axes;
    for (int place = 1; place < order.size(); ++place)
        axes += input.role(order[place]);
    for (const char role : input.axes)
        if (axes.find(role) == std::string::npos)
            axes += role;
    if (!areRoles(axes))
        return std::nullopt;
    return site.add("Permute", {input}, Value::object({{"axes", axes}}), "", axes);
}

/// With a single top, it only gives an output its name.
Result readSplit(Site& site)
{
    if (site.step.tops.empty() || !site.step.tops.front()->isOutput)
        return site.input();
    return site.add("Permute", {site.input()}, Value::object({{"axes", site.input().axes}}));
}

Result readConcat(Site& site)
{
    const wire::Concat& concat = site.layer.concat_param();
    const char role = site.input().role(concat.has_concat_dim() ? std::int64_t(concat.concat_dim()) : concat.axis());
    if (!role)
        return std::nullopt;
    if (site.step.bottoms.size() == 1)
        return site.input();
    std::vector<Term> inputs;
    inputs.reserve(site.step.bottoms.size());
    for (const Blob* bottom : site.step.bottoms)
        inputs.push_back(site.renamed(bottom->term, site.input().axes));
    return site.add("Concat", inputs, Value::object({{"axis", std::string(1, role)}}));
}

Value sliceOf(char role, std::int64_t start, const Value& stop)
{
    return Value::object({{"axis", std::string(1, role)}, {"start", start}, {"stop", stop}});
}

/// It fills in its tops itself: a Slice for each that is used, under the top's name.
Result readSlice(Site& site)
{
    const wire::Slice& slice = site.layer.slice_param();
    const Term input = site.input();
    const char role = input.role(slice.has_slice_dim() ? std::int64_t(slice.slice_dim()) : slice.axis());
    const std::int64_t count = std::ssize(site.step.tops);
    Sizes points(slice.slice_point().begin(), slice.slice_point().end());
    if (points.empty() && input.shape && count > 0 && input.shape->size(role) % count == 0)
        for (std::int64_t part = 1; part < count; ++part)
            points.push_back(input.shape->size(role) / count * part);
    if (!role || input.layer.empty() || std::ssize(points) != count - 1)
        return std::nullopt;
    Term result = input;
    for (std::int64_t part = 0; part < count; ++part) {
        Blob& top = *site.step.tops[part];
        if (top.readers.empty() && !top.isOutput)
            continue;
        const Value range = sliceOf(role, part == 0 ? 0 : points[part - 1], part + 1 < count ? points[part] : Value());
        result.layer = site.draft.add(top.name, "Slice", {input.layer}, range);
        result.shape = site.draft.shapeOf(result.layer);
        top.term = result;
    }
    return result;
}

Result readCrop(Site& site)
{
    const wire::Crop& crop = site.layer.crop_param();
    const std::string axes = usualAxes(site.input().axes.size());
    const std::size_t first = site.input().axes.find(site.input().role(crop.axis()));
    if (first == std::string::npos || axes.size() < 2 ||
        (crop.offset_size() > 1 && std::size_t(crop.offset_size()) != axes.size() - first))
        return std::nullopt;
    const auto offset = [&](std::size_t axis) -> std::int64_t {
        return crop.offset().empty() ? 0 : crop.offset(crop.offset_size() == 1 ? 0 : int(axis - first));
    };
    if (first != 1 && (!site.input(1).shape || site.input(1).axes.size() != axes.size()))
        return std::nullopt;
    Term result = site.renamed(site.input(), axes);
    if (first == 1) {
        Value before = Value::array();
        for (std::size_t axis = 1; axis < axes.size(); ++axis)
            before.append(offset(axis));
        return site.add("Crop", {result, site.renamed(site.input(1), axes)}, Value::object({{"before", before}}));
    }
    for (std::size_t axis = first; axis < axes.size(); ++axis)
        result = site.add("Slice", {result},
                          sliceOf(axes[axis], offset(axis), offset(axis) + site.input(1).shape->sizes[axis]),
                          axis + 1 < axes.size() ? "_" + axes.substr(axis, 1) : "");
    return result;
}

Result readTile(Site& site)
{
    const wire::Tile& tile = site.layer.tile_param();
    const char role = site.input().role(tile.axis());
    if (!role)
        return std::nullopt;
    return site.add("Repeat", {site.input()}, Value::object({{"axis", std::string(1, role)}, {"count", tile.tiles()}}));
}

Result readUpsample(Site& site)
{
    const Term input = site.renamed(site.input(), usualAxes(site.input().axes.size()));
    return site.add("Upsample", {input}, Value::object({{"factor", site.layer.upsample_param().scale()}}));
}

Result readShuffle(Site& site)
{
    return site.add("ChannelShuffle", {site.withChannelsAt(site.input(), site.input().role(1))},
                    Value::object({{"groups", site.layer.shuffle_channel_param().group()}}));
}

} // namespace

Readers shapeReaders()
{
    return {{"Flatten", {readFlatten}},   {"Reshape", {readReshape}},
            {"Permute", {readPermute}},   {"Concat", {readConcat, SIZE_MAX}},
            {"Slice", {readSlice}},       {"Crop", {readCrop, 2}},
            {"Split", {readSplit}},       {"Tile", {readTile}},
            {"Upsample", {readUpsample}}, {"ShuffleChannel", {readShuffle}}};
}

} // namespace netloom::caffe
