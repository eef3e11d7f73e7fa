#pragma once

#include "exchange/onnx/in/Net.h"

namespace netloom::onnx::in {

/// One of a stage's axes, the batch, or a factor of one: the heads in `C`.
struct Piece {
    char role = 0;
    std::int64_t size = 1;
    /// How far one of its steps goes along the role.
    std::int64_t stride = 1;

    bool operator==(const Piece&) const = default;
};

/// An axis of ONNX's, as the pieces that it runs through, the slowest first. A piece of size 1 is only a hint.
using Axis = std::vector<Piece>;

/// How an ONNX value reads a stage. Transposing and reshaping change only this, so they need no layer unless a later
/// one cannot find its axes by role.
struct View {
    StageId stage = -1;
    std::vector<Axis> axes;

    std::size_t rank() const { return axes.size(); }
    std::int64_t size(std::size_t axis) const;
    Sizes sizes() const;
    /// Without the hints, and with neighbouring pieces of a role joined.
    Axis pieces(std::size_t axis) const;
    bool holds(std::size_t axis, char role) const;
    /// The same reading of another stage.
    [[nodiscard]] View of(StageId other) const { return {other, axes}; }
    /// The same, where the axis is that stage's whole role.
    [[nodiscard]] View of(StageId other, std::size_t axis, char role, std::int64_t size) const;
    [[nodiscard]] View transposed(const Sizes& order) const;
    /// With axes of size 1 in front.
    [[nodiscard]] View raised(std::size_t wantedRank) const;
};

/// `roles` has one letter for each axis, and may have `batchRole` and `noRole`.
View viewOf(const Net& net, StageId stage, const std::string& roles);
Shape shapeOf(const Sizes& sizes, const std::string& roles);
/// `T`, `HW`, `DHW` or `TDHW`.
std::string spatialRoles(std::size_t count);
/// Whether the axis is just that role of the stage.
bool isWhole(const Net& net, const View& view, std::size_t axis, char role);
bool variesAlong(const Net& net, const View& view, std::size_t axis);

View reshaped(Net& net, View view, const Sizes& sizes);

/// The roles that need the fewest changes. `given` fixes some; its `?` asks for a role even at size 1, and its
/// `noRole` leaves the choice.
std::string rolesOf(const Net& net, const View& view, std::string given = "");
/// A `given` that says something of one axis.
std::string onlyAt(const View& view, std::size_t axis, char role);

enum class Fit {
    Exact,
    /// Axes of size 1 may be missing or spare, as in a merge.
    Loose,
};

/// The same value, read from a stage in which each axis is whole and has its role. Adds layers where it must.
View arranged(Net& net, const View& view, const std::string& roles, Fit fit = Fit::Exact);
/// The same, for a layer that works on `C` and does not mind the other axes.
View withChannelsAt(Net& net, const View& view, std::size_t axis);
/// A stage that has the value's axes in their order, apart from the batch.
StageId inOwnOrder(Net& net, const View& view, const std::string& given);

/// Makes values of one rank line up by role as they do by position. They may differ along `joined`.
void lineUp(Net& net, std::vector<View>& views, std::optional<std::size_t> joined = {});
/// Adds a stage whose inputs are lined up, with the shape that a merge gives.
View merged(Net& net, const std::vector<View>& views, Stage stage);

} // namespace netloom::onnx::in
