#pragma once

#include "checkup/Supervisor.h"

#include <filesystem>

namespace netloom::checkup {

/// The ways in which PyTorch is timed, with the speed-up that Netloom aims at in the geometric mean.
struct PeerMode {
    std::string_view name;
    double target = 1;
};

inline constexpr PeerMode eagerPeer{.name = "eager", .target = 3};
inline constexpr PeerMode graphedPeer{.name = "graphs", .target = 1.1};
inline constexpr std::array peerModes{eagerPeer, graphedPeer};

/// "cnn, eager".
std::string peerCheckName(std::string_view workloadName, const PeerMode& mode);

/// Writes the workloads' exports and the timing script to the folder, for `python3` to run on `cuda` or `cpu`.
Job peerJob(const std::string& device, bool quick, const std::filesystem::path& folder);

} // namespace netloom::checkup
