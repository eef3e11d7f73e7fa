#include "exchange/onnx/in/Reader.h"

#include <algorithm>
#include <set>

namespace netloom::onnx::in {
namespace {

/// Large enough for any window.
constexpr std::int64_t anySize = 1024;

struct Layout {
    Sizes sizes;
    std::string roles;
};

Layout channelsFirst(std::int64_t channels, std::size_t spatial)
{
    Layout layout{{1, channels}, "NC" + spatialRoles(spatial)};
    layout.sizes.resize(layout.roles.size(), anySize);
    return layout;
}

/// As much as the node's own settings and weights say about its input.
Layout likelyLayout(const Reader& reader)
{
    static const std::set<std::string> perChannel{"BatchNormalization", "InstanceNormalization", "LayerNormalization",
                                                  "RMSNormalization"};
    static const std::set<std::string> anyShape{"GlobalAveragePool", "GlobalMaxPool", "LRN",
                                                "Dropout",           "Resize",        "Upsample"};
    const Node& node = reader.node();
    const std::string& type = node.type;
    if (type == "Conv" || type == "ConvTranspose") {
        const Sizes& sizes = reader.constant(1).sizes;
        const Sizes channels{sizes.at(1), std::max<std::int64_t>(node.integer("group", 1), 1)};
        return channelsFirst(type == "Conv" ? product(channels) : sizes[0], sizes.size() - 2);
    }
    if (type == "MaxPool" || type == "AveragePool")
        return channelsFirst(2, node.integers("kernel_shape").size());
    if (type == "Gemm" || type == "MatMul")
        return channelsFirst(reader.constant(1).sizes.at(node.integer("transB", 0) != 0), 0);
    if (type == "LSTM" || type == "GRU" || type == "RNN")
        return {{anySize, 1, reader.constant(1).sizes.at(2)}, "TNC"};
    if (perChannel.contains(type))
        return channelsFirst(reader.constant(1).count(), type == "InstanceNormalization" ? 2 : 0);
    if (anyShape.contains(type))
        return channelsFirst(2, 2);
    if (type == "Softmax" || type == "LogSoftmax" || type == "Concat")
        return channelsFirst(2, 0);
    require(type == "PRelu" || formulaOf(node));
    for (std::size_t place = 0; place < reader.count(); ++place)
        if (reader.isConstant(place) && reader.constant(place).count() > 1) {
            // One number a channel.
            const Sizes& sizes = reader.constant(place).sizes;
            Layout layout{broadcastSizes(sizes, {1, 1})};
            for (const std::int64_t size : layout.sizes)
                layout.roles += size == product(sizes) ? 'C' : noRole;
            require(layout.roles.find('C') != std::string::npos);
            return layout;
        }
    // A Scale could not be given its weights without the number of channels.
    require(type == "Clip" || type == "PRelu" ||
            std::ranges::none_of(progression(std::ssize(node.inputs)),
                                 [&](std::int64_t place) { return reader.isConstant(place); }));
    return channelsFirst(2, 0);
}

bool flattens(const Reader& reader)
{
    if (reader.node().type == "Flatten")
        return reader.node().integer("axis", 1) == 1;
    if (reader.node().type != "Reshape")
        return false;
    const Node* maker = reader.operand(1).maker;
    return reader.isConstant(1) ? reader.constant(1).count() == 2
                                : maker && maker->type == "Concat" && maker->inputs.size() == 2;
}

} // namespace

std::optional<std::vector<View>> assumedViews(Reader& reader)
{
    Net& net = reader.net;
    const std::string& type = reader.node().type;
    const auto isSize = [&](std::size_t place) {
        return reader.has(place) && !reader.isConstant(place) && net[reader.view(place).stage].isSize;
    };
    require(!isSize(0) && !(formulaOf(reader.node()) && isSize(1)));
    // Layers find their axes by role, so these are most likely there only to suit the next one.
    if (type == "Identity" || type == "Transpose" || type == "Squeeze" || type == "Unsqueeze" ||
        (type == "Cast" && !isIntegerType(reader.node().integer("to", 0)))) {
        reader.give(reader.view(0));
        return std::nullopt;
    }
    if (flattens(reader)) {
        reader.give(View{net.add({.type = "Flatten", .inputs = {reader.view(0).stage}, .isBlind = true})});
        return std::nullopt;
    }
    std::vector<View> views(reader.count());
    std::optional<View> sighted;
    for (std::size_t place = 0; place < reader.count(); ++place)
        if (reader.has(place) && !reader.isConstant(place) && !net[reader.view(place).stage].isBlind)
            sighted = reader.view(place);
    const Layout layout = likelyLayout(reader);
    for (std::size_t place = 0; place < reader.count(); ++place) {
        if (!reader.has(place) || reader.isConstant(place) || !net[reader.view(place).stage].isBlind || isSize(place))
            continue;
        const StageId stage = reader.view(place).stage;
        const Shape shape = sighted ? net[sighted->stage].shape : shapeOf(layout.sizes, layout.roles);
        require(shape.elements() > 0 && shape.elements() <= mostElements / 64);
        net[stage].shape = shape;
        net[stage].varies = false;
        views[place] = sighted ? sighted->of(stage) : viewOf(net, stage, layout.roles);
    }
    return views;
}

} // namespace netloom::onnx::in
