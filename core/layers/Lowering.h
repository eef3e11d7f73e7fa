#pragma once

#include "layers/Problem.h"
#include "layers/Schema.h"

#include <unordered_map>

namespace netloom {

/// A shape in which every axis knows its origin.
struct TracedShape {
    Shape shape;
    std::vector<OriginId> origins;
    /// Counts only while T varies.
    LengthId length = none;

    /// Sets or appends the axis that `origin` describes.
    void set(const OpGraph& graph, OriginId origin);
    /// As for a Shape.
    [[nodiscard]] TracedShape ordered(std::string_view order) const;
    [[nodiscard]] TracedShape without(char role) const { return ordered(shape.without(role).axes); }
};

/// What a layer sees while it checks its inputs and turns itself into ops. Analysis and training run the same code.
class Lowering {
public:
    /// What all layers of one network add to.
    struct Output {
        OpGraph graph;
        std::vector<Problem> problems;
        std::unordered_map<std::string, int> parameterIndex;

        /// Makes room for a usual network of this size, since growing the lists moves all that they hold.
        void expect(std::size_t layers);
    };

    struct Subject {
        LayerIndex layer = none;
        Settings settings;
        std::vector<ValueId> inputs;
        /// The layer that owns the parameters, and its settings: this layer itself unless it has `share`.
        LayerIndex owner = none;
        Settings ownerSettings;
    };

    Lowering(Output& output, Subject subject) : m_output(output), m_subject(std::move(subject)) {}

    const Value& operator[](std::string_view key) const { return m_subject.settings[key]; }
    const Settings& settings() const { return m_subject.settings; }
    const Settings& ownerSettings() const { return m_subject.ownerSettings; }
    LayerIndex layer() const { return m_subject.layer; }
    const std::string& path() const { return graph().layerPaths[layer()]; }
    OpGraph& graph() const { return m_output.graph; }

    const std::vector<ValueId>& inputs() const { return m_subject.inputs; }
    ValueId input() const { return inputs().front(); }
    /// By value, because adding to the graph moves its lists. `none` has no axes.
    TracedShape traced(ValueId value) const;
    Shape shape(ValueId value) const { return value == none ? Shape() : graph().values[value].shape; }
    DataType type(ValueId value) const { return value == none ? DataType::Float32 : graph().values[value].type; }

    OriginId addOrigin(SizeOrigin origin) const;
    /// The origin of a size that an attribute gives directly.
    OriginId settingOrigin(char role, std::int64_t size, std::string attribute) const;
    /// Equal rules are one rule, so that branches which change a length alike need no lining up.
    LengthId addLength(LengthRule rule) const;
    void requireLength(LengthCheck::Kind kind, LengthId length, LengthId bound) const;
    op::Control addControl(double start) const;
    ValueId addFeed(Feed feed, TracedShape shape) const;
    bool ownerHas(const std::string& parameter) const;
    /// Gives the owner's parameter of that name, making it if this is its first use.
    ValueId addParameter(Parameter parameter);
    /// After a failure these give `none`, and take it as an input too.
    ValueId emit(op::Any kind, std::vector<ValueId> inputs, TracedShape shape, DataType type = DataType::Float32);
    /// For an op that keeps its first input's shape.
    ValueId emit(op::Any kind, std::vector<ValueId> inputs);

    /// Records the problem and returns `none`, so that a layer can `return fail(…)`.
    ValueId fail(Problem problem);
    bool failed() const { return m_failed; }
    /// Fails unless the input has every one of `roles` and, if `exactly`, no others.
    bool requireRoles(std::string_view roles, bool exactly, int port = 0);

    /// The shape that a failed layer would have given, for the window to show.
    std::optional<Shape> attempted;

private:
    ValueId addValue(ValueInfo::Source source, std::size_t index, TracedShape shape, DataType type) const;

    Output& m_output;
    Subject m_subject;
    bool m_failed = false;
};

} // namespace netloom
