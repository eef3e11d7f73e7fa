#include "exchange/Draft.h"

#include "analysis/Analysis.h"
#include "base/Json.h"
#include "base/Text.h"
#include "data/Source.h"
#include "storage/ModelFile.h"

#include <algorithm>
#include <utility>

namespace netloom {
namespace {

constexpr std::size_t mostLayers = 100'000;

Value inputAttributes(const Shape& shape, bool holdsIndices)
{
    Value sizes = Value::array();
    for (const std::int64_t size : shape.sizes)
        sizes.append(size == varyingSize ? Value() : Value(size));
    return Value::object({{"shape", sizes}, {"axes", shape.axes}, {"dtype", holdsIndices ? "index" : "float"}});
}

Value layerValue(const std::string& name, const std::string& type, const std::vector<std::string>& inputs,
                 const Value& attributes)
{
    Value layer = Value::object({{"name", name}, {"type", type}});
    if (!inputs.empty())
        layer.set("inputs", Value::arrayOf(inputs));
    for (const auto& [key, value] : attributes.members())
        if (key != "name" && key != "type" && key != "inputs")
            layer.set(key, value);
    return layer;
}

/// Through the file's text, so that an import holds nothing that a saved file could not.
Model modelOf(const Value& layers, Value keys, const std::string& source)
{
    keys.set("netloom", modelFormatVersion);
    keys.set("layers", layers);
    return parseModel(toJson(keys), source);
}

/// One number for all axes where they agree, and no attribute that says what its default does.
Value tidied(const std::string& typeName, std::size_t inputCount, Value attributes)
{
    const LayerType* type = findLayerType(typeName);
    for (const Attribute& attribute : type ? type->attributes : Schema()) {
        const Value::Array& items = attributes[attribute.key].items();
        if (attribute.kind == Attribute::Kind::PerAxis && !items.empty() &&
            std::ranges::count(items, items.front()) == std::ssize(items))
            attributes.set(attribute.key, Value(items.front()));
        const Value& given = attributes[attribute.key];
        const Value& usual = attribute.fallback;
        const bool isUsual = given.isNumber() && usual.isNumber() ? given.number() == usual.number() : given == usual;
        // Without it, a Pad or Crop to a second input is centred.
        const bool placesMatch = attribute.key == "before" && inputCount > 1;
        if (given.isNull() || (isUsual && attribute.fallbackWith.isNull() && !attribute.required && !placesMatch))
            attributes.erase(attribute.key);
    }
    return attributes;
}

/// Those of the data's largest field. An image gets its channels at the end where `example` has them. Empty for a
/// table.
Sizes sampleSizes(const std::string& data, const Sizes& example)
{
    const SourceSummary source = readSource(data).summary;
    const auto field =
        std::ranges::max_element(source.fields, {}, [](const FieldSummary& one) { return product(one.sizes); });
    if (field == source.fields.end())
        return {};
    Sizes sizes = field->sizes;
    const bool isGrey = sizes.size() == 2 && example.size() == 3;
    if (isGrey)
        sizes.push_back(1);
    if ((isGrey || field->isImage()) && sizes.size() == 3 && example.front() < example.back())
        std::ranges::rotate(sizes, sizes.end() - 1);
    return sizes;
}

} // namespace

Draft::Draft(std::filesystem::path file, ImportOptions options) : m_file(std::move(file)), m_options(std::move(options))
{
}

Error Draft::damaged(const Message& fault) const
{
    return Error(
        NL_TR("Import", "{file} cannot be imported. {fault}").with("file", m_file.string()).with("fault", fault));
}

Sizes Draft::inputSizes(const std::string& name, const std::optional<Sizes>& inFile, std::string_view example)
{
    if (const std::size_t place = m_inputCount++; place < m_options.inputShapes.size())
        return m_options.inputShapes[place];
    if (!inFile && m_inputCount == 1 && !m_options.data.empty()) {
        if (const Sizes sizes = sampleSizes(m_options.data, parseInputShape(example)); !sizes.empty()) {
            note(ImportNote::Kind::Assumed, name,
                 NL_TR("Import", "{layer} takes the shape of the data, {shape}.").with("shape", crossed(sizes)));
            return sizes;
        }
    }
    if (!inFile)
        throw MissingInputShape(
            NL_TR("Import", "{file} does not give the shape of its input {layer}, such as {example}.")
                .with("file", m_file.string())
                .withName("layer", name)
                .with("example", example));
    return *inFile;
}

const Draft::Entry& Draft::entry(const std::string& layer) const
{
    const auto place = m_places.find(layer);
    if (place == m_places.end())
        throw damaged(
            NL_TR("Import", "It refers to {layer}, which it does not define before that.").withName("layer", layer));
    return m_layers[place->second];
}

Draft::Entry& Draft::entry(const std::string& layer)
{
    return const_cast<Entry&>(std::as_const(*this).entry(layer));
}

std::string Draft::freeName(const std::string& wish)
{
    // JSON mends bytes that are no text.
    std::string stem = parseJson(toJson(wish.substr(0, 200)), m_file.string()).text();
    std::ranges::replace_if(stem, [](unsigned char letter) { return letter < ' '; }, '_');
    if (stem.empty())
        stem = "layer";
    std::string name = stem;
    while (m_places.contains(name))
        name = stem + "_" + std::to_string(++m_lastNumbers[stem] + 1);
    return name;
}

std::string Draft::addInput(const std::string& wish, const Shape& shape, bool holdsIndices)
{
    return add(wish, "Input", {}, inputAttributes(shape, holdsIndices));
}

std::string Draft::add(const std::string& wish, const std::string& type, const std::vector<std::string>& inputs,
                       const Value& attributes)
{
    if (m_layers.size() == mostLayers)
        throw damaged(NL_TR("Import", "It has more than {most} layers.").with("most", mostLayers));
    Entry layer{
        .name = freeName(wish), .type = type, .inputs = inputs, .attributes = tidied(type, inputs.size(), attributes)};
    examine(layer);
    m_places[layer.name] = m_layers.size();
    return m_layers.emplace_back(std::move(layer)).name;
}

std::string Draft::addPlaceholder(const std::string& wish, const std::string& foreignType,
                                  const std::vector<std::string>& inputs, const Value& settings)
{
    std::string name = add(wish, foreignType, inputs, Value::object({{"settings", settings}}));
    note(
        ImportNote::Kind::Placeholder, name,
        NL_TR(
            "Import",
            "{layer} has the type {type}, which Netloom has no layer for. It is a placeholder that keeps its settings.")
            .with("type", foreignType));
    return name;
}

/// Analyses it alone, behind an Input for each of its inputs, so that a long network takes no longer for each layer.
void Draft::examine(Entry& layer) const
{
    layer.shape.reset();
    layer.parameters.clear();
    Value layers = Value::array();
    std::vector<std::string> ports;
    for (const std::string& input : layer.inputs) {
        const Entry& source = entry(input);
        if (!source.shape)
            return;
        ports.push_back("port" + std::to_string(ports.size()));
        layers.append(layerValue(ports.back(), "Input", {}, inputAttributes(*source.shape, source.holdsIndices)));
    }
    Value attributes = layer.attributes;
    attributes.erase("share");
    layers.append(layerValue("it", layer.type, ports, attributes));
    const Analysis analysis = analyse(modelOf(layers, {}, m_file.string()));
    const AnalysedLayer* found = analysis.find("it");
    if (!found || found->state != AnalysedLayer::State::Sound)
        return;
    layer.shape = found->shape;
    layer.holdsIndices = found->value != none && analysis.graph.values[found->value].type == DataType::Int32;
    for (const Parameter& parameter : analysis.graph.parameters)
        if (parameter.kind != Parameter::Kind::Counter)
            layer.parameters[parameter.name.substr(parameter.name.find('.') + 1)] = parameter.sizes;
}

void Draft::set(const std::string& layer, std::string_view key, const Value& value)
{
    Entry& changed = entry(layer);
    if (value.isNull())
        changed.attributes.eraseAt(key);
    else
        changed.attributes.setAt(key, value);
    changed.attributes = tidied(changed.type, changed.inputs.size(), changed.attributes);
    examine(changed);
}

void Draft::setWeight(const std::string& layer, const std::string& part, Tensor tensor)
{
    const std::map<std::string, Sizes>& parameters = entry(layer).parameters;
    if (tensor.type() != DataType::Float32)
        tensor = tensor.converted(DataType::Float32);
    if (const auto wanted = parameters.find(part); wanted != parameters.end()) {
        if (product(wanted->second) == tensor.elements())
            tensor.resize(wanted->second);
        else
            note(ImportNote::Kind::Dropped, layer,
                 NL_TR("Import", "The {part} of {layer} has the sizes {found}, but the network needs {wanted}.")
                     .with("part", part)
                     .with("found", crossed(tensor.sizes()))
                     .with("wanted", crossed(wanted->second)));
    }
    m_weights[layer + "." + part] = std::move(tensor);
}

Tensor* Draft::weight(const std::string& layer, const std::string& part)
{
    const auto found = m_weights.find(layer + "." + part);
    return found == m_weights.end() ? nullptr : &found->second;
}

void Draft::note(ImportNote::Kind kind, const std::string& layer, const Message& message)
{
    const ImportNote added{.kind = kind, .layer = layer, .message = message.withName("layer", layer)};
    const auto isSame = [&](const ImportNote& old) {
        return old.layer == layer && old.message.english() == added.message.english();
    };
    if (std::ranges::none_of(m_notes, isSame))
        m_notes.push_back(added);
}

Imported Draft::finish()
{
    if (m_layers.empty())
        throw damaged(NL_TR("Import", "It has no layers."));
    if (m_options.inputShapes.size() > m_inputCount)
        throw damaged(
            NL_TR_N("Import", "It has %n input(s), but more shapes were given.").counted(std::int64_t(m_inputCount)));
    Value layers = Value::array();
    // Constants are weights of frozen layers, and do not make a network a trained one.
    const bool isTrained = std::ranges::any_of(m_layers, [&](const Entry& layer) {
        return !layer.attributes["frozen"].flag() && !layer.parameters.empty() &&
               weight(layer.name, layer.parameters.begin()->first);
    });
    for (Entry& layer : m_layers) {
        const auto isMissing = [&](const auto& parameter) { return !weight(layer.name, parameter.first); };
        if (!m_weights.empty() && !layer.attributes.has("share") && std::ranges::any_of(layer.parameters, isMissing)) {
            layer.attributes.set("pretrained", false);
            if (isTrained)
                note(ImportNote::Kind::Assumed, layer.name,
                     NL_TR("Import", "The file has no weights for {layer}, so it starts afresh."));
        }
        layers.append(layerValue(layer.name, layer.type, layer.inputs, layer.attributes));
    }
    if (!m_outputs.empty())
        properties.set("outputs", Value::arrayOf(m_outputs));
    Model model = modelOf(layers, properties, m_file.string());
    model.folder = std::filesystem::absolute(m_file).parent_path();
    return {.model = std::move(model), .weights = std::move(m_weights), .notes = std::move(m_notes)};
}

} // namespace netloom
