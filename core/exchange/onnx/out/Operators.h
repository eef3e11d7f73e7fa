#pragma once

#include "exchange/onnx/out/Site.h"

/// Each function writes the nodes for one op, or for all of a layer's, and gives the result.
namespace netloom::onnx::out {

// Elements.cpp
Placed written(Site& site, const Op& step, const op::Linear& linear);
Placed written(Site& site, const Op& step, const op::Lookup& lookup);
Placed written(Site& site, const Op& step, const op::Scale& scale);
Placed written(Site& site, const Op& step, const op::Standardise& standardise);
Placed written(Site& site, const Op& step, const op::Activation& activation);
Placed written(Site& site, const Op& step, const op::Map& map);
Placed written(Site& site, const Op& step, const op::Prelu& prelu);
Placed written(Site& site, const Op& step, const op::Softmax& softmax);
Placed written(Site& site, const Op& step, const op::Add& add);
Placed written(Site& site, const Op& step, const op::Combine& combine);
Placed writtenConcat(Site& site);
/// Applies the weight and the bias that follow the op's first input, as far as it has them.
Placed scaled(Site& site, const Op& step, Placed x);

// Norms.cpp
Placed written(Site& site, const Op& step, const op::BatchNorm& norm);
Placed written(Site& site, const Op& step, const op::LayerNorm& norm);
Placed written(Site& site, const Op& step, const op::GroupNorm& norm);
Placed written(Site& site, const Op& step, const op::ResponseNorm& norm);

// Windows.cpp
Placed written(Site& site, const Op& step, const op::Conv& conv);
Placed written(Site& site, const Op& step, const op::ConvTranspose& conv);
Placed written(Site& site, const Op& step, const op::Pool& pool);
Placed written(Site& site, const Op& step, const op::GlobalPool& pool);
Placed writtenAdaptivePool(Site& site, std::span<const Op> steps);

// Shapes.cpp
Placed written(Site& site, const Op& step, const op::Reorder& reorder);
Placed written(Site& site, const Op& step, const op::Resample& resample);
Placed writtenSlice(Site& site);
Placed writtenPad(Site& site, std::span<const Op> steps);
Placed writtenCrop(Site& site, std::span<const Op> steps);
Placed writtenUpsample(Site& site, std::span<const Op> steps);
/// Adds each axis's `before` and `after`.
Placed padded(Site& site, Placed x, const Window& margins, const std::string& mode = "constant");

// Sequences.cpp
Placed written(Site& site, const Op& step, const op::Recurrent& recurrent);
Placed written(Site& site, const Op& step, const op::Attention& attention);
Placed written(Site& site, const Op& step, const op::Gather& gather);
Placed written(Site& site, const Op& step, const op::Positions& positions);

} // namespace netloom::onnx::out
