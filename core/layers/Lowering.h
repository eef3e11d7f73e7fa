#pragma once

#include "layers/Problem.h"
#include "layers/Schema.h"

#include <unordered_map>

namespace netloom {

/// A shape in which every axis knows its origin.
struct TracedShape {
    Shape shape;
    std::vector<OriginId> origins;
    int lengthFeed = none;

    /// Sets or appends the axis that `origin` describes.
    void set(const OpGraph& graph, OriginId origin);
};

/// What a layer sees while it checks its inputs and turns itself into ops. Analysis and training run the same code.
class Lowering {
public:
    /// What all layers of one network add to.
    struct Output {
        OpGraph graph;
        std::vector<Problem> problems;
        std::unordered_map<std::string, int> parameterIndex;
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
    /// By value, because adding to the graph moves its lists.
    TracedShape traced(ValueId value) const;
    Shape shape(ValueId value) const { return graph().values[value].shape; }

    OriginId addOrigin(SizeOrigin origin) const;
    /// The origin of a size that an attribute gives directly.
    OriginId settingOrigin(char role, std::int64_t size, std::string attribute) const;
    op::Control addControl(double start) const;
    ValueId addFeed(Feed feed, TracedShape shape) const;
    /// Gives the owner's parameter of that name, making it if this is its first use.
    ValueId addParameter(Parameter parameter);
    ValueId emit(op::Any kind, std::vector<ValueId> inputs, TracedShape shape, DataType type = DataType::Float32);

    /// Records the problem and returns `none`, so that a layer can `return fail(…)`.
    ValueId fail(Problem problem);
    bool failed() const { return m_failed; }
    /// Fails unless the first input has every one of `roles` and, if `exactly`, no others.
    bool requireRoles(std::string_view roles, bool exactly);

    /// The shape that a failed layer would have given, for the window to show.
    std::optional<Shape> attempted;

private:
    ValueId addValue(ValueInfo::Source source, std::size_t index, TracedShape shape, DataType type) const;

    Output& m_output;
    Subject m_subject;
    bool m_failed = false;
};

} // namespace netloom
