#include "cli/Arguments.h"

#include "base/Json.h"
#include "base/Text.h"
#include "cli/Fetch.h"
#include "cli/Output.h"
#include "diagnosis/Diagnosis.h"
#include "graph/Edits.h"
#include "layers/DataSchema.h"
#include "layers/Pretrained.h"
#include "storage/Locations.h"
#include "storage/ModelFile.h"
#include "storage/RunFolder.h"
#include "training/Setup.h"

namespace fs = std::filesystem;

namespace netloom::cli {
std::pair<std::string, Value> assignment(const std::string& setting, bool isAboutData)
{
    const auto sign = setting.find('=');
    const std::string key = setting.substr(0, sign);
    return {isAboutData && isSourceOption(key) ? "data." + key : key, parseTyped(setting.substr(sign + 1))};
}

void ForeignArguments::declare(Options& options)
{
    options.texts("--input-shape", inputShapes,
                  "For another framework's file: one sample's sizes, as in 1,28,28. Repeat it for each input");
    options.text("--solver", solver, "For a Caffe net: its solver, for the training settings");
}

Imported ForeignArguments::import(const std::string& path, const std::string& data) const
{
    ImportOptions options{.weights = weights, .solver = solver, .data = data};
    for (const std::string& shape : inputShapes) {
        try {
            options.inputShapes.push_back(parseInputShape(shape));
        } catch (const Error& wrong) {
            throw WrongUsage(std::string("--input-shape: ") + wrong.what());
        }
    }
    try {
        Imported imported = importModel(path, options);
        for (const ImportNote& note : imported.notes)
            printMessage(std::string(importNoteNames[int(note.kind)]) + ": " + note.message.english());
        return imported;
    } catch (const MissingInputShape& missing) {
        throw Error(Message::verbatim(missing.message().english() + " Give it with --input-shape."));
    }
}

Model ForeignArguments::load(const std::string& path, const std::string& data) const
{
    const std::string ending = lowerCase(fs::path(path).extension().string());
    if (std::ranges::count(std::array{".csv", ".tsv", ".xlsx", ".npy", ".npz", ".conll"}, ending) > 0)
        throw Error(Message::verbatim(path +
                                      " is data, not a model. For a network that suits it: netloom new auto --data " +
                                      path + " --out MODEL"));
    return looksForeign(path) ? withCachedWeights(import(path, data)) : loadModel(path);
}

void ModelArguments::declare(Options& options, bool isRequired)
{
    (options.*(isRequired ? &Options::required : &Options::text))(
        "MODEL", path, "A model file, the folder of a run, or a file that import reads");
    foreign.declare(options);
    options.assignments("--set", settings, "Change a setting, as in layers.conv1.filters=64. May repeat");
}

void ModelArguments::declareData(Options& options)
{
    options.text("--data", data, "The training data: a file, a folder or builtin:NAME");
}

Model ModelArguments::asWritten() const
{
    std::error_code failure;
    return fs::is_directory(path, failure) ? RunFolder::open(path).loadModel() : foreign.load(path, data);
}

Model ModelArguments::appliedTo(Model model) const
{
    for (const std::string& setting : settings) {
        const auto [key, value] = assignment(setting);
        model = keepingPretrained(model, setByPath(model, key, value));
    }
    return data.empty() ? model : withDataPath(model, "train", data);
}

void SourceArguments::declareChoices(Options& options)
{
    options.text("--target", target, "The field to predict. The default is the likeliest");
    options.assignments("--set", settings, "Override a guess, as in data.decimal=comma. May repeat");
}

Model SourceArguments::model(Model base) const
{
    Model model = path.ends_with(".netloom") && base.root.layers.empty() ? loadModel(path)
                  : path.empty()                                         ? std::move(base)
                                                                         : withDataPath(std::move(base), "train", path);
    for (const std::string& setting : settings) {
        const auto [key, value] = assignment(setting, true);
        model = setByPath(std::move(model), key, value);
    }
    for (const Diagnostic& diagnostic : diagnose(model, analyse(model)))
        if (diagnostic.severity != Severity::Note && diagnostic.layer.empty() && !diagnostic.attribute.empty())
            throw errorFor(diagnostic);
    if (!path.empty() && model.setting("data.train").isNull())
        throw Error(Message::verbatim(path + " names no training data."));
    return model;
}

void DeviceArguments::declare(Options& options)
{
    options.choice("--backend", backend, {backendChoiceNames.begin(), backendChoiceNames.end()},
                   "Where to run. The default is auto");
    options.integer("--threads", threads, {.least = 0, .most = 1024}, "CPU threads. The default, 0, is one a core");
}

BackendChoice DeviceArguments::choice() const
{
    return backendNamed(backend.value_or(""));
}

void InferenceArguments::declare(Options& options, const std::string& dataHelp)
{
    options.required("RUN", run, "The folder of a run, or a model file that has weights");
    options.text("--data", given.data, dataHelp + ". The default is the model's test or validation data");
    options.flag("--best", given.best, "Use the weights with the lowest validation loss, not the last ones");
    options.integer("--batch-size", given.batchSize, {}, "Samples at a time. It changes only speed and memory");
    options.assignments("--set", settings, "Say how this data is written, as in data.decimal=comma. May repeat");
    device.declare(options);
    foreign.declare(options);
}

fs::path InferenceArguments::subject() const
{
    if (!looksForeign(run)) {
        if (std::error_code unknown; fs::is_regular_file(run, unknown))
            fetchFiles(hubFilesOf(loadModel(run)));
        return run;
    }
    const Imported imported = foreign.import(run, given.data);
    if (imported.weights.empty() && !analyse(imported.model).graph.parameters.empty())
        throw Error(
            Message::verbatim(run + " has no weights. Where they lie apart, join the two with netloom import."));
    return cachedModelFile(imported);
}

InferenceOptions InferenceArguments::options() const
{
    InferenceOptions options = given;
    for (const std::string& setting : settings)
        options.settings.push_back(assignment(setting, true));
    options.backend = device.choice();
    options.threads = device.threadCount();
    options.warn = [](const Message& doubt) { printMessage("warning: " + doubt.english()); };
    return options;
}

void OutputFile::declareForce(Options& options)
{
    options.flag("--force", force, "Replace the file if it exists");
}

bool OutputFile::holdsWork() const
{
    std::error_code failure;
    return fs::is_regular_file(path, failure) && !fs::is_empty(path, failure);
}

void OutputFile::requireFree() const
{
    if (!force && holdsWork())
        throw Error(Message::verbatim(path + " already exists. Choose another name, or replace it with --force."));
}

} // namespace netloom::cli
