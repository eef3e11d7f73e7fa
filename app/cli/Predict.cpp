#include "base/Files.h"
#include "base/Text.h"
#include "cli/Arguments.h"
#include "cli/Output.h"
#include "diagnosis/Facts.h"
#include "training/PredictionFiles.h"

namespace fs = std::filesystem;

namespace netloom::cli {
namespace {

class Predict : public Command {
public:
    void declare(Options& options) override
    {
        m_inference.declare(options, "The data to predict for. It needs no targets");
        options.file("--out", m_out.path, {".npz", ".csv"},
                     "The file to write: .npz for each output's numbers, .csv for classes and probabilities");
        m_out.declareForce(options);
    }

    Exit run() override
    {
        const InferenceOptions options = m_inference.options();
        const Trained trained = Trained::open(m_inference.subject(), options.best);
        refuseOwnFiles(trained, options);
        const bool asTable = lowerCase(m_out.path).ends_with(".csv");
        if (!asTable && m_out.holdsWork() && !isPredictionArchive(readFile(m_out.path)))
            m_out.requireFree();

        const Predictions predictions = predict(trained, options);
        const std::string bytes = asTable ? predictionTable(predictions) : predictionArchive(predictions);
        if (const std::string header = bytes.substr(0, bytes.find('\n') + 1);
            asTable && m_out.holdsWork() && !readFile(m_out.path).starts_with(header))
            m_out.requireFree();
        writeFile(m_out.path, bytes);
        report(predictions);
        return Exit::Done;
    }

private:
    /// Not even `--force` replaces these.
    void refuseOwnFiles(const Trained& trained, const InferenceOptions& options) const
    {
        std::vector<fs::path> files{m_inference.run, trained.weights, options.data};
        for (const char* split : dataSplits)
            files.emplace_back(dataRequest(trained.model, split).location);
        for (const fs::path& file : files)
            if (std::error_code absent; fs::equivalent(file, m_out.path, absent))
                throw Error(Message::verbatim(m_out.path + " is a file that the model or this command reads. Choose "
                                                           "another name for the predictions."));
    }

    void report(const Predictions& predictions) const
    {
        Value outputs = Value::array();
        for (const PredictedOutput& output : predictions.outputs)
            outputs.append(output.layer);
        if (json)
            printJson(Value::object({{"out", m_out.path}, {"samples", predictions.samples}, {"outputs", outputs}}));
        else
            printResult("Wrote predictions for " + counted(predictions.samples, "sample") + " to " + m_out.path);
    }

    InferenceArguments m_inference;
    OutputFile m_out;
};

} // namespace

CommandEntry predictCommand()
{
    return {.name = "predict",
            .help = "Write what trained weights give for some data",
            .command = std::make_unique<Predict>()};
}

} // namespace netloom::cli
