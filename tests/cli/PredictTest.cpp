#include "cli/CommandLine.h"
#include "data/Source.h"
#include "storage/Safetensors.h"
#include "support/DataFiles.h"

#include <cmath>

namespace netloom::test {
namespace {

class Predict : public CommandLine {
protected:
    void writeModel(const std::string& layers, const std::string& otherKeys = "") const
    {
        folder.write("m", R"({"netloom": 1, "layers": [)" + layers + "]" + otherKeys + "}");
    }

    /// A model `m` whose layer `out` gives x₀ + 1 and −x₁ at each position of the Input `x`.
    void writeKnownModel(const std::string& input, const std::string& more = "",
                         const std::string& otherKeys = "") const
    {
        Weights weights{{"out.weight", Tensor(DataType::Float32, {2, 2})},
                        {"out.bias", Tensor(DataType::Float32, {2})}};
        weights["out.weight"].set(0, 1);
        weights["out.weight"].set(3, -1);
        weights["out.bias"].set(0, 1);
        writeWeights(folder / "w", weights);
        writeModel(R"({"name": "x", "type": "Input", )" + input +
                       R"(}, {"name": "out", "type": "Dense", "units": 2, "inputs": ["x"]})" + more,
                   R"(, "weights": "w")" + otherKeys);
    }

    Source written(const std::string& name) const { return readSource(folder / name); }

    static std::vector<double> numbers(const Source& source, const std::string& field)
    {
        const Tensor values = source.valuesOf(field)->converted(DataType::Float64);
        return {values.values<double>().begin(), values.values<double>().end()};
    }
};

constexpr const char* crossEntropy = R"(, {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["out"]})";

TEST_F(Predict, WritesVaryingOutputsInTheModelsOrderWithTheirLengths)
{
    writeKnownModel(R"("shape": [2, null], "axes": "CT")", crossEntropy);
    writeNpz(folder / "d.npz", {{"x", floatArray({2, 2, 3}, {1, NAN, NAN, 2, NAN, NAN, 3, 5, NAN, 4, 6, NAN})},
                                {"x_length", labelArray({1, 2})}});
    EXPECT_EQ(succeed("predict m --data d.npz --out p.npz --batch-size 1 --json").json()["samples"].integer(), 2);
    const Source result = written("p.npz");
    EXPECT_EQ(result.valuesOf("out")->sizes(), (Sizes{2, 2, 3}));
    EXPECT_EQ(numbers(result, "out"), (std::vector<double>{2, 0, 0, -2, 0, 0, 4, 6, 0, -4, -6, 0}));
    EXPECT_EQ(numbers(result, "out_length"), (std::vector<double>{1, 2}));
}

TEST_F(Predict, ARegressionKeepsItsUnitsWithoutItsLossOrItsRun)
{
    folder.write("t.csv", "a,y\n1,100\n2,102\n3,104\n4,109\n");
    const std::string layers =
        R"({"name": "x", "type": "Input", "shape": [1]}, {"name": "out", "type": "Scale", "inputs": ["x"]})";
    const std::string loss = R"(, {"name": "loss", "type": "MSELoss", "inputs": ["out"], "target": "y"})";
    const auto predicted = [&](const std::string& from) {
        succeed("predict " + from + " --data t.csv --out p.npz");
        return numbers(written("p.npz"), "out");
    };
    writeModel(layers + loss, R"(, "data": {"train": "t.csv", "validation_fraction": 0})");
    succeed("train m --steps 1 --out run");
    const std::vector<double> wanted = predicted("run");
    EXPECT_GT(wanted.back(), 105);
    writeModel(layers, R"(, "weights": "run/weights.safetensors")");
    EXPECT_EQ(predicted("m"), wanted);
    std::filesystem::copy_file(folder / "run/weights.safetensors", folder / "w");
    writeModel(layers + loss, R"(, "weights": "w")");
    EXPECT_EQ(predicted("m"), wanted);
}

TEST_F(Predict, ArraysAreScoredThoughTheTrainingDataHasGone)
{
    writeKnownModel(R"("shape": [2])", crossEntropy, R"(, "data": {"train": "gone.npz"})");
    writeNpz(folder / "d.npz", {{"x", floatArray({2, 2}, {5, 0, 0, -9})}, {"label", labelArray({0, 1})}});
    EXPECT_EQ(succeed("evaluate m --data d.npz --json").json()["accuracy"].number(), 1);
}

TEST_F(Predict, WritesClassNamesAndProbabilities)
{
    writeNpz(folder / "d.npz", {{"x", floatArray({2, 2}, {-1, 0, -1, -200})}});
    const std::string classes = R"(, "data": {"classes": ["a, \"b\"", "prediction"]})";
    const std::string expected = "prediction,\"a, \"\"b\"\"\",prediction_\n\"a, \"\"b\"\"\",0.5,0.5\nprediction,0,1\n";
    for (const char* last : {crossEntropy, "", R"(, {"name": "shares", "type": "Softmax", "inputs": ["out"]})",
                             R"(, {"name": "shares", "type": "Softmax", "inputs": ["out"], "log": true})"}) {
        writeKnownModel(R"("shape": [2])", last, classes);
        succeed("predict m --data d.npz --out p.csv");
        EXPECT_EQ(read("p.csv"), expected);
    }
    writeKnownModel(R"("shape": [2])");
    succeed("predict m --data d.npz --out raw.csv");
    EXPECT_EQ(read("raw.csv"), "prediction[0],prediction[1]\n0,0\n0,200\n");
}

