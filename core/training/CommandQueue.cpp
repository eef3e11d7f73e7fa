#include "training/Trainer.h"

namespace netloom {

void CommandQueue::push(Command command)
{
    const std::scoped_lock lock(m_mutex);
    m_commands.push_back(command);
    m_arrived.notify_one();
}

std::optional<Command> CommandQueue::poll()
{
    const std::scoped_lock lock(m_mutex);
    if (m_commands.empty())
        return std::nullopt;
    const Command command = m_commands.front();
    m_commands.pop_front();
    return command;
}

std::optional<Command> CommandQueue::wait(const std::stop_token& stop)
{
    if (std::unique_lock lock(m_mutex); !m_arrived.wait(lock, stop, [&] { return !m_commands.empty(); }))
        return std::nullopt;
    return poll();
}

} // namespace netloom
