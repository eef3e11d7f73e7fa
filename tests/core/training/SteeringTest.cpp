#include "graph/Edits.h"
#include "judging/Judge.h"
#include "storage/RunFolder.h"
#include "storage/Safetensors.h"
#include "support/DataFiles.h"
#include "support/Support.h"
#include "training/Course.h"
#include "training/Trainer.h"

#include <algorithm>
#include <numeric>

namespace netloom::test {
namespace {

class Steering : public testing::Test {
protected:
    Steering()
    {
        options.tell = [this](const Message& notice) { notices += notice.english(); };
        options.onLook = [this](Look seen) { look = std::move(seen); };
    }

    event::End run()
    {
        events.clear();
        const auto sink = [&](const Event& event) {
            events.push_back(event);
            if (std::holds_alternative<event::Step>(event.what))
                for (const Command& command : afterStep[event.step])
                    commands.push(command);
        };
        return train(model, options, sink, commands);
    }

    template <class Kind>
    std::vector<Kind> all() const
    {
        std::vector<Kind> found;
        for (const Event& event : events)
            if (const auto* one = std::get_if<Kind>(&event.what))
                found.push_back(*one);
        return found;
    }

    Weights weights() const { return readWeights(options.folder / "weights.safetensors"); }

    /// Three steps an epoch.
    Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [13]},
        {"name": "hidden", "type": "Dense", "units": 8}, {"name": "relu", "type": "Activation", "function": "relu"},
        {"name": "drop", "type": "Dropout", "rate": 0.1},
        {"name": "logits", "type": "Dense", "units": 3}, {"name": "loss", "type": "CrossEntropyLoss"})",
                          R"("data": {"train": "builtin:wine"}, "training": {"epochs": 3})");
    TemporaryFolder folder;
    TrainingOptions options{.folder = folder / "run", .overwrite = true, .backend = BackendChoice::Cpu};
    CommandQueue commands;
    std::map<std::int64_t, std::vector<Command>> afterStep;
    std::vector<Event> events;
    std::string notices;
    Look look;
};

TEST_F(Steering, ARateHoldsFromTheNextStep)
{
    afterStep[2] = {SettingChange{.key = rateKey, .value = 0.05}};
    run();
    EXPECT_EQ(all<event::Step>().at(1).learningRate, 0.001);
    EXPECT_EQ(all<event::Step>().at(2).learningRate, 0.05);
    EXPECT_EQ(all<event::Change>().at(0).before, Value(0.001));
}

TEST_F(Steering, AFrozenLayerStandsStillUntilItIsThawed)
{
    options.steps = 2;
    run();
    const Weights early = weights();
    options.steps = 6;
    afterStep[2] = {SettingChange{.key = "layers.hidden.frozen", .value = true}};
    run();
    EXPECT_EQ(weights().at("hidden.weight"), early.at("hidden.weight"));
    EXPECT_NE(weights().at("logits.weight"), early.at("logits.weight"));
    afterStep[4] = {SettingChange{.key = "layers.hidden.frozen", .value = false}};
    run();
    EXPECT_NE(weights().at("hidden.weight"), early.at("hidden.weight"));
}

TEST_F(Steering, AChangeBeforeTheFirstStepEqualsTheSetting)
{
    const Model plain = model;
    for (const auto& [key, value] : {std::pair("layers.drop.rate", 0.6), {"training.optimizer.weight_decay", 0.3}}) {
        model = setByPath(plain, key, value);
        options.changes = {};
        run();
        const Weights wanted = weights();
        model = plain;
        options.changes = {{.key = key, .value = value}};
        run();
        EXPECT_EQ(weights(), wanted) << key;
    }
}

TEST_F(Steering, AChangeThatCannotBeMadeIsRefusedAndTheRunGoesOn)
{
    afterStep[1] = {SettingChange{.key = "layers.hidden.units", .value = 4},
                    SettingChange{.key = "layers.hidden.optimizer.learning_rate", .value = 0.1},
                    SettingChange{.key = "layers.drop.rate", .value = 7}};
    EXPECT_EQ(run().status, RunStatus::Finished);
    EXPECT_TRUE(contains(notices, "layers.hidden.units cannot change during a run"));
    EXPECT_TRUE(contains(notices, "layers.drop.rate must be"));
    EXPECT_TRUE(all<event::Change>().empty());
}

TEST_F(Steering, ALiveChangeLeavesAPlannedOneStanding)
{
    options.changes = {{.key = rateKey, .value = 0.5, .step = 6}, {.key = rateKey, .value = 0.1}};
    afterStep[2] = {SettingChange{.key = rateKey, .value = 0.05}};
    run();
    EXPECT_EQ(all<event::Change>().size(), 3U);
    EXPECT_EQ(all<event::Step>().back().learningRate, 0.5);
}

TEST_F(Steering, StepsOneBatchAtATimeAndIsExtended)
{
    afterStep[1] = {Command::Pause, Command::OneStep, Command::OneStep, Command::Stop};
    EXPECT_EQ(run().status, RunStatus::Stopped);
    EXPECT_EQ(events.back().step, 3);

    afterStep = {{9, {SettingChange{.key = "training.epochs", .value = 4}}}};
    run();
    EXPECT_EQ(events.back().step, 12);
}

