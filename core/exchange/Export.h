#pragma once

#include "base/Message.h"
#include "graph/Model.h"

namespace netloom {

struct ExportFormat {
    /// What `--format` takes.
    std::string name;
    /// "PyTorch code".
    Message title;
    /// With its dot.
    std::string extension;
    /// Gives the file's bytes. Throws an Error if the network has errors, or holds what the format cannot express.
    std::function<std::string(const Model&)> write;
};

const std::vector<ExportFormat>& exportFormats();

} // namespace netloom
