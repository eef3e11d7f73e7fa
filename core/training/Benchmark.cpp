#include "training/Benchmark.h"

#include "analysis/Costs.h"
#include "layers/ModelSchema.h"
#include "ops/Lengths.h"
#include "training/Agreement.h"
#include "training/Setup.h"

#include <algorithm>
#include <chrono>
#include <numeric>

namespace netloom {

BenchmarkResult benchmark(const Model& model, const BenchmarkOptions& options)
{
    using Clock = std::chrono::steady_clock;
    constexpr int warmUpSteps = 3;
    constexpr std::int64_t mostProfiledSteps = 20;

    Ranks* ranks = options.ranks;
    if (ranks) {
        Agreement agreement;
        agreement.addModel(model);
        agreement.require(*ranks);
    }
    const Ladder ladder = openBackends(options.backend, options.threads, ranks);
    // The result names the first rank's back end, which would hide that this one has a worse.
    if (ranks && ranks->any(!ladder.skipped) && ladder.skipped && options.onStepDown)
        options.onStepDown({.from = ladder.skipped->name,
                            .to = ladder.backends.front()->name(),
                            .reason = ladder.skipped->reason,
                            .rank = ranks->rank()});
    Batch batch;
    EngineOptions settings = engineOptions(model, ladder.backends);
    settings.batchesOfStep = [&](std::int64_t) { return std::span(&batch, 1); };
    settings.onStepDown = options.onStepDown;
    settings.ranks = ranks;
    Engine engine(lowerWithLoss(model), std::move(settings));
    const std::int64_t allSamples = modelSettings(model)["training.batch_size"].integer();
    const SampleShare share =
        ranks ? shareOf(allSamples, ranks->rank(), ranks->count()) : SampleShare{.count = allSamples};
    const std::int64_t batchSize = std::max<std::int64_t>(share.count, 1);
    const std::int64_t length = engine.graph().lengths.empty() ? 0 : nearestFittingLength(engine.graph(), usualLength);
    const Batch whole = randomBatch(engine.graph(), batchSize, 0, length);
    // As in a run whose data set fits on the device. It is one batch, so the engine can only ask for all of it.
    const auto fill = [&](Batch& filled, std::span<const std::int64_t> numbers, const std::vector<bool>& skipped) {
        filled = {.samples = whole.samples, .lengths = whole.lengths, .numbers = {numbers.begin(), numbers.end()}};
        for (std::size_t feed = 0; feed < whole.tensors.size(); ++feed)
            filled.tensors.push_back(feed < skipped.size() && skipped[feed] ? Tensor() : whole.tensors[feed]);
    };
    const auto find = [&](std::size_t feed, std::int64_t number) {
        const Tensor& values = whole.tensors[feed];
        return &values.values<float>()[number * values.elements() / batchSize];
    };
    engine.prepare(whole, Mode::Train);
    engine.keep({.samples = batchSize, .batchSize = batchSize, .fill = fill, .find = find});
    std::vector<std::int64_t> numbers(batchSize);
    std::iota(numbers.begin(), numbers.end(), 0);
    fill(batch, numbers, engine.keptFeeds());
    batch.share = {.first = share.first, .isSpare = share.count == 0};
    const auto timeStep = [&] {
        const Clock::time_point start = Clock::now();
        engine.compute(batch);
        engine.commit();
        return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    };
    for (int step = 0; step < warmUpSteps; ++step)
        timeStep();

    std::vector<double> times;
    const auto goesOn = [&](double total) {
        const bool wantsMore = times.empty() || total < 1000 * options.seconds;
        return ranks ? ranks->any(wantsMore) : wantsMore;
    };
    for (double total = 0; goesOn(total); total += times.back())
        times.push_back(timeStep());
    std::ranges::sort(times);
    BenchmarkResult result{.batchSize = allSamples,
                           .length = length,
                           .steps = std::ssize(times),
                           .stepMs = (times[times.size() / 2] + times[(times.size() - 1) / 2]) / 2,
                           .memoryBytes = engine.memoryBytes(),
                           .ranks = ranks ? ranks->count() : 1};
    for (const Parameter& parameter : engine.graph().parameters)
        if (!parameter.frozen && parameter.kind != Parameter::Kind::Counter)
            result.gradientBytes += product(parameter.sizes) * sizeof(float);

    const std::int64_t rounds = std::clamp<std::int64_t>(result.steps / 5, 1, mostProfiledSteps);
    const double toMeanMs = 1000.0 / double(rounds);
    for (std::int64_t round = 0; round < rounds; ++round) {
        engine.startTiming();
        timeStep();
        const std::vector<LayerReport> reports = engine.finishTiming();
        result.backend = reports.back().backend;
        result.updateMs += (reports.back().forwardSeconds + reports.back().backwardSeconds) * toMeanMs;
        result.layers.resize(reports.size() - 1);
        for (std::size_t index = 0; index < result.layers.size(); ++index) {
            LayerTime& time = result.layers[index];
            time = {.layer = reports[index].layer,
                    .backend = reports[index].backend,
                    .kernel = reports[index].kernel,
                    .forwardMs = time.forwardMs + reports[index].forwardSeconds * toMeanMs,
                    .backwardMs = time.backwardMs + reports[index].backwardSeconds * toMeanMs};
        }
    }
    return result;
}

} // namespace netloom
