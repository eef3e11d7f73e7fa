#include "diagnosis/Diagnosis.h"
#include "checkup/LayerSamples.h"
#include "cpu/CpuBackend.h"
#include "graph/Edits.h"
#include "reference/ReferenceBackend.h"
#include "storage/ModelFile.h"
#include "support/Networks.h"
#include "support/RandomEdits.h"
#include "support/Support.h"

#include <cmath>

namespace netloom::test {
namespace {

const std::string image = R"({"name": "image", "type": "Input", "shape": [3, 16, 16], "axes": "CHW"}, )";
const std::string loss = R"(, {"name": "loss", "type": "MSELoss"})";

struct Mistake {
    std::string layers;
    std::string code;
    std::string layer;
    std::string cause;
    std::string said;
    std::string firstFix;
    std::string otherKeys;
};

void expectDiagnosed(const Mistake& mistake)
{
    SCOPED_TRACE(mistake.layers + mistake.otherKeys);
    const std::vector<Diagnostic> found = diagnoseWithFixes(chainOf(image + mistake.layers + loss, mistake.otherKeys));
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].code, mistake.code);
    EXPECT_EQ(found[0].layer, mistake.layer);
    EXPECT_EQ(found[0].cause, mistake.cause);
    EXPECT_TRUE(contains(found[0].english(), mistake.said));
    ASSERT_FALSE(found[0].fixes.empty());
    EXPECT_EQ(found[0].fixes[0].label.english(), mistake.firstFix);
    EXPECT_EQ(found[0].fixes[0].errorsLeft, 0);
}

/// A model with a few random changes to its wires, types and attributes.
Model mangled(Model model, const Draws& draws)
{
    std::uint64_t drawn = 0;
    const auto pick = [&](const auto& list) -> const auto& { return list[draws.bits(drawn++) % list.size()]; };
    for (std::uint64_t edits = 1 + draws.bits(drawn++) % 3; edits > 0; --edits) {
        const Layer& layer = *pick(model.root.layers);
        const LayerId id = layer.id;
        const Schema& schema = findLayerType(layer.type)->attributes;
        const std::uint64_t kind = draws.bits(drawn++) % 8;
        if (kind == 0)
            model = connect(model, pick(model.root.layers)->id, id, draws.bits(drawn) % 2);
        else if (kind == 1)
            model = bypassLayer(model, id);
        else if (kind == 2)
            model = insertBefore(model, id, 0, pick(palette()).make(model.root));
        else if (const std::string& key = schema.empty() ? "spare" : pick(schema).key; kind > 2)
            model = setAttribute(model, id, key, pick(attributeValues()));
    }
    return model;
}

} // namespace

TEST(Diagnosis, AWidthThatShrinksToZeroIsTracedToTheInput)
{
    const std::vector<Diagnostic> found =
        diagnoseWithFixes(loadModel(sourcePath("resources/models/zero-width.netloom")));
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].layer, "pool1");
    EXPECT_EQ(found[0].cause, "data");
    EXPECT_EQ(found[0].english(),
              "pool1 has no room: its 2×2 window meets a 225×1 map. The width shrank 3 → 1 in conv1. "
              "data is declared as 227 channels of 227×3, which looks like a channels-last image. "
              "The width here would be 1 − 2 + 1 = 0.");
    ASSERT_EQ(found[0].trail.size(), 3U);
    EXPECT_EQ(found[0].trail[1].arithmetic.english(), "3 − 3 + 1 =");

    ASSERT_GE(found[0].fixes.size(), 2U);
    EXPECT_EQ(found[0].fixes[0].label.english(), "Read data as height, width, channels");
    EXPECT_EQ(found[0].fixes[0].shape->text(), "224×224×1 HWC");
    EXPECT_EQ(found[0].fixes[1].label.english(), "Pad conv1 by 2");
    Engine engine(graphOf(found[0].fixes[0].model), {.backends = {makeCpuBackend()}});
    EXPECT_TRUE(engine.compute(randomBatch(engine.graph(), 2, 0)).finite);
}

