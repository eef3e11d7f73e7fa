#include "CommandLine.h"
#include "base/Files.h"
#include "checkup/Agreement.h"
#include "checkup/ReportText.h"
#include "checkup/Subjects.h"

#include <cmath>
#include <csignal>
#include <fstream>
#include <thread>

using namespace std::chrono_literals;

namespace netloom::test {

// Not the engine's.
using checkup::Verdict;

namespace {

using namespace checkup;

/// The checks of one part of `--json`'s report that have that verdict.
std::vector<Value> checksOf(const Value& report, const std::string& part, const std::string& verdict)
{
    std::vector<Value> found;
    for (const Value& each : report["parts"].items())
        for (const Value& check : each["checks"].items())
            if (each["name"].text() == part && check["verdict"].text() == verdict)
                found.push_back(check);
    return found;
}

using CardCheckWithoutGpu = CommandLine;

/// On the simulator, with no `python3` but the one that a test provides.
class CardCheck : public CommandLine {
protected:
    /// Under a sanitizer on a busy machine, the simulator outlasts the usual limit.
    const std::string unhurried = "doctor --report r --quick --json --seconds 7200";

    void SetUp() override
    {
#ifdef NETLOOM_SIMULATED_PROGRAM
        program = NETLOOM_SIMULATED_PROGRAM;
        environment = {"PATH=" + folder.path().string(), "TMPDIR=" + folder.path().string()};
#else
        GTEST_SKIP() << "It needs the CUDA toolkit and cuDNN.";
#endif
    }

    Value failingReport(const std::string& part, const std::string& faults)
    {
        environment.push_back("NETLOOM_SIMULATOR_FAULTS=" + faults);
        const Outcome outcome = run(unhurried + " --only " + part);
        EXPECT_EQ(outcome.status, 1) << outcome.errors;
        EXPECT_TRUE(contains(read("r"), "Result: failed."));
        return outcome.json();
    }

