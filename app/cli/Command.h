#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace netloom::cli {

enum class Exit { Done = 0, Fault = 1, WrongUsage = 2 };

/// Declares a command's arguments, and keeps CLI11's large header in one source file. A name without dashes is
/// positional. The variables must outlive the parsing.
class Options {
public:
    struct Range {
        std::int64_t least = 1;
        std::int64_t most = 1'000'000'000;
    };

    explicit Options(CLI::App& app) : m_app(app) {}

    void required(const std::string& name, std::string& value, const std::string& help);
    void text(const std::string& name, std::string& value, const std::string& help);
    /// For the program's own use. The help leaves it out.
    void hidden(const std::string& name, std::string& value);
    /// A required path, whose ending says what format is meant.
    void file(const std::string& name, std::string& value, const std::vector<std::string>& endings,
              const std::string& help);
    /// Required unless `value` already holds a default.
    void choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                const std::string& help);
    void choice(const std::string& name, std::optional<std::string>& value, const std::vector<std::string>& choices,
                const std::string& help);
    void flag(const std::string& name, bool& value, const std::string& help);
    void integer(const std::string& name, std::optional<std::int64_t>& value, Range range, const std::string& help);
    void positive(const std::string& name, double& value, const std::string& help);
    /// An option that may repeat.
    void texts(const std::string& name, std::vector<std::string>& values, const std::string& help);
    /// An option of the form KEY=VALUE that may repeat.
    void assignments(const std::string& name, std::vector<std::string>& values, const std::string& help);
    /// The words that a shell offers for an argument, in place of file names.
    void suggest(const std::string& name, std::vector<std::string> words) { m_suggestions[name] = std::move(words); }
    /// Those, or an argument's choices.
    const std::map<std::string, std::vector<std::string>>& suggestions() const { return m_suggestions; }
    /// The first may be given only with the second.
    void needs(const std::string& first, const std::string& second);
    /// None of the others may be given with the first.
    void excludes(const std::string& first, const std::vector<std::string>& others);
    /// Either both are given or neither.
    void together(const std::string& first, const std::string& second);

private:
    CLI::App& m_app;
    std::map<std::string, std::vector<std::string>> m_suggestions;
};

/// For a combination of arguments that only the command can judge.
class WrongUsage : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Command {
public:
    virtual ~Command() = default;

    virtual void declare(Options& options) = 0;
    /// May throw an Error.
    virtual Exit run() = 0;
    /// Whether every rank of a job runs it. Otherwise only the first does, so that no two write one file.
    virtual bool usesRanks() const { return false; }

    /// Every command takes `--json`.
    bool json = false;
};

struct CommandEntry {
    std::string name;
    std::string help;
    std::unique_ptr<Command> command;
};

CommandEntry benchCommand();
CommandEntry checkCommand();
CommandEntry dataCommand();
CommandEntry doctorCommand();
CommandEntry evaluateCommand();
CommandEntry explainCommand();
CommandEntry exportCommand();
CommandEntry fetchCommand();
CommandEntry fixCommand();
CommandEntry importCommand();
CommandEntry newCommand();
CommandEntry predictCommand();
CommandEntry probeCommand();
CommandEntry referenceCommand();
CommandEntry steerCommand();
CommandEntry sweepCommand();
CommandEntry trainCommand();

/// In the order of the help.
std::vector<CommandEntry> allCommands();

/// Runs the command that the arguments name, or explains the usage.
Exit dispatch(const std::vector<CommandEntry>& commands, int argumentCount, const char* const* arguments);

} // namespace netloom::cli
