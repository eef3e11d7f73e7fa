#include "cli/Arguments.h"
#include "cli/Output.h"
#include "training/Evaluation.h"

namespace netloom::cli {
namespace {

class Evaluate : public Command {
public:
    void declare(Options& options) override { m_inference.declare(options, "The data to score"); }

    Exit run() override
    {
        const Scores scores = evaluate(m_inference.run, m_inference.options());
        if (!json) {
            printResult(counted(scores.samples, "sample") + ": " + scoresText(scores));
            return Exit::Done;
        }
        Value result = Value::object({{"samples", scores.samples}, {"loss", scores.loss}});
        if (scores.accuracy)
            result.set("accuracy", *scores.accuracy);
        if (scores.rmse)
            result.set("rmse", *scores.rmse);
        if (scores.entities) {
            result.set("entity_f1", scores.entities->f1);
            result.set("entity_precision", scores.entities->precision);
            result.set("entity_recall", scores.entities->recall);
        }
        printJson(result);
        return Exit::Done;
    }

private:
    InferenceArguments m_inference;
};

} // namespace

CommandEntry evaluateCommand()
{
    return {.name = "evaluate", .help = "Score trained weights on some data", .command = std::make_unique<Evaluate>()};
}

} // namespace netloom::cli
