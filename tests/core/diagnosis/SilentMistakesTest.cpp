#include "base/Files.h"
#include "diagnosis/Diagnosis.h"
#include "diagnosis/Explanations.h"
#include "graph/Edits.h"
#include "storage/ModelFile.h"
#include "support/DataFiles.h"
#include "support/Support.h"

#include <algorithm>
#include <sstream>

namespace netloom::test {
namespace {

/// A chain from lines such as `fc Dense "units": 8`. An Input comes first, and is called x.
Model network(const std::string& input, const std::vector<std::string>& lines, const std::string& otherKeys = "")
{
    std::string layers = R"({"name": "x", "type": "Input", )" + input + "}";
    for (const std::string& line : lines) {
        std::istringstream words(line);
        std::string name;
        std::string type;
        std::string rest;
        std::getline(words >> name >> type, rest);
        layers += R"(, {"name": ")" + name + R"(", "type": ")" + type + "\"" + (rest.empty() ? "" : ",") + rest + "}";
    }
    return chainOf(layers, otherKeys);
}

const std::string features = R"("shape": [20])";
const std::string image = R"("shape": [3, 16, 16], "axes": "CHW")";
const std::string pool = "pool GlobalAvgPool";
const std::string logits = R"(logits Dense "units": 10)";
const std::string entropy = "loss CrossEntropyLoss";
const std::string binary = "loss BinaryCrossEntropyLoss";
const std::string squares = "loss MSELoss";

void expectWarning(const Model& model, std::string_view code, const std::string& cause, const std::string& firstFix,
                   const Facts& facts = {})
{
    SCOPED_TRACE(modelText(model));
    const std::vector<Diagnostic> found = diagnoseWithFixes(model, facts);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].code, code);
    EXPECT_EQ(found[0].severity, Severity::Warning);
    EXPECT_EQ(found[0].cause, cause);
    ASSERT_FALSE(found[0].fixes.empty());
    EXPECT_EQ(found[0].fixes[0].label.english(), firstFix);
    EXPECT_TRUE(repair(model, facts).left.empty());
}

void expectQuiet(const Model& model, const Facts& facts = {})
{
    for (const Diagnostic& found : diagnoseWithFixes(model, facts))
        ADD_FAILURE() << found.english() << "\n" << modelText(model);
}

} // namespace

TEST(SilentMistakes, AxesThatAreSwappedButRunAreFound)
{
    const std::string same = R"(conv Conv2D "filters": 4, "kernel": 3, "padding": "same", "activation": "relu")";
    expectWarning(network(R"("shape": [32, 32, 3], "axes": "CHW")", {same, pool, logits, entropy}), code::swappedAxes,
                  "x", "Read x as height, width, channels");
    expectWarning(network(R"("shape": [1, 28, 28], "axes": "HWC")", {"bn BatchNorm", same, pool, logits, entropy}),
                  code::swappedAxes, "x", "Read x as channels, height, width");
    expectWarning(
        network(R"("shape": [1, 50], "axes": "TC")", {R"(rnn GRU "units": 4, "output": "last")", logits, entropy}),
        code::swappedAxes, "x", "Set axes of x to CT");
    expectWarning(
        network(R"("shape": [3072])", {R"(map Reshape "shape": [32, 32, 3], "axes": "CHW")",
                                       R"(mix Conv2D "filters": 4, "kernel": 1)", same, pool, logits, entropy}),
        code::swappedAxes, "map", "Read map as height, width, channels");
    // Electrodes as channels, with windows that are cut to fit.
    expectQuiet(network(R"("shape": [64, 128, 1], "axes": "CHW")",
                        {R"(conv Conv2D "filters": 4, "kernel": [9, 1], "activation": "elu")", pool, logits, entropy}));
    expectQuiet(
        network(R"("shape": [3, 50], "axes": "TC")", {R"(rnn GRU "units": 4, "output": "last")", logits, entropy}));
}

