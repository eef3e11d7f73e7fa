#pragma once

#include "devices/Devices.h"
#include "storage/Events.h"

#include <filesystem>

namespace netloom {

struct SweepTrial {
    enum class Status {
        Waiting,
        Running, ///< Or it was, when the sweep was stopped or killed.
        Finished,
        Pruned,  ///< Stopped early, as weaker than most.
        Skipped, ///< Its network has an error.
        Failed,
    };

    /// Counts from 1.
    std::int64_t number = 0;
    /// An object of values by key.
    Value settings;
    Status status = Status::Waiting;
    /// In English: why it was skipped or failed.
    std::string reason;
    /// The metric after each epoch.
    std::vector<double> scores;

    bool isOver() const { return status != Status::Waiting && status != Status::Running; }
    /// Of its run, in the sweep's folder.
    std::string folderName() const { return "trial-" + std::to_string(number); }
};

/// In the order of the enum.
inline constexpr std::array<std::string_view, 6> trialStatusNames{"waiting", "running", "finished",
                                                                  "pruned",  "skipped", "failed"};
/// Each on the validation data, or without any, on the training data.
inline constexpr std::array<std::string_view, 3> sweepMetrics{"loss", "accuracy", "rmse"};

/// A sweep's plan and how far it has come: the folder's `sweep.json`.
struct SweepState {
    std::string metric = "loss";
    /// Whether weak trials are stopped early.
    bool prunes = true;
    BackendChoice backend = BackendChoice::Auto;
    int threads = 0;
    std::optional<std::int64_t> steps;
    std::vector<SweepTrial> trials;

    static std::filesystem::path fileIn(const std::filesystem::path& folder) { return folder / "sweep.json"; }
    static bool isSweep(const std::filesystem::path& folder);
    /// Throws an Error.
    static SweepState of(const std::filesystem::path& folder);
    void save(const std::filesystem::path& folder) const;
    /// As in the file, which an Error names.
    static SweepState fromValue(const Value& stored, const std::string& file);
    Value toValue() const;

    bool isBetter(double score, double other) const { return metric == "accuracy" ? score > other : score < other; }
    /// The best within its first epochs.
    std::optional<double> scoreOf(const SweepTrial& trial, std::size_t epochs = SIZE_MAX) const;
    /// Among those that finished or were pruned.
    const SweepTrial* best() const;
    Value trialValue(const SweepTrial& trial) const;
};

} // namespace netloom
