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

void check(const Failure& failure)
{
    if (failure)
        throw Error(NL_TR("Engine", "The weights could not be copied: {reason}").with("reason", failure->reason));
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
        buffer = Buffer(*m_spaces[space], m_layout.elements * byteSize(m_precision));
    return buffer.data();
}

std::size_t ParameterStore::allocatedBytes() const
{
    std::size_t bytes = 0;
    for (const std::vector<Buffer>& planes : m_planes)
        for (const Buffer& buffer : planes)
            bytes += buffer.size();
    return bytes;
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
        if (which != GradientPlane && which != GatheredPlane && m_planes[home][which].data())
            check(transfer(*m_spaces[space], address(space, which, parameter), *m_spaces[home],
                           address(home, which, parameter), bytes));
    m_homes[parameter] = space;
}

Tensor ParameterStore::read(int parameter, Plane which)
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
    check(m_spaces[home]->download(value.bytes().data(), address(home, which, parameter), value.bytes().size()));
    return sizes.size() > 2 ? value.permuted(channelsLastOrder(sizes.size(), true)) : value;
}

void ParameterStore::write(int parameter, const Tensor& value)
{
    if (m_graph.parameters[parameter].kind == Parameter::Kind::Counter) {
        m_counts[parameter] = std::int64_t(value.get(0));
        return;
    }
    Tensor stored = value.converted(m_precision);
    if (const std::size_t rank = value.sizes().size(); rank > 2)
        stored = stored.permuted(channelsLastOrder(rank, false));
    MemorySpace& home = *m_spaces[m_homes[parameter]];
    check(
        home.upload(address(m_homes[parameter], WeightPlane, parameter), stored.bytes().data(), stored.bytes().size()));
    check(home.synchronise());
}

} // namespace netloom