TEST(SilentMistakes, AReshapeThatJoinsOrSplitsAxesOutOfOrderScrambles)
{
    const std::string map = R"("shape": [32, 7, 7], "axes": "CHW")";
    const std::string last = R"(rnn GRU "units": 4, "output": "last")";
    const std::string steps = R"(steps Reshape "shape": [49, 32], "axes": "TC")";
    expectWarning(network(map, {steps, last, squares}), code::scramblingReshape, "steps",
                  "Permute x to HWC before steps");
    expectWarning(network(map, {"flat Flatten", steps, last, squares}), code::scramblingReshape, "steps",
                  "Permute x to HWC before flat");
    expectWarning(
        network(R"("shape": [49, 32], "axes": "TC")", {R"(map Reshape "shape": [32, 7, 7], "axes": "CHW")", squares}),
        code::scramblingReshape, "map", "Make map give 7×7×32 HWC");
    expectQuiet(network(R"("shape": [7, 7, 32], "axes": "HWC")", {steps, last, squares}));
    expectQuiet(network(map, {"flat Flatten", R"(back Reshape "shape": [32, 7, 7], "axes": "CHW")", squares}));
    expectQuiet(network(features, {R"(fc Dense "units": 1568)", steps, last, squares}));
}

TEST(SilentMistakes, AnyActivationThatNarrowsLogitsIsFound)
{
    expectWarning(network(features, {logits + R"(, "activation": "relu")", entropy}), code::activationBeforeLoss,
                  "logits", "Remove activation from logits");
    expectWarning(network(features, {logits, R"(squash Activation "function": "tanh")", "drop Dropout", binary}),
                  code::activationBeforeLoss, "squash", "Remove squash");
    expectWarning(network(features, {logits + R"(, "activation": "sigmoid")", entropy}), code::sigmoidBeforeLoss,
                  "logits", "Remove activation from logits");
    expectWarning(network(features, {logits, "soft Softmax", binary}), code::softmaxBeforeLoss, "soft", "Remove soft");
    expectWarning(network(features, {logits, "a Softmax", "b Softmax", entropy}), code::softmaxBeforeLoss, "b",
                  "Remove b. Remove a");
    expectQuiet(network(features, {logits, R"(soft Softmax "log": true)", entropy}));
    expectQuiet(network(features, {logits + R"(, "activation": "sigmoid")", squares}));
    expectQuiet(network(image, {R"(conv Conv2D "filters": 10, "kernel": 1, "activation": "relu")", pool, entropy}));
}

TEST(SilentMistakes, ASoftmaxOverOneValueIsFound)
{
    const std::string one = R"(fc Dense "units": 1)";
    expectWarning(network(features, {one, "soft Softmax", squares}), code::softmaxOverOne, "soft",
                  "Make soft a sigmoid");
    expectWarning(network(features, {one, "soft Softmax", binary}), code::softmaxOverOne, "soft", "Remove soft");
    expectWarning(network(features, {one, entropy}), code::softmaxOverOne, "fc", "Set units of fc to 2");
}

TEST(SilentMistakes, StackedLinearLayersAreFoundUnlessTheyAreFactors)
{
    const std::string relu = R"(, "activation": "relu")";
    const auto conv = [](const std::string& name, const std::string& settings) {
        return name + R"( Conv2D "filters": 6, "padding": "same", )" + settings;
    };
    expectWarning(network(features, {R"(fc Dense "units": 16)", logits, entropy}), code::stackedLinear, "fc",
                  "Set activation of fc to relu");
    expectWarning(network(features, {R"(fc Dense "units": 64)", "drop Dropout", logits, entropy}), code::stackedLinear,
                  "fc", "Set activation of fc to relu");
    expectWarning(network(image, {conv("a", R"("kernel": 3)"), conv("b", R"("kernel": 3)" + relu), squares}),
                  code::stackedLinear, "a", "Set activation of a to relu");
    expectWarning(network(features, {R"(fc Dense "units": 2)", logits, entropy}), code::stackedLinear, "fc",
                  "Set activation of fc to relu");
    expectQuiet(network(features, {R"(code Dense "units": 2)", logits, squares}));
    expectQuiet(network(image, {conv("a", R"("kernel": 1)"), conv("b", R"("kernel": 3)"), squares}));
    expectQuiet(network(image, {conv("a", R"("kernel": [1, 7])"), conv("b", R"("kernel": [7, 1])" + relu), squares}));
    expectQuiet(network(image, {conv("a", R"("kernel": 3, "groups": 3)"), conv("b", R"("kernel": 1)"), squares}));
    expectQuiet(network(image, {R"(a SeparableConv2D "filters": 6, "kernel": 3)", squares}));
}

