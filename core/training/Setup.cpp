#include "training/Setup.h"

#include "analysis/LearningRules.h"
#include "diagnosis/Diagnosis.h"
#include "layers/ModelSchema.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

OpGraph lower(const Model& model, bool needsLoss)
{
    Analysis analysis = analyse(model);
    for (const Diagnostic& diagnostic : diagnose(model, analysis))
        if (diagnostic.severity == Severity::Error || (needsLoss && diagnostic.code == code::noLoss))
            throw errorFor(diagnostic);
    return std::move(analysis.graph);
}

} // namespace

Error errorFor(const Diagnostic& diagnostic)
{
    Message text = diagnostic.message;
    for (const Message& detail : diagnostic.details)
        text = NL_TR("Training", "{sentence} {next}").with("sentence", text).with("next", detail);
    return Error(text);
}

OpGraph lowerSound(const Model& model)
{
    return lower(model, false);
}

OpGraph lowerWithLoss(const Model& model)
{
    return lower(model, true);
}

void checkSlicedIndices(const OpGraph& graph, const Dataset& data)
{
    constexpr std::int64_t atOnce = 64;
    const auto isSliced = [](const GraphFeed& feed) {
        return std::ranges::any_of(feed.limits, [](const IndexLimit& limit) { return limit.count.has_value(); });
    };
    std::vector<bool> sliced(graph.feeds.size());
    std::transform(graph.feeds.begin(), graph.feeds.end(), sliced.begin(), isSliced);
    if (std::ranges::none_of(graph.feeds, isSliced))
        return;
    StagedBatch staged;
    data.forEachBatch(atOnce, [&](const Batch& batch) {
        staged.stage(graph, batch, sliced, DataType::Float32);
        return true;
    });
}

void applyClassNames(OpGraph& graph, const Model& model, const Preprocessing& preprocessing)
{
    const Expansion expansion = expand(model);
    for (const Head& head : graph.heads) {
        const std::string& path = graph.layerPaths[head.layer];
        const Value& byName = expansion.graph.find(path)->attributes["class_weights"];
        if (!byName.isObject())
            continue;
        Op& op = graph.ops[head.op];
        std::vector<double>& weights = std::get<op::Loss>(op.kind).classWeights;
        weights.assign(graph.values[op.inputs.front()].shape.size('C'), 1);

        const FeedCoding* coding =
            head.targetFeed == none ? nullptr : preprocessing.find(graph.feeds[head.targetFeed].feed.layer);
        std::vector<std::string> names = coding ? coding->classes : std::vector<std::string>();
        while (names.size() < weights.size())
            names.push_back(std::to_string(names.size()));
        for (const auto& [name, weight] : byName.members()) {
            const std::size_t index = std::ranges::find(names, name) - names.begin();
            if (index >= weights.size())
                throw Error(NL_TR("Training", "{layer} gives a weight for \"{name}\", but the data has no such class.")
                                .withName("layer", path)
                                .with("name", name));
            weights[index] = weight.number();
        }
    }
}

EngineOptions engineOptions(const Model& model, std::vector<std::shared_ptr<Backend>> backends)
{
    const Settings settings = modelSettings(model);
    const auto limit = [&](const char* key) { return settings.given(key) ? settings[key].number() : INFINITY; };
    EngineOptions options{.backends = std::move(backends),
                          .seed = std::uint64_t(settings["training.seed"].integer()),
                          .rules = {},
                          .clipNorm = limit("training.clip_norm"),
                          .clipValue = limit("training.clip_value"),
                          .tuning = {.tf32 = settings["training.tf32"].flag(),
                                     .bf16 = settings["training.precision"].text() == "bf16",
                                     .deterministic = settings["training.deterministic"].flag(),
                                     .workspaceBytes = std::size_t(settings["training.workspace_mb"].integer()) << 20,
                                     .records = settings["training.cuda_graphs"].flag()}};
    for (const RuleSettings& rule : rulesOf(model))
        options.rules.push_back({.optimizer = optimizerOf(rule.optimizer),
                                 .learningRate = rule.optimizer["learning_rate"].number(),
                                 .weightDecay = rule.optimizer["weight_decay"].number(),
                                 .layers = rule.layers});
    return options;
}

} // namespace netloom