TEST_F(Predict, GivesARegressionInTheDatasUnits)
{
    succeed("new regression --out m");
    succeed("train m --epochs 3 --out run");
    succeed("predict run --data builtin:curve --out p.csv");
    succeed("predict run --data builtin:curve --out p.npz");
    const std::vector<double> truth = numbers(readSource("builtin:curve"), "y");
    const double rmse = succeed("evaluate run --data builtin:curve --json").json()["rmse"].number();
    for (const std::vector<double>& found :
         {numbers(written("p.csv"), "prediction"), numbers(written("p.npz"), "value")}) {
        double squares = 0;
        for (std::size_t row = 0; row < truth.size(); ++row)
            squares += std::pow(found.at(row) - truth[row], 2);
        EXPECT_NEAR(std::sqrt(squares / double(truth.size())), rmse, 1e-4);
    }
}

TEST_F(Predict, ServesSeveralInputsAndLossesFromATableWithoutLabels)
{
    writeModel(R"({"name": "word", "type": "Input", "shape": [null], "axes": "T", "dtype": "index"},
        {"name": "pitch", "type": "Input", "shape": [null, 1], "axes": "TC"},
        {"name": "embed", "type": "Embedding", "inputs": ["word"], "vocabulary": 3, "width": 4},
        {"name": "both", "type": "Concat", "inputs": ["embed", "pitch"]},
        {"name": "tags", "type": "Dense", "inputs": ["both"], "units": 2},
        {"name": "tagLoss", "type": "CrossEntropyLoss", "inputs": ["tags"], "target": "tag", "class_weights": {"N": 2}},
        {"name": "pool", "type": "GlobalAvgPool", "inputs": ["both"]},
        {"name": "asks", "type": "Dense", "inputs": ["pool"], "units": 1},
        {"name": "askLoss", "type": "BinaryCrossEntropyLoss", "inputs": ["asks"], "target": "question"})",
               R"(, "data": {"validation_fraction": 0}, "training": {"optimizer": {"learning_rate": 0.1}})");
    folder.write("train.csv", "sequence,time,word,pitch,tag,question\na,0,0,9,N,yes\na,1,1,8,O,yes\nb,0,2,1,O,no\n");
    folder.write("new.csv", "sequence,time,word,pitch\nu,0.5,1,8\nu,0.25,0,9\nv,7,2,1\n");
    succeed("train m --data train.csv --epochs 40 --out run");
    succeed("predict run --data new.csv --out p.csv");
    const std::string table = read("p.csv");
    EXPECT_TRUE(table.starts_with("sequence,time,tags.prediction,tags.O,tags.N,asks.prediction,asks.no,asks.yes\n"));
    for (const char* start : {"\nu,0.25,N,", "\nu,0.5,O,", "\nv,7,O,"})
        EXPECT_TRUE(contains(table, start));
    EXPECT_GT(numbers(written("p.csv"), "asks.yes").at(0), 0.9);
    EXPECT_LT(numbers(written("p.csv"), "asks.yes").at(2), 0.1);
    succeed("predict run --data new.csv --out p.npz");
    EXPECT_EQ(written("p.npz").summary.find("sequence")->names, (std::vector<std::string>{"u", "v"}));
}

TEST_F(Predict, DoesNotDependOnTheBatchSize)
{
    succeed("new vowels --out m");
    succeed("train m --epochs 1 --out run");
    const std::string scoring = " run --best --data builtin:vowels-test --json --batch-size ";
    succeed("predict" + scoring + "1 --out one.npz");
    succeed("predict" + scoring + "1000 --out all.npz");
    const std::vector<double> single = numbers(written("one.npz"), "logits");
    const std::vector<double> together = numbers(written("all.npz"), "logits");
    ASSERT_EQ(single.size(), 370 * 9);
    for (std::size_t index = 0; index < single.size(); ++index)
        ASSERT_NEAR(single[index], together.at(index), 1e-5);
    EXPECT_NEAR(succeed("evaluate" + scoring + "1").json()["loss"].number(),
                succeed("evaluate" + scoring + "77").json()["loss"].number(), 1e-6);
}

TEST_F(Predict, ReplacesOnlyEarlierPredictions)
{
    writeKnownModel(R"("shape": [2])");
    writeNpz(folder / "d.npz", {{"x", randomArray({2, 2})}});
    const std::string data = read("d.npz");
    expectRefusal("predict m --data d.npz --out ./d.npz --force", {"reads"});
    EXPECT_EQ(read("d.npz"), data);
    for (const std::string name : {"mine.csv", "mine.npz"}) {
        folder.write(name, "precious");
        expectRefusal("predict m --data d.npz --out " + name, {"--force"});
        expectRefusal("predict m --data builtin:wine --force --out " + name, {"13"});
        EXPECT_EQ(read(name), "precious");
        succeed("predict m --data d.npz --force --out " + name);
        succeed("predict m --data d.npz --out " + name);
    }
    expectRefusal("predict m --data d.npz --out p.txt", {".npz or .csv"}, 2);
    expectRefusal("predict m --out p.csv", {"name the data"});
}

TEST_F(Predict, SendsClassesOfPixelsToAnArchive)
{
    writeKnownModel(R"("shape": [2, 3, 3], "axes": "CHW")", crossEntropy);
    writeNpz(folder / "d.npz", {{"x", randomArray({1, 2, 3, 3})}});
    expectRefusal("predict m --data d.npz --out p.csv", {"out gives classes at every position", "NPZ"});
    EXPECT_FALSE(exists("p.csv"));
}

} // namespace
} // namespace netloom::test
