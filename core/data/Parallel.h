#pragma once

#include <cstdint>
#include <functional>

namespace netloom {

/// The most that `parallelFor` uses.
std::int64_t mostThreads();

/// Calls `work` for 0 to `count` - 1 on several threads. Of the calls that throw, the lowest one's exception is passed
/// on, so that a message does not depend on timing.
void parallelFor(std::int64_t count, const std::function<void(std::int64_t)>& work);

} // namespace netloom
