#include "training/Benchmark.h"

#include "analysis/Costs.h"
#include "layers/ModelSchema.h"
#include "ops/Lengths.h"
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

    const Ladder ladder = openBackends(options.backend, options.threads);
    Batch batch;
    EngineOptions settings = engineOptions(model, ladder.backends);
    settings.batchesOfStep = [&](std::int64_t) { return std::span(&batch, 1); };
    settings.onStepDown = options.onStepDown;
    Engine engine(lowerWithLoss(model), std::move(settings));
    const std::int64_t batchSize = modelSettings(model)["training.batch_size"].integer();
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
    const auto timeStep = [&] {
        const Clock::time_point start = Clock::now();
        engine.compute(batch);
        engine.commit();
        return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    };
    for (int step = 0; step < warmUpSteps; ++step)
        timeStep();

    std::vector<double> times;
    for (double total = 0; times.empty() || total < 1000 * options.seconds; total += times.back())
        times.push_back(timeStep());
    std::ranges::sort(times);
    BenchmarkResult result{.batchSize = batchSize,
                           .length = length,
                           .steps = std::ssize(times),
                           .stepMs = (times[times.size() / 2] + times[(times.size() - 1) / 2]) / 2,
                           .memoryBytes = engine.memoryBytes()};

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
