#include "base/Files.h"
#include "cli/OnRanks.h"
#include "exchange/TrainingJob.h"
#include "storage/ModelFile.h"
#include "storage/RunFolder.h"
#include "support/DataFiles.h"
#include "training/Commands.h"

#include <algorithm>
#include <csignal>
#include <thread>

namespace fs = std::filesystem;

namespace netloom::test {
namespace {

std::int64_t lastStep(const Outcome& outcome)
{
    return outcome.events("step").back()["step"].integer();
}

} // namespace

TEST_F(OnRanks, TwoAndThreeEndAtTheWeightsOfOne)
{
    expectAsAlone("--backend cpu");
}

TEST_F(OnRanks, SoDoTheyOnTheReference)
{
    expectAsAlone("--backend reference", {3});
}

TEST_F(OnRanks, SoDoTheyWithManyBucketsAndFrozenLayersBetween)
{
    expectAsAlone("--set layers.wide.units=2000 --set layers.logits.units=40 --set layers.loss.class_weights=null");
    expectAsAlone("--set layers.wide.units=2000 --set layers.wide.frozen=true --set layers.bn.frozen=true", {2});
}

TEST_F(OnRanks, SoDoTheyWithAccumulationAndMoreRanksThanSamples)
{
    expectAsAlone("--set training.accumulate=3");
    expectAsAlone("--batch-size 2 --steps 12", {3});
}

TEST_F(OnRanks, SoDoTheyOnSequencesOfManyLengths)
{
    folder.write("m", R"({"netloom": 1, "layers": [
        {"name": "x", "type": "Input", "shape": [null, 12], "axes": "TC"},
        {"name": "conv", "type": "Conv1D", "inputs": ["x"], "filters": 5, "kernel": 3, "bias": false},
        {"name": "bn", "type": "BatchNorm", "inputs": ["conv"]},
        {"name": "drop", "type": "Dropout", "inputs": ["bn"], "rate": 0.2},
        {"name": "lstm", "type": "LSTM", "inputs": ["drop"], "units": 6},
        {"name": "pool", "type": "GlobalAvgPool", "inputs": ["lstm"]},
        {"name": "logits", "type": "Dense", "inputs": ["pool"], "units": 9},
        {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["logits"]}],
        "data": {"train": "builtin:vowels"},
        "training": {"epochs": 2, "batch_size": 20, "optimizer": {"type": "sgd", "learning_rate": 0.1}}})");
    expectAsAlone("");
    expectAsAlone("--set layers.conv.frozen=true --set layers.bn.frozen=true", {3});
}

TEST_F(OnRanks, AFrozenStartIsSharedOutAndChangesReachAll)
{
    const std::string frozen = "--set data.train.augment=null --set layers.conv.frozen=true --epochs 3 "
                               "--change 12:layers.conv.frozen=false --change 20:layers.side.frozen=true";
    expectAsAlone(frozen, {3});
    EXPECT_TRUE(contains(succeed(on(2) + train + frozen + " --out other").errors, "run once"));
}

TEST_F(OnRanks, AKilledRankEndsTheJobAndAnotherNumberResumesIt)
{
    for (const auto& [victim, later] : {std::pair(1, 3), {0, 1}}) {
        const pid_t job = start(on(2) + train + "--epochs 100000 --checkpoint-every 5 --force --out run");
        waitForOutput(job, R"("event": "checkpoint")");
        kill(processOf(victim), SIGKILL);
        const Outcome killed = finish(job);
        EXPECT_NE(killed.status, 0);
        EXPECT_FALSE(contains(killed.errors, "time limit"));

        // Long runs drift apart by their rounding, so this compares the steps after the checkpoint.
        fs::remove_all(folder / "one");
        fs::copy(folder / "run", folder / "one", fs::copy_options::recursive);
        const std::string resume =
            " --json --steps " + std::to_string(RunFolder::open(folder / "run").checkpointSteps().back() + 15);
        alone("train --resume one" + resume);
        const Value start = succeed(on(later) + "train --resume run" + resume).events("start").at(0);
        EXPECT_EQ(start["ranks"].integer(), later);
        EXPECT_GE(start["step"].integer(), 5);
        expectAlike("run", "one");
    }
}

TEST_F(OnRanks, ARunResumedOnOtherRanksIsTheUnbrokenOne)
{
    alone(train + "--out one");
    succeed(on(3) + train + "--steps 9 --out run");
    succeed(on(2) + "train --resume run --epochs 2");
    expectAlike("run", "one");
}

TEST_F(OnRanks, CommandsAndASignalToOneRankReachAll)
{
    const pid_t job = start(on(3) + train + "--epochs 100000 --out run");
    waitForOutput(job, R"("event": "epoch")");
    postCommand(folder / "run/inbox", Command::Pause);
    postCommand(folder / "run/inbox", SettingChange{.key = "layers.wide.frozen", .value = true});
    waitForOutput(job, R"("event": "change")");
    postCommand(folder / "run/inbox", Command::OneStep);
    kill(processOf(2), SIGTERM);
    const Outcome outcome = finish(job);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(outcome.events("end").at(0)["status"].text(), "stopped");
    EXPECT_LE(lastStep(outcome), outcome.events("change").at(0)["step"].integer() + 1);
    EXPECT_EQ(outcome.events("checkpoint").back()["step"].integer(), lastStep(outcome));
}

