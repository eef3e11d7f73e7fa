#include "exchange/dl4j/reading/Network.h"

#include <algorithm>
#include <bit>
#include <cmath>

// A configuration keeps no input type. It follows from the first layers, and from the preprocessors that it led to.
namespace netloom::dl4j {
namespace {

constexpr std::int64_t largestSide = 4096;

using Path = std::vector<const Vertex*>;

Sizes ordered(std::int64_t channels, Sizes positions, bool channelsLast)
{
    positions.insert(channelsLast ? positions.end() : positions.begin(), channels);
    return positions;
}

/// The depth, height and width that a preprocessor states, if it does.
Sizes statedPositions(const Part& preprocessor)
{
    Sizes sizes;
    for (const char* key : {"inputdepth", "inputheight", "inputwidth"})
        if (preprocessor[key].isNumber())
            sizes.push_back(preprocessor.integer(key));
    return preprocessor.is({"rnntocnn"}) ? Sizes() : sizes;
}

Part preprocessorOf(const Vertex& vertex)
{
    return vertex.part.is({"preprocessor"}) ? Part(vertex.part["preprocessor"]) : vertex.preprocessor;
}

/// The shortest way from an input to a vertex that `isGoal`, through those that `isPassable`. Empty if there is none.
template <class Goal, class Passable>
Path pathTo(const Network& network, const std::string& input, Goal isGoal, Passable isPassable)
{
    std::map<const Vertex*, const Vertex*> cameFrom;
    Path queue{nullptr};
    for (std::size_t done = 0; done < queue.size(); ++done)
        for (const Vertex* next : network.consumersOf(done == 0 ? input : queue[done]->name)) {
            if (!cameFrom.emplace(next, queue[done]).second)
                continue;
            if (isGoal(*next)) {
                Path path;
                for (const Vertex* step = next; step; step = cameFrom[step])
                    path.push_back(step);
                std::ranges::reverse(path);
                return path;
            }
            if (isPassable(*next))
                queue.push_back(next);
        }
    return {};
}

bool keepsChannels(const Vertex& vertex)
{
    const Part layer = Unwrapped(vertex.part).layer;
    return spatialRank(layer) > 0 || layer.is({"activation", "dropout", "localresponsenormalization", "elementwise",
                                               "scale", "shift", "mask", "prelu", "batchnormalization", "globalpooling",
                                               "lasttimestep", "reversetimeseries", "preprocessor"});
}

bool keepsPositions(const Vertex& vertex)
{
    return !Unwrapped(vertex.part).layer.is({"globalpooling"}) &&
           (keepsChannels(vertex) || vertex.part.is({"merge", "subset"}));
}

/// What a layer makes of a size along one of its axes: (size + shift) / divisor * factor + offset.
struct Resizing {
    std::int64_t shift = 0;
    std::int64_t divisor = 1;
    std::int64_t factor = 1;
    std::int64_t offset = 0;
};

Resizing resizingOf(const Part& layer, std::size_t axis)
{
    const std::size_t rank = spatialRank(layer);
    if (axis >= rank)
        return {};
    const auto along = [&](const char* key, std::int64_t usual) { return layer.sizes(key, rank, usual)[axis]; };
    const bool crops = layer.kind().starts_with("cropping");
    if (crops || layer.kind().starts_with("zeropadding")) {
        const Sizes ends = layer.sizes(crops ? "cropping" : "padding", 2 * rank, 0);
        return {.offset = (crops ? -1 : 1) * (ends[2 * axis] + ends[2 * axis + 1])};
    }
    if (layer.kind().starts_with("upsampling"))
        return {.factor = along("size", 2)};
    const std::int64_t stride = std::max<std::int64_t>(along("stride", 1), 1);
    const bool isSame = layer.word("convolutionmode") == "same";
    const std::int64_t lost =
        isSame ? 1 : along("dilation", 1) * (along("kernelsize", 1) - 1) + 1 - 2 * along("padding", 0);
    if (layer.kind().starts_with("deconvolution"))
        return {.factor = stride, .offset = isSame ? 0 : lost - stride};
    return {.shift = stride - lost, .divisor = stride};
}

/// The input sizes that the layers of a path, all but its last, turn into `wanted`.
Sizes sidesThatGive(const Path& path, std::size_t axis, std::int64_t wanted)
{
    std::vector<Resizing> steps;
    for (const Vertex* vertex : std::span(path).first(path.size() - 1))
        steps.push_back(resizingOf(Unwrapped(vertex->part).layer, axis));
    Sizes sides;
    for (std::int64_t side = 1; side <= largestSide; ++side) {
        std::int64_t size = side;
        for (const Resizing& step : steps) {
            const std::int64_t windows = std::clamp<std::int64_t>((size + step.shift) / step.divisor, 0, 1 << 30);
            size = size <= 0 || windows == 0 ? 0 : windows * step.factor + step.offset;
        }
        if (size == wanted)
            sides.push_back(side);
    }
    return sides;
}

/// The square or cube that the last layer of a path would get its `nIn` from. Empty if there is none.
Sizes evenPositions(const Path& path, std::size_t rank)
{
    std::int64_t channels = 0;
    for (const Vertex* vertex : std::span(path).first(path.size() - 1))
        if (const std::int64_t given = Unwrapped(vertex->part).layer.integer("nout"); given > 0)
            channels = given;
    const std::int64_t width = Unwrapped(path.back()->part).layer.integer("nin");
    if (channels <= 0 || width <= 0)
        return {};
    const Sizes positions(rank, std::llround(std::pow(double(width) / double(channels), 1.0 / double(rank))));
    return product(positions) * channels == width ? positions : Sizes();
}

/// Works back from the first layer that takes a map as a vector.
Sizes positionsOf(const Network& network, const std::string& input, std::size_t rank, InputGuess& guess)
{
    const auto flattens = [&](const Vertex& vertex) {
        return statedPositions(preprocessorOf(vertex)).size() == rank ||
               Unwrapped(vertex.part).layer.is({"dense", "output"});
    };
    const Path path = pathTo(network, input, flattens, keepsPositions);
    guess.isFree = path.empty();
    if (guess.isFree)
        return Sizes(rank, rank == 2 ? 224 : 32);
    Sizes positions(rank, 0);
    Sizes ends = statedPositions(preprocessorOf(*path.back()));
    guess.isAmbiguous = ends.size() != rank || ends.front() <= 0;
    if (guess.isAmbiguous)
        ends = evenPositions(path, rank);
    // Strides hide the exact size. People choose ImageNet's, or else one that halves well.
    const auto appeal = [](std::int64_t side) { return side == 224 ? 64 : std::countr_zero(std::uint64_t(side)); };
    for (std::size_t axis = 0; axis < ends.size(); ++axis) {
        const Sizes sides = sidesThatGive(path, axis, ends[axis]);
        if (!sides.empty())
            positions[axis] = std::ranges::max(sides, {}, appeal);
        guess.isAmbiguous |= sides.size() > 1;
    }
    return positions;
}

std::optional<InputGuess> fromInputType(const Part& type)
{
    const bool last = type.isChannelsLast().value_or(false);
    const std::int64_t length = type.integer("timeserieslength");
    const Sizes map{type.integer("height"), type.integer("width")};
    Sizes sizes;
    if (type.is({"feedforward"}))
        sizes = {type.integer("size")};
    else if (type.is({"recurrent"}))
        sizes = ordered(type.integer("size"), {length > 0 ? length : varyingSize}, last);
    else if (type.is({"convolutional", "convolutionalflat"}))
        sizes = ordered(type.integer("channels", type.integer("depth")), map, last);
    else if (type.is({"convolutional3d"}))
        sizes = ordered(type.integer("channels"), {type.integer("depth"), map[0], map[1]}, last);
    else
        return std::nullopt;
    return InputGuess{.sizes = sizes, .channelsLast = last};
}

/// How many axes a vertex needs its input to have, or 0 if any number will do.
std::size_t rankNeededBy(const Vertex& vertex)
{
    const Unwrapped unwrapped(vertex.part);
    const Part& layer = unwrapped.layer;
    if (spatialRank(layer) > 0)
        return spatialRank(layer) + 1;
    if (unwrapped.isPerStep || preprocessorOf(vertex).is({"rnntofeedforward", "rnntocnn"}) ||
        layer.is({"lstm", "graveslstm", "gravesbidirectionallstm", "simplernn", "gru", "rnnoutput", "rnnloss",
                  "lasttimestep", "selfattention", "learnedselfattention", "recurrentattention", "globalpooling",
                  "locallyconnected1d"}))
        return 2;
    return layer.is({"localresponsenormalization", "cnnloss", "locallyconnected2d"}) ? 3 : 0;
}

InputGuess fromLayers(const Network& network, const std::string& input)
{
    const auto tellsChannels = [](const Vertex& vertex) {
        return Unwrapped(vertex.part).layer.integer("nin") > 0 || !statedPositions(preprocessorOf(vertex)).empty();
    };
    const Path path = pathTo(network, input, tellsChannels, keepsChannels);
    if (path.empty())
        return {};
    const Part first = Unwrapped(path.back()->part).layer;
    if (first.is({"embeddingsequence"})) {
        const bool varies = first.flag("inferinputlength", false) || first.integer("inputlength") <= 1;
        return {
            .sizes = {varies ? varyingSize : first.integer("inputlength")}, .holdsIndices = true, .isSequence = true};
    }
    if (first.is({"embedding"})) {
        const auto needsSteps = [](const Vertex& vertex) { return rankNeededBy(vertex) == 2; };
        const bool hasSteps = !pathTo(network, path.back()->name, needsSteps, keepsChannels).empty();
        return {.sizes = {hasSteps ? varyingSize : 1}, .holdsIndices = true, .isSequence = hasSteps};
    }

    const Part preprocessor = preprocessorOf(*path.back());
    const Sizes stated = statedPositions(preprocessor);
    std::size_t rank = stated.empty() ? 0 : stated.size() + 1;
    std::optional<bool> last;
    for (const Vertex* vertex : path) {
        rank = rank > 0 ? rank : rankNeededBy(*vertex);
        last = last ? last : preprocessorOf(*vertex).isChannelsLast();
        last = last ? last : Unwrapped(vertex->part).layer.isChannelsLast();
    }
    if (rank == 0) {
        // A Dense or a batch norm takes any rank here, so the first layer that minds decides.
        const auto minds = [](const Vertex& vertex) { return rankNeededBy(vertex) > 0; };
        const auto passes = [](const Vertex& vertex) { return keepsChannels(vertex) || vertex.part.is({"dense"}); };
        const Path further = pathTo(network, input, minds, passes);
        if (!further.empty() && !further.back()->preprocessor.is({"feedforwardtocnn", "feedforwardtocnn3d"}))
            rank = rankNeededBy(*further.back());
    }
    InputGuess guess{.channelsLast = last.value_or(false)};
    const Sizes positions = rank <= 1   ? Sizes()
                            : rank == 2 ? Sizes{varyingSize}
                                        : positionsOf(network, input, rank - 1, guess);
    const std::int64_t channels = stated.empty() ? first.integer("nin") : preprocessor.integer("numchannels", 1);
    guess.sizes = ordered(channels, positions, guess.channelsLast);
    return guess;
}

} // namespace

InputGuess guessInput(const Network& network, std::size_t place)
{
    const InputGuess guess = fromLayers(network, network.inputs[place]);
    const Value::Array& types = network.root["networkinputtypes"].items();
    const Part type(place < types.size() ? types[place] : network.root["inputtype"], "inputtype");
    return guess.holdsIndices ? guess : fromInputType(type).value_or(guess);
}

} // namespace netloom::dl4j
