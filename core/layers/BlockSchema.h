#pragma once

#include "layers/Catalogue.h"

namespace netloom {

/// The type `Block`, knowing no block in particular.
const LayerType& blockType();

/// The same for the uses of one block, under that block's name: it takes a wire for each port, and has an attribute
/// `settings.NAME` for each setting, which is described as the first attribute that names it.
LayerType typeOfUse(const Model& model, const std::string& block);

/// Whether it has parameters of its own, or is a use.
bool canFreeze(const Layer& layer);

} // namespace netloom
