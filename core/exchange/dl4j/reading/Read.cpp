#include "base/Json.h"
#include "exchange/Formats.h"
#include "exchange/dl4j/reading/Translation.h"

#include <algorithm>

namespace netloom::dl4j {
namespace {

constexpr const char* configurationMember = "configuration.json";

Flow addInput(const Network& network, std::size_t place, Draft& draft)
{
    const std::string& name = network.inputs[place];
    const InputGuess guess = guessInput(network, place);
    const bool isKnown = !guess.sizes.empty() && std::ranges::count(guess.sizes, 0) == 0;
    std::string example = guess.sizes.empty() ? "1,28,28" : "";
    for (const std::int64_t size : guess.sizes)
        example += (example.empty() ? "" : ",") + (size == varyingSize ? "T" : std::to_string(size > 0 ? size : 32));
    const Sizes sizes = draft.inputSizes(name, isKnown ? std::optional(guess.sizes) : std::nullopt, example);

    const bool isSequence = sizes.size() == 1 && (guess.isSequence || sizes.front() == varyingSize);
    const Shape shape{sizes, isSequence ? "T" : axesOfRank(sizes.size(), guess.channelsLast)};
    const std::string added = draft.addInput(name, shape, guess.holdsIndices);
    if (guess.isAmbiguous && place >= draft.options().inputShapes.size())
        draft.note(ImportNote::Kind::Assumed, added,
                   NL_TR("Import", "The shape of {layer} is worked back from a later layer. {shape} fits, but so do "
                                   "others.")
                       .with("shape", shape.text()));
    if (guess.isFree && place >= draft.options().inputShapes.size())
        draft.note(ImportNote::Kind::Assumed, added,
                   NL_TR("Import", "The file fixes only the channels of {layer}, so it is taken to be {shape}.")
                       .with("shape", shape.text()));
    return {added, guess.channelsLast};
}

Flow translate(Translation& translation, const Vertex& vertex)
{
    std::vector<Flow> inputs;
    std::vector<std::string> wires;
    for (const std::string& input : vertex.inputs) {
        inputs.push_back(translation.flows.at(input));
        wires.push_back(inputs.back().layer);
    }
    if (!vertex.isLayer)
        return translateVertex(translation, vertex, inputs);
    // As DL4J's builder does for a layer with several inputs.
    if (inputs.size() > 1)
        inputs.front().layer = translation.draft.add(vertex.name + "-merge", "Concat", wires);
    return translateLayer(translation, vertex,
                          preprocessed(translation, vertex.preprocessor, vertex.name, inputs.front()));
}

} // namespace

bool recognises(const ForeignFile& file)
{
    const std::string_view bytes = file.bytes();
    const std::size_t start = bytes.find_first_not_of(" \t\r\n");
    if (start == std::string::npos || bytes[start] != '{')
        return std::ranges::count(file.members(), configurationMember) > 0;
    const auto mentions = [&](const char* key) { return bytes.find(key) != std::string::npos; };
    return mentions(R"("confs")") || mentions(R"("vertexInputs")") || mentions(R"("networkInputs")");
}

void read(const ForeignFile& file, Draft& draft)
{
    const Value configuration =
        parseJson(file.member(configurationMember).value_or(file.bytes()), file.path().string());
    const Network network(configuration, draft);
    Translation translation{.network = network, .draft = draft};
    if (const std::optional<std::string> bytes = file.member("coefficients.bin"); bytes && !bytes->empty())
        translation.coefficients = Coefficients(*bytes, draft);

    for (std::size_t place = 0; place < network.inputs.size(); ++place)
        translation.flows[network.inputs[place]] = addInput(network, place, draft);
    for (const Vertex& vertex : network.vertices)
        translation.flows[vertex.name] = translate(translation, vertex);
    std::vector<std::string> outputs;
    outputs.reserve(network.outputs.size());
    for (const std::string& output : network.outputs)
        outputs.push_back(translation.inOwnOrder(translation.flows.at(output)).layer);
    draft.setOutputs(std::move(outputs));

    translateTraining(translation);
    translation.coefficients.handOver(draft);
    for (const std::string& member : file.members())
        if (member == "normalizer.bin" || member == "preprocessor.bin" || member == "updaterState.bin")
            translation.dropped("", member);
}

} // namespace netloom::dl4j
