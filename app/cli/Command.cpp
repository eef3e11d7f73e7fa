#include "cli/Command.h"

namespace netloom::cli {

std::vector<CommandEntry> allCommands()
{
    std::vector<CommandEntry> commands;
    for (const auto make : {newCommand, fetchCommand, dataCommand, checkCommand, fixCommand, explainCommand,
                            trainCommand, steerCommand, probeCommand, sweepCommand, evaluateCommand, predictCommand,
                            exportCommand, importCommand, benchCommand, doctorCommand, referenceCommand})
        commands.push_back(make());
    return commands;
}

} // namespace netloom::cli
