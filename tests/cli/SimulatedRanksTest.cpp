// The GPUs and NCCL here are the simulator's. None of this is a result from hardware.
#include "cli/OnRanks.h"

#include <algorithm>

namespace netloom::test {
namespace {

class OnSimulatedRanks : public OnRanks {
protected:
    void SetUp() override
    {
        OnRanks::SetUp();
#ifdef NETLOOM_SIMULATED_PROGRAM
        netloom = NETLOOM_SIMULATED_PROGRAM;
        environment.emplace_back("NETLOOM_SIMULATOR_GPUS=4");
#else
        GTEST_SKIP() << "It needs the CUDA toolkit and cuDNN.";
#endif
    }

    void inject(int rank, const std::string& faults) const
    {
        prepareRank(rank, "export NETLOOM_SIMULATOR_FAULTS=" + faults);
    }

    /// The run must still be that of one process on the CPU.
    std::vector<Value> fallbacksOn(int ranks, const std::string& options = "")
    {
        alone(train + options + " --force --out one");
        const Outcome outcome = succeed(on(ranks) + train + options + " --backend cuda --force --out run");
        expectAlike("run", "one");
        return outcome.events("fallback");
    }

    /// The simulator makes a folder for each ring.
    std::ptrdiff_t ringsOpened() const
    {
        return std::ranges::count_if(std::filesystem::directory_iterator(folder.path()), [](const auto& entry) {
            return entry.path().filename().string().starts_with("nccl-");
        });
    }
};

} // namespace

TEST_F(OnSimulatedRanks, NcclGivesTheWeightsOfOneProcess)
{
    EXPECT_TRUE(fallbacksOn(2).empty());
    EXPECT_TRUE(fallbacksOn(3, "--set training.accumulate=2").empty());
    EXPECT_EQ(ringsOpened(), 2);
}

TEST_F(OnSimulatedRanks, SoDoesItWithSeveralBuckets)
{
    EXPECT_TRUE(fallbacksOn(2, "--set layers.wide.units=1100 --steps 2").empty());
}

TEST_F(OnSimulatedRanks, ALayerThatFallsBackOnOneRankIsNamedWithIt)
{
    inject(1, "cudnnConvolutionBackwardFilter:failure:7+");
    const std::vector<Value> fallbacks = fallbacksOn(3);
    ASSERT_FALSE(fallbacks.empty());
    for (const Value& fallback : fallbacks)
        EXPECT_EQ(fallback["rank"].integer(), 1);
    EXPECT_EQ(fallbacks.back()["to"].text(), "cpu");
}

TEST_F(OnSimulatedRanks, AfterAPassingFaultTheRingOpensAgain)
{
    inject(0, "cudnnConvolutionForward:failure:9");
    const std::vector<Value> fallbacks = fallbacksOn(2);
    ASSERT_EQ(fallbacks.size(), 1U);
    EXPECT_EQ(fallbacks.front()["rank"], Value(0));
    EXPECT_EQ(ringsOpened(), 2);
}

TEST_F(OnSimulatedRanks, ARankThatLosesItsGpuGetsTheWeightsFromAnother)
{
    for (const int rank : {0, 1}) {
        inject(1 - rank, "");
        inject(rank, "cudnnConvolutionForward:deferred-sticky:11");
        const std::vector<Value> fallbacks = fallbacksOn(2);
        ASSERT_EQ(fallbacks.size(), 1U);
        EXPECT_EQ(fallbacks.front()["rank"], Value(rank));
        EXPECT_EQ(fallbacks.front()["to"].text(), "cpu");
        EXPECT_FALSE(fallbacks.front().has("replayed_steps"));
    }
}

TEST_F(OnSimulatedRanks, IfAllLoseTheirGpusTheyReplayTogether)
{
    for (const int rank : {0, 1})
        inject(rank, "cudnnConvolutionForward:sticky:11");
    const std::vector<Value> fallbacks = fallbacksOn(2);
    ASSERT_EQ(fallbacks.size(), 2U);
    EXPECT_TRUE(fallbacks.back().has("replayed_steps"));
}

TEST_F(OnSimulatedRanks, AFaultAtAnyKernelOfAStepCostsNothing)
{
    alone(train + "--steps 4 --out one");
    int turn = 40;
    for (const char* fault : {"failure", "deferred", "sticky", "deferred-sticky"}) {
        for (int round = 0; round < 4; ++round, turn += 5) {
            SCOPED_TRACE(fault + std::to_string(turn));
            inject(round % 2, "cuLaunchKernel:" + std::string(fault) + ":" + std::to_string(turn));
            inject(1 - round % 2, "");
            EXPECT_FALSE(succeed(on(2) + train + "--steps 4 --force --out run").events("fallback").empty());
            expectAlike("run", "one");
        }
    }
}

TEST_F(OnSimulatedRanks, NorDoesOneWhileTheWeightsAreRead)
{
    const std::string options = "--steps 3 --change 1:layers.wide.frozen=true ";
    alone(train + options + "--out one");
    for (int turn = 20; turn < 130; turn += 9) {
        SCOPED_TRACE(turn);
        inject(0, "cudaMemcpyAsync:sticky:" + std::to_string(turn));
        succeed(on(2) + train + options + "--checkpoint-every 2 --force --out run");
        expectAlike("run", "one");
    }
}

TEST_F(OnSimulatedRanks, AnotherRanksWantOfMemoryGetsTheRightAdvice)
{
    inject(1, "cudnnConvolutionForward:out-of-memory:9+");
    const Outcome outcome = run(on(2) + train + "--out run");
    EXPECT_EQ(outcome.events("fallback").at(0)["rank"].integer(), 1);
    EXPECT_EQ(outcome.events("end").at(0)["fitting_batch_size"].integer(), 4);
    EXPECT_TRUE(contains(outcome.errors, "--batch-size 4"));
}

TEST_F(OnSimulatedRanks, EvaluateAndBenchTellOfEveryRanksFallbacks)
{
    alone(train + "--steps 1 --out one");
    inject(1, "cudnnConvolutionForward:sticky:2");
    EXPECT_TRUE(contains(succeed(on(2) + "evaluate one").errors, "on rank 1, the whole network moves"));
    prepareRank(1, "export NETLOOM_SIMULATOR_GPUS=0");
    EXPECT_TRUE(contains(succeed(on(2) + "bench m --seconds 0.01").errors, "on rank 1, the whole network moves"));
}

TEST_F(OnSimulatedRanks, WithoutNcclTheHostsSum)
{
    for (const char* fault : {"loadNccl:failure:1+", "ncclCommInitRank:failure:1", "ncclAllReduce:failure:12"}) {
        inject(1, fault);
        const std::vector<Value> fallbacks = fallbacksOn(2);
        ASSERT_EQ(fallbacks.size(), 1U) << fault;
        EXPECT_EQ(fallbacks.front()["rank"].integer(), 1);
        EXPECT_TRUE(contains(fallbacks.front()["reason"].text(), "over MPI"));
    }
    inject(1, "");
    environment.emplace_back("NETLOOM_SIMULATOR_GPUS=1");
    EXPECT_TRUE(contains(fallbacksOn(2).at(0)["reason"].text(), "a GPU of its own"));
}

TEST_F(OnSimulatedRanks, ARankWithNoGpuTrainsBesideOneThatHasOne)
{
    prepareRank(1, "export NETLOOM_SIMULATOR_GPUS=0");
    alone(train + "--out one");
    const Value first = succeed(on(2) + train + "--out run").events().at(0);
    EXPECT_EQ(first["event"].text(), "fallback");
    EXPECT_EQ(first["rank"].integer(), 1);
    expectAlike("run", "one");
    expectRefusal(on(2) + train + "--no-fallback --out strict", {"fallbacks are turned off"});
}

TEST_F(OnSimulatedRanks, WithFallbacksOffOneRanksFaultStopsAll)
{
    inject(1, "cudnnConvolutionForward:failure:9");
    const Outcome outcome = run(on(2) + train + "--no-fallback --out run");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.events("fallback").at(0)["rank"].integer(), 1);
    EXPECT_EQ(outcome.events("checkpoint").back()["step"].integer(), 4);
}

} // namespace netloom::test
