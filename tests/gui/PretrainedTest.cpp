#include "canvas/NodeItem.h"
#include "graph/Edits.h"
#include "gui/RunTest.h"
#include "storage/ModelFile.h"
#include "storage/Safetensors.h"
#include "support/DataFiles.h"
#include "support/LoopbackHub.h"
#include "templates/Examples.h"

#include <QAbstractButton>
#include <QPlainTextEdit>

#include <atomic>

namespace netloom::gui {

namespace {

using test::contains;
using test::LoopbackHub;

class Pretrained : public RunTest {
protected:
    Pretrained()
    {
        qputenv("HF_ENDPOINT", hub.address().c_str());
        qputenv("no_proxy", "*");
        for (const char* name : {"XDG_CACHE_HOME", "HF_HUB_CACHE"})
            qputenv(name, (folder / "cache").c_str());
        qunsetenv("HF_HUB_OFFLINE");
    }

    /// The dialog that comes is left open.
    void askToTrain()
    {
        bool hasCome = false;
        willHandle([&](QWidget&) { hasCome = true; });
        command("Train");
        waitUntil([&] { return hasCome; });
    }

    QWidget& downloadDialog() const
    {
        waitUntil([&] { return find("startDownload") && find("startDownload")->isEnabled(); });
        return widget("download");
    }

    const std::string weights = weightsBytes(
        {{"hidden.weight", Tensor(DataType::Float32, {32, 13})}, {"hidden.bias", Tensor(DataType::Float32, {32})}}, {});
    std::atomic<bool> refuses = false;
    LoopbackHub hub{[this](const LoopbackHub::Request&) {
        return refuses ? LoopbackHub::status(503) : LoopbackHub::file(weights);
    }};
};

TEST_F(Pretrained, ADroppedFolderReplacesTheLastLayerAndOneActionFreezes)
{
    for (const std::string name : {"ash/1", "ash/2", "elm/1", "elm/2"})
        test::writePng(folder / ("trees/" + name + ".png"), 4, 4, std::vector<std::uint8_t>(16, name[0] + name[4]));
    openExample("resnet18");
    EXPECT_EQ(look("fc").weights, WeightState::Pretrained);
    dropFile(folder / "trees");
    settle();
    EXPECT_EQ(layer("fc").shape->sizes, Sizes{2});
    EXPECT_EQ(look("fc").weights, WeightState::New);

    document().select({.layers = {layer("layer3.1").source}});
    command("Freeze up to here");
    EXPECT_EQ(look("layer3.1").weights, WeightState::Frozen);
    EXPECT_EQ(look("layer4.0").weights, WeightState::Pretrained);
    document().undo();
    EXPECT_EQ(look("conv1").weights, WeightState::Pretrained);

    askToTrain();
    EXPECT_TRUE(contains(shownText(&downloadDialog()), "Download timm/resnet18.a1_in1k, 44.6 MiB?"));
    dynamic_cast<QDialog&>(downloadDialog()).reject();
    EXPECT_FALSE(worker().active());
    EXPECT_TRUE(hub.requests().empty());
}

TEST_F(Pretrained, TrainingFollowsADownloadThatWasTriedAgain)
{
    const Model wine = setByPath(findExample("wine").model(), "layers.logits.pretrained", false);
    saveModel(setByPath(wine, "weights", "hf:lab/wine"), folder / "m.netloom");
    open(folder / "m.netloom");
    EXPECT_TRUE(hub.requests().empty());
    askToTrain();
    EXPECT_TRUE(contains(shownText(&downloadDialog()), "Download lab/wine, 1."));

    const auto agree = [&] { dynamic_cast<QAbstractButton&>(widget("startDownload")).click(); };
    refuses = true;
    agree();
    EXPECT_TRUE(contains(shownText(&downloadDialog()), "status 503"));
    refuses = false;
    agree();
    waitUntil([&] { return worker().end().has_value(); });
    EXPECT_EQ(worker().end()->status, RunStatus::Finished);
    settle();
    EXPECT_TRUE(document().diagnostics().empty());
}

TEST_F(Pretrained, AFormulasMistakeIsUnderlinedAsItIsTyped)
{
    openExample("vae");
    document().reveal(layer("code").source);
    auto& edit = *widget("expression").findChild<QPlainTextEdit*>();
    edit.setFocus();
    press("Ctrl+A");
    type("a + exq(b)");
    ASSERT_EQ(edit.extraSelections().size(), 1);
    EXPECT_EQ(edit.extraSelections().front().cursor.selectedText().toStdString(), "exq");
    settle();
    command("Apply the first fix");
    EXPECT_EQ(edit.toPlainText().toStdString(), "a + exp(b)");
    EXPECT_TRUE(edit.extraSelections().isEmpty());
    press("Ctrl+Z");
    EXPECT_EQ(edit.toPlainText().toStdString(), "a + exq(b)");
}

} // namespace

} // namespace netloom::gui
