#pragma once

#include "charts/History.h"
#include "graph/Model.h"
#include "storage/EventLog.h"

#include <stop_token>

namespace netloom::gui {

/// What a list shows of a run.
struct RunSummary {
    std::filesystem::path path;
    /// With its sweep's, for a trial.
    std::string name;
    std::filesystem::file_time_type begun;
    bool isLive = false;
    /// Absent while it is live, and if it was killed.
    std::optional<RunStatus> status;
    /// With its changes.
    Model model;
    /// The run that it branched from.
    std::string parent;
    History history = History::brief();
    /// Why it cannot be read.
    Message fault;
};

/// The folder that holds a run, or for a trial, its sweep.
std::filesystem::path folderAround(const std::filesystem::path& run);

/// Finds runs, and reads only what is new in each. Use it from one thread.
class RunIndex {
public:
    struct Listing {
        /// The newest first. A run that has not changed is the same object as before.
        std::vector<std::shared_ptr<const RunSummary>> runs;
        /// False if long logs have more to read.
        bool isWhole = true;
    };

    /// A place is a run, or a folder with runs and sweeps in it.
    Listing scan(const std::vector<std::filesystem::path>& places, const std::stop_token& stop);

private:
    struct Entry {
        std::optional<EventReader> reader;
        std::shared_ptr<const RunSummary> summary;
        std::filesystem::file_time_type recorded;
    };

    /// False if there is more to read.
    static bool update(Entry& entry);

    std::map<std::filesystem::path, Entry> m_entries;
};

} // namespace netloom::gui
