#pragma once

#include "graph/Model.h"

namespace netloom {

/// What views must follow to get from one model to another. The ids are those of the root and of the
/// blocks that both have.
struct ModelDiff {
    std::vector<LayerId> added;
    std::vector<LayerId> removed;
    /// Anything but the position differs.
    std::vector<LayerId> changed;
    std::vector<LayerId> moved;
    /// Anything outside those layers differs.
    bool settingsChanged = false;

    /// False if nodes only moved, which leaves shapes and diagnostics as they were.
    bool changesMeaning() const { return settingsChanged || !added.empty() || !removed.empty() || !changed.empty(); }
    bool empty() const { return !changesMeaning() && moved.empty(); }
};

ModelDiff diff(const Model& before, const Model& after);

} // namespace netloom
