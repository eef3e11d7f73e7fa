#include "base/Text.h"
#include "exchange/Formats.h"
#include "exchange/Seal.h"
#include "exchange/keras/out/Formulas.h"
#include "exchange/keras/out/Helpers.h"
#include "exchange/keras/out/Training.h"
#include "exchange/pytorch/Constants.h"
#include "storage/Safetensors.h"

namespace netloom::keras::out {
namespace {

constexpr std::string_view weightsEnding = "_weights.safetensors";

constexpr std::string_view loadingBody = R"(
    for layer in model.layers:
        if layer.name in STORED:
            prefix, convert, *arguments = STORED[layer.name]
            tensors = convert(tensors_under(stored, prefix), *arguments)
            for weight, tensor in zip(layer.weights, tensors, strict=True):
                weight.assign(np.array(tensor).reshape(weight.shape))
)";

constexpr std::string_view copyingFunction = R"(

def copy_weights(trained, model):
    """From build_model(training=True) to build_model()."""
    learned = {layer.name: layer for layer in trained.layers}
    for layer in model.layers:
        if layer.weights and layer.name in learned:
            layer.set_weights(learned[layer.name].get_weights())
)";

const Writers& writers()
{
    static const Writers all = [] {
        Writers joint{{"Formula", writeFormula}};
        for (const auto family : {pointwiseWriters, windowWriters, shapeWriters, sequenceWriters})
            joint.merge(family());
        return joint;
    }();
    return all;
}

void refuseUnknownTypes(const Analysis& analysis)
{
    static const std::set<std::string> losses{
        "CrossEntropyLoss", "BinaryCrossEntropyLoss", "MSELoss", "L1Loss", "HuberLoss", "FormulaLoss"};
    std::vector<Refusal> refusals;
    for (const AnalysedLayer& layer : analysis.layers)
        if (!writers().contains(layer.type->name) && !losses.contains(layer.type->name))
            refusals.push_back(
                {layer.path, NL_TR("Export", "{layer} cannot be exported: there is no Keras code for {type}.")
                                 .withName("layer", layer.path)
                                 .with("type", layer.type->name)});
    if (!refusals.empty())
        throw ExportRefused(refusals);
}

class ScriptWriter {
public:
    explicit ScriptWriter(const ExportSubject& subject)
        : m_subject(subject), m_analysis(subject.analysis), m_network(subject.analysis)
    {
        std::vector<Site> losses;
        for (LayerIndex index = 0; index < std::ssize(m_analysis.layers); ++index) {
            const Site site = siteOf(index);
            if (site.layer.type->family == Family::Loss) {
                losses.push_back(site);
                m_results.emplace_back();
            } else {
                const Term result = writers().at(site.layer.type->name)(site);
                m_results.push_back(m_network.arranged(result, site.layer.shape->ordered(result.shape.axes).axes));
            }
        }
        for (const LayerIndex index : m_analysis.outputs)
            m_outputs.push_back(m_network.arranged(m_results[index], layer(index).shape->axes).node);
        m_objective = writeLosses(losses, subject.preprocessing);

        m_inputs = inputsBehind(m_analysis.outputs);
        std::vector<LayerIndex> ends(losses.size());
        std::ranges::transform(losses, ends.begin(), &Site::index);
        m_trainingInputs = inputsBehind(ends);
        ends.insert(ends.end(), m_analysis.outputs.begin(), m_analysis.outputs.end());
        std::vector<int> results = m_outputs;
        results.insert(results.end(), m_objective.ownOutputs.begin(), m_objective.ownOutputs.end());
        m_listing = m_network.list(feedsOf(inputsBehind(ends)), results);
    }

