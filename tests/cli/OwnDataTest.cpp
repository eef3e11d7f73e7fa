#include "base/Json.h"
#include "base/Random.h"
#include "cli/CommandLine.h"
#include "support/DataFiles.h"

#include <cmath>

namespace netloom::test {
namespace {

class OwnData : public CommandLine {
protected:
    /// Proposes a network, trains it as it is, and scores its validation split.
    Value trainOn(const std::string& data, const std::string& options = "") const
    {
        succeed("new auto --out m.netloom --data " + data + options);
        succeed("train m.netloom --out run --threads 1");
        return succeed("evaluate run --json").json();
    }

    /// A class that follows from `size`, among an id, a constant, remarks and gaps.
    void writeSurvey() const
    {
        std::string text = "Survey of 2024\n\nid;site;size;colour;Species;remark\n";
        for (int row = 0; row < 120; ++row)
            text += "k" + std::to_string(row) + ";north;" + std::to_string(row % 4 == 0 ? 8 : 2) + "," +
                    std::to_string(row % 10) + ";" +
                    (row % 7 == 0   ? "NA"
                     : row % 3 == 0 ? "red"
                                    : "blue") +
                    (row % 4 == 0 ? ";=big" : ";small") + ";seen on day " + std::to_string(row) + "\n";
        folder.write("survey.csv", text);
    }
};

TEST_F(OwnData, DataSaysHowAFileIsUnderstood)
{
    writeSurvey();
    const Value data = succeed("data survey.csv --json").json();
    EXPECT_EQ(data["samples"].integer(), 120);
    EXPECT_EQ(data["target"].text(), "Species");
    EXPECT_EQ(toJson(data["ignore"]), R"(["id", "site", "remark"])");
    const Value::Array& fields = data["fields"].items();
    EXPECT_EQ(fields.at(2)["kind"].text(), "number");
    EXPECT_NEAR(fields.at(2)["mean"].number(), 3.95, 1e-9);
    EXPECT_EQ(
        toJson(fields.at(3)),
        R"({"name": "colour", "kind": "category", "shape": [], "missing": 18, "classes": ["blue", "red"], "counts": [68, 34]})");
    EXPECT_TRUE(contains(succeed("data survey.csv").out, "1 row above row 3 is left out as a title. [data.header]"));
    EXPECT_EQ(
        succeed("data builtin:digits --target label --json").json()["fields"].items().back()["classes"].items().size(),
        10U);

    folder.write("odd.csv", "a;b\n1,234;x\n");
    expectRefusal("data odd.csv", {"row 2, column a", "Set decimal"});
    EXPECT_EQ(succeed("data odd.csv --set data.decimal=comma --json").json()["fields"].items()[0]["mean"].number(),
              1.234);
    expectRefusal("data odd.csv --set data.decimal=coma", {"point, comma"});
    expectRefusal("data survey.csv --target Specis", {"Did you mean Species?"});
}

TEST_F(OwnData, ARawTableTrainsAndIsPredictedInAnyOrder)
{
    writeSurvey();
    EXPECT_EQ(trainOn("survey.csv", " --balance")["accuracy"].number(), 1);
    EXPECT_TRUE(contains(read("m.netloom"), R"("class_weights": {"=big": 2, "small": 0.666667})"));
    folder.write("new.csv", "colour,size\ngreen,8.1\nred,2\n");
    EXPECT_TRUE(contains(succeed("predict run --data new.csv --out p.csv").errors,
                         "training never saw, which give zeros: green"));
    EXPECT_TRUE(read("p.csv").starts_with("prediction,'=big,small\n'=big,")) << "No cell may be a formula.";
    EXPECT_TRUE(contains(read("p.csv"), "\nsmall,"));

    folder.write("bare.csv", "k;north;8,500;red;=big;none\nl;north;2,500;red;small;none\n");
    EXPECT_TRUE(contains(succeed("evaluate run --data bare.csv").errors, "It is read as 8.5, like the training data"));
    EXPECT_EQ(succeed("evaluate run --data bare.csv --set data.decimal=point --json").json()["accuracy"].number(), 0.5);
    EXPECT_EQ(succeed("evaluate run --data bare.csv --set data.decimal=comma --json").json()["accuracy"].number(), 1);
}

TEST_F(OwnData, AnExampleIsFittedWithoutIdsAndFreeText)
{
    writeSurvey();
    succeed("new wine --data survey.csv --out m.netloom");
    const std::string model = read("m.netloom");
    EXPECT_TRUE(contains(model, R"("shape": [3])"));
    EXPECT_TRUE(contains(model, R"("target": "Species")"));
    EXPECT_TRUE(contains(model, R"(["id", "site", "remark"])"));
}

TEST_F(OwnData, ARunKeepsTheKindsThatItsColumnsHad)
{
    std::string text = "day,code,label\n";
    for (int row = 0; row < 30; ++row)
        text += row % 2 == 0 ? "2024-01-01,007,a\n" : "2024-01-02,x1,b\n";
    folder.write("days.csv", text);
    const Value scores = trainOn("days.csv", R"( --set data.categories=["day","code"])");
    // As a run is whose columns were only guessed to be categories.
    Value model = parseJson(read("run/model.netloom"), "");
    model.eraseAt("data.categories");
    folder.write("run/model.netloom", toJson(model));
    EXPECT_EQ(succeed("evaluate run --json").json(), scores);
    folder.write("one.csv", "day,code,label\n2024-01-01,007,a\n");
    const Outcome one = succeed("evaluate run --data one.csv --json");
    EXPECT_EQ(one.json()["accuracy"].number(), 1);
    EXPECT_EQ(one.errors, "");
}

TEST_F(OwnData, ASeriesIsForecast)
{
    std::string text = "level\n";
    for (int row = 0; row < 300; ++row)
        text += std::to_string(100 + 10 * std::sin(row / 3.0)) + "\n";
    folder.write("tide.csv", text);
    EXPECT_LT(
        trainOn("tide.csv", " --set data.window=8 --set data.horizon=2 --set training.epochs=15")["rmse"].number(),
        0.5);
    folder.write("latest.csv", "level\n100\n103.27\n106.18\n108.41\n109.72\n109.95\n109.09\n107.23\n");
    succeed("predict run --data latest.csv --out p.csv");
    EXPECT_NEAR(std::stod(read("p.csv").substr(read("p.csv").find('\n'))), 100 + 10 * std::sin(8 / 3.0), 1);
}

TEST_F(OwnData, AFolderOfImagesTrainsTheSameWhenItStreams)
{
    for (std::uint32_t index = 0; index < 40; ++index) {
        const int side = 8 + int(index % 3);
        std::vector<std::uint8_t> pixels(side * side);
        for (std::uint32_t pixel = 0; pixel < pixels.size(); ++pixel)
            pixels[pixel] = std::uint8_t(100 * Draws(index).uniform(pixel) + (index % 2 == 0 ? 150 : 0));
        writePng(folder / ((index < 32 ? "set/train/" : "set/test/") +
                           std::string(index % 2 == 0 ? "light/" : "dark/") + std::to_string(index) + ".png"),
                 side, side, pixels);
    }
    const Value scores = trainOn("set");
    EXPECT_EQ(scores["samples"].integer(), 8);
    EXPECT_EQ(scores["accuracy"].number(), 1);
    succeed("train m.netloom --out streamed --threads 1 --set data.memory_mb=0");
    EXPECT_EQ(read("streamed/weights.safetensors"), read("run/weights.safetensors"));
    succeed("train m.netloom --out plain --threads 1 --set data.augment=null");
    EXPECT_NE(read("plain/weights.safetensors"), read("run/weights.safetensors"));
    succeed("predict run --data set/test/dark --out p.csv");
    EXPECT_TRUE(read("p.csv").starts_with("file,prediction,dark,light\n33.png,dark,"));
}

TEST_F(OwnData, AnExampleTakesTheColoursOfImagesAndTheLabelsOfMasks)
{
    for (const std::string name : {"a.png", "b.png"}) {
        writePng(folder / ("set/images/" + name), 15, 15, std::vector<std::uint8_t>(675, 9));
        writePng(folder / ("set/masks/" + name), 2, 2, {0, 1, 2, 255});
    }
    succeed("new unet --data set --out u.netloom");
    EXPECT_TRUE(contains(read("u.netloom"), R"("shape": [3, 16, 16])"));
    EXPECT_TRUE(contains(read("u.netloom"), R"("classes": ["0", "1", "2", "255"])"));
    EXPECT_EQ(trainOn("set", " --set training.epochs=1")["samples"].integer(), 1);
}

TEST_F(OwnData, ATaggerIsScoredByWholeEntities)
{
    std::string text;
    for (int sentence = 0; sentence < 40; ++sentence)
        text += sentence % 2 == 0 ? "Ada\tB-PER\nKing\tI-PER\nwrites\tO\n\n" : "in\tO\nParis\tB-LOC\n\n";
    folder.write("train.conll", text);
    EXPECT_EQ(trainOn("train.conll")["entity_f1"].number(), 1);
    folder.write("test.conll", "Ada\tB-PER\nKing\tO\nwrites\tO\n\nin\tO\nParis\tB-LOC\n");
    const Value scores = succeed("evaluate run --data test.conll --json").json();
    EXPECT_EQ(scores["accuracy"].number(), 0.8);
    EXPECT_EQ(scores["entity_f1"].number(), 0.5);
    folder.write("bare.conll", "in\nParis\n");
    succeed("predict run --data bare.conll --out p.csv");
    EXPECT_TRUE(contains(read("p.csv"), "\n0,1,Paris,B-LOC,"));

    succeed("new bilstm-tagger --data train.conll --out vectors.netloom");
    EXPECT_TRUE(contains(read("vectors.netloom"), R"("type": "Embedding", "inputs": ["tokens"], "vocabulary": 9)"));
}

TEST_F(OwnData, TheWayFromATableToOnnxIsSignposted)
{
    folder.write("t.csv", "x,label\n1,a\n2,b\n3,a\n4,b\n5,a\n6,b\n7,a\n8,b\n9.5,a\n10,b\n11,a\n12,b\n");
    expectRefusal("train t.csv --out run", {"netloom new auto --data t.csv"});
    succeed("new auto --data t.csv --out m.netloom");
    succeed("train m.netloom --steps 1 --out run");
    EXPECT_TRUE(contains(succeed("evaluate run").errors, "On the validation data"));
    EXPECT_TRUE(contains(succeed("export run --format onnx --out m.onnx").errors, "netloom.preprocessing"));
}

TEST_F(OwnData, FilesThatCrashTheHdf5LibraryAreRefused)
{
    for (const std::string name : {"chunk-overrun.h5", "broken-link.h5", "broken-index.h5"}) {
        std::filesystem::copy(sourcePath("tests/fuzz/faults/hdf5/" + name), folder / name);
        expectRefusal("data " + name, {name, "damaged"});
    }
}

TEST_F(OwnData, ATextColumnIsClassified)
{
    std::string text = "review,sentiment\n";
    for (int row = 0; row < 60; ++row)
        text += "\"Film " + std::to_string(row) +
                (row % 2 == 0 ? " was, well, great\",good\n" : " was, well, awful\",bad\n");
    folder.write("reviews.csv", text);
    EXPECT_EQ(trainOn("reviews.csv", " --set training.epochs=15")["accuracy"].number(), 1);
}

} // namespace
} // namespace netloom::test
