#include "diagnosis/DataFixes.h"
#include "graph/Edits.h"
#include "support/DataFiles.h"
#include "support/Support.h"
#include "templates/Examples.h"

#include <cmath>

namespace netloom::test {
namespace {

constexpr const char* classifier = R"({"name": "x", "type": "Input", "shape": [2]},
    {"name": "logits", "type": "Dense", "units": 3}, {"name": "loss", "type": "CrossEntropyLoss"})";

constexpr const char* imageClassifier = R"({"name": "x", "type": "Input", "shape": [3, 6, 6], "axes": "CHW"},
    {"name": "conv", "type": "Conv2D", "filters": 4, "kernel": 3, "activation": "relu"}, {"name": "flat", "type": "Flatten"},
    {"name": "logits", "type": "Dense", "units": 2}, {"name": "loss", "type": "CrossEntropyLoss"})";

constexpr const char* sequenceClassifier = R"({"name": "x", "type": "Input", "shape": [null, 3], "axes": "TC"},
    {"name": "conv", "type": "Conv1D", "filters": 4, "kernel": 2, "activation": "relu"},
    {"name": "pool", "type": "GlobalAvgPool"},
    {"name": "logits", "type": "Dense", "units": 2}, {"name": "loss", "type": "CrossEntropyLoss"})";

class FileRules : public testing::Test {
protected:
    Model withTable(const Model& model, const std::string& text, const std::string& split = "train") const
    {
        return setByPath(model, "data." + split, folder.write(split + ".csv", text).string());
    }

    Model withArrays(const Model& model, Sizes sample, const std::string& labels = labelArray({0, 1})) const
    {
        sample.insert(sample.begin(), 2);
        return setByPath(model, "data.train",
                         writeNpz(folder / "d.npz", {{"x", randomArray(sample)}, {"label", labels}}));
    }

    /// Two samples of two and five steps.
    Model withSequences(const Model& model, Sizes sample = {5, 3}, const std::string& labels = labelArray({0, 1}),
                        const std::string& split = "train") const
    {
        sample.insert(sample.begin(), 2);
        return setByPath(model, "data." + split,
                         writeNpz(folder / (split + ".npz"),
                                  {{"x", randomArray(sample)}, {"x_length", labelArray({2, 5})}, {"label", labels}}));
    }

    /// "code on LAYER from CAUSE: the first fix" for each problem.
    static std::string problems(const Model& model)
    {
        std::string text;
        for (const Diagnostic& found : diagnoseWithFixes(model, gatherFacts(model)))
            text += (text.empty() ? "" : "; ") + found.code + " on " + found.layer + " from " + found.cause +
                    (found.fixes.empty() ? "" : ": " + found.fixes.front().label.english());
        return text;
    }

    static void expectRepaired(const Model& model, const std::string& expected)
    {
        EXPECT_EQ(problems(model), expected);
        EXPECT_EQ(problems(repair(model, gatherFacts(model)).model), "");
    }

    TemporaryFolder folder;
};

TEST_F(FileRules, IgnoreAStrayArrayRatherThanLearnFromIt)
{
    const std::string file =
        writeNpz(folder / "d.npz",
                 {{"values", randomArray({2, 2})}, {"ids", labelArray({7, 8})}, {"label", labelArray({0, 1})}});
    expectRepaired(setByPath(chainOf(classifier), "data.train", file), "data-shape on x from x: Ignore ids");
}

TEST_F(FileRules, MakeRoomForLabelsThatCountFromOne)
{
    expectRepaired(withArrays(chainOf(classifier), {2}, labelArray({1, 3})),
                   "label-range on loss from logits: Set units of logits to 4");
    for (const std::int64_t label : {-1, 1000})
        expectRepaired(withArrays(chainOf(classifier), {2}, labelArray({1, label})),
                       "label-range on loss from logits: Read the labels as the names of classes");
}

