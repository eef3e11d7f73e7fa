#include "checkup/Agreement.h"
#include "checkup/Checks.h"
#include "checkup/LayerSamples.h"
#include "devices/SelfTest.h"
#include "reference/ReferenceBackend.h"
#include "training/Setup.h"

namespace netloom::checkup {
namespace {

/// A backward pass through a sample's three or four layers.
constexpr double gradientTolerance = 1e-4;

void compareSample(const Model& sample, Rig& rig, Finding& finding)
{
    const OpGraph graph = lowerSound(sample);
    Engine gpu(graph, {.backends = rig.gpu().backends, .onStepDown = [&](const StepDown& step) { finding.add(step); }});
    Engine reference(graph, {.backends = {makeReferenceBackend()}, .precision = DataType::Float64});
    const auto add = [&](Measure measure) {
        measure.where = sampleName(sample);
        finding.add(std::move(measure));
    };
    const Batch batch = batchFor(graph);
    add(compareNumbers("loss", gpu.compute(batch).loss, reference.compute(batch).loss, selfTestTolerance, 1));
    add(compareGradients(gpu.gradients(), reference.gradients(), gradientTolerance));
    gpu.commit();
    reference.commit();
    gpu.load(reference.weights());
    add({.what = "prediction",
         .error = relativeError(gpu.predict(batch)[0].values, reference.predict(batch)[0].values),
         .tolerance = selfTestTolerance});
}

} // namespace

Checks layerChecks(bool /*quick*/)
{
    std::map<std::string, std::vector<Model>> byType;
    for (const Model& sample : layerSamples())
        byType[sample.root.find("it")->type].push_back(sample);
    Checks checks;
    checks.reserve(byType.size());
    for (auto& entry : byType)
        checks.push_back({.name = entry.first, .run = [samples = std::move(entry.second)](Rig& rig, Finding& finding) {
                              for (const Model& sample : samples)
                                  compareSample(sample, rig, finding);
                          }});
    return checks;
}

} // namespace netloom::checkup
