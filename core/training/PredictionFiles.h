#pragma once

#include "training/Prediction.h"

namespace netloom {

/// Each output under its layer's name, with `NAME_length` where its T varies.
std::string predictionArchive(const Predictions& predictions);
/// Whether `predictionArchive` wrote these bytes.
bool isPredictionArchive(std::string_view bytes);

/// CSV with a row a sample, or a row a step if an output has T. Throws an Error for outputs that no table can hold.
std::string predictionTable(const Predictions& predictions);

} // namespace netloom
