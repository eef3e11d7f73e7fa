#pragma once

#include "checkup/Checks.h"

namespace netloom::checkup {

struct Part {
    std::string_view name;
    std::string_view title;
    /// Its share of the time, in percent. What it leaves goes to the parts after it.
    int share = 0;
    /// Null for PyTorch's part, which a script runs.
    Checks (*checks)(bool quick) = nullptr;
};

inline constexpr Part cardPart{.name = "card", .title = "The card", .share = 10, .checks = cardChecks};
inline constexpr Part speedPart{.name = "speed", .title = "Timing Netloom", .share = 7, .checks = speedChecks};
inline constexpr Part pytorchPart{.name = "pytorch", .title = "Timing PyTorch", .share = 18};

inline constexpr std::array parts{
    cardPart,
    Part{.name = "ops", .title = "Ops against the reference", .share = 10, .checks = opChecks},
    Part{.name = "large-ops", .title = "Large ops against the reference", .share = 10, .checks = largeOpChecks},
    Part{.name = "layers", .title = "Layers against the reference", .share = 6, .checks = layerChecks},
    Part{.name = "figures", .title = "Published figures against cuDNN", .share = 3, .checks = figureChecks},
    Part{.name = "cases", .title = "The four cases", .share = 8, .checks = caseChecks},
    Part{.name = "steps", .title = "Training steps against the CPU", .share = 20, .checks = stepChecks},
    Part{.name = "runs", .title = "Whole runs against the CPU", .share = 8, .checks = runChecks},
    speedPart,
    pytorchPart};

} // namespace netloom::checkup
