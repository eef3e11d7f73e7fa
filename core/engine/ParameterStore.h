#pragma once

#include "engine/Fault.h"
#include "ops/OpGraph.h"

namespace netloom {

/// Where each parameter lies in the flat buffers: the same in every space, and in the order in which the backward
/// pass finishes them.
struct ParameterLayout {
    std::vector<op::Range> ranges;
    std::int64_t elements = 0;

    explicit ParameterLayout(const OpGraph& graph);
};

/// All state that outlives a step. Each parameter has one home space, which holds its true value. A device
/// that fails throws a Fault.
class ParameterStore {
public:
    /// The flat buffers of one space. Further ones hold more optimiser state.
    enum Plane { WeightPlane, GradientPlane, GatheredPlane, FirstStatePlane };

    /// A copy on the host. Planes that hold no state are empty.
    struct State {
        std::vector<Buffer> planes;
        std::vector<std::int64_t> counts;
    };

    /// Where the gradients of an update over this many batches end up.
    static Plane gradientsOf(int parts) { return parts > 1 ? GatheredPlane : GradientPlane; }

    /// The graph must outlive the store. Weights start as zeros.
    ParameterStore(const OpGraph& graph, std::vector<MemorySpace*> spaces, DataType precision, int stateCount);

    const ParameterLayout& layout() const { return m_layout; }
    /// Allocated on first use, so that inference pays for no gradients.
    std::byte* plane(SpaceIndex space, int plane);
    std::size_t planeBytes() const { return m_layout.elements * byteSize(m_precision); }
    /// In one space, or in all.
    std::size_t allocatedBytes(std::optional<SpaceIndex> space = {}) const;

    /// Takes its weight and optimiser state along.
    void move(int parameter, SpaceIndex space);
    void count(int counter, std::int64_t batches) { m_counts[counter] += batches; }

    /// Both are in the layout of a weights file.
    Tensor read(int parameter, int which = WeightPlane);
    void write(int parameter, const Tensor& value, int which = WeightPlane);
    /// False while one of the optimiser's planes has not been needed where the parameter is.
    bool holdsState(int parameter, int state) const { return isKept(m_homes[parameter], FirstStatePlane + state); }

    State copyState();
    /// Brings every parameter home to the host, without touching a device's values, and frees the other planes.
    void restore(const State& state);

private:
    bool isKept(SpaceIndex space, int plane) const;
    std::byte* address(SpaceIndex space, int plane, int parameter);

    const OpGraph& m_graph;
    std::vector<MemorySpace*> m_spaces;
    DataType m_precision;
    ParameterLayout m_layout;
    std::vector<std::vector<Buffer>> m_planes;
    std::vector<SpaceIndex> m_homes;
    std::vector<std::int64_t> m_counts;
};

} // namespace netloom
