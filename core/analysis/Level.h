#pragma once

#include "analysis/Analysis.h"

namespace netloom {

/// One graph as it is drawn, with the shapes that one of its running copies has. Its layers have the model's ids and
/// names, their `path` in the whole network, and no `owner`. A use of a block is one layer, which has failed if any
/// inside it has, and owns all their parameters. A port is an Input with the shape that arrives.
struct Level : AnalysedLayers {
    ScopeIndex scope = rootScope;
    /// Empty for the root.
    std::string block;
    /// For each layer of the whole analysis, the layer here that is it or holds it; `none` if it lies outside.
    std::vector<LayerIndex> holders;

    /// The id of that layer, or None. It takes `none` too.
    LayerId holderOf(LayerIndex inWhole) const;
};

Level levelOf(const Model& model, const Analysis& whole, ScopeIndex scope = rootScope);

/// The scopes of a use of a block, one for each repeat. None if its block cannot be listed.
std::vector<ScopeIndex> scopesOf(const Analysis& whole, ScopeIndex around, LayerId use);
/// The scope whose layers' paths start so, or `none`.
ScopeIndex findScope(const Analysis& whole, std::string_view prefix);

} // namespace netloom
