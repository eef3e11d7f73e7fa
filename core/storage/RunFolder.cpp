#include "storage/RunFolder.h"

#include "base/Files.h"
#include "base/Json.h"
#include "storage/ModelFile.h"
#include "storage/Safetensors.h"

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr std::string_view checkpointFolder = "checkpoints";
constexpr std::string_view checkpointStem = "step-";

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
    std::vector<fs::path> files;
    for (std::error_code absent; const fs::path& file : fs::directory_iterator(path / checkpointFolder, absent))
        if (file.filename().string().starts_with(checkpointStem) && file.extension() == ".safetensors")
            files.push_back(file);
    files.insert(files.end(), {run.lastWeightsFile(), run.bestWeightsFile(), run.preprocessingFile(), run.eventsFile(),
                               run.modelFile()});
    for (const fs::path& file : files)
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

fs::path RunFolder::saveCheckpoint(std::int64_t step, const Weights& state) const
{
    std::error_code failure;
    if (fs::create_directories(m_path / checkpointFolder, failure); failure)
        throw writeError(m_path / checkpointFolder, failure.value());
    fs::path file = fs::path(checkpointFolder) / (std::string(checkpointStem) + std::to_string(step) + ".safetensors");
    writeWeights(m_path / file, state);
    return file;
}

Preprocessing RunFolder::loadPreprocessing() const
{
    const std::string file = preprocessingFile().string();
    return Preprocessing::fromValue(parseJson(readFile(file), file), file);
}

} // namespace netloom
