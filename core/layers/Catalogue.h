#pragma once

#include "graph/Model.h"
#include "layers/Schema.h"
#include "ops/OpGraph.h"

namespace netloom {

class Lowering;

/// In the palette's order.
enum class Family {
    Input,
    Linear,
    Convolution,
    Pooling,
    Normalisation,
    Activation,
    Noise,
    Shape,
    Merge,
    Recurrent,
    Attention,
    Loss,
    Block
};

Message familyName(Family family);

struct LayerType {
    static constexpr std::size_t anyNumber = SIZE_MAX;

    std::string name;
    Family family = Family::Input;
    Message help;
    /// What new layers are called: "conv" gives conv1, conv2…
    std::string stem;
    std::size_t leastInputs = 1;
    std::size_t mostInputs = 1;
    /// Inputs from this port on may hold class numbers or token ids.
    std::size_t firstIndexPort = anyNumber;
    Schema attributes;
    /// The palette lists one entry for each choice of this attribute, instead of the type.
    std::string listedBy;
    /// The settings that matter, for the node: "32 × 3×3, relu". It must cope with wrong values.
    std::function<Message(const Settings& settings, std::size_t inputCount)> summary;
    /// Runs only on settings that the schema accepts. Gives the layer's value, or `none` after a failure.
    std::function<ValueId(Lowering& layer)> lower;

    bool isLoss() const { return family == Family::Loss; }
};

/// Every type but `Block`, which analysis expands and never lowers. `findLayerType` knows that one too.
const std::vector<LayerType>& catalogue();
const LayerType* findLayerType(std::string_view name);
/// Whether it is a loss that takes its target from the data.
bool readsTarget(const Layer& layer);

/// A layer with a free name and the type's starting attributes, ready for `addLayer`.
Layer newLayer(const Graph& graph, const LayerType& type);

/// Gives a layer another type, and keeps its wires and the attributes that the new type takes. A name that was only
/// made from the old type's stem follows the new one.
[[nodiscard]] Model changeType(Model model, LayerId id, const LayerType& type);

struct PaletteEntry {
    std::string label;
    const LayerType* type = nullptr;
    /// The choice of the type's `listedBy` attribute, if it has one.
    std::string choice;

    Layer make(const Graph& graph) const;
};

const std::vector<PaletteEntry>& palette();

} // namespace netloom
