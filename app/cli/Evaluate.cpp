#include "base/Text.h"
#include "cli/Arguments.h"
#include "cli/Job.h"
#include "cli/Output.h"
#include "judging/Judge.h"

#include <fmt/format.h>

namespace netloom::cli {
namespace {

void printClasses(const Results& results)
{
    const auto share = [](std::optional<double> number) { return number ? fmt::format("{:.4f}", *number) : ""; };
    std::vector<std::vector<std::string>> rows{{"class", "count", "precision", "recall", "F1", "IoU", "AUC"}};
    for (const Results::Class& one : results.classes)
        if (one.occurs)
            rows.push_back({one.name, groupedNumber(one.support), share(one.precision), share(one.recall),
                            share(one.f1), share(one.iou), share(one.auc)});
    printTable(rows, "lrrrrrr");
}

class Evaluate : public Command {
public:
    void declare(Options& options) override
    {
        m_inference.declare(options, "The data to score");
        options.flag("--classes", m_byClass, "Also print a line for each class");
    }

    bool usesRanks() const override { return true; }

    Exit run() override
    {
        InferenceOptions options = m_inference.options();
        options.ranks = joinJob();
        if (!leads(options.ranks))
            options.warnOfFallback = [](const Message& text) { printOwnMessage("warning: " + text.english()); };
        Judge judge(m_inference.subject(), options);
        const Results results = judge.results();
        if (json) {
            printJson(resultsValue(results));
            return Exit::Done;
        }
        std::string line = counted(results.scores.samples, "sample") + ": " + scoresText(results.scores);
        for (const auto& [name, number] :
             {std::pair("MAE", results.meanAbsoluteError), {"R²", results.r2}, {"mean IoU", results.meanIou}})
            if (number)
                line += fmt::format(", {} {}", name, shortNumber(*number));
        if (options.data.empty())
            printMessage(judge.model().setting("data.test").isNull() ? "On the validation data:" : "On the test data:");
        printResult(line);
        if (m_byClass && !results.classes.empty())
            printClasses(results);
        return Exit::Done;
    }

private:
    InferenceArguments m_inference;
    bool m_byClass = false;
};

} // namespace

CommandEntry evaluateCommand()
{
    return {.name = "evaluate", .help = "Score trained weights on some data", .command = std::make_unique<Evaluate>()};
}

} // namespace netloom::cli
