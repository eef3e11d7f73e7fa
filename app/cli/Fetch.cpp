#include "cli/Fetch.h"

#include "base/Interrupts.h"
#include "base/Text.h"
#include "cli/Arguments.h"
#include "cli/Output.h"
#include "cli/StatusLine.h"
#include "templates/Examples.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace netloom::cli {

namespace {

class Fetch : public Command {
public:
    void declare(Options& options) override
    {
        options.required("MODEL", m_subject,
                         "A model file, the name of a pretrained network, or hf:OWNER/NAME@REVISION");
    }

    Exit run() override
    {
        const Interrupts interrupts;
        const std::vector<hub::File> files = hubFilesOf(model());
        fetchFiles(files, interrupts.token());
        Value paths = Value::array();
        for (const hub::File& file : files) {
            paths.append(downloaded(file).string());
            if (!json)
                printResult(downloaded(file).string());
        }
        if (json)
            printJson(Value::object({{"files", paths}}));
        else if (files.empty())
            printMessage(m_subject + " takes nothing from Hugging Face.");
        return Exit::Done;
    }

private:
    Model model() const
    {
        if (isOnHub(m_subject))
            return {.root = {.properties = Value::object({{"weights", m_subject}})}};
        std::error_code unknown;
        const bool isBundled = !std::filesystem::exists(m_subject, unknown) &&
                               std::ranges::count(examples(), m_subject, &Example::name) > 0;
        return isBundled ? findExample(m_subject).model() : ModelArguments{.path = m_subject}.asWritten();
    }

    std::string m_subject;
};

} // namespace

void fetchFiles(const std::vector<hub::File>& files, const std::stop_token& stop)
{
    std::string said;
    const auto show = [&](const hub::File& file, const hub::Progress& progress) {
        const std::string line = (progress.isWaiting ? "Waiting for another download of " : "Downloading ") +
                                 file.title().english() + (file.bytes > 0 ? ", " + byteCount(double(file.bytes)) : "");
        if (std::exchange(said, line) != line) {
            drawStatus("");
            printMessage(line);
        }
        if (progress.bytes > 0)
            drawStatus(barText(double(progress.done) / double(progress.bytes)) + "  " +
                       byteCount(double(progress.done)));
    };
    const std::shared_ptr<void> clear(nullptr, [&](void*) {
        if (!said.empty())
            drawStatus("");
    });
    download(files, show, stop);
}

CommandEntry fetchCommand()
{
    return {.name = "fetch",
            .help = "Download a model's pretrained weights ahead of time",
            .command = std::make_unique<Fetch>()};
}

} // namespace netloom::cli
