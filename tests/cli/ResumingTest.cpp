#include "base/Files.h"
#include "base/Json.h"
#include "cli/CommandLine.h"
#include "storage/RunFolder.h"
#include "storage/Safetensors.h"
#include "support/DataFiles.h"
#include "training/Commands.h"

#include <algorithm>
#include <csignal>
#include <random>

#include <sys/resource.h>

namespace fs = std::filesystem;

namespace netloom::test {
namespace {

/// A run with all that has a state: dropout, augmentation, batch statistics, moments, and a schedule that watches.
class Resuming : public CommandLine {
protected:
    void SetUp() override
    {
        constexpr std::int64_t samples = 90;
        std::vector<std::int64_t> labels(samples);
        std::ranges::generate(labels, [next = 0]() mutable { return next++ % 3; });
        writeNpz(folder / "d.npz", {{"x", randomArray({samples, 1, 6, 6})}, {"label", labelArray(labels)}});
        folder.write("m", R"({"netloom": 1, "layers": [
            {"name": "x", "type": "Input", "shape": [1, 6, 6], "axes": "CHW"},
            {"name": "conv", "type": "Conv2D", "inputs": ["x"], "filters": 4, "kernel": 3},
            {"name": "bn", "type": "BatchNorm", "inputs": ["conv"]},
            {"name": "relu", "type": "Activation", "inputs": ["bn"], "function": "relu"},
            {"name": "flat", "type": "Flatten", "inputs": ["relu"]},
            {"name": "drop", "type": "Dropout", "inputs": ["flat"], "rate": 0.25},
            {"name": "logits", "type": "Dense", "inputs": ["drop"], "units": 3},
            {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["logits"]}],
            "data": {"train": {"path": "d.npz", "augment": {"flip": true, "shift": 0.2, "noise": 0.05}}},
            "training": {"epochs": 8, "batch_size": 8, "schedule": {"type": "plateau", "patience": 1}}})");
    }

    /// The steps, epochs and changes of a run, without their times.
    std::string history(const std::string& run) const
    {
        std::string lines;
        for (Value event : Outcome{.out = read(run + "/events.jsonl")}.events()) {
            event.erase("seconds");
            event.erase("placements");
            if (const std::string kind = event["event"].text(); kind == "step" || kind == "epoch" || kind == "change")
                lines += toJson(event) + "\n";
        }
        return lines;
    }

    void expectSameRuns(const std::string& first, const std::string& second) const
    {
        EXPECT_TRUE(read(first + "/weights.safetensors") == read(second + "/weights.safetensors"));
        EXPECT_TRUE(read(first + "/best.safetensors") == read(second + "/best.safetensors"));
        EXPECT_EQ(history(first), history(second));
    }

    bool isSaving() const { return std::ranges::any_of(filesIn(folder / "run/checkpoints"), isDraft); }
    std::vector<std::int64_t> checkpoints(const std::string& run) const
    {
        return RunFolder::open(folder / run).checkpointSteps();
    }

    const std::string train = "train m --backend cpu --threads 1 --json ";
};

TEST_F(Resuming, ARunThatIsKilledAtRandomEndsAsTheUnbrokenOne)
{
    const std::string command = train + "--checkpoint-every 4 --change 25:layers.drop.rate=0.5 "
                                        "--change 50:training.optimizer.weight_decay=0.1 --out ";
    succeed(command + "whole");
    std::seed_seq seed{7};
    std::mt19937 random(seed);
    int kills = 0;
    for (Outcome outcome{.status = -SIGKILL}; outcome.status != 0; ++kills) {
        ASSERT_EQ(outcome.status, -SIGKILL) << outcome.errors;
        const pid_t process = start(exists("run/model.netloom") ? "train --resume run --json" : command + "run");
        const auto lines = std::int64_t(1 + random() % 14);
        waitFor(process, [&] { return std::ranges::count(outputSoFar(), '\n') >= lines; });
        kill(process, SIGKILL);
        outcome = finish(process);
        if (contains(outcome.out, R"("status": "finished")"))
            break;
    }
    EXPECT_GT(kills, 0);
    succeed("train --resume run");
    expectSameRuns("whole", "run");
}

