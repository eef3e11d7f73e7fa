#pragma once

#include "base/Value.h"

#include <filesystem>
#include <map>
#include <memory>
#include <optional>

namespace netloom {

/// Names a layer for as long as the model is open, through renames and undo. Never stored in a file.
enum class LayerId : std::uint32_t { None = 0 };

/// Points at a layer. A name in a file that matches no layer is kept as it was typed.
struct Link {
    LayerId id = LayerId::None;
    std::string danglingName;

    bool operator==(const Link&) const = default;
};

/// The top left corner of a node on the canvas.
struct Position {
    double x = 0;
    double y = 0;

    bool operator==(const Position&) const = default;
};

struct Layer {
    LayerId id = LayerId::None;
    std::string name;
    std::string type;
    std::vector<Link> inputs;
    /// The layer whose parameters this one uses.
    std::optional<Link> share;
    /// As written: unknown keys and wrong values stay, for analysis to report.
    Value attributes = Value::object();
    /// It does not run, and hands its first input on.
    bool bypassed = false;
    std::optional<Position> position;
    std::string note;
    /// The codes of the warnings and notes that it is not to show.
    std::vector<std::string> silenced;

    bool isSkipped() const { return bypassed && !inputs.empty(); }
    bool operator==(const Layer&) const = default;
};

/// The root network or one block.
struct Graph {
    /// In file order. Copies of a graph share the layers that they have in common.
    std::vector<std::shared_ptr<const Layer>> layers;
    std::vector<Link> outputs;
    /// Every other key of the graph's object: `name`, `data`, `training`, `editor`, a block's `settings`, unknown ones.
    Value properties = Value::object();

    const Layer* find(LayerId id) const;
    const Layer* find(std::string_view name) const;
    /// The name that a file gives the link.
    std::string nameOf(const Link& link) const;
    /// The layers that take `id` as an input.
    std::vector<LayerId> consumers(LayerId id) const;
};

/// A value: the functions of Edits.h return a changed copy, and undo keeps the old one.
struct Model {
    Graph root;
    std::map<std::string, Graph> blocks;
    /// What relative paths in the model start from. Empty for the working directory.
    std::filesystem::path folder;
    /// The highest id given out so far.
    std::uint32_t lastId = 0;

    const std::string& title() const { return root.properties["name"].text(); }
    /// A setting by its dotted path, such as `training.epochs`; null if the model does not give it.
    const Value& setting(std::string_view path) const { return root.properties.at(path); }
    /// Looks in the root and in every block.
    const Layer* find(LayerId id) const;
    /// The name of the block that holds the layer. Empty for the root.
    std::string blockOf(LayerId id) const;
    /// The block of that name, or else the root.
    const Graph& graph(const std::string& block) const;
    Graph& graph(const std::string& block);
};

} // namespace netloom