    /// The child of that process which is at work on the part.
    static pid_t awaitWorker(pid_t parent, const std::string& part)
    {
        const std::string id = std::to_string(parent);
        const std::filesystem::path children = std::filesystem::path("/proc") / id / "task" / id / "children";
        for (const auto deadline = Clock::now() + 60s; Clock::now() < deadline; std::this_thread::sleep_for(1ms)) {
            pid_t child = 0;
            std::string command;
            if (std::ifstream(children) >> child &&
                std::getline(std::ifstream("/proc/" + std::to_string(child) + "/cmdline"), command) &&
                command.find('"' + part + '"') != std::string::npos)
                return child;
        }
        throw std::runtime_error("No child took up " + part);
    }
};

/// Shell scripts stand for the children, one for each check at which a child may start.
std::vector<Finding> supervised(const std::vector<std::string>& scripts, Clock::duration time, Clock::duration patience)
{
    Job job{.command = [&](std::size_t first) {
        const std::string pass = R"(pass() { echo ')" + std::string(answerMark) +
                                 R"({"findings": [{"name": "fine", "verdict": "passed"}]}'; }; )";
        return std::vector<std::string>{"sh", "-c", pass + scripts.at(first)};
    }};
    for (std::size_t index = 0; index < scripts.size(); ++index)
        job.checks.push_back("check " + std::to_string(index));
    std::vector<Finding> findings;
    supervise(job, Clock::now() + time, patience, [&](Finding finding) { findings.push_back(std::move(finding)); });
    return findings;
}

Weights weightsOf(const std::map<std::string, float>& values)
{
    Weights weights;
    for (const auto& [name, value] : values)
        weights.emplace(name, Tensor(DataType::Float32, {1})).first->second.set(0, value);
    return weights;
}

} // namespace

TEST_F(CardCheckWithoutGpu, IsSkippedWithTheReason)
{
    const Value doctor = succeed("doctor --json").json();
    const std::string reason = doctor["backends"].items().at(0)["reason"].text();
    EXPECT_TRUE(contains(succeed("doctor --report r").out, "Result: skipped. " + reason));
    EXPECT_TRUE(contains(read("r"), "Result: skipped. " + reason));
    EXPECT_EQ(succeed("doctor --report r --json").json()["verdict"].text(), "skipped");
}

TEST_F(CardCheckWithoutGpu, ReplacesNothingButAReport)
{
    folder.write("notes", "mine");
    expectRefusal("doctor --report notes", {"--force"});
    EXPECT_EQ(read("notes"), "mine");
    succeed("doctor --report notes --force");
    expectRefusal("doctor --report notes/below", {"Cannot write"});
    expectRefusal("doctor --quick", {"--report"}, 2);
}

TEST_F(CardCheck, PassesOnTheSimulatorAndGivesNoTimes)
{
    const Outcome outcome = run(unhurried);
    const std::string text = read("r");
    ASSERT_EQ(outcome.status, 0) << text.substr(0, 4000);
    const Value report = outcome.json();
    EXPECT_TRUE(report["simulated"].flag());
    for (const auto& [part, least] : {std::pair("ops", 300U),
                                      {"large-ops", 200U},
                                      {"layers", 40U},
                                      {"figures", 44U},
                                      {"cases", 5U},
                                      {"steps", 50U},
                                      {"runs", 4U},
                                      {"speed", 5U}})
        EXPECT_GE(checksOf(report, part, "passed").size(), least) << part;
    for (const char* words : {"Result: passed.", "The card is simulated.", "cuDNN 9.", "conv1: cuDNN fused",
                              "fused with ReLU, deterministic", "passed  Conv, grouped, no workspace",
                              "passed  resnet20, the same bits twice", "cuDNN fused, FWD_ALGO_IMPLICIT_PRECOMP_GEMM",
                              "python3 could not be started"})
        EXPECT_TRUE(contains(text, words));
    EXPECT_FALSE(contains(text, "ms a step") || contains(outcome.out, "step_ms"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(CardCheck, ACardOnWhichTheBackEndCannotStartFails)
{
    for (const std::string call : {"cudnnCreate", "cuModuleLoadData", "cublasCreate_v2"}) {
        SCOPED_TRACE(call);
        const Value report = failingReport("all", call + ":failure:1+");
        environment.pop_back();
        EXPECT_EQ(report["parts"].items().size(), 1U);
        EXPECT_TRUE(contains(read("r"), "The back end cannot start"));
    }
}

TEST_F(CardCheck, ACardThatIsTooOldIsSkipped)
{
    environment.emplace_back("NETLOOM_SIMULATOR_ARCHITECTURE=61");
    EXPECT_TRUE(contains(succeed("doctor --report r").out, "Result: skipped. The GPU is too old"));
}

TEST_F(CardCheck, AFailingCallFailsOnlyTheChecksThatMakeIt)
{
    const Value report = failingReport("ops", "cudnnPoolingBackward:failure:1+");
    const std::vector<Value> failed = checksOf(report, "ops", "failed");
    ASSERT_FALSE(failed.empty());
    for (const Value& check : failed) {
        EXPECT_TRUE(contains(check["name"].text(), "Pool"));
        EXPECT_TRUE(contains(check["notes"].items().at(0).text(), "cudnnPoolingBackward"));
        EXPECT_TRUE(contains(check["notes"].items().at(0).text(), "CUDNN_STATUS_EXECUTION_FAILED"));
    }
    EXPECT_GT(checksOf(report, "ops", "passed").size(), 300U);
}

TEST_F(CardCheck, ALayerThatLeavesCudnnFailsItsOwnCheck)
{
    const Value report = failingReport("layers", "cudnnLRNCrossChannelForward:refusal:1+");
    const std::vector<Value> failed = checksOf(report, "layers", "failed");
    ASSERT_EQ(failed.size(), 1U);
    EXPECT_EQ(failed[0]["name"].text(), "LRN");
}

TEST_F(CardCheck, APoisonedContextCostsOneCheck)
{
    const Value report = failingReport("speed", "cudnnBatchNormalizationBackward:sticky:1");
    std::vector<std::string> passed;
    for (const Value& check : checksOf(report, "speed", "passed"))
        passed.push_back(check["name"].text());
    EXPECT_EQ(passed, (std::vector<std::string>{"mlp", "cnn", "bilstm"}));
    EXPECT_TRUE(contains(read("r"), "Fallback: the whole network moves from GPU (cuDNN) to CPU (oneDNN)."));
}

TEST_F(CardCheck, APoisonedContextCostsOneFigure)
{
    const Value report = failingReport("figures", "cudnnLRNCrossChannelForward:sticky:1");
    for (const Value& check : checksOf(report, "figures", "failed"))
        EXPECT_TRUE(contains(check["name"].text(), "lrn"));
    EXPECT_GE(checksOf(report, "figures", "passed").size(), 42U);
}

TEST_F(CardCheck, AFigureThatTuringCannotWorkOutIsSkipped)
{
    environment.emplace_back("NETLOOM_SIMULATOR_ARCHITECTURE=75");
    const Value report = succeed("doctor --report r --json --only figures").json();
    EXPECT_EQ(report["verdict"].text(), "passed");
    EXPECT_EQ(checksOf(report, "figures", "passed").size(), 43U);
    EXPECT_EQ(checksOf(report, "figures", "skipped").at(0)["name"].text(), "conv-nhwc-bf16");
}

TEST_F(CardCheck, AFallbackFailsAlthoughTheNumbersAreRight)
{
    const Value report = failingReport("runs", "cublasGemmEx:refusal:1");
    const std::vector<Value> failed = checksOf(report, "runs", "failed");
    ASSERT_EQ(failed.size(), 1U);
    for (const Value& measure : failed[0]["measures"].items())
        EXPECT_LT(measure["error"].number(), measure["tolerance"].number());
    EXPECT_TRUE(contains(read("r"), "layer: hidden, call: cublasGemmEx, status: CUBLAS_STATUS_NOT_SUPPORTED"));
}

TEST_F(CardCheck, AWorkerThatDiesCostsOneCheck)
{
    const pid_t process = start("doctor --report r --quick --json --only ops");
    kill(awaitWorker(process, "ops"), SIGKILL);
    const Outcome outcome = finish(process);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(checksOf(outcome.json(), "ops", "failed").size(), 1U);
    EXPECT_GT(checksOf(outcome.json(), "ops", "passed").size(), 300U);
    EXPECT_TRUE(contains(read("r"), "Its process crashed (Killed)."));
}

TEST_F(CardCheck, AKillLeavesWhatWasFound)
{
    const pid_t process = start("doctor --report r --quick");
    awaitWorker(process, "large-ops");
    kill(process, SIGKILL);
    finish(process);
    for (const char* words : {"Result: unfinished.", "Simulated GPU", "passed  Conv, grouped", "cases: unfinished"})
        EXPECT_TRUE(contains(read("r"), words));
}

TEST_F(CardCheck, APyTorchThatHangsIsStoppedAndFailsNothing)
{
    std::filesystem::permissions(folder.write("python3", "#!/bin/sh\nexec /bin/sleep 600\n"),
                                 std::filesystem::perms::owner_all);
    // Its eleven checks may each hang for an eighth of the time, so the last ones are never reached.
    const Clock::time_point begun = Clock::now();
    const Value report = run("doctor --report r --quick --json --only speed --seconds 8").json();
    EXPECT_LT(Clock::now() - begun, 14s);
    EXPECT_TRUE(checksOf(report, "pytorch", "failed").empty());
    EXPECT_TRUE(contains(checksOf(report, "pytorch", "skipped").at(0)["notes"].items().at(0).text(), "was stopped"));
    EXPECT_TRUE(contains(read("r"), "The time for this part ran out."));
}

TEST(CardCheckSupervisor, GoesOnPastACrashAndAHang)
{
    const std::vector<Finding> findings =
        supervised({"echo chatter; pass; printf 'last words'; kill -SEGV $$", "", "exec sleep 600", "pass"}, 60s, 1s);
    ASSERT_EQ(findings.size(), 4U);
    EXPECT_EQ(findings[0].verdict, Verdict::Passed);
    EXPECT_EQ(findings[1].name, "check 1");
    EXPECT_EQ(findings[1].notes,
              (std::vector<std::string>{"Its process crashed (Segmentation fault).", "Printed: last words"}));
    EXPECT_EQ(findings[2].verdict, Verdict::Failed);
    EXPECT_TRUE(contains(findings[2].notes.at(0), "It was stopped after"));
    EXPECT_EQ(findings[3].verdict, Verdict::Passed);
}

TEST(CardCheckSupervisor, TheDeadlineStopsEvenAChildThatKeepsPrinting)
{
    const std::vector<Finding> findings = supervised({"exec yes", "pass", "pass"}, 200ms, 60s);
    ASSERT_EQ(findings.size(), 2U);
    EXPECT_TRUE(contains(findings[0].notes.at(0), "It was stopped after"));
    EXPECT_EQ(findings[1].name, "2 not run, from \"check 1\" on");
    EXPECT_EQ(findings[1].verdict, Verdict::Failed);
}

TEST(CardCheckAgreement, AWrongOrMissingOrUndefinedGradientFails)
{
    const Weights wanted = weightsOf({{"large", 1}, {"small", 0.2F}, {"zero", 0}});
    const auto findingOf = [&](const Weights& found) {
        Finding finding;
        finding.add(compareGradients(found, wanted, smoothTolerance));
        return findingFrom(findingValue(finding));
    };
    EXPECT_EQ(findingOf(weightsOf({{"large", 1}, {"small", 0.2F}, {"zero", 1e-6F}})).verdict, Verdict::Passed);
    for (const float small : {0.201F, NAN}) {
        const Finding finding = findingOf(weightsOf({{"large", 1}, {"small", small}, {"zero", 0}}));
        EXPECT_EQ(finding.verdict, Verdict::Failed);
        EXPECT_EQ(finding.measures.at(0).where, "small");
    }
    EXPECT_EQ(findingOf(weightsOf({{"large", 1}, {"small", 0.2F}})).verdict, Verdict::Failed);
}

TEST(CardCheckAgreement, WeightsAreJudgedByHowFarTheyMoved)
{
    OpGraph graph;
    graph.parameters.push_back({.name = "w"});
    const auto errorAt = [&](float found) {
        return compareMoves(graph, weightsOf({{"w", found}}), weightsOf({{"w", 1.001F}}), weightsOf({{"w", 1}}), 1, 0)
            .error;
    };
    EXPECT_EQ(errorAt(std::nextafter(1.001F, 2.0F)), 0);
    EXPECT_NEAR(errorAt(1.0011F), 0.1, 0.001);
}

TEST(CardCheckReport, AMissedTargetIsToldAndFailsNothing)
{
    Report report{.parts = {{.name = "card", .ended = true},
                            {.name = "speed", .ended = true},
                            {.name = "pytorch", .ended = true}}};
    double eager = 1;
    for (const char* name : workloadNames) {
        report.parts[1].findings.push_back({.name = name, .stepMs = 2});
        report.parts[2].findings.push_back({.name = peerCheckName(name, eagerPeer), .stepMs = eager *= 2});
        report.parts[2].findings.push_back({.name = peerCheckName(name, graphedPeer), .stepMs = 2});
    }
    EXPECT_TRUE(contains(reportText(report), "eager: 4.00× in the geometric mean. The target of 3× is met."));
    EXPECT_TRUE(contains(reportText(report), "graphs: 1.00× in the geometric mean. The target of 1.1× is missed."));
    EXPECT_EQ(reportValue(report).at("speed.graphs.met"), Value(false));
    EXPECT_EQ(report.verdict(), Verdict::Passed);

    report.parts[2].findings.pop_back();
    EXPECT_TRUE(contains(reportText(report), "the target of 1.1× is not judged"));
    EXPECT_NEAR(reportValue(report).at("speed.eager.ratio").number(), 4, 1e-12);
    report.parts[1].findings[0].fail("A fallback.");
    EXPECT_TRUE(reportValue(report).at("speed.eager.ratio").isNull());
}

} // namespace netloom::test
