#include "exchange/keras/out/Losses.h"

#include "exchange/keras/out/Formulas.h"

namespace netloom::keras::out {
namespace {

class LossWriter {
public:
    explicit LossWriter(const Site& site)
        : m_site(site), m_prediction(*source(0).shape), m_isCrossEntropy(type() == "CrossEntropyLoss"),
          m_isSparse(site["target_type"].text() == "classes" ||
                     (m_isCrossEntropy && (site.inputs.size() == 1 ||
                                           site.analysis.graph.values[source(1).value].type != DataType::Float32)))
    {
    }

    /// Whether the data holds the target just as the loss wants it.
    bool takesTarget() const
    {
        if (isFormula())
            return m_site.op<op::Metric>() != nullptr;
        if (m_site.inputs.size() == 1)
            return true;
        const AnalysedLayer& target = source(1);
        if (target.type->family != Family::Input || target.settings().given("mean") || target.settings().given("std"))
            return false;
        return target.shape->axes == targetShape().axes ||
               (m_isSparse && target.shape->axes == targetShape().axes + "C");
    }

    /// Whether it can work from the probabilities that this layer makes of its logits.
    bool canTake(const AnalysedLayer& output) const
    {
        if (output.inputs != std::vector{m_site.layer.inputs.front()})
            return false;
        if (m_isCrossEntropy)
            return output.type->name == "Softmax" && !output.settings()["log"].flag() && isStock(m_prediction.axes);
        return type() == "BinaryCrossEntropyLoss" && output.type->name == "Activation" &&
               output.settings()["function"].text() == "sigmoid";
    }

    /// For a prediction whose axes lie in this order.
    std::string loss(const std::string& axes, bool takesLogits = true) const
    {
        if (isFormula())
            return formulaLoss(m_site, axes);
        const std::string logits = takesLogits ? "from_logits=True" : "";
        const std::string smoothing = keyword("label_smoothing", m_site.number("label_smoothing"), literal(0.0));
        if (m_isCrossEntropy && !isStock(axes))
            return call("CrossEntropy", {keyword("class_weights", classWeights()), smoothing,
                                         axes.ends_with('C') ? "" : "axis=" + literal(axes.find('C') + 1),
                                         m_isSparse ? "" : "sparse=False"});
        if (m_isCrossEntropy)
            return call(m_isSparse ? "keras.losses.SparseCategoricalCrossentropy"
                                   : "keras.losses.CategoricalCrossentropy",
                        {logits, smoothing});
        if (type() == "BinaryCrossEntropyLoss")
            return call("keras.losses.BinaryCrossentropy", {logits});
        if (type() == "HuberLoss")
            return call("keras.losses.Huber", {keyword("delta", m_site.number("delta"), literal(1.0))});
        return type() == "MSELoss" ? "keras.losses.MeanSquaredError()" : "keras.losses.MeanAbsoluteError()";
    }

    /// Makes it the loss of the next output.
    void enter(Objective& objective, bool takesLogits) const
    {
        objective.losses.push_back(loss(m_prediction.axes, takesLogits));
        objective.fedByY.insert(m_site.index);
        objective.weights.push_back(m_site.number("weight"));
        const std::string name = m_site.inputs.size() == 1 ? kerasName(m_site["target"].text())
                                                           : m_site.network.nameOf(m_site.layer.inputs[1]);
        objective.targets.push_back(shapeNote(name, targetShape()));
        if (m_isSparse && m_prediction.axes.ends_with('C'))
            objective.metric = "sparse_categorical_accuracy";
    }

    /// An output for this loss alone.
    Term ownOutput() const
    {
        if (takesTarget())
            return m_site.then(m_site.input(m_prediction.axes), {"layers.Identity"});
        if (isFormula())
            return m_site.then(writeFormula(m_site),
                               {"AddMean", {keyword("weight", m_site.number("weight"), literal(1.0))}});
        const Term prediction = m_site.channelsLast();
        const Lines arguments{loss(prediction.shape.axes), keyword("weight", m_site.number("weight"), literal(1.0))};
        return m_site.network.add(m_site.index, {.kind = "AddLoss", .arguments = arguments, .takesList = true},
                                  {prediction, m_site.network.arranged(m_site.inputs[1], prediction.shape.axes)},
                                  prediction.shape);
    }

