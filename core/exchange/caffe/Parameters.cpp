#include "exchange/caffe/Parameters.h"

#include "exchange/Floats.h"

#include <algorithm>
#include <cmath>

namespace netloom::caffe {
namespace {

/// Layers share here only if they have all their parameters in common.
bool shares(const Site& site, const std::string& name, const Parts& parts, const std::string& layout)
{
    std::string key = site.draft.typeOf(name) + layout;
    bool isNamed = !parts.empty();
    std::string reused;
    for (const Part& part : parts) {
        const std::string& label = part.learning().name();
        key += '\n' + label;
        isNamed &= !label.empty();
        if (!label.empty() && !site.reading.firstUsers.emplace(label, name).second)
            reused = label;
    }
    if (isNamed)
        if (const auto [owner, isFirst] = site.reading.owners.emplace(key, name); !isFirst) {
            site.draft.set(name, "share", owner->second);
            return true;
        }
    if (!reused.empty())
        noteLeftOut(site.draft, name, "param { name: \"" + reused + "\" }");
    return false;
}

void setRates(const Site& site, const std::string& name, Parts parts)
{
    std::erase_if(parts, [](const Part& part) { return part.isStatistic(); });
    if (parts.empty())
        return;
    const wire::Learning& first = parts.front().learning();
    const wire::Learning& second = parts.back().learning();
    if (first.lr_mult() != second.lr_mult() || (first.lr_mult() != 0 && first.decay_mult() != second.decay_mult()))
        site.draft.note(ImportNote::Kind::Approximated, "",
                        NL_TR("Import", "Biases follow the lr_mult and decay_mult of their layers' weights."));
    if (first.lr_mult() == 0 && site.draft.typeOf(name) != "BatchNorm")
        return site.draft.set(name, "frozen", true);
    site.draft.set(name, "rate_multiplier", asTyped(first.lr_mult()));

    const std::optional<wire::Solver>& solver = site.reading.sources.solver;
    if (!solver || solver->weight_decay() == 0 || first.lr_mult() == 0)
        return;
    const double decay = asTyped(solver->weight_decay() * first.decay_mult());
    if (solver->regularization_type() == "L1") {
        site.draft.set(name, "l1", decay);
    } else if (first.decay_mult() != 1) {
        Value own = optimizerOf(*solver);
        own.set("weight_decay", decay);
        site.draft.set(name, "optimizer", own);
    }
}

} // namespace

Parts weightAndBias(const wire::Layer& layer, bool hasBias)
{
    Parts parts{{"weight", &layer, 0}, {"bias", &layer, 1}};
    parts.resize(hasBias ? 2 : 1);
    return parts;
}

bool setParameters(const Site& site, const std::string& name, const Parts& parts, const std::string& layout)
{
    if (shares(site, name, parts, layout))
        return false;
    setRates(site, name, parts);
    if (!std::ranges::all_of(parts, &Part::isStored)) {
        if (std::ranges::any_of(parts,
                                [](const Part& part) { return part.place > 0 && part.layer->blobs_size() == 1; }))
            throw site.draft.damaged(
                NL_TR("Import", "The file has only some of the weights of {layer}.").withName("layer", name));
        return true;
    }
    if (const Part& last = parts.back();
        last.name == "weight" && last.layer->blobs_size() > 1 && last.layer->type() != "Embed")
        noteLeftOut(site.draft, name, "bias");
    for (const Part& part : parts)
        site.draft.setWeight(name, part.name, tensorOf(part.layer->blobs(part.place)));
    return false;
}

void setStart(const Site& site, const std::string& name, const wire::Filler& weights, const wire::Filler& biases,
              double fanIn)
{
    if (biases.type() != "constant" || biases.value() != 0)
        noteLeftOut(site.draft, "", "bias_filler");
    const std::string& type = weights.type();
    std::string init = type == "xavier" ? "xavier" : type == "msra" ? "he" : "default";
    if (type == "constant" && weights.value() == 0) {
        if (site.reading.trains)
            return site.draft.set(name, "init", "zeros");
        return site.draft.note(ImportNote::Kind::Assumed, "",
                               NL_TR("Import", "Layers without a weight_filler start at random, and not at Caffe's "
                                               "zeros, since this network is not one for training."));
    }
    if (type == "gaussian" || type == "uniform") {
        // Whichever of our starts has the nearest deviation.
        const bool isNormal = type == "gaussian";
        double wanted = isNormal ? weights.std() : (weights.max() - weights.min()) / std::sqrt(12.0);
        if (weights.sparse() > 0 && fanIn > weights.sparse())
            wanted *= std::sqrt(weights.sparse() / fanIn);
        const auto distance = [&](double deviation) { return std::abs(std::log(deviation / wanted)); };
        if (fanIn == 0 || distance(isNormal ? 0.05 : 0.05 / std::sqrt(3.0)) <= distance(1 / std::sqrt(3 * fanIn)))
            init = isNormal ? "normal" : "uniform";
    }
    site.draft.set(name, "init", init);
    const bool isSame = (type == "msra" && weights.variance_norm() == wire::Filler::FAN_IN) ||
                        (type == "xavier" && weights.variance_norm() == wire::Filler::AVERAGE);
    if (type == "xavier" && !isSame)
        noteNearest(site.draft, "",
                    "xavier filler (variance_norm: " + wire::Filler::Fan_Name(weights.variance_norm()) + ")",
                    "init: xavier (AVERAGE)");
    else if (!isSame)
        noteNearest(site.draft, "", "weight_filler " + type, "init: " + init);
}

void noteStart(const Site& site, const std::string& name, const wire::Filler& filler, float ours)
{
    if (filler.ByteSizeLong() > 0 && (filler.type() != "constant" || filler.value() != ours))
        noteLeftOut(site.draft, name, "filler");
}

} // namespace netloom::caffe
