#include "cli/Arguments.h"

#include "base/Json.h"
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
