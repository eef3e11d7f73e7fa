#include "exchange/onnx/in/Reader.h"

#include <algorithm>
#include <cmath>

namespace netloom::onnx::in {
namespace {

/// A stage's channels as a linear function of another's.
struct Projection {
    StageId source = -1;
    Constant weight;
    Constant bias;
};

Projection selection(const Net& net, StageId source, std::int64_t first, std::int64_t width)
{
    const std::int64_t columns = net[source].shape.size('C');
    return {source,
            generated({width, columns}, false,
                      [&](std::int64_t index) { return index % columns == first + index / columns; }),
            filled({width}, 0)};
}

/// Nothing unless it comes from a Dense, through nothing but Scales and Slices of its channels.
std::optional<Projection> projectionOf(const Net& net, StageId id, int depth = 0)
{
    const Stage& stage = net[id];
    const std::int64_t width = stage.shape.size('C');
    if (stage.is("Dense"))
        return Projection{stage.inputs[0], stage.weights.at("weight"), filled({width}, 0)};
    const bool isPart =
        stage.is("Slice") && stage.attributes["axis"] == Value("C") && stage.attributes["start"].integer() >= 0;
    std::optional<Projection> result =
        (isPart || stage.is("Scale")) && depth < 8 ? projectionOf(net, stage.inputs[0], depth + 1) : std::nullopt;
    if (!result)
        return std::nullopt;
    const Projection old = *result;
    if (isPart) {
        const Sizes rows = progression(width, stage.attributes["start"].integer(), stage.attributes["step"].integer());
        return Projection{old.source, old.weight.taken(0, rows), old.bias.taken(0, rows)};
    }
    const Constant& factor = stage.weights.at("weight");
    if (factor.uniform() != 1)
        result->weight = generated(old.weight.sizes, false, [&](std::int64_t index) {
            return old.weight.at(index) * factor.at(index / old.weight.sizes[1]);
        });
    result->bias = generated({width}, false, [&](std::int64_t index) {
        return old.bias.at(index) * factor.at(index) +
               (stage.weights.contains("bias") ? stage.weights.at("bias").at(index) : 0);
    });
    return result;
}

/// The stage that has the view's steps along `T`, and its heads one after the other along `C`.
StageId asSequence(Net& net, const View& view)
{
    View sequence{view.stage, {{}, view.axes.at(view.rank() - 2), {}}};
    for (std::size_t axis = 0; axis < view.rank(); ++axis)
        if (axis + 2 != view.rank())
            for (const Piece& piece : view.pieces(axis))
                sequence.axes[piece.role == batchRole ? 0 : 2].push_back(piece);
    sequence.axes[2] = sequence.pieces(2);
    return arranged(net, sequence, "NTC").stage;
}

/// How many heads come before the batch in the leading axes, which queries, keys and values must agree on.
std::int64_t headsBeforeBatch(const View& view)
{
    std::int64_t count = 1;
    for (std::size_t axis = 0; axis + 2 < view.rank(); ++axis)
        for (const Piece& piece : view.pieces(axis)) {
            if (piece.role == batchRole)
                return count;
            count *= piece.size;
        }
    return 1;
}

View lastTwoSwapped(View view)
{
    std::swap(view.axes.at(view.rank() - 2), view.axes.at(view.rank() - 1));
    return view;
}

/// Takes a single factor off the view, and into `scale`.
View unscaled(const Net& net, View view, double& scale)
{
    for (; net[view.stage].is("Scale") && net[view.stage].formula && !net[view.stage].weights.contains("bias");
         view.stage = net[view.stage].inputs[0])
        scale *= net[view.stage].scalars[0];
    return view;
}

/// Adds a mask, in which `hides` tells the places that are not seen. It must hide nothing, or all later steps.
void applyMask(Scores& scores, const Constant& mask, const std::function<bool(double)>& hides)
{
    require(broadcastSizes(scores.sizes, mask.sizes) == scores.sizes && mask.count() > 0);
    if (mask.uniform() && !hides(mask.at(0)))
        return;
    const std::int64_t rows = scores.sizes[scores.sizes.size() - 2];
    const std::int64_t columns = scores.sizes.back();
    const Constant full = mask.broadcast(broadcastSizes(mask.sizes, {rows, columns}));
    for (std::int64_t index = 0; index < full.count(); ++index)
        require(hides(full.at(index)) == (index % columns > index / columns % rows));
    scores.isCausal = true;
}

bool isVeryLow(double number)
{
    return number <= -1e4;
}

void addMask(Scores& scores, const Constant& mask)
{
    applyMask(scores, mask, [](double number) {
        require(number == 0 || isVeryLow(number));
        return number != 0;
    });
}

Scores scoresOf(const Net& net, const View& queries, const View& keys)
{
    require(queries.rank() >= 2 && queries.rank() == keys.rank() &&
            queries.size(queries.rank() - 1) == keys.size(keys.rank() - 2));
    Scores scores{.sizes = queries.sizes()};
    scores.sizes.back() = keys.size(keys.rank() - 1);
    scores.queries = unscaled(net, queries, scores.scale);
    scores.keys = unscaled(net, keys, scores.scale);
    return scores;
}

/// ONNX's own operator, without its cache.
void readWhole(Reader& reader)
{
    Net& net = reader.net;
    const Node& node = reader.node();
    require(reader.count() <= 4 && node.number("softcap", 0) == 0);
    const auto byHead = [&](std::size_t place) {
        const View& view = reader.view(place);
        const std::int64_t heads = node.integer(place == 0 ? "q_num_heads" : "kv_num_heads", 0);
        require(!net[view.stage].isBlind && (view.rank() == 4 || heads > 0));
        return view.rank() == 4 ? view
                                : reshaped(net, view, {view.size(0), view.size(1), heads, view.size(2) / heads})
                                      .transposed({0, 2, 1, 3});
    };
    Scores scores = scoresOf(net, byHead(0), lastTwoSwapped(byHead(1)));
    scores.scale *= node.number("scale", 1 / std::sqrt(double(scores.queries.size(3))));
    scores.isCausal = node.integer("is_causal", 0) != 0;
    if (reader.has(3) && reader.constant(3).isInteger())
        applyMask(scores, reader.constant(3), [](double number) { return number == 0; });
    else if (reader.has(3))
        addMask(scores, reader.constant(3));
    const View result = attended(net, scores, byHead(2));
    reader.give(reader.view(0).rank() == 4 ? result
                                           : reshaped(net, result.transposed({0, 2, 1, 3}), reader.view(0).sizes()));
}

/// What a node makes of the scores that are its operand at `place`.
Scores advanced(const Reader& reader, std::size_t place)
{
    Scores scores = *reader.operand(place).scores;
    const std::string& type = reader.node().type;
    if (type == "Cast" || type == "Identity" || type == "Dropout")
        return scores;
    if (scores.isNormalised) {
        // A guard against rows that see nothing, which no mask of ours leaves.
        require(type == "Where" && place == 2 && reader.operand(0).maker && reader.operand(0).maker->type == "IsNaN");
    } else if (type == "Mul" || (type == "Div" && place == 0)) {
        const double number = reader.constant(1 - place).uniform().value();
        scores.scale *= type == "Mul" ? number : 1 / number;
    } else if (type == "Add") {
        addMask(scores, reader.constant(1 - place));
    } else if (type == "Where" && place > 0) {
        require(isVeryLow(reader.constant(3 - place).uniform().value()));
        applyMask(scores, reader.constant(0), [place](double number) { return (number != 0) == (place == 2); });
    } else {
        const std::size_t rank = scores.sizes.size();
        require(type == "Softmax" &&
                axisOf(reader.node().integer("axis", reader.opset() < 13 ? 1 : -1), rank) == rank - 1);
        scores.isNormalised = true;
    }
    return scores;
}

} // namespace

void giveScores(Reader& reader, const View& queries, const View& keys)
{
    const auto scores = std::make_shared<Scores>(scoresOf(reader.net, queries, keys));
    reader.give(Operand{.view = reader.blindPlaceholder(), .scores = scores});
}

View attended(Net& net, const Scores& scores, const View& values)
{
    const std::array views{scores.queries, lastTwoSwapped(scores.keys), values};
    const std::array stages{asSequence(net, views[0]), asSequence(net, views[1]), asSequence(net, views[2])};
    const std::int64_t width = net[stages[0]].shape.size('C');
    const std::int64_t depth = views[0].size(views[0].rank() - 1);
    for (std::size_t index = 1; index < views.size(); ++index)
        require(net[stages[index]].shape.size('C') == width && views[index].size(views[index].rank() - 1) == depth &&
                headsBeforeBatch(views[index]) == headsBeforeBatch(views[0]) &&
                net[stages[index]].shape.size('T') == scores.sizes.back());

    // The layer has its own projections. Where the file's do not suit it, they stay outside and its own only hand on.
    std::optional<Projection> queries = projectionOf(net, stages[0]);
    if (!queries || queries->weight.sizes[1] != width)
        queries = selection(net, stages[0], 0, width);
    std::optional<Projection> keys = projectionOf(net, stages[1]);
    std::optional<Projection> contents = projectionOf(net, stages[2]);
    if (!keys || !contents || keys->source != contents->source) {
        const bool areOne = stages[1] == stages[2];
        const StageId both = areOne ? stages[1]
                                    : net.add({.type = "Concat",
                                               .inputs = {stages[1], stages[2]},
                                               .shape = net[stages[1]].shape.with('C', 2 * width)});
        keys = selection(net, both, 0, width);
        contents = selection(net, both, areOne ? 0 : width, width);
    }
    if (const double factor = scores.scale * std::sqrt(double(depth)); std::abs(factor - 1) > 1e-6)
        for (Constant* part : {&queries->weight, &queries->bias})
            *part = generated(part->sizes, false, [&](std::int64_t index) { return part->at(index) * factor; });

    Stage stage{.type = "Attention",
                .inputs = {queries->source},
                .attributes = Value::object({{"heads", width / depth}, {"causal", scores.isCausal}}),
                .weights = {{"in_proj_bias", joinedAlong({queries->bias, keys->bias, contents->bias}, 0)},
                            {"out_proj.weight", selection(net, stages[0], 0, width).weight},
                            {"out_proj.bias", filled({width}, 0)}},
                .name = "attention",
                .handsOn = true};
    if (keys->source != queries->source)
        stage.inputs.push_back(keys->source);
    if (keys->weight.sizes[1] == width)
        stage.weights["in_proj_weight"] = joinedAlong({queries->weight, keys->weight, contents->weight}, 0);
    else
        stage.weights.insert(
            {{"q_proj_weight", queries->weight}, {"k_proj_weight", keys->weight}, {"v_proj_weight", contents->weight}});

    View result = views[0].of(net.add(std::move(stage)));
    net[result.stage].varies = net[queries->source].varies;
    std::int64_t stride = width;
    for (std::size_t axis = 0; axis < result.rank(); ++axis) {
        result.axes[axis] = result.pieces(axis);
        for (Piece& piece : result.axes[axis])
            if (piece.role != batchRole && axis + 2 != result.rank())
                piece = {'C', piece.size, stride /= piece.size};
    }
    result.axes[result.rank() - 2] = {{'T', net[result.stage].shape.size('T')}};
    Sizes sizes = scores.sizes;
    sizes.back() = depth;
    return reshaped(net, result, sizes);
}

bool readAttentionStep(Reader& reader)
{
    const std::string& type = reader.node().type;
    if (type == "Attention" || type == "Einsum") {
        type == "Einsum" ? readEinsum(reader) : readWhole(reader);
        return true;
    }
    for (std::size_t place = 0; place < reader.count(); ++place) {
        if (!reader.has(place) || !reader.operand(place).scores)
            continue;
        const Scores& scores = *reader.operand(place).scores;
        if (type == "Shape" || type == "Reshape")
            (type == "Shape" ? constantOperators() : shapeOperators()).at(type)(reader);
        else if (type == "MatMul" && place == 0 && scores.isNormalised && !reader.net[reader.view(1).stage].isBlind)
            reader.give(attended(reader.net, scores, reader.view(1)));
        else
            reader.give(Operand{.view = reader.blindPlaceholder(),
                                .scores = std::make_shared<Scores>(advanced(reader, place))});
        return true;
    }
    return false;
}

} // namespace netloom::onnx::in
