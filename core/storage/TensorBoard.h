#pragma once

#include "base/GrowingFile.h"
#include "storage/Events.h"

#include <chrono>

namespace netloom {

/// A run's losses, metrics and rates as the scalars of a TensorBoard event file.
class TensorBoardLog {
public:
    /// Keeps the first `keptBytes` of an existing file, which must end a record.
    TensorBoardLog(const std::filesystem::path& path, std::int64_t keptBytes);

    /// Steps are gathered for up to a second. Any other event writes them.
    void append(const Event& event);
    void flush();
    const GrowingFile& file() const { return m_file; }

private:
    void addRecord(std::int64_t step, const std::string& content);

    GrowingFile m_file;
    std::string m_gathered;
    std::chrono::steady_clock::time_point m_flushed;
};

} // namespace netloom
