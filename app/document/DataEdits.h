#pragma once

#include "diagnosis/Facts.h"

/// Changes to how a model reads its training data. Those that take facts analyse many copies of the model, so they
/// belong off the GUI thread.
namespace netloom::gui {

/// The options that override a column's kind, each a list of names.
inline constexpr std::array<const char*, 5> kindOptions{"numbers", "categories", "dates", "texts", "masks"};

/// The one of `kindOptions` that names the field. Empty if its kind is guessed.
std::string declaredKind(const Model& model, const std::string& field);
/// An empty `option` leaves the kind to be guessed.
Model withKind(Model model, const std::string& field, std::string_view option);
Model withIgnored(Model model, const std::vector<std::string>& fields, bool ignored);

/// The losses compare with this field, and become ones that suit it. With no layers yet, a network is proposed.
Model withTarget(Model model, const Facts& facts, const std::string& field);
/// A network in place of the model's layers. Throws an Error if the data cannot be read or offers nothing to learn.
Model withProposedNetwork(const Model& model, const Facts& facts, const std::string& target = {});
/// For a model that `canFineTune`. Throws as above.
Model fineTunedToData(const Model& model, const Facts& facts);
/// The Inputs and the last layer follow the data, as far as they can without ignoring more of it.
Model refitted(Model model, const Facts& facts);

/// The first that a loss has. Null if none has any.
const Value& classWeights(const Model& model);
Model withoutClassWeights(const Model& model);

} // namespace netloom::gui
