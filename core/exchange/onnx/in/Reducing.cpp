#include "exchange/onnx/in/Reader.h"

#include <algorithm>
#include <cmath>

namespace netloom::onnx::in {
namespace {

Constant reducedConstant(const std::string& type, Constant all, const std::vector<bool>& marks)
{
    static const std::map<std::string, std::string> steps{{"ReduceSum", "Add"},
                                                          {"ReduceMean", "Mean"},
                                                          {"ReduceProd", "Mul"},
                                                          {"ReduceMax", "Max"},
                                                          {"ReduceMin", "Min"}};
    const Formula formula = formulaOf({.type = steps.at(type), .inputs = {""}});
    for (std::size_t axis = 0; axis < marks.size(); ++axis) {
        if (!marks[axis])
            continue;
        require(all.count() > 0);
        Sizes sizes = all.sizes;
        std::vector<double> row(sizes[axis]);
        sizes[axis] = 1;
        const std::int64_t inner = product(std::span(sizes).subspan(axis));
        all = generated(sizes, all.isInteger(), [&](std::int64_t index) {
            for (std::int64_t place = 0; place < std::ssize(row); ++place)
                row[place] = all.at((index / inner * std::ssize(row) + place) * inner + index % inner);
            return formula(row);
        });
    }
    return all;
}

/// A Dense of fixed weights takes the mean of the channels.
View meanAlong(Net& net, const View& view, std::size_t axis)
{
    const View mean = dense(net, view, axis, filled({1, view.size(axis)}, 1 / double(view.size(axis))));
    net[mean.stage].attributes.set("frozen", true);
    net[mean.stage].meanOver = "C";
    return mean;
}

/// A pool whose window is the whole axis.
View pooledAlong(Net& net, const View& original, std::size_t axis, bool isMaximum)
{
    std::vector<bool> marks(original.rank());
    marks[axis] = true;
    const std::string roles = withSpatial(net, original, marks);
    const View view = arranged(net, original, roles);
    const std::string spatial = spatialAmong(roles);
    const Shape shape = net[view.stage].shape.with(roles[axis], 1);
    Stage stage{.type = "AdaptiveAvgPool",
                .inputs = {view.stage},
                .attributes = Value::object({{"size", Value::arrayOf(shape.ordered(spatial).sizes)}}),
                .shape = shape};
    if (isMaximum) {
        require(spatial == spatialRoles(spatial.size()) && shape.rank() == spatial.size() + 1 && shape.has('C'));
        require(!variesAlong(net, view, axis));
        Sizes kernel(spatial.size(), 1);
        kernel[spatial.find(roles[axis])] = view.size(axis);
        stage.type = "MaxPool" + std::to_string(spatial.size()) + "D";
        stage.attributes = Value::object({{"kernel", Value::arrayOf(kernel)}});
    }
    return viewOf(net, net.add(std::move(stage)), roles);
}

/// The reduced axes stay, at size 1.
View reduced(Net& net, View view, const std::vector<bool>& marks, bool isMaximum, bool keeps)
{
    Sizes gone;
    Sizes left;
    for (std::size_t axis = 0; axis < view.rank(); ++axis) {
        require(!marks[axis] || !view.holds(axis, batchRole));
        if (marks[axis] ? view.size(axis) > 1 : !view.pieces(axis).empty() && !isWhole(net, view, axis, batchRole))
            (marks[axis] ? gone : left).push_back(std::int64_t(axis));
    }
    const auto isChannels = [&](std::int64_t axis) { return view.holds(axis, 'C') && isWhole(net, view, axis, 'C'); };
    const auto varies = [&](std::int64_t axis) { return variesAlong(net, view, axis); };
    // Straight after an input, a norm is known by its mean over the last axis.
    const bool startsNorm = keeps && gone.size() == 1 && left.size() <= 1 && gone[0] + 1 == std::ssize(marks) &&
                            !varies(gone[0]) && (left.empty() || !isChannels(left[0]));
    if (gone.size() == 1 && !isMaximum && (isChannels(gone[0]) || startsNorm))
        return meanAlong(net, view, gone[0]);
    if (gone.empty())
        return view;
    if (left.size() > 1 || std::ranges::any_of(left, varies)) {
        for (const std::int64_t axis : gone)
            view =
                isChannels(axis) && !isMaximum ? meanAlong(net, view, axis) : pooledAlong(net, view, axis, isMaximum);
        return view;
    }
    view.axes.emplace_back();
    view = withChannelsAt(net, view, left.empty() ? view.rank() - 1 : left[0]);
    view.axes.pop_back();
    for (std::size_t axis = 0; axis < view.rank(); ++axis)
        if (marks[axis])
            view.axes[axis].clear();
    return view.of(net.add({.type = isMaximum ? "GlobalMaxPool" : "GlobalAvgPool",
                            .inputs = {view.stage},
                            .shape = {{net[view.stage].shape.size('C')}, "C"},
                            .meanOver = isMaximum ? "" : "positions"}));
}

void readReduce(Reader& reader)
{
    const Node& node = reader.node();
    const Sizes sizes = reader.operand(0).sizes();
    const Sizes axes = reader.list(1, "axes");
    std::vector<bool> marks(sizes.size(), axes.empty() && node.integer("noop_with_empty_axes", 0) == 0);
    for (const std::int64_t axis : axes)
        marks[axisOf(axis, sizes.size())] = true;
    const bool keeps = node.integer("keepdims", 1) != 0;
    Sizes kept;
    for (std::size_t axis = 0; axis < sizes.size(); ++axis)
        if (keeps || !marks[axis])
            kept.push_back(marks[axis] ? 1 : sizes[axis]);
    if (reader.isConstant(0)) {
        reader.give(reducedConstant(node.type, reader.constant(0), marks).reshaped(kept));
        return;
    }
    require(node.type == "ReduceMean" || node.type == "ReduceSum" || node.type == "ReduceMax");
    View view = reduced(reader.net, reader.view(0), marks, node.type == "ReduceMax", keeps);
    if (node.type == "ReduceSum") {
        const std::int64_t count = product(sizes) / product(kept);
        view = scaled(reader.net, view, filled({}, double(count)), {});
    }
    for (std::size_t axis = sizes.size(); axis-- > 0;)
        if (marks[axis] && !keeps)
            view.axes.erase(view.axes.begin() + std::ptrdiff_t(axis));
    reader.give(view);
}

void readGlobalPool(Reader& reader)
{
    Net& net = reader.net;
    View view = withChannelsAt(net, reader.view(0), 1);
    require(isWhole(net, view, 0, batchRole));
    std::fill(view.axes.begin() + 2, view.axes.end(), Axis());
    const bool isMaximum = reader.node().type == "GlobalMaxPool";
    reader.give(view.of(net.add({.type = isMaximum ? "GlobalMaxPool" : "GlobalAvgPool",
                                 .inputs = {view.stage},
                                 .shape = {{view.size(1)}, "C"},
                                 .meanOver = isMaximum ? "" : "positions"})));
}

} // namespace

Operators reducingOperators()
{
    return {{"ReduceMean", readReduce},       {"ReduceSum", readReduce},  {"ReduceMax", readReduce},
            {"ReduceMin", readReduce},        {"ReduceProd", readReduce}, {"GlobalAveragePool", readGlobalPool},
            {"GlobalMaxPool", readGlobalPool}};
}

} // namespace netloom::onnx::in
