#include "storage/ModelFile.h"
#include "base/Files.h"
#include "graph/Edits.h"
#include "storage/EventLog.h"
#include "storage/Events.h"
#include "storage/Locations.h"
#include "support/Support.h"

#include <cmath>

namespace fs = std::filesystem;

namespace netloom::test {

TEST(ModelFile, AWellKeptFileSavesUnchanged)
{
    for (const char* name : {"cnn", "mlp", "resnet20"}) {
        const fs::path path = sourcePath("tests/models") / (std::string(name) + ".netloom");
        EXPECT_EQ(modelText(loadModel(path)), readFile(path));
    }
}

TEST(ModelFile, MistakesAndUnknownThingsSurviveASave)
{
    const std::string text = R"({
  "netloom": 1,
  "layers": [
    {"name": "x", "type": "Wormhole", "inputs": ["gone", "x"], "depth": {"a": [1, null]}, "share": "nobody"},
    {"name": "x", "type": "Dense", "units": "many"}
  ],
  "blocks": {
    "stage": {
      "layers": [
        {"name": "in", "type": "Input"}
      ],
      "outputs": ["in"],
      "settings": {
        "filters": 8
      }
    }
  },
  "outputs": ["lost"],
  "training": {"patience": 3},
  "remark": "kept",
  "editor": {
    "zoom": 2,
    "positions": {
      "x": [10, 20.5]
    }
  }
}
)";
    EXPECT_EQ(modelText(parseModel(text, "f")), text);
}

TEST(ModelFile, RefusalsNameThePlaceAndTheCause)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not valid JSON"},
        {"[]", "not a Netloom model"},
        {R"({"netloom": 2, "layers": 5})", "format version 2, which is newer"},
        {R"({"netloom": "1", "layers": []})", "netloom must be a format version"},
        {R"({"netloom": 1})", "layers must be a list"},
        {R"({"netloom": 1, "layers": [{}, 4]})", "layers[1] must be an object"},
        {R"({"netloom": 1, "layers": [{"name": 4}]})", "layers[0].name must be text"},
        {R"({"netloom": 1, "layers": [{"inputs": [1]}]})", "layers[0].inputs must be a list of layer names"},
        {R"({"netloom": 1, "layers": [], "blocks": {"b": {}}})", "blocks.b.layers must be a list"}};
    for (const auto& [text, part] : cases)
        EXPECT_TRUE(contains(errorOf([&, file = text] { parseModel(file, "f"); }), part));
}

TEST(ModelFile, PathsStillLeadToTheSameFilesAfterASaveElsewhere)
{
    const TemporaryFolder folder;
    const fs::path first = folder.write("a/model.netloom", R"({"netloom": 1, "layers": [], "weights": "w.safetensors",
        "data": {"train": {"path": "../d.csv", "ignore": ["id"]}, "validation": "builtin:digits", "test": "/abs.csv"}})");
    fs::create_directories(folder / "far/down");
    fs::create_directory_symlink(folder / "far/down", folder / "link");
    saveModel(loadModel(first), folder / "link/copy.netloom");

    const Model copy = loadModel(folder / "link/copy.netloom");
    EXPECT_EQ(copy.setting("weights").text(), "../../a/w.safetensors");
    EXPECT_EQ(resolveLocation(copy, copy.setting("data.train.path").text()), (folder / "d.csv").string());
    EXPECT_EQ(copy.setting("data.validation").text(), "builtin:digits");
    EXPECT_EQ(copy.setting("data.test").text(), "/abs.csv");
    EXPECT_EQ(withDataPath(copy, "train", "/new.csv").setting("data.train"),
              Value::object({{"path", "/new.csv"}, {"ignore", Value::array({"id"})}}));
}

TEST(Events, ComeBackAsTheyWereWrittenWithTheirMessagesInParts)
{
    const Message reason = Message("Context", "{layer}: {why} (%n)")
                               .withName("layer", "conv1")
                               .with("why", Message("", "{n}").with("n", 1200))
                               .counted(2);
    const std::vector<Event> events{
        {.what = event::Fallback{.from = "cuda", .to = "cpu", .reason = reason}},
        {.what = event::Start{.backend = "cpu", .totalSteps = 9, .placements = {{"conv1", "cpu", "oneDNN"}}}},
        {.step = 1, .what = event::Step{.epoch = 1, .loss = 0.5, .accuracy = 0.25}},
        {.step = 1,
         .what = event::Epoch{.epoch = 1, .training = {.loss = 1}, .validation = Scores{.loss = 2, .rmse = 3}}},
        {.step = 1, .what = event::End{.status = RunStatus::Stopped}}};
    const TemporaryFolder folder;
    EventLog log(folder / "events.jsonl");
    for (const Event& event : events)
        log.append(event);
    log.append({.what = event::Step{.loss = NAN}});
    const std::string text = readFile(folder / "events.jsonl");
    EXPECT_TRUE(contains(text, R"("loss": null)"));
    EXPECT_TRUE(contains(text, R"("step": 0, "layer": null, "from": "cuda", "to": "cpu", "reason": "conv1: 1,200)"));

    const auto read = readEvents(folder.write("cut.jsonl", text + R"({"event": "later-kind"})"
                                                                  "\n"
                                                                  R"({"event": "st)"));
    ASSERT_EQ(read.size(), events.size() + 1);
    for (std::size_t index = 0; index < events.size(); ++index)
        EXPECT_EQ(eventValue(read[index]), eventValue(events[index])) << index;
    EXPECT_EQ(std::get<event::Fallback>(read[0].what).reason.context(), "Context");
}

} // namespace netloom::test