TEST(Diagnosis, AReshapeThatScramblesIsReplacedByTheRightRoles)
{
    const Repair repaired = repair(loadModel(sourcePath("resources/models/scrambling-reshape.netloom")));
    ASSERT_EQ(repaired.fixed.size(), 1U);
    EXPECT_EQ(repaired.fixed[0].severity, Severity::Warning);
    EXPECT_TRUE(contains(repaired.fixed[0].english(), "does not move axes"));
    EXPECT_TRUE(repaired.left.empty());
    EXPECT_EQ(repaired.model.root.find("reshape"), nullptr);
    EXPECT_EQ(analyse(repaired.model).find("pool1")->shape->text(), "224×224×1 HWC");
}

TEST(Diagnosis, SlipsOfTheKeysGetTheNearestName)
{
    expectDiagnosed({R"({"name": "a", "type": "Conv2d", "filters": 2, "kernel": 1})", "unknown-type", "a", "a",
                     "Did you mean Conv2D?", "Change the type of a to Conv2D"});
    expectDiagnosed(
        {R"({"name": "a", "type": "ReLU"})", "unknown-type", "a", "a", "\"ReLU\"", "Change the type of a to relu"});
    expectDiagnosed({R"({"name": "a", "type": "Dense", "unit": 2})", "unknown-attribute", "a", "a",
                     "Did you mean units?", "Rename unit to units"});
    expectDiagnosed({R"({"name": "a", "type": "Dense", "units": 2, "activation": "rleu"})", "bad-value", "a", "a",
                     "Did you mean relu?", "Set activation of a to relu"});
    expectDiagnosed({R"({"name": "a", "type": "Dense", "units": "12"})", "bad-value", "a", "a", "a whole number",
                     "Set units of a to 12"});
    expectDiagnosed({R"({"name": "a", "type": "Flatten", "inputs": ["imgae"]})", "dangling-name", "a", "a",
                     "Did you mean image?", "Connect image to a"});
    expectDiagnosed({R"({"name": "a", "type": "Flatten"})", "unknown-attribute", "", "", "Did you mean learning_rate?",
                     "Rename training.optimizer.learningrate to training.optimizer.learning_rate",
                     R"("training": {"optimizer": {"learningrate": 0.1}})"});
    expectDiagnosed({R"({"name": "a", "type": "Flatten"})", "bad-value", "", "", "must be an object",
                     R"(Set training.optimizer to {"type": "sgd"})", R"("training": {"optimizer": "sgd"})"});
}

TEST(Diagnosis, OtherFrameworksNamesKeepTheirMeaning)
{
    const std::string dense = R"({"name": "a", "type": "Dense", "units": 2, "activation": )";
    expectDiagnosed(
        {dense + R"("swish"})", "bad-value", "a", "a", "Did you mean silu?", "Set activation of a to silu"});
    expectDiagnosed({dense + R"("softmax"})", "bad-value", "a", "a", "softmax", "Use a Softmax layer instead"});
    expectDiagnosed({R"({"name": "a", "type": "Activation", "function": "softmax"})", "bad-value", "a", "a", "softmax",
                     "Use a Softmax layer instead"});
    expectDiagnosed({R"({"name": "a", "type": "Linear", "units": 2})", "unknown-type", "a", "a", "Dense",
                     "Change the type of a to Dense"});
    expectDiagnosed({R"({"name": "a", "type": "MaxPool2D", "kernel": 2, "padding": "valid"})", "bad-value", "a", "a",
                     "valid", "Set padding of a to 0"});
}

