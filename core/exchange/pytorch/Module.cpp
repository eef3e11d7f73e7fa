#include "exchange/pytorch/Module.h"

#include "base/Random.h"
#include "base/Text.h"
#include "exchange/pytorch/Layers.h"
#include "layers/ModelSchema.h"

#include <fmt/format.h>

#include <algorithm>

namespace netloom::pytorch {
namespace {

constexpr std::string_view imports = R"(import torch
import torch.nn.functional as F
from torch import nn
)";

constexpr std::string_view renamingFunction = R"(

def renamed(state, names):
    keys = (key.rpartition(".") for key in state)
    return {names.get(layer, layer) + dot + tensor: value for (layer, dot, tensor), value in zip(keys, state.values())}
)";

constexpr std::string_view renamingMethods = R"(
    def state_dict(self, *args, **kwargs):
        return renamed(super().state_dict(*args, **kwargs), STORED_NAMES)

    def load_state_dict(self, state_dict, *args, **kwargs):
        attributes = {stored: attribute for attribute, stored in STORED_NAMES.items()}
        return super().load_state_dict(renamed(state_dict, attributes), *args, **kwargs)
)";

constexpr std::string_view classWeightsFunction = R"(

def class_weights(by_name, classes, count):
    return [by_name.get(name, 1.0) for name in classes] + [1.0] * (count - len(classes))
)";

std::string firstLine(std::string_view rest)
{
    return fmt::format("# Exported by Netloom. Checksum: {:016x}\n", Draws::hash(rest));
}

std::string method(const std::string& signature, const Lines& body)
{
    return "\n    def " + signature + ":\n        " + joined(body, "\n        ") + "\n";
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
            if (const LayerIndex index = m_analysis.indexOf.at(layer->id); isInput(index))
                m_inputs.push_back(index);
        for (LayerIndex index = 0; index < std::ssize(m_analysis.layers); ++index)
            m_codes.push_back(writeLayer(siteOf(index)));
    }

    std::string write() const
    {
        const std::string& title = m_subject.model.title();
        std::string text = (title.empty() ? "" : literal(title) + "\n") + "\n" + std::string(imports);
        if (!m_subject.preprocessing.isNull())
            text += "\n# How the run turned its data into the tensors that the model takes.\nPREPROCESSING = " +
                    literal(m_subject.preprocessing) + "\n";
        const Value renamed = storedNames();
        if (!renamed.members().empty())
            text += "\n# Attributes that have another name in the weights file.\nSTORED_NAMES = " + literal(renamed) +
                    "\n" + std::string(renamingFunction);
        if (weighsClassesByName())
            text += classWeightsFunction;
        text +=
            "\n\nclass Model(nn.Module):" + constructor() + forward() + training() + loss() + penalty() + optimizer();
        if (!renamed.members().empty())
            text += renamingMethods;
        return firstLine(text) + text;
    }

