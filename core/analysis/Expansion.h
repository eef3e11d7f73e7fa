#pragma once

#include "graph/Blocks.h"
#include "layers/Problem.h"

#include <unordered_map>

namespace netloom {

using ScopeIndex = int;
inline constexpr ScopeIndex rootScope = 0;
/// A few short blocks can stand for more layers than any machine holds.
inline constexpr std::size_t mostExpandedLayers = 100'000;

/// One running copy of a graph: the root, or one repeat of one use of a block.
struct Scope {
    /// Empty for the root.
    std::string block;
    /// That of its use: `stage`.
    std::string path;
    /// What stands before its layers' names: `stage.0.`.
    std::string prefix;
    int repeat = 0;
    ScopeIndex parent = none;
    /// With the settings of the scope around it filled in. Null for the root.
    std::shared_ptr<const Layer> use;
    /// For each layer of its graph, the expanded layer that gives that one's value, or None. The root's plain layers
    /// keep their ids, and are left out.
    std::unordered_map<LayerId, LayerId> carriers;
};

/// A model as one graph, with each block's layers in the place of its uses and named by their paths.
/// Bypassed layers are left out.
struct Expansion {
    struct Origin {
        ScopeIndex scope = rootScope;
        LayerId layer = LayerId::None;
    };

    Graph graph;
    /// Each comes after its parent, and the repeats of a use come in order.
    std::vector<Scope> scopes;
    /// For the layers that do not come from the root.
    std::unordered_map<LayerId, Origin> origins;
    /// A use that is at fault stays in the graph, and feeds the ports of its block so that those layers wait.
    std::unordered_map<LayerId, std::vector<Problem>> faults;

    Origin originOf(LayerId id) const;
};

/// Takes any model, and never throws.
Expansion expand(const Model& model);

} // namespace netloom
