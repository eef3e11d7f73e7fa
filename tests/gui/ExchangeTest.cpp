#include "gui/RunTest.h"

#include "base/Files.h"
#include "graph/Edits.h"
#include "storage/ModelFile.h"
#include "storage/ModelWeights.h"

#include <QAbstractButton>
#include <QInputDialog>
#include <QPlainTextEdit>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

using test::contains;

constexpr const char* caffeNet = R"(
    layer { name: "images" type: "Data" top: "images" top: "label" data_param { source: "db" batch_size: 8 } }
    layer { name: "scores" type: "InnerProduct" bottom: "images" top: "scores" inner_product_param { num_output: 3 } }
    layer { name: "odd" type: "Python" bottom: "scores" top: "odd" python_param { module: "mine" layer: "Odd" } })";

class Exchange : public RunTest {
protected:
    void pressButton(const QString& name) const
    {
        static_cast<QAbstractButton&>(widget(name, &widget("export"))).click();
    }

    void preview(const QString& format) const
    {
        command(format);
        waitUntil([this] { return widget("Save", &widget("export")).isEnabled(); });
    }

    void exportTo(const QString& format, const std::string& file)
    {
        preview(format);
        willChoose(folder / file);
        pressButton("Save");
        waitUntil([this] { return !find("export"); });
    }

    void willType(const QString& text)
    {
        willHandle([text](QWidget& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue(text);
            static_cast<QInputDialog&>(dialog).accept();
        });
    }
};

TEST_F(Exchange, CodeIsPreviewedAndThenWritten)
{
    openExample("digits");
    preview("PyTorch code");
    const std::string shown = widget("export").findChild<QPlainTextEdit*>()->toPlainText().toStdString();
    willChoose(folder / "net");
    pressButton("Save");
    waitUntil([this] { return !find("export"); });
    EXPECT_TRUE(contains(shown, "class Model"));
    EXPECT_TRUE(contains(shown, readFile(folder / "net.py")));
}

TEST_F(Exchange, WhatCannotBeExportedIsShownOnItsLayer)
{
    openExample("transformer");
    command("Caffe prototxt");
    waitUntil([this] { return find("Show the layer"); });
    EXPECT_FALSE(widget("Save", &widget("export")).isEnabled());
    pressButton("Show the layer");
    EXPECT_TRUE(contains(shownText(&widget("export")), document().model().find(document().selection().only())->name));
}

TEST_F(Exchange, ATrainingJobIsAFolderWithItsScripts)
{
    openExample("digits");
    willChoose(folder / "digits.job");
    command("Export training job");
    waitUntil([this] { return bool(contains(shownText(), "submit job.slurm")); });
    EXPECT_EQ(modelText(loadModel(folder / "digits.job/model.netloom")), modelText(document().model()));
    EXPECT_TRUE(contains(readFile(folder / "digits.job/launch.sh"), "mpirun"));
    EXPECT_TRUE(contains(readFile(folder / "digits.job/job.slurm"), "#SBATCH"));
}

TEST_F(Exchange, ANetworkWithErrorsIsNotExported)
{
    openExample("zero-width");
    command("ONNX model");
    waitUntil([this] { return bool(contains(shownText(&widget("export")), "pool1")); });
    EXPECT_FALSE(widget("Save", &widget("export")).isEnabled());
}

TEST_F(Exchange, ATrainedNetworkLeavesComesBackAndIsFineTuned)
{
    openExample("digits");
    trainFor("1");
    const Weights trained = readWeights(worker().folder() / "weights.safetensors");
    exportTo("ONNX model", "digits.onnx");

    willAnswer(QMessageBox::Discard);
    dropFile(folder / "digits.onnx");
    waitUntil([this] { return worker().state() == Worker::State::Idle && !window->proposing(); });
    EXPECT_EQ(readWeights(weightsFile(document().model())).at("conv2.weight"), trained.at("conv2.weight"));

    Model model = setByPath(document().model(), "layers.logits.units", 12);
    model = netloom::addLayer(
        model, {.name = "loss", .type = "CrossEntropyLoss", .inputs = {{.id = layer("logits").layer->id}}});
    for (const auto& [key, value] : Value::Object{{"data.train", "builtin:digits"}, {"layers.conv2.frozen", true}})
        model = setByPath(model, key, value);
    document().edit(model);
    settle();
    const Diagnostic misfit = document().diagnostics().at(0);
    const auto afresh = std::ranges::find_if(
        misfit.fixes, [](const Fix& fix) { return bool(contains(fix.label.english(), "afresh")); });
    ASSERT_NE(afresh, misfit.fixes.end());
    document().apply(*afresh);
    willChoose(folder / "tuned.netloom");
    command("Save as");
    EXPECT_EQ(loadModel(folder / "tuned.netloom").setting("weights").text(), "tuned.safetensors");
    press("F5");
    waitForEnd();
    const Weights tuned = readWeights(worker().folder() / "weights.safetensors");
    EXPECT_EQ(tuned.at("conv2.weight"), trained.at("conv2.weight"));
    EXPECT_EQ(tuned.at("logits.bias").elements(), 12);
}

TEST_F(Exchange, AMissingShapeIsAskedForAndAnUnknownLayerStays)
{
    willType("one by two");
    willType("1, 4, 4");
    window->openPath(folder.write("net.txt", caffeNet));
    waitUntil([this] { return document().model().root.find("odd") != nullptr; });
    EXPECT_EQ(shapeOf("scores"), "3 C");
    EXPECT_EQ(layer("odd").layer->type, "Caffe:Python");
    EXPECT_TRUE(document().path().empty());
    EXPECT_TRUE(find("Add its solver"));
}

} // namespace

} // namespace netloom::gui