TEST_F(Steering, StopsEarlyWhenTheLossNoLongerFalls)
{
    model = setByPath(setByPath(model, "training.epochs", 50), "training.early_stopping.patience", 2);
    afterStep[6] = {SettingChange{.key = rateKey, .value = 0}};
    const event::End end = run();
    EXPECT_EQ(end.status, RunStatus::Finished);
    EXPECT_TRUE(contains(end.reason.english(), "2 epochs"));
    EXPECT_EQ(all<event::Epoch>().size(), 4U);

    // The loss goes on falling, but never by that much.
    model = setByPath(model, "training.early_stopping.min_change", 10);
    afterStep.clear();
    run();
    EXPECT_EQ(all<event::Epoch>().size(), 3U);
}

TEST_F(Steering, LookingInsideLeavesTheRunAsItIs)
{
    run();
    const Weights unwatched = weights();
    afterStep[4] = {Command::lookAt("hidden")};
    run();
    EXPECT_EQ(weights(), unwatched);
    EXPECT_EQ(look.step, 4);
    EXPECT_GT(look.layers.at("hidden").gradientNorm.value_or(0), 0);
    const auto total = [](const Histogram& bins) { return std::reduce(bins.counts.begin(), bins.counts.end()); };
    EXPECT_EQ(total(look.weights.value()), 13 * 8);
    EXPECT_EQ(total(look.activations.value()), 8 * look.samples);
}

TEST_F(Steering, UnitsThatNeverFireCountAsDead)
{
    Tensor bias(DataType::Float32, {8});
    std::ranges::fill(bias.values<float>().first(2), -1000.0F);
    options.steps = 0;
    run();
    Weights start = weights();
    start["hidden.bias"] = bias;
    writeWeights(folder / "start.safetensors", start);
    model = setByPath(model, "weights", (folder / "start.safetensors").string());
    options.steps = 2;
    afterStep[1] = {Command::lookAt("")};
    run();
    EXPECT_EQ(look.layers.at("relu").deadShare, 0.25);
}

TEST_F(Steering, ABlowUpNamesItsLayerAndTheWayBack)
{
    model = setByPath(setByPath(model, "training.optimizer.type", "sgd"), "training.epochs", 20);
    options.checkpointEvery = 1;
    afterStep[5] = {SettingChange{.key = rateKey, .value = 1e30}};
    const event::End end = run();
    ASSERT_TRUE(end.diverged);
    EXPECT_EQ(end.layer, "logits");
    for (const auto& [name, tensor] : weights())
        EXPECT_TRUE(allFinite(tensor.values<float>())) << name;
    ASSERT_EQ(end.soundStep, 5);
    EXPECT_EQ(weights().at("logits.weight"),
              readWeights(RunFolder::open(options.folder).checkpointFile(5)).at("logits.weight"));

    options.parent = RunFolder::open(options.folder).checkpointFile(5);
    options.folder = folder / "back";
    afterStep.clear();
    EXPECT_EQ(run().status, RunStatus::Finished);
}

TEST_F(Steering, ARenamedLayerKeepsItsWeightsInABranch)
{
    run();
    const Weights before = weights();
    model = renameLayer(setByPath(model, "layers.hidden.frozen", true), model.root.find("hidden")->id, "first");
    options.parent = RunFolder::open(options.folder).checkpointFile(9);
    options.folder = folder / "branch";
    options.formerPaths = {{"first", "hidden"}};
    run();
    EXPECT_EQ(events.back().step, 18);
    EXPECT_EQ(weights().at("first.weight"), before.at("hidden.weight"));
}

TEST_F(Steering, TheWorstMistakesAreWrongAndCellsHoldTheirSamples)
{
    run();
    Judge judge(options.folder, {.data = "builtin:wine", .backend = BackendChoice::Cpu});
    const Results results = judge.results();
    ASSERT_FALSE(results.worst.empty());
    for (const DataPreview::Sample& sample : judge.show(results.worst).samples)
        EXPECT_TRUE(sample.isWrong);
    for (const auto& [place, cell] : results.confusion)
        for (const DataPreview::Sample& sample : judge.show(cell.samples).samples) {
            EXPECT_EQ(sample.label, results.classes[place.first].name);
            EXPECT_TRUE(sample.guess.starts_with(results.classes[place.second].name));
        }
}

TEST_F(Steering, TheSaliencyOfALinearNetworkIsItsWeights)
{
    model = chainOf(R"({"name": "x", "type": "Input", "shape": [13]}, {"name": "logits", "type": "Dense", "units": 3},
        {"name": "loss", "type": "CrossEntropyLoss"})",
                    R"("data": {"train": "builtin:wine"}, "training": {"epochs": 1})");
    run();
    Judge judge(options.folder, {.backend = BackendChoice::Cpu});
    const Results results = judge.results();
    const auto& [place, cell] = *results.confusion.begin();
    const Tensor heat = judge.show(cell.samples, HeatKind::Saliency).samples.front().heat;
    const Tensor all = weights().at("logits.weight");
    const std::span row = all.values<float>().subspan(std::size_t(place.second) * 13, 13);
    const float most = std::abs(std::ranges::max(row, {}, [](float weight) { return std::abs(weight); }));
    for (int column = 0; column < 13; ++column)
        EXPECT_NEAR(heat.get(column), std::abs(row[column]) / most, 1e-6);
}

} // namespace
} // namespace netloom::test
