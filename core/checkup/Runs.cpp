#include "checkup/Runs.h"

#include "checkup/Agreement.h"
#include "checkup/Subjects.h"
#include "graph/Edits.h"
#include "storage/ModelData.h"
#include "storage/Safetensors.h"
#include "templates/Examples.h"
#include "training/Setup.h"
#include "training/Trainer.h"

namespace netloom::checkup {
namespace {

struct Trace {
    std::vector<event::Placement> placements;
    /// By step.
    std::map<std::int64_t, double> losses;
    std::map<std::int64_t, double> validationLosses;
    Weights weights;
};

Trace traceOf(const Model& model, std::int64_t steps, const Ladder& ladder, const Rig& rig, Finding& finding)
{
    Trace trace;
    const auto sink = [&](const Event& event) {
        if (const auto* start = std::get_if<event::Start>(&event.what))
            trace.placements = start->placements;
        else if (const auto* step = std::get_if<event::Step>(&event.what))
            trace.losses[event.step] = step->loss;
        else if (const auto* epoch = std::get_if<event::Epoch>(&event.what); epoch && epoch->validation)
            trace.validationLosses[event.step] = epoch->validation->loss;
        else if (const auto* fallback = std::get_if<event::Fallback>(&event.what))
            finding.add(*fallback);
    };
    const std::filesystem::path folder = rig.folder() / "run";
    std::filesystem::remove_all(folder);
    CommandQueue commands;
    const event::End end = train(model, {.folder = folder, .ladder = ladder, .steps = steps}, sink, commands);
    if (end.status != RunStatus::Finished)
        throw Error(end.reason);
    trace.weights = readWeights(folder / "weights.safetensors");
    return trace;
}

/// With four steps an epoch, of which the last is short, and a rate that changes at each.
Model inShortEpochs(Model model)
{
    const std::int64_t samples = loadTrainingData(model, lowerWithLoss(model)).training.size();
    model = setByPath(std::move(model), "training.batch_size", samples * 2 / 7);
    return setByPath(std::move(model), "training.schedule", Value::object({{"type", "cosine"}, {"unit", "step"}}));
}

} // namespace

Badges compareRuns(const Model& model, std::int64_t steps, Rig& rig, Finding& finding)
{
    const Model steady = withSteadyAdam(model);
    const Trace found = traceOf(steady, steps, rig.gpu(), rig, finding);
    const Trace wanted = traceOf(steady, steps, rig.cpu(), rig, finding);
    for (const auto& [step, loss] : wanted.losses)
        finding.add(compareNumbers("loss", found.losses.at(step), loss, smoothTolerance, step));
    for (const auto& [step, loss] : wanted.validationLosses)
        finding.add(compareNumbers("validation", found.validationLosses.at(step), loss, smoothTolerance, step));
    if (const OpGraph graph = lowerWithLoss(steady); !hasKinks(graph)) {
        const Weights start = Engine(graph, engineOptions(steady, rig.cpu().backends)).weights();
        finding.add(compareMoves(graph, found.weights, wanted.weights, start, steps, smoothTolerance));
    }
    Badges badges;
    for (const event::Placement& placed : found.placements) {
        badges[placed.layer] = placed.kernel;
        if (placed.backend != "cuda")
            finding.fail(placed.layer + " runs on " + placed.backend + ".");
    }
    return badges;
}

Checks runChecks(bool quick)
{
    Checks checks;
    for (const Example& example : examples()) {
        // An epoch cannot be shrunk, but those of tables are small.
        if (example.kind != Example::Kind::Starter || (quick && example.data != Example::Data::Table))
            continue;
        for (const bool graphs : {true, false})
            checks.push_back({.name = example.name + (graphs ? ", CUDA graphs" : ", plain launches"),
                              .run = [&example, graphs](Rig& rig, Finding& finding) {
                                  constexpr std::int64_t steps = 12;
                                  const Model model = inShortEpochs(withDropout(smoothed(example.model())));
                                  compareRuns(setByPath(model, "training.cuda_graphs", graphs), steps, rig, finding);
                              }});
    }
    return checks;
}

} // namespace netloom::checkup
