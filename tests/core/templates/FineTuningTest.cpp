#include "templates/FineTuning.h"

#include "analysis/Freezing.h"
#include "base/Json.h"
#include "diagnosis/Diagnosis.h"
#include "graph/Edits.h"
#include "layers/Pretrained.h"
#include "storage/ModelData.h"
#include "support/DataFiles.h"
#include "support/Support.h"
#include "templates/Examples.h"

namespace netloom::test {
namespace {

Model fitted(const std::string& name, const std::string& data)
{
    const Model model = setByPath(findExample(name).model(), "data.train", data);
    return fineTuned(model, dataRequest(model, "train").read().summary);
}

std::string errorsOf(const Model& model)
{
    std::string errors;
    for (const Diagnostic& diagnostic : diagnoseWithFixes(model, gatherFacts(model)))
        errors += diagnostic.severity == Severity::Error ? diagnostic.english() : "";
    return errors;
}

/// A letter for each node of the root that has weights.
std::string statesOf(const Model& model)
{
    const Analysis analysis = analyse(model);
    std::string letters;
    for (const WeightState state : weightStates(model, analysis, levelOf(model, analysis)))
        if (state != WeightState::Plain)
            letters += " np~F"[int(state)];
    return letters;
}

TEST(FineTuning, TheNetworksHaveTheirPublishedSizes)
{
    for (const auto& [name, parameters] :
         {std::pair("resnet18", 11'689'512), {"resnet50", 25'557'032}, {"mobilenetv2", 3'504'872}})
        EXPECT_EQ(analyse(findExample(name).model()).parameters(), parameters);
}

TEST(FineTuning, PicturesGetANewLastLayerAndASuitableSize)
{
    const TemporaryFolder folder;
    for (const char* name : {"ash/1", "ash/2", "elm/1", "elm/2", "oak/1", "oak/2"})
        writePng(folder / (name + std::string(".png")), 150, 300,
                 std::vector<std::uint8_t>(std::size_t(150) * 300, name[0] + name[4]));
    const Model model = fitted("resnet18", folder.path());
    EXPECT_EQ(errorsOf(model), "");
    EXPECT_EQ(toJson(model.root.find("fc")->attributes), R"({"units": 3, "rate_multiplier": 10, "pretrained": false})");
    EXPECT_EQ(analyse(model).find("image")->shape->sizes, (Sizes{3, 160, 160}));
    EXPECT_EQ(statesOf(model), "ppppppppppn");
    EXPECT_TRUE(contains(errorOf([&] { fitted("minilm-classifier", folder.path()); }), "takes text"));
}

TEST(FineTuning, SmallGreyArraysAreEnlargedAndColoured)
{
    const Model model = fitted("mobilenetv2", "builtin:digits");
    EXPECT_EQ(errorsOf(model), "");
    EXPECT_EQ(analyse(model).find("enlarge")->shape->sizes, (Sizes{3, 128, 128}));
    const Model bundled = findExample("mobilenetv2").model();
    EXPECT_EQ(withoutFit(model).root.layers.size(), bundled.root.layers.size());
    EXPECT_EQ(withoutFit(model).root.find("image")->attributes, bundled.root.find("image")->attributes);
    EXPECT_TRUE(contains(errorOf([] { fitted("resnet18", "builtin:wine"); }), "takes pictures"));
}

TEST(FineTuning, OtherDataLeavesTheUsersOwnLayersAlone)
{
    Model model = findExample("resnet18").model();
    const LayerId image = model.root.find("image")->id;
    model = insertAfter(std::move(model), image, {.name = "colour", .type = "Dropout"});
    EXPECT_NE(withoutFit(model).root.find("colour"), nullptr);
}

TEST(FineTuning, AnEncoderReadsTheLongestTextAndNothingElse)
{
    const TemporaryFolder folder;
    std::string table = "shop,review,stars,label\n";
    for (int row = 0; row < 30; ++row)
        table += "s" + std::to_string(row % 3) + ",the parcel came " + std::to_string(row) + " days late," +
                 std::to_string(row % 5) + (row % 2 ? ",good\n" : ",bad\n");
    const Model model = fitted("minilm-classifier", folder.write("reviews.csv", table));
    EXPECT_EQ(errorsOf(model), "");
    EXPECT_EQ(toJson(model.setting("data.ignore")), R"(["shop", "stars"])");
    EXPECT_EQ(statesOf(model), "FFn");
}

TEST(FineTuning, ATaggerReadsTheWordsOfAFileWithMoreColumns)
{
    const TemporaryFolder folder;
    const Model model =
        fitted("bert-tagger", folder.write("t.conll", "Ada NNP B-NP B-PER\nwrote VBD B-VP O\n\nIt PRP B-NP O\n"));
    EXPECT_EQ(toJson(model.setting("data.ignore")), R"(["#2", "#3"])");
}

TEST(Freezing, UpToALayerMovesTheBorderBothWays)
{
    Model model = findExample("resnet18").model();
    const auto freeze = [&](const char* name) {
        return statesOf(model = frozenUpTo(model, model.root.find(name)->id));
    };
    EXPECT_EQ(freeze("global_pool"), "FFFFFFFFFFp");
    EXPECT_EQ(freeze("layer2.0"), "FFFFFpppppp");
    EXPECT_EQ(statesOf(ungroupKeepingPretrained(model, model.root.find("layer1.1")->id).model), "FFFFFFFFpppppp");
    EXPECT_EQ(statesOf(unfrozen(model)), "ppppppppppp");
    EXPECT_TRUE(contains(errorOf([&] { model = frozenUpTo(model, model.blocks.at("basic").find("bn1")->id); }),
                         "runs more than once"));
}

TEST(Freezing, InsideABlockThatRunsOnce)
{
    Model model = findExample("minilm-classifier").model();
    model = frozenUpTo(model, model.blocks.at("encoder").find("3")->id);
    EXPECT_EQ(statesOf(model), "F~n");
    for (const Analysis analysis = analyse(model); const Parameter& parameter : analysis.graph.parameters)
        EXPECT_EQ(parameter.frozen, parameter.name < "encoder.4") << parameter.name;
    EXPECT_EQ(statesOf(frozenUpTo(model, model.root.find("embeddings")->id)), "Fpn");
}

} // namespace
} // namespace netloom::test
