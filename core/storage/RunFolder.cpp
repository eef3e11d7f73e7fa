#include "storage/RunFolder.h"

#include "base/Files.h"
#include "base/Json.h"
#include "storage/ModelFile.h"

namespace fs = std::filesystem;

namespace netloom {
namespace {

bool isThere(const fs::path& path)
{
    std::error_code failure;
    return fs::exists(fs::symlink_status(path, failure));
}

} // namespace

bool RunFolder::isRun(const fs::path& path)
{
    // A model file alone may be somebody's only copy, and must not pass for something that can be overwritten.
    const RunFolder run(path);
    return isThere(run.modelFile()) && (isThere(run.eventsFile()) || isThere(run.preprocessingFile()));
}

void RunFolder::checkFree(const fs::path& path, bool overwrite)
{
    const auto refusal = [&](const Message& message) { return Error(message.with("folder", path.string())); };
    std::error_code failure;
    if (path.empty())
        throw refusal(NL_TR("Runs", "A run needs a folder to be written to."));
    if (!isThere(path))
        return;
    if (!fs::is_directory(path, failure))
        throw refusal(NL_TR("Runs", "{folder} is a file, but a run needs a folder."));
    if (isRun(path) && !overwrite)
        throw refusal(NL_TR("Runs", "{folder} already holds a run."));
    if (!isRun(path) && !fs::is_empty(path, failure))
        throw refusal(NL_TR("Runs", "{folder} already holds other files. A run needs a new or empty folder."));
}

RunFolder RunFolder::create(const fs::path& path, bool overwrite)
{
    checkFree(path, overwrite);
    RunFolder run(path);
    std::error_code failure;
    fs::create_directories(path, failure);
    for (const fs::path& file :
         {run.lastWeightsFile(), run.bestWeightsFile(), run.preprocessingFile(), run.eventsFile(), run.modelFile()})
        if (!failure)
            fs::remove(file, failure);
    if (failure)
        throw writeError(path, failure.value());
    return run;
}

RunFolder RunFolder::open(const fs::path& path)
{
    if (!isRun(path))
        throw Error((isThere(path) ? NL_TR("Runs", "{folder} is not the folder of a run.")
                                   : NL_TR("Runs", "The run {folder} does not exist."))
                        .with("folder", path.string()));
    return RunFolder(path);
}

fs::path RunFolder::freePath(const fs::path& parent, const std::string& stem)
{
    fs::path path = parent / stem;
    for (int number = 2; isThere(path); ++number)
        path = parent / (stem + "-" + std::to_string(number));
    return path;
}

void RunFolder::saveModel(const Model& model) const
{
    netloom::saveModel(model, modelFile());
}

Model RunFolder::loadModel() const
{
    return netloom::loadModel(modelFile());
}

void RunFolder::savePreprocessing(const Preprocessing& preprocessing) const
{
    constexpr int depthOfFields = 4;
    writeFile(preprocessingFile(), toIndentedJson(preprocessing.toValue(), depthOfFields) + "\n");
}

Preprocessing RunFolder::loadPreprocessing() const
{
    const std::string file = preprocessingFile().string();
    return Preprocessing::fromValue(parseJson(readFile(file), file), file);
}

} // namespace netloom
