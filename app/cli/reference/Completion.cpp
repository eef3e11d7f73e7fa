#include "base/Text.h"
#include "cli/Usage.h"
#include "cli/reference/Pages.h"

#include <fmt/format.h>

#include <algorithm>

namespace netloom::cli {
namespace {

/// The first sentence, without what any of the shells reads specially in a description.
std::string summary(const std::string& help)
{
    std::string text = help.substr(0, std::min(help.find(". "), help.find(": ")));
    std::erase_if(text, [](char letter) { return std::string_view("\"$:[\\]`").find(letter) != std::string::npos; });
    return text;
}

constexpr const char* bashScript = R"(_netloom() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} command='' options='' words='' typed
    local last='' given=0 flags='^({})$'
    # Bash makes a word of the = in --format=onnx.
    [[ $word == = ]] && word=''
    [[ $before == = ]] && before=${{COMP_WORDS[COMP_CWORD - 2]}}
    for typed in "${{COMP_WORDS[@]:1:COMP_CWORD - 1}}"; do
        if [[ $typed != -* && ! $command ]]; then
            command=$typed
        elif [[ $typed != [-=]* && $last != = && ($last != -* || $last =~ $flags) ]]; then
            given=$((given + 1))
        fi
        last=$typed
    done
    # The place of a positional argument stands for its name.
    [[ $before == -* && ! $before =~ $flags ]] || before=$given
    case $command in
    '') options='--help --json --version' words='{}' ;;
{}    esac
    [[ $word == -* ]] && words=$options
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
# Where nothing is offered, bash offers file names.
complete -o default -F _netloom netloom
)";

constexpr const char* zshScript = R"(#compdef netloom

local -a commands=({}
)
if ((CURRENT == 2)); then
    _describe command commands
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)";

std::string bashCase(const CommandUsage& command)
{
    std::vector<std::string> options;
    std::string values;
    int place = 0;
    for (const ArgumentUsage& argument : command.arguments) {
        const std::string key = argument.isOption() ? options.emplace_back(argument.name) : std::to_string(place++);
        if (!argument.words.empty())
            values += fmt::format("        [[ $before == {} ]] && words='{}'\n", key, joined(argument.words, " "));
    }
    return fmt::format("    {})\n        options='{}'\n{}        ;;\n", command.name, joined(options, " "), values);
}

std::string zshCase(const CommandUsage& command)
{
    std::string text = command.name + ") _arguments";
    for (const ArgumentUsage& argument : command.arguments) {
        const std::string offer = !argument.words.empty() ? "(" + joined(argument.words, " ") + ")"
                                  : argument.takesFiles() ? "_files"
                                                          : " ";
        text += argument.isOption() ? fmt::format(" \\\n    \"*{}[{}]{}\"", argument.name, summary(argument.help),
                                                  argument.value.empty() ? "" : ":value:" + offer)
                                    : fmt::format(" \\\n    \":{}:{}\"", argument.name, offer);
    }
    return text + " ;;\n";
}

std::string fishLine(const CommandUsage& command, const ArgumentUsage& argument)
{
    const std::string words = argument.words.empty() ? "" : " -a '" + joined(argument.words, " ") + "'";
    const std::string start = "complete -c netloom -n '__netloom_command_is " + command.name + "'";
    if (!argument.isOption())
        return words.empty() ? "" : start + words + "\n";
    return fmt::format("{} -l {}{}{} -d \"{}\"\n", start, argument.name.substr(2),
                       argument.value.empty()  ? ""
                       : argument.takesFiles() ? " -r"
                                               : " -x",
                       words, summary(argument.help));
}

} // namespace

std::string bashCompletion()
{
    std::vector<std::string> names;
    std::vector<std::string> flags;
    std::string cases;
    for (const CommandUsage& command : usageOfCommands()) {
        names.push_back(command.name);
        cases += bashCase(command);
        for (const ArgumentUsage& argument : command.arguments)
            if (argument.isOption() && argument.value.empty() && std::ranges::count(flags, argument.name) == 0)
                flags.push_back(argument.name);
    }
    return fmt::format(fmt::runtime(bashScript), joined(flags, "|"), joined(names, " "), cases);
}

std::string zshCompletion()
{
    std::string names;
    std::string cases;
    for (const CommandUsage& command : usageOfCommands()) {
        names += fmt::format("\n    \"{}:{}\"", command.name, summary(command.help));
        cases += zshCase(command);
    }
    return fmt::format(fmt::runtime(zshScript), names, cases);
}

std::string fishCompletion()
{
    std::string text = "function __netloom_command_is\n"
                       "    set -l words (string match -v -- '-*' (commandline -opc))\n"
                       "    test \"$words[2]\" = $argv[1]\n"
                       "end\n";
    for (const CommandUsage& command : usageOfCommands()) {
        text += fmt::format("complete -c netloom -n __fish_use_subcommand -f -a {} -d \"{}\"\n", command.name,
                            summary(command.help));
        for (const ArgumentUsage& argument : command.arguments)
            text += fishLine(command, argument);
    }
    return text;
}

} // namespace netloom::cli
