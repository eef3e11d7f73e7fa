#include "base/Json.h"
#include "cli/CommandLine.h"
#include "templates/Examples.h"

#include <algorithm>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace netloom::test {
namespace {

class Training : public CommandLine {
protected:
    void SetUp() override { succeed("new wine --out wine"); }
};

TEST_F(Training, DigitsReachTheirAccuracyOnTheCpu)
{
    succeed("new digits --out digits");
    const Outcome trained = succeed("train digits --backend cpu --threads 1 --out run --json");
    EXPECT_TRUE(trained.events("fallback").empty());
    EXPECT_GE(trained.events("epoch").at(19)["accuracy"].number(), 0.97);
    EXPECT_EQ(trained.out, read("run/events.jsonl"));
}

TEST_F(Training, EveryExampleLearns)
{
    for (const Example& example : examples()) {
        if (example.kind == Example::Kind::Pretrained)
            continue;
        succeed("new " + example.name + " --force --out m");
        succeed("fix m --out m");
        const auto epochs = succeed("train m --epochs 2 --threads 1 --force --out run --json").events("epoch");
        EXPECT_LT(epochs.at(1)["loss"].number(), epochs.at(0)["loss"].number()) << example.name;
    }
}

TEST_F(Training, WithoutAGpuTheFirstEventSaysWhy)
{
    const Outcome trained = succeed("train wine --steps 1 --out run --json");
    const Value first = trained.events().at(0);
    EXPECT_EQ(first["event"].text(), "fallback");
    EXPECT_TRUE(first.has("layer") && first["layer"].isNull());
    EXPECT_EQ(first["from"].text() + " to " + first["to"].text(), "cuda to cpu");
    EXPECT_EQ(trained.events().at(1)["event"].text(), "start");

    const std::string reason = succeed("doctor --json").json()["backends"].items().at(0)["reason"].text();
    EXPECT_TRUE(contains(first["reason"].text(), reason));
    EXPECT_TRUE(contains(trained.errors, reason));
    expectRefusal("train wine --no-fallback --out strict", {reason});
    expectRefusal("train wine --backend cuda --out gpu", {reason});
}

TEST_F(Training, OptionsEndUpInTheRunsModel)
{
    const Outcome trained =
        succeed("train wine --epochs 2 --batch-size 100 --seed 7 --validation builtin:wine --set name=Mine --out run");
    const Value model = parseJson(read("run/model.netloom"), "model");
    EXPECT_EQ(toJson(model["training"]), R"({"epochs": 2, "batch_size": 100, "seed": 7})");
    EXPECT_EQ(model["name"].text(), "Mine");
    EXPECT_TRUE(contains(trained.errors, "178 samples for 4 steps"));
    EXPECT_TRUE(contains(trained.errors, "\nepoch 2/2: loss "));
    EXPECT_FALSE(contains(trained.errors, "\r"));
}

TEST_F(Training, StepsOutrankTheModelsEpochsButNotTheOption)
{
    const auto steps = [&](const std::string& options) {
        return succeed("train wine --batch-size 200 --force --out run --json " + options).events("step").size();
    };
    EXPECT_EQ(steps("--steps 5 --set training.epochs=2"), 5U);
    EXPECT_EQ(steps("--steps 5 --epochs 2"), 2U);
}

TEST_F(Training, ARunIsNotOverwrittenUnasked)
{
    succeed("train wine --epochs 1 --threads 1 --out run");
    const std::string weights = read("run/weights.safetensors");
    expectRefusal("train wine --seed 1 --out run", {"already holds a run", "--force"});
    expectRefusal("train wine --data absent.csv --force --out run", {"absent.csv"});
    expectRefusal("train wine --force --out .", {"other files"});
    EXPECT_EQ(read("run/weights.safetensors"), weights);
    succeed("train wine --epochs 1 --threads 1 --force --out run");
    EXPECT_EQ(read("run/weights.safetensors"), weights) << "The same seed gives the same weights.";
}

TEST_F(Training, AMovedRunScoresRawFilesInTheirOwnUnits)
{
    std::string table = "a,b,price\n";
    std::string reordered = "price,b,a\n";
    for (int row = 0; row < 40; ++row) {
        const std::string a = std::to_string(row);
        const std::string b = std::to_string(row % 7);
        const std::string price = std::to_string(1000 * row - 500 * (row % 7));
        table += a + "," + b + "," + price + "\n";
        reordered += price + "," + b + "," + a + "\n";
    }
    folder.write("table.csv", table);
    folder.write("reordered.csv", reordered);
    folder.write("m", R"({"netloom": 1, "layers": [{"name": "x", "type": "Input", "shape": [2]},
        {"name": "fc", "type": "Dense", "inputs": ["x"], "units": 1, "init": "zeros", "frozen": true},
        {"name": "gain", "type": "Dense", "inputs": ["fc"], "units": 1, "bias": false},
        {"name": "loss", "type": "MSELoss", "inputs": ["gain"], "target": "price"}], "data": {"validation_fraction": 0}})");
    succeed("train m --data table.csv --epochs 1 --out runs/first");
    std::filesystem::rename(folder / "runs/first", folder / "moved");
    std::filesystem::remove(folder / "table.csv");

    // The network gives 0, which stands for the mean price, so its RMSE is the prices' standard deviation.
    const Value scores = succeed("evaluate moved --data reordered.csv --json").json();
    EXPECT_NEAR(scores["loss"].number(), 1, 1e-5);
    EXPECT_NEAR(scores["rmse"].number(), 11517.48, 0.1);
    succeed("export moved --format pytorch --out m.py");
    EXPECT_TRUE(contains(read("m.py"), R"({"field": "a", "mean": 19.5,)"));
}

