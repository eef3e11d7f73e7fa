#include "cli/Arguments.h"
#include "cli/Output.h"
#include "cli/Problems.h"
#include "diagnosis/DataFixes.h"
#include "graph/Edits.h"
#include "storage/Locations.h"
#include "storage/ModelFile.h"
#include "templates/Examples.h"

namespace netloom::cli {
namespace {

/// They suit the classes of the example's own data, and no others.
Model withoutClassWeights(const Model& example)
{
    Model model = example;
    for (const auto& layer : example.root.layers)
        model = setAttribute(std::move(model), layer->id, "class_weights", Value());
    return model;
}

class New : public Command {
public:
    void declare(Options& options) override
    {
        options.text("TEMPLATE", m_template, "The example to write. Leave it out to list them");
        options.text("--data", m_data, "Fit the input and the last layer to this data");
        options.text("--out", m_out.path, "The model file to write");
        m_out.declareForce(options);
        options.together("TEMPLATE", "--out");
    }

    Exit run() override
    {
        if (m_template.empty()) {
            list();
            return Exit::Done;
        }
        Model model = findExample(m_template).model();
        m_out.requireFree();
        if (!m_data.empty()) {
            model = withDataPath(model, "train", m_data);
            const Facts facts = gatherFacts(model);
            model = fittedToData(withoutClassWeights(model), facts);
            const std::vector<Diagnostic> diagnostics = diagnoseWithFixes(model, facts);
            reportProblems(diagnostics);
            if (hasErrors(diagnostics))
                throw Error(
                    Message::verbatim(m_template + " cannot be fitted to " + m_data + ". Nothing was written."));
        }
        saveModel(model, m_out.path);
        if (json)
            printJson(Value::object({{"out", m_out.path}}));
        else
            printResult("Wrote " + m_out.path);
        return Exit::Done;
    }

private:
    void list() const
    {
        Value templates = Value::array();
        std::vector<std::vector<std::string>> rows;
        for (const Example& example : examples()) {
            const std::string title = example.title.english();
            const std::string description = example.description.english();
            templates.append(Value::object({{"name", example.name}, {"title", title}, {"description", description}}));
            rows.push_back({example.name, title, description});
        }
        if (json)
            printJson(Value::object({{"templates", templates}}));
        else
            printTable(rows, "lll");
    }

    std::string m_template;
    std::string m_data;
    OutputFile m_out;
};

} // namespace

CommandEntry newCommand()
{
    return {.name = "new", .help = "Write a bundled example, or list them", .command = std::make_unique<New>()};
}

} // namespace netloom::cli
