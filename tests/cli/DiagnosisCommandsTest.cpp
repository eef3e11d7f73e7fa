#include "base/Files.h"
#include "base/Json.h"
#include "cli/CommandLine.h"
#include "storage/ModelFile.h"
#include "storage/Safetensors.h"
#include "support/DataFiles.h"
#include "support/RandomEdits.h"

#include <algorithm>

namespace fs = std::filesystem;

namespace netloom::test {

using Diagnosing = CommandLine;

TEST_F(Diagnosing, CheckGivesCostsAndTracesASize)
{
    folder.write("m", readFile(sourcePath("tests/models/cnn.netloom")));
    const Value checked = succeed("check m --json --trace pool1").json();
    EXPECT_GT(checked["multiply_adds"].integer(), checked["parameters"].integer());
    EXPECT_EQ(toJson(checked["layers"].items().at(1)["receptive_field"]), toJson(Value::array({3, 3})));
    EXPECT_TRUE(contains(checked["trace"].items().back().text(), "pool1: width ⌊("));
    EXPECT_TRUE(contains(succeed("check m").out, " to train on the CPU in batches of "));
    expectRefusal("check m --trace pol1", {"Did you mean pool1?"});
}

TEST_F(Diagnosing, TheForecastIsWithinATenthOfWhatTrainingAllocates)
{
    for (const auto& file : fs::directory_iterator(sourcePath("tests/models"))) {
        folder.write("m", readFile(file.path()));
        const std::string model = " m --json --set training.batch_size=4 --set data=null";
        const double allocated = succeed("bench --backend cpu --seconds 0.001" + model).json()["memory_bytes"].number();
        EXPECT_NEAR(succeed("check" + model).json()["memory_bytes"].number(), allocated, 0.1 * allocated)
            << file.path();
    }
}

TEST_F(Diagnosing, AProblemLeadsToItsExplanation)
{
    succeed("new zero-width --out m");
    expectRefusal("check m", {"then pool1 gives 224×224×1 HWC", "more: netloom explain no-room"});
    EXPECT_TRUE(contains(succeed("explain no-room").out, "A window with no room"));
    EXPECT_GT(succeed("explain --json").json()["codes"].items().size(), 50U);
    expectRefusal("explain no-rom", {"Did you mean no-room?"}, 2);
}

TEST_F(Diagnosing, ANetworkOfBlocksTrainsPredictsAndExportsByPath)
{
    folder.write("m", modelText(blockModel()));
    writeNpz(folder / "d.npz", {{"image", randomArray({4, 2, 8, 8})}, {"label", labelArray({0, 1, 2, 0})}});
    succeed("train m --data d.npz --epochs 1 --backend cpu --set outputs=both --out run");
    EXPECT_TRUE(readWeightsHeader(folder / "run/weights.safetensors").contains("body.unit.1.conv.weight"));
    succeed("predict run --data d.npz --out p.npz");
    EXPECT_TRUE(contains(read("p.npz"), "both.npy"));
    succeed("export run --format pytorch --out model.py");
    EXPECT_TRUE(contains(read("model.py"), "body.unit.1.conv"));
}

TEST_F(Diagnosing, EachSharedMistakeIsBlamedFairlyAndMended)
{
    const fs::path shared = sourcePath("../shared");
    if (!fs::exists(shared))
        GTEST_SKIP() << "It needs " << shared;
    fs::copy(shared / "cases/mistakes", folder.path());
    const Value causes = parseJson(read("causes.json"), "causes");
    for (const auto& [name, fair] : causes.members()) {
        SCOPED_TRACE(name);
        const Value found = run("check --json " + name + ".netloom").json()["diagnostics"];
        ASSERT_EQ(found.items().size(), 1U);
        EXPECT_NE(std::ranges::find(fair.items(), found.items()[0]["cause"]), fair.items().end());
        EXPECT_TRUE(succeed("fix --json " + name + ".netloom --out " + name).json()["diagnostics"].items().empty());
    }
    for (const auto& file : fs::directory_iterator(shared / "models")) {
        const Value checked = succeed("check --json " + file.path().string()).json();
        for (const Value& diagnostic : checked["diagnostics"].items())
            EXPECT_EQ(diagnostic["severity"].text(), "note") << file.path();
    }
}

} // namespace netloom::test
