#pragma once

#include "backend/Backend.h"

namespace netloom {

/// What a plug-in found out about this machine.
struct Probe {
    /// Why its back end cannot be used. Empty if it can.
    Message reason;
    Message cure;
    std::vector<Message> details;
    /// The device and its libraries are there and would do, so the reason is a fault.
    bool failedToStart = false;
};

struct Opened {
    std::unique_ptr<Backend> backend;
    /// Why there is none.
    Failure failure;
};

/// One published result of a library on real hardware, worked out again here.
struct FigureResult {
    bool passed = false;
    /// The GPU lacks what it needs, and nothing is wrong.
    bool skipped = false;
    /// The largest difference, and what its source allows.
    double error = 0;
    double tolerance = 0;
    /// Why it could not run, if so.
    Message reason;
};

/// C++ types cross this boundary, so a plug-in must come from the same build. No exception or global crosses it.
class Plugin {
public:
    virtual Probe probe() noexcept = 0;
    /// The same reason and cure, without the details that would take time to collect. The ranks on one machine take its
    /// GPUs in turn.
    virtual Probe probeBriefly(int localRank) noexcept = 0;
    /// Only if the probe gave no reason.
    virtual Opened open(int localRank) noexcept = 0;
    /// It touches no GPU.
    virtual std::vector<std::string> figureNames() noexcept = 0;
    /// Only if the probe gave no reason.
    virtual FigureResult checkFigure(const std::string& name) noexcept = 0;

protected:
    ~Plugin() = default;
};

/// Names the version, the compiler and the headers that both sides see.
std::string_view buildId();

/// The one C function that a plug-in exports. It gives null if the host's build id is not its own.
using PluginEntry = Plugin*(const char* hostBuildId);
inline constexpr const char* pluginEntryName = "netloomPlugin";

} // namespace netloom