TEST_F(Training, StartsFromWeightsThatFit)
{
    succeed("train wine --epochs 10 --out first");
    succeed("train wine --weights first/weights.safetensors --epochs 1 --set training.optimizer.learning_rate=0 --out "
            "second");
    EXPECT_EQ(read("second/weights.safetensors"), read("first/weights.safetensors"));
    EXPECT_GT(succeed("evaluate first --best --data builtin:wine --json").json()["accuracy"].number(), 0.9);
    expectRefusal("train wine --weights first/weights.safetensors --set layers.hidden.units=5 --out third",
                  {"hidden.weight", "[32, 13]", "[5, 13]"});
    expectRefusal("evaluate absent --data builtin:wine", {"absent"});
}

TEST_F(Training, SaysWhatAModelLacks)
{
    expectRefusal("train wine --set data=null --out run", {"--data"});
    folder.write("lossless", R"({"netloom": 1, "layers": [{"name": "x", "type": "Input", "shape": [13]}]})");
    expectRefusal("train lossless --data builtin:wine --out run", {"no loss"});
}

TEST_F(Training, ASignalStopsItAndKeepsTheWeights)
{
    for (const int signal : {SIGINT, SIGTERM}) {
        const pid_t program = start("train wine --epochs 1000000 --threads 1 --force --out run --json");
        waitForOutput(program, R"("event": "epoch")");
        kill(program, signal);
        const Outcome stopped = finish(program);
        EXPECT_EQ(stopped.status, 0) << stopped.errors;
        EXPECT_EQ(stopped.events("end").at(0)["status"].text(), "stopped");
        EXPECT_EQ(stopped.events("checkpoint").back()["step"], stopped.events("step").back()["step"]);
        EXPECT_EQ(succeed("evaluate run --data builtin:wine --json").json()["samples"].integer(), 178);
    }
}

TEST_F(Training, ShowsABarOnATerminal)
{
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    ASSERT_EQ(unlockpt(terminal), 0);
    const pid_t program = start("train wine --steps 2 --out run", ptsname(terminal));
    std::string shown;
    for (char letter = 0; ::read(terminal, &letter, 1) == 1;)
        shown += letter;
    close(terminal);
    EXPECT_EQ(finish(program).status, 0);
    EXPECT_TRUE(contains(shown, "[============            ]  50%"));
    EXPECT_TRUE(contains(shown, " left"));
}

} // namespace
} // namespace netloom::test
