#pragma once

#include "graph/Model.h"

/// The blocks that the user keeps in the palette for every model. They lie in one model file with no layers.
namespace netloom::gui {

/// Where the window keeps what belongs to no model: `~/.local/share/netloom`.
std::filesystem::path userFolder();

/// These throw an Error if the file cannot be read or written, and then leave it as it is.
Model keptBlocks();
/// Gives its name there, which is a new one where a different block has its own.
std::string keepBlock(const Model& model, const std::string& block);
void forgetBlock(const std::string& block);

} // namespace netloom::gui
