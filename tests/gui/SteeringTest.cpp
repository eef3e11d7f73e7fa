#include "gui/RunTest.h"

#include "base/Files.h"
#include "canvas/NodeItem.h"
#include "graph/Edits.h"
#include "storage/RunFolder.h"
#include "storage/Safetensors.h"
#include "training/Course.h"
#include "training/RunJob.h"

#include <QImage>
#include <QInputDialog>

#include <algorithm>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

using test::contains;
using State = Worker::State;

class Steering : public RunTest {
protected:
    /// Once the run has really come to rest.
    std::int64_t pause() const
    {
        press("F5");
        const std::int64_t before = worker().lastCheckpoint();
        press("F6");
        command("Save a checkpoint");
        waitUntil([&] {
            return worker().lastCheckpoint() > before && worker().lastCheckpoint() == worker().progress().step;
        });
        return worker().progress().step;
    }

    void steer(const std::string& key, const QString& value) const
    {
        fill("steer " + qt(key), value);
        press("Return");
    }
};

TEST_F(Steering, AChangeIsAMarkerAndLeavesTheModelAlone)
{
    openExample("wine");
    startEndlessRun();
    const std::int64_t pausedAt = pause();
    steer(rateKey, "-1");
    steer(rateKey, "0.0003");
    click(nodeRect("hidden").center());
    click(pointIn(widget("steer layers.hidden.frozen"), {6, 12}));
    click(widget("Train on one batch"));
    waitUntil([&] { return worker().progress().step > pausedAt; });
    EXPECT_EQ(worker().progress().step, pausedAt + 1);
    EXPECT_EQ(worker().state(), State::Paused);
    EXPECT_EQ(charts().history().rate.points().back().value, 0.0003);
    EXPECT_TRUE(document().model().setting(rateKey).isNull());

    ASSERT_EQ(markers(Marker::Kind::Change).size(), 2U);
    hover(pointIn(*charts().plotWidget(), charts().markerPosition(markers(Marker::Kind::Change).front())));
    EXPECT_TRUE(contains(shownText(&widget("eventCard")), "from 0.001 to 0.0003"));
}

TEST_F(Steering, AStoppedRunGoesOnAndAFinishedOneIsExtended)
{
    openExample("wine");
    trainFor("2");
    const fs::path run = worker().folder();
    const std::int64_t steps = worker().progress().step;
    willHandle([](QWidget& dialog) {
        static_cast<QInputDialog&>(dialog).setIntValue(1'000'000);
        static_cast<QInputDialog&>(dialog).accept();
    });
    click(widget("Extend"));
    waitUntil([&] { return worker().progress().step > steps; });
    click(widget("Stop"));
    waitForEnd();
    const std::int64_t stoppedAt = worker().progress().step;
    click(widget("Go on"));
    waitUntil([&] { return worker().progress().step > stoppedAt; });
    pause();
    EXPECT_EQ(worker().folder(), run);
    EXPECT_EQ(charts().history().loss.points().front().step, 1);
    EXPECT_EQ(std::ssize(charts().history().loss.points()), worker().progress().step);
    EXPECT_FALSE(look("hidden").badge.isEmpty());
}

TEST_F(Steering, ARunThatCannotGoOnSaysWhyAndStaysInSight)
{
    openExample("wine");
    startEndlessRun();
    click(widget("Stop"));
    waitForEnd();
    const fs::path run = worker().folder();
    for (const fs::path& file : filesIn(run / "checkpoints"))
        fs::resize_file(file, 50);
    click(widget("Go on"));
    waitUntil([this] { return worker().stored() && worker().end(); });
    EXPECT_TRUE(contains(shownText(&widget("notice")), "no checkpoint that is whole"));
    EXPECT_EQ(worker().folder(), run);
}

TEST_F(Steering, AClickOnACheckpointBranchesWithTheEditedNetwork)
{
    openExample("wine");
    trainFor("2");
    const fs::path parent = worker().folder();
    const std::int64_t step = worker().progress().step;
    const LayerId hidden = layer("hidden").layer->id;
    document().edit(renameLayer(setByPath(document().model(), "layers.hidden.frozen", true), hidden, "kept"));
    willAnswer(QMessageBox::Yes);
    click(pointIn(*charts().plotWidget(), charts().markerPosition(markers(Marker::Kind::Checkpoint).back())));
    waitForEnd();
    EXPECT_EQ(worker().folder(), parent.string() + "-from-" + std::to_string(step));
    EXPECT_EQ(charts().history().loss.points().front().step, step + 1);
    EXPECT_EQ(readWeights(worker().folder() / "weights.safetensors").at("kept.weight"),
              readWeights(parent / "weights.safetensors").at("hidden.weight"));
}