TEST_F(FileRules, CollapsePositionsWhereTheDataHasOneAnswer)
{
    const Model whole = chainOf(imageClassifier);
    const Model unflattened = bypassLayer(whole, whole.root.find("flat")->id);
    expectRepaired(withArrays(unflattened, {3, 6, 6}), "data-shape on loss from logits: Insert Flatten before logits");
    expectRepaired(withArrays(unflattened, {3, 6, 6}, labelArray({0, 4})),
                   "data-shape on loss from logits: Insert Flatten before logits, and give logits 5 outputs");
    const Model headless = bypassLayer(unflattened, whole.root.find("logits")->id);
    expectRepaired(withArrays(setByPath(headless, "layers.conv.activation", "none"), {3, 6, 6}),
                   "data-shape on loss from conv: Insert GlobalAvgPool before loss");
}

TEST_F(FileRules, DeclareTheInputAsTheDataIs)
{
    const Model model = chainOf(imageClassifier);
    expectRepaired(withArrays(model, {6, 6, 3}), "data-shape on x from x: Declare x as 6×6×3 HWC");
    expectRepaired(withArrays(model, {9, 8}), "data-shape on x from x: Declare x as 1×9×8 CHW");
    expectRepaired(withArrays(model, {4, 9, 8}), "data-shape on x from x: Declare x as 4×9×8 CHW");
    expectRepaired(withTable(chainOf(classifier), "a,b,c,label\n1,2,3,0\n"),
                   "data-shape on x from x: Declare x as 3 C");
}

TEST_F(FileRules, LeaveOutAColumnOfRowNumbers)
{
    expectRepaired(withTable(chainOf(classifier), ",a,b,label\n0,1,2,0\n"), "data-shape on x from x: Ignore #1");
}

TEST_F(FileRules, ResizeARegressionToItsTarget)
{
    const Model model = setByPath(chainOf(classifier), "layers.loss.type", "MSELoss");
    expectRepaired(withArrays(model, {2}, randomArray({2, 5})),
                   "data-shape on loss from logits: Set units of logits to 5");
}

TEST_F(FileRules, ATargetUnderAnotherNameIsOneMistake)
{
    expectRepaired(withTable(chainOf(classifier), "Label,a,b\n0,1,2\n"),
                   "missing-field on loss from loss: Set target of loss to Label");
    const Model guessed = withTable(chainOf(classifier), "a,b,species\n1,2,cat\n");
    EXPECT_EQ(problems(guessed), "missing-field on loss from loss: Set target of loss to species");
    EXPECT_TRUE(repair(guessed, gatherFacts(guessed)).fixed.empty());
}

TEST_F(FileRules, StayQuietAboutLayersThatAreNotSound)
{
    const Model model = withTable(setByPath(chainOf(classifier), "layers.loss.target", "y"), "a,b,y\n1,2,99\n");
    EXPECT_TRUE(problems(setByPath(model, "layers.logits.units", 0)).starts_with("bad-value on logits"));
    EXPECT_FALSE(contains(problems(setByPath(model, "layers.logits.units", 0)), ";"));
    EXPECT_FALSE(contains(problems(setByPath(model, "layers.x.shape", "wrong")), ";"));
}

TEST_F(FileRules, CheckEverySource)
{
    const Model model = withTable(chainOf(classifier), "a,b,label\n1,2,cat\n");
    EXPECT_EQ(problems(model), "");
    EXPECT_EQ(problems(withTable(model, "a,b,label\n1,2,dog\n", "validation")), "bad-data on loss from loss");
    EXPECT_EQ(problems(setByPath(model, "data.train", "absent.csv")), "unreadable-file on  from ");
    const Model untestable = setByPath(model, "data.test", "absent.csv");
    EXPECT_EQ(diagnoseWithFixes(untestable, gatherFacts(untestable)).at(0).severity, Severity::Warning);
    const Value misspelt = Value::object({{"path", model.setting("data.train")}, {"ignor", Value::array({"a"})}});
    EXPECT_TRUE(problems(setByPath(model, "data.train", misspelt)).starts_with("unknown-attribute"));
}

