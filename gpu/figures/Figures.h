#pragma once

#include "backend/Plugin.h"
#include "base/Value.h"
#include "gpu/Nvidia.h"

namespace netloom::gpu::figures {

/// The cases of hardware-figures.json, which explains them and credits their sources.
Value::Array published();
std::vector<std::string> names();

/// Works one case out through the table. If it cannot run it has a reason, and is skipped or has an infinite error.
FigureResult check(const Nvidia& nvidia, const Value& figure) noexcept;

} // namespace netloom::gpu::figures
