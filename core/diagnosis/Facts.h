#pragma once

#include "data/Source.h"
#include "graph/Model.h"
#include "storage/Safetensors.h"

#include <array>
#include <stop_token>

namespace netloom {

/// The keys of a model's `data` that name sources.
inline constexpr std::array<const char*, 3> dataSplits{"train", "validation", "test"};

/// What one data source or weights file held when it was read.
struct FileFact {
    struct Stamp {
        std::filesystem::path path;
        std::uintmax_t size = 0;
        std::filesystem::file_time_type changed;

        bool operator==(const Stamp&) const = default;
    };

    std::string location;
    ReadOptions reading;
    /// To tell whether it has changed since.
    std::vector<Stamp> stamps;
    /// Why it could not be read. Empty if it could.
    Message failure;
    /// It is on the hub, and not here yet. That is no fault.
    bool awaitsDownload = false;
    SourceSummary data;
    WeightsHeader weights;
};

/// What diagnosis knows of the world outside the model. With no facts, it judges the network alone. Copies are cheap.
struct Facts {
    std::vector<std::shared_ptr<const FileFact>> sources;
    std::shared_ptr<const FileFact> weights;
    /// What this machine has. 0 if that is not known.
    std::int64_t memoryBytes = 0;

    /// Null unless the source that the model now names for `split` has been read.
    const FileFact* source(const Model& model, const std::string& split) const;
    /// Null unless the weights file that the model now names has been read.
    const FileFact* weightsOf(const Model& model) const;

    /// One line for a split, such as "1,797 samples, 10 classes", or why it cannot be read. Without a validation
    /// source, it tells what is held out. Empty if nothing is known.
    Message describe(const Model& model, const std::string& split) const;
};

/// Reads the model's data and weights files, which may be slow. What `known` already holds for unchanged files is
/// reused. Never throws: a file that cannot be read is a fact too.
Facts gatherFacts(const Model& model, const Facts& known = {}, const std::stop_token& stop = {});

} // namespace netloom
