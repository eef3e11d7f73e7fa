#include "exchange/onnx/in/Reader.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace netloom::onnx::in {
namespace {

Constant paddedConstant(Constant all, const Sizes& pads, double filling)
{
    for (std::size_t axis = 0; axis < all.rank(); ++axis) {
        const auto margin = [&](std::int64_t size) {
            Sizes sizes = all.sizes;
            sizes[axis] = size;
            return generated(sizes, all.isInteger(), [&](std::int64_t) { return filling; });
        };
        all = joinedAlong({margin(pads[axis]), all, margin(pads[axis + all.rank()])}, axis);
    }
    return all;
}

/// A Pad for the margins above 0 if `sign` is 1, and a Crop for those below if it is -1.
View withMargins(Net& net, const View& original, const Sizes& pads, std::int64_t sign, Stage stage)
{
    const std::size_t rank = original.rank();
    const auto margin = [&](std::size_t place) { return std::max<std::int64_t>(sign * pads[place], 0); };
    std::vector<bool> marks(rank);
    for (std::size_t axis = 0; axis < rank; ++axis)
        marks[axis] = margin(axis) + margin(axis + rank) > 0;
    if (std::ranges::count(marks, true) == 0)
        return original;
    const std::string roles = withSpatial(net, original, marks);
    const View view = arranged(net, original, roles);
    stage.inputs = {view.stage};
    stage.shape = net[view.stage].shape;
    Sizes before;
    Sizes after;
    for (const char role : spatialAmong(roles)) {
        before.push_back(margin(roles.find(role)));
        after.push_back(margin(roles.find(role) + rank));
        stage.shape = stage.shape.with(role, stage.shape.size(role) + sign * (before.back() + after.back()));
    }
    stage.attributes.set("before", Value::arrayOf(before));
    stage.attributes.set("after", Value::arrayOf(after));
    return viewOf(net, net.add(std::move(stage)), roles);
}

void readPad(Reader& reader)
{
    const std::size_t rank = reader.operand(0).sizes().size();
    const Sizes given = reader.list(1, "pads");
    const Sizes axes = reader.has(3) ? reader.constant(3).integers() : progression(std::int64_t(rank));
    require(given.size() == 2 * axes.size());
    Sizes pads(2 * rank);
    for (std::size_t index = 0; index < given.size(); ++index)
        pads[axisOf(axes[index % axes.size()], rank) + (index < axes.size() ? 0 : rank)] = given[index];
    const std::string mode = reader.node().text("mode", "constant");
    const double filling = mode != "constant" ? 0
                           : reader.has(2)    ? reader.constant(2).at(0)
                                              : reader.node().number("value", 0);
    require(mode == "constant" || (!reader.isConstant(0) && (mode == "reflect" || mode == "edge")));
    if (reader.isConstant(0)) {
        reader.give(paddedConstant(reader.constant(0), pads, filling));
        return;
    }
    // Another filling stays a placeholder, unless a pool takes it over.
    Stage pad = filling == 0
                    ? Stage{.type = "Pad", .attributes = Value::object({{"mode", mode == "constant" ? "zeros" : mode}})}
                    : reader.placeholder();
    if (mode == "constant")
        pad.scalars = {filling};
    const View cropped = withMargins(reader.net, reader.view(0), pads, -1, {.type = "Crop"});
    reader.give(withMargins(reader.net, cropped, pads, 1, std::move(pad)));
}

/// Whether a Resize by a whole factor takes the same cells as Netloom's Upsample.
bool samplesAlike(const Reader& reader, bool isLinear, std::int64_t factor)
{
    const bool isOld = reader.opset() < 11 || reader.node().type == "Upsample";
    const std::string places =
        reader.node().text("coordinate_transformation_mode", isOld ? "asymmetric" : "half_pixel");
    const std::string rounding = reader.node().text("nearest_mode", isOld ? "floor" : "round_prefer_floor");
    if (places.ends_with("half_pixel") || places == "half_pixel_symmetric")
        return isLinear || rounding.starts_with("round");
    if (places == "asymmetric")
        return !isLinear && (rounding == "floor" || (rounding == "round_prefer_floor" && factor == 2));
    return places == "tf_half_pixel_for_nn" && !isLinear && rounding == "floor";
}

Sizes resizeFactors(const Reader& reader)
{
    const View& view = reader.view(0);
    const Sizes axes = reader.node().integers("axes", progression(std::int64_t(view.rank())));
    const bool givesSizes = reader.has(3);
    Sizes factors(view.rank(), 1);
    for (std::size_t index = 0; index < axes.size(); ++index) {
        const std::size_t axis = axisOf(axes[index], view.rank());
        const double given = reader.count() == 1 ? reader.node().attributes["scales"].items().at(index).number()
                                                 : reader.constant(givesSizes      ? 3
                                                                   : reader.has(2) ? 2
                                                                                   : 1)
                                                       .at(std::int64_t(index));
        const double factor = givesSizes ? given / double(view.size(axis)) : given;
        require(factor >= 1 && factor <= 4096 && factor == std::floor(factor));
        factors[axis] = std::int64_t(factor);
    }
    return factors;
}

void readResize(Reader& reader)
{
    Net& net = reader.net;
    const Sizes factors = resizeFactors(reader);
    if (product(factors) == 1) {
        reader.give(reader.view(0));
        return;
    }
    std::vector<bool> marks;
    for (const std::int64_t factor : factors)
        marks.push_back(factor > 1);
    const std::string roles = withSpatial(net, reader.view(0), marks);
    const View view = arranged(net, reader.view(0), roles);
    const std::string mode = reader.node().text("mode", "nearest");
    Stage stage{.type = "Upsample", .inputs = {view.stage}, .shape = net[view.stage].shape};
    Sizes listed;
    for (const char role : spatialAmong(roles)) {
        listed.push_back(factors[roles.find(role)]);
        stage.shape = stage.shape.with(role, stage.shape.size(role) * listed.back());
    }
    stage.attributes =
        Value::object({{"factor", Value::arrayOf(listed)}, {"mode", mode == "nearest" ? mode : "linear"}});
    if (mode == "cubic" || !samplesAlike(reader, mode != "nearest", std::ranges::max(factors)))
        stage.notes.push_back(
            approximation(mode + ", " + reader.node().text("coordinate_transformation_mode", "asymmetric")));
    reader.give(viewOf(net, net.add(std::move(stage)), roles));
}

} // namespace