TEST_F(OnRanks, ThoseThatDifferRefuseToStart)
{
    // Only two labels differ.
    fs::create_directory(folder / "node");
    for (const char* name : {"m", "v.npz"})
        fs::copy(folder / name, folder / "node" / name);
    std::vector<std::int64_t> labels(65);
    std::ranges::generate(labels, [next = 0]() mutable { return next++ % 7 % 3; });
    std::swap(labels[50], labels[51]);
    writeNpz(folder / "node/d.npz", {{"x", randomArray({65, 1, 6, 6})}, {"label", labelArray(labels)}});
    for (const auto& [first, refusal] :
         {std::pair(R"(set -- "$@" --set layers.wide.units=17)", "Rank 1 has another model"),
          {R"(set -- "$@" --steps 3)", "Rank 1 was given other options"},
          {"cd node", "Rank 1 sees other data"},
          {R"(set -- "$@" --data absent.npz)", "absent.npz does not exist"}}) {
        prepareRank(1, first);
        expectRefusal(on(2) + train + "--out run", {refusal});
        EXPECT_FALSE(exists("run"));
    }
    prepareRank(1, "cd node");
    expectRefusal(on(2) + train + "--set data.memory_mb=0 --out run", {"Rank 1 sees other data"});
    fs::copy(folder / "d.npz", folder / "node/copy.npz");
    prepareRank(1, R"(set -- "$@" --data node/copy.npz)");
    succeed(on(2) + train + "--out run");
}

TEST_F(OnRanks, AFaultOfTheModelIsToldOnce)
{
    const Outcome refused = run(on(3) + train + "--set layers.conv.kernel=9 --out run");
    EXPECT_EQ(refused.status, 1);
    const std::string told = "cannot be trained";
    EXPECT_TRUE(contains(refused.errors, told));
    EXPECT_EQ(refused.errors.find(told), refused.errors.rfind(told));

    const Outcome diverged = run(on(2) + train + "--change 4:training.optimizer.learning_rate=1e38 --out run");
    EXPECT_EQ(diverged.status, 1);
    EXPECT_TRUE(diverged.events("end").at(0)["diverged"].flag()) << diverged.out;
}

TEST_F(OnRanks, ARankThatFailsLeavesEveryFinishedStep)
{
    fs::copy(folder / "d.npz", folder / "own.npz");
    prepareRank(1, R"(set -- "$@" --data own.npz)");
    const pid_t job = start(on(2) + train + "--set data.memory_mb=0 --epochs 100000 --out run");
    waitForOutput(job, R"("event": "epoch")");
    fs::resize_file(folder / "own.npz", 0);
    const Outcome outcome = finish(job);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_TRUE(contains(outcome.events("end").at(0)["reason"].text(), "Rank 1 failed."));
    EXPECT_EQ(outcome.events("checkpoint").back()["step"].integer(), lastStep(outcome));
}

TEST_F(OnRanks, EvaluateAndBenchShareOutTheirBatches)
{
    alone(train + "--out one");
    const Value wanted = alone("evaluate one --data d.npz --json").json();
    const Value found = succeed(on(3) + "evaluate one --data d.npz --json").json();
    EXPECT_EQ(found["samples"].integer(), 65);
    EXPECT_NEAR(found["loss"].number(), wanted["loss"].number(), 1e-6);
    EXPECT_EQ(found["accuracy"], wanted["accuracy"]);
    EXPECT_EQ(found["confusion"], wanted["confusion"]);

    const Value bench = succeed(on(3) + "bench m --seconds 0.05 --json").json();
    EXPECT_EQ(bench["ranks"].integer(), 3);
    EXPECT_EQ(bench["batch_size"].integer(), 8);
    EXPECT_EQ(bench["gradient_bytes"].integer(), 4 * (2 * 36 + 2 * 16 + 65 * 16 + 17 * 3));
}

TEST_F(OnRanks, EachRanksFallbackIsAnEventButLikeOnesArePrintedOnce)
{
    const Outcome outcome = succeed(on(3) + train + "--steps 1 --out run");
    for (int rank = 0; rank < 3; ++rank)
        EXPECT_EQ(outcome.events().at(rank)["rank"], Value(rank));
    EXPECT_TRUE(contains(outcome.errors, "the same on 2 more ranks"));
}

TEST_F(OnRanks, ASlowRankIsWaitedForWhenTheJobIsToldToStop)
{
    const pid_t job = start(on(2) + train + "--epochs 100000 --out run");
    waitForOutput(job, R"("event": "epoch")");
    kill(processOf(1), SIGSTOP);
    kill(processOf(0), SIGTERM);
    std::this_thread::sleep_for(std::chrono::seconds(1));
    kill(processOf(1), SIGCONT);
    EXPECT_EQ(finish(job).events("end").at(0)["status"].text(), "stopped");
}

