#include "base/Files.h"
#include "base/Json.h"
#include "cli/CommandLine.h"

#include <csignal>
#include <set>

namespace netloom::test {
namespace {

class Searching : public CommandLine {
protected:
    void SetUp() override { succeed("new wine --out wine"); }

    static std::string statuses(const Value& report)
    {
        std::string words;
        for (const Value& trial : report["trials"].items())
            words += trial["status"].text() + " ";
        return words;
    }

    const std::string rate = "training.optimizer.learning_rate";
    const std::string sweep = "sweep wine --backend cpu --threads 1 --json ";
};

TEST_F(Searching, AGridSkipsInvalidNetworksAndFindsTheBest)
{
    const Value report =
        succeed(sweep + "--epochs 3 --out s --vary layers.logits.units=2,3 --vary " + rate + "=1e-6,0.01").json();
    EXPECT_EQ(statuses(report), "skipped skipped finished finished ");
    EXPECT_FALSE(exists("s/trial-1"));
    EXPECT_EQ(report["best"]["settings"][rate].number(), 0.01);
    succeed("train wine --backend cpu --threads 1 --epochs 3 --out alone --set " + rate + "=0.01");
    EXPECT_TRUE(read("s/trial-4/weights.safetensors") == read("alone/weights.safetensors"));
}

TEST_F(Searching, WeakTrialsStopEarlyUnlessAsked)
{
    const std::string command = sweep + "--epochs 8 --vary " + rate + "=0.01,0.02,0.005,1e-7 --out ";
    EXPECT_EQ(statuses(succeed(command + "s").json()), "finished finished finished pruned ");
    EXPECT_EQ(Outcome{.out = read("s/trial-4/events.jsonl")}.events("epoch").size(), 2U);
    EXPECT_EQ(statuses(succeed(command + "all --no-pruning").json()), "finished finished finished finished ");
}

TEST_F(Searching, RandomTrialsStayInTheirRangesAndFollowTheSeed)
{
    const std::string command =
        sweep + "--steps 1 --random 6 --vary layers.hidden.units=4..40 --vary " + rate + "=1e-5..0.1 --out ";
    const Value report = succeed(command + "first").json();
    std::set<double> rates;
    for (const Value& trial : report["trials"].items()) {
        const double units = trial["settings"]["layers.hidden.units"].number();
        EXPECT_TRUE(units >= 4 && units <= 40 && units == double(int(units))) << units;
        rates.insert(trial["settings"][rate].number());
    }
    ASSERT_EQ(rates.size(), 6U);
    EXPECT_GE(*rates.begin(), 1e-5);
    EXPECT_LE(*rates.rbegin(), 0.1);
    EXPECT_EQ(succeed(command + "second").json()["trials"], report["trials"]);
    EXPECT_NE(succeed(command + "third --seed 1").json()["trials"], report["trials"]);
}

TEST_F(Searching, AKilledSweepGoesOnToTheSameEnd)
{
    const std::string command = sweep + "--epochs 60 --vary layers.hidden.units=4,8,16 --out ";
    const Value whole = succeed(command + "whole").json();
    const pid_t process = start(command + "s");
    waitFor(process, [&] { return exists("s/trial-2/checkpoints"); });
    kill(process, SIGKILL);
    finish(process);
    expectRefusal(command + "s", {"already holds a sweep"});
    std::filesystem::copy(folder / "s", folder / "damaged", std::filesystem::copy_options::recursive);
    EXPECT_EQ(succeed("sweep --resume s --json").json()["trials"], whole["trials"]);
    for (const std::filesystem::path& file : filesIn(folder / "damaged/trial-2/checkpoints"))
        std::filesystem::resize_file(file, 10);
    EXPECT_EQ(succeed("sweep --resume damaged --json").json()["trials"], whole["trials"]);
}

TEST_F(Searching, AWrongSearchIsRefusedBeforeAnyFolderIsMade)
{
    expectRefusal(sweep + "--out s --vary layers.hidden.unit=4,8", {"layers.hidden.units"});
    expectRefusal(sweep + "--out s --vary layers.logits.units=1,2", {"None of the trials"});
    expectRefusal(sweep + "--out s --metric rmse", {"no rmse"});
    expectRefusal(sweep + "--out s --vary layers.hidden.units=4 --vary layers.hidden.units=8", {"twice"});
    EXPECT_FALSE(exists("s"));
}

TEST_F(Searching, TheRateFinderSuggestsARateThatLearns)
{
    const double found = succeed("probe rate wine --threads 1 --json").json()["learning_rate"].number();
    const Outcome trained =
        succeed("train wine --threads 1 --epochs 10 --out run --json --set " + rate + "=" + toJson(found));
    EXPECT_GT(trained.events("epoch").back()["accuracy"].number(), 0.9);
}

TEST_F(Searching, OneBatchIsLearnedByHeartOnlyByANetworkThatCanLearn)
{
    EXPECT_TRUE(contains(succeed("probe overfit wine --threads 1").out, "It can:"));
    expectRefusal("probe overfit wine --threads 1 --steps 50 --set " + rate + "=1e-9", {"stayed near"});
}

} // namespace
} // namespace netloom::test
