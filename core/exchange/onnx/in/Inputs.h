#pragma once

#include "exchange/onnx/in/Reader.h"

namespace netloom::onnx::in {

/// An input of the graph, with the roles that its axes are thought to have.
struct Entrance {
    std::string name;
    /// With the batch. `varyingSize` for one that is open.
    Sizes sizes;
    /// One for each size, with `batchRole`.
    std::string roles;
    /// The roles that a layer or the file has asked for, and `noRole` for the rest.
    std::string settled;
    bool isInteger = false;
    /// It marks the real steps of another input, which Netloom knows by itself.
    bool isMask = false;
    /// The same for inputs whose open lengths have the same name.
    std::int64_t lengthGroup = 0;
};

/// With first guesses for the roles. Throws MissingInputShape.
std::vector<Entrance> entrancesOf(const Graph& graph, Draft& draft);
/// Gives each axis the role that the first layer to mind it wants. Says whether any changed.
bool grant(std::vector<Entrance>& entrances, const std::vector<Wish>& wishes);
/// The entry `key` of the file's metadata as JSON, or null.
Value metadataOf(const Graph& graph, const std::string& key);

} // namespace netloom::onnx::in
