#include "gui/RunTest.h"

#include "base/Files.h"
#include "canvas/Canvas.h"
#include "graph/Edits.h"
#include "storage/RunFolder.h"

#include <algorithm>
#include <cmath>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

using test::contains;
using State = Worker::State;

using Training = RunTest;

TEST_F(Training, ANetworkIsDrawnBrokenFixedAndTrained)
{
    click(widget("Blank network"));
    EXPECT_FALSE(widget("train").isEnabled());
    addLayer("input");
    fill("shape", "1, 8, 8");
    for (const char* name : {"conv", "relu", "maxpool", "flatten", "dense"})
        addLayer(name);
    fill("units", "10");
    addLayer("cross");
    EXPECT_EQ(shapeOf("flatten1"), "144 C");

    click(nodeRect("conv1").center());
    fill("Kernel H", "8");
    EXPECT_TRUE(contains(shownText(&widget("callout")), "pool1 has no room"));
    click(widget("Apply"));
    EXPECT_FALSE(document().analysis().hasErrors());
    press("Ctrl+Z");
    EXPECT_TRUE(document().analysis().hasErrors());
    press("Ctrl+Shift+Z");
    EXPECT_FALSE(document().analysis().hasErrors());

    EXPECT_TRUE(contains(shownText(), "no training data"));
    click(widget("obstacle"));
    type("builtin:digits");
    startEndlessRun();
    EXPECT_TRUE(charts().isVisible());
    EXPECT_EQ(widget("train").accessibleName(), "Pause");

    click(widget("train"));
    EXPECT_EQ(worker().state(), State::Paused);
    EXPECT_EQ(widget("train").accessibleName(), "Resume");
    const std::int64_t pausedAt = worker().progress().step;
    click(widget("train"));
    waitUntil([&] { return worker().progress().step > pausedAt + 200; });
    EXPECT_TRUE(contains(shownText(), "samples/s"));
    click(widget("train"));
    click(widget("Stop"));
    waitForEnd();
    EXPECT_EQ(worker().end()->status, RunStatus::Stopped);
    EXPECT_EQ(worker().folder(), folder / "data/netloom/runs/untitled");
    EXPECT_TRUE(fs::exists(RunFolder::open(worker().folder()).lastWeightsFile()));
}

TEST_F(Training, OneClickOpensAnExampleAndASecondTrainsIt)
{
    openExample("wine");
    click(widget("train"));
    waitForEnd();
    ASSERT_EQ(worker().end()->status, RunStatus::Finished);
    const History& history = charts().history();
    EXPECT_EQ(std::ssize(history.loss.points()), worker().progress().totalSteps);
    EXPECT_EQ(history.validationLoss.points().size(), 40U);
    EXPECT_LT(history.validationLoss.points().back().value, history.validationLoss.points().front().value / 2);
    EXPECT_GT(history.validationMetric.points().back().value, 0.9);
    EXPECT_FALSE(look("hidden").badge.isEmpty());
    EXPECT_FALSE(look("hidden").steppedDown);
    EXPECT_TRUE(contains(shownText(), "runs/wine"));
    EXPECT_FALSE(document().modified());

    const fs::path first = worker().folder();
    const std::string events = readFile(RunFolder::open(first).eventsFile());
    press("F5");
    waitForEnd();
    EXPECT_NE(worker().folder(), first);
    EXPECT_EQ(readFile(RunFolder::open(first).eventsFile()), events);
    EXPECT_EQ(std::ssize(history.loss.points()), worker().progress().totalSteps);
}

TEST_F(Training, AStoredRunOpensWithItsCurves)
{
    openExample("autoencoder");
    setEpochs("2");
    willChoose(folder / "copier.netloom");
    press("Ctrl+S");
    click(widget("train"));
    waitForEnd();
    const double lastLoss = charts().history().loss.points().back().value;

    restart();
    open(folder / "runs/copier");
    waitUntil([this] { return worker().end().has_value(); });
    EXPECT_TRUE(charts().isVisible());
    EXPECT_DOUBLE_EQ(charts().history().loss.points().back().value, lastLoss);
    EXPECT_FALSE(charts().history().metricIsAccuracy);
    EXPECT_EQ(charts().history().validationMetric.points().size(), 2U);
    EXPECT_EQ(shapeOf("code"), "8 C");
    EXPECT_TRUE(document().path().empty());
}

