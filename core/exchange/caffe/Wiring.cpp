#include "exchange/caffe/Wiring.h"

#include <algorithm>
#include <set>

namespace netloom::caffe {
namespace {

struct Situation {
    wire::Phase phase = wire::TRAIN;
    wire::State state;

    bool meets(const wire::Condition& rule) const
    {
        const auto isOn = [&](const std::string& stage) { return std::ranges::count(state.stage(), stage) > 0; };
        return (!rule.has_phase() || rule.phase() == phase) &&
               (!rule.has_min_level() || state.level() >= rule.min_level()) &&
               (!rule.has_max_level() || state.level() <= rule.max_level()) &&
               std::ranges::all_of(rule.stage(), isOn) && std::ranges::none_of(rule.not_stage(), isOn);
    }

    bool includes(const wire::Layer& layer) const
    {
        const auto isMet = [&](const wire::Condition& rule) { return meets(rule); };
        return layer.include().empty() ? std::ranges::none_of(layer.exclude(), isMet)
                                       : std::ranges::any_of(layer.include(), isMet);
    }
};

/// Training, unless no data flows then: in that case, whatever the first data layer asks for.
Situation situationOf(const Sources& sources)
{
    Situation situation{.state = sources.net.state()};
    if (sources.solver)
        situation.state.MergeFrom(sources.solver->train_state());
    const wire::Layer* first = nullptr;
    for (const wire::Layer& layer : sources.net.layer()) {
        if (layer.bottom().empty() && situation.includes(layer))
            return situation;
        if (layer.bottom().empty() && !first)
            first = &layer;
    }
    if (first) {
        situation.phase = first->include().empty() ? wire::TEST : first->include(0).phase();
        if (!first->include().empty())
            situation.state.mutable_stage()->MergeFrom(first->include(0).stage());
    }
    return situation;
}

} // namespace

char Term::role(std::int64_t axis) const
{
    const std::int64_t place = axis < 0 ? axis + std::ssize(axes) : axis - 1;
    return place >= 0 && place < std::ssize(axes) ? axes[place] : '\0';
}

const std::string& Step::name() const
{
    return layer->name().empty() && !tops.empty() ? tops.front()->name : layer->name();
}

bool isLoss(const Step& step)
{
    return step.type().ends_with("Loss");
}

Wiring::Wiring(const Sources& sources, Draft& draft)
{
    const Situation situation = situationOf(sources);
    std::map<std::string, Blob*> current;
    std::vector<std::pair<std::string, Blob*>> written;
    std::set<std::pair<std::string, Blob*>> read;
    const auto take = [&](const std::string& name) {
        Blob*& blob = current[name];
        if (!blob)
            blob = &blobs.emplace_back(Blob{.name = name});
        read.emplace(name, blob);
        return blob;
    };
    const auto give = [&](const std::string& name, Blob* blob) {
        written.emplace_back(name, current[name] = blob);
        return blob;
    };

    for (int place = 0; place < sources.net.layer_size(); ++place) {
        const wire::Layer& layer = sources.net.layer(place);
        const std::string& type = layer.type();
        // Many nets give their probabilities only while they are tested.
        const bool givesProbabilities = type == "Softmax" && layer.bottom_size() == 1 && layer.top_size() == 1 &&
                                        current.contains(layer.bottom(0)) && !current.contains(layer.top(0));
        const bool isIncluded = situation.includes(layer) || givesProbabilities;
        if (!isIncluded && layer.bottom().empty()) {
            testData = testData ? testData : &layer;
        } else if (!isIncluded || type == "Accuracy" || type == "Silence" || type == "HDF5Output") {
            for (const std::string& name : layer.bottom())
                if (isIncluded && current.contains(name))
                    take(name);
            if (type != "Silence")
                draft.note(ImportNote::Kind::Dropped, "",
                           NL_TR("Import", "{name} is left out, since it takes no part in training.")
                               .withName("name", layer.name()));
        } else if (type == "Split" && layer.bottom_size() == 1 && layer.top_size() > 1) {
            Blob* blob = take(layer.bottom(0));
            for (const std::string& name : layer.top())
                give(name, blob);
        } else {
            Step& step = steps.emplace_back(Step{.layer = &layer, .text = &sources.texts[place]});
            for (const std::string& name : layer.bottom())
                step.bottoms.emplace_back(take(name))->readers.push_back(&step);
            for (const std::string& name : layer.top())
                step.tops.push_back(give(name, &blobs.emplace_back(Blob{.name = name, .producer = &step})));
        }
    }
    for (const auto& top : written) {
        const Step* producer = top.second->producer;
        const bool isIdleData = producer && producer->bottoms.empty() && top.first == top.second->name;
        if (producer && !read.contains(top) && !isLoss(*producer) && !isIdleData)
            top.second->isOutput = true;
    }
}

} // namespace netloom::caffe
