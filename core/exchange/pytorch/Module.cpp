#include "exchange/pytorch/Module.h"

#include "base/Text.h"
#include "exchange/Seal.h"
#include "exchange/pytorch/Constants.h"
#include "exchange/pytorch/Helpers.h"
#include "exchange/pytorch/Layers.h"
#include "exchange/pytorch/Training.h"

#include <fmt/format.h>

#include <algorithm>

namespace netloom::pytorch {
namespace {

constexpr std::string_view renamingMethods = R"(
    def state_dict(self, *args, **kwargs):
        return {stored_key(key): tensor for key, tensor in super().state_dict(*args, **kwargs).items()}

    def load_state_dict(self, state_dict, *args, **kwargs):
        own = {stored_key(key): key for key in super().state_dict()}
        return super().load_state_dict({own.get(key, key): tensor for key, tensor in state_dict.items()}, *args, **kwargs)
)";

/// The line that draws a parameter as `init` asks. The factors of norms keep what PyTorch gives them, unless that is
/// zeros.
std::string initialisation(const std::string& scheme, const Initialiser& initialiser, const std::string& tensor)
{
    static const std::map<std::string, Lines> schemes{{"xavier", {"xavier_uniform_", ""}},
                                                      {"he", {"kaiming_normal_", ""}},
                                                      {"normal", {"normal_", "std=0.05"}},
                                                      {"uniform", {"uniform_", "-0.05, 0.05"}},
                                                      {"orthogonal", {"orthogonal_", ""}}};
    if (initialiser.kind == Initialiser::Kind::Constant)
        return initialiser.scale == 0 ? call("nn.init.zeros_", {tensor}) : "";
    return call("nn.init." + schemes.at(scheme).front(), {tensor, schemes.at(scheme).back()});
}

void append(Lines& lines, const Lines& more)
{
    lines.insert(lines.end(), more.begin(), more.end());
}

std::vector<std::string> pathsOf(const Analysis& analysis)
{
    std::vector<std::string> paths(analysis.layers.size());
    std::ranges::transform(analysis.layers, paths.begin(), &AnalysedLayer::path);
    return paths;
}

class ModuleWriter {
public:
    explicit ModuleWriter(const ExportSubject& subject)
        : m_subject(subject), m_analysis(subject.analysis), m_identifiers(pathsOf(subject.analysis))
    {
        for (const AnalysedLayer& layer : m_analysis.layers)
            m_names.push_back(m_identifiers.claim(layer.path));
        for (const auto& layer : subject.model.root.layers)
            if (const auto found = m_analysis.indexOf.find(layer->id);
                found != m_analysis.indexOf.end() && isInput(found->second))
                m_inputs.push_back(found->second);
        for (const AnalysedLayer& layer : m_analysis.layers)
            m_modules.push_back(attribute(layer.owner));
        const Identifiers untouched = m_identifiers;
        writeLayers();
        // Only now is it known which layers cannot just call their owner's module, because it has other settings.
        for (LayerIndex index = 0; index < std::ssize(m_codes); ++index)
            if (m_codes[index].module != m_codes[layer(index).owner].module)
                m_modules[index] = attribute(index);
        m_identifiers = untouched;
        writeLayers();
    }

    std::string write() const
    {
        const TrainingCode training = writeTraining(m_subject, m_modules);
        const Value renamed = storedNames();
        const std::string code = "\n\nclass Model(nn.Module):" + constructor() + ownMethods() + forward() + mode() +
                                 loss(training.needsTerms) + training.methods +
                                 std::string(renamed.members().empty() ? "" : renamingMethods) + training.loop;
        const Prelude prelude = preludeFor(code);

        const std::string& title = m_subject.model.title();
        std::string text = (title.empty() ? "" : literal(title) + "\n") + "\n" + prelude.imports;
        if (!renamed.members().empty())
            text += constant("Attributes that have another name in the weights file.", "STORED_NAMES", renamed);
        text += prelude.definitions + code;
        if (!m_subject.preprocessing.isNull())
            text += "\n" + constant("How the run turned its data into the tensors that the model takes.",
                                    "PREPROCESSING", m_subject.preprocessing);
        return sealed("#", text);
    }

private:
    const AnalysedLayer& layer(LayerIndex index) const { return m_analysis.layers[index]; }
    bool isInput(LayerIndex index) const { return layer(index).type->family == Family::Input; }
    std::string attribute(LayerIndex index) const { return "self." + m_names[index]; }

    /// A layer's result as later layers find it, without any spare axis.
    Term variable(LayerIndex index) const
    {
        const Term term = m_codes[index].result.as(m_names[index]);
        return term.arranged(layer(index).shape->ordered(term.axes).axes).as(m_names[index]);
    }

    void writeLayers()
    {
        m_codes.clear();
        m_targets.clear();
        for (LayerIndex index = 0; index < std::ssize(m_analysis.layers); ++index)
            m_codes.push_back(writeLayer(siteOf(index)));
    }

