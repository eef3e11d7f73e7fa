#pragma once

#include "base/Message.h"
#include "graph/Model.h"

namespace netloom {

struct Analysis;

/// What an exporter reads. The network has no errors.
struct ExportSubject {
    const Model& model;
    const Analysis& analysis;
    /// A run's fitted preprocessing, or null.
    const Value& preprocessing;
};

struct ExportFormat {
    /// What `--format` takes.
    std::string name;
    /// "PyTorch code".
    Message title;
    /// With its dot.
    std::string extension;
    std::string (*writer)(const ExportSubject& subject) = nullptr;
    /// Whether these bytes are an earlier export that nobody has changed, so that replacing them loses nothing.
    bool (*isUntouched)(std::string_view bytes) = nullptr;

    /// Gives the file's bytes. Throws an Error if the network has errors, or holds what the format cannot express.
    std::string write(const Model& model, const Value& preprocessing = {}) const;
};

const std::vector<ExportFormat>& exportFormats();

} // namespace netloom
