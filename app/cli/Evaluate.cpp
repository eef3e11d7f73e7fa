#include "cli/Arguments.h"
#include "cli/Output.h"
#include "training/Evaluation.h"

namespace netloom::cli {
namespace {

class Evaluate : public Command {
public:
    void declare(Options& options) override
    {
        options.required("RUN", m_run, "The folder of a run, or a model file that has weights");
        options.text("--data", m_options.data, "The data to score. The default is the model's test or validation data");
        options.flag("--best", m_options.best, "Use the weights with the lowest validation loss, not the last ones");
        m_device.declare(options);
    }

    Exit run() override
    {
        m_options.backend = m_device.choice();
        m_options.threads = m_device.threadCount();
        m_options.warn = [](const Message& doubt) { printMessage("warning: " + doubt.english()); };
        const Scores scores = evaluate(m_run, m_options);
        if (!json) {
            printResult(counted(scores.samples, "sample") + ": " + scoresText(scores));
            return Exit::Done;
        }
        Value result = Value::object({{"samples", scores.samples}, {"loss", scores.loss}});
        if (scores.accuracy)
            result.set("accuracy", *scores.accuracy);
        if (scores.rmse)
            result.set("rmse", *scores.rmse);
        printJson(result);
        return Exit::Done;
    }

private:
    std::string m_run;
    EvaluationOptions m_options;
    DeviceArguments m_device;
};

} // namespace

CommandEntry evaluateCommand()
{
    return {.name = "evaluate", .help = "Score trained weights on some data", .command = std::make_unique<Evaluate>()};
}

} // namespace netloom::cli
