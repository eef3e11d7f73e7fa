#pragma once

#include "exchange/keras/in/Hdf5File.h"
#include "exchange/keras/in/SavedLayer.h"

namespace netloom::keras::in {

/// Whether it is laid out as one of Keras's two kinds of weights file.
bool holdsWeights(const Hdf5File& file);
/// Fills in each layer's `variables`. Throws an Error if the file's weights are not this model's.
void findVariables(SavedLayer& model, const Hdf5File& file);
/// Whether Keras keeps just as many arrays for such a layer as this one has, or it has none.
bool hasUsualVariables(const SavedLayer& layer);

} // namespace netloom::keras::in