TEST(Diagnosis, BrokenWiringIsNamedOnce)
{
    expectDiagnosed({R"({"name": "a", "type": "Softmax", "inputs": ["b"]}, {"name": "b", "type": "Softmax"})", "cycle",
                     "a", "a", "a → b → a", "Connect image to a"});
    expectDiagnosed({R"({"name": "a", "type": "Add", "inputs": ["image", "image", "a"]})", "cycle", "a", "a", "a → a",
                     "Disconnect a from a"});
    expectDiagnosed({R"({"name": "a1", "type": "Flatten"}, {"name": "a1", "type": "Softmax"})", "bad-name", "a1", "a1",
                     "Two layers", "Call it a2"});
    expectDiagnosed({R"({"name": "a", "type": "Flatten", "inputs": ["image", "image"]})", "extra-input", "a", "a",
                     "at most 1", "Merge the inputs of a with Add"});
}

TEST(Diagnosis, ShapeMistakesAreBlamedOnTheLayerThatMadeTheSize)
{
    const std::string conv = R"({"name": "conv", "type": "Conv2D", "kernel": 3, )";
    const std::string add = R"(, {"name": "relu", "type": "Activation", "function": "relu"},
                                {"name": "add", "type": "Add", "inputs": ["image", "relu"]})";
    expectDiagnosed({conv + R"("filters": 8, "padding": 1})" + add, "shape-mismatch", "add", "conv", "3 against 8",
                     "Set filters of conv to 3"});
    expectDiagnosed({conv + R"("filters": 3})" + add, "shape-mismatch", "add", "conv", "16 against 14",
                     "Set padding of conv to same"});
    expectDiagnosed({conv + R"("filters": 3, "padding": 1, "stride": 2})" + add, "shape-mismatch", "add", "conv",
                     "16 against 8", "Pool image before add"});
    expectDiagnosed(
        {R"({"name": "flat", "type": "Flatten"}, {"name": "drop", "type": "Dropout"}, )" + conv + R"("filters": 1})",
         "wrong-axes", "conv", "flat", "gets 768 C", "Remove flat"});
    expectDiagnosed({conv + R"("filters": 6, "groups": 2})", "groups-do-not-divide", "conv", "conv", "3 input channels",
                     "Set groups of conv to 1"});
    expectDiagnosed({R"({"name": "pool", "type": "MaxPool2D", "kernel": 8}, )" + conv + R"("filters": 1})", "no-room",
                     "conv", "pool", "16 → 2 in pool", "Pad conv by 1"});
}

TEST(Diagnosis, ASoftmaxBeforeCrossEntropyIsRemoved)
{
    const Repair repaired =
        repair(chainOf(image + R"({"name": "soft", "type": "Softmax"}, {"name": "loss", "type": "CrossEntropyLoss"})"));
    ASSERT_EQ(repaired.fixed.size(), 1U);
    EXPECT_EQ(repaired.fixed[0].cause, "soft");
    EXPECT_EQ(repaired.model.root.layers.size(), 2U);
}

TEST(Diagnosis, ASoftmaxThatIsAnOutputStays)
{
    const Model model =
        repair(chainOf(image + R"({"name": "soft", "type": "Softmax"}, {"name": "loss", "type": "CrossEntropyLoss"})",
                       R"("outputs": ["soft"])"))
            .model;
    EXPECT_EQ(model.root.nameOf(model.root.outputs[0]), "soft");
    EXPECT_EQ(model.root.nameOf(model.root.find("loss")->inputs[0]), "image");
}

TEST(Diagnosis, ABypassedLayerIsPointedOut)
{
    expectDiagnosed({R"({"name": "drop", "type": "Dropout"}, {"name": "flat", "type": "Flatten", "inputs": ["image"]})",
                     "dead-end", "drop", "drop", "no effect", "Connect drop to flat"});
}

TEST(Diagnosis, ALastBatchOfOneUnderBatchNormGetsAnotherBatchSize)
{
    // The wrong attribute must still be fixable while the other error stands.
    const Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [13]}, {"name": "bn", "type": "BatchNorm"},
        {"name": "logits", "type": "Dense", "unit": 3}, {"name": "loss", "type": "CrossEntropyLoss"})",
                                R"("data": {"train": "builtin:wine"}, "training": {"batch_size": 53})");
    const Repair repaired = repair(model, gatherFacts(model));
    ASSERT_EQ(repaired.fixed.size(), 2U);
    EXPECT_EQ(repaired.fixed[1].cause, "bn");
    EXPECT_EQ(repaired.model.setting("training.batch_size"), Value(54));
}

