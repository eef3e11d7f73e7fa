#include "base/Text.h"
#include "base/Version.h"
#include "cli/Command.h"
#include "cli/Output.h"
#include "cli/Usage.h"
#include "data/Numbers.h"
#include "devices/Launch.h"

#include <CLI/CLI.hpp>

#include <charconv>

namespace netloom::cli {
namespace {

/// Calls `take` with the option's text, and reports wrong usage if it refuses that.
CLI::Option* addChecked(CLI::App& app, const std::string& name, const std::string& help, const std::string& expected,
                        const std::function<bool(const std::string&)>& take)
{
    const auto check = [name, expected, take](const std::string& text) {
        if (!take(text))
            throw CLI::ValidationError(name + " must be " + expected + ", not \"" + text + "\".");
    };
    return app.add_option_function<std::string>(name, check, help);
}

CLI::Option* addChoice(CLI::App& app, const std::string& name, const std::vector<std::string>& choices,
                       const std::string& help, const std::function<void(const std::string&)>& keep)
{
    const auto take = [keep, choices](const std::string& text) {
        keep(text);
        return std::ranges::count(choices, text) > 0;
    };
    return addChecked(app, name, help, "one of " + joined(choices), take)->type_name(joined(choices, "|"));
}

constexpr const char* jsonHelp = "Print the results as JSON";

Options declared(CLI::App& app, const CommandEntry& entry)
{
    Options options(*app.add_subcommand(entry.name, entry.help));
    entry.command->declare(options);
    options.flag("--json", entry.command->json, jsonHelp);
    return options;
}

Exit wrongUsage(const std::string& message, const std::string& command)
{
    printMessage("netloom: " + message);
    printMessage("See: netloom " + (command.empty() ? "" : command + " ") + "--help");
    return Exit::WrongUsage;
}

} // namespace

void Options::required(const std::string& name, std::string& value, const std::string& help)
{
    text(name, value, help);
    m_app.get_option(name)->required();
}

void Options::text(const std::string& name, std::string& value, const std::string& help)
{
    // An unset shell variable must not pass for leaving the option out.
    addChecked(m_app, name, help, "a name", [&value](const std::string& text) { return !(value = text).empty(); });
}

void Options::hidden(const std::string& name, std::string& value)
{
    m_app.add_option(name, value)->group("");
}

void Options::file(const std::string& name, std::string& value, const std::vector<std::string>& endings,
                   const std::string& help)
{
    const auto take = [&value, endings](const std::string& text) {
        value = text;
        return std::ranges::any_of(endings, [&](const std::string& end) { return lowerCase(text).ends_with(end); });
    };
    addChecked(m_app, name, help, "a name that ends in " + joined(endings, " or "), take)->required();
}

void Options::choice(const std::string& name, std::string& value, const std::vector<std::string>& choices,
                     const std::string& help)
{
    addChoice(m_app, name, choices, help, [&value](const std::string& text) { value = text; })->required(value.empty());
    suggest(name, choices);
}

void Options::choice(const std::string& name, std::optional<std::string>& value,
                     const std::vector<std::string>& choices, const std::string& help)
{
    addChoice(m_app, name, choices, help, [&value](const std::string& text) { value = text; });
    suggest(name, choices);
}

void Options::flag(const std::string& name, bool& value, const std::string& help)
{
    m_app.add_flag(name, value, help);
}

void Options::integer(const std::string& name, std::optional<std::int64_t>& value, Range range, const std::string& help)
{
    const auto take = [&value, range](const std::string& text) {
        const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value.emplace());
        return failure == std::errc() && *end == 0 && *value >= range.least && *value <= range.most;
    };
    const std::string expected =
        "a whole number from " + groupedNumber(range.least) + " to " + groupedNumber(range.most);
    addChecked(m_app, name, help, expected, take)->type_name("N");
}

void Options::positive(const std::string& name, double& value, const std::string& help)
{
    addChecked(m_app, name, help, "a number above 0", [&value](const std::string& text) {
        value = parseNumber(text).value_or(0);
        return value > 0 && std::isfinite(value);
    })->type_name("NUMBER");
}

void Options::texts(const std::string& name, std::vector<std::string>& values, const std::string& help)
{
    const auto keep = [&values](const std::string& text) { values.push_back(text); };
    m_app.add_option(name)->description(help)->type_name("TEXT")->take_all()->each(keep);
}

void Options::assignments(const std::string& name, std::vector<std::string>& values, const std::string& help)
{
    const auto keep = [&values](const std::string& text) {
        if (text.starts_with('=') || text.find('=') == std::string::npos)
            throw CLI::ValidationError("expected KEY=VALUE, not \"" + text + "\".");
        values.push_back(text);
    };
    m_app.add_option(name)
        ->description(help)
        ->type_name(name == "--change" ? "STEP:KEY=VALUE" : "KEY=VALUE")
        ->take_all()
        ->each(keep);
}

void Options::needs(const std::string& first, const std::string& second)
{
    m_app.get_option(first)->needs(second);
}

void Options::excludes(const std::string& first, const std::vector<std::string>& others)
{
    for (const std::string& other : others)
        m_app.get_option(first)->excludes(other);
}

void Options::together(const std::string& first, const std::string& second)
{
    needs(first, second);
    needs(second, first);
}

std::vector<CommandUsage> usageOfCommands()
{
    std::vector<CommandUsage> all;
    for (const CommandEntry& entry : allCommands()) {
        CLI::App app;
        auto suggestions = declared(app, entry).suggestions();
        CommandUsage& usage = all.emplace_back(CommandUsage{.name = entry.name, .help = entry.help});
        for (const CLI::Option* option : app.get_subcommand(entry.name)->get_options())
            if (!option->get_group().empty())
                usage.arguments.push_back({.name = option->get_name(),
                                           .value = option->get_expected_max() == 0 ? "" : option->get_type_name(),
                                           .help = option->get_description(),
                                           .words = suggestions[option->get_name()],
                                           .isRequired = option->get_required()});
    }
    return all;
}

Exit dispatch(const std::vector<CommandEntry>& commands, int argumentCount, const char* const* arguments)
{
    CLI::App app("Check, train and export neural networks. netloom-gui draws them.", "netloom");
    app.set_version_flag("--version", "netloom " + std::string(version()));
    app.require_subcommand(0, 1);
    bool json = false;
    app.add_flag("--json", json, jsonHelp);
    std::vector<std::string> names;
    for (const CommandEntry& entry : commands) {
        declared(app, entry);
        names.push_back(entry.name);
    }

    if (const std::string first = argumentCount > 1 ? arguments[1] : "-";
        !first.starts_with('-') && std::ranges::count(names, first) == 0) {
        const auto nearest = nearestName(first, names);
        return wrongUsage("There is no command \"" + first + "\"." + (nearest ? " Did you mean " + *nearest + "?" : ""),
                          "");
    }
    try {
        app.parse(argumentCount, arguments);
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Exit::Done;
    } catch (const CLI::ParseError& error) {
        return wrongUsage(error.what(), app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name());
    }
    for (const CommandEntry& entry : commands) {
        if (app.got_subcommand(entry.name)) {
            entry.command->json = entry.command->json || json;
            if (!entry.command->usesRanks() && Launch::ofThisProcess().rank > 0)
                return Exit::Done;
            try {
                return entry.command->run();
            } catch (const WrongUsage& error) {
                return wrongUsage(error.what(), entry.name);
            }
        }
    }
    printMessage(app.help());
    return Exit::WrongUsage;
}

} // namespace netloom::cli