std::string spatialAmong(const std::string& roles)
{
    std::string spatial;
    std::ranges::copy_if(std::string_view("DHW"), std::back_inserter(spatial),
                         [&](char role) { return roles.find(role) != std::string::npos; });
    return spatial.empty() && roles.find('T') != std::string::npos ? "T" : spatial;
}

std::string withSpatial(const Net& net, const View& view, const std::vector<bool>& marked)
{
    std::string given;
    for (const bool mark : marked)
        given += mark ? '?' : noRole;
    std::string roles = rolesOf(net, view, given);
    const std::string spatial = spatialAmong(roles);
    const auto isMisplaced = [&](std::int64_t axis) {
        return marked[axis] && spatial.find(roles[axis]) == std::string::npos;
    };
    if (std::ranges::none_of(progression(std::ssize(roles)), isMisplaced))
        return roles;
    // The first axis that is left alone becomes the channels.
    Sizes others;
    bool hasChannels = false;
    for (std::size_t axis = 0; axis < roles.size(); ++axis) {
        if (roles[axis] == batchRole)
            require(!marked[axis]);
        else if (!marked[axis] && !variesAlong(net, view, axis) && !std::exchange(hasChannels, true))
            roles[axis] = 'C';
        else
            others.push_back(std::int64_t(axis));
    }
    for (std::size_t index = 0; index < others.size(); ++index)
        roles[others[index]] = spatialRoles(others.size())[index];
    require(others.size() < 4 || !marked[others[0]]);
    return roles;
}

Operators resizingOperators()
{
    return {{"Pad", readPad}, {"Resize", readResize}, {"Upsample", readResize}};
}

} // namespace netloom::onnx::in
