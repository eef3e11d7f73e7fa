#pragma once

#include "document/Document.h"

/// Which wires the open graph can take, and what they would give.
namespace netloom::gui {

struct Arity {
    std::size_t least = 0;
    std::size_t most = LayerType::anyNumber;
};

/// How many wires a layer takes. For a use of a block, one for each port.
Arity arityOf(const Model& model, const Layer& layer);
/// Whether it has the wires that it needs and takes one more, such as a loss's target.
bool hasOptionalPort(const Model& model, const Layer& layer);

struct WirePlan {
    LayerId source = LayerId::None;
    /// Absent if it is refused.
    std::optional<WireId> wire;
    Message refusal;
};

/// A dangling wire is mended first, then a free port is filled; otherwise the first wire is replaced. `toLastPort`
/// asks for an optional port, or else to replace the last wire.
WirePlan planWire(const Document& document, LayerId source, LayerId consumer, bool toLastPort = false);
/// The port that `planWire` would choose.
WireId freePort(const Document& document, LayerId consumer, bool toLastPort = false);

/// What a layer of the open graph would give in a changed model.
struct Outcome {
    std::optional<Shape> shape;
    /// Its own error, if it would have one.
    Message error;
};

Outcome outcomeOf(const Document& document, const Model& changed, LayerId layer);
Outcome outcomeOf(const Document& document, const WirePlan& plan);

/// Whether a layer has no wires, and could be put on one.
bool canBeInserted(const Document& document, LayerId layer);
/// Puts it there. It loses its position, so that the canvas makes room for it.
Model insertedOnWire(const Model& model, LayerId layer, WireId wire);

} // namespace netloom::gui
