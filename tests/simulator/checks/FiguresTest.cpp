#include "gpu/figures/Figures.h"
#include "gpu/GpuBackend.h"
#include "simulator/Simulator.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace netloom::test {
namespace {

using Fault = Simulator::Fault;
using Names = std::vector<std::string>;

Value figureNamed(std::string_view name)
{
    for (const Value& figure : gpu::figures::published()) {
        if (figure["id"].text() == name)
            return figure;
    }
    throw std::invalid_argument(std::string(name));
}

std::vector<FigureResult> checkAll(const Simulator& simulator)
{
    gpu::GpuPlugin plugin(simulator.table());
    std::vector<FigureResult> results;
    for (const std::string& name : plugin.figureNames())
        results.push_back(plugin.checkFigure(name));
    return results;
}

void expectNothingAmiss(const Simulator& simulator)
{
    EXPECT_EQ(simulator.violations(), Names());
    EXPECT_EQ(simulator.liveObjects(), 0);
}

TEST(SimulatedFigures, AreAllThePublishedOnes)
{
    const Simulator simulator;
    gpu::GpuPlugin plugin(simulator.table());
    EXPECT_EQ(plugin.figureNames().size(), 44U);
    for (const std::string& name : plugin.figureNames()) {
        const FigureResult result = plugin.checkFigure(name);
        EXPECT_TRUE(result.passed) << name << " is off by " << result.error << " " << result.reason.english();
    }
    EXPECT_FALSE(plugin.checkFigure("unpublished").passed);
    expectNothingAmiss(simulator);
}

TEST(SimulatedFigures, CatchALibraryThatAnswersWrongly)
{
    const Simulator simulator;
    gpu::Nvidia table = simulator.table();
    static auto* const honest = table.cudnnSetLRNDescriptor;
    table.cudnnSetLRNDescriptor = [](cudnnLRNDescriptor_t norm, unsigned window, double alpha, double beta, double k) {
        return honest(norm, window, alpha * 1.001, beta, k);
    };
    const FigureResult result = gpu::figures::check(table, figureNamed("lrn-5"));
    EXPECT_FALSE(result.passed);
    EXPECT_GT(result.error, result.tolerance);
    EXPECT_LT(result.error, 1e-3);
    EXPECT_TRUE(result.reason.empty());
}

TEST(SimulatedFigures, CatchNanAndResultsThatAreMissing)
{
    const Simulator simulator;
    const gpu::Nvidia table = simulator.table();
    for (const auto& [path, value] : {std::pair("in.x", Value(double(NAN))), std::pair("expect.absent", Value(1)),
                                      std::pair("expect.y", Value(1)), std::pair("op", Value("unknown"))}) {
        Value figure = figureNamed("lstm-lengths");
        figure.setAt(path, value);
        const FigureResult result = gpu::figures::check(table, figure);
        EXPECT_FALSE(result.passed) << path;
        EXPECT_TRUE(std::isinf(result.error)) << path;
    }
    expectNothingAmiss(simulator);
}

TEST(SimulatedFigures, SayWhatAnOlderCardLacks)
{
    const Simulator simulator({.architecture = 75});
    const FigureResult result = gpu::figures::check(simulator.table(), figureNamed("conv-nhwc-bf16"));
    EXPECT_FALSE(result.passed);
    EXPECT_TRUE(result.skipped);
    EXPECT_TRUE(result.reason.english().find("bfloat16") != std::string::npos);
    EXPECT_TRUE(gpu::figures::check(simulator.table(), figureNamed("conv-nhwc-half-stride2")).passed);
    expectNothingAmiss(simulator);
}

TEST(SimulatedFigures, GoOnPastFailures)
{
    Simulator simulator;
    simulator.inject = [](std::string_view call) { return call == "cudnnRNNForward" ? Fault::Refusal : Fault::None; };
    const std::vector<FigureResult> results = checkAll(simulator);
    EXPECT_EQ(std::ranges::count(results, false, &FigureResult::passed), 7);
    EXPECT_TRUE(results.back().passed);

    simulator.inject = [](std::string_view call) { return call == "cudnnAddTensor" ? Fault::Sticky : Fault::None; };
    const std::vector<FigureResult> afterLoss = checkAll(simulator);
    ASSERT_EQ(afterLoss.size(), results.size());
    EXPECT_TRUE(afterLoss.front().passed);
    EXPECT_FALSE(afterLoss.back().reason.empty());
    expectNothingAmiss(simulator);
}

TEST(SimulatedFigures, TellOfAFaultAtAnyCall)
{
    Simulator simulator;
    const gpu::Nvidia table = simulator.table();
    for (const char* name : {"conv-nhwc", "batchnorm-add-relu", "gru-double-bias", "offsets-gru"}) {
        const Value figure = figureNamed(name);
        simulator.inject = nullptr;
        simulator.clearCalls();
        ASSERT_TRUE(gpu::figures::check(table, figure).passed);
        const std::size_t calls = simulator.calls().size();
        for (const Fault fault : {Fault::Failure, Fault::Deferred, Fault::OutOfMemory}) {
            for (std::size_t turn = 1; turn <= calls; ++turn) {
                simulator.clearCalls();
                simulator.inject = [&](std::string_view) {
                    return simulator.calls().size() == turn ? fault : Fault::None;
                };
                const FigureResult result = gpu::figures::check(table, figure);
                EXPECT_TRUE(!result.passed && !result.reason.empty()) << name << ", call " << turn;
            }
        }
    }
    expectNothingAmiss(simulator);
}

} // namespace
} // namespace netloom::test
