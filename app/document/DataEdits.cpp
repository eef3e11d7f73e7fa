#include "document/DataEdits.h"

#include "data/tables/Advice.h"
#include "diagnosis/DataFixes.h"
#include "graph/Edits.h"
#include "storage/ModelData.h"
#include "templates/FineTuning.h"
#include "templates/FromData.h"

#include <algorithm>

namespace netloom::gui {

namespace {

constexpr std::string_view weightsKey = "class_weights";

std::vector<std::string> listed(const Model& model, const std::string& option)
{
    return textsOf(model.setting(dataOptionKey(model, "train", option)));
}

Model withListed(Model model, const std::string& option, const std::string& field, bool isListed)
{
    std::vector<std::string> names = listed(model, option);
    if (isListed == (std::ranges::count(names, field) > 0))
        return model;
    if (isListed)
        names.push_back(field);
    else
        std::erase(names, field);
    const std::string key = dataOptionKey(model, "train", option);
    return setByPath(std::move(model), key, names.empty() ? Value() : Value::arrayOf(names));
}

const SourceSummary& trainingData(const Model& model, const Facts& facts)
{
    const FileFact* fact = facts.source(model, "train");
    if (!fact || !fact->failure.empty())
        throw Error(fact ? fact->failure : NL_TR("Data", "The model names no training data."));
    return fact->data;
}

/// Those of the root and of every block.
std::vector<std::shared_ptr<const Layer>> allLayers(const Model& model)
{
    std::vector<std::shared_ptr<const Layer>> layers = model.root.layers;
    for (const auto& [name, block] : model.blocks)
        layers.insert(layers.end(), block.layers.begin(), block.layers.end());
    return layers;
}

/// A loss over classes cannot score a quantity, nor the other way round. So it becomes the loss of a proposed network.
Model withSuitableLoss(Model model, LayerId id, const Model& proposed)
{
    const Layer& suitable = *proposed.root.layers.back();
    const Layer& proposedLast = *proposed.find(suitable.inputs.front().id);
    const LayerId last = model.find(id)->inputs.front().id;
    model = changeLayer(std::move(model), id, [&](Layer& loss) {
        loss.type = suitable.type;
        loss.attributes = suitable.attributes;
    });
    if (model.find(last) && model.find(last)->type == proposedLast.type)
        for (const auto& [key, value] : proposedLast.attributes.members())
            model = setAttribute(std::move(model), last, key, value);
    return model;
}

/// Whether the loss takes a target of the field's sort, or cannot tell yet.
bool suits(const Analysis& analysis, LayerId loss, const FieldSummary& field)
{
    const std::vector<Feed> feeds = feedsOf(analysis.graph);
    const auto feed = std::ranges::find(feeds, analysis.find(loss)->path, &Feed::layer);
    if (feed == feeds.end())
        return true;
    if (feed->kind == Feed::Kind::BinaryTarget)
        return field.isText() ? field.names.size() <= 2 : field.least >= 0 && field.most <= 1;
    return hasClasses(*feed) ? holdsClasses(field) : !field.isText();
}

/// The first fix of an Input's shape that keeps the network sound and the data's options as they are.
std::optional<Model> redeclared(const Model& model, const Facts& facts, const SourceSummary& source)
{
    const Analysis analysis = analyse(model);
    const Examination examination{.model = model, .analysis = analysis, .facts = facts};
    const DataCheck check(examination, source, dataRequest(model, "train").options);
    for (const DataFault& fault : check.faults)
        if (fault.mismatch.kind == Mismatch::Kind::Shape && !fault.feed.isTarget())
            for (Proposal& proposal : proposeForData(examination, fault))
                if (proposal.model.setting("data") == model.setting("data") && !analyse(proposal.model).hasErrors())
                    return std::move(proposal.model);
    return std::nullopt;
}

} // namespace

std::string declaredKind(const Model& model, const std::string& field)
{
    for (const char* option : kindOptions)
        if (std::ranges::count(listed(model, option), field) > 0)
            return option;
    return {};
}

Model withKind(Model model, const std::string& field, std::string_view option)
{
    for (const char* other : kindOptions)
        model = withListed(std::move(model), other, field, other == option);
    return model;
}

Model withIgnored(Model model, const std::vector<std::string>& fields, bool ignored)
{
    for (const std::string& field : fields)
        model = withListed(std::move(model), "ignore", field, ignored);
    return model;
}

Model withProposedNetwork(const Model& model, const Facts& facts, const std::string& target)
{
    return modelFromData(model, trainingData(model, facts), target);
}

Model fineTunedToData(const Model& model, const Facts& facts)
{
    return fineTuned(model, trainingData(model, facts));
}

Model withTarget(Model model, const Facts& facts, const std::string& field)
{
    // Names and weights were those of the old target's classes.
    const std::string classesKey = dataOptionKey(model, "train", "classes");
    model = setByPath(withIgnored(withoutClassWeights(model), {field}, false), classesKey, Value());
    if (model.root.layers.empty())
        return withProposedNetwork(model, facts, field);
    const FieldSummary* summary = trainingData(model, facts).find(field);
    const Analysis analysis = analyse(model);
    const auto layers = allLayers(model);
    if (std::ranges::none_of(layers, [](const auto& layer) { return readsTarget(*layer); }))
        throw Error(NL_TR("DataEdits", "The network has no loss that reads a target. Add one after its last layer."));
    for (const auto& layer : layers) {
        if (!readsTarget(*layer))
            continue;
        // A bypassed loss does not run.
        const auto running = std::ranges::find(analysis.layers, layer->id, &AnalysedLayer::source);
        if (summary && running != analysis.layers.end() && !suits(analysis, running->layer->id, *summary))
            model = withSuitableLoss(model, layer->id, withProposedNetwork(model, facts, field));
        model = setAttribute(std::move(model), layer->id, "target", field);
    }
    return model;
}

Model refitted(Model model, const Facts& facts)
{
    const FileFact* training = facts.source(model, "train");
    if (!training || !training->failure.empty())
        return model;
    // Left to itself, the fit would leave out an id that the user has just asked for.
    if (auto declared = redeclared(model, facts, training->data))
        model = std::move(*declared);
    Model fitted = fittedToData(model, facts);
    return listed(fitted, "ignore") == listed(model, "ignore") ? fitted : model;
}

const Value& classWeights(const Model& model)
{
    static const Value absent;
    for (const auto& layer : allLayers(model))
        if (!layer->attributes[weightsKey].isNull())
            return layer->attributes[weightsKey];
    return absent;
}

Model withoutClassWeights(const Model& model)
{
    Model plain = model;
    for (const auto& layer : allLayers(model))
        if (layer->attributes.has(weightsKey))
            plain = setAttribute(std::move(plain), layer->id, weightsKey, Value());
    return plain;
}

} // namespace netloom::gui
