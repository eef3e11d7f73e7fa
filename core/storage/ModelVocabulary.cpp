#include "storage/ModelVocabulary.h"

#include "base/Files.h"
#include "storage/Downloads.h"
#include "storage/Locations.h"

namespace fs = std::filesystem;

namespace netloom {

bool takesPieces(const Model& model)
{
    return model.setting("data.tokenizer").text() == "wordpiece";
}

std::string vocabularyLocation(const Model& model)
{
    if (!takesPieces(model))
        return {};
    if (const std::string& own = model.setting("data.vocabulary").text(); !own.empty())
        return own;
    const std::string& weights = model.setting("weights").text();
    std::error_code unknown;
    return !isFilePath(weights) || fs::is_directory(resolveLocation(model, weights), unknown)
               ? weights
               : fs::path(weights).replace_filename(hub::vocabularyName).string();
}

std::shared_ptr<const WordPiece> vocabularyOf(const Model& model)
{
    if (!takesPieces(model))
        return nullptr;
    const std::string location = resolveLocation(model, vocabularyLocation(model));
    if (location.empty())
        throw Error(NL_TR(
            "Data", "Word pieces need a vocabulary. Name one in data.vocabulary, or weights that lie beside one."));
    if (isOnHub(location)) {
        const fs::path pieces = downloaded(hub::File::at(location, hub::vocabularyName));
        return WordPiece::open(pieces, downloaded(hub::File::at(location, hub::casingName)));
    }
    std::error_code unknown;
    const fs::path file =
        fs::is_directory(location, unknown) ? fs::path(location) / hub::vocabularyName : fs::path(location);
    return WordPiece::open(file, file.parent_path() / hub::casingName);
}

Model withNamedVocabulary(Model model)
{
    if (const std::string location = vocabularyLocation(model); !location.empty())
        model.root.properties.setAt("data.vocabulary", location);
    return model;
}

Model withVocabularyIn(Model model, const WordPiece& vocabulary, const std::filesystem::path& folder)
{
    writeFile(folder / hub::vocabularyName, vocabulary.vocabularyText());
    writeFile(folder / hub::casingName, vocabulary.settingsText());
    model.root.properties.setAt("data.vocabulary", hub::vocabularyName);
    return model;
}

Model withoutWeights(Model model)
{
    model = withNamedVocabulary(std::move(model));
    model.root.properties.erase("weights");
    return model;
}

} // namespace netloom
