#pragma once

#include "base/StepDown.h"

#include <array>

namespace netloom {

class Backend;
class Ranks;
struct FigureResult;

enum class BackendChoice { Auto, Cuda, Cpu, Reference };

/// As `--backend` takes them, in the order of the enum.
inline constexpr std::array<std::string_view, 4> backendChoiceNames{"auto", "cuda", "cpu", "reference"};
/// Auto for any other name.
BackendChoice backendNamed(std::string_view name);

struct BackendStatus {
    /// `cuda`, `cpu` or `reference`.
    std::string name;
    /// "CPU (oneDNN)".
    Message title;
    bool available = false;
    /// Why it cannot be used, in a sentence. Empty if it can.
    Message reason;
    /// What to do about that, if anything.
    Message cure;
    /// Versions and the like, a sentence each.
    std::vector<Message> details;
    /// Nothing is missing or too old, so the reason is a fault.
    bool failedToStart = false;
};

/// "GPU (cuDNN)" for `cuda`.
Message backendTitle(std::string_view name);

/// "conv1 moves from GPU (cuDNN) to CPU (oneDNN).", and the reason.
Message stepDownText(const StepDown& step);

/// Every back end, the most preferred first. It loads the GPU libraries, so keep it off the GUI thread.
std::vector<BackendStatus> probeBackends();

/// The published results of cuDNN that the plug-in knows, or none without one. It touches no GPU.
std::vector<std::string> gpuFigureNames();
/// Works one of them out again on this GPU. Throws an Error if there is none to use.
FigureResult checkGpuFigure(const std::string& name);

/// The back ends that a run tries for each op, in order.
struct Ladder {
    std::vector<std::shared_ptr<Backend>> backends;
    /// The better back end that `auto` had to pass over.
    std::optional<BackendStatus> skipped;
};

/// Throws an Error if the one asked for cannot be used. 0 threads means one for each core. Call it on the thread that
/// will run the kernels. Ranks on one machine share out its cores and GPUs.
Ladder openBackends(BackendChoice choice, int threads = 0, const Ranks* ranks = nullptr);

} // namespace netloom
