#include "cli/CommandLine.h"
#include "data/Source.h"
#include "storage/ModelFile.h"
#include "storage/Safetensors.h"

namespace netloom::test {
namespace {

constexpr const char* caffeNet = R"(
    layer { name: "image" type: "Data" top: "image" top: "label" data_param { source: "db" batch_size: 8 } }
    layer { name: "scores" type: "InnerProduct" bottom: "image" top: "scores" inner_product_param { num_output: 3 } })";

class ExchangeCommands : public CommandLine {
protected:
    /// `images` holds three of 8×8. Unlike a table, they go into any network unchanged.
    void SetUp() override
    {
        environment.push_back("XDG_CACHE_HOME=" + (folder / "cache").string());
        std::string images("\0\0\x08\x03\0\0\0\x03\0\0\0\x08\0\0\0\x08", 16);
        for (int pixel = 0; pixel < 3 * 8 * 8; ++pixel)
            images.push_back(char(pixel * pixel));
        folder.write("images", images);
    }

    void trainDigits() const
    {
        succeed("new digits --out m");
        succeed("train m --steps 20 --out run");
        std::filesystem::copy(folder / "run/weights.safetensors", folder / "w");
        succeed("fix m --set weights=w --set data=null --out trained");
    }

    Tensor logitsOf(const std::string& subject) const
    {
        succeed("predict " + subject + " --data images --out p.npz");
        return readSource(folder / "p.npz").valuesOf("logits")->converted(DataType::Float64);
    }

    void expectSameLogits(const std::string& subject) const
    {
        const Tensor wanted = logitsOf("trained");
        const Tensor found = logitsOf(subject);
        ASSERT_EQ(found.sizes(), wanted.sizes());
        for (std::int64_t index = 0; index < found.elements(); ++index)
            ASSERT_NEAR(found.values<double>()[index], wanted.values<double>()[index], 1e-5) << subject;
    }
};

TEST_F(ExchangeCommands, AnExportComesBackWithTheSameOutputsWhateverItsName)
{
    trainDigits();
    succeed("export run --format onnx --out net.txt");
    expectSameLogits("net.txt");
    succeed("export run --format caffe --out net.prototxt");
    const Value report = succeed("import net.prototxt --weights net.caffemodel --out back.netloom --json").json();
    EXPECT_EQ(report["format"].text(), "caffe");
    EXPECT_EQ(report["parameters"], succeed("check m --json").json()["parameters"]);
    expectSameLogits("back.netloom");
    EXPECT_EQ(loadModel(folder / "back.netloom").setting("weights").text(), "back.safetensors");
    expectRefusal("import net.txt --weights net.caffemodel --out other.netloom", {"net.caffemodel"});

    succeed("export net.txt --format pytorch --out net.py");
    EXPECT_EQ(readWeights(folder / "net_weights.safetensors").at("conv2.weight"),
              readWeights(folder / "run/weights.safetensors").at("conv2.weight"));
}

TEST_F(ExchangeCommands, WhatAFormatLacksIsRefusedOnItsLayerAndNothingIsWritten)
{
    succeed("new vowels --out m");
    const Outcome refused = run("export m --format caffe --out out/net.prototxt --json");
    EXPECT_EQ(refused.status, 1);
    const Value first = refused.json()["diagnostics"].items().at(0);
    EXPECT_EQ(first["code"].text(), "not-exportable");
    EXPECT_NE(loadModel(folder / "m").root.find(first["layer"].text()), nullptr);
    EXPECT_FALSE(exists("out"));
}

TEST_F(ExchangeCommands, NoFileWithOtherWeightsIsReplacedUnasked)
{
    trainDigits();
    succeed("export run --format onnx --out net.onnx");
    succeed("export run --format onnx --out net.onnx");
    expectRefusal("export m --format onnx --out net.onnx", {"net.onnx", "--force"});
    expectRefusal("import net.onnx --out net.onnx --force", {"being imported"});
    expectRefusal("export run --format caffe --out net.caffemodel", {"another name"});
    expectRefusal("export run --format onnx --out run", {"folder"}, 2);
    folder.write("back.safetensors", "mine");
    expectRefusal("import net.onnx --out back.netloom", {"back.safetensors", "--force"});
    EXPECT_FALSE(exists("back.netloom"));
}

TEST_F(ExchangeCommands, AMissingShapeIsAskedFor)
{
    folder.write("net", caffeNet);
    expectRefusal("check net", {"image", "--input-shape"});
    expectRefusal("check net --input-shape one", {"--input-shape"}, 2);
    EXPECT_EQ(succeed("check net --input-shape 1x4x4 --json").json()["parameters"].integer(), 16 * 3 + 3);
    EXPECT_EQ(succeed("check net --data images --json").json()["parameters"].integer(), 64 * 3 + 3);
}

TEST_F(ExchangeCommands, AnImportIsFineTunedWithANewHead)
{
    trainDigits();
    succeed("export run --format onnx --out net.onnx");
    succeed("import net.onnx --out back.netloom");
    const std::string head =
        R"( --set layers.logits.units=12 --set layers.conv2.name=body --set layers.body.frozen=true)";
    expectRefusal("check back.netloom" + head, {"weights-mismatch", "Start logits afresh"});

    succeed("fix back.netloom --data builtin:digits --add-loss --out back.netloom");
    succeed("train back.netloom --data builtin:digits --steps 3 --set layers.logits.pretrained=false --out tuned" +
            head);
    const Weights tuned = readWeights(folder / "tuned/weights.safetensors");
    EXPECT_EQ(tuned.at("body.weight"), readWeights(folder / "run/weights.safetensors").at("conv2.weight"));
    EXPECT_EQ(tuned.at("logits.bias").elements(), 12);

    // Another file knows the layers by their present names.
    succeed("train tuned --weights tuned/weights.safetensors --set layers.logits.frozen=true --steps 1 --out again");
    EXPECT_EQ(readWeights(folder / "again/weights.safetensors").at("logits.weight"), tuned.at("logits.weight"));
    succeed("train m --weights run/weights.safetensors --set layers.logits.units=11 --set "
            "layers.logits.pretrained=false --steps 1 --out wider");
}

TEST_F(ExchangeCommands, ACaffeNetTrainsFromItsWeightsWithAnotherHead)
{
    trainDigits();
    succeed("export run --format caffe --out net.prototxt");
    std::string text = read("net_train.prototxt");
    text.replace(text.rfind("num_output: 10"), 14, "num_output: 12");
    folder.write("wider.prototxt", text);
    const std::string command =
        "train wider.prototxt --weights net.caffemodel --data builtin:digits --steps 1 --out tuned";
    expectRefusal(command, {"weights-mismatch", "logits"});
    succeed(command + " --set layers.logits.pretrained=false --set layers.conv2.frozen=true");
    EXPECT_EQ(readWeights(folder / "tuned/weights.safetensors").at("conv2.weight"),
              readWeights(folder / "run/weights.safetensors").at("conv2.weight"));
}

TEST_F(ExchangeCommands, AFixThatResizesLayersStartsThemAfresh)
{
    succeed("new digits --out m");
    const std::string coloured = " --set layers.image.shape=[3,8,8]";
    succeed("export m --format onnx --out net.onnx" + coloured);
    const std::string said =
        succeed("fix net.onnx --data builtin:digits --out fitted --set layers.conv1.frozen=true").out;
    EXPECT_TRUE(contains(said, "and start conv1 afresh"));
    EXPECT_FALSE(loadModel(folder / "fitted").root.find("conv1")->attributes.has("frozen"));
}

TEST_F(ExchangeCommands, NoFixDropsTheWeightsOfABlockUnasked)
{
    folder.write("m", R"({"netloom": 1, "data": {"train": "builtin:wine"}, "layers": [
        {"name": "x", "type": "Input", "shape": [13]}, {"name": "stage", "type": "Block", "block": "unit", "repeat": 1, "inputs": ["x"]},
        {"name": "logits", "type": "Dense", "units": 3, "inputs": ["stage"]},
        {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["logits"]}],
        "blocks": {"unit": {"layers": [{"name": "in", "type": "Input"},
            {"name": "mix", "type": "Dense", "units": 13, "activation": "relu", "inputs": ["in"]}]}}})");
    succeed("train m --steps 1 --out run");
    const std::string weights = " --set weights=run/weights.safetensors";
    expectRefusal("fix m --set layers.stage.repeat=2 --out deeper" + weights, {"in every copy of its block"});
    EXPECT_TRUE(contains(succeed("fix m --set layers.stage.name=body --out renamed" + weights).out,
                         "Give body the weights of stage"));
}

