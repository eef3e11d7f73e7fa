#pragma once

#include "training/Trained.h"

namespace netloom {

/// What one output layer gave for all samples.
struct PredictedOutput {
    enum class Kind {
        Values,
        ClassLogits,
        ClassProbabilities,
        BinaryLogits,
    };
    Kind kind = Kind::Values;
    std::string layer;
    /// One sample, as the network declares it.
    Shape shape;
    /// Float32 `[rows, width]`. Where the shape has T, a row is a real step; otherwise it is a sample.
    Tensor rows;
    /// Each sample's steps, where the shape has T.
    SampleLengths lengths;
    /// What the network would give for the data's own padded size, so that the two arrays line up.
    std::int64_t paddedSteps = 0;
    /// As far as they are known: the names of the classes, or of a row's values.
    std::vector<std::string> names;

    /// `[samples, shape…]`, with zeros after each sample's last step.
    Tensor padded() const;
};

struct Predictions {
    std::int64_t samples = 0;
    std::vector<PredictedOutput> outputs;
    /// From a table of sequences: the id and the steps of each sample, and the time of each step.
    std::vector<std::string> sequences;
    SampleLengths lengths;
    std::vector<std::string> times;
    /// From a file of tokens: each step's.
    std::vector<std::string> tokens;
    /// What tells the samples apart, if anything does: each one's image file, or the last time of its window.
    std::string keyName;
    std::vector<std::string> keys;
};

/// Runs the network on data that needs no targets. A table's regressions come in its own units. Throws an Error.
Predictions predict(const Trained& trained, const InferenceOptions& options);

} // namespace netloom