    Site siteOf(LayerIndex index)
    {
        Site site{.analysis = m_analysis,
                  .index = index,
                  .layer = layer(index),
                  .name = m_names[index],
                  .module = m_modules[index],
                  .identifiers = m_identifiers};
        for (const LayerIndex input : layer(index).inputs)
            site.inputs.push_back(variable(input));
        for (const GraphFeed& entry : m_analysis.graph.feeds) {
            if (!entry.feed.isTarget() || entry.feed.layer != layer(index).path)
                continue;
            m_targets.push_back(m_identifiers.invent(entry.feed.field));
            site.inputs.push_back({.code = m_targets.back(), .axes = entry.feed.shape.axes});
        }
        return site;
    }

    Value storedNames() const
    {
        Value names = Value::object();
        for (const Parameter& parameter : m_analysis.graph.parameters)
            if (m_names[parameter.layer] != layer(parameter.layer).path)
                names.set(m_names[parameter.layer], layer(parameter.layer).path);
        return names;
    }

    /// Marks `wanted` and all that they are computed from, without going behind those in `known`.
    std::vector<bool> ancestry(const std::vector<LayerIndex>& wanted, const std::vector<LayerIndex>& known = {}) const
    {
        std::vector<bool> needed(m_codes.size());
        for (const LayerIndex index : wanted)
            needed[index] = true;
        for (auto index = LayerIndex(needed.size()); index-- > 0;) {
            needed[index] = needed[index] && std::ranges::count(known, index) == 0;
            for (const LayerIndex input : layer(index).inputs)
                needed[input] = needed[input] || needed[index];
        }
        return needed;
    }

    void compute(const std::vector<bool>& needed, Lines& body) const
    {
        for (LayerIndex index = 0; index < std::ssize(needed); ++index) {
            if (!needed[index])
                continue;
            const LayerCode& code = m_codes[index];
            const std::string& name = m_names[index];
            append(body, code.preamble);
            if (code.result.code != name)
                body.push_back(name + (code.givesLength ? ", " + code.result.length : "") + " = " + code.result.code);
            rearrange(code.result.as(name), variable(index).axes, body);
        }
    }

    static void rearrange(const Term& variable, const std::string& order, Lines& body)
    {
        if (variable.axes != order)
            body.push_back(variable.code + " = " + variable.arranged(order).code);
    }

    /// The variables that hold the lengths of those of `layers` that vary.
    Lines lengthsOf(const std::vector<LayerIndex>& layers) const
    {
        Lines lengths;
        for (const LayerIndex index : layers)
            if (variable(index).varies())
                lengths.push_back(variable(index).length);
        return lengths;
    }

    /// `parameters`, then each Input's optional lengths and `last`, which only go by keyword.
    Lines withKeywords(Lines parameters, const std::string& last) const
    {
        parameters.insert(parameters.begin(), "self");
        if (!lengthsOf(m_inputs).empty() || !last.empty())
            parameters.emplace_back("*");
        for (const std::string& length : lengthsOf(m_inputs))
            parameters.push_back(length + "=None");
        parameters.push_back(last);
        return parameters;
    }

    /// `arguments`, then the lengths handed on.
    Lines withLengths(Lines arguments) const
    {
        for (const std::string& length : lengthsOf(m_inputs))
            arguments.push_back(keyword(length, length));
        return arguments;
    }

    Lines namesOf(const std::vector<LayerIndex>& layers) const
    {
        Lines names;
        for (const LayerIndex index : layers)
            names.push_back(m_names[index]);
        return names;
    }

    std::string shapeNote(LayerIndex index) const
    {
        const Shape& shape = *layer(index).shape;
        Lines sizes{"batch"};
        for (const char role : shape.axes)
            sizes.push_back(role + (shape.size(role) == varyingSize ? "" : "=" + literal(shape.size(role))));
        return m_names[index] + " " + call("", sizes);
    }

    Lines initialisations(LayerIndex index) const
    {
        const std::string& scheme = layer(index).settings()["init"].text();
        Lines lines;
        if (scheme == "default")
            return lines;
        for (const Parameter& parameter : m_analysis.graph.parameters)
            if (parameter.layer == index && parameter.isLearnable())
                lines.push_back(initialisation(scheme, parameter.initialiser,
                                               attribute(index) + parameter.name.substr(layer(index).path.size())));
        std::erase(lines, "");
        return lines;
    }

    std::string constructor() const
    {
        Lines body{"super().__init__()"};
        Lines sharers;
        for (LayerIndex index = 0; index < std::ssize(m_codes); ++index) {
            const LayerCode& code = m_codes[index];
            append(body, code.setup);
            if (code.module.empty() || m_modules[index] != attribute(index))
                continue;
            if (const LayerIndex owner = layer(index).owner; owner != index) {
                sharers.push_back(attribute(index) + " = " + call("Sharing", {attribute(owner), code.module}));
                continue;
            }
            body.push_back(attribute(index) + " = " + code.module);
            append(body, initialisations(index));
            if (layer(index).settings()["frozen"].flag())
                body.push_back(attribute(index) + ".requires_grad_(False)");
        }
        append(body, sharers);
        if (!mode().empty())
            body.emplace_back("self.train()");
        return method("__init__(self)", body);
    }

