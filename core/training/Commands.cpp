#include "training/Commands.h"

#include "base/Files.h"
#include "base/Json.h"

#include <fmt/format.h>

#include <algorithm>

#include <unistd.h>

namespace fs = std::filesystem;

namespace netloom {
namespace {

std::optional<Command> commandIn(const fs::path& file)
{
    constexpr std::size_t mostBytes = 1 << 16;
    try {
        return commandFrom(parseJson(readFile(file, mostBytes), file.string()));
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

Command Command::lookAt(std::string path)
{
    Command command(LookInside);
    command.layer = std::move(path);
    return command;
}

void CommandQueue::push(Command command)
{
    const std::scoped_lock lock(m_mutex);
    m_commands.push_back(std::move(command));
    m_arrived.notify_one();
}

std::optional<Command> CommandQueue::poll()
{
    const std::scoped_lock lock(m_mutex);
    if (m_commands.empty())
        return std::nullopt;
    Command command = std::move(m_commands.front());
    m_commands.pop_front();
    return command;
}

void CommandQueue::wait(std::chrono::milliseconds most, const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    m_arrived.wait_for(lock, stop, most, [&] { return !m_commands.empty(); });
}

std::optional<Command> commandFrom(const Value& posted)
{
    const std::size_t kind =
        std::ranges::find(postedCommandNames, posted["command"].text()) - postedCommandNames.begin();
    if (kind == Command::Change)
        return SettingChange{.key = posted["key"].text(), .value = posted["value"], .step = posted["step"].integer()};
    return kind < postedCommandNames.size() ? std::optional<Command>(Command::Kind(kind)) : std::nullopt;
}

Value commandValue(const Command& command)
{
    Value posted = Value::object({{"command", postedCommandNames.at(command.kind)}});
    if (command.kind == Command::Change) {
        posted.set("key", command.change.key);
        posted.set("value", command.change.value);
        posted.set("step", command.change.step);
    }
    return posted;
}

void postCommand(const fs::path& inbox, const Command& command)
{
    const std::chrono::nanoseconds now = std::chrono::system_clock::now().time_since_epoch();
    writeFile(inbox / fmt::format("{:020}-{}.json", now.count(), getpid()), toJson(commandValue(command)) + "\n");
}

std::vector<Command> collectCommands(const fs::path& inbox)
{
    std::vector<Command> commands;
    for (const fs::path& file : filesIn(inbox)) {
        std::error_code failure;
        if (file.extension() != ".json" || !fs::is_regular_file(file, failure))
            continue;
        // One that cannot be removed would be obeyed again and again.
        if (std::optional<Command> command = commandIn(file); fs::remove(file, failure) && command)
            commands.push_back(std::move(*command));
    }
    return commands;
}

} // namespace netloom