TEST_F(FileRules, KnowTheClassNames)
{
    const Model model = setByPath(chainOf(classifier), "layers.loss.class_weights", Value::object({{"catt", 2}}));
    expectRepaired(withTable(model, "a,b,label\n1,2,cat\n"),
                   R"(unknown-class on loss from loss: Set class_weights of loss to {"cat": 2})");
}

TEST(PixelScale, AnInputForBytesIsRescaledToImagesFromZeroToOne)
{
    const TemporaryFolder folder;
    folder.write("x.idx", std::string("\0\0\x08\x03\0\0\0\x02\0\0\0\x01\0\0\0\x02\x00\x40\x80\xff", 20));
    Model model =
        chainOf(R"({"name": "x", "type": "Input", "shape": [1, 1, 2], "axes": "CHW", "mean": 127.5, "std": [51]})");
    model = setByPath(setByPath(model, "data.train", (folder / "x.idx").string()), "data.validation_fraction", 0);
    const Repair repaired = repair(model, gatherFacts(model));
    ASSERT_EQ(repaired.fixed.size(), 1U);
    EXPECT_EQ(repaired.fixed[0].code, "pixel-scale");
    EXPECT_EQ(repaired.model.root.find("x")->attributes["mean"].number(), 0.5);
    EXPECT_EQ(repaired.model.root.find("x")->attributes["std"].items().at(0).number(), 0.2);
}

TEST_F(FileRules, CompareTheWeightsFile)
{
    const Model model = setByPath(chainOf(classifier), "weights", (folder / "w").string());
    EXPECT_TRUE(problems(model).starts_with("unreadable-file"));
    const auto write = [&](std::int64_t units, const std::string& biasName) {
        writeWeights(folder / "w", {{"logits.weight", Tensor(DataType::Float32, {units, 2})},
                                    {biasName, Tensor(DataType::Float32, {units})}});
    };
    write(5, "logits.bias");
    expectRepaired(model, "weights-mismatch on logits from logits: Set units of logits to 5");
    write(3, "other.bias");
    EXPECT_EQ(problems(model),
              "weights-mismatch on logits from logits: Set bias of logits to false; spare-weights on  from ");
    const Model remote = setByPath(model, "weights", "hf:owner/name@main");
    EXPECT_EQ(problems(remote), "not-downloaded on  from ");
    EXPECT_EQ(problems(setByPath(model, "weights", "hf:../name")), "unreadable-file on  from ");
}

TEST_F(FileRules, FactsAreReadAgainOnlyWhenTheFileChanges)
{
    const Model model = withTable(chainOf(classifier), "a,b,label\n1,2,cat\n3,4,dog\n");
    const Facts facts = gatherFacts(model);
    EXPECT_EQ(facts.describe(model, "train").english(), "2 samples, 2 classes");
    EXPECT_EQ(facts.describe(model, "validation").english(), "1 sample held out");
    EXPECT_EQ(gatherFacts(model, facts).sources, facts.sources);
    withTable(model, "a,b,label\n1,2,cat\n");
    EXPECT_EQ(gatherFacts(model, facts).describe(model, "train").english(), "1 sample, 1 class");
    EXPECT_EQ(facts.source(setByPath(model, "data.train", "other.csv"), "train"), nullptr);
}

TEST_F(FileRules, OpenAFixedLengthWhereSamplesHaveTheirOwn)
{
    const std::string opening = "fixed-length on x from x: Declare x as T×3 TC, with null for T";
    for (const std::int64_t declared : {5, 9}) {
        const Model fixed =
            setByPath(chainOf(sequenceClassifier), "layers.x.shape", Value::arrayOf(Sizes{declared, 3}));
        expectRepaired(withSequences(fixed), opening);
        expectRepaired(withTable(fixed, "sequence,time,a,b,c,label\n0,0,1,2,3,1\n0,1,3,2,1,1\n"), opening);
        const Model flattening =
            changeLayer(fixed, fixed.root.find("pool")->id, [](Layer& layer) { layer.type = "Flatten"; });
        expectRepaired(withSequences(flattening), opening + ", and make pool a GlobalAvgPool");
    }
}

