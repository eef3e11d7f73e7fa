#include "document/Adding.h"

#include "document/Background.h"
#include "document/BlockLibrary.h"
#include "graph/Edits.h"
#include "graph/Fragments.h"
#include "layers/BlockSchema.h"
#include "layers/Pretrained.h"
#include "templates/StockBlocks.h"

#include <algorithm>

namespace netloom::gui {

namespace {

const StockBlock* stockBlockCalled(const std::string& name)
{
    const auto found = std::ranges::find(stockBlockList(), name, &StockBlock::name);
    return found == stockBlockList().end() ? nullptr : &*found;
}

const AnalysedLayer* mainSource(const Document& document, const Spot& spot)
{
    return spot.sources.empty() ? nullptr : document.level().find(spot.sources.back());
}

/// The entry's layer for the graph `place` of `model`, which gains the block that it needs.
Layer makeLayer(const Document& document, Model& model, const std::string& place, const Addable& entry,
                const AnalysedLayer* source)
{
    if (entry.home == Addable::Home::Catalogue) {
        Layer layer = entry.make(model.graph(place));
        if (!place.empty() && entry.type->family == Family::Input)
            layer.attributes = Value::object();
        return layer;
    }
    const std::string block = entry.blocks || !model.blocks.contains(entry.label)
                                  ? importBlock(model, entry.blocks ? *entry.blocks : document.model(), entry.label)
                                  : entry.label;
    Layer use = newUse(model.graph(place), block);
    const LayerType type = typeOfUse(model, block);
    for (const Attribute& attribute : type.attributes)
        if (!attribute.starter.isNull())
            use.attributes.setAt(attribute.key, attribute.starter);
    if (const StockBlock* stock = stockBlockCalled(entry.label); stock && source && source->shape)
        if (const std::string key = "settings." + stock->channelSetting; findAttribute(type.attributes, key))
            use.attributes.setAt(key, source->shape->size('C'));
    return use;
}

} // namespace

std::vector<Addable> addables(const Document& document)
{
    std::vector<Addable> all;
    for (const PaletteEntry& entry : palette())
        all.push_back({entry, Addable::Home::Catalogue, entry.type->help, nullptr});
    const Model& model = document.model();
    const auto add = [&](const std::string& name, Addable::Home home, std::shared_ptr<const Model> blocks) {
        const StockBlock* stock = home == Addable::Home::Stock ? stockBlockCalled(name) : nullptr;
        const Message help = stock                         ? stock->help
                             : home == Addable::Home::Kept ? NL_TR("Blocks", "A block that you keep in the palette.")
                                                           : NL_TR("Blocks", "A block of this model.");
        const auto isInModel = [&] {
            Model trial{.blocks = model.blocks, .lastId = model.lastId};
            return model.blocks.contains(name) &&
                   (home == Addable::Home::Stock || !failureOf([&] { importBlock(trial, *blocks, name); }).empty() ||
                    trial.blocks.size() == model.blocks.size());
        };
        if (!name.empty() && (home == Addable::Home::Model || !isInModel()))
            all.push_back({{.label = name, .type = &blockType()}, home, help, std::move(blocks)});
    };
    for (const auto& [name, block] : model.blocks)
        if (document.level().block.empty() || !runsBlock(model, name, document.level().block))
            add(name, Addable::Home::Model, nullptr);
    // A damaged library is reported when something is to be kept in it.
    auto kept = std::make_shared<Model>();
    failureOf([&] { *kept = keptBlocks(); });
    static const auto stock = std::make_shared<const Model>(stockBlocks());
    for (const StockBlock& block : stockBlockList())
        if (!kept->blocks.contains(block.name))
            add(block.name, Addable::Home::Stock, stock);
    for (const auto& [name, block] : kept->blocks)
        add(name, Addable::Home::Kept, kept);
    return all;
}

Spot spotOnWire(const Document& document, WireId wire)
{
    Spot spot{.feeds = wire};
    const std::vector<Link>& inputs = document.graph().find(wire.consumer)->inputs;
    if (wire.port < inputs.size() && inputs[wire.port].id != LayerId::None)
        spot.sources = {inputs[wire.port].id};
    return spot;
}

Spot spotAfterSelection(const Document& document)
{
    const Selection& selection = document.selection();
    const Level& level = document.level();
    if (selection.wire)
        return spotOnWire(document, *selection.wire);
    Spot spot{.sources = selection.layers, .takesOver = true};
    std::ranges::sort(spot.sources, {}, [&](LayerId id) { return level.indexOf.at(id); });
    // Nothing can follow a loss, so the new layer goes just before it.
    if (const AnalysedLayer* last = mainSource(document, spot); last && last->type && last->type->isLoss())
        spot.sources = spotOnWire(document, {.consumer = last->source}).sources;
    else if (const std::vector<LayerIndex> ends = level.looseEnds(); !last && ends.size() == 1)
        spot.sources = {level.layers[ends.front()].source};
    return spot;
}

void addAt(Document& document, const Addable& entry, const Spot& spot)
{
    Model model = document.model();
    const std::string place = document.level().block;
    Layer layer = makeLayer(document, model, place, entry, mainSource(document, spot));
    layer.position = spot.position;
    const std::size_t room = entry.type->isLoss() ? 1 : arityOf(model, layer).most;
    for (auto source = spot.sources.rbegin(); source != spot.sources.rend() && layer.inputs.size() < room; ++source)
        layer.inputs.push_back({.id = *source});

    const LayerId id = nextId(model);
    const bool passesOn = !entry.type->isLoss() && (spot.sources.empty() || !layer.inputs.empty());
    if (passesOn && spot.takesOver && !spot.sources.empty())
        redirectWires(model.graph(place), {.id = spot.sources.back()}, {.id = id});
    model = addLayer(std::move(model), std::move(layer), place);
    if (passesOn && spot.feeds)
        model = connect(std::move(model), id, spot.feeds->consumer, spot.feeds->port);
    document.edit(keepingPretrained(document.model(), std::move(model)));
    document.reveal(id);
}

Fit fitOf(const Document& document, const Addable& entry, const Spot& spot)
{
    Layer input = newLayer({}, *findLayerType("Input"));
    const AnalysedLayer* source = mainSource(document, spot);
    const bool isKnown = source && source->shape;
    if (isKnown) {
        Value sizes = Value::array();
        for (const std::int64_t size : source->shape->sizes)
            sizes.append(size == varyingSize ? Value() : Value(size));
        const bool holdsIndices = document.analysis().graph.values[source->value].type == DataType::Int32;
        input.attributes = Value::object(
            {{"shape", sizes}, {"axes", source->shape->axes}, {"dtype", holdsIndices ? "index" : "float"}});
    }
    Model trial = addLayer({}, input);
    Layer layer = makeLayer(document, trial, {}, entry, source);
    layer.inputs.assign(arityOf(trial, layer).least, {.id = trial.root.layers.front()->id});
    const LayerId id = nextId(trial);
    const Analysis analysis = analyse(addLayer(trial, layer));
    const LayerIndex result = analysis.carrierOf(rootScope, id);
    const auto isHopeless = [](const Problem& problem) {
        return problem.code == code::wrongAxes || problem.code == code::wrongType ||
               problem.code == code::varyingLength;
    };
    return {.suits = std::ranges::none_of(analysis.problems, isHopeless),
            .shape = isKnown && result != none && !layer.inputs.empty() ? analysis.layers[result].shape : std::nullopt};
}

} // namespace netloom::gui
