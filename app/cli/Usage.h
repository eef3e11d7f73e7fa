#pragma once

#include <string>
#include <vector>

/// What the commands declare, for the pages and scripts that are made from it.
namespace netloom::cli {

struct ArgumentUsage {
    /// `--out`, or `MODEL` for a positional one.
    std::string name;
    /// What stands for an option's value. Empty for a flag.
    std::string value;
    std::string help;
    /// What a shell offers for it.
    std::vector<std::string> words;
    bool isRequired = false;

    bool isOption() const { return name.starts_with('-'); }
    bool takesFiles() const { return words.empty() && (!isOption() || value == "TEXT"); }
};

struct CommandUsage {
    std::string name;
    std::string help;
    std::vector<ArgumentUsage> arguments;
};

std::vector<CommandUsage> usageOfCommands();

} // namespace netloom::cli
