#include "base/Version.h"
#include "exchange/Export.h"
#include "exchange/onnx/out/Graph.h"

#include "onnx_model.pb.h"

#include <bit>

namespace netloom::onnx::out {
namespace {

/// The file format that came with the operator set.
constexpr std::int64_t formatVersion = 8;

enum ElementCode { FloatElements = 1, Int64Elements = 7 };
enum AttributeCode { OneFloat = 1, OneInteger = 2, OneText = 3, OneArray = 4, Integers = 7, Texts = 8 };

ElementCode codeOf(DataType type)
{
    return type == DataType::Float32 ? FloatElements : Int64Elements;
}

void fill(wire::Array& array, const Tensor& tensor)
{
    static_assert(std::endian::native == std::endian::little);
    array.mutable_dims()->Add(tensor.sizes().begin(), tensor.sizes().end());
    array.set_data_type(codeOf(tensor.type()));
    array.set_raw_data(tensor.bytes().data(), tensor.bytes().size());
}

void fill(wire::Attribute& written, const NodeAttribute& attribute)
{
    written.set_name(attribute.name);
    if (const auto* integer = std::get_if<std::int64_t>(&attribute.value)) {
        written.set_type(OneInteger);
        written.set_i(*integer);
    } else if (const auto* number = std::get_if<float>(&attribute.value)) {
        written.set_type(OneFloat);
        written.set_f(*number);
    } else if (const auto* text = std::get_if<std::string>(&attribute.value)) {
        written.set_type(OneText);
        written.set_s(*text);
    } else if (const auto* integers = std::get_if<Sizes>(&attribute.value)) {
        written.set_type(Integers);
        written.mutable_ints()->Add(integers->begin(), integers->end());
    } else if (const auto* texts = std::get_if<Names>(&attribute.value)) {
        written.set_type(Texts);
        written.mutable_strings()->Add(texts->begin(), texts->end());
    } else {
        written.set_type(OneArray);
        fill(*written.mutable_t(), std::get<Tensor>(attribute.value));
    }
}

void fill(wire::Node& written, const Node& node)
{
    written.set_name(node.name);
    written.set_op_type(node.type);
    written.mutable_input()->Add(node.inputs.begin(), node.inputs.end());
    written.mutable_output()->Add(node.outputs.begin(), node.outputs.end());
    for (const NodeAttribute& attribute : node.attributes)
        fill(*written.add_attribute(), attribute);
}

void fill(wire::Port& written, const Port& port)
{
    written.set_name(port.name);
    wire::ArrayType& type = *written.mutable_type()->mutable_tensor_type();
    type.set_elem_type(codeOf(port.type));
    type.mutable_shape()->add_dim()->set_dim_param("batch");
    for (const std::int64_t size : port.shape.sizes) {
        wire::Dimension& dimension = *type.mutable_shape()->add_dim();
        if (size == varyingSize)
            dimension.set_dim_param(port.length);
        else
            dimension.set_dim_value(size);
    }
}

void fill(wire::Graph& written, const Graph& graph)
{
    for (const Port& input : graph.inputs)
        fill(*written.add_input(), input);
    for (const Port& output : graph.outputs)
        fill(*written.add_output(), output);
    for (const Node& node : graph.nodes)
        fill(*written.add_node(), node);
    for (const auto& [name, tensor] : graph.constants) {
        wire::Array& array = *written.add_initializer();
        array.set_name(name);
        fill(array, tensor);
    }
}

} // namespace

void requireRoom(std::int64_t bytes)
{
    if (bytes > INT32_MAX)
        throw ExportRefused(
            {{.message = NL_TR("Export", "The weights need more than the 2 GiB that an ONNX file holds.")}});
}

std::string serialised(const Graph& graph, const std::string& title, const std::map<std::string, std::string>& metadata)
{
    wire::File file;
    file.set_ir_version(formatVersion);
    file.set_producer_name("Netloom");
    file.set_producer_version(std::string(version()));
    wire::OperatorSet& standard = *file.add_opset_import();
    standard.set_domain("");
    standard.set_version(opset);
    for (const auto& [key, value] : metadata) {
        wire::Entry& entry = *file.add_metadata_props();
        entry.set_key(key);
        entry.set_value(value);
    }
    file.mutable_graph()->set_name(title);
    fill(*file.mutable_graph(), graph);
    requireRoom(std::int64_t(file.ByteSizeLong()));
    return file.SerializeAsString();
}

} // namespace netloom::onnx::out
