#pragma once

#include "checkup/Report.h"

namespace netloom::checkup {

struct Options {
    /// The start of a command whose next argument goes to `work`.
    std::vector<std::string> worker;
    /// One of `partChoices`. The card is always looked at, and `speed` includes PyTorch.
    std::string only = "all";
    /// Tiny sizes, which the simulator can afford.
    bool quick = false;
    /// For all parts together. Killing the last child may take a few seconds more.
    double seconds = 450;
};

std::vector<std::string> partChoices();

/// Runs the parts in child processes, and never touches the GPU itself. `onProgress` gets the report at the start,
/// after each part, and about once a second as checks end within one.
Report run(const Options& options, const std::function<void(const Report&)>& onProgress);

} // namespace netloom::checkup