private:
    const AnalysedLayer& layer(LayerIndex index) const { return m_analysis.layers[index]; }
    bool isInput(LayerIndex index) const { return layer(index).type->family == Family::Input; }
    std::string attribute(LayerIndex index) const { return "self." + m_names[index]; }
    Term variable(LayerIndex index) const { return {.code = m_names[index], .axes = m_codes[index].result.axes}; }

    Site siteOf(LayerIndex index)
    {
        Site site{.analysis = m_analysis,
                  .layer = layer(index),
                  .name = m_names[index],
                  .module = attribute(layer(index).owner),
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

    /// The layers that have parameters of their own.
    std::set<LayerIndex> owners() const
    {
        std::set<LayerIndex> found;
        for (const Parameter& parameter : m_analysis.graph.parameters)
            found.insert(parameter.layer);
        return found;
    }

    Value storedNames() const
    {
        Value names = Value::object();
        for (const LayerIndex index : owners())
            if (m_names[index] != layer(index).path)
                names.set(m_names[index], layer(index).path);
        return names;
    }

    bool weighsClassesByName() const
    {
        return std::ranges::any_of(m_analysis.graph.heads, [&](const Head& head) {
            return layer(head.layer).settings()["class_weights"].isObject();
        });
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
        for (LayerIndex index = 0; index < std::ssize(needed); ++index)
            if (needed[index] && m_codes[index].result.code != m_names[index])
                body.push_back(m_names[index] + " = " + m_codes[index].result.code);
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

    std::string constructor() const
    {
        Lines body{"super().__init__()"};
        for (LayerIndex index = 0; index < std::ssize(m_codes); ++index) {
            const LayerCode& code = m_codes[index];
            if (layer(index).owner != index)
                continue;
            if (!code.module.empty())
                body.push_back(attribute(index) + " = " + code.module);
            body.insert(body.end(), code.setup.begin(), code.setup.end());
            if (layer(index).settings()["frozen"].flag())
                body.push_back(attribute(index) + ".requires_grad_(False)");
        }
        if (!training().empty())
            body.emplace_back("self.train()");
        return method("__init__(self)", body);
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
            results.push_back(variable(index).arranged(layer(index).shape->axes).code);
        }
        Lines body{R"("""Takes )" + joined(takes) + "; gives " + joined(gives) + R"(.""")"};
        compute(needed, body);
        body.push_back("return " + joined(results));
        return method("forward(self, " + joined(parameters) + ")", body);
    }

    /// Frozen layers keep their running statistics, which PyTorch does only outside training.
    std::string training() const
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
        body.push_back(joined(namesOf(m_analysis.outputs)) + " = " + call("self", namesOf(m_inputs)));
        for (const LayerIndex index : m_analysis.outputs)
            if (const Term given{m_names[index], layer(index).shape->axes}; given.axes != variable(index).axes)
                body.push_back(given.code + " = " + given.arranged(variable(index).axes).code);
        compute(beyondOutputs, body);
        return body;
    }

    std::string loss() const
    {
        if (m_analysis.graph.heads.empty())
            return "";
        Lines terms;
        for (const Head& head : m_analysis.graph.heads) {
            const double weight = layer(head.layer).settings()["weight"].number();
            terms.push_back((weight == 1 ? "" : literal(weight) + " * ") + m_codes[head.layer].result.code);
        }
        Lines parameters = namesOf(m_inputs);
        parameters.insert(parameters.begin(), "self");
        parameters.insert(parameters.end(), m_targets.begin(), m_targets.end());
        parameters.emplace_back(weighsClassesByName() ? "*, classes" : "");
        Lines body = lossInputs();
        body.push_back("return " + sum(terms));
        return method(call("compute_loss", parameters), body);
    }

    static std::string sum(const Lines& terms)
    {
        return terms.size() == 1 ? terms.front()
                                 : "(\n            " + joined(terms, "\n            + ") + "\n        )";
    }

    std::string penalty() const
    {
        Lines terms;
        for (const Parameter& parameter : m_analysis.graph.parameters) {
            if (parameter.kind != Parameter::Kind::Weight || parameter.frozen)
                continue;
            const std::string weight = attribute(parameter.layer) + parameter.name.substr(parameter.name.rfind('.'));
            if (parameter.l1 > 0)
                terms.push_back(literal(parameter.l1) + " * " + weight + ".abs().sum()");
            if (parameter.l2 > 0)
                terms.push_back(literal(parameter.l2) + " / 2 * " + weight + ".square().sum()");
        }
        if (terms.empty())
            return "";
        return method("penalty(self)",
                      {R"("""Add this to the loss before calling backward.""")", "return " + sum(terms)});
    }

    std::string optimizer() const
    {
        const op::Optimizer rule = optimizerOf(rulesOf(m_subject.model).front().optimizer);
        const Settings settings = modelSettings(m_subject.model);
        const double rate = settings["training.optimizer.learning_rate"].number();
        Lines groups{"groups = ["};
        bool ratesDiffer = false;
        for (const LayerIndex index : owners()) {
            const double multiplier = layer(index).settings()["rate_multiplier"].number();
            ratesDiffer = ratesDiffer || multiplier != 1;
            groups.push_back(R"(    {"params": )" + attribute(index) + ".parameters()" +
                             (multiplier == 1 ? "" : R"(, "lr": )" + literal(rate) + " * " + literal(multiplier)) +
                             "},");
        }
        if (groups.size() == 1)
            return "";
        groups.emplace_back("]");

        const auto betas = [](const op::Optimizer& one) {
            return call("", {literal(one.meanDecay), literal(one.squareDecay)});
        };
        const bool isSgd = rule.kind == op::Optimizer::Kind::Sgd;
        const Lines arguments{
            ratesDiffer ? "groups" : "self.parameters()", "lr=" + literal(rate),
            isSgd ? keyword("momentum", literal(rule.momentum), literal(0.0))
                  : keyword("betas", betas(rule), betas({})),
            isSgd ? keyword("nesterov", literal(rule.nesterov && rule.momentum > 0), "False")
                  : keyword("eps", literal(rule.epsilon), literal(op::Optimizer().epsilon)),
            keyword("weight_decay", literal(settings["training.optimizer.weight_decay"].number()), literal(0.0))};
        Lines body = ratesDiffer ? groups : Lines();
        body.push_back("return " + call(isSgd ? "torch.optim.SGD" : "torch.optim.Adam", arguments));
        return method("make_optimizer(self)", body);
    }

    const ExportSubject& m_subject;
    const Analysis& m_analysis;
    Identifiers m_identifiers;
    /// One for each layer.
    Lines m_names;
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

bool isUntouched(std::string_view bytes)
{
    return bytes.starts_with(firstLine(bytes.substr(bytes.find('\n') + 1)));
}

} // namespace netloom::pytorch
