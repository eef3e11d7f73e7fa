#include "diagnosis/Rules.h"

#include "base/Json.h"
#include "graph/Edits.h"

namespace netloom {

Finding& Examination::report(Diagnostic diagnostic, LayerIndex shown, LayerIndex cause)
{
    if (shown != none) {
        diagnostic.layerId = id(shown);
        diagnostic.layer = layer(shown).path;
        diagnostic.message = diagnostic.message.withName("layer", diagnostic.layer);
    }
    if (cause != none) {
        diagnostic.causeId = id(cause);
        diagnostic.cause = layer(cause).path;
    }
    findings.push_back({.diagnostic = std::move(diagnostic)});
    return findings.back();
}

Proposal Examination::setting(LayerIndex index, const std::string& key, const Value& value) const
{
    Message label;
    if (index == none)
        label = value.isNull() ? NL_TR("Fixes", "Remove {key}") : NL_TR("Fixes", "Set {key} to {value}");
    else
        label = (value.isNull() ? NL_TR("Fixes", "Remove {key} from {layer}")
                                : NL_TR("Fixes", "Set {key} of {layer} to {value}"))
                    .withName("layer", layer(index).path);
    return {.label = label.with("key", key).with("value", value.isText() ? value.text() : toJson(value)),
            .model = index == none ? setByPath(model, key, value) : setAttribute(model, id(index), key, value)};
}

Proposal Examination::removal(LayerIndex index) const
{
    return {.label = NL_TR("Fixes", "Remove {layer}").withName("layer", layer(index).path),
            .model = bypassLayer(model, id(index))};
}

Proposal Examination::wiring(LayerIndex source, LayerIndex consumer, std::size_t port) const
{
    return {.label = NL_TR("Fixes", "Connect {source} to {layer}")
                         .withName("source", layer(source).path)
                         .withName("layer", layer(consumer).path),
            .model = connect(model, id(source), id(consumer), port)};
}

Proposal Examination::insertion(const Message& label, LayerIndex consumer, std::size_t port, std::string_view type,
                                const Value& attributes) const
{
    Layer inserted = newLayer(model.root, *findLayerType(type));
    inserted.attributes = attributes;
    return {
        .label =
            label.withName("layer", layer(consumer).path).withName("source", layer(layer(consumer).inputs[port]).path),
        .model = insertBefore(model, id(consumer), port, std::move(inserted))};
}

} // namespace netloom