TEST_F(FileRules, KeepTheLengthOpenInANewDeclaration)
{
    const Model model = chainOf(sequenceClassifier);
    expectRepaired(withSequences(model, {3, 5}), "data-shape on x from x: Declare x as 3×T CT, with null for T");
    expectRepaired(withSequences(model, {5, 8}), "data-shape on x from x: Declare x as T×8 TC, with null for T");
    expectRepaired(withSequences(chainOf(classifier)), "data-shape on x from x: Declare x as T×3 TC, with null for T, "
                                                       "and fit the last layers to the data");
}

TEST_F(FileRules, KeepOrPoolTheStepsAsTheLabelsDo)
{
    const Model pooling = setByPath(chainOf(sequenceClassifier), "layers.conv.kernel", 1);
    const std::string tags = floatArray({2, 5}, {0, 1, -100, -100, -100, 1, 1, 0, 0, 1});
    expectRepaired(withSequences(pooling, {5, 3}, tags), "data-shape on loss from pool: Remove pool");
    const Model tagger = bypassLayer(pooling, pooling.root.find("pool")->id);
    expectRepaired(withSequences(tagger), "data-shape on loss from logits: Insert GlobalAvgPool before logits");
    const Model tagged = withSequences(tagger, {5, 3}, tags);
    EXPECT_EQ(gatherFacts(tagged).describe(tagged, "train").english(), "2 sequences of 2 to 5 steps, 2 classes");
}

TEST_F(FileRules, MakeRoomForTheShortestAndLongestSample)
{
    expectRepaired(withSequences(setByPath(chainOf(sequenceClassifier), "layers.conv.kernel", 3)),
                   "sequence-length on conv from conv: Set padding of conv to same");
    expectRepaired(withSequences(chainOf(R"({"name": "x", "type": "Input", "shape": [null, 2], "axes": "TC"},
        {"name": "place", "type": "PositionalEncoding", "kind": "learned", "length": 4},
        {"name": "pool", "type": "GlobalAvgPool"}, {"name": "loss", "type": "CrossEntropyLoss"})"),
                                 {5, 2}),
                   "sequence-length on place from place: Set length of place to 5");
}

TEST_F(FileRules, MaskATargetThatComesThroughAnInput)
{
    const Model model = chainOf(R"({"name": "label", "type": "Input", "shape": [null, 1], "axes": "TC"},
        {"name": "x", "type": "Input", "shape": [null, 3], "axes": "TC"},
        {"name": "conv", "type": "Conv1D", "filters": 1, "kernel": 2},
        {"name": "loss", "type": "MSELoss", "inputs": ["conv", "label"]})");
    EXPECT_EQ(problems(withSequences(model, {5, 3}, floatArray({2, 4}, {1, NAN, NAN, NAN, 1, 2, 3, 4}))), "");
}

TEST_F(FileRules, TakeSingleRowsWhereTheKeysAreIgnored)
{
    const Model model = setByPath(
        withTable(chainOf(classifier), "sequence,time,a,b,label\nAC,noon,1,2,0\nAC,noon,2,1,1\nAC,noon,2,2,2\n"),
        "data.ignore", Value::arrayOf(std::vector<std::string>{"sequence", "time"}));
    EXPECT_EQ(problems(model), "");
    EXPECT_EQ(gatherFacts(model).describe(model, "train").english(), "3 samples, 3 classes");
}

TEST_F(FileRules, GrowAVocabularyToTheRealIds)
{
    const Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [null], "axes": "T", "dtype": "index"},
        {"name": "embed", "type": "Embedding", "vocabulary": 5, "width": 2},
        {"name": "pool", "type": "GlobalAvgPool"}, {"name": "loss", "type": "CrossEntropyLoss"})");
    const std::string file = writeNpz(
        folder / "d.npz",
        {{"x", floatArray({2, 2}, {7, 999, 0, 1})}, {"x_length", labelArray({1, 2})}, {"label", labelArray({0, 1})}});
    expectRepaired(setByPath(model, "data.train", file), "index-range on x from embed: Set vocabulary of embed to 8");
}

