#include "exchange/onnx/in/View.h"

#include <algorithm>
#include <numeric>

namespace netloom::onnx::in {
namespace {

void extend(Axis& axis, const Axis& more)
{
    for (const Piece& piece : more) {
        if (piece.size == 1)
            continue;
        if (!axis.empty() && axis.back().role == piece.role && axis.back().stride == piece.size * piece.stride)
            axis.back() = {piece.role, axis.back().size * piece.size, piece.stride};
        else
            axis.push_back(piece);
    }
}

Axis allPieces(const View& view)
{
    Axis all;
    for (const Axis& axis : view.axes)
        extend(all, axis);
    return all;
}

bool has(const std::string& roles, char role)
{
    return roles.find(role) != std::string::npos;
}

char firstFree(const std::string& taken, std::string_view choices)
{
    const std::size_t place = choices.find_first_not_of(taken);
    require(place != std::string_view::npos);
    return choices[place];
}

/// Nothing if a new axis would end in the middle of a piece.
std::optional<View> regrouped(const View& view, const Sizes& sizes)
{
    Axis left = allPieces(view);
    auto next = left.begin();
    View result{view.stage};
    for (std::int64_t wanted : sizes) {
        Axis& axis = result.axes.emplace_back();
        for (; wanted > 1 && wanted % next->size == 0; ++next) {
            axis.push_back(*next);
            wanted /= next->size;
        }
        if (wanted == 1)
            continue;
        const std::int64_t rest = next->size / wanted;
        if (next->size % wanted != 0 || next->role == batchRole)
            return std::nullopt;
        axis.push_back({next->role, wanted, next->stride * rest});
        next->size = rest;
    }
    return result;
}

StageId addReshape(Net& net, StageId input, const Shape& shape)
{
    if (net[input].shape == shape)
        return input;
    if (shape.axes == "C")
        return net.add({.type = "Flatten", .inputs = {input}, .shape = shape, .name = "flatten"});
    Value sizes = Value::array();
    for (const char role : shape.axes)
        sizes.append(role == 'T' && net[input].varies ? Value() : Value(shape.size(role)));
    return net.add({.type = "Reshape",
                    .inputs = {input},
                    .attributes = Value::object({{"shape", sizes}, {"axes", shape.axes}}),
                    .shape = shape,
                    .name = "reshape"});
}

StageId addPermute(Net& net, StageId input, const std::string& order)
{
    const Shape shape = net[input].shape.ordered(order);
    if (shape == net[input].shape)
        return input;
    return net.add({.type = "Permute",
                    .inputs = {input},
                    .attributes = Value::object({{"axes", shape.axes}}),
                    .shape = shape,
                    .name = "permute"});
}

/// Channels that are split in two and swapped have a layer of their own.
View unshuffled(Net& net, const View& view)
{
    for (std::size_t axis = 0; axis < view.rank(); ++axis) {
        Axis pieces = view.pieces(axis);
        const std::int64_t channels = net[view.stage].shape.size('C');
        const auto pair = std::ranges::adjacent_find(pieces, [&](const Piece& first, const Piece& second) {
            return first.role == 'C' && second.role == 'C' && first.size * second.size == channels;
        });
        if (pair == pieces.end())
            continue;
        View result = view.of(net.add({.type = "ChannelShuffle",
                                       .inputs = {view.stage},
                                       .attributes = Value::object({{"groups", pair[1].size}}),
                                       .name = "shuffle"}));
        *pieces.erase(pair) = {'C', channels};
        result.axes[axis] = pieces;
        return result;
    }
    return view;
}

/// A stage whose values lie in the order in which the view reads them.
StageId inReadingOrder(Net& net, const View& view)
{
    View sample = view;
    for (Axis& axis : sample.axes)
        std::erase_if(axis, [](const Piece& piece) { return piece.role == batchRole; });
    const Axis pieces = allPieces(sample);
    const Shape shape = net[view.stage].shape;
    const auto placeOf = [&](std::int64_t index) {
        return std::pair(shape.axes.find(pieces[index].role), -pieces[index].stride);
    };
    Sizes stored = progression(std::ssize(pieces));
    std::ranges::sort(stored, {}, placeOf);
    if (std::ranges::is_sorted(stored))
        return view.stage;

    // A role in several pieces needs an axis for each.
    std::string order(pieces.size(), noRole);
    for (std::size_t index = 0; index < pieces.size(); ++index)
        if (pieces[index].stride == 1)
            order[index] = pieces[index].role;
    if (!has(order, noRole)) {
        std::ranges::copy_if(shape.axes, std::back_inserter(order), [&](char role) { return shape.size(role) == 1; });
        return addPermute(net, view.stage, order);
    }
    Shape split;
    for (const std::int64_t index : stored) {
        if (order[index] == noRole)
            order[index] = firstFree(order, "DHWCT");
        split = split.with(order[index], pieces[index].size);
    }
    return addPermute(net, addReshape(net, view.stage, split), order);
}

void recordWishes(Net& net, const View& view, const std::string& roles, bool isWeak)
{
    const std::uint64_t inputs = net[view.stage].openInputs;
    for (std::size_t axis = 0; inputs != 0 && axis < view.rank(); ++axis)
        if (view.axes[axis].size() == 1 && roles[axis] != noRole)
            net.wishes.push_back({inputs, view.axes[axis][0].role, roles[axis], isWeak});
}

View arrangedQuietly(Net& net, const View& original, const std::string& roles, Fit fit)
{
    const View view = unshuffled(net, original);
    const Shape shape = net[view.stage].shape;
    Shape wanted = shapeOf(view.sizes(), roles);
    Shape renamed = shape;
    std::ranges::fill(renamed.axes, noRole);
    bool isRenaming = true;
    bool fits = true;
    for (std::size_t axis = 0; axis < view.rank(); ++axis) {
        const Axis pieces = view.pieces(axis);
        if (roles[axis] == batchRole || roles[axis] == noRole) {
            require(roles[axis] == batchRole ? isWhole(net, view, axis, batchRole) : pieces.empty());
            continue;
        }
        require(pieces.empty() || !view.holds(axis, batchRole));
        require(!variesAlong(net, view, axis) || (roles[axis] == 'T' && isWhole(net, view, axis, 'T')));
        fits &= isWhole(net, view, axis, roles[axis]);
        if (!pieces.empty() && isWhole(net, view, axis, pieces[0].role))
            renamed.axes[shape.axes.find(pieces[0].role)] = roles[axis];
        else
            isRenaming &= pieces.empty();
    }
    if (fits && (fit == Fit::Loose || std::ranges::is_permutation(shape.axes, wanted.axes)))
        return fit == Fit::Loose ? view : viewOf(net, view.stage, roles);
    if (!isRenaming)
        return viewOf(net, addReshape(net, inReadingOrder(net, view), wanted), roles);
    // The axes that have a size stay in the stage's order.
    std::erase(renamed.axes, noRole);
    std::string order = wanted.axes;
    auto next = renamed.axes.begin();
    for (char& role : order)
        role = has(renamed.axes, role) ? *next++ : role;
    return viewOf(net, addReshape(net, view.stage, wanted.ordered(order)), roles);
}

bool linesUp(const Net& net, const View& first, const View& second)
{
    for (std::size_t axis = 0; axis < first.rank(); ++axis)
        for (const Piece& piece : first.pieces(axis)) {
            const std::int64_t other = piece.role == batchRole ? net.batch : net[second.stage].shape.size(piece.role);
            if (second.size(axis) == 1 ? other != 1 : second.pieces(axis) != first.pieces(axis))
                return false;
        }
    return true;
}

} // namespace

std::int64_t View::size(std::size_t axis) const
{
    const Axis& all = axes.at(axis);
    return std::accumulate(all.begin(), all.end(), std::int64_t(1),
                           [](std::int64_t size, const Piece& piece) { return size * piece.size; });
}

Sizes View::sizes() const
{
    Sizes all;
    for (std::size_t axis = 0; axis < rank(); ++axis)
        all.push_back(size(axis));
    return all;
}

Axis View::pieces(std::size_t axis) const
{
    Axis joined;
    extend(joined, axes.at(axis));
    return joined;
}

bool View::holds(std::size_t axis, char role) const
{
    return std::ranges::count(axes.at(axis), role, &Piece::role) > 0;
}

View View::of(StageId other, std::size_t axis, char role, std::int64_t size) const
{
    View result = of(other);
    for (Axis& pieces : result.axes)
        std::erase_if(pieces, [&](const Piece& piece) { return piece.role == role; });
    result.axes.at(axis) = {{role, size}};
    return result;
}

View View::transposed(const Sizes& order) const
{
    View result{stage};
    for (const std::int64_t axis : orderedBy(progression(std::ssize(axes)), order))
        result.axes.push_back(axes[axis]);
    return result;
}

View View::raised(std::size_t wantedRank) const
{
    View result = *this;
    result.axes.insert(result.axes.begin(), std::max(wantedRank, rank()) - rank(), Axis());
    return result;
}

View viewOf(const Net& net, StageId stage, const std::string& roles)
{
    View view{stage};
    for (const char role : roles)
        view.axes.push_back(role == noRole ? Axis()
                                           : Axis{{role, role == batchRole ? net.batch : net[stage].shape.size(role)}});
    return view;
}

Shape shapeOf(const Sizes& sizes, const std::string& roles)
{
    Shape shape;
    for (std::size_t axis = 0; axis < roles.size(); ++axis)
        if (roles[axis] != batchRole && roles[axis] != noRole)
            shape = shape.with(roles[axis], sizes.at(axis));
    return shape.axes.empty() ? Shape{{1}, "C"} : shape;
}

std::string spatialRoles(std::size_t count)
{
    require(count <= 4);
    return std::array{"", "T", "HW", "DHW", "TDHW"}[count];
}

bool isWhole(const Net& net, const View& view, std::size_t axis, char role)
{
    const std::int64_t size = role == batchRole ? net.batch : net[view.stage].shape.size(role);
    return view.pieces(axis) == (size == 1 ? Axis() : Axis{{role, size}});
}

bool variesAlong(const Net& net, const View& view, std::size_t axis)
{
    return net[view.stage].varies && view.holds(axis, 'T');
}

View reshaped(Net& net, View view, const Sizes& sizes)
{
    require(std::ranges::all_of(sizes, [](std::int64_t size) { return size > 0; }));
    require(product(sizes) == product(view.sizes()));
    if (sizes == view.sizes())
        return view;
    std::optional<View> result = regrouped(view, sizes);
    if (!result) {
        view = arranged(net, regrouped(view, {net.batch, product(sizes) / net.batch}).value(), "NC");
        result = regrouped(view, sizes);
    }
    // Axes that keep their place and their size of 1 keep their hints.
    for (std::size_t axis = 0; axis < std::min(sizes.size(), view.rank()) && sizes[axis] == view.size(axis); ++axis)
        if (sizes[axis] == 1)
            result.value().axes[axis] = view.axes[axis];
    return result.value();
}

std::string onlyAt(const View& view, std::size_t axis, char role)
{
    std::string given(view.rank(), noRole);
    given.at(axis) = role;
    return given;
}

std::string rolesOf(const Net& net, const View& view, std::string given)
{
    given.resize(view.rank(), noRole);
    const auto offer = [&](char role, const auto& suits) {
        for (std::size_t axis = 0; axis < view.rank() && !has(given, role); ++axis)
            if ((given[axis] == noRole || given[axis] == '?') && suits(axis))
                given[axis] = role;
    };
    const auto isSingle = [&](std::size_t axis) { return view.size(axis) == 1; };
    const Shape& shape = net[view.stage].shape;
    offer(batchRole, [&](std::size_t axis) { return view.holds(axis, batchRole); });
    offer(batchRole, [&](std::size_t axis) { return isSingle(axis) && given[axis] == noRole; });
    for (const char role : shape.axes)
        offer(role, [&](std::size_t axis) { return view.holds(axis, role) && isWhole(net, view, axis, role); });
    for (std::size_t last = view.rank(); last-- > 0;)
        offer('C', [&](std::size_t axis) { return axis == last && view.holds(axis, 'C') && !isSingle(axis); });
    for (const char role : shape.axes)
        if (shape.size(role) == 1)
            offer(role, isSingle);

    const auto isNeedy = [&](std::size_t axis) { return given[axis] == '?' || !isSingle(axis); };
    std::size_t count = 0;
    for (std::size_t axis = 0; axis < view.rank(); ++axis)
        count += given[axis] != batchRole && (given[axis] != noRole || isNeedy(axis));
    offer('C', isNeedy);
    for (const char role : spatialRoles(std::max<std::size_t>(count, 1) - 1) + "HWDT")
        offer(role, isNeedy);
    return given;
}

View arranged(Net& net, const View& view, const std::string& roles, Fit fit)
{
    require(roles.size() == view.rank());
    recordWishes(net, view, roles, fit == Fit::Loose);
    return arrangedQuietly(net, view, roles, fit);
}

View withChannelsAt(Net& net, const View& view, std::size_t axis)
{
    const std::string given = onlyAt(view, axis, 'C');
    recordWishes(net, view, given, false);
    if (net[view.stage].shape.has('C') && isWhole(net, view, axis, 'C'))
        return view;
    return arrangedQuietly(net, view, rolesOf(net, view, given), Fit::Exact);
}

StageId inOwnOrder(Net& net, const View& view, const std::string& given)
{
    std::string roles = rolesOf(net, view, given);
    std::ranges::replace(roles, noRole, '?');
    if (std::ranges::count(roles, '?') > 0 && !has(roles, batchRole))
        roles[roles.find('?')] = batchRole;
    roles = rolesOf(net, view, roles);
    return addPermute(net, arrangedQuietly(net, view, roles, Fit::Exact).stage, shapeOf(view.sizes(), roles).axes);
}

void lineUp(Net& net, std::vector<View>& views, std::optional<std::size_t> joined)
{
    const auto agrees = [&](const View& one) {
        return std::ranges::all_of(views, [&](const View& other) { return linesUp(net, one, other); });
    };
    if (!joined && std::ranges::all_of(views, agrees))
        return;
    // The roles of a value that no input decides any more cannot be wished otherwise.
    const View leader = std::ranges::max(views, {}, [&](const View& view) {
        return std::tuple(net[view.stage].varies, net[view.stage].openInputs == 0, product(view.sizes()));
    });
    std::string given(leader.rank(), noRole);
    for (std::size_t axis = 0; axis < given.size(); ++axis)
        if (axis == joined || std::ranges::any_of(views, [&](const View& view) { return view.size(axis) > 1; }))
            given[axis] = '?';
    const std::string roles = rolesOf(net, leader, given);
    require(!joined || roles[*joined] != batchRole);
    for (View& view : views)
        view = arranged(net, view, roles, Fit::Loose);
    if (!joined)
        return;
    const char role = roles[*joined];
    if (!net[views[0].stage].shape.has(role))
        views[0] = arrangedQuietly(net, views[0], roles, Fit::Exact);
    views[0] = views[0].of(views[0].stage, *joined, role, views[0].size(*joined));
}

View merged(Net& net, const std::vector<View>& views, Stage stage)
{
    View result = views.at(0);
    for (const View& view : views) {
        stage.inputs.push_back(view.stage);
        const Shape& shape = net[view.stage].shape;
        for (const char role : shape.axes)
            stage.shape = stage.shape.with(role, std::max(shape.size(role), stage.shape.size(role)));
        for (std::size_t axis = 0; axis < view.rank(); ++axis)
            if (view.size(axis) > result.size(axis))
                result.axes[axis] = view.axes[axis];
    }
    for (const View& view : views)
        if (net[view.stage].shape.rank() == stage.shape.rank()) {
            stage.shape = stage.shape.ordered(net[view.stage].shape.axes);
            break;
        }
    for (Axis& axis : result.axes)
        std::erase_if(axis, [&](const Piece& piece) { return piece.size == 1 && stage.shape.size(piece.role) > 1; });
    return result.of(net.add(std::move(stage)));
}

} // namespace netloom::onnx::in