TEST_F(OnRanks, OneThatNeverAnswersThenCostsNoStep)
{
    const pid_t job = start(on(2) + train + "--epochs 100000 --checkpoint-every 1000000 --out run");
    waitForOutput(job, R"("event": "epoch")");
    kill(processOf(1), SIGSTOP);
    kill(processOf(0), SIGTERM);
    const Outcome outcome = finish(job);
    EXPECT_TRUE(contains(outcome.errors, "do not answer"));
    EXPECT_EQ(outcome.events("checkpoint").at(0)["step"].integer(), lastStep(outcome));
}

TEST_F(OnRanks, OtherCommandsRunOnce)
{
    EXPECT_EQ(succeed(on(2) + "check m --json").events().size(), 1U);
}

TEST_F(OnRanks, ASweepSpreadsItsTrials)
{
    const std::string sweep = "sweep m --vary training.optimizer.learning_rate=0.001,0.003,0.01,0.03,0.1,1e38 "
                              "--no-pruning --threads 1 --json --out ";
    const Value wanted = alone(sweep + "one").json();
    const Value found = succeed(on(3) + sweep + "run").json();
    EXPECT_EQ(found["trials"], wanted["trials"]);
    EXPECT_EQ(found["best"], wanted["best"]);

    // Each rank now has a trial that never ends.
    const pid_t job = start(on(3) + sweep + "long --epochs 1000000");
    waitFor(job, [&] {
        return exists("long/trial-1/model.netloom") && exists("long/trial-2/model.netloom") &&
               exists("long/trial-3/model.netloom");
    });
    for (const int rank : {0, 1, 2})
        kill(processOf(rank), SIGTERM);
    const Outcome stopped = finish(job);
    EXPECT_EQ(stopped.status, 0) << stopped.errors;
    EXPECT_EQ(stopped.json()["trials"].items().at(2)["status"].text(), "running");
    EXPECT_FALSE(exists("long/trial-4"));
}

TEST_F(OnRanks, AnExportedJobTrainsAndGoesOn)
{
    alone(train + "--steps 1 --out start");
    Model model = loadModel(folder / "m");
    model.root.properties.set("weights", "start/weights.safetensors");
    saveModel(model, folder / "m");
    alone(train + "--out one");
    EXPECT_EQ(writeTrainingJob(model, folder / "made").size(), 2U);
    EXPECT_THROW(writeTrainingJob(model, folder / "made"), Error);
    fs::remove_all(folder / "start");
    fs::create_directory(folder / "far");
    fs::rename(folder / "made", folder / "far/job");

    environment.insert(environment.end(), {"NETLOOM=" + netloom, "RANKS=3"});
    program = "far/job/launch.sh";
    EXPECT_EQ(succeed("--steps 9 --batch-size 8 --json").events("start").at(0)["ranks"].integer(), 3);
    EXPECT_TRUE(contains(succeed("--steps 9 --batch-size 8 --json").errors, "Going on from step 9"));

    // Slurm is not here, so a stand-in for srun checks its options and starts the ranks.
    folder.write("bin/srun", R"(#!/bin/sh
        [ "$1 $2 $3" = "--mpi=pmix --kill-on-bad-exit --cpus-per-task=4" ] && shift 3 && exec mpirun -np 2 "$@")");
    fs::permissions(folder / "bin/srun", fs::perms::owner_all);
    environment.insert(environment.end(), {"SLURM_SUBMIT_DIR=far/job", "SLURM_CPUS_PER_TASK=4",
                                           "PATH=" + (folder / "bin").string() + ":" + std::getenv("PATH")});
    program = "sh";
    EXPECT_EQ(succeed("far/job/job.slurm --epochs 2 --json").events("start").at(0)["step"].integer(), 9);
    expectAlike("far/job/run", "one");
}

TEST_F(OnRanks, OneProcessNeverLoadsMpi)
{
    // As in a batch script of Slurm's, outside srun.
    environment.insert(environment.end(), {"LD_DEBUG=files", "SLURM_NTASKS=4", "SLURM_PROCID=0"});
    const std::string loaded = alone(train + "--steps 1 --out one").errors;
    EXPECT_TRUE(contains(loaded, "libdnnl"));
    EXPECT_FALSE(contains(loaded, "libmpi"));
    environment.insert(environment.end(), {"SLURM_STEP_NUM_TASKS=4", "SLURM_PTY_PORT=1"});
    EXPECT_FALSE(contains(alone(train + "--steps 1 --out two").errors, "libmpi"));
}

TEST_F(OnRanks, WhatIsMissingForALaunchIsNamed)
{
    environment.emplace_back("PMI_SIZE=4");
    program = netloom;
    expectRefusal(train + "--out run", {"4 ranks were started, but MPI connects only 1"});
    fs::create_directory(folder / "bin");
    fs::copy(netloom, folder / "bin/netloom");
    program = folder / "bin/netloom";
    expectRefusal(train + "--out run", {"built without MPI"});
    environment.emplace_back("NETLOOM_RANKS=off");
    succeed(train + "--out run");
}

} // namespace netloom::test
