#pragma once

#include "backend/Plugin.h"

#include <filesystem>

namespace netloom {

struct LoadedPlugin {
    /// Null if it could not be loaded. Otherwise it stays for the life of the process.
    Plugin* plugin = nullptr;
    Message failure;
};

/// `lib/netloom/NAME.so`, beside the folder of the running program.
std::filesystem::path pluginPath(const std::string& name);

Message ofAnotherBuild(const std::filesystem::path& plugin);

/// `hostBuildId` must be the plug-in's own.
LoadedPlugin loadPlugin(const std::filesystem::path& path, std::string_view hostBuildId = buildId());

} // namespace netloom