    /// A run knows them. Otherwise the classes' numbers stand in.
    Value classNames(const Value& preprocessing) const
    {
        const std::string& path = m_site.inputs.size() == 1 ? m_site.layer.path : source(1).path;
        Value::Array names;
        for (const Value& feed : preprocessing["feeds"].items())
            if (feed["layer"].text() == path)
                names = feed["classes"].items();
        if (names.empty())
            m_site.notes.push_back(
                NL_TR("Export", "{layer} weighs classes by name. Put their names into CLASS_NAMES, in their order.")
                    .withName("layer", m_site.layer.path));
        while (std::ssize(names) < m_prediction.size('C'))
            names.emplace_back(std::to_string(names.size()));
        return names;
    }

private:
    const AnalysedLayer& source(std::size_t port) const { return m_site.analysis.layers[m_site.layer.inputs[port]]; }
    const std::string& type() const { return m_site.layer.type->name; }
    bool isFormula() const { return type() == "FormulaLoss"; }
    Shape targetShape() const { return m_isSparse ? m_prediction.without('C') : m_prediction; }

    bool isStock(const std::string& axes) const
    {
        return axes.ends_with('C') && m_site["class_weights"].isNull() &&
               (!m_isSparse || m_site["label_smoothing"].number() == 0);
    }

    std::string classWeights() const
    {
        const Value& given = m_site["class_weights"];
        if (!given.isObject())
            return given.isNull() ? "" : literal(given);
        return "[" + literal(given) + ".get(name, 1.0) for name in CLASS_NAMES[" +
               literal(m_site.network.nameOf(m_site.index)) + "]]";
    }

    const Site& m_site;
    Shape m_prediction;
    bool m_isCrossEntropy;
    bool m_isSparse;
};

void enterNoLoss(Objective& objective)
{
    objective.losses.emplace_back("None");
    objective.weights.emplace_back("None");
}

/// Gives each loss one of the model's outputs, if that can be done.
std::optional<Objective> onModelOutputs(const std::vector<Site>& sites)
{
    const Analysis& analysis = sites.front().analysis;
    std::vector<const Site*> users(analysis.outputs.size());
    for (const Site& site : sites) {
        const LossWriter writer(site);
        auto output = std::ranges::find(analysis.outputs, site.layer.inputs.front());
        if (output == analysis.outputs.end())
            output = std::ranges::find_if(analysis.outputs,
                                          [&](LayerIndex one) { return writer.canTake(analysis.layers[one]); });
        if (!writer.takesTarget() || output == analysis.outputs.end() ||
            users[output - analysis.outputs.begin()] != nullptr)
            return std::nullopt;
        users[output - analysis.outputs.begin()] = &site;
    }
    Objective objective;
    for (std::size_t place = 0; place < users.size(); ++place) {
        if (const Site* site = users[place])
            LossWriter(*site).enter(objective, site->layer.inputs.front() == analysis.outputs[place]);
        else
            enterNoLoss(objective);
    }
    return objective;
}

Objective onOwnOutputs(const std::vector<Site>& sites)
{
    Objective objective;
    for (const Site& site : sites) {
        const LossWriter writer(site);
        objective.ownOutputs.push_back(writer.ownOutput().node);
        if (writer.takesTarget())
            writer.enter(objective, true);
        else
            enterNoLoss(objective);
    }
    sites.front().notes.push_back(
        NL_TR("Export", "The losses need more than the outputs, so the model to train is build_model(training=True)."));
    return objective;
}

} // namespace

std::string shapeNote(const std::string& name, const Shape& shape)
{
    Lines sizes{"batch"};
    for (const char role : shape.axes)
        sizes.push_back(role + (shape.size(role) == varyingSize ? "" : "=" + literal(shape.size(role))));
    return name + " " + tupleOf(sizes);
}

Objective writeLosses(const std::vector<Site>& sites, const Value& preprocessing)
{
    if (sites.empty())
        return {};
    const std::optional<Objective> plain = onModelOutputs(sites);
    Objective objective = plain ? *plain : onOwnOutputs(sites);
    for (const Site& site : sites)
        if (site["class_weights"].isObject())
            objective.classNames.set(site.network.nameOf(site.index), LossWriter(site).classNames(preprocessing));
    return objective;
}

} // namespace netloom::keras::out
