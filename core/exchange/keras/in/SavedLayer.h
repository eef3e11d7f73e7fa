#pragma once

#include "base/Value.h"

namespace netloom::keras::in {

/// A layer, an operation or a whole model as Keras saved it.
struct SavedLayer {
    /// As the file has it. Keras 3 names the group of its weights after it.
    std::string className;
    /// What it does: `LSTM` for an `RNN` of an `LSTMCell`, `Functional` for the older `Model`.
    std::string type;
    std::string name;
    /// Without its children.
    Value config;
    /// One for each time that it is called.
    Value nodes;
    /// Somebody's own class, whatever its name.
    bool isCustom = false;
    bool isFrozen = false;
    /// Not 0 if it is marked as standing in several models of the file.
    std::int64_t sharedId = 0;
    /// A model's layers, or the one in a TimeDistributed.
    std::vector<SavedLayer> children;
    /// The paths of its arrays in the weights file, in Keras's order.
    std::vector<std::string> variables;
    /// The first place in the file where the same layer stands, if this is another.
    const SavedLayer* original = nullptr;

    bool isModel() const { return type == "Sequential" || type == "Functional"; }
    bool isLeaf() const { return !isModel() && children.empty(); }
};

/// JSON as Python writes it, with Keras's wrappers of tuples, arrays and functions taken off. Throws an Error.
Value parseKerasJson(std::string_view text, std::string_view source);
SavedLayer savedLayerOf(const Value& saved);
/// In the file's order.
std::vector<SavedLayer*> leavesOf(SavedLayer& layer);
/// Finds each `original`, once the variables are known.
void linkSharedLayers(SavedLayer& model);

/// For the many flags that are true unless the file says otherwise.
bool isOn(const Value& flag);
/// Whether `word` is one of `words`, which spaces divide.
bool isAmong(std::string_view word, std::string_view words);
/// `meansquarederror` for both the class and the function, and `adam` for `Custom>Adam`.
std::string plainName(const Value& saved);
/// Keras keeps many settings as floats, which turns 0.01 into 0.009999999776.
double numberOf(const Value& number, double absent);

} // namespace netloom::keras::in
