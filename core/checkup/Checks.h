#pragma once

#include "checkup/Finding.h"
#include "devices/Devices.h"

#include <filesystem>

namespace netloom::checkup {

/// What the checks of one process work with. Back ends are opened on first use.
class Rig {
public:
    Rig(bool quick, std::filesystem::path folder) : m_threads(quick ? 1 : 0), m_folder(std::move(folder)) {}

    const Ladder& gpu() { return m_gpu ? *m_gpu : m_gpu.emplace(openBackends(BackendChoice::Cuda, m_threads)); }
    const Ladder& cpu() { return m_cpu ? *m_cpu : m_cpu.emplace(openBackends(BackendChoice::Cpu, m_threads)); }
    void closeGpu() { m_gpu.reset(); }
    /// For files that nobody keeps.
    const std::filesystem::path& folder() const { return m_folder; }

private:
    int m_threads;
    std::filesystem::path m_folder;
    std::optional<Ladder> m_gpu;
    std::optional<Ladder> m_cpu;
};

/// Listing checks touches no GPU, and gives the same list in every process.
struct Check {
    std::string name;
    /// Fills in the finding, which starts as passed. It may throw.
    std::function<void(Rig& rig, Finding& finding)> run;
};

using Checks = std::vector<Check>;

inline constexpr std::string_view failedStartNote =
    "The back end cannot start on this card, so nothing else is checked.";

/// Versions, the card and library paths. It is skipped where a GPU, its driver or a library is missing or too old.
Checks cardChecks(bool quick);
/// The self-test, plain, deterministic and with no workspace, and convolutions fused with a ReLU.
Checks opChecks(bool quick);
/// The same at sizes that take many blocks, whole warps and long sums.
Checks largeOpChecks(bool quick);
/// Every type of layer in tiny networks, beside the reference.
Checks layerChecks(bool quick);
Checks figureChecks(bool quick);
/// The four failures from other frameworks.
Checks caseChecks(bool quick);
/// The engine's steps, beside the CPU's from the same weights, and deterministic ones beside each other.
Checks stepChecks(bool quick);
/// The trainer's runs on the examples' data, beside the CPU's.
Checks runChecks(bool quick);
Checks speedChecks(bool quick);

} // namespace netloom::checkup
