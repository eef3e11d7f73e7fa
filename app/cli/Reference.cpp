#include "cli/Command.h"
#include "cli/Output.h"
#include "cli/reference/Pages.h"

#include <algorithm>
#include <array>

namespace netloom::cli {
namespace {

struct Page {
    const char* name;
    std::string (*text)();
};

constexpr std::array pages{Page{"layers", layersPage},  Page{"settings", settingsPage}, Page{"problems", problemsPage},
                           Page{"man", manualPage},     Page{"bash", bashCompletion},   Page{"zsh", zshCompletion},
                           Page{"fish", fishCompletion}};

class Reference : public Command {
public:
    void declare(Options& options) override
    {
        std::vector<std::string> names(pages.size());
        std::ranges::transform(pages, names.begin(), &Page::name);
        options.choice("PAGE", m_page, names, "A reference in Markdown, the manual page, or a shell's completion");
    }

    Exit run() override
    {
        std::string text = std::ranges::find(pages, m_page, &Page::name)->text();
        text.erase(text.find_last_not_of('\n') + 1);
        json ? printJson(Value::object({{"page", m_page}, {"text", text}})) : printResult(text);
        return Exit::Done;
    }

private:
    std::string m_page;
};

} // namespace

CommandEntry referenceCommand()
{
    return {.name = "reference",
            .help = "Print the reference of layers, settings or problems, or a completion script",
            .command = std::make_unique<Reference>()};
}

} // namespace netloom::cli
