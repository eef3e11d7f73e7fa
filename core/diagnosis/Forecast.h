#pragma once

#include "analysis/Analysis.h"
#include "diagnosis/Facts.h"

namespace netloom {

/// The bytes that the engine allocates for a training step on the CPU. The data and the program itself come on top.
struct MemoryForecast {
    std::int64_t batchSize = 0;
    /// The steps of the longest sample. 0 unless T varies.
    std::int64_t length = 0;
    /// Weights, their gradients and the optimiser's state.
    double parameterBytes = 0;
    /// Values, their gradients and scratch space.
    double batchBytes = 0;
    /// For each layer of the analysis: its parameters' bytes and its results'. Results that are no longer needed make
    /// room for others, so these need not add up to the total.
    std::vector<double> layerBytes;

    double total() const { return parameterBytes + batchBytes; }
};

/// The longest training sample, or the usual length where the facts do not tell.
std::int64_t longestSample(const Model& model, const Analysis& analysis, const Facts& facts);

/// Plans a step without running it, which may take a while. Nothing if the network has errors or no loss.
std::optional<MemoryForecast> forecastMemory(const Model& model, const Analysis& analysis, const Facts& facts = {});

/// The same with no plan, so it is quick. Its `batchBytes` count each result once.
std::optional<MemoryForecast> estimateMemory(const Model& model, const Analysis& analysis, const Facts& facts = {});

} // namespace netloom
