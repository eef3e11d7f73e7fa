#pragma once

#include "devices/Devices.h"
#include "storage/ModelData.h"

/// What evaluation and prediction share.
namespace netloom {

struct EngineOptions;

struct InferenceOptions {
    /// From the working directory. Empty for the model's own test data, or else its validation data.
    std::string data;
    /// The weights with the lowest validation loss, not the last ones.
    bool best = false;
    /// The model's by default. It decides only speed and memory.
    std::optional<std::int64_t> batchSize;
    BackendChoice backend = BackendChoice::Auto;
    int threads = 0;
    /// Only for scoring, which they share out. It must outlive its use.
    Ranks* ranks = nullptr;
    /// Changes to the model's `data`, by dotted path, for a file that is written another way.
    std::vector<std::pair<std::string, Value>> settings;
    /// Told of a reason to doubt the results, and of fallbacks.
    std::function<void(const Message&)> warn = [](const Message&) {};
    /// If set, it is told of the fallbacks instead.
    std::function<void(const Message&)> warnOfFallback;
};

struct Trained {
    Model model;
    std::filesystem::path weights;
    /// That of the run which the weights lie in, if they do.
    std::optional<Preprocessing> preprocessing;
    /// The model of that run, where a model file borrows its preprocessing. Otherwise it has no layers.
    Model runModel;
    bool isRun = false;

    /// Opens a run folder, or a model file that has `weights`. Throws an Error.
    static Trained open(const std::filesystem::path& runOrModel, bool best);

    /// It lacks those of a model file's layers that start afresh, and warns of them. Throws an Error.
    Weights weightsFor(const OpGraph& graph, const InferenceOptions& options) const;
    bool hasTrainingData() const { return !model.setting("data.train").isNull(); }
    /// The preprocessing that the model's training data gives, if it names any. If that data cannot be used, a table in
    /// hand gets an Error, and arrays a warning.
    std::optional<Preprocessing> fitToTrainingData(const OpGraph& graph, const SourceSummary& inHand,
                                                   const InferenceOptions& options) const;
    /// Reads a source as the training data was read, if that is known.
    Source read(const DataRequest& request, const std::stop_token& stop = {}) const
    {
        return preprocessing ? request.readAsTrained(*preprocessing, stop) : request.read(stop);
    }
    /// The user's file, or else the model's test source, or else its validation source.
    DataRequest request(const InferenceOptions& options) const;
    std::int64_t batchSize(const InferenceOptions& options) const;
    /// Opens the back ends. A step down becomes a warning.
    EngineOptions engineOptions(const InferenceOptions& options) const;
};

/// Reads a source with stored preprocessing, and warns of all that is guessed, filled in or left out on the way.
Dataset noticedDataset(const Source& source, const OpGraph& graph, const DataOptions& reading,
                       const Preprocessing& preprocessing, const InferenceOptions& options);

/// Whether it holds more than the model file tells, so that other data would give another.
bool isLearned(const Preprocessing& preprocessing);

} // namespace netloom