TEST_F(Resuming, AKillInTheMiddleOfACheckpointCostsNothing)
{
    // A wide layer makes a checkpoint slow enough to be caught.
    const std::string command = train + "--set layers.conv.filters=2048 --steps 12 --checkpoint-every 1 --out ";
    succeed(command + "whole");
    bool wasCaught = false;
    for (int attempt = 0; attempt < 50 && !wasCaught; ++attempt) {
        const pid_t process = start(command + "run --force");
        waitForOutput(process, R"("event": "checkpoint")");
        waitFor(process, [&] { return isSaving(); });
        kill(process, SIGKILL);
        finish(process);
        wasCaught = isSaving();
    }
    ASSERT_TRUE(wasCaught);
    EXPECT_FALSE(contains(succeed("train --resume run").errors, "damaged"));
    EXPECT_FALSE(isSaving());
    expectSameRuns("whole", "run");
}

TEST_F(Resuming, ALiveChangeIsMadeAgainAfterAKill)
{
    const pid_t process = start(train + "--epochs 100000 --checkpoint-every 1000000 --out run");
    waitForOutput(process, R"("event": "epoch")");
    postCommand(folder / "run/inbox", SettingChange{.key = "training.optimizer.learning_rate", .value = 0.02});
    waitForOutput(process, R"("event": "change")");
    kill(process, SIGKILL);
    finish(process);

    const Value record = parseJson(read("run/run.json"), "record");
    const std::int64_t step = record["changes"].items().at(0)["step"].integer();
    const std::string length = " --steps " + std::to_string(step + 20);
    EXPECT_EQ(succeed("train --resume run --json" + length).events("change").at(0)["step"].integer(), step);
    succeed(train + "--out whole --change " + std::to_string(step) + ":training.optimizer.learning_rate=0.02" + length);
    EXPECT_TRUE(read("run/weights.safetensors") == read("whole/weights.safetensors"));
}

TEST_F(Resuming, AFinishedRunIsExtendedFromInsideAnEpoch)
{
    succeed(train + "--steps 40 --out whole");
    succeed(train + "--steps 15 --out run");
    const Outcome extended = succeed("train --resume run --steps 40 --json");
    EXPECT_EQ(extended.events("start").at(0)["step"].integer(), 15);
    expectSameRuns("whole", "run");
}

TEST_F(Resuming, ANewLengthAtACheckpointsOwnStepStaysInTheHistory)
{
    for (const std::string run : {"whole", "run"})
        succeed(train + "--epochs 2 --checkpoint-every 10 --change 20:training.epochs=3 --out " + run);
    for (const std::int64_t step : checkpoints("run"))
        if (step > 20)
            fs::remove(RunFolder::open(folder / "run").checkpointFile(step));
    succeed("train --resume run");
    expectSameRuns("whole", "run");

    fs::resize_file(folder / "run/events.jsonl", 2000);
    EXPECT_TRUE(contains(succeed("train --resume run --epochs 4").errors, "has lost events"));
}

TEST_F(Resuming, ADamagedCheckpointGivesWayToTheOneBefore)
{
    succeed(train + "--steps 30 --out whole");
    succeed(train + "--steps 20 --checkpoint-every 5 --out run");
    std::string bytes = read("run/checkpoints/step-20.safetensors");
    bytes[bytes.size() - 9] ^= 1;
    folder.write("run/checkpoints/step-20.safetensors", bytes);
    const Outcome resumed = succeed("train --resume run --steps 30");
    EXPECT_TRUE(contains(resumed.errors, "step-20.safetensors is damaged"));
    EXPECT_TRUE(contains(resumed.errors, "checkpoint of step 15"));
    expectSameRuns("whole", "run");

    for (const fs::path& file : filesIn(folder / "run/checkpoints"))
        fs::resize_file(file, 100);
    expectRefusal("train --resume run --steps 40", {"no checkpoint that is whole"});
    expectSameRuns("whole", "run");
}

TEST_F(Resuming, CheckpointsAreThinnedOutAndKeepTheNewestTwo)
{
    succeed(train + "--steps 60 --checkpoint-every 2 --set training.keep_checkpoints=4 --out run");
    const std::vector<std::int64_t> steps = checkpoints("run");
    ASSERT_EQ(steps.size(), 4U);
    EXPECT_LT(steps[0], 40);
    EXPECT_EQ(steps[2], 58);
    EXPECT_EQ(steps[3], 60);
}

