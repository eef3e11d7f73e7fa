#pragma once

#include "graph/Model.h"

#include <functional>

/// Each edit returns a new model. One that names a layer which is gone returns the model unchanged.
namespace netloom {

/// `stem` if no layer has it and `numbered` is false; otherwise the first free one of `stem1`, `stem2`…
std::string freeName(const Graph& graph, std::string_view stem, bool numbered = true);

/// The id that the next layer added to this model will get.
LayerId nextId(const Model& model);
[[nodiscard]] Model addLayer(Model model, Layer layer);
/// Puts a new layer on the wire into input `port` of `consumer`.
[[nodiscard]] Model insertBefore(Model model, LayerId consumer, std::size_t port, Layer layer);
/// Puts a new layer between `source` and all that it feeds.
[[nodiscard]] Model insertAfter(Model model, LayerId source, Layer layer);
/// Also removes every wire and reference to it.
[[nodiscard]] Model removeLayer(Model model, LayerId id);
/// Removes the layer and wires its first input to whatever it fed.
[[nodiscard]] Model bypassLayer(Model model, LayerId id);

[[nodiscard]] Model changeLayer(Model model, LayerId id, const std::function<void(Layer&)>& change);
/// Throws an Error if the name is empty or taken. Dangling wires that give the new name come alive.
[[nodiscard]] Model renameLayer(Model model, LayerId id, const std::string& name);
[[nodiscard]] Model moveLayers(Model model, const std::map<LayerId, Position>& positions);

/// `share` is read and set like any attribute, by name. A key may be a dotted path. Setting null removes the attribute.
Value attributeOf(const Model& model, const Layer& layer, std::string_view key);
[[nodiscard]] Model setAttribute(Model model, LayerId id, std::string_view key, const Value& value);

/// Replaces the wire into `port`, or adds one if there is no such port yet.
[[nodiscard]] Model connect(Model model, LayerId source, LayerId consumer, std::size_t port);
[[nodiscard]] Model disconnect(Model model, LayerId consumer, std::size_t port);
/// Whether a wire from `source` to `consumer` would close a loop.
bool wouldLoop(const Graph& graph, LayerId source, LayerId consumer);

/// Sets `training.epochs`, `layers.conv1.filters` and the like, making missing objects; null removes a setting.
/// Throws an Error if the path names no layer.
[[nodiscard]] Model setByPath(Model model, std::string_view path, const Value& value);

} // namespace netloom
