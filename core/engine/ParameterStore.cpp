#include "engine/ParameterStore.h"

#include <algorithm>
#include <numeric>

namespace netloom {
namespace {

/// The axis order that moves axis 1 to the end, or with `back`, that moves it home again.
std::vector<std::size_t> channelsLastOrder(std::size_t rank, bool back)
{
    std::vector<std::size_t> order(rank);
    std::iota(order.begin(), order.end(), 0);
    if (rank > 2)
        std::rotate(order.begin() + 1, back ? order.end() - 1 : order.begin() + 2, order.end());
    return order;
}

} // namespace

ParameterLayout::ParameterLayout(const OpGraph& graph) : ranges(graph.parameters.size())
{
    for (std::size_t index = ranges.size(); index-- > 0;) {
        const Parameter& parameter = graph.parameters[index];
        ranges[index] = {.offset = elements,
                         .count = parameter.kind == Parameter::Kind::Counter ? 0 : product(parameter.sizes)};
        elements += std::int64_t(aligned(ranges[index].count * sizeof(float)) / sizeof(float));
    }
}

ParameterStore::ParameterStore(const OpGraph& graph, std::vector<MemorySpace*> spaces, DataType precision,
                               int stateCount)
    : m_graph(graph), m_spaces(std::move(spaces)), m_precision(precision), m_layout(graph), m_planes(m_spaces.size()),
      m_homes(graph.parameters.size(), hostSpace), m_counts(graph.parameters.size())
{
    for (std::vector<Buffer>& planes : m_planes)
        planes.resize(FirstStatePlane + stateCount);
}

std::byte* ParameterStore::plane(SpaceIndex space, int plane)
{
    Buffer& buffer = m_planes[space][plane];
    if (!buffer.data())
        buffer = allocateIn(*m_spaces[space], space, planeBytes());
    return buffer.data();
}

std::size_t ParameterStore::allocatedBytes(std::optional<SpaceIndex> space) const
{
    std::size_t bytes = 0;
    for (SpaceIndex index = 0; index < std::ssize(m_planes); ++index)
        for (const Buffer& buffer : m_planes[index])
            bytes += space.value_or(index) == index ? buffer.size() : 0;
    return bytes;
}

bool ParameterStore::isKept(SpaceIndex space, int plane) const
{
    return plane != GradientPlane && plane != GatheredPlane && m_planes[space][plane].data();
}

std::byte* ParameterStore::address(SpaceIndex space, int plane, int parameter)
{
    return this->plane(space, plane) + m_layout.ranges[parameter].offset * byteSize(m_precision);
}

void ParameterStore::move(int parameter, SpaceIndex space)
{
    const SpaceIndex home = m_homes[parameter];
    if (home == space)
        return;
    const std::size_t bytes = m_layout.ranges[parameter].count * byteSize(m_precision);
    for (int which = 0; which < std::ssize(m_planes[home]); ++which)
        if (isKept(home, which))
            checkTransfer(transfer(*m_spaces[space], address(space, which, parameter), *m_spaces[home],
                                   address(home, which, parameter), bytes),
                          home == hostSpace ? space : home);
    m_homes[parameter] = space;
}

Tensor ParameterStore::read(int parameter, int which)
{
    if (m_graph.parameters[parameter].kind == Parameter::Kind::Counter) {
        Tensor count(DataType::Int64, {});
        count.values<std::int64_t>()[0] = m_counts[parameter];
        return count;
    }
    const Sizes& sizes = m_graph.parameters[parameter].sizes;
    Sizes stored;
    for (const std::size_t axis : channelsLastOrder(sizes.size(), false))
        stored.push_back(sizes[axis]);
    Tensor value(m_precision, stored);
    const SpaceIndex home = m_homes[parameter];
    checkTransfer(m_spaces[home]->download(value.bytes().data(), address(home, which, parameter), value.bytes().size()),
                  home);
    return sizes.size() > 2 ? value.permuted(channelsLastOrder(sizes.size(), true)) : value;
}

void ParameterStore::write(int parameter, const Tensor& value, int which)
{
    if (m_graph.parameters[parameter].kind == Parameter::Kind::Counter) {
        m_counts[parameter] = std::int64_t(value.get(0));
        return;
    }
    Tensor stored = value.converted(m_precision);
    if (const std::size_t rank = value.sizes().size(); rank > 2)
        stored = stored.permuted(channelsLastOrder(rank, false));
    const SpaceIndex home = m_homes[parameter];
    checkTransfer(m_spaces[home]->upload(address(home, which, parameter), stored.bytes().data(), stored.bytes().size()),
                  home);
}

ParameterStore::State ParameterStore::copyState()
{
    State state{.planes = std::vector<Buffer>(m_planes[hostSpace].size()), .counts = m_counts};
    const std::size_t size = byteSize(m_precision);
    for (int which = 0; which < std::ssize(state.planes); ++which) {
        // Neighbours with one home come in one transfer. The last parameter lies first.
        for (std::size_t end = m_homes.size(), start = end; end > 0; end = start) {
            const SpaceIndex home = m_homes[end - 1];
            while (start > 0 && (m_homes[start - 1] == home || m_layout.ranges[start - 1].count == 0))
                --start;
            if (!isKept(home, which))
                continue;
            Buffer& copy = state.planes[which];
            if (!copy.data())
                copy = Buffer(hostMemory(), planeBytes());
            const std::size_t from = m_layout.ranges[end - 1].offset * size;
            const std::size_t to = (m_layout.ranges[start].offset + m_layout.ranges[start].count) * size;
            checkTransfer(m_spaces[home]->download(copy.data() + from, plane(home, which) + from, to - from), home);
        }
    }
    return state;
}

void ParameterStore::restore(const State& state)
{
    for (std::vector<Buffer>& planes : m_planes)
        for (Buffer& buffer : planes)
            buffer = {};
    for (int which = 0; which < std::ssize(state.planes); ++which)
        if (state.planes[which].data())
            std::copy_n(state.planes[which].data(), planeBytes(), plane(hostSpace, which));
    m_homes.assign(m_homes.size(), hostSpace);
    m_counts = state.counts;
}

} // namespace netloom