    Exported write()
    {
        noteDifferences();
        const std::string code = m_network.definitions() + building() + loading() +
                                 std::string(trainsApart() ? copyingFunction : "") +
                                 writeTraining(m_subject, m_objective, m_listing.holders, m_notes);
        const Prelude prelude = preludeFor(code);
        const std::string& title = m_subject.model.title();
        const Lines frozen = frozenLayers();
        const std::string text =
            (title.empty() ? "" : literal(title) + "\n") + "\n" + prelude.imports +
            pytorch::constant("For each loss that weighs classes by name: the names, in the order of its channels.",
                              "CLASS_NAMES", m_objective.classNames) +
            (frozen.empty() ? ""
                            : "\n# Layers that keep their weights.\n" + wrapped(0, "FROZEN = {", frozen, "}") + "\n") +
            prelude.definitions + code + (m_subject.preprocessing.isNull() ? "" : "\n") +
            pytorch::constant("How the run turned its data into the tensors that the model takes.", "PREPROCESSING",
                              m_subject.preprocessing);

        Exported exported{.bytes = sealed("#", text), .notes = m_notes};
        if (bringsWeights())
            exported.companions.push_back({std::string(weightsEnding), weightsBytes(m_subject.weights(), {})});
        return exported;
    }

private:
    const AnalysedLayer& layer(LayerIndex index) const { return m_analysis.layers[index]; }
    bool trainsApart() const { return !m_objective.ownOutputs.empty(); }
    bool bringsWeights() const { return m_subject.hasWeights() && !m_listing.holders.empty(); }

    Site siteOf(LayerIndex index)
    {
        Site site{
            .analysis = m_analysis, .index = index, .layer = layer(index), .network = m_network, .notes = m_notes};
        for (const LayerIndex input : site.layer.inputs)
            site.inputs.push_back(m_results[input]);
        if (site.layer.type->family == Family::Input) {
            Lines sizes;
            for (const std::int64_t size : site.layer.shape->sizes)
                sizes.push_back(size == varyingSize ? "None" : literal(size));
            const std::string type = site["dtype"].text() == "index" ? R"(dtype="int32")" : "";
            site.inputs.push_back(m_network.add(index, {"keras.Input", {tupleOf(sizes), type}}, {}, *site.layer.shape));
            m_feeds[index] = site.input().node;
        }
        return site;
    }

    /// In file order. An Input that a loss gets as its `y` is none of the model's.
    std::vector<LayerIndex> inputsBehind(const std::vector<LayerIndex>& wanted) const
    {
        std::set<LayerIndex> needed(wanted.begin(), wanted.end());
        for (auto index = LayerIndex(m_analysis.layers.size()); index-- > 0;) {
            const std::vector<LayerIndex>& inputs = layer(index).inputs;
            if (needed.contains(index))
                needed.insert(inputs.begin(), m_objective.fedByY.contains(index) ? inputs.begin() + 1 : inputs.end());
        }
        std::vector<LayerIndex> inputs;
        for (const auto& one : m_subject.model.root.layers)
            if (const auto found = m_analysis.indexOf.find(one->id);
                found != m_analysis.indexOf.end() && m_feeds.contains(found->second) && needed.contains(found->second))
                inputs.push_back(found->second);
        return inputs;
    }

    std::vector<int> feedsOf(const std::vector<LayerIndex>& inputs) const
    {
        std::vector<int> nodes(inputs.size());
        std::ranges::transform(inputs, nodes.begin(), [&](LayerIndex index) { return m_feeds.at(index); });
        return nodes;
    }

    void noteDifferences()
    {
        Lines renamed;
        bool varies = false;
        for (LayerIndex index = 0; index < std::ssize(m_analysis.layers); ++index) {
            // The dots in a block's paths always become underscores, which is not worth a note.
            std::string plain = layer(index).path;
            std::ranges::replace(plain, '.', '_');
            if (plain != m_network.nameOf(index))
                renamed.push_back(layer(index).path + " → " + m_network.nameOf(index));
            varies = varies || layer(index).shape->varies();
        }
        if (!renamed.empty())
            m_notes.push_back(
                NL_TR("Export", "Some layers have other names in Keras: {names}.").with("names", someNames(renamed)));
        if (varies)
            m_notes.push_back(NL_TR("Export", "The Keras code takes every step as real, so a padded batch gives other "
                                              "results. Batch samples of equal length."));
        for (const Holder& holder : m_listing.holders)
            if (holder.isCopy)
                m_notes.push_back(
                    NL_TR("Export",
                          "The layers that share {layer}'s parameters differ in their settings, so in Keras they "
                          "load the same weights but train apart.")
                        .withName("layer", layer(holder.owner).path));
    }

    Lines frozenLayers() const
    {
        Lines names;
        for (const Holder& holder : m_listing.holders)
            if (layer(holder.owner).settings()["frozen"].flag())
                names.push_back(literal(holder.name));
        return names;
    }

