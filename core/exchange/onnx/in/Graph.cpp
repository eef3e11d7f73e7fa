#include "exchange/onnx/in/Graph.h"

#include "base/Files.h"
#include "exchange/Floats.h"
#include "exchange/Formats.h"

#include "onnx_model.pb.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <fstream>

namespace netloom::onnx::in {
namespace {

enum ElementType { Float = 1, UInt8, Int8, UInt16, Int16, Int32, Int64, Text, Bool, Half, Double, UInt32, UInt64 };
constexpr int brainFloat = 16;
constexpr std::size_t mostNodes = 500'000;
constexpr int mostDepth = 32;
constexpr int mostRank = 16;

/// Zero for a type that is not read.
std::size_t widthOf(int type)
{
    constexpr std::array<std::size_t, 17> widths{0, 4, 1, 1, 2, 2, 4, 8, 0, 1, 2, 8, 4, 8, 0, 0, 2};
    return type >= 0 && type < std::ssize(widths) ? widths[type] : 0;
}

double fromHalf(std::uint64_t bits)
{
    const int exponent = int(bits >> 10) & 31;
    const double fraction = double(bits & 1023);
    const double special = fraction == 0 ? INFINITY : NAN;
    const double size =
        exponent == 31 ? special : std::ldexp(fraction + (exponent ? 1024 : 0), std::max(exponent, 1) - 25);
    return bits & 0x8000 ? -size : size;
}

double fromBits(std::uint64_t bits, int type)
{
    switch (type) {
    case Int8:
        return std::int8_t(bits);
    case Int16:
        return std::int16_t(bits);
    case Int32:
        return std::int32_t(bits);
    case Int64:
        return double(std::int64_t(bits));
    case Half:
        return fromHalf(bits);
    case brainFloat:
        return std::bit_cast<float>(std::uint32_t(bits << 16));
    case Double:
        return std::bit_cast<double>(bits);
    default:
        return double(bits);
    }
}

std::optional<Sizes> sizesOf(const wire::Port& port)
{
    if (!port.type().tensor_type().has_shape() || port.type().tensor_type().shape().dim_size() > mostRank)
        return std::nullopt;
    Sizes sizes;
    for (const wire::Dimension& size : port.type().tensor_type().shape().dim())
        sizes.push_back(size.dim_value() > 0 ? std::min(size.dim_value(), mostElements) : varyingSize);
    return sizes;
}

bool isOwnDomain(const std::string& domain)
{
    return domain.empty() || domain == "ai.onnx";
}

/// One use of a function: what its names and attributes stand for.
struct Call {
    std::string prefix;
    std::map<std::string, std::string> names;
    std::map<std::string, const wire::Attribute*> attributes;
    int depth = 0;

    std::string outer(const std::string& name) const
    {
        const auto found = names.find(name);
        return found != names.end() ? found->second : name.empty() ? name : prefix + name;
    }
};

class Parser {
public:
    Parser(const ForeignFile& file, const Draft& draft, const wire::File& model) : m_file(file), m_draft(draft)
    {
        for (const wire::Function& function : model.functions())
            m_functions[{function.domain(), function.name()}] = &function;
    }

    void read(const wire::Graph& graph, const Call& call, Body& body)
    {
        for (const wire::Array& array : graph.initializer())
            body.constants[call.outer(array.name())] = constant(array);
        for (const wire::Node& node : graph.node())
            read(node, call, body);
        for (const wire::Port& port : graph.output())
            body.outputs.push_back(call.outer(port.name()));
    }

private:
    Error badArray(const wire::Array& array) const
    {
        return m_draft.damaged(NL_TR("Import", "Its array {name} is damaged, or of a kind that Netloom does not read.")
                                   .with("name", array.name()));
    }

