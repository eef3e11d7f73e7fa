#include "cli/Arguments.h"
#include "cli/Output.h"
#include "cli/Problems.h"
#include "data/Description.h"
#include "diagnosis/DataFixes.h"
#include "graph/Edits.h"
#include "layers/Catalogue.h"
#include "storage/Downloads.h"
#include "storage/ModelFile.h"
#include "templates/Examples.h"
#include "templates/FineTuning.h"
#include "templates/FromData.h"
#include "training/ClassBalance.h"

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

/// Stands for a network that is proposed for the data.
constexpr std::string_view proposedName = "auto";

Model withTarget(const Model& example, const std::string& target)
{
    Model model = example;
    for (const auto& layer : example.root.layers)
        if (findLayerType(layer->type)->isLoss() && layer->inputs.size() == 1)
            model = setAttribute(std::move(model), layer->id, "target", target);
    return model;
}

class New : public Command {
public:
    void declare(Options& options) override
    {
        options.text(
            "TEMPLATE", m_template,
            "The example to write, or auto for a network that suits --data. Leave it out to list the examples");
        options.text("--data", m_data.path, "Fit the input and the last layer to this data");
        m_data.declareChoices(options);
        options.flag("--balance", m_balances, "Weigh the classes so that rare ones count as much as common ones");
        options.text("--out", m_out.path, "The model file to write");
        m_out.declareForce(options);
        std::vector names{std::string(proposedName)};
        for (const Example& example : examples())
            names.push_back(example.name);
        options.suggest("TEMPLATE", std::move(names));
        options.together("TEMPLATE", "--out");
        options.needs("--target", "--data");
    }

    Exit run() override
    {
        if (m_template.empty()) {
            list();
            return Exit::Done;
        }
        const bool isProposed = m_template == proposedName;
        if (isProposed && m_data.path.empty()) {
            printMessage("netloom: auto proposes a network for some data. Name that with --data.");
            return Exit::WrongUsage;
        }
        Model model = m_data.model(isProposed ? Model() : findExample(m_template).model());
        m_out.requireFree();
        if (!m_data.path.empty())
            model = fitted(model, isProposed);
        if (m_balances)
            model = withBalancedClasses(model);
        saveModel(model, m_out.path);
        if (json)
            printJson(Value::object({{"out", m_out.path}}));
        else
            printResult("Wrote " + m_out.path);
        return Exit::Done;
    }

private:
    Model fitted(Model model, bool isProposed) const
    {
        Facts facts = gatherFacts(model);
        const FileFact& data = *facts.source(model, "train");
        if (isProposed && !data.failure.empty())
            throw Error(data.failure);
        if (isProposed) {
            model = modelFromData(model, data.data, m_data.target);
            facts = gatherFacts(model, facts);
        } else if (canFineTune(model) && data.failure.empty()) {
            model = fineTuned(model, data.data, m_data.target);
            facts = gatherFacts(model, facts);
        } else {
            if (!m_data.target.empty() && data.failure.empty())
                model = withTarget(model, requireField(data.data, m_data.target).name);
            model = fittedToData(fittedToImages(withoutClassWeights(model), facts), facts);
        }
        const std::vector<Diagnostic> diagnostics = diagnoseWithFixes(model, facts);
        reportProblems(diagnostics);
        if (hasErrors(diagnostics))
            throw Error(Message::verbatim((isProposed ? "No network can" : m_template + " cannot") + " be fitted to " +
                                          m_data.path + ". Nothing was written."));
        return model;
    }

    void list() const
    {
        Value templates = Value::array();
        std::vector<std::vector<std::string>> rows;
        for (const Example& example : examples()) {
            const std::string title = example.title.english();
            const std::string description = example.description.english();
            const Model model = example.model();
            Value entry = Value::object({{"name", example.name}, {"title", title}, {"description", description}});
            if (const std::vector files = hubFilesOf(model); !files.empty()) {
                entry.set("weights", model.setting("weights"));
                entry.set("bytes", files.back().bytes);
                entry.set("licence", files.back().licence);
            }
            templates.append(std::move(entry));
            rows.push_back({example.name, title,
                            description + (example.kind == Example::Kind::Pretrained ? " " + sourceText(model) : "")});
        }
        if (json)
            printJson(Value::object({{"templates", templates}}));
        else
            printTable(rows, "lll");
    }

    std::string m_template;
    SourceArguments m_data;
    bool m_balances = false;
    OutputFile m_out;
};

} // namespace

CommandEntry newCommand()
{
    return {.name = "new",
            .help = "Write a bundled example, a pretrained network or a network for some data",
            .command = std::make_unique<New>()};
}

} // namespace netloom::cli
