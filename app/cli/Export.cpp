#include "exchange/Export.h"
#include "base/Files.h"
#include "cli/Arguments.h"
#include "cli/Fetch.h"
#include "cli/Output.h"
#include "storage/RunFolder.h"

#include <algorithm>

namespace fs = std::filesystem;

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
        options.flag("--best", m_best, "For a run: the weights with the lowest validation loss, not the last ones");
        m_out.declareForce(options);
    }

    Exit run() override
    {
        const ExportFormat& format = *std::ranges::find(exportFormats(), m_format, &ExportFormat::name);
        if (std::error_code absent; !fs::path(m_out.path).has_filename() || fs::is_directory(m_out.path, absent))
            throw WrongUsage("--out names a folder. Give a file, such as model" + format.extension + ".");
        if (m_best && !RunFolder::isRun(m_model.path))
            throw WrongUsage("--best needs a run.");
        const Model model = m_model.load();
        fetchFiles(hubFilesOf(model, !RunFolder::isRun(m_model.path)));
        Exported exported;
        try {
            exported = format.write(model, extras());
        } catch (const ExportRefused& refused) {
            report(refused.refusals);
            return Exit::Fault;
        }
        std::vector<std::pair<std::string, const std::string*>> files{{m_out.path, &exported.bytes}};
        for (const Exported::Companion& companion : exported.companions)
            files.emplace_back(companionPath(m_out.path, companion), &companion.bytes);
        for (const auto& [path, bytes] : files)
            if (const OutputFile file{.path = path, .force = m_out.force}; file.holdsWork())
                if (const std::string old = readFile(path); old != *bytes && !format.isUntouched(old))
                    file.requireFree();

        addFileNotes(format, exported);
        Value written = Value::array();
        Value notes = Value::array();
        for (const Message& note : exported.notes) {
            notes.append(note.english());
            printMessage("note: " + note.english());
        }
        for (const auto& [path, bytes] : files) {
            writeFile(path, *bytes);
            written.append(path);
            if (!json)
                printMessage("Wrote " + path);
        }
        if (json)
            printJson(
                Value::object({{"out", m_out.path}, {"format", format.name}, {"files", written}, {"notes", notes}}));
        return Exit::Done;
    }

private:
    ExportExtras extras() const
    {
        ExportExtras found{.fileName = fs::path(m_out.path).filename()};
        if (!RunFolder::isRun(m_model.path))
            return found;
        const RunFolder folder = RunFolder::open(m_model.path);
        found.preprocessing = folder.loadPreprocessing().toValue();
        found.weights = m_best ? folder.bestWeightsFile() : folder.lastWeightsFile();
        return found;
    }

    void addFileNotes(const ExportFormat& format, Exported& exported) const
    {
        if (fs::path(m_out.path).extension() != format.extension)
            exported.notes.push_back(Message::verbatim(format.title.english() + " usually has a name that ends in " +
                                                       format.extension + "."));
        for (const char* ending : {".caffemodel", "_weights.safetensors"})
            if (const fs::path old = companionPath(m_out.path, {ending});
                fs::exists(old) && std::ranges::count(exported.companions, ending, &Exported::Companion::ending) == 0)
                exported.notes.push_back(Message::verbatim(old.string() + " is not part of this export."));
    }

    void report(const std::vector<Refusal>& refusals) const
    {
        Value diagnostics = Value::array();
        for (const Refusal& refusal : refusals) {
            printMessage("error [not-exportable]: " + refusal.message.english());
            diagnostics.append(Value::object({{"code", "not-exportable"},
                                              {"severity", "error"},
                                              {"layer", refusal.layer.empty() ? Value() : Value(refusal.layer)},
                                              {"message", refusal.message.english()}}));
        }
        if (json)
            printJson(Value::object({{"diagnostics", diagnostics}}));
        printMessage("netloom: Nothing was written.");
    }

    ModelArguments m_model;
    std::string m_format;
    bool m_best = false;
    OutputFile m_out;
};

} // namespace

CommandEntry exportCommand()
{
    return {.name = "export", .help = "Write a model for another framework", .command = std::make_unique<Export>()};
}

} // namespace netloom::cli
