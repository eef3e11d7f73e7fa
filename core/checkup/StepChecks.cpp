#include "checkup/Agreement.h"
#include "checkup/Checks.h"
#include "checkup/Subjects.h"
#include "graph/Edits.h"
#include "layers/ModelSchema.h"
#include "ops/Lengths.h"
#include "storage/ModelFile.h"
#include "templates/Examples.h"
#include "training/Setup.h"

namespace netloom::checkup {
namespace {

/// Three whole batches and a short one.
std::vector<Batch> epochOf(const OpGraph& graph, std::int64_t batchSize, bool quick)
{
    const std::int64_t longest = graph.lengths.empty() ? 0 : nearestFittingLength(graph, quick ? 6 : 40);
    std::vector<Batch> batches;
    for (const std::int64_t samples : {batchSize, batchSize, batchSize, batchSize / 2 + 1})
        batches.push_back(randomBatch(graph, samples, batches.size(), longest, longest / 2));
    return batches;
}

/// The CPU starts each step from the GPU's weights, so that one step's rounding does not grow in the next.
void compareSteps(const Model& model, bool quick, Rig& rig, Finding& finding)
{
    const OpGraph graph = lowerWithLoss(model);
    const std::vector<Batch> epoch = epochOf(graph, modelSettings(model)["training.batch_size"].integer(), quick);
    const auto batchOf = [&](std::int64_t step) { return std::span(&epoch[step % epoch.size()], 1); };
    EngineOptions options = engineOptions(model, rig.gpu().backends);
    options.onStepDown = [&](const StepDown& step) { finding.add(step); };
    options.batchesOfStep = batchOf;
    Engine gpu(graph, options);
    Engine cpu(graph, engineOptions(model, rig.cpu().backends));

    const double tolerance = hasKinks(graph) ? kinkedTolerance : smoothTolerance;
    const std::int64_t steps = quick ? 5 : 12;
    Weights start = gpu.weights();
    for (std::int64_t step = 1; step <= steps && finding.verdict == Verdict::Passed; ++step) {
        const auto addAtStep = [&](Measure measure) {
            measure.where += ", step " + std::to_string(step);
            finding.add(std::move(measure));
        };
        for (Engine* engine : {&gpu, &cpu})
            for (int rule = 0; rule < std::ssize(options.rules); ++rule)
                engine->setLearningRate(rule, options.rules[rule].learningRate * double(1 + step % 3));
        const auto& found = gpu.compute(batchOf(step - 1), [&]() -> const Batch& { return batchOf(step).front(); });
        const auto& wanted = cpu.compute(batchOf(step - 1));
        finding.add(compareNumbers("loss", found.loss, wanted.loss, lossTolerance, step));
        finding.add(compareNumbers("norm", found.gradientNorm, wanted.gradientNorm, tolerance, step));
        addAtStep(compareGradients(gpu.gradients(), cpu.gradients(), tolerance));
        gpu.commit();
        cpu.commit();
        Weights moved = gpu.weights();
        addAtStep(compareMoves(graph, moved, cpu.weights(), start, 1, tolerance));
        start = std::move(moved);
        cpu.load(start);
    }
    finding.add(
        compareNumbers("inference", gpu.score(epoch[0]).loss, cpu.score(epoch[0]).loss, lossTolerance, gpu.step()));
}

void compareBits(const Model& model, bool quick, Rig& rig, Finding& finding)
{
    const OpGraph graph = lowerWithLoss(model);
    const std::vector<Batch> epoch = epochOf(graph, modelSettings(model)["training.batch_size"].integer(), quick);
    EngineOptions options = engineOptions(setByPath(model, "training.deterministic", true), rig.gpu().backends);
    options.onStepDown = [&](const StepDown& step) { finding.add(step); };
    options.batchesOfStep = [&](std::int64_t step) { return std::span(&epoch.at(step), 1); };
    const auto trained = [&] {
        Engine engine(graph, options);
        for (const Batch& batch : epoch) {
            engine.compute(batch);
            engine.commit();
        }
        return engine.weights();
    };
    const Weights first = trained();
    for (const auto& [name, tensor] : trained())
        if (tensor != first.at(name))
            finding.fail("Two deterministic runs differ in " + name + ".");
}

/// The gradients of an embedding with few rows and of windows that overlap are where atomic additions would meet.
Model contendedSums()
{
    return parseModel(R"({"netloom": 1, "layers": [
        {"name": "ids", "type": "Input", "shape": [12], "axes": "T", "dtype": "index"},
        {"name": "embed", "type": "Embedding", "inputs": ["ids"], "vocabulary": 5, "width": 8},
        {"name": "conv1", "type": "Conv1D", "inputs": ["embed"], "filters": 8, "kernel": 3, "activation": "relu"},
        {"name": "conv2", "type": "Conv1D", "inputs": ["conv1"], "filters": 8, "kernel": 3},
        {"name": "pool", "type": "MaxPool1D", "inputs": ["conv2"], "kernel": 3, "stride": 1},
        {"name": "lstm", "type": "LSTM", "inputs": ["pool"], "units": 8, "output": "last"},
        {"name": "logits", "type": "Dense", "inputs": ["lstm"], "units": 3},
        {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["logits"]}]})",
                      "contended sums");
}

Check sameBitsCheck(const std::string& name, const Model& model, bool quick)
{
    return {.name = name + ", the same bits twice",
            .run = [=](Rig& rig, Finding& finding) { compareBits(model, quick, rig, finding); }};
}

/// As written, a network takes the fused paths, but its gradients can be held only loosely. Its smooth twin is held
/// tightly.
void addChecks(Checks& checks, const std::string& name, const Model& plain, bool quick)
{
    const Model written = withSteadyAdam(withDropout(plain));
    std::vector<std::pair<std::string, Model>> variants{{name, written}};
    if (hasKinks(lowerWithLoss(written)))
        variants.emplace_back(name + ", smooth", smoothed(written));
    for (const auto& [title, variant] : variants)
        for (const bool graphs : {true, false})
            checks.push_back({.name = title + (graphs ? ", CUDA graphs" : ", plain launches"),
                              .run = [quick, model = setByPath(variant, "training.cuda_graphs", graphs)](
                                         Rig& rig, Finding& finding) { compareSteps(model, quick, rig, finding); }});
}

} // namespace

Checks stepChecks(bool quick)
{
    Checks checks{sameBitsCheck("embedding and overlapping pool", contendedSums(), quick)};
    for (const char* name : workloadNames) {
        addChecks(checks, name, workload(name, quick), quick);
        checks.push_back(sameBitsCheck(name, workload(name, quick), quick));
    }
    // The other failures are a workload already, or are broken on purpose.
    for (const Example& example : examples())
        if (example.kind == Example::Kind::Starter || example.name == "bilstm-tagger" ||
            example.name == "fused-convolution")
            addChecks(checks, example.name, quick ? shrunk(example.model()) : example.model(), quick);
    return checks;
}

} // namespace netloom::checkup