TEST(Diagnosis, AMissingLossIsANoteThatOnlyStopsTraining)
{
    const Model model = chainOf(image + R"({"name": "flat", "type": "Flatten"})");
    const std::vector<Diagnostic> found = diagnoseWithFixes(model);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].severity, Severity::Note);
    EXPECT_EQ(found[0].fixes[0].label.english(), "Add CrossEntropyLoss after flat");
    EXPECT_EQ(trainingObstacle(model, found)->code, "no-loss");
    EXPECT_TRUE(repair(model).fixed.empty());
}

TEST(Diagnosis, AMissingLossTakesTheLogitsAndTheSharesStayTheOutput)
{
    const std::string start =
        R"({"name": "x", "type": "Input", "shape": [4]}, {"name": "fc", "type": "Dense", "units": 3)";
    for (const auto& [end, loss, output] :
         {std::tuple(R"(}, {"name": "p", "type": "Softmax"})", "CrossEntropyLoss", "p"),
          {R"(}, {"name": "p", "type": "Activation", "function": "sigmoid"})", "BinaryCrossEntropyLoss", "p"},
          {R"(, "activation": "sigmoid"})", "BinaryCrossEntropyLoss", "fc_sigmoid"}}) {
        const Fix fix = diagnoseWithFixes(chainOf(start + end)).at(0).fixes.at(0);
        EXPECT_EQ(fix.label.english(), "Add " + std::string(loss) + " after fc");
        EXPECT_TRUE(diagnoseWithFixes(fix.model).empty());
        EXPECT_EQ(fix.model.root.nameOf(fix.model.root.outputs.at(0)), output);
    }
}

TEST(Diagnosis, ANetworkInWhichNothingLearnsGetsAWarning)
{
    const Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [4]},
        {"name": "fc", "type": "Dense", "units": 3, "frozen": true}, {"name": "loss", "type": "CrossEntropyLoss"})");
    const Diagnostic found = diagnoseWithFixes(model).at(0);
    EXPECT_EQ(found.code, "all-frozen");
    EXPECT_TRUE(diagnoseWithFixes(found.fixes.at(0).model).empty());
}

