#include "base/Json.h"
#include "cli/CommandLine.h"
#include "support/DataFiles.h"

namespace netloom::test {
namespace {

std::string modelWith(const std::string& layers)
{
    return R"({"netloom": 1, "layers": [{"name": "x", "type": "Input", "shape": [2]}, )" + layers + "]}";
}

TEST_F(CommandLine, ExplainsWrongUsage)
{
    EXPECT_TRUE(succeed("--version").out.starts_with("netloom "));
    EXPECT_TRUE(contains(succeed("train --help").out, "--no-fallback"));
    expectRefusal("", {"Usage"}, 2);
    expectRefusal("trian m", {"Did you mean train?"}, 2);
    expectRefusal("check", {"MODEL"}, 2);
    expectRefusal("check m --frobnicate", {"--frobnicate"}, 2);
    expectRefusal("check m --set epochs", {"KEY=VALUE"}, 2);
    expectRefusal("train m --out r --epochs 0", {"--epochs must be a whole number"}, 2);
    expectRefusal("train m --out r --backend gpu", {"auto, cuda, cpu, reference"}, 2);
    expectRefusal("export m --format onyx --out o", {"pytorch"}, 2);
    expectRefusal("bench m --seconds nan", {"--seconds"}, 2);
    expectRefusal("new digits", {"--out"}, 2);
}

TEST_F(CommandLine, CheckGivesShapesAndParameters)
{
    succeed("new digits --out m");
    const std::string text = succeed("check m").out;
    EXPECT_TRUE(contains(text, "1,797 samples, 10 classes\n309,248 multiply-adds for a sample\n"));
    EXPECT_TRUE(contains(text, "\n9,962 parameters, no problems"));
    const Value report = succeed("check --set layers.conv1.filters=4 --set layers.conv1.padding=0 m --json").json();
    const Value& convolution = report["layers"].items().at(1);
    EXPECT_EQ(convolution["name"].text(), "conv1");
    EXPECT_EQ(toJson(convolution["shape"]), "[4, 6, 6]");
    EXPECT_EQ(convolution["axes"].text(), "CHW");
    EXPECT_EQ(report["parameters"].integer(), 40 + 8 + 1184 + 2890);

    folder.write("steps",
                 R"({"netloom": 1, "layers": [{"name": "x", "type": "Input", "shape": [null, 2], "axes": "TC"}]})");
    EXPECT_EQ(toJson(succeed("check steps --json").json()["layers"].items().at(0)["shape"]), "[null, 2]");
}

TEST_F(CommandLine, BadModelsAreNamedByEveryCommand)
{
    const std::map<std::string, std::vector<std::string>> cases{
        {"{\"netloom\": 1,\n\"layers\": [}", {"bad.netloom", "line 2"}},
        {R"({"netloom": 2, "layers": []})", {"bad.netloom", "newer"}},
        {modelWith(R"({"name": "fc", "type": "Dens", "inputs": ["x"], "units": 1})"), {"fc", "Dens"}},
        {modelWith(R"({"name": "fc", "type": "Dense", "inputs": ["x"], "units": 1, "bais": true})"), {"fc", "bais"}},
        {modelWith(R"({"name": "sum", "type": "Add", "inputs": ["x", "sum"]})"), {"sum"}},
    };
    for (const auto& [text, parts] : cases) {
        folder.write("bad.netloom", text);
        for (const char* command : {"check bad.netloom", "train bad.netloom --data builtin:wine --out made",
                                    "bench bad.netloom", "export bad.netloom --format pytorch --out made"})
            expectRefusal(command, parts);
        EXPECT_EQ(run("check bad.netloom --json").json()["diagnostics"].items().at(0)["severity"].text(), "error");
        EXPECT_FALSE(exists("made"));
    }
    expectRefusal("check absent.netloom", {"absent.netloom does not exist"});
}

TEST_F(CommandLine, MisspeltNamesGetTheNearest)
{
    folder.write("m", modelWith(R"({"name": "fc", "type": "Dens", "inputs": ["x"], "units": 1})"));
    expectRefusal("check m", {"Did you mean Dense?"});
    expectRefusal("check m --set layers.fc.type=Dense --set layers.fc.bais=true", {"Did you mean bias?"});
    expectRefusal("new digts --out d", {"Did you mean digits?"});
}

TEST_F(CommandLine, BadDataIsNamed)
{
    succeed("new wine --out m");
    folder.write("narrow.csv", "a,b,label\n1,2,0\n");
    folder.write("typo.csv", "a,b,label\n1,2,0\n1,2x,1\n");
    for (const std::string command : {"check m", "train m --out made"}) {
        expectRefusal(command + " --data absent.csv", {"absent.csv does not exist"});
        expectRefusal(command + " --data narrow.csv", {"measures is declared as 13", "narrow.csv gives 2 values"});
        expectRefusal(command + " --data typo.csv", {"typo.csv, row 3, column b: \"2x\""});
    }
    EXPECT_FALSE(exists("made"));
}

TEST_F(CommandLine, TheZeroWidthCaseIsFoundFixedAndTrained)
{
    succeed("new zero-width --out broken");
    const Outcome checked = run("check broken --json");
    EXPECT_EQ(checked.status, 1);
    const Value diagnostics = checked.json()["diagnostics"];
    ASSERT_EQ(diagnostics.items().size(), 1U);
    EXPECT_EQ(diagnostics.items()[0]["layer"].text(), "pool1");
    EXPECT_EQ(diagnostics.items()[0]["cause"].text(), "data");

    writeNpz(folder / "images.npz",
             {{"data", randomArray({4, 227, 227, 3})}, {"label", floatArray({4}, {0, 1, 0, 1})}});
    expectRefusal("train broken --data images.npz --out run", {"pool1", "netloom fix"});
    const std::string label = diagnostics.items()[0]["fixes"].items().at(0)["label"].text();
    EXPECT_TRUE(contains(succeed("fix broken --out fixed").out, label));
    EXPECT_EQ(toJson(succeed("check fixed --json").json()["layers"].items().at(2)["shape"]), "[224, 224, 1]");
    succeed("train fixed --data images.npz --epochs 2 --out run");
    EXPECT_EQ(succeed("evaluate run --data images.npz --json").json()["samples"].integer(), 4);
}

TEST_F(CommandLine, FixFailsWhileErrorsRemain)
{
    succeed("new wine --out m");
    expectRefusal("fix m --data absent.csv --out f", {"absent.csv does not exist"});
}

TEST_F(CommandLine, NothingIsOverwrittenUnasked)
{
    succeed("new zero-width --out broken");
    succeed("new wine --out m");
    for (const std::string command : {"new wine", "fix broken", "export m --format pytorch"}) {
        folder.write("mine", "precious");
        expectRefusal(command + " --out mine", {"mine already exists", "--force"});
        EXPECT_EQ(read("mine"), "precious");
        succeed(command + " --out mine --force");
        EXPECT_NE(read("mine"), "precious");
    }
    succeed("export m --format pytorch --out mine --set layers.hidden.units=5");
    EXPECT_TRUE(contains(read("mine"), "nn.Linear(13, 5)"));
    succeed("fix broken --out ./broken");
    succeed("check broken");
}

TEST_F(CommandLine, NewFitsAnExampleToData)
{
    EXPECT_EQ(succeed("new --json").json()["templates"].items().at(0)["name"].text(), "digits");
    writeNpz(folder / "photos.npz", {{"x", randomArray({3, 12, 10, 3})}, {"y", labelArray({0, 1, 2})}});
    succeed("new digits --data photos.npz --out models/m");
    const Value layers = succeed("check models/m --json").json()["layers"];
    EXPECT_EQ(layers.items().at(0)["axes"].text(), "HWC");
    EXPECT_EQ(toJson(layers.items().at(8)["shape"]), "[3]");
    succeed("train models/m --steps 1 --out run");

    expectRefusal("new digits --data builtin:wine --out unfit", {"cannot be fitted"});
    EXPECT_FALSE(exists("unfit"));
}

TEST_F(CommandLine, NewFitsASequenceExampleToData)
{
    writeNpz(folder / "words.npz", {{"x", floatArray({2, 3}, {40, 2, -1, 7, 7, 1})},
                                    {"x_length", labelArray({2, 3})},
                                    {"label", labelArray({0, 2})}});
    for (const char* fitting : {"transformer --data words.npz", "bilstm-tagger --data words.npz",
                                "conv1d --data builtin:vowels", "vowels --data builtin:entities"}) {
        succeed("new " + std::string(fitting) + " --force --out m");
        succeed("train m --steps 1 --force --out run");
    }
}

TEST_F(CommandLine, BenchReportsStepsAndLayers)
{
    succeed("new wine --out m");
    const Value result = succeed("bench m --seconds 0.01 --threads 1 --set training.batch_size=3 --json").json();
    EXPECT_GT(result["step_ms"].number(), 0);
    EXPECT_EQ(result["batch_size"].integer(), 3);
    EXPECT_TRUE(contains(toJson(result["layers"]), "hidden"));
    EXPECT_TRUE(contains(succeed("bench m --seconds 0.01").out, "ms a step"));
}

TEST_F(CommandLine, DoctorSaysWhatWorksAndWhyNot)
{
    const Value report = succeed("doctor --self-test --json").json();
    ASSERT_EQ(report["backends"].items().size(), 3U);
    for (const Value& backend : report["backends"].items()) {
        const bool isGpu = backend["name"].text() == "cuda";
        EXPECT_EQ(backend["available"].flag(), !isGpu);
        EXPECT_EQ(backend["reason"].text().empty(), !isGpu);
        EXPECT_EQ(backend.at("self_test.passed").flag(), !isGpu);
    }
    EXPECT_TRUE(contains(succeed("doctor").out, "cannot be used"));
}

} // namespace
} // namespace netloom::test
