#pragma once

#include "data/text/WordPiece.h"
#include "graph/Model.h"

/// The vocabulary of a model whose text goes in as word pieces.
namespace netloom {

bool takesPieces(const Model& model);

/// As the model would write it: `data.vocabulary`, or else the place of the weights. Empty if it needs or names none.
std::string vocabularyLocation(const Model& model);
/// Null if it takes no pieces. Throws an Error if that is missing or unreadable.
std::shared_ptr<const WordPiece> vocabularyOf(const Model& model);

/// Names the vocabulary outright, so that it stays when the weights change.
[[nodiscard]] Model withNamedVocabulary(Model model);
/// Writes a copy of the vocabulary into the folder, which must be the model's, and names that.
[[nodiscard]] Model withVocabularyIn(Model model, const WordPiece& vocabulary, const std::filesystem::path& folder);
/// It keeps its vocabulary.
[[nodiscard]] Model withoutWeights(Model model);

} // namespace netloom
