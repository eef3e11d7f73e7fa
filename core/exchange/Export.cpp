#include "exchange/Export.h"

#include "analysis/Analysis.h"
#include "engine/Engine.h"
#include "exchange/Formats.h"
#include "exchange/Import.h"
#include "exchange/Seal.h"
#include "exchange/pytorch/Module.h"
#include "layers/ModelSchema.h"
#include "reference/ReferenceBackend.h"
#include "storage/ModelVocabulary.h"
#include "storage/ModelWeights.h"

#include <algorithm>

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

/// A run or a model has a weights file that PyTorch loads, unless that knows the layers by other names or is an
/// import's.
Exported writePyTorch(const ExportSubject& subject)
{
    Exported exported{pytorch::writeModule(subject)};
    const OpGraph& graph = subject.analysis.graph;
    if (subject.trainedFile.empty() && subject.hasWeights() &&
        (hasCachedWeights(subject.model) || !std::ranges::equal(asPretrained(subject.model, graph), graph.parameters,
                                                                {}, &Parameter::name, &Parameter::name)))
        exported.companions.push_back(
            {"_weights.safetensors", weightsBytes(subject.weights(), Value::object({{"format", "pt"}}))});
    return exported;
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
    Engine engine(
        graph,
        {.backends = {makeReferenceBackend()}, .seed = std::uint64_t(modelSettings(model)["training.seed"].integer())},
        given);
    return engine.weights();
}

Exported ExportFormat::write(const Model& model, const ExportExtras& extras) const
{
    const Analysis analysis = analyse(model);
    std::vector<Refusal> errors;
    for (const Problem& problem : analysis.problems)
        if (problem.severity == Severity::Error)
            errors.push_back({problem.layer == none ? "" : analysis.layers[problem.layer].path,
                              NL_TR("Export", "A network with errors cannot be exported. {problem}")
                                  .with("problem", problem.message)});
    if (!errors.empty())
        throw ExportRefused(errors);
    if (analysis.outputs.empty())
        throw Error(NL_TR("Export", "The network has no outputs to export."));
    Exported exported = writer({.model = model,
                                .analysis = analysis,
                                .preprocessing = extras.preprocessing,
                                .fileName = extras.fileName,
                                .trainedFile = extras.weights});
    if (const std::shared_ptr vocabulary = vocabularyOf(model)) {
        exported.companions.push_back({"_vocab.txt", vocabulary->vocabularyText()});
        exported.companions.push_back({"_tokenizer_config.json", vocabulary->settingsText()});
        exported.notes.push_back(NL_TR("Export", "The export takes the ids of word pieces, from [CLS] to [SEP]. Its "
                                                 "vocabulary and casing are written beside it."));
    }
    for (const Exported::Companion& companion : exported.companions)
        if (companionPath(extras.fileName, companion) == extras.fileName)
            throw Error(NL_TR("Export", "The weights go into {file}, so the export itself needs another name.")
                            .with("file", extras.fileName));
    if (extras.weights.empty() && !model.setting("weights").isNull())
        if (const Message warning = untrainedWarning(model, analysis.graph); !warning.empty())
            exported.notes.push_back(warning);
    return exported;
}

const std::vector<ExportFormat>& exportFormats()
{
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
