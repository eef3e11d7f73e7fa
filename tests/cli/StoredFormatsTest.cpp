#include "cli/CommandLine.h"

#include "base/Json.h"
#include "data/Source.h"
#include "storage/EventLog.h"
#include "storage/ModelFile.h"

namespace fs = std::filesystem;

namespace netloom::test {
namespace {

/// The numbers are those of the release that wrote the files.
class Format1 : public CommandLine {
protected:
    Format1() { fs::copy(sourcePath("tests/fixtures/format-1"), folder.path(), fs::copy_options::recursive); }
};

TEST_F(Format1, TheModelOpensAndSavesWithNothingLost)
{
    EXPECT_EQ(succeed("check plants.netloom --json").json()["parameters"].integer(), 225);
    EXPECT_EQ(parseJson(modelText(loadModel(folder / "plants.netloom")), ""), parseJson(read("plants.netloom"), ""));
}

TEST_F(Format1, TheRunPredictsAndScoresAsItDid)
{
    succeed("predict run --data plants.csv --out now.csv");
    const Source then = readSource(folder / "predictions.csv");
    const Source now = readSource(folder / "now.csv");
    ASSERT_EQ(now.summary.samples, 60);
    for (const char* name : {"fern", "moss", "reed"})
        for (std::int64_t row = 0; row < now.summary.samples; ++row)
            EXPECT_NEAR(now.valuesOf(name)->get(row), then.valuesOf(name)->get(row), 1e-5);
    EXPECT_NEAR(succeed("evaluate run --best --data plants.csv --json").json()["loss"].number(), 0.925825, 1e-5);
    succeed("export run --format onnx --out plants.onnx");
}

TEST_F(Format1, EveryEventIsRead)
{
    EXPECT_EQ(std::ssize(readEvents(folder / "run/events.jsonl")), std::ranges::count(read("run/events.jsonl"), '\n'));
}

TEST_F(Format1, TheRunGoesOnWithItsOptimiserAndItsChanges)
{
    const Outcome resumed = succeed("train --resume run --epochs 10 --json");
    EXPECT_EQ(resumed.events("change").back()["key"].text(), "layers.drop.rate");
    EXPECT_NEAR(resumed.events("epoch").back()["validation_loss"].number(), 0.850757, 1e-4);
    succeed("train --from run/checkpoints/step-12.safetensors --epochs 4 --out branch");
}

} // namespace
} // namespace netloom::test
