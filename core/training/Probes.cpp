#include "training/Probes.h"

#include "analysis/SettingList.h"
#include "diagnosis/Diagnosis.h"
#include "graph/Edits.h"
#include "storage/ModelWeights.h"
#include "training/Scoring.h"
#include "training/Setup.h"
#include "training/Supply.h"

#include <cmath>

namespace netloom {
namespace {

OpGraph trainableGraph(const Model& model)
{
    if (const auto obstacle = trainingObstacle(model, {}))
        throw errorFor(*obstacle);
    return lowerWithLoss(model);
}

struct Probe {
    Probe(const Model& model, const ProbeOptions& options, const std::stop_token& stop)
        : graph(trainableGraph(model)), supply(model, graph, stop),
          engine(graph, engineOptions(model, openBackends(options.backend, options.threads).backends))
    {
        engine.load(startingWeights(model, graph));
    }

    OpGraph graph;
    Supply supply;
    Engine engine;
};

/// One digit is all that so noisy a curve can give.
double toOneDigit(double number)
{
    const double exponent = std::floor(std::log10(number));
    const double digit = std::round(number / std::pow(10, exponent));
    return exponent < 0 ? digit / std::pow(10, -exponent) : digit * std::pow(10, exponent);
}

Model withoutRegularisation(const Model& model)
{
    Model plain = model;
    forEachSetting(model, [&](const ListedSetting& setting, const Attribute& attribute) {
        const std::string& key = attribute.key;
        const std::string type = setting.layer == LayerId::None ? "" : model.find(setting.layer)->type;
        const bool hinders = key == "dropout" || key == "l1" || key == "l2" || key == "label_smoothing" ||
                             key.ends_with("optimizer.weight_decay") || (key == "rate" && type == "Dropout") ||
                             (key == "deviation" && type == "GaussianNoise");
        // A text stands for a block's setting.
        if (hinders && (setting.value.isText() || setting.value.number() != 0))
            plain = setByPath(std::move(plain), setting.key, 0);
    });
    return plain;
}

} // namespace

ProbeResult findRate(const Model& model, const ProbeOptions& options, const std::stop_token& stop)
{
    constexpr double leastRate = 1e-6;
    constexpr double mostRate = 10;
    constexpr double kept = 0.8;
    constexpr double leastFall = 0.05;
    const std::int64_t steps = std::max<std::int64_t>(options.steps.value_or(140), 2);
    Probe probe(model, options, stop);
    probe.supply.refuseBatchOfOne(probe.graph, steps);
    const std::vector<LearningRule> rules = engineOptions(model, {}).rules;

    ProbeResult result;
    double sum = 0;
    double weight = 0;
    for (std::int64_t step = 0; step < steps && !stop.stop_requested(); ++step) {
        const double rate = leastRate * std::pow(mostRate / leastRate, double(step) / double(steps - 1));
        // Layers with a rate of their own keep its ratio to the model's.
        for (int rule = 0; rule < std::ssize(rules); ++rule)
            probe.engine.setLearningRate(
                rule, rules[0].learningRate > 0 ? rate * rules[rule].learningRate / rules[0].learningRate : rate);
        const std::span batches = probe.supply.batches.of(step);
        const Verdict& verdict = probe.engine.compute(batches);
        if (!verdict.finite)
            break;
        sum = kept * sum + verdict.loss * double(batches.front().samples);
        weight = kept * weight + double(batches.front().samples);
        result.points.push_back({.step = step + 1, .rate = rate, .loss = sum / weight});
        options.onPoint(result.points.back());
        if (sum / weight > 3 * std::abs(result.points.front().loss))
            break;
        probe.engine.commit();
    }

    // The first points are averages of few batches, at rates too low to learn.
    const std::span settled = std::span(result.points).subspan(std::min<std::size_t>(steps / 10, result.points.size()));
    const auto lowest = std::ranges::min_element(settled, {}, &ProbePoint::loss);
    result.succeeded = !settled.empty() && lowest->loss < (1 - leastFall) * settled.front().loss;
    if (!result.succeeded) {
        result.verdict = NL_TR("Training", "The loss did not fall clearly at any rate. Check whether the network can "
                                           "overfit one batch.");
        return result;
    }
    result.rate = toOneDigit(lowest->rate / 10);
    result.verdict =
        NL_TR("Training", "The loss was lowest at a rate of {lowest}. A tenth of that, {rate}, is a good start.")
            .with("lowest", toOneDigit(lowest->rate))
            .with("rate", *result.rate);
    return result;
}

ProbeResult overfitOneBatch(const Model& model, const ProbeOptions& options, const std::stop_token& stop)
{
    constexpr std::int64_t mostSamples = 16;
    constexpr double lowShare = 0.05;
    trainableGraph(model);
    Probe probe(withoutRegularisation(model), options, stop);
    probe.supply.refuseBatchOfOne(probe.graph, 0);
    const Dataset& data = probe.supply.data.training;
    Batch batch;
    data.fill(batch, spread(data.size(), std::min(mostSamples, probe.supply.batchSize)));

    ProbeResult result;
    bool isFinite = true;
    for (std::int64_t step = 0; step < options.steps.value_or(1000) && !result.succeeded && !stop.stop_requested();
         ++step) {
        const Verdict& verdict = probe.engine.compute(batch);
        isFinite = verdict.finite;
        if (!isFinite)
            break;
        const std::optional<double> accuracy = accuracyOf(verdict.heads);
        result.points.push_back(
            {.step = step + 1, .rate = probe.engine.learningRate(), .loss = verdict.loss, .accuracy = accuracy});
        options.onPoint(result.points.back());
        // The loss of classes goes on falling long after every one is right.
        result.succeeded = verdict.loss <= (accuracy == 1 ? 0.25 : lowShare) * result.points.front().loss;
        probe.engine.commit();
    }

    const double first = result.points.empty() ? 0 : result.points.front().loss;
    const double last = result.points.empty() ? 0 : result.points.back().loss;
    const Message verdict =
        result.succeeded ? NL_TR("Training", "It can: the loss on {samples} samples fell from {first} to {last} in "
                                             "{steps} steps. The network, its loss and its optimiser work together.")
        : !isFinite || last > first
            ? NL_TR("Training", "It cannot: the loss on {samples} samples blew up within {steps} steps. Try a lower "
                                "learning rate, or scale the data down.")
        : last > 0.9 * first
            ? NL_TR("Training", "It cannot: the loss on {samples} samples stayed near {first} for {steps} steps. Look "
                                "for frozen layers, dead units, or a learning rate that is far too low.")
            : NL_TR("Training", "Not within {steps} steps: the loss on {samples} samples fell only from {first} to "
                                "{last}. The network may be too small, or the learning rate too low or too high.");
    result.verdict = verdict.with("samples", batch.samples)
                         .with("first", first)
                         .with("last", last)
                         .with("steps", result.points.size());
    return result;
}

} // namespace netloom
