#include "analysis/Costs.h"
#include "analysis/LearningRules.h"
#include "analysis/Level.h"
#include "base/Text.h"
#include "diagnosis/Diagnosis.h"
#include "graph/Edits.h"
#include "graph/Fragments.h"
#include "storage/ModelFile.h"
#include "support/RandomEdits.h"
#include "support/Support.h"
#include "templates/StockBlocks.h"

namespace netloom::test {
namespace {

/// "conv(x) add(conv, x)", from the layers that run.
std::string wiringOf(const Model& model)
{
    const Analysis analysis = analyse(model);
    std::vector<std::string> layers;
    layers.reserve(analysis.layers.size());
    for (const AnalysedLayer& layer : analysis.layers) {
        std::vector<std::string> inputs;
        inputs.reserve(layer.inputs.size());
        for (const LayerIndex input : layer.inputs)
            inputs.push_back(input == none ? "?" : analysis.layers[input].path);
        layers.push_back(layer.path + "(" + joined(inputs) + ")");
    }
    return joined(layers, " ");
}

std::vector<LayerId> idsOf(const Graph& graph, const std::vector<std::string>& names)
{
    std::vector<LayerId> ids;
    ids.reserve(names.size());
    for (const std::string& name : names)
        ids.push_back(graph.find(name)->id);
    return ids;
}

void expectOneError(const Model& model, std::string_view code, const std::string& layer, const std::string& firstFix)
{
    SCOPED_TRACE(modelText(model));
    const std::vector<Diagnostic> found = diagnoseWithFixes(model);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].code, code);
    EXPECT_EQ(found[0].layer, layer);
    ASSERT_FALSE(found[0].fixes.empty()) << found[0].english();
    EXPECT_EQ(found[0].fixes[0].label.english(), firstFix);
    EXPECT_EQ(found[0].fixes[0].errorsLeft, 0);
}

const std::string branching = R"({"name": "x", "type": "Input", "shape": [4]},
    {"name": "a", "type": "Dense", "units": 4, "activation": "relu"}, {"name": "b", "type": "Dense", "units": 4},
    {"name": "add", "type": "Add", "inputs": ["b", "x"]}, {"name": "loss", "type": "MSELoss"})";

} // namespace

TEST(Blocks, EachUseAndRepeatRunsUnderItsOwnPathWithItsOwnWeights)
{
    EXPECT_EQ(wiringOf(blockModel()),
              "image() stem(image) body.unit.0.conv(stem) body.unit.0.add(body.unit.0.conv, stem) "
              "body.unit.1.conv(body.unit.0.add) body.unit.1.add(body.unit.1.conv, body.unit.0.add) "
              "both.0.scale(stem) both.0.product(body.unit.1.add, both.0.scale) "
              "both.1.scale(stem) both.1.product(both.0.product, both.1.scale) "
              "pool(both.1.product) logits(pool) loss(logits)");
    const Analysis analysis = analyse(blockModel());
    EXPECT_TRUE(diagnose(blockModel(), analysis).empty());
    EXPECT_EQ(analysis.parameters(), 12 + 2 * 148 + 2 * 8 + 15);
    EXPECT_EQ(analysis.graph.parameters[4].name, "body.unit.1.conv.weight");
    EXPECT_EQ(analyse(setByPath(blockModel(), "outputs", "both")).graph.outputs.at(0).name, "both");
    EXPECT_EQ(analyse(setByPath(blockModel(), "outputs", "both.0.scale")).graph.outputs.at(0).name, "both.0.scale");
}

TEST(Blocks, ALayerInABlockMayHaveItsOwnOptimiser)
{
    Model model = setByPath(blockModel(), "blocks.gate.layers.scale.optimizer.learning_rate", "$rate");
    model = setByPath(model, "blocks.gate.settings.rate", 0.25);
    const std::vector<RuleSettings> rules = rulesOf(model);
    ASSERT_EQ(rules.size(), 2U);
    EXPECT_EQ(rules[1].optimizer["learning_rate"].number(), 0.25);
    EXPECT_EQ(joined(rules[1].layers), "both.0.scale, both.1.scale");
}

TEST(Blocks, ALevelShowsOneGraphWithTheShapesOfOneCopy)
{
    const Model model = setByPath(blockModel(), "blocks.gate.layers.scale.bias", "maybe");
    const Analysis analysis = analyse(model);
    const Level root = levelOf(model, analysis);
    EXPECT_EQ(root.find("body")->parameters, 2 * 148);
    EXPECT_EQ(root.find("body")->shape->text(), "4×8×8 CHW");
    EXPECT_EQ(root.find("both")->state, AnalysedLayer::State::Failed);
    EXPECT_EQ(root.holderOf(analysis.indexAt("body.unit.1.add")), model.root.find("body")->id);

    const Level inner = levelOf(model, analysis, findScope(analysis, "body.unit.1."));
    EXPECT_EQ(inner.find("body.unit.1.x")->shape->text(), "4×8×8 CHW");
    EXPECT_EQ(inner.find("body.unit.1.conv")->summary().english(), "4 × 3×3, tanh");
    EXPECT_EQ(inner.holderOf(analysis.indexAt("body.unit.0.conv")), LayerId::None);
}

