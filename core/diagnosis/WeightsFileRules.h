#pragma once

#include "diagnosis/Rules.h"

/// Whether the model's weights file fits its layers.
namespace netloom {

void checkWeightsFile(Examination& examination);
/// Lets a layer start afresh in `model`, unless the weights file has it with `width` outputs.
[[nodiscard]] Model freshUnlessStored(const Examination& examination, Model model, LayerIndex layer,
                                      std::int64_t width);

} // namespace netloom
