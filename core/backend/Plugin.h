#pragma once

#include "backend/Backend.h"

namespace netloom {

/// What a plug-in found out about this machine.
struct Probe {
    /// Why its back end cannot be used. Empty if it can.
    Message reason;
    Message cure;
    std::vector<Message> details;
};

struct Opened {
    std::unique_ptr<Backend> backend;
    /// Why there is none.
    Failure failure;
};

/// C++ types cross this boundary, so a plug-in must come from the same build. No exception or global crosses it.
class Plugin {
public:
    virtual Probe probe() noexcept = 0;
    /// Only if the probe gave no reason.
    virtual Opened open() noexcept = 0;

protected:
    ~Plugin() = default;
};

/// Names the version, the compiler and the headers that both sides see.
std::string_view buildId();

/// The one C function that a plug-in exports. It gives null if the host's build id is not its own.
using PluginEntry = Plugin*(const char* hostBuildId);
inline constexpr const char* pluginEntryName = "netloomPlugin";

} // namespace netloom
