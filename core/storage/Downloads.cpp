#include "storage/Downloads.h"

#include "base/Files.h"
#include "base/Json.h"
#include "base/Text.h"
#include "data/text/WordPiece.h"
#include "hub/Sha256.h"
#include "storage/ModelVocabulary.h"
#include "storage/Safetensors.h"

namespace netloom {
namespace {

/// A captive portal, for one, answers every request with a page of its own.
void checkKind(const std::string& name, const std::filesystem::path& path)
{
    if (name == hub::weightsName)
        readWeightsHeader(path);
    else if (name == hub::vocabularyName)
        WordPiece(readFile(path), {}, name).size();
    else
        parseJson(readFile(path), name);
}

} // namespace

bool isOnHub(std::string_view location)
{
    return location.starts_with(hub::prefix);
}

std::filesystem::path downloaded(const hub::File& file)
{
    std::filesystem::path path = file.find();
    if (path.empty())
        throw Error(NL_TR("Hub", "{file} has not been downloaded yet. Training fetches it, and so does netloom fetch.")
                        .with("file", file.title()));
    return path;
}

void checkCopy(const hub::File& file)
{
    if (const std::filesystem::path path = downloaded(file); !file.sha256.empty() && hub::sha256Of(path) != file.sha256)
        throw Error(NL_TR("Hub", "{path} does not have the checksum of {file}. Delete it, or run netloom fetch.")
                        .with("path", path.string())
                        .with("file", file.title()));
}

std::vector<hub::File> hubFilesOf(const Model& model, bool withWeights)
{
    std::vector<hub::File> files;
    if (const std::string location = vocabularyLocation(model); isOnHub(location))
        for (const char* name : {hub::casingName, hub::vocabularyName})
            files.push_back(hub::File::at(location, name));
    if (const std::string& location = model.setting("weights").text(); withWeights && isOnHub(location))
        files.push_back(hub::File::at(location, hub::weightsName));
    return files;
}

std::vector<hub::File> missingFiles(std::vector<hub::File> files)
{
    std::erase_if(files, [](const hub::File& file) { return !file.find().empty(); });
    return files;
}

void download(std::span<const hub::File> files, const DownloadProgress& onProgress, const std::stop_token& stop)
{
    for (const hub::File& file : files)
        hub::fetch(file, {.check = std::bind_front(checkKind, file.name),
                          .onProgress = std::bind_front(onProgress, file),
                          .stop = stop});
}

std::string sourceText(const Model& model)
{
    const std::string& location = model.setting("weights").text();
    if (!isOnHub(location))
        return {};
    try {
        const hub::File file = hub::File::at(location, hub::weightsName);
        return file.repository + (file.bytes == 0 ? "" : " · " + byteCount(double(file.bytes)) + " · " + file.licence);
    } catch (const Error&) {
        return {};
    }
}

} // namespace netloom
