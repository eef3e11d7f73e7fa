#include "devices/Plugins.h"

#include <dlfcn.h>
#include <link.h>

namespace netloom {

std::filesystem::path pluginPath(const std::string& name)
{
    std::error_code unknown;
    std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
    // In another program, this code is lib/libnetloom.so. The program's own entry among the loaded files has no name.
    Dl_info place{};
    link_map* file = nullptr;
    if (dladdr1(reinterpret_cast<void*>(&pluginPath), &place, reinterpret_cast<void**>(&file), RTLD_DL_LINKMAP) != 0 &&
        *file->l_name != '\0')
        program = std::filesystem::canonical(file->l_name, unknown);
    // Never a relative path, which would load whatever the working directory holds.
    return "/" / program.parent_path().parent_path() / "lib" / "netloom" / (name + ".so");
}

Message ofAnotherBuild(const std::filesystem::path& plugin)
{
    return NL_TR("Backends", "The plug-in {file} comes from another build of Netloom.").with("file", plugin.string());
}

LoadedPlugin loadPlugin(const std::filesystem::path& path, std::string_view hostBuildId)
{
    void* handle = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    void* entry = handle ? dlsym(handle, pluginEntryName) : nullptr;
    if (!entry)
        return {.failure = NL_TR("Backends", "The plug-in could not be loaded: {cause}.").with("cause", dlerror())};
    if (Plugin* plugin = reinterpret_cast<PluginEntry*>(entry)(std::string(hostBuildId).c_str()))
        return {.plugin = plugin};
    return {.failure = ofAnotherBuild(path)};
}

} // namespace netloom
