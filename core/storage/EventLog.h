#pragma once

#include "base/GrowingFile.h"
#include "storage/Events.h"

namespace netloom {

/// Appends events as they happen, each written whole.
class EventLog {
public:
    /// Keeps the whole lines within the first `mostBytes` of an existing log.
    explicit EventLog(const std::filesystem::path& path, std::int64_t mostBytes = INT64_MAX);

    void append(const Event& event);
    const GrowingFile& file() const { return m_file; }

private:
    GrowingFile m_file;
};

/// Reads a log piece by piece, also while another process writes it. It skips kinds of event that it does not know,
/// and leaves a last line that is still incomplete for later.
class EventReader {
public:
    struct Piece {
        /// The log has been cut back or replaced, so these are its first events and all earlier ones are void.
        bool restarted = false;
        std::vector<Event> events;
        /// False if more is there already.
        bool isLast = true;
    };

    explicit EventReader(std::filesystem::path path) : m_path(std::move(path)) {}

    /// Throws an Error for a file that cannot be read or a line that is no JSON.
    Piece next();

private:
    std::filesystem::path m_path;
    std::int64_t m_offset = 0;
    /// What was read just before the offset. Times differ from run to run, so a rewritten log no longer has it.
    std::string m_tail;
};

/// Needs little memory, however long the log is. Nobody may cut it back meanwhile.
void forEachEvent(const std::filesystem::path& path, const std::function<void(const Event&)>& visit);
std::vector<Event> readEvents(const std::filesystem::path& path);

} // namespace netloom
