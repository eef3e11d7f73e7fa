#pragma once

#include "backend/Plugin.h"
#include "base/Value.h"
#include "gpu/Nvidia.h"

namespace netloom::gpu::figures {

/// The cases of hardware-figures.json, which explains them and credits their sources.
Value::Array published();

/// Works one case out through the table. If it cannot run it has a reason, and its error is infinite, unless the GPU
/// lacks the case's type: then nothing is wrong, and the error is 0.
FigureResult check(const Nvidia& nvidia, const Value& figure) noexcept;

} // namespace netloom::gpu::figures
