#pragma once

#include "exchange/caffe/Reading.h"

/// How an imported layer's parameters are shared, start and learn. `name` is the layer's in the draft.
namespace netloom::caffe {

/// One of our parameters, as a layer of Caffe's has it.
struct Part {
    std::string name;
    const wire::Layer* layer = nullptr;
    int place = 0;

    const wire::Learning& learning() const
    {
        return place < layer->param_size() ? layer->param(place) : wire::Learning::default_instance();
    }
    bool isStored() const { return place < layer->blobs_size(); }
    bool isStatistic() const { return name.starts_with("running"); }
};
using Parts = std::vector<Part>;

Parts weightAndBias(const wire::Layer& layer, bool hasBias);

/// Sets sharing, rates and weights. Says whether the layer has parameters of its own that still need a start.
/// Layers share only if they give the same `layout`.
bool setParameters(const Site& site, const std::string& name, const Parts& parts, const std::string& layout = "");
/// Chooses `init`. `fanIn` is 0 if it is unknown.
void setStart(const Site& site, const std::string& name, const wire::Filler& weights, const wire::Filler& biases,
              double fanIn);
/// For a parameter that always starts at `ours`: notes a filler that says otherwise.
void noteStart(const Site& site, const std::string& name, const wire::Filler& filler, float ours);

} // namespace netloom::caffe
