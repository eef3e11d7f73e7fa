#pragma once

#include "devices/Devices.h"
#include "graph/Model.h"

#include <stop_token>

/// Short trainings that answer a question and write nothing. They throw Errors as `train` does before its start.
namespace netloom {

struct ProbePoint {
    std::int64_t step = 0;
    double rate = 0;
    double loss = 0;
    std::optional<double> accuracy;
};

struct ProbeOptions {
    BackendChoice backend = BackendChoice::Auto;
    int threads = 0;
    /// The most to take. Each probe has its own default.
    std::optional<std::int64_t> steps;
    std::function<void(const ProbePoint&)> onPoint = [](const ProbePoint&) {};
};

struct ProbeResult {
    std::vector<ProbePoint> points;
    bool succeeded = false;
    /// What that means, and what to do.
    Message verdict;
    /// The rate that the finder suggests.
    std::optional<double> rate;
};

/// Raises the learning rate with each step until the loss blows up. The points' losses are smoothed.
ProbeResult findRate(const Model& model, const ProbeOptions& options, const std::stop_token& stop = {});

/// Trains on a few samples, without dropout, noise, decay or smoothing, until they are known by heart.
ProbeResult overfitOneBatch(const Model& model, const ProbeOptions& options, const std::stop_token& stop = {});

} // namespace netloom
