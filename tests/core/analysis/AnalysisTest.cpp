#include "analysis/Analysis.h"
#include "analysis/Order.h"
#include "graph/Edits.h"
#include "layers/ModelSchema.h"
#include "storage/ModelFile.h"
#include "support/Networks.h"
#include "support/Support.h"

#include <algorithm>

namespace netloom::test {
namespace {

/// The shape that one layer gives after an Input, or else its problem's code.
std::string after(const std::string& input, const std::string& layer)
{
    const Analysis analysis =
        analyse(chainOf(R"({"name": "x", "type": "Input", )" + input + R"(}, {"name": "y", )" + layer + "}"));
    return analysis.problems.empty() ? analysis.find("y")->shape->text() : std::string(analysis.problems[0].code);
}

const std::string chw = R"("shape": [4, 11, 8], "axes": "CHW")";
const std::string hwc = R"("shape": [11, 8, 4], "axes": "HWC")";
const std::string sequence = R"("shape": [null, 6], "axes": "TC")";

} // namespace

TEST(Order, TheSizeOfAnIdCostsNoMemory)
{
    Graph graph;
    graph.layers.push_back(std::make_shared<const Layer>(Layer{.id = LayerId(UINT32_MAX - 1), .name = "last"}));
    EXPECT_EQ(orderLayers(graph).layers, graph.layers);
}

TEST(Analysis, LayersFindTheirAxesByRoleAndKeepTheOrder)
{
    const std::string conv = R"("type": "Conv2D", "filters": 6, "kernel": [3, 2])";
    EXPECT_EQ(after(chw, conv), "6×9×7 CHW");
    EXPECT_EQ(after(hwc, conv), "9×7×6 HWC");
    EXPECT_EQ(after(chw, R"("type": "Dense", "units": 2)"), "2×11×8 CHW");
    EXPECT_EQ(after(sequence, R"("type": "Dense", "units": 2)"), "T×2 TC");
    EXPECT_EQ(after(sequence, R"("type": "GlobalMaxPool")"), "6 C");
    EXPECT_EQ(after(sequence, conv), code::wrongAxes);
}

TEST(Analysis, WindowsFollowPyTorchsSizes)
{
    EXPECT_EQ(after(chw, R"("type": "Conv2D", "filters": 1, "kernel": 4, "stride": 3, "padding": "same")"),
              "1×4×3 CHW");
    EXPECT_EQ(after(chw, R"("type": "Conv2D", "filters": 1, "kernel": 3, "dilation": 3, "padding": [0, 1])"),
              "1×5×4 CHW");
    EXPECT_EQ(after(chw, R"("type": "MaxPool2D", "kernel": 3)"), "4×3×2 CHW");
    EXPECT_EQ(after(chw, R"("type": "MaxPool2D", "kernel": 3, "rounding": "ceil")"), "4×4×3 CHW");
    // Rounding up alone would give 7 rows, but the last window would start in the padding.
    EXPECT_EQ(after(chw, R"("type": "AvgPool2D", "kernel": 2, "padding": 1, "rounding": "ceil")"), "4×6×5 CHW");
    EXPECT_EQ(after(chw, R"("type": "MaxPool2D", "kernel": 9, "stride": 4)"), code::noRoom);
    EXPECT_EQ(after(chw, R"("type": "MaxPool2D", "kernel": 2, "padding": 2)"), code::badValue);
}

TEST(Analysis, ReshapeKeepsTheCountAndAVaryingLength)
{
    EXPECT_EQ(after(chw, R"("type": "Reshape", "shape": [-1, 4], "axes": "TC")"), "88×4 TC");
    EXPECT_EQ(after(chw, R"("type": "Reshape", "shape": [-1, 5], "axes": "TC")"), code::reshapeCount);
    EXPECT_EQ(after(chw, R"("type": "Reshape", "shape": [-1, -1], "axes": "TC")"), code::badValue);
    EXPECT_EQ(after(sequence, R"("type": "Reshape", "shape": [null, 2, -1], "axes": "TWC")"), "T×2×3 TWC");
    EXPECT_EQ(after(sequence, R"("type": "Reshape", "shape": [6, -1], "axes": "CT")"), code::varyingLength);
    EXPECT_EQ(after(sequence, R"("type": "Flatten")"), code::varyingLength);
}

TEST(Analysis, MergesBroadcastButLossesDoNot)
{
    const auto merged = [](const std::string& type, const std::string& first, const std::string& second) {
        const Analysis analysis =
            analyse(modelOf(R"({"name": "a", "type": "Input", )" + first + R"(}, {"name": "b", "type": "Input", )" +
                            second + R"(}, {"name": "y", "inputs": ["a", "b"], "type": ")" + type + "\"}"));
        return analysis.problems.empty() ? analysis.find("y")->shape->text() : std::string(analysis.problems[0].code);
    };
    EXPECT_EQ(merged("Add", R"("shape": [4])", hwc), "11×8×4 HWC");
    EXPECT_EQ(merged("Add", chw, hwc), "4×11×8 CHW");
    EXPECT_EQ(merged("Add", chw, R"("shape": [5])"), code::shapeMismatch);
    EXPECT_EQ(merged("Concat", hwc, R"("shape": [5])"), "11×8×9 HWC");
    EXPECT_EQ(merged("MSELoss", chw, R"("shape": [4])"), code::shapeMismatch);
    EXPECT_EQ(merged("MSELoss", R"("shape": [4, 1], "axes": "CT")", R"("shape": [4])"), "1");
}

