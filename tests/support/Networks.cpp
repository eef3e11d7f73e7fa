#include "support/Networks.h"

#include "analysis/Analysis.h"
#include "devices/SelfTest.h"
#include "support/Support.h"

namespace netloom::test {

Model branchingModel()
{
    return chainOf(R"(
        {"name": "image", "type": "Input", "shape": [3, 7, 6], "axes": "CHW", "mean": [0.1, 0.2, 0.3], "std": 2},
        {"name": "conv1", "type": "Conv2D", "filters": 4, "kernel": 3, "padding": "same", "activation": "relu"},
        {"name": "conv2", "type": "Conv2D", "filters": 4, "kernel": 2, "padding": "same", "groups": 2, "bias": false},
        {"name": "bn1", "type": "BatchNorm"},
        {"name": "add", "type": "Add", "inputs": ["conv1", "bn1"]},
        {"name": "relu", "type": "Activation", "function": "relu"},
        {"name": "max", "type": "MaxPool2D", "kernel": 2, "rounding": "ceil"},
        {"name": "avg", "type": "AvgPool2D", "inputs": ["relu"], "kernel": 3, "stride": 2, "padding": 1},
        {"name": "join", "type": "Concat", "inputs": ["max", "avg"]},
        {"name": "drop", "type": "Dropout", "rate": 0.2},
        {"name": "mean", "type": "GlobalAvgPool"},
        {"name": "gate", "type": "Dense", "units": 8, "activation": "tanh"},
        {"name": "again", "type": "Dense", "units": 8, "share": "gate"},
        {"name": "shift", "type": "Add", "inputs": ["again", "drop", "drop"]},
        {"name": "reshape", "type": "Reshape", "shape": [2, -1, 6], "axes": "HWC"},
        {"name": "softmax", "type": "Softmax"},
        {"name": "flatten", "type": "Flatten"},
        {"name": "logits", "type": "Dense", "units": 3},
        {"name": "loss", "type": "CrossEntropyLoss", "class_weights": [1, 2, 0.5], "label_smoothing": 0.1},
        {"name": "peak", "type": "GlobalMaxPool", "inputs": ["shift"]},
        {"name": "size", "type": "Dense", "units": 2, "activation": "relu"},
        {"name": "error", "type": "MSELoss", "target": "size", "weight": 0.3})");
}

OpGraph graphOf(const Model& model)
{
    Analysis analysis = analyse(model);
    if (analysis.hasErrors())
        throw Error(analysis.problems.front().message);
    return std::move(analysis.graph);
}

Batch batchOfStep(const OpGraph& graph, std::int64_t step, std::int64_t samples)
{
    return randomBatch(graph, samples, step, 9, 4);
}

EngineOptions replayable(EngineOptions options, const OpGraph& graph)
{
    options.batchesOfStep = [&graph, batch = Batch()](std::int64_t step) mutable {
        batch = batchOfStep(graph, step);
        return std::span(&batch, 1);
    };
    return options;
}

void trainSteps(Engine& engine, int steps, std::int64_t samples)
{
    for (int step = 0; step < steps; ++step) {
        engine.compute(batchOfStep(engine.graph(), engine.step(), samples));
        engine.commit();
    }
}

std::string summaryOf(const std::vector<StepDown>& events)
{
    std::string text;
    for (const StepDown& event : events)
        text += event.layer.value_or("*") + " " + event.from + ">" + event.to + "; ";
    return text;
}

void expectClose(const Weights& found, const Weights& wanted, double tolerance)
{
    ASSERT_EQ(found.size(), wanted.size());
    ASSERT_FALSE(wanted.empty());
    for (const auto& [name, tensor] : wanted)
        EXPECT_LE(relativeError(found.at(name), tensor), tolerance) << name;
}

} // namespace netloom::test
