#pragma once

#include "base/Value.h"

#include <array>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>
#include <optional>
#include <stop_token>

/// How other threads and processes steer a run. The trainer takes commands between steps.
namespace netloom {

struct SettingChange {
    /// As for `--set`, or `steps`.
    std::string key;
    Value value;
    /// It holds once so many steps are finished. By default, and if the run is further already, it holds at once.
    std::int64_t step = 0;

    bool operator==(const SettingChange&) const = default;
};

struct Command {
    enum Kind {
        Pause,
        Resume,
        OneStep, ///< Trains on one batch, and pauses.
        Stop,
        Save, ///< Writes a checkpoint.
        Change,
        LookInside,
    };

    Command(Kind plain) : kind(plain) {}
    Command(SettingChange wanted) : kind(Change), change(std::move(wanted)) {}
    /// `path` names the layer to show in detail, and may be empty.
    static Command lookAt(std::string path);

    Kind kind;
    SettingChange change;
    std::string layer;
};

class CommandQueue {
public:
    void push(Command command);
    std::optional<Command> poll();
    /// Returns once there is a command, the time is up or a stop is requested.
    void wait(std::chrono::milliseconds most, const std::stop_token& stop);

private:
    std::mutex m_mutex;
    std::condition_variable_any m_arrived;
    std::deque<Command> m_commands;
};

/// In the order of the enum. Only the run's own process can look inside.
inline constexpr std::array<std::string_view, 6> postedCommandNames{"pause", "resume",     "step",
                                                                    "stop",  "checkpoint", "change"};

/// For any but `LookInside`.
Value commandValue(const Command& command);
std::optional<Command> commandFrom(const Value& posted);

/// Leaves a command for the process that writes a run. Throws an Error.
void postCommand(const std::filesystem::path& inbox, const Command& command);
/// Takes out the commands that were left, the oldest first. A file that holds none is dropped.
std::vector<Command> collectCommands(const std::filesystem::path& inbox);

} // namespace netloom