TEST_F(FileRules, ReadTwoOtherNumbersAsABinaryTarget)
{
    const Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [1]},
        {"name": "logit", "type": "Dense", "units": 1}, {"name": "loss", "type": "BinaryCrossEntropyLoss"})");
    expectRepaired(withTable(model, "x,label\n1,-1\n2,1\n"),
                   "label-range on loss from loss: Read the labels as the names of classes");
}

TEST_F(FileRules, FitAnExampleToOtherData)
{
    const Model model = withTable(findExample("wine").model(), "a,b,species\n1,2,cat\n3,4,dog\n");
    const Model fitted = fittedToData(model, gatherFacts(model));
    EXPECT_EQ(problems(fitted), "");
    EXPECT_EQ(analyse(fitted).find("measures")->shape->sizes, Sizes{2});
    EXPECT_EQ(analyse(fitted).find("logits")->shape->sizes, Sizes{2});
}

} // namespace
TEST_F(FileRules, LabelsForEveryInputStepAreNotCutToAShorterPrediction)
{
    const Model halving = chainOf(R"({"name": "x", "type": "Input", "shape": [null, 3], "axes": "TC"},
        {"name": "pool", "type": "MaxPool1D", "kernel": 2}, {"name": "loss", "type": "CrossEntropyLoss"})");
    EXPECT_EQ(problems(withSequences(halving, {5, 3}, floatArray({2, 5}, std::vector<float>(10)))),
              "bad-data on loss from loss");
    EXPECT_EQ(problems(withSequences(halving, {5, 3}, floatArray({2, 2}, std::vector<float>(4)))), "");
    EXPECT_EQ(problems(withSequences(halving, {5, 3}, floatArray({2, 5}, {0, -1, -1, -1, -1, 2, 1, -1, -1, -1}))), "");
}

TEST_F(FileRules, TargetsFollowJoinedAndSlicedSequences)
{
    const std::string steps = R"({"name": "x", "type": "Input", "shape": [null, 3], "axes": "TC"}, )";
    const auto withLabels = [&](const std::string& layers, const std::vector<float>& labels,
                                const std::string& lengths) {
        std::map<std::string, std::string> fields{{"x", randomArray({2, 2, 3})},
                                                  {"x_length", labelArray({1, 2})},
                                                  {"label", floatArray({2, std::ssize(labels) / 2}, labels)}};
        if (!lengths.empty())
            fields.emplace("label_length", lengths);
        return setByPath(chainOf(steps + layers), "data.train", writeNpz(folder / "d.npz", fields));
    };
    const std::string joined = R"({"name": "both", "type": "Concat", "inputs": ["x", "x"], "axis": "T"},
        {"name": "loss", "type": "CrossEntropyLoss"})";
    EXPECT_EQ(problems(withLabels(joined, {0, 1, -100, -100, 0, 1, 2, 0}, "")), "");
    EXPECT_TRUE(
        contains(problems(withLabels(joined, {0, 1, 0, 0, 0, 1, 2, 0}, labelArray({3, 4}))), "bad-data on loss"));
    const std::string sliced = R"({"name": "label", "type": "Input", "shape": [null], "axes": "T", "dtype": "index"},
        {"name": "next", "type": "Slice", "axis": "T", "start": 1},
        {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["x", "next"]})";
    EXPECT_EQ(problems(withLabels(sliced, {0, 1, -100, 0, 1, 2}, labelArray({2, 3}))), "");
    EXPECT_TRUE(contains(problems(withLabels(sliced, {0, 1, 0, 0, 1, 2}, labelArray({3, 3}))), "sequence-length"));
}

} // namespace netloom::test