    std::string externalBytes(const wire::Array& array, std::uint64_t length)
    {
        std::string location;
        std::uint64_t offset = 0;
        for (const wire::Entry& entry : array.external_data()) {
            const std::string& text = entry.value();
            if (entry.key() == "location")
                location = text;
            else if (entry.key() == "offset" &&
                     std::from_chars(text.data(), text.data() + text.size(), offset).ec != std::errc())
                throw badArray(array);
        }
        const std::filesystem::path path = m_file.neighbour(location);
        std::error_code failure;
        const std::uint64_t size = std::filesystem::file_size(path, failure);
        if (failure)
            throw readError(path, failure.value());
        // Arrays that overlap could make a small file fill the memory.
        const std::uint64_t total = m_bytesRead[path] += length;
        if (offset > size || length > size - offset || total > 4 * size)
            throw badArray(array);
        std::string bytes(length, '\0');
        if (!std::ifstream(path, std::ios::binary).seekg(std::streamoff(offset)).read(bytes.data(), std::ssize(bytes)))
            throw readError(path, errno);
        return bytes;
    }

    Constant constant(const wire::Array& array)
    {
        const Sizes sizes(array.dims().begin(), array.dims().end());
        const int type = array.data_type();
        const std::size_t width = widthOf(type);
        const auto isSize = [](std::int64_t size) { return size >= 0 && size <= mostElements; };
        if (width == 0 || array.dims_size() > mostRank || !std::ranges::all_of(sizes, isSize) ||
            product(sizes) > mostElements)
            throw badArray(array);
        const std::int64_t count = product(sizes);
        const std::string external = array.data_location() == 1 ? externalBytes(array, count * width) : "";
        const std::string& raw = array.data_location() == 1 ? external : array.raw_data();
        const std::int64_t listed = type == Float                      ? array.float_data_size()
                                    : type == Double                   ? array.double_data_size()
                                    : type == Int64                    ? array.int64_data_size()
                                    : type == UInt32 || type == UInt64 ? array.uint64_data_size()
                                                                       : array.int32_data_size();
        if (raw.empty() ? listed != count : raw.size() != count * width)
            throw badArray(array);
        const auto valueAt = [&](int index) {
            std::uint64_t bits = 0;
            if (!raw.empty())
                std::memcpy(&bits, raw.data() + index * width, width);
            else if (type == Double)
                return array.double_data(index);
            else if (type == UInt32 || type == UInt64)
                bits = array.uint64_data(index);
            else
                bits = type == Int64 ? array.int64_data(index) : array.int32_data(index);
            return fromBits(bits, type);
        };
        Tensor tensor(isIntegerType(type) ? DataType::Int64 : DataType::Float32, sizes);
        if (type == Float && count > 0)
            std::memcpy(tensor.bytes().data(),
                        raw.empty() ? static_cast<const void*>(array.float_data().data()) : raw.data(), count * width);
        for (std::int64_t index = 0; type != Float && index < count; ++index)
            tensor.set(index, isIntegerType(type) ? double(wholeOf(valueAt(int(index)))) : valueAt(int(index)));
        Constant result = constantOf(std::move(tensor));
        result.name = array.name();
        return result;
    }

    void read(const std::string& key, const wire::Attribute& attribute, Call call, Node& node)
    {
        Value list = Value::array();
        for (const float number : attribute.floats())
            list.append(asTyped(number));
        for (const std::int64_t integer : attribute.ints())
            list.append(std::clamp(integer, -endless, endless));
        for (const std::string& text : attribute.strings())
            list.append(text);
        if (attribute.has_t()) {
            // A function's arrays are read once, however often it is used.
            if (!m_arrays.contains(&attribute))
                m_arrays[&attribute] = constant(attribute.t());
            node.arrays[key] = m_arrays[&attribute];
        } else if (attribute.has_g()) {
            const auto body = std::make_shared<Body>();
            ++call.depth;
            read(attribute.g(), call, *body);
            node.bodies[key] = body;
        } else if (attribute.has_f() || attribute.type() == 1) {
            node.attributes.set(key, asTyped(attribute.f()));
        } else if (attribute.has_i() || attribute.type() == 2) {
            node.attributes.set(key, std::clamp(attribute.i(), -endless, endless));
        } else {
            node.attributes.set(key, attribute.has_s() ? Value(attribute.s()) : list);
        }
    }

