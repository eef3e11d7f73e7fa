#pragma once

#include "exchange/keras/in/Hdf5File.h"
#include "exchange/keras/in/SavedLayer.h"

namespace netloom::keras::in {

/// Whether it is laid out as one of Keras's two kinds of weights file.
bool holdsWeights(const Hdf5File& file);
/// Fills in each layer's `variables`. Throws an Error if the file's weights are not this model's.
void findVariables(SavedLayer& model, const Hdf5File& file);
/// False if its weights are read, and it has some, but not as many as its settings ask for.
bool hasUsualVariables(const SavedLayer& layer);

} // namespace netloom::keras::in
