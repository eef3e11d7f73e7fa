#pragma once

#include "backend/Memory.h"
#include "base/StepDown.h"

namespace netloom {

/// An index into the engine's memory spaces. The host is always the first.
using SpaceIndex = int;
inline constexpr SpaceIndex hostSpace = 0;

/// A back end's refusal or failure, and where it showed. The engine's parts throw it, and the engine recovers.
struct Fault {
    Trouble trouble;
    SpaceIndex space = hostSpace;
    StepDown::Site site{.pass = Pass::Transfer};
    /// The graph's ops that the kernel stood for. Empty for a transfer, and for the engine's own sums and updates.
    std::vector<int> ops;
    bool fused = false;
    /// It showed while a step was recorded or replayed, where no layer can be told from the others.
    bool recorded = false;
    /// It showed in a sum between the devices of ranks.
    bool inRing = false;
};

inline void checkTransfer(Failure failure, SpaceIndex space)
{
    if (failure)
        throw Fault{.trouble = std::move(*failure), .space = space};
}

/// A full device is a Fault, which a smaller plan may cure. A full host is an Error.
inline Buffer allocateIn(MemorySpace& memory, SpaceIndex space, std::size_t bytes)
{
    if (space == hostSpace)
        return {memory, bytes};
    Buffer buffer;
    if (Failure failure = buffer.allocate(memory, bytes))
        throw Fault{.trouble = std::move(*failure), .space = space, .site = {.pass = Pass::Planning}};
    return buffer;
}

} // namespace netloom