TEST(Blocks, AMistakeIsReportedOnceAndMendedWhereItIsWritten)
{
    const auto with = [](const std::string& path, const Value& value) { return setByPath(blockModel(), path, value); };
    expectOneError(with("layers.body.settings.wide", 5), code::shapeMismatch, "body.unit.0.add",
                   "Set settings.wide of body to 4");
    expectOneError(with("blocks.unit.layers.conv.activation", "tanhh"), code::badValue, "body.unit.0.conv",
                   "Set activation of body.unit.0.conv to tanh");
    expectOneError(with("blocks.unit.layers.add.inputs", Value::array({"conf", "x"})), code::danglingName,
                   "body.unit.0.add", "Connect conv to body.unit.0.add");
    expectOneError(with("layers.body.block", "stag"), code::unknownBlock, "body", "Set block of body to stage");
    expectOneError(with("layers.both.inputs", Value::array({"body", "sten"})), code::danglingName, "both",
                   "Connect stem to both");
    expectOneError(with("blocks.gate.outputs", "prod"), code::badBlock, "both", "Make product the output of gate");
    expectOneError(with("layers.body.settings", Value::object({{"wid", 4}})), code::unknownAttribute, "body",
                   "Rename settings.wid to settings.wide");
    expectOneError(with("layers.both.repeat", 0), code::badValue, "both", "Set repeat of both to 1");
}

TEST(Blocks, AFixForOneUseLeavesTheOthersAsTheyAre)
{
    const std::string gate = R"("blocks": {"gate": {"layers": [{"name": "in", "type": "Input"},
        {"name": "fc", "type": "Dense", "inputs": ["in"], "units": 4, "activation": "sigmoid"}]}})";
    const std::string input = R"({"name": "x", "type": "Input", "shape": [4]}, )";
    const std::string loss = R"(, {"name": "loss", "type": "BinaryCrossEntropyLoss"})";
    const Repair twice = repair(chainOf(
        input + R"({"name": "a", "type": "Block", "block": "gate"}, {"name": "b", "type": "Block", "block": "gate"})" +
            loss,
        gate));
    ASSERT_EQ(twice.fixed.size(), 1U);
    EXPECT_EQ(twice.fixed[0].fixes[0].label.english(), "Remove activation from b.fc, in a copy of its block");
    EXPECT_EQ(analyse(twice.model).find("a.fc")->settings()["activation"].text(), "sigmoid");
    EXPECT_TRUE(twice.left.empty());

    // Repeats cannot differ, so the mend for the last would only spoil the others.
    const Repair repeated =
        repair(chainOf(input + R"({"name": "a", "type": "Block", "block": "gate", "repeat": 3})" + loss, gate));
    EXPECT_TRUE(repeated.fixed.empty());
}

TEST(Blocks, OneThatRunsItselfOrGrowsWithoutBoundIsAnError)
{
    const auto firstOf = [](const Model& model) { return analyse(model).problems.at(0).message.english(); };
    EXPECT_EQ(firstOf(setByPath(blockModel(), "blocks.stage.layers.unit.block", "stage")),
              "body.unit runs stage inside itself, which would never end.");
    const Model many = setByPath(blockModel(), "layers.body.repeat", 1000);
    EXPECT_TRUE(contains(firstOf(setByPath(many, "blocks.stage.layers.unit.repeat", 1000)), "past 100,000 layers"));
}

TEST(Bypass, ABypassedLayerOrUseHandsItsFirstInputOn)
{
    const Model model = parseModel(modelText(setByPath(chainOf(branching), "layers.a.bypass", true)), "saved");
    EXPECT_EQ(wiringOf(model), "x() b(x) add(b, x) loss(add)");
    EXPECT_EQ(levelOf(model, analyse(model)).find("a")->shape->text(), "4 C");
    EXPECT_TRUE(contains(wiringOf(setByPath(blockModel(), "layers.both.bypass", true)), "pool(body.unit.1.add)"));
}

TEST(Blocks, GroupingAndUngroupingKeepTheNetwork)
{
    const Model flat = chainOf(branching);
    const Made grouped = groupLayers(flat, idsOf(flat.root, {"x", "a", "b", "add"}), "res");
    EXPECT_EQ(wiringOf(grouped.model), "x() res1.a(x) res1.b(res1.a) res1.add(res1.b, x) loss(res1.add)");
    EXPECT_EQ(wiringOf(ungroup(grouped.model, grouped.layers[0]).model), wiringOf(flat));
    EXPECT_EQ(wiringOf(ungroup(setByPath(grouped.model, "layers.res1.repeat", 2), grouped.layers[0]).model),
              "x() a(x) b(a) add(b, x) a2(add) b2(a2) add2(b2, add) loss(add2)");

    const auto refusal = [&](const std::vector<std::string>& names) {
        return errorOf([&] { std::ignore = groupLayers(flat, idsOf(flat.root, names)); });
    };
    EXPECT_EQ(refusal({"a", "add"}), "A block gives one result, but both a and add are used outside it.");
    EXPECT_TRUE(contains(refusal({"x"}), "An Input stays outside"));
    EXPECT_EQ(errorOf([&] { std::ignore = removeBlock(grouped.model, "res"); }),
              "The block res is still used by res1.");
}

