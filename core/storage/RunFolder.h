#pragma once

#include "base/Tensor.h"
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
    /// Takes a new or empty folder. With `overwrite` it also takes a run, of which it removes only the run's own files.
    static RunFolder create(const std::filesystem::path& path, bool overwrite);
    static RunFolder open(const std::filesystem::path& path);
    /// `parent/stem`, or else the first of `parent/stem-2`, `parent/stem-3`… that does not exist.
    static std::filesystem::path freePath(const std::filesystem::path& parent, const std::string& stem);

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path modelFile() const { return m_path / "model.netloom"; }
    std::filesystem::path lastWeightsFile() const { return m_path / "weights.safetensors"; }
    std::filesystem::path bestWeightsFile() const { return m_path / "best.safetensors"; }
    std::filesystem::path preprocessingFile() const { return m_path / "preprocessing.json"; }
    std::filesystem::path eventsFile() const { return m_path / "events.jsonl"; }

    /// Its data paths are rewritten to lead from this folder.
    void saveModel(const Model& model) const;
    Model loadModel() const;
    void savePreprocessing(const Preprocessing& preprocessing) const;
    Preprocessing loadPreprocessing() const;
    /// Gives the file's path from this folder.
    std::filesystem::path saveCheckpoint(std::int64_t step, const Weights& state) const;

private:
    explicit RunFolder(std::filesystem::path path) : m_path(std::move(path)) {}

    std::filesystem::path m_path;
};

} // namespace netloom
