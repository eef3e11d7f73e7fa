#include "cli/Arguments.h"
#include "cli/Output.h"
#include "cli/Problems.h"
#include "diagnosis/Codes.h"
#include "diagnosis/Diagnosis.h"
#include "storage/ModelFile.h"

#include <algorithm>

namespace netloom::cli {
namespace {

class FixAll : public Command {
public:
    void declare(Options& options) override
    {
        m_model.declare(options);
        m_model.declareData(options);
        options.required("--out", m_out.path, "The model file to write. Name MODEL itself to fix it in place");
        options.flag("--add-loss", m_addsLoss, "Also give a network that has no loss the likeliest one");
        m_out.declareForce(options);
    }

    Exit run() override
    {
        const Model model = m_model.load();
        if (std::error_code failure;
            !std::filesystem::equivalent(m_model.path, m_out.path, failure) || looksForeign(m_model.path))
            m_out.requireFree();
        Repair result = repair(model, gatherFacts(model));
        if (m_addsLoss)
            addLoss(result);
        saveModel(withOwnWeights(result.model, m_out.path), m_out.path);

        if (json) {
            printJson(Value::object({{"out", m_out.path},
                                     {"fixed", problemsValue(result.fixed)},
                                     {"diagnostics", problemsValue(result.left)}}));
        } else {
            for (const Diagnostic& fixed : result.fixed)
                printResult(fixed.fixes.front().label.english() + "\n  for: " + fixed.message.english());
            printResult("Fixed " + counted(std::ssize(result.fixed), "problem") + " and wrote " + m_out.path);
        }
        reportProblems(result.left);
        return hasErrors(result.left) ? Exit::Fault : Exit::Done;
    }

private:
    static void addLoss(Repair& result)
    {
        const auto missing = std::ranges::find(result.left, code::noLoss, &Diagnostic::code);
        if (missing == result.left.end() || missing->fixes.empty())
            return;
        missing->fixes.resize(1);
        result.fixed.push_back(*missing);
        Repair rest = repair(missing->fixes.front().model, gatherFacts(result.model));
        rest.fixed.insert(rest.fixed.begin(), result.fixed.begin(), result.fixed.end());
        result = std::move(rest);
    }

    ModelArguments m_model;
    bool m_addsLoss = false;
    OutputFile m_out;
};

} // namespace

CommandEntry fixCommand()
{
    return {
        .name = "fix", .help = "Apply the best fix of each error and warning", .command = std::make_unique<FixAll>()};
}

} // namespace netloom::cli