TEST_F(Steering, ALiveRunIsBranchedThoughItsNextCheckpointWouldPruneThatOne)
{
    openExample("wine");
    document().edit(setByPath(document().model(), "training.keep_checkpoints", 2));
    startEndlessRun();
    const std::int64_t older = pause();
    for (const std::int64_t step : {older + 1, older + 2}) {
        press("F6");
        waitUntil([&] { return worker().progress().step == step; });
        if (step == older + 1)
            command("Save a checkpoint");
    }
    const fs::path parent = worker().folder();
    const std::size_t marker = markers(Marker::Kind::Checkpoint).front();
    const std::int64_t from = charts().history().markers[marker].step;
    willAnswer(QMessageBox::Yes);
    click(pointIn(*charts().plotWidget(), charts().markerPosition(marker)));
    waitUntil([&] { return worker().progress().step > older + 2; });
    EXPECT_EQ(charts().history().firstStep, from);
    EXPECT_EQ(storedStatus(parent), RunStatus::Stopped);
}

TEST_F(Steering, ABlowUpIsMarkedAndCanBeTakenBack)
{
    openExample("wine");
    document().edit(setByPath(document().model(), "training.optimizer.type", "sgd"));
    startEndlessRun();
    const std::int64_t sound = pause();
    steer(rateKey, "1e30");
    press("F5");
    waitForEnd();
    const std::string culprit = worker().end().value().layer;
    EXPECT_EQ(look(culprit).caption, "First not finite");
    click(widget("Go back to step " + numberText(sound)));
    waitUntil([&] { return worker().progress().step > sound + 20; });
    EXPECT_TRUE(look(culprit).caption.isEmpty());
    EXPECT_EQ(charts().history().rate.points().back().value, 0.001);
}

TEST_F(Steering, LayersShowTheirInsideDuringARunAndAfterIt)
{
    openExample("digits");
    startEndlessRun();
    click(nodeRect("conv1").center());
    waitUntil([this] { return bool(contains(shownText(), "Feature maps")); });
    EXPECT_TRUE(contains(shownText(&widget("inside")), "Gradient size"));
    command("Dead units");
    EXPECT_TRUE(look("relu1").badge.endsWith("dead"));
    EXPECT_TRUE(look("pool1").badge.isEmpty());
    command("Time in a step");
    EXPECT_TRUE(look("conv2").badge.endsWith("ms"));
    click(widget("Stop"));
    waitForEnd();

    const fs::path run = worker().folder();
    willAnswer(QMessageBox::Discard);
    restart();
    open(run);
    command("Gradient size");
    waitUntil([this] { return look("conv2").share.has_value(); });
    EXPECT_EQ(std::max({look("conv1").share, look("bn1").share, look("conv2").share, look("logits").share}), 1);
}

TEST_F(Steering, ARunOfAnotherWriterIsFollowedAndSteered)
{
    openExample("wine");
    RunJob other(setByPath(document().model(), "training.epochs", 1'000'000), {.folder = folder / "run", .threads = 1});
    waitUntil([this] { return RunFolder::isRun(folder / "run"); });
    open(folder / "run");
    waitUntil([this] { return worker().state() == State::Running && worker().progress().step > 0; });
    EXPECT_TRUE(contains(shownText(), "Following the run"));
    steer("training.optimizer.weight_decay", "0.5");
    waitUntil([this] { return markers(Marker::Kind::Change).size() == 1; });

    click(nodeRect("hidden").center());
    fill("steer layers.hidden.rate_multiplier", "7");
    press("Ctrl+W");
    restart();
    EXPECT_FALSE(other.isDone());
    open(folder / "run");
    waitUntil([this] { return worker().state() == State::Running; });
    click(widget("Stop"));
    waitForEnd();
    EXPECT_EQ(worker().end().value().status, RunStatus::Stopped);
}

TEST_F(Steering, TheChartsZoomAndAreExported)
{
    openExample("wine");
    trainFor("40");
    const StepRange all = charts().stepsShown();
    press("Ctrl+3");
    press("+");
    const StepRange zoomed = charts().stepsShown();
    EXPECT_NEAR(zoomed.last - zoomed.first, (all.last - all.first) / 2, 1e-9);
    const QPoint middle = pointIn(*charts().plotWidget(), charts().plotWidget()->rect().center());
    drag(middle, middle + QPoint(100, 0));
    EXPECT_LT(charts().stepsShown().first, zoomed.first);
    doubleClick(middle);
    EXPECT_EQ(charts().stepsShown().last, all.last);

    for (const auto& [name, file] :
         {std::pair("Charts as PNG", "c.png"), {"Charts as PDF", "c.pdf"}, {"Every step", "c.csv"}}) {
        willChoose(folder / file);
        command(name);
        waitUntil([&, path = folder / file] { return fs::exists(path); });
    }
    EXPECT_EQ(QImage(pathText(folder / "c.png")).size(), 2 * charts().plotWidget()->size());
    EXPECT_TRUE(readFile(folder / "c.pdf").starts_with("%PDF"));
    EXPECT_EQ(std::ranges::count(readFile(folder / "c.csv"), '\n'), worker().progress().step + 1);
}

} // namespace

} // namespace netloom::gui
