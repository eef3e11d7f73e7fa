#pragma once

#include "graph/Blocks.h"

/// Parts of one model that go into another: copied layers, and blocks.
namespace netloom {

/// A model of just these layers, and the blocks that they run. A wire from outside dangles under its source's name.
/// Layers of a block get `settings` in the place of those names.
Model fragmentOf(const Model& model, std::span<const LayerId> ids, const Value& settings = {});

/// Adds a fragment's layers to the root or to the block `place`, with new ids and free names. Its dangling wires are
/// dropped, unless `joined` asks to join them to the layers of their names. Throws an Error if a block would hold
/// itself.
[[nodiscard]] Made pasteFragment(Model model, const Model& fragment, const std::string& place = {},
                                 bool joined = false);

/// Copies a block, and those that it runs, from another model. Gives its name in `model`, which is a new one where a
/// different block has its own. An equal block is not copied again.
std::string importBlock(Model& model, const Model& source, const std::string& block);

} // namespace netloom
