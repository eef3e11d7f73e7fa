#include "base/Text.h"
#include "cli/Arguments.h"
#include "cli/Output.h"
#include "cli/Problems.h"
#include "diagnosis/Diagnosis.h"

namespace netloom::cli {
namespace {

Value layerValue(const AnalysedLayer& layer)
{
    Value sizes = layer.shape ? Value::array() : Value();
    for (const std::int64_t size : layer.shape.value_or(Shape()).sizes)
        sizes.append(size == varyingSize ? Value() : Value(size));
    return Value::object({{"name", layer.path},
                          {"type", layer.layer->type},
                          {"shape", std::move(sizes)},
                          {"axes", layer.shape ? Value(layer.shape->axes) : Value()},
                          {"parameters", layer.parameters}});
}

void printAsJson(const Analysis& analysis, const std::vector<Diagnostic>& diagnostics)
{
    Value layers = Value::array();
    for (const AnalysedLayer& layer : analysis.layers)
        layers.append(layerValue(layer));
    printJson(Value::object({{"parameters", analysis.parameters()},
                             {"layers", std::move(layers)},
                             {"diagnostics", problemsValue(diagnostics)}}));
}

std::string shapeText(const AnalysedLayer& layer)
{
    if (!layer.shape)
        return layer.state == AnalysedLayer::State::Failed ? "error" : "?";
    return layer.shape->rank() > 0 ? layer.shape->sizesText() : "";
}

void printLayers(const Analysis& analysis)
{
    std::vector<std::vector<std::string>> rows{{"Layer", "Type", "Settings", "Shape", "Axes", "Parameters"}};
    for (const AnalysedLayer& layer : analysis.layers) {
        rows.push_back({layer.path, layer.layer->type, layer.summary().english(), shapeText(layer),
                        layer.shape ? layer.shape->axes : "",
                        layer.parameters > 0 ? groupedNumber(layer.parameters) : ""});
    }
    printTable(rows, "lllrlr");
}

std::string verdict(const std::vector<Diagnostic>& diagnostics)
{
    std::vector<std::string> parts;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
        if (const int count = countOf(diagnostics, severity); count > 0)
            parts.push_back(counted(count, std::string(severityName(severity))));
    return parts.empty() ? "no problems" : joined(parts);
}

class Check : public Command {
public:
    void declare(Options& options) override
    {
        m_model.declare(options);
        m_model.declareData(options);
    }

    Exit run() override
    {
        const Model model = load();
        const Analysis analysis = analyse(model);
        const Facts facts = gatherFacts(model);
        const std::vector<Diagnostic> diagnostics = diagnoseWithFixes(model, facts);
        if (json) {
            printAsJson(analysis, diagnostics);
        } else {
            printLayers(analysis);
            for (const Diagnostic& diagnostic : diagnostics)
                printResult("\n" + problemText(diagnostic));
            printResult("");
            for (const std::string split : dataSplits)
                if (const FileFact* source = facts.source(model, split); source && source->failure.empty())
                    printResult(split + ": " + source->location + ", " + facts.describe(model, split).english());
            printResult(counted(analysis.parameters(), "parameter") + ", " + verdict(diagnostics));
        }
        return hasErrors(diagnostics) ? Exit::Fault : Exit::Done;
    }

private:
    /// A script that reads the diagnostics also learns of a file that is no model.
    Model load() const
    {
        try {
            return m_model.load();
        } catch (const Error& error) {
            if (json)
                printAsJson({}, {{.code = "unreadable-model", .message = error.message()}});
            throw;
        }
    }

    ModelArguments m_model;
};

} // namespace

CommandEntry checkCommand()
{
    return {.name = "check", .help = "Show a model's shapes and problems", .command = std::make_unique<Check>()};
}

} // namespace netloom::cli
