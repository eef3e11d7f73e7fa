#pragma once

#include "exchange/Draft.h"
#include "exchange/keras/in/SavedLayer.h"

namespace netloom::keras::in {

/// One result of a step.
struct Wire {
    std::size_t step = 0;
    std::size_t result = 0;

    bool operator==(const Wire&) const = default;
};

/// What the layers after a value take it for.
enum class Layout { Unknown, ChannelsLast, ChannelsFirst, Indices };

/// One call of a layer.
struct Step {
    const SavedLayer* layer = nullptr;
    /// The layer's, but TensorFlow's operations go by the names of Keras 3's.
    std::string type;
    std::string name;
    std::vector<Wire> inputs;
    /// For each input, the keyword that it is passed by, if any.
    std::vector<std::string> keywords;
    /// The call's other keyword arguments. An operand that is no tensor stands as `x1` or `x2`.
    Value arguments;
    /// Inside a TimeDistributed, so that its values have one more axis in front.
    bool isDistributed = false;

    std::size_t uses = 0;
    /// One more than the last of its results that is used.
    std::size_t usedResults = 0;
    bool isOutput = false;
    Layout wanted = Layout::Unknown;

    /// An argument, or else a setting of the layer.
    const Value& operator[](std::string_view key) const;
};

struct Output {
    Wire wire;
    /// By these the compile settings refer to it: its key if the model gives a dictionary, and its layer's name.
    std::string key;
    std::string layerName;
};

/// A model with nested models written out. It starts with the inputs, and every step comes after those that it reads.
struct Network {
    std::vector<Step> steps;
    std::vector<Output> outputs;
};

/// It points into `model`. Throws `draft.damaged` for wires that lead nowhere.
Network networkOf(const SavedLayer& model, const Draft& draft);

} // namespace netloom::keras::in
