#include "storage/RunFolder.h"

#include "base/Files.h"
#include "base/Json.h"
#include "hub/HubFile.h"
#include "storage/Locations.h"
#include "storage/ModelFile.h"
#include "storage/ModelVocabulary.h"
#include "storage/StoredFields.h"

#include <algorithm>
#include <charconv>

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr std::string_view checkpointFolder = "checkpoints";
constexpr std::string_view checkpointStem = "step-";
constexpr const char* checkpointExtension = ".safetensors";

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
    FolderLock::requireFree(path);
    if (isRun(path) && !overwrite)
        throw refusal(NL_TR("Runs", "{folder} already holds a run."));
    // A process that is killed while it sets a run up leaves its lock, and some of these.
    const RunFolder run(path);
    const std::vector<fs::path> early{
        path / FolderLock::fileName, run.recordFile(),        run.preprocessingFile(),    run.eventsFile(),
        run.tensorBoardFile(),       path / checkpointFolder, path / hub::vocabularyName, path / hub::casingName};
    const auto isLeftOver = [&](const fs::path& file) {
        return isThere(early.front()) && !isThere(run.lastWeightsFile()) &&
               (isDraft(file) || std::ranges::count(early, file) > 0);
    };
    if (!isRun(path) && !std::ranges::all_of(filesIn(path), isLeftOver))
        throw refusal(NL_TR("Runs", "{folder} already holds other files. A run needs a new or empty folder."));
}

void RunFolder::lock()
{
    m_lock = std::make_shared<const FolderLock>(m_path);
    std::error_code ignored;
    for (const fs::path& folder : {m_path, m_path / checkpointFolder, inboxFolder()})
        for (const fs::path& file : filesIn(folder))
            if (isDraft(file) || (folder == inboxFolder() && file.extension() == ".json"))
                fs::remove(file, ignored);
}

RunFolder RunFolder::create(const fs::path& path, bool overwrite)
{
    checkFree(path, overwrite);
    RunFolder run(path);
    run.lock();
    // Another process may have made a whole run since the check.
    if (isRun(path) && !overwrite)
        throw Error(NL_TR("Runs", "{folder} already holds a run.").with("folder", path.string()));
    // Without its record, what is left of a run that is half removed cannot be resumed.
    std::vector<fs::path> files{run.recordFile()};
    for (const fs::path& file : filesIn(path / checkpointFolder))
        if (file.filename().string().starts_with(checkpointStem) &&
            (file.extension() == checkpointExtension || file.stem().extension() == checkpointExtension))
            files.push_back(file);
    files.insert(files.end(), {run.lastWeightsFile(), run.bestWeightsFile(), run.modelFile(), run.preprocessingFile(),
                               run.eventsFile(), run.tensorBoardFile()});
    std::error_code failure;
    for (const fs::path& file : files)
        if (fs::remove(file, failure); failure)
            throw writeError(path, failure.value());
    return run;
}

RunFolder RunFolder::openToWrite(const fs::path& path)
{
    RunFolder run = open(path);
    run.lock();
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
    Model own = relocated(model, m_path);
    if (const auto vocabulary = vocabularyOf(model))
        own = withVocabularyIn(std::move(own), *vocabulary, m_path);
    netloom::saveModel(own, modelFile());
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

fs::path RunFolder::checkpointName(std::int64_t step)
{
    return fs::path(checkpointFolder) / (std::string(checkpointStem) + std::to_string(step) + checkpointExtension);
}

std::vector<std::int64_t> RunFolder::checkpointSteps() const
{
    std::vector<std::int64_t> steps;
    for (const fs::path& file : filesIn(m_path / checkpointFolder)) {
        const std::string name = file.filename().string();
        std::int64_t step = 0;
        std::from_chars(name.data() + std::min(name.size(), checkpointStem.size()), name.data() + name.size(), step);
        if (step >= 0 && checkpointName(step).filename() == name)
            steps.push_back(step);
    }
    std::ranges::sort(steps);
    return steps;
}

void RunFolder::setAside(std::int64_t step) const
{
    std::error_code failure;
    if (fs::rename(checkpointFile(step), checkpointFile(step) += ".damaged", failure); failure)
        throw writeError(checkpointFile(step), failure.value());
}

Preprocessing RunFolder::loadPreprocessing() const
{
    const std::string file = preprocessingFile().string();
    return Preprocessing::fromValue(readStoredJson(file), file);
}

} // namespace netloom
