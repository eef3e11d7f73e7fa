#include "exchange/onnx/out/Site.h"

namespace netloom::onnx::out {
namespace {

std::string commonRoles(std::string axes, std::string_view others)
{
    std::erase_if(axes, [&](char role) { return others.find(role) == std::string_view::npos; });
    return axes;
}

Sizes placesOfOtherRoles(std::string_view axes, std::string_view others)
{
    Sizes places;
    for (std::int64_t place = 0; place < std::ssize(axes); ++place)
        if (others.find(axes[place]) == std::string_view::npos)
            places.push_back(place);
    return places;
}

} // namespace

Site::Site(const Analysis& analysis, Weights weights, Graph& graph)
    : m_analysis(analysis), m_graph(graph), m_placed(analysis.graph.values.size())
{
    for (const Parameter& entry : ops().parameters) {
        if (entry.kind == Parameter::Kind::Counter)
            continue;
        Tensor& tensor = weights.at(entry.name);
        m_known[entry.value] = {entry.name, tensor.type() == DataType::Float32 ? std::move(tensor)
                                                                               : tensor.converted(DataType::Float32)};
    }
}

Placed Site::arranged(ValueId value, const std::string& order)
{
    const Placed& from = m_placed[value];
    std::string& name = m_arrangements[{from.name, from.axes, order}];
    if (!name.empty())
        return {name, order};
    name = from.name;
    if (const Sizes dropped = placesOfOtherRoles(from.axes, order); !dropped.empty())
        name = node("Squeeze", {name, integers("axes", dropped)});
    const std::string kept = commonRoles(from.axes, order);
    if (const std::string wanted = commonRoles(order, kept); wanted != kept) {
        Sizes permutation;
        for (const char role : wanted)
            permutation.push_back(std::int64_t(kept.find(role)));
        name = node("Transpose", {name}, {{"perm", permutation}});
    }
    if (const Sizes added = placesOfOtherRoles(order, kept); !added.empty())
        name = node("Unsqueeze", {name, integers("axes", added)});
    return {name, order};
}

std::string Site::positionsOf(ValueId value) const
{
    return commonRoles(m_placed[value].axes, shape(value).without('C').axes);
}

Placed Site::asItLies(ValueId value)
{
    return arranged(value, "N" + commonRoles(m_placed[value].axes, shape(value).axes));
}

Placed Site::channelsFirst(ValueId value)
{
    return arranged(value, "NC" + positionsOf(value));
}

Placed Site::channelsLast(ValueId value)
{
    return arranged(value, "N" + positionsOf(value) + "C");
}

std::string Site::sizeOf(const Placed& placed, char role)
{
    return node("Shape", {placed.name}, {{"start", placed.axis(role)}, {"end", placed.axis(role) + 1}});
}

Placed Site::reshaped(const std::string& tensor, const Shape& shape, const std::string& axes)
{
    // To Reshape, 0 keeps the batch and -1 takes what is left.
    static_assert(varyingSize == -1);
    Sizes sizes;
    for (const char role : axes)
        sizes.push_back(role == 'N' ? 0 : shape.size(role));
    return {node("Reshape", {tensor, integers("shape", sizes)}), axes};
}

void Site::knowRows(ValueId part, ValueId whole, std::int64_t firstElement)
{
    const Known& source = m_known.at(whole);
    const std::int64_t count = shape(part).elements();
    Sizes sizes = source.tensor.sizes();
    sizes.front() /= source.tensor.elements() / count;
    Tensor rows(DataType::Float32, sizes);
    std::ranges::copy(source.tensor.values<float>().subspan(firstElement, count), rows.values<float>().begin());
    m_known[part] = {source.name + "." + std::to_string(firstElement / count), std::move(rows)};
}

std::string Site::parameter(ValueId value, const Sizes& sizes)
{
    Tensor tensor = known(value);
    if (!sizes.empty())
        tensor.resize(sizes);
    return derived(value, "", std::move(tensor));
}

std::string Site::derived(ValueId value, const std::string& suffix, Tensor tensor)
{
    const std::string wish = m_known.at(value).name + suffix;
    std::string& name = m_initialisers[{wish, tensor.sizes()}];
    if (name.empty())
        name = m_graph.addConstant(wish, std::move(tensor));
    return name;
}

std::string Site::node(const std::string& type, Names inputs, NodeAttributes attributes, std::size_t port)
{
    return m_graph.addNode(m_layer->path, type, std::move(inputs), std::move(attributes), port);
}

std::string Site::constant(const std::string& purpose, Tensor tensor)
{
    return m_graph.addConstant(m_layer->path + "/" + purpose, std::move(tensor));
}

std::string Site::integers(const std::string& purpose, const Sizes& list)
{
    Tensor tensor(DataType::Int64, {std::ssize(list)});
    std::ranges::copy(list, tensor.values<std::int64_t>().begin());
    return constant(purpose, std::move(tensor));
}

std::string Site::number(const std::string& purpose, double value, DataType type)
{
    Tensor tensor(type, {});
    tensor.set(0, value);
    return constant(purpose, std::move(tensor));
}

std::string Site::placesUpTo(const std::string& size)
{
    return node("Range",
                {number("start", 0, DataType::Int64), node("Squeeze", {size}), number("step", 1, DataType::Int64)});
}

std::string Site::sliced(const std::string& tensor, std::int64_t axis, std::int64_t start, std::int64_t end)
{
    return node("Slice", {tensor, integers("starts", {start}), integers("ends", {end}), integers("axes", {axis})});
}

Tensor floats(const std::vector<double>& numbers, Sizes sizes)
{
    Tensor tensor(DataType::Float32, std::move(sizes));
    std::ranges::copy(numbers, tensor.values<float>().begin());
    return tensor;
}

Sizes perChannel(const Placed& placed, std::int64_t count)
{
    Sizes sizes(count == 1 ? 1 : std::ssize(placed.axes) - placed.axis('C'), 1);
    sizes.front() = count;
    return sizes;
}

} // namespace netloom::onnx::out
