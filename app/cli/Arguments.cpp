#include "cli/Arguments.h"

#include "base/Json.h"
#include "cli/Output.h"
#include "graph/Edits.h"
#include "storage/Locations.h"
#include "storage/ModelFile.h"
#include "storage/RunFolder.h"

namespace fs = std::filesystem;

namespace netloom::cli {

void ModelArguments::declare(Options& options)
{
    options.required("MODEL", path, "A model file, or the folder of a run");
    options.assignments("--set", settings, "Change a setting, as in layers.conv1.filters=64. May repeat");
}

void ModelArguments::declareData(Options& options)
{
    options.text("--data", data, "The training data: a CSV, NPZ or IDX file, or builtin:NAME");
}

Model ModelArguments::load() const
{
    std::error_code failure;
    Model model = fs::is_directory(path, failure) ? RunFolder::open(path).loadModel() : loadModel(path);
    for (const std::string& setting : settings) {
        const auto sign = setting.find('=');
        model = setByPath(std::move(model), setting.substr(0, sign), parseTyped(setting.substr(sign + 1)));
    }
    return data.empty() ? model : withDataPath(model, "train", data);
}

void DeviceArguments::declare(Options& options)
{
    options.choice("--backend", backend, {"auto", "cuda", "cpu", "reference"}, "Where to run. The default is auto");
    options.integer("--threads", threads, {.least = 0, .most = 1024}, "CPU threads. The default, 0, is one a core");
}

BackendChoice DeviceArguments::choice() const
{
    return backendNamed(backend);
}

void InferenceArguments::declare(Options& options, const std::string& dataHelp)
{
    options.required("RUN", run, "The folder of a run, or a model file that has weights");
    options.text("--data", given.data, dataHelp + ". The default is the model's test or validation data");
    options.flag("--best", given.best, "Use the weights with the lowest validation loss, not the last ones");
    options.integer("--batch-size", given.batchSize, {}, "Samples at a time. It changes only speed and memory");
    device.declare(options);
}

InferenceOptions InferenceArguments::options() const
{
    InferenceOptions options = given;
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

BackendChoice backendNamed(const std::string& name)
{
    using enum BackendChoice;
    return name == "cuda" ? Cuda : name == "cpu" ? Cpu : name == "reference" ? Reference : Auto;
}

} // namespace netloom::cli
