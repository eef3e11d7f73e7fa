#pragma once

#include "graph/Model.h"

/// Where a model says that its data and weights are. Relative paths start from the model's folder.
namespace netloom {

/// Whether a data or weights location is a file's path, and not `builtin:…` or `hf:…`.
bool isFilePath(std::string_view location);
/// A location in the model as a path that this process can open. Others stay as they are.
std::string resolveLocation(const Model& model, const std::string& location);
/// The inverse: how the model should write a path that is given from the working directory.
std::string locationFor(const Model& model, const std::string& path);
/// Points `data.SPLIT` at a path from the working directory, and keeps that source's options.
[[nodiscard]] Model withDataPath(Model model, const std::string& split, const std::string& path);
/// The settings that hold a location, of those that the model has.
std::vector<std::string> locationKeys(const Model& model);
/// Rewrites relative paths so that they lead to the same files from `folder`.
[[nodiscard]] Model relocated(Model model, const std::filesystem::path& folder);

} // namespace netloom
