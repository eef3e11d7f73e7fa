#include "devices/Devices.h"

#include "cpu/CpuBackend.h"
#include "cpu/products/Instructions.h"
#include "devices/Plugins.h"
#include "ranks/Ranks.h"
#include "reference/ReferenceBackend.h"

#include <thread>

namespace netloom {
namespace {

struct Gpu {
    BackendStatus status{.name = "cuda", .title = backendTitle("cuda")};
    std::unique_ptr<Backend> backend;
};

enum class Purpose { Report, Work };

Gpu findGpu(Purpose purpose, int localRank = 0)
{
    Gpu gpu;
    const std::filesystem::path path = pluginPath("gpu");
    if (std::error_code unknown; !std::filesystem::exists(path, unknown)) {
        gpu.status.reason = NL_TR("Backends", "Netloom was built without its GPU plug-in.");
        gpu.status.cure = NL_TR(
            "Backends", "Install NVIDIA's driver and start ./run again. It builds the plug-in, or says why it cannot.");
        return gpu;
    }
    const LoadedPlugin loaded = loadPlugin(path);
    if (!loaded.plugin) {
        gpu.status.reason = loaded.failure;
        gpu.status.cure = NL_TR("Backends", "Build Netloom again.");
        return gpu;
    }
    Probe probe = purpose == Purpose::Report ? loaded.plugin->probe() : loaded.plugin->probeBriefly(localRank);
    if (probe.reason.empty()) {
        Opened opened = loaded.plugin->open(localRank);
        gpu.backend = std::move(opened.backend);
        if (opened.failure) {
            probe.failedToStart = true;
            probe.reason = opened.failure->reason;
            probe.cure =
                NL_TR("Backends", "Close other programs that use the GPU. If that does not help, update the driver.");
        }
    }
    gpu.status.available = probe.reason.empty();
    gpu.status.failedToStart = probe.failedToStart;
    gpu.status.reason = std::move(probe.reason);
    gpu.status.cure = std::move(probe.cure);
    gpu.status.details = std::move(probe.details);
    return gpu;
}

} // namespace

BackendChoice backendNamed(std::string_view name)
{
    const std::size_t index = std::ranges::find(backendChoiceNames, name) - backendChoiceNames.begin();
    return index < backendChoiceNames.size() ? BackendChoice(index) : BackendChoice::Auto;
}

Message backendTitle(std::string_view name)
{
    if (name == "cuda")
        return NL_TR("Backends", "GPU (cuDNN)");
    if (name == "cpu")
        return NL_TR("Backends", "CPU (oneDNN)");
    return name == "reference" ? NL_TR("Backends", "Reference") : Message::verbatim(name);
}

Message stepDownText(const StepDown& step)
{
    const bool moves = step.from != step.to;
    const Message text = step.layer ? (moves ? NL_TR("Backends", "{layer} moves from {from} to {to}. {reason}")
                                             : NL_TR("Backends", "{layer} stays on {to}, by another way. {reason}"))
                                          .withName("layer", *step.layer)
                         : moves ? NL_TR("Backends", "the whole network moves from {from} to {to}. {reason}")
                                 : NL_TR("Backends", "the whole network stays on {to}. {reason}");
    const Message whole =
        text.with("from", backendTitle(step.from)).with("to", backendTitle(step.to)).with("reason", step.reason);
    return step.rank ? NL_TR("Backends", "on rank {rank}, {what}").with("rank", *step.rank).with("what", whole) : whole;
}

std::vector<BackendStatus> probeBackends()
{
    const Message threads = NL_TR_N("Backends", "%n thread(s), with oneDNN {version}.")
                                .counted(defaultThreadCount())
                                .with("version", oneDnnVersion());
    const std::string rounding = cpu::bfloat16Kernels() ? std::string(", ") + cpu::bfloat16Kernels()->name : "";
    const Message instructions =
        NL_TR("Backends", "Instructions: {names}.").with("names", cpu::floatKernels().name + rounding);
    return {findGpu(Purpose::Report).status,
            {.name = "cpu", .title = backendTitle("cpu"), .available = true, .details = {threads, instructions}},
            {.name = "reference",
             .title = backendTitle("reference"),
             .available = true,
             .details = {NL_TR("Backends", "Slow and plain, for checking results.")}}};
}

std::vector<std::string> gpuFigureNames()
{
    Plugin* plugin = loadPlugin(pluginPath("gpu")).plugin;
    return plugin ? plugin->figureNames() : std::vector<std::string>();
}

FigureResult checkGpuFigure(const std::string& name)
{
    const LoadedPlugin loaded = loadPlugin(pluginPath("gpu"));
    if (const Message reason = loaded.plugin ? loaded.plugin->probe().reason : loaded.failure; !reason.empty())
        throw Error(reason);
    return loaded.plugin->checkFigure(name);
}

Ladder openBackends(BackendChoice choice, int threads, const Ranks* ranks)
{
    if (ranks && threads == 0 && !std::getenv("OMP_NUM_THREADS"))
        threads = std::clamp(int(std::thread::hardware_concurrency()) / ranks->localCount(), 1, defaultThreadCount());
    Ladder ladder;
    if (choice == BackendChoice::Auto || choice == BackendChoice::Cuda) {
        Gpu gpu = findGpu(Purpose::Work, ranks ? ranks->localRank() : 0);
        if (gpu.backend)
            ladder.backends.push_back(std::move(gpu.backend));
        else if (choice == BackendChoice::Auto)
            ladder.skipped = gpu.status;
        else
            throw Error(NL_TR("Backends", "The cuda back end cannot be used. {reason} {cure}")
                            .with("reason", gpu.status.reason)
                            .with("cure", gpu.status.cure));
    }
    if (choice != BackendChoice::Reference)
        ladder.backends.push_back(makeCpuBackend(threads));
    ladder.backends.push_back(makeReferenceBackend());
    return ladder;
}

} // namespace netloom
