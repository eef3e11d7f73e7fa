#pragma once

#include "graph/Model.h"

#include <functional>
#include <unordered_set>

/// Each edit returns a new model. One that names a layer which is gone returns the model unchanged.
namespace netloom {

/// `stem` if no layer has it and `numbered` is false; otherwise the first free one of `stem1`, `stem2`…
std::string freeName(const Graph& graph, std::string_view stem, bool numbered = true);

/// Hands out names for copies of layers.
class FreeNames {
public:
    explicit FreeNames(const Graph& graph);

    /// The name itself if it is free, or else the same with the first free number at its end.
    std::string like(const std::string& name);

private:
    std::unordered_set<std::string> m_taken;
    std::map<std::string, int> m_lastNumber;
};

/// A copy whose own id, wires and `share` go through `links`, as far as it lists them.
Layer relinked(Layer layer, const std::map<LayerId, Link>& links);
/// A copy in which each layer has the id that `idFor` gives it.
Graph renumbered(Graph graph, const std::function<LayerId(const Layer&)>& idFor);
/// Moves the wires and outputs that come from one layer to another.
void redirectWires(Graph& graph, const Link& from, const Link& to);
/// A saved file would join the links that dangle under a layer's name to it, so the open model must too.
void adoptDangling(Graph& graph, LayerId id, const std::string& name);

/// The id that the next layer added to this model will get.
LayerId nextId(const Model& model);
/// To the root, or to the block of that name.
[[nodiscard]] Model addLayer(Model model, Layer layer, const std::string& block = {});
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
/// Hides or shows a warning or a note on one layer.
[[nodiscard]] Model setSilenced(Model model, LayerId id, const std::string& code, bool silenced);
[[nodiscard]] Model moveLayers(Model model, const std::map<LayerId, Position>& positions);

/// `share` is read and set like any attribute, by name. A key may be a dotted path. Setting null removes the attribute.
Value attributeOf(const Model& model, const Layer& layer, std::string_view key);
[[nodiscard]] Model setAttribute(Model model, LayerId id, std::string_view key, const Value& value);

/// Replaces the wire into `port`, or adds one if there is no such port yet. Both layers must lie in one graph.
[[nodiscard]] Model connect(Model model, LayerId source, LayerId consumer, std::size_t port);
[[nodiscard]] Model disconnect(Model model, LayerId consumer, std::size_t port);
/// Whether a wire from `source` to `consumer` would close a loop.
bool wouldLoop(const Graph& graph, LayerId source, LayerId consumer);

/// Sets `training.epochs`, `layers.conv1.filters`, `blocks.stage.layers.conv1.kernel` and the like, making missing
/// objects; null removes a setting. Throws an Error if the path names no layer.
[[nodiscard]] Model setByPath(Model model, std::string_view path, const Value& value);

} // namespace netloom
