#include "cli/Arguments.h"
#include "cli/Output.h"
#include "cli/Problems.h"
#include "diagnosis/Diagnosis.h"
#include "storage/ModelFile.h"

namespace netloom::cli {
namespace {

class FixAll : public Command {
public:
    void declare(Options& options) override
    {
        m_model.declare(options);
        m_model.declareData(options);
        options.required("--out", m_out.path, "The model file to write. Name MODEL itself to fix it in place");
        m_out.declareForce(options);
    }

    Exit run() override
    {
        const Model model = m_model.load();
        if (std::error_code failure;
            !std::filesystem::equivalent(m_model.path, m_out.path, failure) || looksForeign(m_model.path))
            m_out.requireFree();
        const Repair result = repair(model, gatherFacts(model));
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
    ModelArguments m_model;
    OutputFile m_out;
};

} // namespace

CommandEntry fixCommand()
{
    return {
        .name = "fix", .help = "Apply the best fix of each error and warning", .command = std::make_unique<FixAll>()};
}

} // namespace netloom::cli
