#pragma once

#include "base/Tensor.h"

#include <optional>

namespace netloom {

struct Histogram {
    /// Of the finite ones among the numbers. Nothing if there are none.
    static std::optional<Histogram> of(std::span<const float> numbers);

    double least = 0;
    double most = 0;
    double mean = 0;
    double deviation = 0;
    /// Of equal bins from the least to the most.
    std::vector<std::int64_t> counts;
};

/// The inside of a network in training, on the same few training samples each time.
struct Look {
    struct Layer {
        /// The norm of its parameters' gradients, if it has some that learn.
        std::optional<double> gradientNorm;
        /// The share of a ReLU's channels that gave 0 for every sample.
        std::optional<double> deadShare;
    };

    std::int64_t step = 0;
    std::int64_t samples = 0;
    /// By path.
    std::map<std::string, Layer> layers;

    /// The layer that the rest is about.
    std::string layer;
    std::optional<Histogram> weights;
    std::optional<Histogram> activations;
    /// The first sample's first channels, by height and width. Where it has only steps, one map of channels by steps.
    Tensor maps;
};

} // namespace netloom
