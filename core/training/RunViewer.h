#pragma once

#include "storage/RunFolder.h"
#include "training/Observer.h"
#include "training/Supply.h"

namespace netloom {

/// Looks inside a run that this process is not training, at the weights that its folder has. It throws Errors.
class RunViewer {
public:
    RunViewer(const std::filesystem::path& folder, const std::stop_token& stop);

    Look look(std::int64_t step, const std::string& layer);

private:
    RunFolder m_run;
    Model m_model;
    OpGraph m_graph;
    Batch m_batch;
    std::optional<Observer> m_observer;
};

} // namespace netloom
