#include "training/Origin.h"

#include "base/Text.h"
#include "engine/Engine.h"
#include "storage/EventLog.h"
#include "training/Course.h"

#include <cmath>
#include <ranges>

namespace fs = std::filesystem;

namespace netloom {
namespace {

bool hasLoggedCheckpoint(const RunFolder& run)
{
    bool found = false;
    if (std::error_code unknown; fs::exists(run.eventsFile(), unknown))
        forEachEvent(run.eventsFile(), [&](const Event& event) {
            found = found || std::holds_alternative<event::Checkpoint>(event.what);
        });
    return found;
}

} // namespace

LastCheckpoint lastCheckpoint(const RunFolder& run, const Teller& tell)
{
    LastCheckpoint last;
    const std::vector<std::int64_t> steps = run.checkpointSteps();
    for (const std::int64_t step : std::views::reverse(steps)) {
        try {
            last.checkpoint = readCheckpoint(run.checkpointFile(step));
            if (last.checkpoint->state["step"].integer() != step)
                throw DamagedCheckpoint(NL_TR("Runs", "{file} holds another step than its name says.")
                                            .with("file", run.checkpointFile(step).string()));
            if (!last.damaged.empty())
                tell(NL_TR("Runs", "Falling back to the checkpoint of step {step}.").with("step", step));
            return last;
        } catch (const DamagedCheckpoint& damage) {
            last.damaged.push_back(step);
            tell(damage.message());
        }
    }
    if (!steps.empty() || hasLoggedCheckpoint(run))
        throw Error(NL_TR("Runs", "{folder} has no checkpoint that is whole, so nothing can go on from it. A new run "
                                  "can still start from its weights.")
                        .with("folder", run.path().string()));
    return {};
}

fs::path checkpointFileOf(const fs::path& fileOrRun, const Teller& tell)
{
    if (std::error_code unknown; !fs::is_directory(fileOrRun, unknown))
        return fileOrRun;
    const RunFolder run = RunFolder::open(fileOrRun);
    const std::optional<Checkpoint> last = lastCheckpoint(run, tell).checkpoint;
    if (!last)
        throw Error(NL_TR("Runs", "{folder} has no checkpoint yet.").with("folder", fileOrRun.string()));
    return run.checkpointFile(last->state["step"].integer());
}

std::optional<RunFolder> runOfCheckpoint(const fs::path& file)
{
    const fs::path folder = fs::absolute(file).lexically_normal().parent_path().parent_path();
    return RunFolder::isRun(folder) ? std::optional(RunFolder::open(folder)) : std::nullopt;
}

Weights inherited(const Checkpoint& checkpoint, const Model& model, const OpGraph& graph,
                  const std::map<std::string, std::string>& formerPaths, const Teller& tell)
{
    const Value types = optimizerTypes(model, graph);
    std::map<LayerIndex, std::vector<const Parameter*>> layers;
    for (const Parameter& parameter : graph.parameters)
        layers[parameter.layer].push_back(&parameter);

    Weights kept;
    std::vector<std::string> fresh;
    for (const auto& [layer, parameters] : layers) {
        const std::string& path = graph.layerPaths[layer];
        const std::string former = formerPaths.contains(path) ? formerPaths.at(path) : path;
        const auto stored = [&](const std::string& name) {
            const auto found = checkpoint.tensors.find(former + name.substr(path.size()));
            return found == checkpoint.tensors.end() ? nullptr : &found->second;
        };
        const auto fits = [&](const Parameter* parameter) {
            const Tensor* tensor = stored(parameter->name);
            return tensor && (tensor->sizes() == parameter->sizes || parameter->kind == Parameter::Kind::Counter);
        };
        if (!std::ranges::all_of(parameters, fits)) {
            fresh.push_back(path);
            continue;
        }
        const bool learnsAlike = checkpoint.state["optimizers"][former] == types[path];
        for (const Parameter* parameter : parameters) {
            kept[parameter->name] = *stored(parameter->name);
            for (int plane = 0; learnsAlike && stored(Engine::stateName(parameter->name, plane)); ++plane)
                kept[Engine::stateName(parameter->name, plane)] = *stored(Engine::stateName(parameter->name, plane));
        }
    }
    if (kept.empty() && !layers.empty())
        throw Error(NL_TR("Runs", "No layer of this network has the name and sizes of one in the checkpoint."));
    if (!fresh.empty())
        tell(NL_TR_N("Runs", "%n layer(s) (starts|start) afresh: {layers}. The others keep their weights.")
                 .counted(std::ssize(fresh))
                 .with("layers", someNames(fresh)));
    return kept;
}

std::optional<std::int64_t> lastSoundCheckpoint(const RunFolder& run)
{
    // One batch may well be worse than the first, but seldom by this much.
    constexpr double mostRise = 3;
    const std::vector<std::int64_t> steps = run.checkpointSteps();
    std::optional<std::int64_t> sound;
    std::optional<double> first;
    forEachEvent(run.eventsFile(), [&](const Event& event) {
        const auto* step = std::get_if<event::Step>(&event.what);
        if (!step)
            return;
        first = first.value_or(step->loss);
        // The loss of a step is that of the weights before it.
        if (std::ranges::binary_search(steps, event.step - 1) && step->loss <= mostRise * std::abs(*first))
            sound = event.step - 1;
    });
    return sound;
}

} // namespace netloom
