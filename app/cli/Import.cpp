#include "exchange/Import.h"
#include "analysis/Analysis.h"
#include "base/Text.h"
#include "cli/Arguments.h"
#include "cli/Output.h"
#include "storage/ModelFile.h"

namespace fs = std::filesystem;

namespace netloom::cli {
namespace {

class Import : public Command {
public:
    void declare(Options& options) override
    {
        options.required("FILE", m_file, "A model of ONNX, Keras, Caffe or DL4J");
        options.required("--out", m_out.path, "The model file to write. Its weights go beside it");
        options.text("--weights", m_foreign.weights, "Its weights, where they lie apart: a .caffemodel or an .h5");
        m_foreign.declare(options);
        m_out.declareForce(options);
    }

    Exit run() override
    {
        const Imported imported = m_foreign.import(m_file);
        const OutputFile weights{.path = fs::path(m_out.path).replace_extension(".safetensors"), .force = m_out.force};
        for (const std::string& source : {m_file, m_foreign.weights, m_foreign.solver})
            if (std::error_code absent; fs::equivalent(source, m_out.path, absent))
                throw Error(Message::verbatim(m_out.path + " is a file that is being imported. Choose another name."));
        if (weights.path == m_out.path)
            throw WrongUsage("--out names the model file, so it cannot end in .safetensors.");
        m_out.requireFree();
        if (!imported.weights.empty())
            weights.requireFree();
        const Analysis analysis = analyse(saveModel(withStoredWeights(imported, weights.path), m_out.path));

        Value notes = Value::array();
        for (const ImportNote& note : imported.notes)
            notes.append(Value::object({{"kind", importNoteNames[int(note.kind)]},
                                        {"layer", note.layer.empty() ? Value() : Value(note.layer)},
                                        {"message", note.message.english()}}));
        if (json)
            printJson(Value::object({{"out", m_out.path},
                                     {"format", imported.format},
                                     {"weights", imported.weights.empty() ? Value() : Value(weights.path)},
                                     {"layers", analysis.layers.size()},
                                     {"parameters", analysis.parameters()},
                                     {"notes", notes}}));
        else
            printResult("Wrote " + m_out.path + (imported.weights.empty() ? "" : " and " + weights.path) + ": " +
                        counted(std::ssize(analysis.layers), "layer") + ", " +
                        counted(analysis.parameters(), "parameter"));
        if (analysis.hasErrors())
            printMessage("The network has errors. See: netloom check " + m_out.path);
        return Exit::Done;
    }

private:
    std::string m_file;
    ForeignArguments m_foreign;
    OutputFile m_out;
};

} // namespace

CommandEntry importCommand()
{
    return {.name = "import", .help = "Read another framework's model", .command = std::make_unique<Import>()};
}

} // namespace netloom::cli
