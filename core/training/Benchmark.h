#pragma once

#include "base/StepDown.h"
#include "devices/Devices.h"
#include "graph/Model.h"

namespace netloom {

struct BenchmarkOptions {
    double seconds = 2;
    BackendChoice backend = BackendChoice::Auto;
    int threads = 0;
    /// They share out the batch.
    Ranks* ranks = nullptr;
    std::function<void(const StepDown&)> onStepDown;
};

struct LayerTime {
    std::string layer;
    std::string backend;
    std::string kernel;
    /// Layers that run as one kernel have their time under the first of them.
    double forwardMs = 0;
    double backwardMs = 0;
};

struct BenchmarkResult {
    /// The best that was still in use at the end.
    std::string backend;
    std::int64_t batchSize = 0;
    /// The steps that a varying T was given; 0 if none varies.
    std::int64_t length = 0;
    std::int64_t steps = 0;
    /// The median of whole steps: feeding, forward, backward and update.
    double stepMs = 0;
    /// Means over a few more steps, with each kernel timed.
    std::vector<LayerTime> layers;
    double updateMs = 0;
    std::size_t memoryBytes = 0;
    int ranks = 1;
    /// What the ranks sum in each step.
    std::size_t gradientBytes = 0;
};

/// Times training steps on a random batch. It reads no data or weights. Throws an Error.
BenchmarkResult benchmark(const Model& model, const BenchmarkOptions& options);

} // namespace netloom
