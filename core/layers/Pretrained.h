#pragma once

#include "graph/Blocks.h"
#include "layers/Schema.h"

#include <unordered_map>

/// A layer's `pretrained` ties it to the model's own weights file: by the name that it has there, or with `false` not
/// at all. In a block, that name follows its use's. A use whose name there is `.` adds nothing to its layers' names.
namespace netloom {

Attribute pretrainedAttribute();

/// Finds layers in the model's weights file. The model must outlive it.
class PretrainedPaths {
public:
    explicit PretrainedPaths(const Model& model) : m_model(model) {}

    /// The path that a running layer has there. Nothing if it starts afresh.
    std::optional<std::string> of(std::string_view path);

private:
    const Layer* find(const Graph& graph, std::string_view name);

    const Model& m_model;
    std::unordered_map<const Graph*, std::unordered_map<std::string_view, const Layer*>> m_layers;
};

/// Completes an edit of a model that has a weights file: added layers start afresh, and renamed or grouped ones keep
/// their weights.
[[nodiscard]] Model keepingPretrained(const Model& before, Model after);
/// `ungroup`, with copies that keep their weights, and stay frozen.
[[nodiscard]] Made ungroupKeepingPretrained(const Model& model, LayerId use);
/// It also thaws the layer, which would otherwise keep its random weights.
[[nodiscard]] Model startedAfresh(Model model, LayerId layer);
/// For another weights file, which knows every layer by its path.
[[nodiscard]] Model withoutPretrained(Model model);

} // namespace netloom
