#pragma once

#include "graph/Model.h"
#include "layers/Schema.h"

/// A model's settings under the dotted paths that `--set` takes.
namespace netloom {

struct ListedSetting {
    std::string key;
    /// As it applies: the default where the model gives none.
    Value value;
    /// The layer that has it, or None for the model's own.
    LayerId layer = LayerId::None;
    /// False where another choice leaves it without effect.
    bool applies = true;
};

/// Calls `visit` for the model's own settings, then for each layer's, then for those in blocks.
void forEachSetting(const Model& model, const std::function<void(const ListedSetting&, const Attribute&)>& visit);

/// Throws an Error, which names the nearest one, if there is no such setting.
std::pair<ListedSetting, Attribute> settingAt(const Model& model, const std::string& key);

struct Difference {
    /// A setting, or `layers.NAME` with a type that is null where the layer is absent, or `layers.NAME.inputs`.
    std::string key;
    Value first;
    Value second;
};

/// What two models would train differently for. Layers are matched by name, and files by where they lie.
std::vector<Difference> differences(const Model& first, const Model& second);

} // namespace netloom
