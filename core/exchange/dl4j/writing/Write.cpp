#include "base/Json.h"
#include "base/Text.h"
#include "exchange/Formats.h"
#include "exchange/Seal.h"
#include "exchange/dl4j/writing/Site.h"
#include "layers/ModelSchema.h"

#include <fmt/format.h>

#include <limits>

namespace netloom::dl4j {
namespace {

const Writers& writers()
{
    static const Writers all = [] {
        Writers found = plainWriters();
        found.merge(windowWriters());
        found.merge(shapeWriters());
        return found;
    }();
    return all;
}

/// Writes the layers that the outputs and the losses need.
class Wiring {
public:
    explicit Wiring(JavaGraph& graph)
        : m_graph(graph), m_analysis(graph.subject.analysis), m_uses(m_analysis.layers.size()),
          m_terms(m_analysis.layers.size())
    {
        for (const LayerIndex output : m_analysis.outputs)
            if (const LayerIndex loss = lossGiving(output); loss != none)
                m_servedBy[output] = loss;
            else
                ++m_uses[output];
        for (LayerIndex index = LayerIndex(m_uses.size()) - 1; index >= 0; --index)
            if (m_uses[index] > 0 || at(index).type->isLoss())
                for (const LayerIndex input : wiresOf(index))
                    ++m_uses[input];
        for (const Head& head : m_analysis.graph.heads)
            if (const LayerIndex scores = at(head.layer).inputs.front();
                m_uses[scores] == 1 && at(scores).owner == scores && fitsOutputLayer(at(scores), at(head.layer)))
                m_fused.insert(scores);
    }

    void write()
    {
        Lines inputs;
        for (LayerIndex index = 0; index < std::ssize(m_uses); ++index) {
            if (m_uses[index] == 0 && !at(index).type->isLoss())
                continue;
            if (at(index).type->name == "Input")
                inputs.push_back(literal(at(index).path));
            try {
                m_terms[index] = writeLayer(index);
            } catch (const Error& refusal) {
                m_graph.refusals.push_back({at(index).path, refusal.message()});
                m_terms[index] = {at(index).path, at(index).shape->axes};
            }
        }
        const Lines outputs = outputVertices();
        m_graph.calls.insert(m_graph.calls.begin(), ".addInputs(" + flowing(inputs) + ")");
        m_graph.calls.push_back(".setOutputs(" + flowing(outputs) + ")");
    }

private:
    const AnalysedLayer& at(LayerIndex index) const { return m_analysis.layers[index]; }

    /// A loss's target is a label, and the second input of a Pad or Crop gives only its sizes.
    std::span<const LayerIndex> wiresOf(LayerIndex index) const
    {
        const AnalysedLayer& layer = at(index);
        const bool readsOne = layer.type->isLoss() || layer.type->name == "Pad" || layer.type->name == "Crop";
        return std::span(layer.inputs).first(readsOne ? 1 : layer.inputs.size());
    }

    /// The loss whose layer in DL4J stands for this output: it gets the output, or applies that very function itself.
    LayerIndex lossGiving(LayerIndex output) const
    {
        const AnalysedLayer& layer = at(output);
        const std::string squashedFor = layer.type->name == "Softmax" && !layer.settings()["log"].flag()
                                            ? "CrossEntropyLoss"
                                        : layer.settings()["function"] == "sigmoid" ? "BinaryCrossEntropyLoss"
                                                                                    : "";
        for (const Head& head : m_analysis.graph.heads) {
            const AnalysedLayer& loss = at(head.layer);
            if (loss.inputs.front() == output ||
                (loss.type->name == squashedFor && loss.inputs.front() == layer.inputs.front()))
                return head.layer;
        }
        return none;
    }

    Site siteOf(LayerIndex index) const
    {
        Site site{.graph = m_graph, .index = index, .layer = at(index)};
        for (const LayerIndex input : site.layer.inputs)
            site.inputs.push_back(m_terms[input]);
        return site;
    }

    Term writeLayer(LayerIndex index) const
    {
        const Site site = siteOf(index);
        if (site.layer.owner != index)
            throw Error(NL_TR("Export", "{layer} shares its parameters with {owner}, which DL4J's layers cannot.")
                            .withName("layer", site.layer.path)
                            .withName("owner", at(site.layer.owner).path));
        if (site.shape().elements() > std::numeric_limits<std::int32_t>::max())
            throw Error(NL_TR("Export", "{layer} is too large for DL4J.").withName("layer", site.layer.path));
        if (site.shape().varies())
            m_graph.note(NL_TR("Export",
                               "Where lengths vary, DL4J masks padding in fewer layers than Netloom does. Only "
                               "batches of equal lengths are sure to give the same results."));
        if (m_fused.contains(index))
            return {};
        if (site.layer.type->isLoss()) {
            const Site scores = siteOf(site.layer.inputs.front());
            return writeLoss(site, m_fused.contains(scores.index) ? &scores : nullptr);
        }
        if (!writers().contains(site.layer.type->name))
            throw site.lacks();
        return writers().at(site.layer.type->name)(site);
    }

