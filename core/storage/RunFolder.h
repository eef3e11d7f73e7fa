#pragma once

#include "base/FolderLock.h"
#include "data/Preprocessing.h"
#include "graph/Model.h"

namespace netloom {

/// The files of one training run. None of them names another by path, so the folder can be moved. Throws Errors.
class RunFolder {
public:
    /// Whether the folder holds a run, finished or not.
    static bool isRun(const std::filesystem::path& path);
    /// Throws what `create` would, and changes nothing: for a refusal before the data is loaded.
    static void checkFree(const std::filesystem::path& path, bool overwrite);
    /// Takes a new or empty folder, and locks it. With `overwrite` it also takes a run, of which it removes only the
    /// run's own files. The folder counts as a run once the model is saved, so save that last.
    static RunFolder create(const std::filesystem::path& path, bool overwrite);
    static RunFolder open(const std::filesystem::path& path);
    /// Also locks it, for as long as a copy of the result lives, and clears away what a killed writer has left.
    static RunFolder openToWrite(const std::filesystem::path& path);
    /// `parent/stem`, or else the first of `parent/stem-2`, `parent/stem-3`… that does not exist.
    static std::filesystem::path freePath(const std::filesystem::path& parent, const std::string& stem);

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path modelFile() const { return m_path / "model.netloom"; }
    std::filesystem::path lastWeightsFile() const { return m_path / "weights.safetensors"; }
    std::filesystem::path bestWeightsFile() const { return m_path / "best.safetensors"; }
    std::filesystem::path preprocessingFile() const { return m_path / "preprocessing.json"; }
    std::filesystem::path eventsFile() const { return m_path / "events.jsonl"; }
    std::filesystem::path tensorBoardFile() const { return m_path / "events.out.tfevents.netloom"; }
    /// The options and changes that a resumed run goes on with.
    std::filesystem::path recordFile() const { return m_path / "run.json"; }
    /// Where other processes leave commands.
    std::filesystem::path inboxFolder() const { return m_path / "inbox"; }

    /// From the run folder.
    static std::filesystem::path checkpointName(std::int64_t step);
    std::filesystem::path checkpointFile(std::int64_t step) const { return m_path / checkpointName(step); }
    /// In rising order.
    std::vector<std::int64_t> checkpointSteps() const;
    /// Renames a damaged checkpoint, so that it no longer counts as one.
    void setAside(std::int64_t step) const;
    /// Whether some process is writing it.
    bool isLive() const { return FolderLock::isHeld(m_path); }

    /// Its data paths are rewritten to lead from this folder, which gets a copy of its vocabulary.
    void saveModel(const Model& model) const;
    Model loadModel() const;
    void savePreprocessing(const Preprocessing& preprocessing) const;
    Preprocessing loadPreprocessing() const;

private:
    explicit RunFolder(std::filesystem::path path) : m_path(std::move(path)) {}

    void lock();

    std::filesystem::path m_path;
    std::shared_ptr<const FolderLock> m_lock;
};

} // namespace netloom
