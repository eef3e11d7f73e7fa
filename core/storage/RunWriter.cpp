#include "storage/RunWriter.h"

#include <algorithm>
#include <utility>

namespace netloom {

RunWriter::RunWriter(RunFolder folder, const Value& state)
    : m_folder(std::move(folder)), m_log(m_folder.eventsFile(), state["log_bytes"].integer()),
      m_tensorBoard(m_folder.tensorBoardFile(), state["tensorboard_bytes"].integer())
{
}

void RunWriter::append(const Event& event)
{
    const bool wasWhole = std::exchange(m_isWhole, false);
    m_log.append(event);
    if (wasWhole)
        m_tensorBoard.append(event);
    m_isWhole = wasWhole;
}

void RunWriter::save(Checkpoint checkpoint, std::size_t most)
{
    m_tensorBoard.flush();
    m_tensorBoard.file().secure();
    m_log.file().secure();
    checkpoint.state.set("log_bytes", m_log.file().size());
    checkpoint.state.set("tensorboard_bytes", m_tensorBoard.file().size());
    writeCheckpoint(m_folder.checkpointFile(checkpoint.state["step"].integer()), checkpoint);

    const std::vector<std::int64_t> steps = m_folder.checkpointSteps();
    const std::vector<std::int64_t> kept = thinnedOut(steps, most);
    std::error_code ignored;
    for (const std::int64_t step : steps)
        if (!std::ranges::binary_search(kept, step))
            std::filesystem::remove(m_folder.checkpointFile(step), ignored);
}

event::Checkpoint RunWriter::eventOfCheckpoint(std::int64_t step) const
{
    return {.file = RunFolder::checkpointName(step).string(), .kept = m_folder.checkpointSteps()};
}

} // namespace netloom
