#include "Rigs.h"

#include "cpu/CpuBackend.h"
#include "reference/ReferenceBackend.h"

namespace netloom::test {
namespace {

EngineOptions withLadder(EngineOptions options, const std::shared_ptr<Backend>& device, std::vector<StepDown>& events)
{
    options.backends = {device, makeCpuBackend(1)};
    options.onStepDown = [&events](const StepDown& step) { events.push_back(step); };
    return options;
}

} // namespace

SimulatedGpu::SimulatedGpu(const Simulator::Machine& machine)
    : simulator(machine), plugin(simulator.table()), backend(plugin.open(0).backend)
{
    EXPECT_TRUE(backend);
}

SimulatedGpu::~SimulatedGpu()
{
    backend.reset();
    EXPECT_EQ(simulator.violations(), std::vector<std::string>());
    EXPECT_EQ(simulator.liveObjects(), 0);
}

Trainee::Trainee(const Model& model, const std::shared_ptr<Backend>& device, EngineOptions options)
    : graph(graphOf(model)), engine(graph, replayable(withLadder(std::move(options), device, events), graph))
{
}

std::string Trainee::placeOf(const std::string& layer)
{
    const std::vector<LayerReport> reports = engine.prepare(batchOfStep(graph, 0), Mode::Train);
    const LayerReport& report = *std::ranges::find(reports, layer, &LayerReport::layer);
    return report.backend + ": " + report.kernel;
}

EngineOptions steadyAdam()
{
    return {.rules = {{.optimizer = {.epsilon = 0.01}, .learningRate = 0.01}}};
}

Weights faultFreeWeights(const Model& model, int steps, EngineOptions options)
{
    options.backends = {makeReferenceBackend()};
    Engine engine(graphOf(model), std::move(options));
    trainSteps(engine, steps);
    return engine.weights();
}

Model smallModelOf(Case which)
{
    switch (which) {
    case Case::ZeroWidth:
        return chainOf(R"({"name": "data", "type": "Input", "shape": [7, 7, 3], "axes": "HWC"},
            {"name": "conv1", "type": "Conv2D", "filters": 2, "kernel": 3},
            {"name": "pool1", "type": "MaxPool2D", "kernel": 2, "stride": 1},
            {"name": "relu1", "type": "Activation", "function": "relu"}, {"name": "flatten", "type": "Flatten"},
            {"name": "logits", "type": "Dense", "units": 3}, {"name": "loss", "type": "CrossEntropyLoss"})");
    case Case::Conv1dBatchNorm:
        return chainOf(R"({"name": "signal", "type": "Input", "shape": [5, 13], "axes": "CT"},
            {"name": "conv1", "type": "Conv1D", "filters": 6, "kernel": 3, "stride": 2},
            {"name": "bn1", "type": "BatchNorm", "epsilon": 0.001},
            {"name": "relu1", "type": "Activation", "function": "relu"}, {"name": "pool", "type": "GlobalAvgPool"},
            {"name": "logits", "type": "Dense", "units": 4}, {"name": "loss", "type": "CrossEntropyLoss"})");
    case Case::BidirectionalTagger:
        return chainOf(R"({"name": "tokens", "type": "Input", "shape": [null, 6], "axes": "TC"},
            {"name": "drop1", "type": "Dropout", "rate": 0.318},
            {"name": "lstm", "type": "LSTM", "units": 5, "bidirectional": "sum", "init": "xavier", "l2": 0.0035},
            {"name": "drop2", "type": "Dropout", "rate": 0.549}, {"name": "logits", "type": "Dense", "units": 3},
            {"name": "loss", "type": "CrossEntropyLoss", "class_weights": [0.1, 1, 1]})");
    case Case::FusedConvolution:
        break;
    }
    return chainOf(R"({"name": "image", "type": "Input", "shape": [3, 4, 4], "axes": "CHW"},
        {"name": "conv1", "type": "Conv2D", "filters": 4, "kernel": 3, "padding": 1, "activation": "relu"},
        {"name": "conv2", "type": "Conv2D", "filters": 5, "kernel": 3, "padding": 1, "activation": "tanh"},
        {"name": "conv3", "type": "Conv2D", "filters": 6, "kernel": 3, "padding": 1},
        {"name": "pool", "type": "GlobalAvgPool"}, {"name": "logits", "type": "Dense", "units": 2},
        {"name": "loss", "type": "CrossEntropyLoss"})");
}

} // namespace netloom::test
