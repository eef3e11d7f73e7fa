#pragma once

#include "base/Message.h"
#include "base/Shape.h"

#include <array>

namespace netloom {

/// What a back end was doing when it refused or failed.
enum class Pass { Planning, Forward, Backward, Update, Transfer };

/// As events write them, in the order of the enum.
inline constexpr std::array<std::string_view, 5> passNames{"planning", "forward", "backward", "update", "transfer"};

/// A layer, or the whole network, now runs in a worse way than it should.
struct StepDown {
    /// Where it showed. For the whole network, that layer need not be at fault.
    struct Site {
        Pass pass = Pass::Planning;
        std::optional<std::string> layer;
        /// With the batch first; parameters as in a weights file.
        std::vector<Sizes> inputs;
        Sizes output;
    };

    /// Absent for the whole network.
    std::optional<std::string> layer;
    /// Back-end names; equal for a step down within one.
    std::string from;
    std::string to;
    Message reason;
    /// The library's function and its answer, where there was one.
    std::string call;
    std::string status;
    Site site;
    /// The layer's new badge: "cuDNN".
    std::string kernel;
    /// Set if the state was taken from the last host snapshot: the finished steps that were then done again.
    std::optional<std::int64_t> replayedSteps;
    /// Where it happened, if there are several.
    std::optional<int> rank;
};

} // namespace netloom