TEST(Analysis, CountsParametersAsPyTorchDoes)
{
    EXPECT_EQ(analyse(loadModel(sourcePath("tests/models/mlp.netloom"))).parameters(), 235146);
    EXPECT_EQ(analyse(loadModel(sourcePath("tests/models/cnn.netloom"))).parameters(), 421642);
    EXPECT_EQ(analyse(loadModel(sourcePath("tests/models/resnet20.netloom"))).parameters(), 272474);
    EXPECT_EQ(analyse(branchingModel()).find("again")->parameters, 0);
}

TEST(Analysis, LayersMayComeInAnyOrder)
{
    Model model = branchingModel();
    std::ranges::reverse(model.root.layers);
    const Analysis reversed = analyse(model);
    EXPECT_TRUE(reversed.problems.empty());
    for (const AnalysedLayer& layer : analyse(branchingModel()).layers)
        EXPECT_EQ(reversed.find(layer.path)->shape, layer.shape);
}

TEST(Analysis, HugeSizesAreRefusedWithoutOverflow)
{
    const std::string huge = R"("shape": [1000000, 1000, 1000], "axes": "CHW")";
    EXPECT_EQ(after(R"("shape": [1e12, 1e12, 1e12], "axes": "CHW")", R"("type": "Flatten")"), code::tooLarge);
    EXPECT_EQ(after(huge, R"("type": "Dense", "units": 1000000000)"), code::tooLarge);
    EXPECT_EQ(after(huge, R"("type": "Conv2D", "filters": 1, "kernel": 1000000, "padding": 1000000)"), code::tooLarge);
    EXPECT_EQ(after(chw, R"("type": "Dense", "units": 1e30)"), code::badValue);
}

TEST(Analysis, AVeryLongChainNeedsNoDeepStack)
{
    std::string layers = R"({"name": "0", "type": "Input", "shape": [2]})";
    for (int index = 30000; index > 0; --index)
        layers += R"(, {"name": ")" + std::to_string(index) + R"(", "type": "Softmax", "inputs": [")" +
                  std::to_string(index - 1) + "\"]}";
    EXPECT_EQ(analyse(modelOf(layers)).layers.back().shape->text(), "2 C");
}

} // namespace netloom::test
