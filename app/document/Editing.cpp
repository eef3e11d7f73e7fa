#include "document/Editing.h"

#include "graph/Edits.h"

#include <algorithm>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

/// The layer that a new one should follow.
LayerId anchorOf(const Document& document)
{
    const Analysis& analysis = document.analysis();
    if (const AnalysedLayer* selected = analysis.find(document.selection().only())) {
        if (!selected->type || !selected->type->isLoss())
            return selected->layer->id;
        // Nothing can follow a loss, so the new layer goes just before it.
        return selected->layer->inputs.empty() ? LayerId::None : selected->layer->inputs.front().id;
    }
    const std::vector<LayerIndex> ends = analysis.looseEnds();
    return ends.size() == 1 ? analysis.layers[ends.front()].layer->id : LayerId::None;
}

void addAndReveal(Document& document, Model model, Layer layer)
{
    const LayerId id = nextId(model);
    document.edit(addLayer(std::move(model), std::move(layer)));
    document.reveal(id);
}

} // namespace

void appendLayer(Document& document, const PaletteEntry& entry)
{
    Model model = document.model();
    Layer layer = entry.make(model.root);
    const Link anchor{.id = entry.type->mostInputs > 0 ? anchorOf(document) : LayerId::None};
    if (anchor.id != LayerId::None) {
        layer.inputs = {anchor};
        const Link added{.id = nextId(model)};
        if (!entry.type->isLoss())
            for (const LayerId consumer : model.root.consumers(anchor.id))
                model = changeLayer(std::move(model), consumer,
                                    [&](Layer& next) { std::ranges::replace(next.inputs, anchor, added); });
    }
    addAndReveal(document, std::move(model), std::move(layer));
}

bool fitsNext(const Document& document, const PaletteEntry& entry)
{
    Layer input = newLayer({}, *findLayerType("Input"));
    if (const AnalysedLayer* anchor = document.analysis().find(anchorOf(document)); anchor && anchor->shape)
        input.attributes =
            Value::object({{"shape", Value::arrayOf(anchor->shape->sizes)}, {"axes", anchor->shape->axes}});
    const Model trial = addLayer({}, input);
    Layer layer = entry.make(trial.root);
    layer.inputs.assign(entry.type->leastInputs, {.id = trial.root.layers.front()->id});
    return std::ranges::count(analyse(addLayer(trial, layer)).problems, code::wrongAxes, &Problem::code) == 0;
}

void dropLayer(Document& document, const PaletteEntry& entry, Position position)
{
    Layer layer = entry.make(document.model().root);
    layer.position = position;
    addAndReveal(document, document.model(), std::move(layer));
}

void removeSelection(Document& document)
{
    Model model = document.model();
    if (const auto& wire = document.selection().wire)
        model = disconnect(std::move(model), wire->consumer, wire->port);
    for (const LayerId id : document.selection().layers)
        model = removeLayer(std::move(model), id);
    document.edit(std::move(model));
}

void selectAll(Document& document)
{
    Selection all;
    for (const auto& layer : document.model().root.layers)
        all.layers.push_back(layer->id);
    document.select(std::move(all));
}

void chooseFile(Document& document, const std::string& key, const fs::path& file)
{
    const Model& model = document.model();
    const fs::path inside = file.lexically_relative(model.folder);
    const bool near = !model.folder.empty() && !inside.empty() && *inside.begin() != "..";
    document.edit(
        setByPath(model, model.setting(key).isObject() ? key + ".path" : key, (near ? inside : file).string()));
}

} // namespace netloom::gui
