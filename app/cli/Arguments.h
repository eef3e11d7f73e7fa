#pragma once

#include "cli/Command.h"
#include "exchange/Import.h"
#include "training/Trained.h"

/// The arguments that several commands share.
namespace netloom::cli {

/// The two sides of KEY=VALUE. Where only data is in question, `decimal` may stand for `data.decimal`.
std::pair<std::string, Value> assignment(const std::string& setting, bool isAboutData = false);

/// What a file of another framework may need to be read.
struct ForeignArguments {
    std::string weights;
    std::string solver;
    std::vector<std::string> inputShapes;

    void declare(Options& options);
    /// Prints what was approximated or dropped.
    Imported import(const std::string& path, const std::string& data = {}) const;
    /// A model file, or one that is imported.
    Model load(const std::string& path, const std::string& data) const;
};

/// A model file or a run, with `--set` and perhaps `--data`.
struct ModelArguments {
    std::string path;
    std::string data;
    std::vector<std::string> settings;
    ForeignArguments foreign;

    void declare(Options& options, bool isRequired = true);
    void declareData(Options& options);
    Model load() const { return appliedTo(asWritten()); }
    /// Without `--set` and `--data`.
    Model asWritten() const;
    /// Another model with the same `--set` and `--data`.
    Model appliedTo(Model model) const;
};

/// A source by itself, with `--target` and `--set`.
struct SourceArguments {
    std::string path;
    std::string target;
    std::vector<std::string> settings;

    void declareChoices(Options& options);
    /// `base` with this as its training data. A path that is a model file stands for that model. Throws an Error for a
    /// setting that is wrong.
    Model model(Model base = {}) const;
};

struct DeviceArguments {
    std::optional<std::string> backend;
    std::optional<std::int64_t> threads;

    void declare(Options& options);
    BackendChoice choice() const;
    /// 0 for one a core.
    int threadCount() const { return int(threads.value_or(0)); }
};

/// Trained weights, and the data to run them on.
struct InferenceArguments {
    std::string run;
    InferenceOptions given;
    ForeignArguments foreign;
    std::vector<std::string> settings;
    DeviceArguments device;

    void declare(Options& options, const std::string& dataHelp);
    /// The run or the model file, into which another framework's is turned first.
    std::filesystem::path subject() const;
    InferenceOptions options() const;
};

/// `--out` and `--force`, for a command that writes one file.
struct OutputFile {
    std::string path;
    bool force = false;

    void declareForce(Options& options);
    /// Whether writing would replace something.
    bool holdsWork() const;
    /// Throws an Error if it would, unless that was asked for.
    void requireFree() const;
};

} // namespace netloom::cli
