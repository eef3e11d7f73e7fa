#include "base/Version.h"
#include "cli/Usage.h"
#include "cli/reference/Pages.h"

#include <fmt/format.h>

namespace netloom::cli {
namespace {

constexpr const char* opening = R"(.TH NETLOOM 1 "" "Netloom {}" "User Commands"
.nh
.ad l
.SH NAME
netloom, netloom\-gui \- draw, check, train and export neural networks
.SH SYNOPSIS
.B netloom
.I COMMAND
.RI [ ARGUMENT ...]
.br
.B netloom\-gui
.RI [ MODEL | RUN | DATA ]
.SH DESCRIPTION
.B netloom\-gui
opens the window.
.B netloom
does the same jobs with no display.
Results go to standard output, as JSON with
.BR \-\-json ;
progress and messages go to standard error.
.SH COMMANDS
)";

constexpr const char* closing = R"(.SH EXIT STATUS
0 when done, 1 when the model, data or run is at fault, and 2 for wrong usage.
.SH ENVIRONMENT
.TP
.B HF_ENDPOINT, HF_HUB_OFFLINE
Where pretrained weights are downloaded from, and whether they may be.
.TP
.B LANGUAGE
The language of the window, unless one is chosen in its View menu.
.TP
.B LD_LIBRARY_PATH
The first place where cuDNN and the CUDA libraries are looked for.
.SH FILES
.TP
.I ~/.cache/netloom
Downloads, and the weights of imported models that have not been saved.
.TP
.I ~/.config/netloom/netloom.conf
The settings of the window.
.TP
.I ~/.local/share/netloom
The runs of models that have never been saved.
.SH EXAMPLES
.nf
netloom new auto \-\-data table.csv \-\-out table.netloom
netloom train table.netloom \-\-out runs/table
netloom export runs/table \-\-format onnx \-\-out table.onnx
.fi
.SH SEE ALSO
The manual, in
.I share/doc/netloom
under the prefix that Netloom is installed in.
)";

std::string roff(std::string_view plain)
{
    std::string text = plain.starts_with('.') || plain.starts_with('\'') ? "\\&" : "";
    for (const char letter : plain)
        text += letter == '\\' ? "\\e" : letter == '-' ? "\\-" : std::string(1, letter);
    return text;
}

std::string synopsisOf(const CommandUsage& command)
{
    std::string text = "netloom " + command.name;
    for (const ArgumentUsage& argument : command.arguments)
        if (!argument.isOption())
            text += argument.isRequired ? " " + argument.name : " [" + argument.name + "]";
    return text;
}

} // namespace

std::string manualPage()
{
    std::string text = fmt::format(fmt::runtime(opening), version());
    for (const CommandUsage& command : usageOfCommands()) {
        text += fmt::format(".SS {}\n{}.\n", synopsisOf(command), roff(command.help));
        for (const ArgumentUsage& argument : command.arguments) {
            if (argument.name == "--help" || argument.name == "--json")
                continue;
            const bool showsValue = argument.isOption() ? !argument.value.empty() : argument.value != "TEXT";
            text += fmt::format(".TP\n\\fB{}\\fR{}\n{}.{}\n", roff(argument.name),
                                showsValue ? " \\fI" + roff(argument.value) + "\\fR" : "", roff(argument.help),
                                argument.isOption() && argument.isRequired ? " Required." : "");
        }
    }
    return text + closing;
}

} // namespace netloom::cli
