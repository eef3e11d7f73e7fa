#include "analysis/Costs.h"
#include "base/Text.h"
#include "cli/Arguments.h"
#include "cli/Output.h"
#include "cli/Problems.h"
#include "diagnosis/Diagnosis.h"
#include "diagnosis/Forecast.h"

namespace netloom::cli {
namespace {

struct Report {
    Analysis analysis;
    Costs costs;
    std::optional<MemoryForecast> memory;
    std::vector<Diagnostic> diagnostics;
};

Value bytesValue(double bytes)
{
    return bytes < 0x1p63 ? Value(std::int64_t(bytes)) : Value(bytes);
}

Value layerValue(const Report& report, std::size_t index)
{
    const AnalysedLayer& layer = report.analysis.layers[index];
    const LayerCost& cost = report.costs.layers[index];
    return Value::object({{"name", layer.path},
                          {"type", layer.layer->type},
                          {"shape", layer.shape ? sizesValue(*layer.shape) : Value()},
                          {"axes", layer.shape ? Value(layer.shape->axes) : Value()},
                          {"parameters", layer.parameters},
                          {"multiply_adds", cost.multiplyAdds},
                          {"receptive_field", cost.field ? sizesValue(cost.field->extent) : Value()},
                          {"memory_bytes", report.memory ? bytesValue(report.memory->layerBytes[index]) : Value()}});
}

/// A use of a block, with what its last repeat gives. The costs are those of its layers.
Value useValue(const Scope& scope, const std::optional<Shape>& shape)
{
    return Value::object({{"name", scope.path},
                          {"type", blockTypeName},
                          {"shape", shape ? sizesValue(*shape) : Value()},
                          {"axes", shape ? Value(shape->axes) : Value()},
                          {"parameters", 0},
                          {"multiply_adds", 0},
                          {"receptive_field", Value()},
                          {"memory_bytes", 0}});
}

/// The uses that have no problem of their own, by the layer that gives their result. Inner ones come first.
std::multimap<LayerIndex, const Scope*> usesByResult(const Analysis& analysis)
{
    std::multimap<LayerIndex, const Scope*> uses;
    for (auto scope = analysis.scopes.rbegin(); scope != analysis.scopes.rend(); ++scope)
        if (const LayerIndex result =
                scope->use && scope->repeat == 0 ? analysis.carrierOf(scope->parent, scope->use->id) : none;
            result != none && analysis.layers[result].path != scope->path)
            uses.emplace(result, &*scope);
    return uses;
}

/// How each of a layer's sizes came about.
std::vector<SizeStep> traceOf(const Analysis& analysis, const std::string& path)
{
    const AnalysedLayer* layer = analysis.find(path);
    for (const auto& [result, use] : usesByResult(analysis))
        if (!layer && use->path == path)
            layer = &analysis.layers[result];
    if (!layer) {
        const auto nearest = nearestName(path, analysis.graph.layerPaths);
        throw Error((nearest ? NL_TR("Edits", "There is no layer called {name}. Did you mean {nearest}?")
                             : NL_TR("Edits", "There is no layer called {name}."))
                        .withName("name", path)
                        .withName("nearest", nearest.value_or("")));
    }
    std::vector<SizeStep> steps;
    for (const char role : layer->shape ? layer->shape->axes : "")
        std::ranges::move(explainSize(analysis, analysis.graph.values[layer->value].origin(role)),
                          std::back_inserter(steps));
    return steps;
}

Value reportValue(const Report& report)
{
    Value layers = Value::array();
    const auto uses = usesByResult(report.analysis);
    for (LayerIndex index = 0; index < std::ssize(report.analysis.layers); ++index) {
        layers.append(layerValue(report, index));
        for (auto [use, end] = uses.equal_range(index); use != end; ++use)
            layers.append(useValue(*use->second, report.analysis.layers[index].shape));
    }
    return Value::object({{"parameters", report.analysis.parameters()},
                          {"multiply_adds", report.costs.multiplyAdds},
                          {"memory_bytes", report.memory ? bytesValue(report.memory->total()) : Value()},
                          {"layers", std::move(layers)},
                          {"diagnostics", problemsValue(report.diagnostics)}});
}

std::string shapeText(const AnalysedLayer& layer)
{
    if (!layer.shape)
        return layer.state == AnalysedLayer::State::Failed ? "error" : "?";
    return layer.shape->rank() > 0 ? layer.shape->sizesText() : "";
}

void printLayers(const Report& report)
{
    const auto number = [](std::int64_t count) { return count > 0 ? groupedNumber(count) : ""; };
    std::vector<std::vector<std::string>> rows{
        {"Layer", "Type", "Settings", "Shape", "Axes", "Parameters", "Multiply-adds", "Field"}};
    for (std::size_t index = 0; index < report.analysis.layers.size(); ++index) {
        const AnalysedLayer& layer = report.analysis.layers[index];
        const LayerCost& cost = report.costs.layers[index];
        rows.push_back({layer.path, layer.layer->type, layer.summary().english(), shapeText(layer),
                        layer.shape ? layer.shape->axes : "", number(layer.parameters), number(cost.multiplyAdds),
                        !cost.field             ? ""
                        : cost.field->isWhole() ? "all"
                                                : cost.field->text().english()});
    }
    printTable(rows, "lllrlrrr");
}

void printCosts(const Report& report)
{
    const std::string steps = report.costs.length > 0 ? " of " + counted(report.costs.length, "step") : "";
    if (!report.analysis.hasErrors())
        printResult(counted(report.costs.multiplyAdds, "multiply-add") + " for a sample" + steps);
    if (report.memory)
        printResult(byteCount(report.memory->total()) + " to train on the CPU in batches of " +
                    groupedNumber(report.memory->batchSize));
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
        options.text("--trace", m_traced, "Show how each size of this layer came about");
    }

    Exit run() override
    {
        const Model model = load();
        const Facts facts = gatherFacts(model);
        Report report{.analysis = analyse(model), .diagnostics = diagnoseWithFixes(model, facts)};
        const Analysis& analysis = report.analysis;
        const std::vector<Diagnostic>& diagnostics = report.diagnostics;
        report.costs = costsOf(analysis, longestSample(model, analysis, facts));
        report.memory = forecastMemory(model, analysis, facts);
        const std::vector<SizeStep> trace = m_traced.empty() ? std::vector<SizeStep>() : traceOf(analysis, m_traced);
        if (json) {
            Value result = reportValue(report);
            if (!m_traced.empty())
                result.set("trace", trailValue(trace));
            printJson(result);
        } else {
            printLayers(report);
            if (!trace.empty())
                printResult("\nThe sizes of " + m_traced + ":" + trailText(trace));
            for (const Diagnostic& diagnostic : diagnostics)
                printResult("\n" + problemText(diagnostic));
            printResult("");
            for (const std::string split : dataSplits)
                if (const FileFact* source = facts.source(model, split); source && source->failure.empty())
                    printResult(split + ": " + source->location + ", " + facts.describe(model, split).english());
            printCosts(report);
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
                printJson(reportValue(
                    {.diagnostics = {{.code = std::string(code::unreadableModel), .message = error.message()}}}));
            throw;
        }
    }

    ModelArguments m_model;
    std::string m_traced;
};

} // namespace

CommandEntry checkCommand()
{
    return {.name = "check", .help = "Show a model's shapes, costs and problems", .command = std::make_unique<Check>()};
}

} // namespace netloom::cli