TEST(Diagnosis, MistakesWithSequencesAndSkipsShowAtTheirCause)
{
    const std::string steps = R"({"name": "steps", "type": "Reshape", "shape": [-1, 16], "axes": "TC"}, )";
    const std::string join = R"(, {"name": "join", "type": "Concat", "inputs": ["up", "image"]})";
    const std::vector<Mistake> mistakes{
        {steps +
             R"({"name": "a", "type": "LSTM", "units": 4, "output": "last"}, {"name": "b", "type": "GRU", "units": 4})",
         "wrong-axes", "b", "a", "needs the axes T, C", "Set output of a to sequence"},
        {steps + R"({"name": "a", "type": "Conv2D", "filters": 4, "kernel": 3})", "wrong-axes", "a", "steps",
         "gets 48×16 TC", "Change the type of a to Conv1D"},
        {steps + R"({"name": "a", "type": "Attention", "heads": 5})", "groups-do-not-divide", "a", "a",
         "16 channels among 5 heads", "Set heads of a to 4"},
        {steps + R"({"name": "a", "type": "RNN", "units": 4, "bidirectional": true})", "bad-value", "a", "a",
         "one of no, concat", "Set bidirectional of a to concat"},
        {R"({"name": "down", "type": "MaxPool2D", "kernel": 3}, {"name": "up", "type": "Upsample", "factor": 3},
            {"name": "join", "type": "Concat", "inputs": ["up", "image"]})",
         "shape-mismatch", "join", "down", "down rounds off a height of 16", "Pad up to the size of image"},
        {R"({"name": "down", "type": "Conv2D", "filters": 3, "kernel": 3, "stride": 2, "padding": 1},
            {"name": "up", "type": "ConvTranspose2D", "filters": 3, "kernel": 3, "stride": 2, "padding": 1})" +
             join,
         "shape-mismatch", "join", "up", "15 against 16", "Set output_padding of up to 1"},
        {R"({"name": "down", "type": "MaxPool2D", "kernel": 2},
            {"name": "up", "type": "ConvTranspose2D", "filters": 3, "kernel": 3, "stride": 2})" +
             join,
         "shape-mismatch", "join", "up", "17 against 16", "Set padding of up to same"},
        {R"({"name": "down", "type": "MaxPool2D", "kernel": 4}, {"name": "up", "type": "Upsample"})" + join,
         "shape-mismatch", "join", "up", "8 against 16", "Set factor of up to 4"},
        {steps + R"({"name": "a", "type": "TransformerEncoder", "heads": 2, "feedforward": 16},
                    {"name": "a.linear1", "type": "Dense", "units": 16})",
         "bad-name", "a.linear1", "a.linear1", "both call a tensor a.linear1.weight", "Call it a_linear1"},
        {R"({"name": "a", "type": "Scale", "optimizer": {"type": "sgd", "lr": 0.1}})", "unknown-attribute", "a", "a",
         "Did you mean learning_rate?", "Rename optimizer.lr to optimizer.learning_rate"},
        {R"({"name": "a", "type": "Scale", "schedule": {"type": "multistep"}})", "missing-attribute", "a", "a",
         "schedule.milestones", "Set schedule.milestones of a to [5, 8]"},
    };
    for (const Mistake& mistake : mistakes)
        expectDiagnosed(mistake);
}

TEST(Diagnosis, VaryingLengthsThatCanNeverAgreeAreFoundWithoutData)
{
    const auto found = [](const std::string& branch) {
        return diagnoseWithFixes(chainOf(R"({"name": "x", "type": "Input", "shape": [null, 4], "axes": "TC"}, )" +
                                         branch + R"(, {"name": "sum", "type": "Add", "inputs": ["x", "last"]})" +
                                         loss));
    };
    const Diagnostic shrunk = found(R"({"name": "last", "type": "Conv1D", "filters": 4, "kernel": 3})").at(0);
    EXPECT_TRUE(contains(shrunk.english(), "from 100 steps of data, it gets 100 and 98"));
    EXPECT_EQ(shrunk.cause, "last");
    EXPECT_EQ(shrunk.fixes.at(0).label.english(), "Set padding of last to same");
    const Diagnostic halved =
        found(R"({"name": "last", "type": "Conv1D", "filters": 4, "kernel": 3, "stride": 2, "padding": 1})").at(0);
    EXPECT_EQ(halved.fixes.at(0).label.english(), "Pool x before sum");
    // Even lengths agree here, so only the data can tell.
    EXPECT_TRUE(
        found(R"({"name": "down", "type": "MaxPool1D", "kernel": 2}, {"name": "last", "type": "Upsample"})").empty());
}

