#include "base/Text.h"
#include "cli/Arguments.h"
#include "cli/Job.h"
#include "cli/Output.h"
#include "training/Benchmark.h"

#include <fmt/format.h>

namespace netloom::cli {
namespace {

double samplesPerSecond(const BenchmarkResult& result)
{
    return double(result.batchSize) * 1000 / result.stepMs;
}

void printAsJson(const BenchmarkResult& result)
{
    Value layers = Value::array();
    for (const LayerTime& layer : result.layers)
        layers.append(Value::object({{"name", layer.layer},
                                     {"backend", layer.backend},
                                     {"kernel", layer.kernel},
                                     {"forward_ms", layer.forwardMs},
                                     {"backward_ms", layer.backwardMs}}));
    printJson(Value::object({{"step_ms", result.stepMs},
                             {"samples_per_second", samplesPerSecond(result)},
                             {"backend", result.backend},
                             {"batch_size", result.batchSize},
                             {"length", result.length > 0 ? Value(result.length) : Value()},
                             {"steps", result.steps},
                             {"update_ms", result.updateMs},
                             {"memory_bytes", result.memoryBytes},
                             {"ranks", result.ranks},
                             {"gradient_bytes", result.gradientBytes},
                             {"layers", std::move(layers)}}));
}

void printAsText(const BenchmarkResult& result)
{
    const auto time = [](double milliseconds) { return fmt::format("{:.3f}", milliseconds); };
    std::vector<std::vector<std::string>> rows{{"Layer", "Kernel", "Forward ms", "Backward ms"}};
    for (const LayerTime& layer : result.layers)
        rows.push_back({layer.layer, layer.kernel, time(layer.forwardMs), time(layer.backwardMs)});
    printTable(rows, "llrr");
    printResult(fmt::format("\n{} ms a step, the median of {}; the update takes {} ms", time(result.stepMs),
                            groupedNumber(result.steps), time(result.updateMs)));
    printResult(fmt::format("{} samples a second in batches of {} on {}, using {}",
                            groupedNumber(std::int64_t(samplesPerSecond(result))), result.batchSize,
                            backendTitle(result.backend).english(), byteCount(double(result.memoryBytes))));
    if (result.ranks > 1)
        printResult(
            fmt::format("{} ranks shared each batch, and summed {} of gradients. The layers' times are rank 0's",
                        result.ranks, byteCount(double(result.gradientBytes))));
    if (result.length > 0)
        printResult(fmt::format("Every sequence had a length of {}", result.length));
}

class Bench : public Command {
public:
    void declare(Options& options) override
    {
        m_model.declare(options);
        options.positive("--seconds", m_options.seconds,
                         "How long to measure. The default is " + shortNumber(m_options.seconds));
        m_device.declare(options);
    }

    bool usesRanks() const override { return true; }

    Exit run() override
    {
        m_options.ranks = joinJob();
        m_options.backend = m_device.choice();
        m_options.threads = m_device.threadCount();
        m_options.onStepDown = [](const StepDown& step) {
            printOwnMessage("Fallback: " + stepDownText(step).english());
        };
        const BenchmarkResult result = benchmark(m_model.load(), m_options);
        if (json)
            printAsJson(result);
        else
            printAsText(result);
        return Exit::Done;
    }

private:
    ModelArguments m_model;
    BenchmarkOptions m_options;
    DeviceArguments m_device;
};

} // namespace

CommandEntry benchCommand()
{
    return {.name = "bench", .help = "Time training steps on random batches", .command = std::make_unique<Bench>()};
}

} // namespace netloom::cli
