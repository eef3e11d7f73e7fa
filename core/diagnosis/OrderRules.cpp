#include "diagnosis/SilentMistakes.h"
#include "graph/Edits.h"

#include <algorithm>

/// Values that are read in another order than they were written.
namespace netloom {
namespace {

Shape withoutOnes(Shape shape)
{
    for (const char role : std::string(shape.axes))
        if (shape.size(role) == 1)
            shape = shape.without(role);
    return shape;
}

/// Whether `coarse` is `fine` with some neighbouring axes joined.
bool joinsNeighbours(const Sizes& fine, const Sizes& coarse)
{
    auto next = fine.begin();
    for (const std::int64_t size : coarse) {
        std::int64_t joined = next == fine.end() ? 1 : *next++;
        while (joined < size && next != fine.end())
            joined *= *next++;
        if (joined != size)
            return false;
    }
    return next == fine.end();
}

/// The order that the axes of `fine` would need for joining neighbours to give `coarse`. Of several, the one that keeps
/// most roles in their places. Empty if there is none.
std::string orderToJoin(const Shape& fine, const Shape& coarse)
{
    std::vector<std::size_t> places(fine.rank());
    for (std::size_t place = 0; place < places.size(); ++place)
        places[place] = place;
    std::string best;
    int bestKept = -1;
    do {
        std::string order;
        for (const std::size_t place : places)
            order += fine.axes[place];
        const int kept = int(order.front() == coarse.axes.front()) + int(order.back() == coarse.axes.back());
        if (kept > bestKept && joinsNeighbours(fine.ordered(order).sizes, coarse.sizes)) {
            best = order;
            bestKept = kept;
        }
    } while (std::ranges::next_permutation(places).found);
    return best;
}

/// The roles that `wanted` gives its sizes, in the order in which `found` has those sizes.
std::string rolesBySize(const Shape& found, Shape wanted)
{
    std::string axes;
    for (const std::int64_t size : found.sizes) {
        const auto match = std::ranges::find(wanted.sizes, size);
        if (match == wanted.sizes.end())
            return {};
        axes += wanted.axes[match - wanted.sizes.begin()];
        wanted = wanted.without(axes.back());
    }
    return wanted.rank() == 0 ? axes : "";
}

/// `order`, and then the axes of size 1 that it leaves out.
std::string completed(std::string order, const Shape& shape)
{
    std::ranges::copy_if(shape.axes, std::back_inserter(order), [&](char role) { return shape.size(role) == 1; });
    return order;
}

/// A run of layers that only cut the values up anew, such as a Flatten and a Reshape.
struct Recutting {
    LayerIndex first = none;
    LayerIndex last = none;
    Shape from;
    Shape to;
};

Proposals proposeUnscrambling(const Examination& examination, const Recutting& run)
{
    const LayerIndex source = examination.layer(run.first).inputs.front();
    const std::string& path = examination.layer(run.last).path;
    const auto reshapedTo = [&](const Shape& shape) {
        return examination.changed(examination.changed(examination.model, run.last, "axes", shape.axes), run.last,
                                   "shape", Value::arrayOf(shape.sizes));
    };
    Proposals proposals;
    if (const std::string axes = rolesBySize(run.from, run.to); axes == run.from.axes && run.first == run.last) {
        proposals.push_back(examination.removal(run.last));
    } else if (!axes.empty()) {
        if (examination.layer(source).type->family == Family::Input && run.first == run.last) {
            const Proposal reread = rereading(examination, source, axes);
            proposals.push_back(
                {.label =
                     NL_TR("Fixes", "{first}, and remove {layer}").with("first", reread.label).withName("layer", path),
                 .model = bypassLayer(reread.model, examination.id(run.last)),
                 .likely = true});
        }
        proposals.push_back({.label = NL_TR("Fixes", "Make {layer} only rename the axes to {axes}")
                                          .withName("layer", path)
                                          .with("axes", axes),
                             .model = reshapedTo({run.from.sizes, axes})});
    }
    const Shape from = withoutOnes(run.from);
    const Shape to = withoutOnes(run.to);
    if (const std::string order = orderToJoin(from, to); !order.empty() && proposals.empty()) {
        const std::string axes = completed(order, run.from);
        proposals.push_back(
            examination.insertion(NL_TR("Fixes", "Permute {source} to {axes} before {layer}").with("axes", axes),
                                  run.first, 0, "Permute", Value::object({{"axes", axes}})));
    } else if (const std::string split = orderToJoin(to, from); !split.empty() && proposals.empty()) {
        const Shape ordered = run.to.ordered(completed(split, run.to));
        proposals.push_back(
            {.label = NL_TR("Fixes", "Make {layer} give {shape}").withName("layer", path).with("shape", ordered.text()),
             .model = reshapedTo(ordered)});
    }
    return proposals;
}

/// The sizes show what was meant: they would come from joining or splitting axes, had those been moved first.
bool scrambles(const Shape& from, const Shape& to)
{
    if (from.rank() < 2 || to.rank() < 2 || from.varies() || joinsNeighbours(from.sizes, to.sizes) ||
        joinsNeighbours(to.sizes, from.sizes))
        return false;
    return !orderToJoin(from, to).empty() || !orderToJoin(to, from).empty();
}

/// The first ops that slide over or step through a value, with only changes of its numbers on the way.
std::vector<const Op*> firstWindows(const Flow& flow, ValueId start)
{
    std::vector<const Op*> found;
    for (std::vector pending{start}; !pending.empty();) {
        const ValueId value = pending.back();
        pending.pop_back();
        for (const Op* reader : flow.readers(value)) {
            const auto* convolution = std::get_if<op::Conv>(&reader->kind);
            const bool isPointwise =
                convolution && std::ranges::max(convolution->window, {}, &WindowAxis::kernel).kernel == 1;
            if (isPointwise || (reader->inputs.front() == value &&
                                isAnyOf<op::Dropout, op::Noise, op::BatchNorm, op::LayerNorm, op::GroupNorm, op::Scale,
                                        op::Activation, op::Resample>(*reader)))
                pending.push_back(reader->output);
            else if (isAnyOf<op::Conv, op::Pool, op::Recurrent>(*reader))
                found.push_back(reader);
        }
    }
    return found;
}

/// Whether the op treats a short axis as if it were long.
bool overruns(const Op& op, char role, const Shape& declared)
{
    constexpr std::int64_t farMore = 16;
    const std::int64_t size = declared.size(role);
    if (isAnyOf<op::Recurrent>(op))
        return role == 'T' && size == 1;
    const Window& window =
        isAnyOf<op::Conv>(op) ? std::get<op::Conv>(op.kind).window : std::get<op::Pool>(op.kind).window;
    const auto along = std::ranges::find(window, role, &WindowAxis::role);
    if (along == window.end() || along->kernel == 1)
        return false;
    // A window that is cut to fit the short axis shows that the shape is known.
    return role == 'T'
               ? along->reach() >= size && declared.size('C') >= farMore * size
               : std::ranges::all_of(window, [&](const WindowAxis& axis) { return axis.kernel == along->kernel; });
}

} // namespace

void findScrambling(Examination& examination, const Flow& flow)
{
    const OpGraph& graph = examination.analysis.graph;
    const auto isRecut = [&](const Op* op) {
        return op && isAnyOf<op::Reorder>(*op) && examination.layer(op->layer).type->family == Family::Shape;
    };
    for (const Op& last : graph.ops) {
        if (!isRecut(&last))
            continue;
        const Op* first = &last;
        const auto inputOf = [&](const Op* op) -> const Shape& { return graph.values[op->inputs.front()].shape; };
        while (inputOf(first).rank() == 1 && isRecut(flow.producer(first->inputs.front())))
            first = flow.producer(first->inputs.front());
        const Recutting run{
            .first = first->layer, .last = last.layer, .from = inputOf(first), .to = graph.values[last.output].shape};
        if (!scrambles(withoutOnes(run.from), withoutOnes(run.to)))
            continue;
        const Diagnostic diagnostic{
            .code = std::string(code::scramblingReshape),
            .severity = Severity::Warning,
            .attribute = "shape",
            .message =
                NL_TR("Diagnosis", "{layer} scrambles every sample: a reshape from {from} to {to} does not move axes.")
                    .with("from", run.from.sizesText())
                    .with("to", run.to.sizesText()),
            .details = {NL_TR("Diagnosis",
                              "It keeps the values in their order and only cuts them up anew. Layers find their "
                              "axes by role, so it is enough to name the roles rightly.")}};
        examination.report(diagnostic, run.last, run.last).propose = [&examination, run] {
            return proposeUnscrambling(examination, run);
        };
    }
}

void findSwappedAxes(Examination& examination, const Flow& flow)
{
    for (LayerIndex index = 0; index < std::ssize(examination.analysis.layers); ++index) {
        const AnalysedLayer& input = examination.layer(index);
        const auto likelier = input.state == AnalysedLayer::State::Sound ? likelierAxes(input) : std::nullopt;
        if (!likelier || examination.blames(index))
            continue;
        const char role = input.shape->axes[likelier->find('C')];
        const std::vector<const Op*> windows = firstWindows(flow, input.value);
        const auto overrunning =
            std::ranges::find_if(windows, [&](const Op* op) { return overruns(*op, role, *input.shape); });
        if (overrunning == windows.end())
            continue;
        const Diagnostic diagnostic{
            .code = std::string(code::swappedAxes),
            .severity = Severity::Warning,
            .attribute = "axes",
            .message = NL_TR("Diagnosis", "{layer} seems to have its axes swapped: {window} works along a {axis} of "
                                          "only {size}.")
                           .withName("window", examination.layer((*overrunning)->layer).path)
                           .with("axis", roleName(role))
                           .with("size", input.shape->size(role)),
            .details = {misreading(input, *likelier)}};
        examination.report(diagnostic, index, index).propose = [&examination, index, likelier] {
            return Proposals{rereading(examination, index, *likelier)};
        };
    }
}

} // namespace netloom
