#pragma once

#include "graph/Model.h"

namespace netloom {

inline constexpr int modelFormatVersion = 1;

/// Mistakes in the network are kept for analysis to report. Only a file that is no model of this or an older format
/// throws an Error, which names `source`.
Model parseModel(std::string_view text, std::string_view source);
Model loadModel(const std::filesystem::path& path);

/// One layer a line, and the same text for the same model.
std::string modelText(const Model& model);
/// Writes atomically, with the paths rewritten for the file's folder. Returns the model as it was written.
Model saveModel(const Model& model, const std::filesystem::path& path);

} // namespace netloom