TEST_F(Training, EditingGoesOnDuringARunAndClosingStopsIt)
{
    openExample("digits");
    startEndlessRun();
    click(nodeRect("conv1").center());
    press("F2");
    type("first");
    EXPECT_FALSE(look("first").badge.isEmpty());
    press("Ctrl+1");
    press("Del");
    EXPECT_TRUE(document().analysis().hasErrors());
    const std::int64_t step = worker().progress().step;
    waitUntil([&] { return worker().progress().step > step; });
    EXPECT_TRUE(widget("train").isEnabled());

    willAnswer(QMessageBox::Cancel);
    press("Ctrl+N");
    EXPECT_EQ(worker().state(), State::Running);

    const fs::path run = worker().folder();
    willAnswer(QMessageBox::Cancel);
    press("Ctrl+Q");
    EXPECT_EQ(worker().state(), State::Running);
    willAnswer(QMessageBox::Yes);
    willAnswer(QMessageBox::Discard);
    press("Ctrl+Q");
    EXPECT_FALSE(window->isVisible());
    window.reset();
    EXPECT_EQ(storedStatus(run), RunStatus::Stopped);
    EXPECT_TRUE(RunFolder::open(run).loadModel().root.find("conv1"));
}

TEST_F(Training, ARunsModelFileOpensAsTheRun)
{
    openExample("wine");
    click(widget("train"));
    waitForEnd();
    const fs::path run = worker().folder();
    restart();
    open(run / "model.netloom");
    EXPECT_TRUE(document().path().empty());
    EXPECT_EQ(worker().folder(), run);
}

TEST_F(Training, TheChartsLeaveAMovedNetworkInSight)
{
    openExample("digits");
    drag(nodeRect("conv1").center(), nodeRect("conv1").center() + QPoint(0, 16));
    click(widget("train"));
    waitForEnd();
    EXPECT_TRUE(canvas().viewport()->rect().contains(canvas().nodeRect(layer("loss").layer->id)));
}

TEST_F(Training, ClosingWhilePausedEndsTheRun)
{
    openExample("wine");
    startEndlessRun();
    press("F5");
    const fs::path run = worker().folder();
    willAnswer(QMessageBox::Yes);
    willAnswer(QMessageBox::Discard);
    restart();
    EXPECT_EQ(storedStatus(run), RunStatus::Stopped);
}

TEST_F(Training, ARunThatCannotBeginSaysWhy)
{
    openExample("wine");
    folder.write("data", "a file where the runs should go");
    click(widget("train"));
    waitForEnd();
    EXPECT_TRUE(contains(shownText(&widget("notice")), "runs"));
    EXPECT_EQ(worker().state(), State::Idle);
    EXPECT_TRUE(widget("train").isEnabled());
}

TEST(History, TheStepAxisFollowsALongRun)
{
    const History early{.step = 1500, .totalSteps = 64'000};
    EXPECT_EQ(early.lastStepShown(true), 2000);
    EXPECT_EQ(early.lastStepShown(false), 1500);
    EXPECT_EQ((History{.step = 3, .totalSteps = 1020}.lastStepShown(true)), 1020);
}

TEST(Series, SmoothingIsCentredAndStepsOverGaps)
{
    Series series;
    for (std::int64_t step = 0; const double value : {8.0, 4.0, double(NAN), 2.0, 0.0})
        series.add(++step, value);
    EXPECT_EQ(series.valueAt(1, 1), 8);
    EXPECT_EQ(series.valueAt(3, 1), 3);
    EXPECT_EQ(series.valueAt(99, 1), 1);
    EXPECT_EQ(series.valueAt(0), std::nullopt);
    EXPECT_TRUE(std::isnan(*series.valueAt(3)));
}

TEST(Series, ALongRunTakesBoundedRoomAndKeepsItsSpikes)
{
    Series series(64);
    for (std::int64_t step = 1; step <= 100'000; ++step)
        series.add(step, step == 12'345 ? 1000 : double(step % 2));
    EXPECT_LE(series.points().size(), 64U);
    EXPECT_EQ(series.points().back().step, 100'000);
    EXPECT_EQ(series.valueAt(90'000), 0.5);
    const std::vector<Point> outline = series.outline(10, {.first = 0, .last = 100'000});
    EXPECT_EQ(std::ranges::max(outline, {}, &Point::value).value, 1000);
    EXPECT_EQ(std::ranges::max(series.outline(10, {.first = 50'000, .last = 60'000}), {}, &Point::value).value, 1);
}

} // namespace

} // namespace netloom::gui