TEST(SilentMistakes, ZeroWeightsAreFoundWhereTheyKeepALayerFromLearning)
{
    const std::string zeros = R"(, "init": "zeros")";
    const std::string hidden = R"(fc Dense "units": 20, "activation": "tanh")";
    expectWarning(network(features, {hidden + zeros, logits + zeros, entropy}), code::zeroWeights, "fc",
                  "Start fc with random weights");
    expectWarning(network(image, {R"(conv Conv2D "filters": 4, "kernel": 3)" + zeros, "bn BatchNorm",
                                  R"(relu Activation "function": "relu")", squares}),
                  code::zeroWeights, "conv", "Start conv with random weights");
    expectQuiet(network(features, {hidden, logits + zeros, entropy}));
    expectQuiet(network(features, {hidden + zeros, R"(add Add "inputs": ["fc", "x"])", logits, entropy}));
}

TEST(SilentMistakes, ABranchThatReachesNoLossIsRejoinedOrRemovedWhole)
{
    const std::string skipping = logits + R"(, "inputs": ["x"])";
    expectWarning(network(features, {"bn BatchNorm", "drop Dropout", skipping, entropy}), code::deadEnd, "drop",
                  "Connect drop to logits");
    const std::vector<std::string> side{R"(a Dense "units": 4, "activation": "relu")", R"(b Dense "units": 3)",
                                        skipping, entropy};
    expectWarning(network(features, side), code::deadEnd, "b", "Remove b and the 1 layer before it");

    const Model listed = network(features, side, R"("outputs": ["logits", "b"])");
    const std::vector<Diagnostic> found = diagnoseWithFixes(listed);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].message.english(), "The output b reaches no loss, so b keeps its random weights.");
    EXPECT_TRUE(repair(listed).fixed.empty());
}

TEST(SilentMistakes, MoreOutputsThanClassesAreAWarning)
{
    const TemporaryFolder folder;
    writeNpz(folder / "d.npz", {{"x", randomArray({4, 20})}, {"label", labelArray({0, 2, 1, 2})}});
    Model model = network(features, {logits, entropy}, R"("data": {"train": "d.npz", "validation_fraction": 0})");
    model.folder = folder.path();
    expectWarning(model, code::classCount, "logits", "Set units of logits to 3", gatherFacts(model));
    model = setByPath(model, "data.classes", Value::array({"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"}));
    expectQuiet(model, gatherFacts(model));
}

TEST(SilentMistakes, AModelTooLargeForTheMachineIsBlamedOnWhatMakesItSo)
{
    const Facts small{.memoryBytes = 256 << 20};
    const std::string large = R"("shape": [16, 128, 128], "axes": "CHW")";
    const std::string hidden = R"(fc Dense "units": 512, "activation": "relu")";
    const Model flat = network(large, {"flat Flatten", hidden, logits, entropy}, R"("training": {"batch_size": 4})");
    expectWarning(flat, code::outOfMemory, "flat", "Change the type of flat to GlobalAvgPool", small);
    EXPECT_EQ(diagnose(flat, analyse(flat), small).size(), 1U);
    expectQuiet(flat, {.memoryBytes = std::int64_t(16) << 30});

    const Model wide =
        network(large, {R"(conv Conv2D "filters": 64, "kernel": 1, "activation": "relu")", pool, logits, entropy});
    const std::vector<Diagnostic> found = diagnoseWithFixes(wide, small);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].cause, "conv");
    EXPECT_TRUE(contains(found[0].fixes.at(0).label.english(), "Set training.batch_size to"));
}

