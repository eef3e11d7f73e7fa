#include "exchange/Export.h"
#include "base/Files.h"
#include "cli/Arguments.h"
#include "cli/Output.h"
#include "storage/RunFolder.h"

#include <algorithm>

namespace netloom::cli {
namespace {

class Export : public Command {
public:
    void declare(Options& options) override
    {
        std::vector<std::string> formats(exportFormats().size());
        std::ranges::transform(exportFormats(), formats.begin(), &ExportFormat::name);
        m_model.declare(options);
        options.choice("--format", m_format, formats, "What to write");
        options.required("--out", m_out.path, "The file to write");
        m_out.declareForce(options);
    }

    Exit run() override
    {
        const ExportFormat& format = *std::ranges::find(exportFormats(), m_format, &ExportFormat::name);
        const Model model = m_model.load();
        const Value preprocessing =
            RunFolder::isRun(m_model.path) ? RunFolder::open(m_model.path).loadPreprocessing().toValue() : Value();
        const std::string bytes = format.write(model, preprocessing);
        if (m_out.holdsWork() && !format.isUntouched(readFile(m_out.path)))
            m_out.requireFree();
        writeFile(m_out.path, bytes);
        if (json)
            printJson(Value::object({{"out", m_out.path}, {"format", format.name}}));
        else
            printMessage("Wrote " + m_out.path);
        return Exit::Done;
    }

private:
    ModelArguments m_model;
    std::string m_format;
    OutputFile m_out;
};

} // namespace

CommandEntry exportCommand()
{
    return {.name = "export", .help = "Write a model for another framework", .command = std::make_unique<Export>()};
}

} // namespace netloom::cli
