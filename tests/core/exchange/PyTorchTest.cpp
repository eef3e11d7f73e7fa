#include "analysis/Analysis.h"
#include "checkup/LayerSamples.h"
#include "exchange/Export.h"
#include "graph/Edits.h"
#include "layers/ModelSchema.h"
#include "support/Support.h"

#include <fmt/format.h>

#include <set>

// The code is run and compared with the engine in tests/peers.
namespace netloom::test {
namespace {

const ExportFormat& pytorch()
{
    return exportFormats().front();
}

std::string written(const Model& model, const Value& preprocessing = {})
{
    return pytorch().write(model, {.preprocessing = preprocessing}).bytes;
}

Model imageInput()
{
    return modelOf(R"({"name": "image", "type": "Input", "shape": [8, 8, 2], "axes": "HWC"})");
}

TEST(PyTorchExport, CoversEveryTypeAndChoiceInTheCatalogue)
{
    std::set<std::string> types;
    for (const Model& sample : layerSamples()) {
        EXPECT_TRUE(contains(written(sample), "class Model(nn.Module):")) << sampleName(sample);
        const Layer& subject = *sample.root.find("it");
        types.insert(sample.root.find("x")->type);
        if (!types.insert(subject.type).second)
            continue;
        for (const Attribute& attribute : findLayerType(subject.type)->attributes) {
            for (const std::string& choice : attribute.choices) {
                const Model varied = setAttribute(sample, subject.id, attribute.key, choice);
                EXPECT_TRUE(analyse(varied).hasErrors() || !written(varied).empty()) << subject.type << choice;
            }
        }
    }
    EXPECT_EQ(types.size(), catalogue().size());
}

TEST(PyTorchExport, WritesEachOptimiserAndScheduleDifferently)
{
    for (const std::string rule : {"optimizer", "schedule"}) {
        const std::vector<std::string>& choices = findAttribute(modelSchema(), "training." + rule + ".type")->choices;
        std::set<std::string> files;
        for (const std::string& choice : choices) {
            const std::string more = choice == "multistep" ? R"(, "milestones": [2])" : "";
            files.insert(written(
                chainOf(R"({"name": "x", "type": "Input", "shape": [2]}, {"name": "out", "type": "Dense", "units": 1})",
                        fmt::format(R"("training": {{"{}": {{"type": "{}"{}}}}})", rule, choice, more))));
        }
        EXPECT_EQ(files.size(), choices.size()) << rule;
    }
}

TEST(PyTorchExport, DefinesOnlyTheHelpersThatItUses)
{
    const auto tagger = [](const std::string& length) {
        return written(chainOf(R"({"name": "x", "type": "Input", "shape": [)" + length + R"(, 2], "axes": "TC"},
            {"name": "lstm", "type": "LSTM", "units": 3, "output": "last"})"));
    };
    EXPECT_TRUE(contains(tagger("5"), "\nimport torch\nfrom torch import nn\n\n\nclass Model(nn.Module):"));
    const std::string varying = tagger("null");
    EXPECT_TRUE(contains(varying, "def forward(self, x, *, x_length=None):"));
    EXPECT_TRUE(contains(varying, "lstm = run_packed(self.lstm, x, x_length)[1][0][-1]\n"));
    for (const char* helper : {"def run_packed(", "def trimmed(", "def masked(", "def padding_mask("})
        EXPECT_TRUE(contains(varying, helper)) << helper;
    EXPECT_FALSE(contains(varying, "by_sample"));
}

TEST(PyTorchExport, CallsASharedModuleAgainUnlessItsSettingsDiffer)
{
    const std::string code = written(chainOf(R"({"name": "x", "type": "Input", "shape": [2, 9], "axes": "CT"},
        {"name": "early", "type": "Conv1D", "filters": 2, "kernel": 2, "stride": 2, "share": "conv"},
        {"name": "conv", "type": "Conv1D", "filters": 2, "kernel": 2},
        {"name": "again", "type": "Conv1D", "filters": 2, "kernel": 2, "share": "conv"})"));
    EXPECT_TRUE(contains(code, "self.conv = nn.Conv1d(2, 2, 2)\n"
                               "        self.early = Sharing(self.conv, nn.Conv1d(2, 2, 2, stride=2))\n\n"));
    EXPECT_TRUE(contains(code, "again = self.conv(conv)\n"));
}

TEST(PyTorchExport, MovesAxesOnlyWhereItMust)
{
    const std::string code = written(chainOf(R"({"name": "image", "type": "Input", "shape": [8, 8, 2], "axes": "HWC"},
        {"name": "conv", "type": "Conv2D", "filters": 4, "kernel": 3, "stride": 2, "padding": "same", "activation": "relu"},
        {"name": "pool", "type": "MaxPool2D", "kernel": 2}, {"name": "flat", "type": "Flatten"})"));
    EXPECT_TRUE(contains(code, "self.conv = nn.Conv2d(2, 4, 3, stride=2)\n"));
    EXPECT_TRUE(contains(code, "conv = F.relu(self.conv(F.pad(image.permute(0, 3, 1, 2), (0, 1, 0, 1))))\n"
                               "        pool = F.max_pool2d(conv, 2)\n"
                               "        flat = pool.permute(0, 2, 3, 1).flatten(1)\n"
                               "        return flat\n"));
}

TEST(PyTorchExport, KeepsNamesOutOfTheCode)
{
    const std::string code = written(chainOf(R"({"name": "class", "type": "Input", "shape": [2]},
        {"name": "a\"\nprint(1) #", "type": "Dense", "units": 1})",
                                             R"("name": "\"\"\"\nprint(2) ")"));
    EXPECT_TRUE(contains(code, "def forward(self, class_layer):"));
    EXPECT_TRUE(contains(code, R"(STORED_NAMES = {"a__print_1___": "a\"\nprint(1) #"})"));
    EXPECT_FALSE(contains(code, "\nprint"));
}

TEST(PyTorchExport, KnowsItsOwnUnchangedFiles)
{
    const std::string code = written(imageInput());
    EXPECT_TRUE(pytorch().isUntouched(code));
    EXPECT_FALSE(pytorch().isUntouched(code + "# Mine\n"));
    EXPECT_FALSE(pytorch().isUntouched("x"));
}

TEST(PyTorchExport, RefusesANetworkWithErrors)
{
    EXPECT_TRUE(contains(errorOf([] { written(modelOf(R"({"name": "odd", "type": "Dens"})")); }), "odd"));
    EXPECT_TRUE(contains(errorOf([] { written({}); }), "no outputs"));
}

} // namespace
} // namespace netloom::test
