#include "exchange/dl4j/writing/Site.h"

namespace netloom::dl4j {
namespace {

/// In order: the run's, or else those that the model lists.
const Value& classNames(const Site& site)
{
    const ExportSubject& subject = site.graph.subject;
    for (const Value& feed : subject.preprocessing["feeds"].items())
        if (feed["layer"] == site.layer.path && feed.has("classes"))
            return feed["classes"];
    return subject.model.setting("data")["classes"];
}

/// DL4J weighs a loss only by its outputs, so the loss's own weight goes into those.
std::vector<double> outputWeights(const Site& site, std::int64_t count)
{
    const Value& given = site["class_weights"];
    const Value::Array& names = classNames(site).items();
    if (given.isObject() && names.empty())
        throw Error(NL_TR("Export", "{layer} weighs classes by name, but their order is unknown. Export a run, or list "
                                    "the classes in the data's options.")
                        .withName("layer", site.layer.path));
    if (given.isNull() && site["weight"].number() == 1)
        return {};
    if (count == varyingSize)
        throw site.lacks("weight");
    std::vector<double> weights(count, site["weight"].number());
    for (std::size_t place = 0; place < weights.size(); ++place)
        if (given.isArray())
            weights[place] *= given.items()[place].number();
        else if (place < names.size() && given.has(names[place].text()))
            weights[place] *= given[names[place].text()].number();
    return weights;
}

void checkTarget(const Site& site)
{
    if (site.layer.inputs.size() < 2)
        return;
    const AnalysedLayer& target = site.graph.subject.analysis.layers[site.layer.inputs[1]];
    if (target.type->name != "Input" || target.settings().given("mean") || target.settings().given("std"))
        throw Error(
            NL_TR("Export", "{layer} compares with the result of {target}, but DL4J takes targets only as data.")
                .withName("layer", site.layer.path)
                .withName("target", target.path));
    site.graph.note(NL_TR("Export", "Give DL4J the values of {target} as the labels of {layer}.")
                        .withName("layer", site.layer.path)
                        .withName("target", target.path));
}

bool takesLogits(const AnalysedLayer& loss)
{
    return loss.type->name.ends_with("CrossEntropyLoss");
}

} // namespace

bool fitsOutputLayer(const AnalysedLayer& dense, const AnalysedLayer& loss)
{
    const std::string& function = dense.settings()["activation"].text();
    return dense.type->name == "Dense" && dense.shape->rank() <= 2 && !dense.settings()["frozen"].flag() &&
           (function == "none" || (!takesLogits(loss) && !activationOf(function, 0).empty()));
}

Term writeLoss(const Site& site, const Site* dense)
{
    static const std::map<std::string, std::pair<std::string, std::string>> functions{
        {"CrossEntropyLoss", {"LossMCXENT", "SOFTMAX"}},
        {"BinaryCrossEntropyLoss", {"LossBinaryXENT", "SIGMOID"}},
        {"MSELoss", {"LossMSE", "IDENTITY"}},
        {"L1Loss", {"LossMAE", "IDENTITY"}}};
    if (!functions.contains(site.layer.type->name))
        throw site.lacks();
    if (site["label_smoothing"].number() > 0)
        throw site.lacks("label_smoothing");
    checkTarget(site);
    const auto& [function, squashing] = functions.at(site.layer.type->name);
    const Shape& shape = site.inputShape();
    const Term input = site.graph.arranged(dense ? dense->input() : site.input(), shape.axes);
    const char role = input.isChannelsLast() ? 'C' : shape.axes.front();
    if (shape.rank() > 4 || (squashing == "SOFTMAX" && role != 'C'))
        throw site.lacksShape();

    const std::vector<double> weights = outputWeights(site, shape.size(role));
    const std::string loss = "new " + function + "(" + (weights.empty() ? "" : floatArray(weights)) + ")";
    if (shape.rank() > 1 || !site["class_weights"].isNull() || (squashing == "SIGMOID" && shape.size(role) != 1))
        site.graph.note(NL_TR("Export", "DL4J adds up the terms of {layer} and divides by the batch size, so that loss "
                                        "has another scale.")
                            .withName("layer", site.layer.path));
    const std::string own = dense ? dense->activationCall() : "";
    const std::string activation = own.empty() ? chained("activation", "Activation." + squashing) : own;
    const std::string format = shape.rank() == 2 ? chained("dataFormat", formatOf(input)) : "";
    if (dense)
        return dense->add(input, built(shape.rank() == 1 ? "OutputLayer" : "RnnOutputLayer", loss,
                                       format + dense->widths() +
                                           ((*dense)["bias"].flag() ? "" : chained("hasBias", "false")) + activation +
                                           learningCalls(*dense)));
    if (shape.rank() == 4)
        return site.add(input, built("Cnn3DLossLayer", formatOf(input), chained("lossFunction", loss) + activation));
    if (shape.rank() == 3)
        return site.add(input, built("CnnLossLayer", loss, formatCall(input, "format") + activation));
    return site.add(input, built(shape.rank() == 1 ? "LossLayer" : "RnnLossLayer", loss, format + activation));
}

} // namespace netloom::dl4j
