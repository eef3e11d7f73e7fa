#include "exchange/Export.h"

#include "analysis/Analysis.h"
#include "engine/Engine.h"
#include "exchange/Formats.h"
#include "exchange/Seal.h"
#include "exchange/pytorch/Module.h"
#include "layers/ModelSchema.h"
#include "reference/ReferenceBackend.h"
#include "storage/ModelWeights.h"

namespace netloom {
namespace {

Message messageOf(const std::vector<Refusal>& refusals)
{
    if (refusals.size() == 1)
        return refusals.front().message;
    return NL_TR_N("Export", "{first} There (is|are) %n more such (reason|reasons).")
        .counted(std::ssize(refusals) - 1)
        .with("first", refusals.front().message);
}

} // namespace

ExportRefused::ExportRefused(std::vector<Refusal> all) : Error(messageOf(all)), refusals(std::move(all)) {}

Weights ExportSubject::weights() const
{
    const OpGraph& graph = analysis.graph;
    if (!trainedFile.empty())
        return loadWeights(trainedFile, graph.parameters);
    Weights given = startingWeights(model, graph);
    if (given.size() == graph.parameters.size())
        return given;
    Engine engine(graph, {.backends = {makeReferenceBackend()},
                          .seed = std::uint64_t(modelSettings(model)["training.seed"].integer())});
    engine.load(given);
    return engine.weights();
}

Exported ExportFormat::write(const Model& model, const ExportExtras& extras) const
{
    const Analysis analysis = analyse(model);
    for (const Problem& problem : analysis.problems)
        if (problem.severity == Severity::Error)
            throw Error(NL_TR("Export", "A network with errors cannot be exported. {problem}")
                            .with("problem", problem.message));
    if (analysis.outputs.empty())
        throw Error(NL_TR("Export", "The network has no outputs to export."));
    return writer({.model = model,
                   .analysis = analysis,
                   .preprocessing = extras.preprocessing,
                   .fileName = extras.fileName,
                   .trainedFile = extras.weights});
}

const std::vector<ExportFormat>& exportFormats()
{
    const auto writePyTorch = [](const ExportSubject& subject) { return Exported{pytorch::writeModule(subject)}; };
    static const std::vector<ExportFormat> formats{
        {"pytorch", NL_TR("Export", "PyTorch code"), ".py", writePyTorch, isSealed},
        {"onnx", NL_TR("Export", "ONNX model"), ".onnx", onnx::write, isSealed},
        {"keras", NL_TR("Export", "Keras code"), ".py", keras::write, isSealed},
        {"caffe", NL_TR("Export", "Caffe prototxt"), ".prototxt", caffe::write, isSealed},
        {"dl4j", NL_TR("Export", "DL4J Java code"), ".java", dl4j::write, isSealed}};
    return formats;
}

std::filesystem::path companionPath(const std::filesystem::path& main, const Exported::Companion& companion)
{
    return main.parent_path() / (main.stem().string() + companion.ending);
}

} // namespace netloom