    std::string shapeNotes(const std::vector<LayerIndex>& layers) const
    {
        Lines notes;
        for (const LayerIndex index : layers)
            notes.push_back(shapeNote(m_network.nameOf(index), *layer(index).shape));
        return joined(notes, ",\n        ");
    }

    std::string modelCall(std::size_t indent, const std::string& start, const std::vector<LayerIndex>& inputs,
                          const std::vector<int>& outputs) const
    {
        const auto listed = [&](const std::vector<int>& nodes) {
            Lines names(nodes.size());
            std::ranges::transform(nodes, names.begin(), [&](int node) { return m_listing.variables[node]; });
            return names.size() == 1 ? names.front() : wrapped(indent + 4, "[", names, "]");
        };
        const std::string& title = m_subject.model.title();
        return wrapped(
            indent, start + "keras.Model(",
            {listed(feedsOf(inputs)), listed(outputs), title.empty() ? "" : "name=" + literal(kerasName(title))}, ")");
    }

    std::string building() const
    {
        std::string about = "Takes " + shapeNotes(m_inputs);
        about += (m_inputs.size() + m_analysis.outputs.size() > 2 ? ".\n\n    Gives " : "; gives ") +
                 shapeNotes(m_analysis.outputs) + ".";
        if (trainsApart())
            about += "\n\n    For `training`, it has an output for each loss instead" +
                     (m_trainingInputs == m_inputs ? "" : ", and takes " + shapeNotes(m_trainingInputs)) + ".";
        Lines body{R"(""")" + about + (about.find('\n') == std::string::npos ? "" : "\n    ") + R"(""")"};
        body.insert(body.end(), m_listing.statements.begin(), m_listing.statements.end());

        const bool freezes = !frozenLayers().empty();
        const std::string start = freezes || trainsApart() ? "model = " : "return ";
        if (trainsApart())
            body.insert(body.end(),
                        {"if training:", "    " + modelCall(8, start, m_trainingInputs, m_objective.ownOutputs),
                         "else:", "    " + modelCall(8, start, m_inputs, m_outputs)});
        else
            body.push_back(modelCall(4, start, m_inputs, m_outputs));
        if (freezes)
            body.insert(body.end(), {"for layer in model.layers:", "    if layer.name in FROZEN:",
                                     "        layer.trainable = False"});
        if (freezes || trainsApart())
            body.emplace_back("return model");
        return "\n\ndef " + call("build_model", {trainsApart() ? "training=False" : ""}) + ":\n    " +
               joined(body, "\n    ") + "\n";
    }

    std::string loading() const
    {
        Lines entries;
        for (const Holder& holder : m_listing.holders)
            entries.push_back(literal(holder.name) + ": " +
                              call("", {literal(layer(holder.owner).path + "."), holder.converter}));
        if (entries.empty())
            return "";
        const std::string beside = companionPath(m_subject.fileName, {std::string(weightsEnding)}).filename();
        return "\n\n# For each layer: how its tensors' names start in a weights file, and what lays them out as Keras "
               "wants.\n" +
               wrapped(0, "STORED = {", entries, "}") + "\n\n\ndef load_weights(model, path" +
               (bringsWeights() ? "=None" : "") +
               "):\n    \"\"\"Reads a safetensors file of Netloom's.\"\"\"\n    stored = read_safetensors(path" +
               (bringsWeights() ? " or Path(__file__).with_name(" + literal(beside) + ")" : "") + ")" +
               std::string(loadingBody);
    }

    const ExportSubject& m_subject;
    const Analysis& m_analysis;
    Network m_network;
    std::vector<Message> m_notes;
    /// One for each layer.
    std::vector<Term> m_results;
    /// Each Input's `keras.Input`.
    std::map<LayerIndex, int> m_feeds;
    std::vector<LayerIndex> m_inputs;
    std::vector<LayerIndex> m_trainingInputs;
    std::vector<int> m_outputs;
    Objective m_objective;
    Listing m_listing;
};

} // namespace
} // namespace netloom::keras::out

namespace netloom::keras {

Exported write(const ExportSubject& subject)
{
    out::refuseUnknownTypes(subject.analysis);
    return out::ScriptWriter(subject).write();
}

} // namespace netloom::keras
