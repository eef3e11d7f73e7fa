#include "CommandLine.h"

namespace netloom::test {
namespace {

/// The unchanged program, beside a plug-in that leads to the simulator.
class OnSimulator : public CommandLine {
protected:
    void SetUp() override
    {
#ifdef NETLOOM_SIMULATED_PROGRAM
        program = NETLOOM_SIMULATED_PROGRAM;
        // A replayed step makes no call of a layer's that could fail.
        succeed("new fused-convolution --out example");
        succeed("fix example --set training.cuda_graphs=false --out m");
#else
        GTEST_SKIP() << "It needs the CUDA toolkit and cuDNN.";
#endif
    }

    void inject(const std::string& faults) { environment = {"NETLOOM_SIMULATOR_FAULTS=" + faults}; }
};

} // namespace

TEST_F(OnSimulator, DoctorRunsTheSelfTestOnTheGpu)
{
    const Value cuda = succeed("doctor --self-test --json").json()["backends"].items().at(0);
    EXPECT_EQ(cuda["name"].text(), "cuda");
    EXPECT_TRUE(cuda["self_test"]["passed"].flag());
    inject("cudnnPoolingBackward:failure:1+");
    const Outcome broken = run("doctor --self-test");
    EXPECT_EQ(broken.status, 1);
    EXPECT_TRUE(contains(broken.out, "Failed: Pool, max, overlapping (rung 1: cuDNN)."));
}

TEST_F(OnSimulator, AFallbackIsOneLineAndOneEvent)
{
    inject("cudnnConvolutionBackwardData:failure:7+");
    const Outcome outcome = succeed("train m --steps 6 --out run --json");
    std::vector<Value> fallbacks = outcome.events();
    EXPECT_EQ(fallbacks.front()["backend"].text(), "cuda");
    std::erase_if(fallbacks, [](const Value& event) { return event["event"].text() != "fallback"; });
    ASSERT_EQ(fallbacks.size(), 2U);
    for (const auto& [key, text] : {std::pair("layer", "conv3"),
                                    {"from", "cuda"},
                                    {"to", "cpu"},
                                    {"pass", "backward"},
                                    {"call", "cudnnConvolutionBackwardData"},
                                    {"status", "CUDNN_STATUS_EXECUTION_FAILED"}})
        EXPECT_EQ(fallbacks[0][key].text(), text);
    EXPECT_EQ(fallbacks[0]["shapes"]["output"].items().at(1).integer(), 8);
    EXPECT_TRUE(contains(outcome.errors, "Fallback: conv3 moves from GPU (cuDNN) to CPU (oneDNN)."));
    EXPECT_TRUE(contains(outcome.errors, "Cost: conv3 now takes"));
    expectRefusal("train m --steps 6 --out strict --no-fallback", {"fallbacks are turned off", "EXECUTION_FAILED"});
}

TEST_F(OnSimulator, ScoringAndTimingTellOfFallbacksToo)
{
    succeed("train m --steps 2 --out run");
    const double loss = succeed("evaluate run --backend cpu --json").json()["loss"].number();
    inject("cublasGemmEx:sticky:2");
    const Outcome outcome = succeed("evaluate run --json");
    EXPECT_NEAR(outcome.json()["loss"].number(), loss, 1e-5);
    EXPECT_TRUE(contains(outcome.errors, "the whole network moves from GPU (cuDNN) to CPU (oneDNN)"));
    const Outcome timed = succeed("bench m --seconds 0.01 --json");
    EXPECT_TRUE(contains(timed.errors, "Fallback: the whole network moves"));
    EXPECT_EQ(timed.json()["backend"].text(), "cpu");
}

TEST_F(OnSimulator, AFullGpuSaysHowToGoOn)
{
    inject("cublasGemmEx:out-of-memory:10+");
    expectRefusal("train m --out run", {"A batch of 16 would fit", "train --from run --out run-2 --batch-size 16"});
    EXPECT_TRUE(exists("run/checkpoints/step-3.safetensors"));
}

TEST_F(OnSimulator, AGpuThatCannotBeOpenedIsPassedOverWithItsReason)
{
    inject("cuModuleLoadData:failure:1+");
    const Value first = succeed("train m --steps 1 --out run --json").events().at(0);
    EXPECT_TRUE(contains(first["reason"].text(), "cuModuleLoadData"));
    expectRefusal("train m --backend cuda --out other", {"cuModuleLoadData"});
    EXPECT_TRUE(contains(succeed("doctor").out, "GPU (cuDNN) cannot be used"));
}

} // namespace netloom::test
