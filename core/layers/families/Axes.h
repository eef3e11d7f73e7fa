#pragma once

#include "layers/Lowering.h"

/// Changing one axis of a value, whether its size is fixed or varies from sample to sample.
namespace netloom {

/// Those of D, H and W that the first input has, or else T. Empty after a failure.
std::string spatialAxes(Lowering& layer);
/// A setting with one entry for each of `axes`. Empty after a failure.
Sizes perSpatialAxis(Lowering& layer, const std::string& key, const std::string& axes);

/// The shape with `role` put through the formula. `arithmetic` shows it after the old size: " × 2".
TracedShape resized(Lowering& layer, TracedShape shape, char role, const LengthFormula& formula,
                    const std::string& arithmetic);
/// The size of `role` as a length rule, which is a constant if the size is fixed.
LengthId lengthAlong(Lowering& layer, const TracedShape& shape, char role);
LengthId constantLength(Lowering& layer, std::int64_t length);

/// Keeps the value's type, so it serves indices too.
ValueId resampled(Lowering& layer, const op::Resample& resample, ValueId value, TracedShape shape);
/// The value with zeros in its padding, for an op that reads past a sample's end.
ValueId masked(Lowering& layer, ValueId value);
/// An input laid out like others of `length`, which the data must then agree with. A fixed T stays as it is.
ValueId alignedTo(Lowering& layer, int port, LengthId length);
/// The same for a value that is worked out from that input.
ValueId alignedTo(Lowering& layer, int port, LengthId length, ValueId value);
/// One of `count` equal parts along C. It serves parameters too.
ValueId channelPart(Lowering& layer, ValueId value, std::int64_t index, std::int64_t count);

} // namespace netloom
