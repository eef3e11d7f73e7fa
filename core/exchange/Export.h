#pragma once

#include "base/Message.h"
#include "base/Tensor.h"
#include "graph/Model.h"

namespace netloom {

struct Analysis;

/// Something that a format cannot express.
struct Refusal {
    /// The layer's path. Empty for one of the model's own settings.
    std::string layer;
    Message message;
};

class ExportRefused : public Error {
public:
    explicit ExportRefused(std::vector<Refusal> all);

    std::vector<Refusal> refusals;
};

/// What goes with a model into an export.
struct ExportExtras {
    /// A run's fitted preprocessing, or null.
    Value preprocessing;
    /// A safetensors file. Without one, the model's own `weights` serve.
    std::filesystem::path weights;
    /// The main file's name, which the others may refer to and take their stem from.
    std::string fileName = "model";
};

struct Exported {
    struct Companion {
        /// What follows the main file's stem: `_solver.prototxt`.
        std::string ending;
        std::string bytes;
    };

    std::string bytes;
    std::vector<Companion> companions;
    /// What is written differently or left out, though the network gives the same outputs.
    std::vector<Message> notes;
};

/// What an exporter reads. The network has no errors.
struct ExportSubject {
    const Model& model;
    const Analysis& analysis;
    const Value& preprocessing;
    const std::string& fileName;
    const std::filesystem::path& trainedFile;

    /// Whether there are any but the random ones that a run would start with.
    bool hasWeights() const { return !trainedFile.empty() || !model.setting("weights").isNull(); }
    /// One for each parameter: a run's, or else those that a run would start with. Throws an Error.
    Weights weights() const;
};

struct ExportFormat {
    /// What `--format` takes.
    std::string name;
    /// "PyTorch code".
    Message title;
    /// With its dot.
    std::string extension;
    /// Throws an ExportRefused with all that it cannot express.
    Exported (*writer)(const ExportSubject& subject) = nullptr;
    /// Whether these bytes are an earlier export that nobody has changed, so that replacing them loses nothing.
    bool (*isUntouched)(std::string_view bytes) = nullptr;

    /// Writes no file. Throws an Error if the network has errors, or an ExportRefused.
    Exported write(const Model& model, const ExportExtras& extras = {}) const;
};

const std::vector<ExportFormat>& exportFormats();

/// Where a companion of that main file goes.
std::filesystem::path companionPath(const std::filesystem::path& main, const Exported::Companion& companion);

} // namespace netloom
