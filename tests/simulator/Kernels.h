#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string_view>

namespace netloom::test::simulator {

/// One of our own bodies, built for the host.
struct Kernel {
    using Launch = std::function<void(std::int64_t count)>;

    std::string_view name;
    std::size_t bodyBytes = 0;
    /// Copies a body. What it gives runs the items, in an order that differs from one time to the next.
    Launch (*bind)(const void* body) = nullptr;
};

const std::map<std::string_view, Kernel>& allKernels();

/// Runs the launch, then leaves NaN in each element that it changed.
void spoilWhatChanges(const Kernel::Launch& launch, std::int64_t count);

} // namespace netloom::test::simulator