TEST(Blocks, AnAttributeCanBecomeASettingAndBack)
{
    const Model model = blockModel();
    const LayerId conv = model.blocks.at("unit").find("conv")->id;
    Model exposed = exposeAttribute(model, conv, "activation", "finish", "tanh");
    exposed = setByPath(exposed, "blocks.stage.layers.unit.settings.finish", "relu");
    EXPECT_EQ(analyse(exposed).find("body.unit.1.conv")->settings()["activation"].text(), "relu");
    EXPECT_EQ(modelText(concealAttribute(exposed, conv, "activation")), modelText(model));
}

TEST(Blocks, CopiedLayersBringTheirBlocksThroughText)
{
    const Model source = blockModel();
    const Model fragment = parseModel(modelText(fragmentOf(source, idsOf(source.root, {"stem", "body"}))), "copied");
    const Model again = pasteFragment(source, fragment, {}, true).model;
    EXPECT_EQ(again.blocks.size(), 3U);
    EXPECT_TRUE(contains(wiringOf(again), "stem2(image) body2.unit.0.conv(stem2)"));

    // The other model has a block of the same name, which must stay as it is.
    const Model other = pasteFragment(setByPath(source, "blocks.unit.layers.conv.kernel", 1), fragment).model;
    EXPECT_EQ(blockUsedBy(*other.root.find("body2")), "stage2");
    EXPECT_EQ(other.blocks.at("unit2").find("conv")->attributes["kernel"].integer(), 3);
    EXPECT_TRUE(other.root.find("stem2")->inputs.empty());
    EXPECT_EQ(errorOf([&] { std::ignore = pasteFragment(source, fragment, "unit"); }),
              "The block unit cannot hold itself.");
}

TEST(Blocks, TheStockBlocksMakeAQuietNetwork)
{
    const Repair repaired = repair(chainOf(R"({"name": "x", "type": "Input", "shape": [32, 15, 15], "axes": "CHW"},
        {"name": "res", "type": "Block", "block": "residual", "repeat": 2}, {"name": "down", "type": "Block", "block": "unet_down"},
        {"name": "mixed", "type": "Block", "block": "inception"},
        {"name": "up", "type": "Block", "block": "unet_up", "inputs": ["mixed", "res"]},
        {"name": "last", "type": "Block", "block": "residual_down"}, {"name": "loss", "type": "MSELoss"})"));
    EXPECT_TRUE(repaired.left.empty());
    EXPECT_EQ(repaired.fixed.size(), stockBlockList().size());
    EXPECT_EQ(analyse(repaired.model).find("last.relu2")->shape->text(), "64×8×8 CHW");
}

TEST(Costs, MultiplyAddsAndReceptiveFieldsFollowTheLayers)
{
    const Analysis images = analyse(chainOf(R"({"name": "x", "type": "Input", "shape": [3, 32, 32], "axes": "CHW"},
        {"name": "conv", "type": "Conv2D", "filters": 8, "kernel": 3}, {"name": "pool", "type": "MaxPool2D", "kernel": 2},
        {"name": "wide", "type": "Conv2D", "filters": 4, "kernel": [3, 1], "dilation": 2, "groups": 2},
        {"name": "up", "type": "ConvTranspose2D", "filters": 2, "kernel": 4, "stride": 2},
        {"name": "flat", "type": "Flatten"}, {"name": "fc", "type": "Dense", "units": 10})"));
    const Costs costs = costsOf(images);
    const auto field = [&](const char* name) { return costs.layers[images.indexAt(name)].field->text().english(); };
    EXPECT_EQ(costs.multiplyAdds, 30 * 30 * 8 * 27 + 11 * 15 * 4 * 12 + 11 * 15 * 4 * 2 * 16 + 24 * 32 * 2 * 10);
    EXPECT_EQ(field("x") + " " + field("pool") + " " + field("wide") + " " + field("up"), "1×1 4×4 12×4 14×6");
    EXPECT_EQ(field("fc"), "whole input");

    const Costs sequences = costsOf(analyse(chainOf(R"({"name": "x", "type": "Input", "shape": [null, 6], "axes": "TC"},
        {"name": "lstm", "type": "LSTM", "units": 4, "bidirectional": "concat"},
        {"name": "look", "type": "Attention", "heads": 2})")),
                                    10);
    EXPECT_EQ(sequences.layers[1].multiplyAdds, 10 * 2 * 16 * (6 + 4));
    EXPECT_EQ(sequences.layers[2].multiplyAdds, 10 * 4 * 8 * 8 + 2 * 10 * 10 * 8);
}

} // namespace netloom::test