TEST_F(ExchangeCommands, FittingTheHeadToTheDataStartsItAfresh)
{
    succeed("new digits --out m");
    succeed("train m --set layers.logits.units=20 --steps 1 --out run");
    succeed("fix m --set layers.logits.units=20 --set weights=run/weights.safetensors --out fitted");
    const Model fitted = loadModel(folder / "fitted");
    EXPECT_EQ(fitted.root.find("logits")->attributes["units"].integer(), 10);
    EXPECT_EQ(fitted.root.find("logits")->attributes["pretrained"], Value(false));
    EXPECT_TRUE(contains(succeed("evaluate fitted --data builtin:digits").errors, "have not been trained: logits"));
}

TEST_F(ExchangeCommands, ALayerRenamedInTheFileFindsItsWeights)
{
    trainDigits();
    std::string text = read("m");
    for (std::size_t place = 0; (place = text.find("conv2")) != std::string::npos;)
        text.replace(place, 5, "body");
    folder.write("m", text);
    succeed("fix m --set weights=w --set data=null --out fixed");
    expectSameLogits("fixed");
}

TEST_F(ExchangeCommands, ANetworkWithoutParametersPredicts)
{
    folder.write("net", R"(input: "image" input_dim: 1 input_dim: 1 input_dim: 8 input_dim: 8
        layer { name: "logits" type: "Pooling" bottom: "image" top: "logits" pooling_param { kernel_size: 2 stride: 2 } })");
    EXPECT_EQ(logitsOf("net").sizes(), (Sizes{3, 1, 4, 4}));
}

} // namespace
} // namespace netloom::test