TEST(Diagnosis, AFixNeverResizesTheTarget)
{
    const std::vector<Diagnostic> found = diagnoseWithFixes(chainOf(image + R"(
        {"name": "down", "type": "MaxPool2D", "kernel": 3, "rounding": "ceil"}, {"name": "up", "type": "Upsample", "factor": 3},
        {"name": "loss", "type": "MSELoss", "inputs": ["up", "image"]})"));
    ASSERT_EQ(found.at(0).fixes.size(), 1U);
    EXPECT_EQ(found[0].fixes[0].label.english(), "Crop up to the size of image");
}

TEST(Diagnosis, IndicesAndLogitsGoWhereTheyBelong)
{
    const auto firstFix = [](const std::string& layers) {
        return diagnoseWithFixes(chainOf(R"({"name": "x", "type": "Input", "shape": [9], )" + layers))
            .at(0)
            .fixes.at(0)
            .label.english();
    };
    const std::string embedding = R"(}, {"name": "a", "type": "Embedding", "vocabulary": 9, "width": 2})" + loss;
    EXPECT_EQ(firstFix(R"("axes": "T")" + embedding), "Set dtype of x to index");
    EXPECT_EQ(firstFix(R"("dtype": "index")" + embedding), "Set axes of x to T");
    EXPECT_EQ(firstFix(R"("axes": "T", "dtype": "index"}, {"name": "a", "type": "LSTM", "units": 2})" + loss),
              "Look x up in an Embedding");
    EXPECT_EQ(firstFix(R"("axes": "C"}, {"name": "a", "type": "Dense", "units": 1, "activation": "sigmoid"},
                          {"name": "loss", "type": "BinaryCrossEntropyLoss"})"),
              "Remove activation from a");
}

TEST(Diagnosis, RepairNeverThrowsAwayWhatItDoesNotKnow)
{
    for (const char* layer : {R"({"name": "a", "type": "Flatten", "quantise": true})",
                              R"({"name": "a", "type": "Dense", "units": 2, "activation": "cubic"})",
                              R"({"name": "a", "type": "Dense", "units": 2, "activation": "tanhshrink"})",
                              R"({"name": "a", "type": "Conv4D", "filters": 2, "kernel": 1})"}) {
        const Repair repaired = repair(chainOf(image + layer + loss));
        EXPECT_TRUE(repaired.fixed.empty()) << layer;
        EXPECT_EQ(repaired.left.size(), 1U) << layer;
    }
}

TEST(Diagnosis, HealthyModelsStayQuiet)
{
    EXPECT_TRUE(diagnoseWithFixes(branchingModel()).empty());
    for (const std::string name : {"cnn", "mlp", "resnet20"})
        EXPECT_TRUE(diagnoseWithFixes(loadModel(sourcePath("tests/models/" + name + ".netloom"))).empty()) << name;
}

TEST(Diagnosis, AnyMangledNetworkIsEitherExplainedOrRunsAlikeOnBothBackEnds)
{
    int ran = 0;
    int fixable = 0;
    for (std::size_t seed = 0; seed < 600 + layerSamples().size(); ++seed) {
        const Model model = mangled(seed < 600 ? branchingModel() : layerSamples()[seed - 600], Draws(seed));
        SCOPED_TRACE(modelText(model));
        const std::vector<Diagnostic> found = diagnoseWithFixes(model);
        for (const Diagnostic& diagnostic : found) {
            EXPECT_FALSE(contains(diagnostic.english(), "{"));
            fixable += diagnostic.fixes.empty() ? 0 : 1;
        }
        Repair repaired = repair(model);
        for (int byHand = 0; byHand < 3 && !repaired.left.empty() && !repaired.left[0].fixes.empty(); ++byHand)
            repaired = repair(repaired.left[0].fixes[0].model);
        const Analysis analysis = analyse(repaired.model);
        if (analysis.hasErrors() || analysis.graph.heads.empty())
            continue;
        Engine fast(analysis.graph, {.backends = {makeCpuBackend()}});
        Engine plain(analysis.graph, {.backends = {makeReferenceBackend()}});
        Batch batch;
        try {
            batch = randomBatch(analysis.graph, 4, seed, 15);
        } catch (const Error& error) {
            EXPECT_TRUE(contains(error.what(), "sequence"));
            continue;
        }
        const Verdict& wanted = plain.compute(batch);
        const Verdict& verdict = fast.compute(batch);
        ASSERT_EQ(verdict.finite, wanted.finite);
        if (wanted.finite) {
            EXPECT_NEAR(verdict.loss, wanted.loss, 1e-4 * std::abs(wanted.loss));
            EXPECT_NEAR(verdict.gradientNorm, wanted.gradientNorm, 1e-3 * wanted.gradientNorm);
        }
        ++ran;
    }
    EXPECT_GT(ran, 300);
    EXPECT_GT(fixable, 300);
}

} // namespace netloom::test