TEST(SilentMistakes, AWarningCanBeSilencedButAnErrorCannot)
{
    const Model model = network(features, {logits, "soft Softmax", entropy});
    const LayerId loss = model.root.find("loss")->id;
    const Model silent = parseModel(modelText(setSilenced(model, loss, "softmax-before-loss", true)), "saved");
    expectQuiet(silent);
    EXPECT_TRUE(repair(silent).fixed.empty());
    EXPECT_EQ(modelText(setSilenced(silent, loss, "softmax-before-loss", false)), modelText(model));
    EXPECT_EQ(diagnoseWithFixes(setSilenced(disconnect(model, loss, 0), loss, "missing-input", true)).size(), 1U);
}

TEST(SilentMistakes, FixesComeSmallestFirstWithTheShapesThatTheyGive)
{
    const std::vector<Diagnostic> found =
        diagnoseWithFixes(network(image, {R"(conv Conv2D "filters": 8, "kernel": 1, "activation": "relu")",
                                          R"(add Add "inputs": ["conv", "x"])", squares}));
    ASSERT_EQ(found.at(0).fixes.size(), 2U);
    EXPECT_EQ(found[0].fixes[0].label.english(), "Set filters of conv to 3");
    std::string shapes;
    for (const ShapeChange& change : found[0].fixes[1].shapes)
        shapes += change.path + " " + change.shape.text() + "; ";
    EXPECT_EQ(shapes, "conv1 8×16×16 CHW; add 8×16×16 CHW; ");
}

TEST(SilentMistakes, AShortcutThatDiffersInChannelsAndSizeGetsOneFix)
{
    for (const std::string path : {R"("kernel": 5)", R"("kernel": 3, "stride": 2)", R"("kernel": 7, "stride": 3)"}) {
        const std::vector<Diagnostic> found =
            diagnoseWithFixes(network(image, {R"(conv Conv2D "filters": 8, "activation": "relu", )" + path,
                                              R"(add Add "inputs": ["conv", "x"])", squares}));
        ASSERT_FALSE(found.at(0).fixes.empty()) << path;
        EXPECT_EQ(found[0].fixes[0].errorsLeft, 0);
    }
}

TEST(SilentMistakes, OneLabelASampleIsReachedWhereThePositionsShouldHaveEnded)
{
    const TemporaryFolder folder;
    const auto firstFix = [&](const std::string& input, const Sizes& sizes, const std::vector<std::string>& lines) {
        writeNpz(folder / "d.npz", {{"x", randomArray(sizes)}, {"label", labelArray({0, 2, 1, 2})}});
        Model model = network(input, lines, R"("data": {"train": "d.npz", "validation_fraction": 0})");
        model.folder = folder.path();
        const Diagnostic found = diagnoseWithFixes(model, gatherFacts(model)).at(0);
        return found.cause + ": " + found.fixes.at(0).label.english();
    };
    const std::string last = R"(logits Dense "units": 3)";
    EXPECT_EQ(firstFix(R"("shape": [7, 5], "axes": "TC")", {4, 7, 5}, {R"(rnn LSTM "units": 4)", last, entropy}),
              "rnn: Set output of rnn to last");
    EXPECT_EQ(firstFix(image, {4, 3, 16, 16},
                       {R"(fc Dense "units": 4, "activation": "relu")", "drop Dropout", last, entropy}),
              "fc: Insert Flatten before fc");
    EXPECT_EQ(firstFix(features, {4, 20}, {R"(fc Dense "units": 1)", binary}),
              "loss: Set units of fc to 3, and make loss a CrossEntropyLoss");
}

TEST(Explanations, EveryCodeHasOne)
{
    std::size_t count = 0;
    std::istringstream words(readFile(sourcePath("core/layers/Problem.h")) +
                             readFile(sourcePath("core/diagnosis/Codes.h")));
    for (std::string word; words >> word;) {
        if (!word.starts_with('"') || !word.ends_with("\";"))
            continue;
        const std::string code = word.substr(1, word.size() - 3);
        EXPECT_TRUE(explanationOf(code)) << code;
        ++count;
    }
    EXPECT_EQ(count, explanations().size());
    EXPECT_TRUE(std::ranges::is_sorted(explanations(), {}, &Explanation::code));
}

} // namespace netloom::test