TEST_F(Resuming, AFullDiskStopsARunThatCanThenGoOn)
{
    succeed(train + "--epochs 30 --out whole");
    // The first is too small for a checkpoint, and the second for the log.
    for (const rlim_t bytes : {5000, 30'000}) {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{.rlim_cur = bytes, .rlim_max = usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
        const pid_t process =
            start("train m --backend cpu --threads 1 --epochs 30 --checkpoint-every 5 --force --out run");
        setrlimit(RLIMIT_FSIZE, &usual);
        const Outcome full = finish(process);
        EXPECT_EQ(full.status, 1);
        EXPECT_TRUE(contains(full.errors, "Cannot write"));
        EXPECT_TRUE(contains(full.errors, "--resume run"));
        succeed("train --resume run");
        expectSameRuns("whole", "run");
    }
}

TEST_F(Resuming, ImagesThatVanishStopARunThatCanThenGoOn)
{
    for (int image = 0; image < 6; ++image)
        writePng(folder / ("images/" + std::to_string(image % 3) + "/" + std::to_string(image) + ".png"), 6, 6,
                 std::vector<std::uint8_t>(36, std::uint8_t(40 * image)));
    const std::string command = train + R"(--set data={"train":"images","memory_mb":0,)"
                                        R"("validation_fraction":0} --batch-size 2 --out )";
    const pid_t process = start(command + "run --epochs 100000");
    waitForOutput(process, R"("event": "epoch")");
    fs::rename(folder / "images", folder / "away");
    const Outcome failed = finish(process);
    EXPECT_EQ(failed.status, 1);
    EXPECT_TRUE(contains(failed.errors, ".png"));
    expectRefusal("train --resume run", {"images"});

    fs::rename(folder / "away", folder / "images");
    const std::string length = " --steps " + std::to_string(failed.events("end").at(0)["step"].integer() + 5);
    succeed("train --resume run" + length);
    succeed(command + "whole" + length);
    expectSameRuns("whole", "run");
}

TEST_F(Resuming, OtherDataIsRefused)
{
    succeed(train + "--steps 5 --out run");
    writeNpz(folder / "d.npz", {{"x", randomArray({6, 1, 6, 6})}, {"label", labelArray({0, 1, 2, 0, 1, 2})}});
    expectRefusal("train --resume run --steps 9", {"data has changed"});
    EXPECT_EQ(checkpoints("run").back(), 5);
}

TEST_F(Resuming, TwoProcessesCannotWriteOneRun)
{
    const pid_t first = start(train + "--epochs 100000 --out run");
    waitForOutput(first, R"("event": "step")");
    succeed("steer run pause");
    expectRefusal("train --resume run", {"in use"});
    expectRefusal("train m --force --out run", {"in use"});
    succeed("steer run stop");
    EXPECT_EQ(finish(first).status, 0);
    EXPECT_EQ(Outcome{.out = read("run/events.jsonl")}.events("end").at(0)["status"].text(), "stopped");
    expectRefusal("steer run pause", {"--resume"});
}

TEST_F(Resuming, ABranchKeepsTheLayersThatStillFit)
{
    succeed(train + "--steps 30 --checkpoint-every 10 --out whole");
    succeed("train --from whole/checkpoints/step-10.safetensors --threads 1 --out same");
    EXPECT_TRUE(read("same/weights.safetensors") == read("whole/weights.safetensors"));

    const Outcome edited = succeed("train m --from whole --set layers.logits.bias=false --set layers.conv.frozen=true "
                                   "--steps 35 --out edited");
    const Weights before = readWeights(folder / "whole/weights.safetensors");
    const Weights after = readWeights(folder / "edited/weights.safetensors");
    EXPECT_EQ(after.at("conv.weight"), before.at("conv.weight"));
    EXPECT_FALSE(after.contains("logits.bias"));

    const Outcome wider = succeed("train m --from whole --set layers.conv.kernel=5 --steps 35 --out wider");
    EXPECT_TRUE(contains(wider.errors, "2 layers start afresh: conv, logits"));
    fs::remove_all(folder / "whole");
    succeed("train --resume wider --steps 40");
}

} // namespace
} // namespace netloom::test
