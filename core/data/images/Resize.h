#pragma once

#include "base/Tensor.h"
#include "data/Options.h"
#include "data/images/Picture.h"

namespace netloom {

/// The picture as `[height, width, channels]`, for 1 to 4 channels. `type` is UInt8, or Float32 for values from 0 to 1.
Tensor fitPicture(const Picture& picture, const Sizes& sizes, const Resizing& resizing, DataType type);

/// The label of each pixel of a mask, as Int32 `[height, width]`. It is cut as its picture is, and never blended.
Tensor fitMask(const Picture& mask, std::int64_t height, std::int64_t width, const Resizing& resizing);

/// A mask pixel's label: its number if it is grey, and otherwise its colour with this bit set.
inline constexpr std::int32_t colourLabel = 1 << 24;
std::int32_t labelAt(const Picture& mask, std::int64_t pixel);
/// `7`, or `#ff0000`.
std::string labelName(std::int32_t label);

} // namespace netloom
