#pragma once

#include "graph/Model.h"
#include "hub/Fetch.h"

/// The files that a model takes from Hugging Face. Only `download` uses the network. All of this throws an Error for a
/// location that is wrongly written.
namespace netloom {

bool isOnHub(std::string_view location);

/// The file's copy on this machine. Throws an Error if there is none yet.
std::filesystem::path downloaded(const hub::File& file);

/// Throws an Error if its copy lacks its checksum.
void checkCopy(const hub::File& file);

/// Its weights and its vocabulary, as far as they are on the hub. A run that goes on from a checkpoint needs no
/// weights.
std::vector<hub::File> hubFilesOf(const Model& model, bool withWeights = true);
/// Those that are not here yet.
std::vector<hub::File> missingFiles(std::vector<hub::File> files);

using DownloadProgress = std::function<void(const hub::File&, const hub::Progress&)>;
/// Checks the copies that are here, and fetches the others.
void download(std::span<const hub::File> files, const DownloadProgress& onProgress, const std::stop_token& stop = {});

/// "timm/resnet18.a1_in1k · 44.6 MiB · Apache-2.0", as far as that is known. Empty, and no Error, unless its weights
/// are on the hub.
std::string sourceText(const Model& model);

} // namespace netloom