    void read(const wire::Node& source, const Call& call, Body& body)
    {
        if (++m_nodeCount > mostNodes || call.depth > mostDepth)
            throw m_draft.damaged(NL_TR("Import", "It has more than {most} layers.").with("most", mostNodes));
        Node node{.type = (isOwnDomain(source.domain()) ? "" : source.domain() + ".") + source.op_type(),
                  .name = source.name()};
        for (const std::string& name : source.input())
            node.inputs.push_back(call.outer(name));
        for (const std::string& name : source.output())
            node.outputs.push_back(call.outer(name));
        Call inner{.prefix = std::to_string(m_nodeCount) + '\n', .depth = call.depth + 1};
        for (const wire::Attribute& attribute : source.attribute())
            if (attribute.ref_attr_name().empty())
                inner.attributes[attribute.name()] = &attribute;
            else if (const auto given = call.attributes.find(attribute.ref_attr_name()); given != call.attributes.end())
                inner.attributes[attribute.name()] = given->second;

        const auto found = m_functions.find({source.domain(), source.op_type()});
        if (found == m_functions.end()) {
            for (const auto& [key, attribute] : inner.attributes)
                read(key, *attribute, call, node);
            body.nodes.push_back(std::move(node));
            return;
        }
        const wire::Function& function = *found->second;
        for (int place = 0; place < function.input_size(); ++place)
            inner.names[function.input(place)] = place < source.input_size() ? node.inputs[place] : "";
        for (int place = 0; place < std::min(function.output_size(), source.output_size()); ++place)
            if (!node.outputs[place].empty())
                inner.names[function.output(place)] = node.outputs[place];
        for (const wire::Node& part : function.node())
            read(part, inner, body);
    }

    const ForeignFile& m_file;
    const Draft& m_draft;
    std::map<std::pair<std::string, std::string>, const wire::Function*> m_functions;
    std::map<const wire::Attribute*, Constant> m_arrays;
    std::map<std::filesystem::path, std::uint64_t> m_bytesRead;
    std::size_t m_nodeCount = 0;
};

} // namespace

std::int64_t Node::integer(std::string_view key, std::int64_t absent) const
{
    return attributes[key].isInteger() ? attributes[key].integer() : absent;
}

double Node::number(std::string_view key, double absent) const
{
    return attributes[key].isNumber() ? attributes[key].number() : absent;
}

std::string Node::text(std::string_view key, const std::string& absent) const
{
    return attributes[key].isText() ? attributes[key].text() : absent;
}

Sizes Node::integers(std::string_view key, const Sizes& absent) const
{
    Sizes values;
    for (const Value& item : attributes[key].items())
        values.push_back(wholeOf(item.number()));
    return values.empty() ? absent : values;
}

bool isIntegerType(std::int64_t type)
{
    return (type >= UInt8 && type <= Bool && type != Text) || type == UInt32 || type == UInt64;
}

Graph parseGraph(const ForeignFile& file, const Draft& draft)
{
    wire::File model;
    if (!model.ParseFromString(file.bytes()) || model.graph().output().empty())
        throw draft.damaged(NL_TR("Import", "It starts as an ONNX file, but it is cut short or damaged."));
    Graph graph;
    Parser(file, draft, model).read(model.graph(), {}, graph);
    for (const wire::OperatorSet& set : model.opset_import())
        if (isOwnDomain(set.domain()))
            graph.opset = set.version();
    for (const wire::Port& port : model.graph().input()) {
        if (graph.constants.contains(port.name()))
            continue;
        graph.inputs.push_back({.name = port.name(),
                                .sizes = sizesOf(port),
                                .isInteger = isIntegerType(port.type().tensor_type().elem_type())});
        for (const wire::Dimension& size : port.type().tensor_type().shape().dim())
            graph.inputs.back().sizeNames.push_back(size.dim_param());
    }
    for (const auto* ports : {&model.graph().value_info(), &model.graph().output()})
        for (const wire::Port& port : *ports)
            if (const auto sizes = sizesOf(port))
                graph.stated[port.name()] = *sizes;
    for (const wire::Entry& entry : model.metadata_props())
        graph.metadata[entry.key()] = entry.value();
    return graph;
}

} // namespace netloom::onnx::in
