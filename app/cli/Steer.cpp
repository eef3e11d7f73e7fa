#include "cli/Arguments.h"
#include "cli/Output.h"
#include "training/Course.h"
#include "training/RunRecord.h"

namespace netloom::cli {
namespace {

using RunCommand = netloom::Command;

class Steer : public Command {
public:
    void declare(Options& options) override
    {
        options.required("RUN", m_folder, "The folder of a run that is training");
        options.choice("ACTION", m_action,
                       {postedCommandNames.begin(), postedCommandNames.begin() + RunCommand::Change},
                       "What it should do, after any changes");
        options.assignments("--set", m_settings, "Change a setting, as in layers.conv1.frozen=true. May repeat");
    }

    Exit run() override
    {
        if (!m_action && m_settings.empty())
            throw WrongUsage("Give an ACTION or --set.");
        const RunFolder run = RunFolder::open(m_folder);
        if (!run.isLive())
            throw Error(Message::verbatim(m_folder + " is not training now. Go on with it by: netloom train --resume " +
                                          m_folder));
        std::vector<RunCommand> commands;
        Model model = modelAsChanged(run);
        for (const std::string& setting : m_settings) {
            const auto [key, value] = assignment(setting);
            model = steered(model, commands.emplace_back(SettingChange{.key = key, .value = value}).change);
        }
        if (m_action)
            commands.emplace_back(
                RunCommand::Kind(std::ranges::find(postedCommandNames, *m_action) - postedCommandNames.begin()));
        for (const RunCommand& command : commands)
            postCommand(run.inboxFolder(), command);
        if (json)
            printJson(Value::object({{"run", m_folder}, {"sent", commands.size()}}));
        else
            printResult("Sent " + counted(std::ssize(commands), "command") + " to " + m_folder);
        return Exit::Done;
    }

private:
    std::string m_folder;
    std::optional<std::string> m_action;
    std::vector<std::string> m_settings;
};

} // namespace

CommandEntry steerCommand()
{
    return {
        .name = "steer", .help = "Pause, stop or change a run while it trains", .command = std::make_unique<Steer>()};
}

} // namespace netloom::cli
