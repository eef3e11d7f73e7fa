#pragma once

#include "worker/Seating.h"

/// How every view speaks of back ends, fallbacks and their cost.
namespace netloom::gui {

/// "GPU" for `cuda`, where its title is too long.
Message backendWord(std::string_view name);
/// "cuDNN fused", or the back end while the kernel is not known.
Message badgeOf(const Seat& seat);
/// "13.3 ms".
Message millisecondsText(double milliseconds);

/// "conv1 stepped down: GPU → CPU".
Message titleOf(const Fallback& fallback);
/// For where it stands without that title.
Message reasonOf(const StepDown& what);
/// "At step 40".
Message momentOf(std::int64_t step);
/// "A step then took 17.8 ms, up from 2.60 ms". Empty until a step has been timed after it.
Message stepCostOf(const Fallback& fallback);

} // namespace netloom::gui
