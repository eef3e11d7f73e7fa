#include "templates/Starters.h"

#include "graph/Edits.h"

#include <algorithm>

namespace netloom {
namespace {

class Chain {
public:
    explicit Chain(Model model) : m_model(std::move(model)) {}

    /// It takes the layer before it, and `other` if there is one.
    LayerId add(const std::string& name, const std::string& type, Value::Object attributes = {},
                LayerId other = LayerId::None)
    {
        Layer layer{.name = freeName(m_model.root, name, false),
                    .type = type,
                    .attributes = Value::object(std::move(attributes))};
        for (const LayerId input : {m_last, other})
            if (input != LayerId::None)
                layer.inputs.push_back({.id = input});
        m_last = nextId(m_model);
        m_model = addLayer(std::move(m_model), std::move(layer));
        return m_last;
    }

    LayerId convolve(const std::string& name, const std::string& type, std::int64_t filters, std::int64_t kernel = 3)
    {
        return add(
            name, type,
            {{"filters", filters}, {"kernel", kernel}, {"padding", "same"}, {"activation", "relu"}, {"init", "he"}});
    }

    Model take() { return std::move(m_model); }

private:
    Model m_model;
    LayerId m_last = LayerId::None;
};

void addInput(Chain& chain, const Goal& goal)
{
    Value sizes = Value::array();
    for (const std::int64_t size : goal.input.sizes)
        sizes.append(size == varyingSize ? Value() : Value(size));
    Value::Object attributes{{"shape", sizes}};
    if (goal.input.axes != "C")
        attributes.push_back({"axes", goal.input.axes});
    if (goal.vocabulary > 0)
        attributes.push_back({"dtype", "index"});
    if (goal.range && goal.range->second > 0)
        attributes.insert(attributes.end(), {{"mean", goal.range->first}, {"std", goal.range->second}});
    chain.add(goal.inputName, "Input", std::move(attributes));
}

void addPerceptron(Chain& chain, const Goal& goal)
{
    const std::int64_t units = goal.input.elements() > 100 || goal.samples > 5000 ? 128 : 64;
    chain.add("hidden1", "Dense", {{"units", units}, {"activation", "relu"}});
    chain.add("drop", "Dropout", {{"rate", 0.1}});
    chain.add("hidden2", "Dense", {{"units", units / 2}, {"activation", "relu"}});
}

void addImageClassifier(Chain& chain, const Goal& goal)
{
    constexpr std::int64_t smallestMap = 4;
    std::int64_t side = std::min(goal.input.size('H'), goal.input.size('W'));
    for (std::int64_t stage = 1, filters = 16; stage == 1 || side >= 2 * smallestMap; ++stage) {
        chain.convolve("conv" + std::to_string(stage), "Conv2D", filters);
        if (side >= smallestMap)
            chain.add("pool" + std::to_string(stage), "MaxPool2D", {{"kernel", 2}});
        side /= 2;
        filters = std::min<std::int64_t>(2 * filters, 64);
    }
    chain.add("flatten", "Flatten");
    chain.add("drop", "Dropout", {{"rate", 0.25}});
    chain.add("hidden", "Dense", {{"units", 128}, {"activation", "relu"}});
}

/// As many levels as the sides can be halved, up to two.
void addUNet(Chain& chain, const Goal& goal)
{
    std::vector<LayerId> skips;
    const auto numbered = [&](const std::string& stem) { return stem + std::to_string(skips.size() + 1); };
    while (skips.size() < 2 && goal.input.size('H') % (2 << skips.size()) == 0 &&
           goal.input.size('W') % (2 << skips.size()) == 0) {
        const LayerId down = chain.convolve(numbered("down"), "Conv2D", 16 << skips.size());
        chain.add(numbered("pool"), "MaxPool2D", {{"kernel", 2}});
        skips.push_back(down);
    }
    chain.convolve("bottom", "Conv2D", 16 << skips.size());
    while (!skips.empty()) {
        const LayerId skip = skips.back();
        skips.pop_back();
        chain.add(numbered("grow"), "Upsample");
        chain.add(numbered("join"), "Concat", {}, skip);
        chain.convolve(numbered("up"), "Conv2D", 16 << skips.size());
    }
}

void addSequenceModel(Chain& chain, const Goal& goal)
{
    constexpr std::int64_t longestRecurrence = 200;
    if (goal.vocabulary > 0) {
        chain.add("embedding", "Embedding", {{"vocabulary", goal.vocabulary}, {"width", 64}, {"init", "xavier"}});
        chain.add("drop", "Dropout", {{"rate", 0.3}});
    }
    if (!goal.answersEachPosition && (goal.vocabulary > 0 || goal.input.size('T') > longestRecurrence)) {
        chain.convolve("conv", "Conv1D", 64, goal.vocabulary > 0 ? 3 : 9);
        chain.add("pool", "GlobalMaxPool");
    } else if (!goal.answersEachPosition && !goal.input.varies()) {
        chain.add("gru", "GRU", {{"units", 64}, {"output", "last"}});
    } else {
        chain.add("lstm", "LSTM", {{"units", 64}, {"bidirectional", "concat"}});
        if (!goal.answersEachPosition)
            chain.add("pool", "GlobalAvgPool");
    }
}

Value trainingFor(const Goal& goal)
{
    constexpr std::int64_t wantedSteps = 1000;
    const std::int64_t batchSize = goal.samples > 10'000 ? 64 : goal.samples > 1000 ? 32 : 16;
    const std::int64_t stepsPerEpoch = (goal.samples + batchSize - 1) / batchSize;
    const bool classifiesImages = goal.input.has('H') && !goal.answersEachPosition;
    return Value::object({{"epochs", std::clamp<std::int64_t>(wantedSteps / stepsPerEpoch, 5, 60)},
                          {"batch_size", batchSize},
                          {"optimizer", Value::object({{"type", "adam"},
                                                       {"learning_rate", goal.vocabulary > 0 ? 0.005
                                                                         : classifiesImages  ? 0.002
                                                                                             : 0.003}})},
                          {"schedule", Value::object({{"type", "cosine"}, {"unit", "step"}})}});
}

} // namespace

Model withStarter(Model model, const Goal& goal)
{
    const Value usual = trainingFor(goal);
    for (const auto& [key, value] : usual.members())
        if (model.setting("training")[key].isNull())
            model.root.properties.setAt("training." + key, value);
    Chain chain(std::move(model));
    addInput(chain, goal);
    if (goal.input.has('H') && goal.answersEachPosition)
        addUNet(chain, goal);
    else if (goal.input.has('H'))
        addImageClassifier(chain, goal);
    else if (goal.input.has('T'))
        addSequenceModel(chain, goal);
    else
        addPerceptron(chain, goal);
    chain.add(goal.classifies ? "logits" : "output", "Dense", {{"units", goal.outputs}});
    chain.add("loss", goal.classifies ? "CrossEntropyLoss" : "MSELoss",
              goal.target == "label" ? Value::Object() : Value::Object{{"target", goal.target}});
    return chain.take();
}

} // namespace netloom
