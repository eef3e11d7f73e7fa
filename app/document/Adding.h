#pragma once

#include "document/Wiring.h"

/// What can be added to the open graph, and where it goes.
namespace netloom::gui {

/// A drag of this type carries an index into `addables`.
inline constexpr const char* paletteMimeType = "application/x-netloom-layer";

/// An entry of the palette, or a block.
struct Addable : PaletteEntry {
    enum class Home { Catalogue, Model, Stock, Kept };

    Home home = Home::Catalogue;
    Message help;
    /// Holds the block that `label` names, unless the open model does.
    std::shared_ptr<const Model> blocks;
};

/// The palette's entries, then the model's blocks, the stock ones and the user's own. A block that would hold itself is
/// left out.
std::vector<Addable> addables(const Document& document);

struct Spot {
    /// What the new layer takes, as far as it can. It prefers the last.
    std::vector<LayerId> sources;
    /// It feeds whatever the last source fed.
    bool takesOver = false;
    /// A port that it feeds.
    std::optional<WireId> feeds;
    /// With none, the canvas finds one.
    std::optional<Position> position;
};

Spot spotOnWire(const Document& document, WireId wire);
/// On the selected wire or after the selected layers, or else after the graph's only loose end.
Spot spotAfterSelection(const Document& document);

/// Adds a layer as one step to undo, and selects it.
void addAt(Document& document, const Addable& entry, const Spot& spot);

struct Fit {
    /// False if it lacks an axis or gets the wrong kind of values, which no setting mends.
    bool suits = true;
    /// What it would give with its starting settings, if they work.
    std::optional<Shape> shape;
};

/// Tries the entry alone on what the spot would give it. With nothing known, on a new Input.
Fit fitOf(const Document& document, const Addable& entry, const Spot& spot);

} // namespace netloom::gui