    /// The model's outputs, and then its other losses.
    Lines outputVertices() const
    {
        Lines vertices;
        const auto list = [&](const Term& term) {
            if (std::ranges::count(vertices, literal(term.vertex)) == 0)
                vertices.push_back(literal(term.vertex));
        };
        for (const LayerIndex output : m_analysis.outputs) {
            const AnalysedLayer& layer = at(output);
            if (m_servedBy.contains(output)) {
                const AnalysedLayer& loss = at(m_servedBy.at(output));
                if (loss.inputs.front() == output && loss.type->name.ends_with("CrossEntropyLoss"))
                    m_graph.note(NL_TR("Export", "DL4J's output layer gives probabilities where {layer} gives logits.")
                                     .withName("layer", layer.path));
                list(m_terms[m_servedBy.at(output)]);
                continue;
            }
            if (!m_analysis.graph.heads.empty())
                m_graph.note(NL_TR("Export",
                                   "DL4J trains only if every output has a loss. To train, remove {layer} and "
                                   "the layers that only it needs.")
                                 .withName("layer", layer.path));
            Term term = m_graph.arranged(m_terms[output], layer.shape->axes);
            // An input cannot be an output, and no output may be listed twice.
            const AnalysedLayer* source = m_analysis.find(term.vertex);
            if ((source && source->inputs.empty()) || std::ranges::count(vertices, literal(term.vertex)) > 0)
                term = siteOf(output).add(term, "new ActivationLayer(Activation.IDENTITY)", "output");
            list(term);
        }
        for (const Head& head : m_analysis.graph.heads)
            list(m_terms[head.layer]);
        return vertices;
    }

    JavaGraph& m_graph;
    const Analysis& m_analysis;
    std::vector<int> m_uses;
    std::vector<Term> m_terms;
    /// The outputs that a loss's layer gives.
    std::map<LayerIndex, LayerIndex> m_servedBy;
    /// The Dense layers that become one with their loss.
    std::set<LayerIndex> m_fused;
};

/// In pieces, since Java limits the length of a literal.
std::string preprocessingConstant(const Value& preprocessing)
{
    if (preprocessing.isNull())
        return "";
    const std::string json = toJson(preprocessing);
    const std::size_t least = std::max<std::size_t>(80, json.size() / 2000);
    Lines pieces;
    for (std::size_t start = 0, end = 0; start < json.size(); start = end) {
        end = std::min(json.find(' ', start + least), json.size());
        pieces.push_back(literal(json.substr(start, end - start)));
    }
    return "\n    /** How the run prepared its data, and its class names, as JSON. */\n"
           "    public static final String PREPROCESSING = String.join(\"\",\n            " +
           joined(pieces, ",\n            ") + ");\n";
}

std::string membersOf(const JavaGraph& graph, const Lines& training)
{
    const Settings settings = modelSettings(graph.subject.model);
    const auto count = [&](const char* key) { return std::min<std::int64_t>(settings[key].integer(), INT32_MAX); };
    const std::string& title = settings["name"].text();
    const char* newLine = "\n                ";
    return fmt::format(
        R"({0}    public static final int EPOCHS = {1};
    public static final int BATCH_SIZE = {2};

    public static ComputationGraphConfiguration configuration({4}) {{
        return new NeuralNetConfiguration.Builder()
                {6}
                .graphBuilder()
                {7}
                .build();
    }}

    /** A new network with random weights. */
    public static ComputationGraph create({4}) {{
        ComputationGraph graph = new ComputationGraph(configuration({5}));
        graph.init();
        return graph;
    }}
{8}{3})",
        title.empty() ? "" : "    public static final String TITLE = " + literal(title) + ";\n",
        count("training.epochs"), count("training.batch_size"), preprocessingConstant(graph.subject.preprocessing),
        graph.needsStepsPerEpoch ? "int stepsPerEpoch" : "", graph.needsStepsPerEpoch ? "stepsPerEpoch" : "",
        joined(training, newLine), joined(graph.calls, newLine), graph.classes);
}

} // namespace

Exported write(const ExportSubject& subject)
{
    JavaGraph graph(subject);
    const Lines training = trainingCalls(graph);
    Wiring(graph).write();
    if (!graph.refusals.empty())
        throw ExportRefused(std::move(graph.refusals));
    if (subject.hasWeights())
        graph.note(NL_TR("Export", "The DL4J code builds the network with random weights. For the trained ones, export "
                                   "to ONNX."));

    const std::string members = wrapped(membersOf(graph, training));
    const std::set<std::string> words = wordsOf(members);
    const std::string stem = std::filesystem::path(subject.fileName).stem().string();
    // A public class must have its file's name, and must not hide a class that it uses.
    const bool fits = isClassName(stem) && (stem.front() > 'Z' || !words.contains(stem));
    if (!fits)
        graph.note(NL_TR("Export", "No class can be called {name} here, so it is called Network and is not public.")
                       .with("name", stem));
    const std::string code =
        fmt::format("{}\n/** For Deeplearning4j 1.0.0-M2.1. Class labels are one-hot. */\n"
                    "{} {{\n{}}}\n",
                    importsFor(words), fits ? "public final class " + stem : "final class Network", members);
    return {.bytes = sealed("//", code), .notes = std::move(graph.notes)};
}

} // namespace netloom::dl4j
