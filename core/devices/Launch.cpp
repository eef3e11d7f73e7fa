#include "devices/Launch.h"

#include "devices/Plugins.h"

#include <dlfcn.h>

#include <charconv>

namespace netloom {
namespace {

std::string_view setting(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "";
}

std::optional<int> numberIn(const char* name)
{
    const std::string_view text = setting(name);
    int number = 0;
    const auto [end, failure] = std::from_chars(text.begin(), text.end(), number);
    return failure == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

Transport& loadTransport()
{
    const std::filesystem::path path = pluginPath("mpi");
    if (std::error_code unknown; !std::filesystem::exists(path, unknown))
        throw Error(NL_TR("Ranks", "Netloom was built without MPI, so it cannot work on several ranks. Install Open "
                                   "MPI with its headers (libopenmpi-dev), and build Netloom again."));
    // MPI's own plug-ins look for its symbols among the global ones.
    void* handle = dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);
    void* entry = handle ? dlsym(handle, transportEntryName) : nullptr;
    if (!entry)
        throw Error(NL_TR("Ranks", "Open MPI could not be loaded: {cause}. Install it, or load its module.")
                        .with("cause", dlerror()));
    Transport* transport = reinterpret_cast<TransportEntry*>(entry)(std::string(buildId()).c_str());
    if (!transport)
        throw Error(ofAnotherBuild(path));
    return *transport;
}

} // namespace

Launch Launch::ofThisProcess()
{
    if (setting("NETLOOM_RANKS") == "off")
        return {};
    // Under Slurm, mpirun's own word counts. SLURM_NTASKS would not do, since a batch script has it too.
    for (const auto& [rank, size] : {std::pair("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE"),
                                     {"PMI_RANK", "PMI_SIZE"},
                                     {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS"}}) {
        // The shell of `srun --pty` is the only task that runs commands, however many there are.
        const bool isShell = std::string_view(size).starts_with("SLURM") && !setting("SLURM_PTY_PORT").empty();
        if (const std::optional<int> ranks = numberIn(size))
            return *ranks > 1 && !isShell ? Launch{.rank = numberIn(rank).value_or(0), .ranks = *ranks} : Launch();
    }
    return {};
}

std::unique_ptr<Ranks> joinRanks(const Launch& launch)
{
    Transport& transport = loadTransport();
    if (transport.count() != launch.ranks) {
        transport.close();
        throw Error(NL_TR("Ranks", "{launched} ranks were started, but MPI connects only {found}. Use Open MPI's own "
                                   "mpirun, or srun --mpi=pmix. For separate runs, set NETLOOM_RANKS=off.")
                        .with("launched", launch.ranks)
                        .with("found", transport.count()));
    }
    return std::make_unique<Ranks>(transport);
}

} // namespace netloom
