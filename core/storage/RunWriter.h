#pragma once

#include "storage/Checkpoints.h"
#include "storage/EventLog.h"
#include "storage/RunFolder.h"
#include "storage/TensorBoard.h"

namespace netloom {

/// Keeps a run's logs and checkpoints in step: each checkpoint knows how long the logs were. Throws Errors.
class RunWriter {
public:
    /// Cuts the logs back to the checkpoint that has this state, or with null, empties them.
    RunWriter(RunFolder folder, const Value& state);

    const RunFolder& folder() const { return m_folder; }
    void append(const Event& event);
    /// False once an event is missing. A checkpoint from then on would leave a gap in the history.
    bool isWhole() const { return m_isWhole; }

    /// Writes it, and then removes the spare ones beyond `most`.
    void save(Checkpoint checkpoint, std::size_t most);
    /// The event for a checkpoint that has been saved.
    event::Checkpoint eventOfCheckpoint(std::int64_t step) const;
    /// Whether that event came straight after the logs as this state knows them.
    static bool wasLogged(const Value& state) { return state["log_bytes"].integer() > 0; }

private:
    RunFolder m_folder;
    EventLog m_log;
    TensorBoardLog m_tensorBoard;
    bool m_isWhole = true;
};

} // namespace netloom
