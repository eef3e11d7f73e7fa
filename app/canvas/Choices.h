#pragma once

#include "document/Adding.h"
#include "theme/Chooser.h"

/// The lists that the canvas offers in a Chooser. The document must outlive them.
namespace netloom::gui {

/// Layers to add, each with the shape that it would give. `onlyFitting` leaves out those that cannot take the spot's
/// input.
std::vector<Choice> layersToAdd(Document& document, const Spot& spot, bool onlyFitting);
/// Other types for a layer.
std::vector<Choice> typesFor(Document& document, LayerId layer);
/// The layers that could feed one, the nearest before it first.
std::vector<Choice> sourcesFor(Document& document, LayerId consumer);
/// Every layer, also those inside blocks, by path, type, note and the words in its settings.
std::vector<Choice> layersToFind(Document& document);

/// "16×8×8 CHW", or the error.
RichText outcomeText(const Outcome& outcome);

} // namespace netloom::gui
