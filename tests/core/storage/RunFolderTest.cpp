#include "storage/RunFolder.h"
#include "analysis/Analysis.h"
#include "base/Files.h"
#include "storage/ModelData.h"
#include "support/Support.h"

namespace fs = std::filesystem;

namespace netloom::test {
namespace {

Preprocessing somePreprocessing()
{
    return {.fromTable = true,
            .feeds = {{.layer = "x", .fields = {{.field = "a", .mean = 0.1, .deviation = 1.0 / 3}}}}};
}

RunFolder makeRun(const fs::path& path)
{
    RunFolder run = RunFolder::create(path, false);
    run.saveModel(modelOf("", R"("name": "Kept")"));
    run.savePreprocessing(somePreprocessing());
    return run;
}

TEST(RunFolder, WorksWhenMoved)
{
    const TemporaryFolder folder;
    fs::rename(makeRun(folder / "runs/first").path(), folder / "moved");
    EXPECT_EQ(RunFolder::open(folder / "moved").loadModel().title(), "Kept");
    EXPECT_EQ(RunFolder::open(folder / "moved").loadPreprocessing(), somePreprocessing());
    EXPECT_TRUE(contains(errorOf([&] { RunFolder::open(folder / "runs"); }), "is not the folder of a run"));
}

TEST(RunFolder, OverwritesOnlyWhenAskedAndOnlyItsOwnFiles)
{
    const TemporaryFolder folder;
    makeRun(folder.path());
    const RunFolder run = RunFolder::open(folder.path());
    folder.write("notes.txt", "mine");
    writeFile(run.bestWeightsFile(), "old");
    EXPECT_TRUE(contains(errorOf([&] { RunFolder::create(folder.path(), false); }), "already holds a run"));
    EXPECT_TRUE(fs::exists(run.bestWeightsFile()));
    RunFolder::create(folder.path(), true);
    EXPECT_FALSE(fs::exists(run.bestWeightsFile()));
    EXPECT_EQ(readFile(folder / "notes.txt"), "mine");
}

TEST(RunFolder, NeverTakesAFolderThatIsNoRun)
{
    const TemporaryFolder folder;
    const fs::path model = folder.write("model.netloom", "the only copy");
    EXPECT_TRUE(contains(errorOf([&] { RunFolder::create(folder.path(), true); }), "already holds other files"));
    EXPECT_TRUE(contains(errorOf([&] { RunFolder::create(model, true); }), "is a file"));
    EXPECT_EQ(readFile(model), "the only copy");
}

TEST(RunFolder, FindsAFreeName)
{
    const TemporaryFolder folder;
    makeRun(RunFolder::freePath(folder.path(), "digits"));
    EXPECT_EQ(RunFolder::freePath(folder.path(), "digits"), folder / "digits-2");
}

TEST(ModelData, TakesValidationFromItsOwnSourceWithItsOwnOptions)
{
    const TemporaryFolder folder;
    folder.write("train.csv", "id,a,label\n1,1,no\n2,3,yes\n");
    folder.write("check.csv", "label,a\nyes,4\n");
    Model model = chainOf(R"({"name": "x", "type": "Input", "shape": [1]}, {"name": "fc", "type": "Dense", "units": 2},
                             {"name": "loss", "type": "CrossEntropyLoss"})",
                          R"("data": {"train": {"path": "train.csv", "ignore": ["id"]}, "validation": "check.csv"})");
    model.folder = folder.path();
    const TrainingData data = loadTrainingData(model, analyse(model).graph);
    EXPECT_EQ(data.training.size(), 2);
    Batch batch;
    data.validation->fill(batch, Sizes{0});
    EXPECT_EQ(batch.tensors[0].get(0), 2);
    EXPECT_EQ(batch.tensors[1].get(0), 1);
}

} // namespace
} // namespace netloom::test