    std::string ownMethods() const
    {
        std::string methods;
        for (const LayerCode& code : m_codes)
            methods += code.method;
        return methods;
    }

    std::string forward() const
    {
        const std::vector<bool> needed = ancestry(m_analysis.outputs);
        Lines parameters = namesOf(m_inputs);
        // Inputs that serve only as targets may be left out.
        for (std::size_t place = m_inputs.size(); place > 0 && !needed[m_inputs[place - 1]]; --place)
            parameters[place - 1] += "=None";
        Lines takes;
        for (const LayerIndex index : m_inputs)
            takes.push_back(shapeNote(index));
        Lines gives;
        Lines results;
        for (const LayerIndex index : m_analysis.outputs) {
            gives.push_back(shapeNote(index));
            results.push_back(variable(index).arranged(layer(index).shape->axes).masked().code);
        }
        Lines body{R"("""Takes )" + joined(takes) + "; gives " + joined(gives) + R"(.""")"};
        compute(needed, body);
        const Lines lengths = lengthsOf(m_analysis.outputs);
        if (!lengths.empty())
            append(body, {"if return_lengths:", "    return " + joined(results) + ", " + joined(lengths)});
        body.push_back("return " + joined(results));
        return method(call("forward", withKeywords(parameters, lengths.empty() ? "" : "return_lengths=False")), body);
    }

    /// Frozen layers keep their running statistics, which PyTorch does only outside training.
    std::string mode() const
    {
        Lines body{"super().train(mode)"};
        for (const Parameter& parameter : m_analysis.graph.parameters)
            if (parameter.kind == Parameter::Kind::Counter && layer(parameter.layer).settings()["frozen"].flag())
                body.push_back(attribute(parameter.layer) + ".eval()");
        body.emplace_back("return self");
        return body.size() > 2 ? method("train(self, mode=True)", body) : "";
    }

    /// Calls `forward` where that gives all that the losses need, and otherwise works it out afresh.
    Lines lossInputs() const
    {
        std::vector<LayerIndex> wanted;
        for (const Head& head : m_analysis.graph.heads)
            std::ranges::copy(layer(head.layer).inputs, std::back_inserter(wanted));
        const std::vector<bool> beyondOutputs = ancestry(wanted, m_analysis.outputs);
        Lines body;
        for (LayerIndex index = 0; index < std::ssize(m_codes); ++index) {
            if (beyondOutputs[index] && !isInput(index)) {
                compute(ancestry(wanted), body);
                return body;
            }
        }
        Lines results = namesOf(m_analysis.outputs);
        append(results, lengthsOf(m_analysis.outputs));
        Lines arguments = withLengths(namesOf(m_inputs));
        arguments.emplace_back(results.size() > m_analysis.outputs.size() ? "return_lengths=True" : "");
        body.push_back(joined(results) + " = " + call("self", arguments));
        for (const LayerIndex index : std::set(m_analysis.outputs.begin(), m_analysis.outputs.end()))
            rearrange({.code = m_names[index], .axes = layer(index).shape->axes}, variable(index).axes, body);
        compute(beyondOutputs, body);
        return body;
    }

    std::string loss(bool withTerms) const
    {
        if (m_analysis.graph.heads.empty())
            return "";
        Lines terms;
        Lines classes;
        for (const Head& head : m_analysis.graph.heads) {
            if (!m_codes[head.layer].classes.empty())
                classes.push_back(m_codes[head.layer].classes);
            const double weight = layer(head.layer).settings()["weight"].number();
            const std::string mean = (weight == 1 ? "" : literal(weight) + " * ") + m_codes[head.layer].result.code;
            terms.push_back(withTerms ? call("", {mean, m_codes[head.layer].count}) : mean);
        }
        Lines names = namesOf(m_inputs);
        append(names, m_targets);
        const Lines parameters = withKeywords(names, joined(classes));
        Lines body = lossInputs();
        append(body, withTerms ? bracketed("return [", terms, "]") : Lines{"return " + summed(terms)});
        if (!withTerms)
            return method(call("compute_loss", parameters), body);

        body.insert(body.begin(), R"("""Each weighted loss, and the count that its mean divides by.""")");
        Lines arguments = withLengths(names);
        for (const std::string& name : classes)
            arguments.push_back(keyword(name, name));
        return method(call("loss_terms", parameters), body) +
               method(call("compute_loss", parameters), {"terms = " + call("self.loss_terms", arguments),
                                                         "return torch.stack([mean for mean, _ in terms]).sum()"});
    }

    const ExportSubject& m_subject;
    const Analysis& m_analysis;
    Identifiers m_identifiers;
    /// One for each layer.
    Lines m_names;
    Lines m_modules;
    std::vector<LayerCode> m_codes;
    /// In file order.
    std::vector<LayerIndex> m_inputs;
    /// The variables of the targets that come from the data.
    Lines m_targets;
};

} // namespace

std::string writeModule(const ExportSubject& subject)
{
    return ModuleWriter(subject).write();
}

} // namespace netloom::pytorch
