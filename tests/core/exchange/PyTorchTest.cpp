#include "analysis/Analysis.h"
#include "exchange/Export.h"
#include "graph/Edits.h"
#include "support/Support.h"

// The code is run and compared with the engine in tests/peers.
namespace netloom::test {
namespace {

const ExportFormat& pytorch()
{
    return exportFormats().front();
}

Model imageInput()
{
    return modelOf(R"({"name": "image", "type": "Input", "shape": [8, 8, 2], "axes": "HWC"})");
}

TEST(PyTorchExport, CoversEveryTypeAndChoiceInTheCatalogue)
{
    const Model start = imageInput();
    for (const PaletteEntry& entry : palette()) {
        Layer layer = entry.make(start.root);
        layer.inputs.assign(entry.type->leastInputs, {.id = start.root.layers.front()->id});
        const Model model = addLayer(start, layer);
        EXPECT_TRUE(contains(pytorch().write(model), "class Model(nn.Module):")) << entry.label;
        for (const Attribute& attribute : entry.type->attributes) {
            for (const std::string& choice : attribute.choices) {
                const Model varied = setAttribute(model, nextId(start), attribute.key, choice);
                EXPECT_TRUE(analyse(varied).hasErrors() || !pytorch().write(varied).empty()) << entry.label << choice;
            }
        }
    }
}

TEST(PyTorchExport, MovesAxesOnlyWhereItMust)
{
    const std::string code =
        pytorch().write(chainOf(R"({"name": "image", "type": "Input", "shape": [8, 8, 2], "axes": "HWC"},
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
    const std::string code = pytorch().write(chainOf(R"({"name": "class", "type": "Input", "shape": [2]},
        {"name": "a\"\nprint(1) #", "type": "Dense", "units": 1})",
                                                     R"("name": "\"\"\"\nprint(2) ")"));
    EXPECT_TRUE(contains(code, "def forward(self, class_layer):"));
    EXPECT_TRUE(contains(code, R"(STORED_NAMES = {"a__print_1___": "a\"\nprint(1) #"})"));
    EXPECT_FALSE(contains(code, "\nprint"));
}

TEST(PyTorchExport, KnowsItsOwnUnchangedFiles)
{
    const std::string code = pytorch().write(imageInput());
    EXPECT_TRUE(pytorch().isUntouched(code));
    EXPECT_FALSE(pytorch().isUntouched(code + "# Mine\n"));
    EXPECT_FALSE(pytorch().isUntouched("x"));
}

TEST(PyTorchExport, RefusesANetworkWithErrors)
{
    EXPECT_TRUE(contains(errorOf([] { pytorch().write(modelOf(R"({"name": "odd", "type": "Dens"})")); }), "odd"));
    EXPECT_TRUE(contains(errorOf([] { pytorch().write({}); }), "no outputs"));
}

} // namespace
} // namespace netloom::test
