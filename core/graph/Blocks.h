#pragma once

#include "graph/Model.h"

#include <span>

/// A block is a graph that layers of the type `Block` run. Its Inputs are its ports, and a text such as `$filters` in
/// its layers stands for one of its settings.
namespace netloom {

inline constexpr std::string_view blockTypeName = "Block";
inline constexpr std::int64_t mostRepeats = 1000;

inline bool isUse(const Layer& layer)
{
    return layer.type == blockTypeName;
}

/// The name of the block that the layer runs. Empty for any other layer.
const std::string& blockUsedBy(const Layer& layer);
/// In file order.
std::vector<LayerId> portsOf(const Graph& block);
/// What the block lists as its output, or else its last layer that feeds nothing.
std::optional<Link> outputOf(const Graph& block);
/// The layers of the root and of every block that run this one.
std::vector<LayerId> usesOf(const Model& model, const std::string& block);
/// Whether `outer` is `inner`, or runs it at any depth.
bool runsBlock(const Model& model, const std::string& outer, const std::string& inner);

/// "filters" for the text `$filters`. Empty for any other value.
std::string_view settingNamedBy(const Value& value);
/// Every setting that the value names, at any depth.
std::vector<std::string> settingsNamedIn(const Value& value);
/// The block's defaults, overridden by what the use gives.
Value settingsOf(const Graph& block, const Layer& use);
/// Puts each setting in the place of its name. Names that `settings` lacks stay.
Value withSettings(const Value& value, const Value& settings);

/// `stem` if no block has it, or else the first free one of `stem2`, `stem3`…
std::string freeBlockName(const Model& model, std::string_view stem);
/// A layer that runs `block`, with a name that is free in `graph`, ready for `addLayer`.
Layer newUse(const Graph& graph, const std::string& block);

/// A changed model, and the layers that the change made.
struct Made {
    Model model;
    std::vector<LayerId> layers;
};

/// Moves layers of one graph into a new block, and leaves one use of it in their place. Throws an Error that says why,
/// if they cannot be one.
[[nodiscard]] Made groupLayers(Model model, std::span<const LayerId> ids, const std::string& stem = "block");
/// Puts copies of the block's layers, for every repeat, in the place of a use. They have no positions. The block stays
/// in the model. Throws an Error if the use does not fit its block.
[[nodiscard]] Made ungroup(Model model, LayerId use);

/// Throws an Error if the name is empty or taken.
[[nodiscard]] Model renameBlock(Model model, const std::string& block, const std::string& name);
/// Throws an Error if it is in use.
[[nodiscard]] Model removeBlock(Model model, const std::string& block);
/// Lets each use choose an attribute of a layer in a block, through the setting `name`. A new setting gets `value` as
/// its default.
[[nodiscard]] Model exposeAttribute(Model model, LayerId id, std::string_view key, const std::string& name,
                                    const Value& value);
/// Gives the attribute its setting's default, and drops the setting if no other attribute names it.
[[nodiscard]] Model concealAttribute(Model model, LayerId id, std::string_view key);

} // namespace netloom
