#include "gui/WindowTest.h"

#include "canvas/Canvas.h"
#include "charts/ChartsPanel.h"
#include "engine/Engine.h"
#include "graph/Edits.h"
#include "layers/ModelSchema.h"
#include "panels/SeatRows.h"
#include "storage/EventLog.h"
#include "storage/RunFolder.h"
#include "support/TestDevice.h"
#include "window/Workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QHelpEvent>
#include <QMenu>
#include <QTableView>
#include <QTextDocumentFragment>
#include <QToolTip>

#include <atomic>

namespace netloom::gui {

namespace {

using test::contains;
using Placements = std::vector<event::Placement>;

Model smallNetwork()
{
    return test::chainOf(R"({"name": "image", "type": "Input", "shape": [1, 8, 8], "axes": "CHW"},
                            {"name": "conv", "type": "Conv2D", "filters": 4, "kernel": 3, "activation": "relu"},
                            {"name": "pool", "type": "MaxPool2D", "kernel": 2},
                            {"name": "flat", "type": "Flatten"},
                            {"name": "logits", "type": "Dense", "units": 10},
                            {"name": "loss", "type": "CrossEntropyLoss"})");
}

/// 2 ms in all.
Placements onGpu()
{
    return {{"image", "cuda", "CUDA"},
            {"conv", "cuda", "cuDNN fused", 0.3, 0.7},
            {"pool", "cuda", "cuDNN", 0.1, 0.1},
            {"flat", "cuda", "CUDA", 0.05, 0.05},
            {"logits", "cuda", "cuBLAS", 0.2, 0.4},
            {"loss", "cuda", "CUDA", 0.05, 0.05}};
}

Event startOn(Placements placements)
{
    return {.what = event::Start{
                .backend = "cuda", .totalSteps = 100, .stepsPerEpoch = 50, .placements = std::move(placements)}};
}

Event stepAt(std::int64_t step, Placements timed = {})
{
    return {.step = step,
            .what = event::Step{.epoch = 1, .loss = 1, .seconds = double(step), .placements = std::move(timed)}};
}

/// The pool fails at step 40, and takes 8.1 ms more on the CPU.
std::vector<Event> poolFailure()
{
    Placements after = onGpu();
    after[2] = {"pool", "cpu", "oneDNN", 3, 5.3};
    return {
        startOn(onGpu()),
        stepAt(2, onGpu()),
        {.step = 40,
         .what =
             StepDown{
                 .layer = "pool",
                 .from = "cuda",
                 .to = "cpu",
                 .reason = Message::verbatim("cuDNN failed on the gradient."),
                 .call = "cudnnPoolingBackward",
                 .status = "CUDNN_STATUS_EXECUTION_FAILED",
                 .site = {.pass = Pass::Backward, .layer = "pool", .inputs = {{32, 4, 6, 6}}, .output = {32, 4, 3, 3}},
                 .kernel = "oneDNN"}},
        stepAt(41, after),
        stepAt(100)};
}

Event poisoning()
{
    return {.step = 70,
            .what = StepDown{.from = "cuda",
                             .to = "cpu",
                             .reason = Message::verbatim("The GPU cannot be used any more."),
                             .site = {.pass = Pass::Forward, .layer = "logits"},
                             .replayedSteps = 20}};
}

class Backends : public WindowTest {
protected:
    ChartsPanel& charts() const { return window->workspace().charts(); }
    QTableView& table() const { return dynamic_cast<QTableView&>(widget("seats")); }
    std::string detail() const { return shownText(&widget("seatDetail")); }
    const Value& setting(const std::string& key) const { return modelSettings(document().model())[key]; }

    /// Opens a stored run that has these events.
    void openRun(const std::vector<Event>& events, const event::End& end = {}, const Model& model = smallNetwork())
    {
        const std::filesystem::path run = RunFolder::freePath(folder.path(), "run");
        RunFolder::create(run, false).saveModel(model);
        EventLog log(run / "events.jsonl");
        for (const Event& event : events)
            log.append(event);
        log.append({.step = events.back().step, .what = end});
        open(run);
        waitUntil([&] { return worker().end() && (end.status != RunStatus::Failed || find("notice")); });
    }

    void train() const
    {
        click(widget("train"));
        waitUntil([this] { return !worker().active(); });
    }

    void openDigits(const std::shared_ptr<test::TestDevice>& device, int epochs) const
    {
        Ladder ladder = openBackends(BackendChoice::Cpu);
        ladder.backends.insert(ladder.backends.begin(), device);
        window->useBackends(ladder);
        openExample("digits");
        document().edit(setByPath(document().model(), "training.epochs", epochs));
    }

    /// "pool | CPU | oneDNN".
    std::string cells(int row, SeatRows::Column first, SeatRows::Column last) const
    {
        QStringList texts;
        for (int column = first; column <= last; ++column)
            texts.append(table().model()->index(row, column).data().toString());
        return texts.join(" | ").toStdString();
    }

    std::string nameAt(int row) const { return cells(row, SeatRows::Name, SeatRows::Name); }

    std::string selectedRow() const
    {
        const QModelIndexList rows = table().selectionModel()->selectedRows();
        return rows.isEmpty() ? "none" : nameAt(rows.front().row());
    }

    void clickRow(int row) const
    {
        click(pointIn(*table().viewport(), table().visualRect(table().model()->index(row, SeatRows::Name)).center()));
    }

    void clickHeader(SeatRows::Column column) const
    {
        const QHeaderView& header = *table().horizontalHeader();
        click(pointIn(header, {header.sectionViewportPosition(column) + 20, 12}));
    }

    QPoint marker(std::size_t index) const { return pointIn(*charts().plotWidget(), charts().markerPosition(index)); }

    std::string cardOf(std::size_t index) const
    {
        // Qt drops a move to where the pointer already is.
        hover({1, 1});
        hover(marker(index));
        return shownText(&widget("eventCard"));
    }

    std::string tipOfBadge(const std::string& name) const
    {
        const QRect node = canvas().nodeRect(layer(name).layer->id);
        const QPoint badge(node.center().x(), node.bottom() + 4);
        QHelpEvent help(QEvent::ToolTip, badge, canvas().viewport()->mapToGlobal(badge));
        QCoreApplication::sendEvent(canvas().viewport(), &help);
        return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText().toStdString();
    }

    std::string crossingInto(const std::string& name) const
    {
        return canvas().drawing().wire({.consumer = layer(name).layer->id})->look().crossing.toStdString();
    }

    void chooseInMenu(const QString& title) const
    {
        for (const QMenu* menu : window->findChildren<QMenu*>())
            for (QAction* action : menu->actions())
                if (menu->title() == "Train &on" && action->text() == title)
                    action->trigger();
    }
};

TEST_F(Backends, BeforeARunThePanelSaysWhatThisMachineHas)
{
    openExample("wine");
    press("Ctrl+4");
    const QWidget& panel = widget("backends");
    waitUntil([&] { return find("First choice", &panel); });
    const std::string text = shownText(&panel);
    EXPECT_TRUE(contains(text, "Press Train"));
    for (const BackendStatus& backend : probeBackends()) {
        for (const Message& part : {backend.title, backend.reason, backend.cure})
            EXPECT_TRUE(contains(text, part.english()));
        for (const Message& part : backend.details)
            EXPECT_TRUE(contains(text, part.english()));
    }
}

TEST_F(Backends, ARefusalShowsOnTheNodeTheChartAndThePanel)
{
    auto device = std::make_shared<test::TestDevice>();
    device->refusedOps = {"Pool"};
    openDigits(device, 1);
    train();
    ASSERT_EQ(charts().history().fallbackCount, 1U);
    EXPECT_TRUE(look("pool1").steppedDown);
    EXPECT_FALSE(look("conv1").steppedDown);
    EXPECT_EQ(look("conv1").badge, "test");
    EXPECT_TRUE(contains(shownText(), "1 layer stepped down"));
    EXPECT_TRUE(contains(cardOf(0), "pool1 stepped down: test → CPU"));
    EXPECT_TRUE(contains(cardOf(0), "The test device refuses Pool."));

    click(marker(0));
    EXPECT_EQ(document().selection().only(), layer("pool1").layer->id);
    EXPECT_TRUE(canvas().hasFocus());
    EXPECT_EQ(selectedRow(), "pool1");
    EXPECT_TRUE(contains(detail(), "Before the first step"));
    EXPECT_TRUE(contains(detail(), "Planning"));
}

TEST_F(Backends, AFailureInMidRunIsFollowedLiveAndItsCostIsMeasured)
{
    auto device = std::make_shared<test::TestDevice>();
    const auto broken = std::make_shared<std::atomic<bool>>(false);
    device->fails = [broken](const KernelRequest& request, bool backward) {
        return *broken && backward && op::name(request.ops.front()) == "Pool";
    };
    openDigits(device, 1'000'000);
    click(widget("train"));
    waitUntil([this] { return worker().progress().step > 3; });
    press("Ctrl+4");
    click(nodeRect("pool1").center());
    EXPECT_FALSE(look("pool1").steppedDown);
    EXPECT_TRUE(contains(detail(), "pool1 runs on test"));

    *broken = true;
    waitUntil([this] { return look("pool1").steppedDown && worker().seating().fallbacks().back().layerTime.after; });
    EXPECT_EQ(selectedRow(), "pool1");
    for (const char* part : {"The test device failed to run Pool.", "Backward", " ms → ", "pool1 runs on CPU"})
        EXPECT_TRUE(contains(detail(), part));
    EXPECT_TRUE(worker().active());
    willAnswer(QMessageBox::Yes);
    willAnswer(QMessageBox::Discard);
    press("Ctrl+Q");
}

TEST_F(Backends, AnotherRanksFallbackIsNamedAndMovesNoLayer)
{
    std::vector<Event> events = poolFailure();
    std::get<event::Start>(events[0].what).ranks = 4;
    std::get<event::Fallback>(events[2].what).rank = 3;
    events[3] = stepAt(41);
    openRun(events);
    EXPECT_TRUE(contains(shownText(), "GPU (cuDNN) on 4 ranks"));
    EXPECT_TRUE(look("pool").steppedDown);
    EXPECT_EQ(look("pool").badge, "cuDNN");
    press("Ctrl+4");
    EXPECT_EQ(cells(2, SeatRows::Reason, SeatRows::Reason), "Rank 3: cuDNN failed on the gradient.");
    clickRow(2);
    EXPECT_TRUE(contains(detail(), "Rank 3: pool stepped down: GPU → CPU"));
}

TEST_F(Backends, ARowTellsWhereWhyAndAtWhatCost)
{
    openRun(poolFailure());
    EXPECT_EQ(look("pool").badge, "oneDNN");
    EXPECT_TRUE(contains(tipOfBadge("pool"), "cuDNN failed on the gradient."));
    EXPECT_EQ(crossingInto("pool") + ", " + crossingInto("flat"), "to CPU, to GPU");
    EXPECT_TRUE(contains(cardOf(0), "A step then took 10.1 ms, up from 2.00 ms"));

    press("Ctrl+4");
    ASSERT_EQ(table().model()->rowCount(), 6);
    EXPECT_EQ(cells(0, SeatRows::Name, SeatRows::Time), "image | GPU | CUDA | –");
    EXPECT_EQ(cells(1, SeatRows::Name, SeatRows::Reason), "conv | GPU | cuDNN fused | 1.00 ms | 10% | ");
    EXPECT_EQ(cells(2, SeatRows::Name, SeatRows::Reason),
              "pool | CPU | oneDNN | 8.30 ms | 82% | cuDNN failed on the gradient.");
    clickRow(2);
    for (const char* part :
         {"pool stepped down: GPU → CPU", "cuDNN failed on the gradient.", "When\nAt step 40", "Pass\nBackward",
          "Call\ncudnnPoolingBackward", "Status\nCUDNN_STATUS_EXECUTION_FAILED", "Inputs\n32×4×6×6", "Output\n32×4×3×3",
          "The layer\n0.200 ms → 8.30 ms", "A step\n2.00 ms → 10.1 ms", "Forward\n3.00 ms"})
        EXPECT_TRUE(contains(detail(), part));
    EXPECT_TRUE(contains(shownText(&widget("Inspector")), "8.30 ms of 10.1 ms"));
}

TEST_F(Backends, RowsAndNodesSelectEachOtherInAnyOrder)
{
    openRun(poolFailure());
    press("Ctrl+4");
    clickRow(1);
    EXPECT_EQ(document().selection().only(), layer("conv").layer->id);
    press("Down");
    EXPECT_EQ(document().selection().only(), layer("pool").layer->id);

    clickHeader(SeatRows::Time);
    EXPECT_EQ(nameAt(0) + ' ' + nameAt(1) + ' ' + nameAt(2), "pool conv logits");
    EXPECT_EQ(selectedRow(), "pool");
    clickHeader(SeatRows::Time);
    EXPECT_EQ(nameAt(5), "pool");
    clickHeader(SeatRows::Name);
    EXPECT_EQ(nameAt(0) + ' ' + nameAt(1), "conv flat");

    click(nodeRect("logits").center());
    EXPECT_EQ(selectedRow(), "logits");
    press("F2");
    type("scores");
    EXPECT_EQ(selectedRow(), "scores");
    press("Ctrl+1");
    press("Del");
    EXPECT_EQ(selectedRow(), "none");
    clickRow(3);
    EXPECT_TRUE(contains(detail(), "logits runs on GPU (cuDNN)"));
    EXPECT_TRUE(document().selection().empty());
}

TEST_F(Backends, AStepDownWithinOneBackEndNamesItsKernels)
{
    const StepDown unfused{.layer = "conv",
                           .from = "cuda",
                           .to = "cuda",
                           .reason = Message::verbatim("The fused call was refused."),
                           .kernel = "cuDNN"};
    StepDown otherAlgorithm = unfused;
    otherAlgorithm.layer = "pool";
    Placements planned = onGpu();
    openRun({startOn(planned), {.what = otherAlgorithm}, stepAt(2, planned), {.step = 50, .what = unfused}});
    EXPECT_TRUE(look("conv").steppedDown);
    EXPECT_EQ(look("conv").badge, "cuDNN");
    EXPECT_EQ(crossingInto("conv"), "");
    EXPECT_TRUE(contains(cardOf(0), "pool stepped down: still on GPU"));
    EXPECT_TRUE(contains(cardOf(1), "conv stepped down: cuDNN fused → cuDNN"));
    press("Ctrl+4");
    // The old time is not that of the new kernel.
    EXPECT_EQ(cells(1, SeatRows::Name, SeatRows::Time), "conv | GPU | cuDNN | –");
}

TEST_F(Backends, AMoveOfTheWholeNetworkChangesEveryBadgeAndStaysOnTop)
{
    openRun({startOn(onGpu()), stepAt(2, onGpu()), poisoning()});
    for (const char* name : {"image", "conv", "loss"}) {
        EXPECT_TRUE(look(name).steppedDown);
        EXPECT_EQ(look(name).badge, "CPU");
    }
    EXPECT_TRUE(contains(cardOf(0), "The run went on from a snapshot: GPU → CPU"));
    click(marker(0));
    EXPECT_EQ(selectedRow(), "Whole network");
    EXPECT_TRUE(contains(detail(), "Showed in\nlogits"));
    EXPECT_TRUE(contains(detail(), "Replayed\n20 steps"));
    EXPECT_EQ(cells(0, SeatRows::Place, SeatRows::Kernel), "CPU | The GPU cannot be used any more.");
    EXPECT_EQ(cells(1, SeatRows::Reason, SeatRows::Reason), "With the whole network");
    clickHeader(SeatRows::Order);
    EXPECT_EQ(nameAt(0) + ", " + nameAt(1), "Whole network, loss");
}

TEST_F(Backends, RunningOutOfMemoryOffersTheBatchSizeThatFits)
{
    openRun({startOn(onGpu()),
             stepAt(2, onGpu()),
             {.step = 9, .what = StepDown{.from = "cuda", .to = "cuda", .reason = Message::verbatim("Less room.")}},
             {.step = 9, .what = event::Checkpoint{.file = "checkpoints/step-9.safetensors"}}},
            {.status = RunStatus::Failed, .reason = Message::verbatim("The GPU is full."), .fittingBatchSize = 12});
    EXPECT_FALSE(look("conv").steppedDown);
    EXPECT_TRUE(contains(cardOf(0), "The network stepped down: still on GPU"));
    EXPECT_TRUE(contains(cardOf(1), "Saved as checkpoints/step-9.safetensors"));
    EXPECT_GE(marker(1).x() - marker(0).x(), 16);

    const std::int64_t before = setting("training.batch_size").integer();
    EXPECT_TRUE(contains(shownText(&widget("notice")), "The GPU is full."));
    click(widget("Use a batch size of 12"));
    EXPECT_EQ(setting("training.batch_size").integer(), 12);
    EXPECT_FALSE(find("notice"));
    press("Ctrl+Z");
    EXPECT_EQ(setting("training.batch_size").integer(), before);

    openRun({startOn(onGpu())}, {.status = RunStatus::Failed, .reason = Message::verbatim("Something else.")});
    EXPECT_EQ(shownText(&widget("notice")), "Something else.\nDismiss\n");
}

TEST_F(Backends, ABatchThatDoesNotFitWhilePlanningGetsTheSameOffer)
{
    auto device = std::make_shared<test::TestDevice>();
    device->refuses = [](const KernelRequest&) -> bool { throw OutOfDeviceMemory(Message::verbatim("No room."), 5); };
    openDigits(device, 1);
    train();
    EXPECT_EQ(worker().state(), Worker::State::Idle);
    click(widget("Use a batch size of 5"));
    EXPECT_EQ(setting("training.batch_size").integer(), 5);
}

TEST_F(Backends, TheFallBackSwitchIsTheModelsSettingAndStopsARun)
{
    auto device = std::make_shared<test::TestDevice>();
    device->refusedOps = {"Pool"};
    openDigits(device, 1);
    press("Ctrl+4");
    const auto& box = dynamic_cast<QCheckBox&>(widget("fallBack"));
    EXPECT_TRUE(box.isChecked());
    click(box);
    EXPECT_FALSE(setting("training.fallback").flag());
    EXPECT_FALSE(widget("training.fallback").findChild<QCheckBox*>()->isChecked());
    press("Ctrl+Z");
    EXPECT_TRUE(box.isChecked());
    press("Ctrl+Y");

    click(widget("GPU settings"));
    waitUntil([this] { return !widget("training.workspace_mb").visibleRegion().isEmpty(); });
    for (const char* key : {"training.tf32", "training.deterministic"})
        EXPECT_FALSE(widget(key).visibleRegion().isEmpty()) << key;

    train();
    EXPECT_EQ(worker().end()->status, RunStatus::Failed);
    EXPECT_TRUE(contains(shownText(&widget("notice")), "The test device refuses Pool."));
    EXPECT_FALSE(find("Train on the CPU"));
}

TEST_F(Backends, TheChoiceOfBackEndBelongsToTheMachine)
{
    openExample("wine");
    press("Ctrl+4");
    EXPECT_EQ(dynamic_cast<QComboBox&>(widget("backendChoice")).currentText(), "Automatic");
    widget("backendChoice").setFocus();
    press("End");
    EXPECT_FALSE(document().modified());

    restart();
    openExample("wine");
    train();
    EXPECT_EQ(worker().seating().backend(), "cpu");
    EXPECT_EQ(charts().history().fallbackCount, 0U);
    press("Ctrl+4");
    EXPECT_EQ(dynamic_cast<QComboBox&>(widget("backendChoice")).currentText(), "CPU");
    chooseInMenu("GPU");
    EXPECT_EQ(dynamic_cast<QComboBox&>(widget("backendChoice")).currentText(), "GPU");
}

TEST_F(Backends, ARunThatNeedsAnAbsentGpuOffersTheCpu)
{
    const BackendStatus gpu = probeBackends().front();
    if (gpu.available)
        GTEST_SKIP() << "This machine has a GPU.";
    openExample("wine");
    document().edit(setByPath(document().model(), "training.fallback", false));
    for (const char* choice : {"Automatic", "GPU"}) {
        chooseInMenu(choice);
        train();
        EXPECT_TRUE(contains(shownText(&widget("notice")), gpu.reason.english()));
        click(widget("Train on the CPU"));
        waitUntil([this] { return !worker().active(); });
        EXPECT_EQ(worker().end()->status, RunStatus::Finished);
    }
}

TEST_F(Backends, FiveThousandLayersAreRowsAndNotWidgets)
{
    constexpr int count = 5000;
    std::string layers = R"({"name": "l0", "type": "Input", "shape": [4], "axes": "C"})";
    Placements placements{{"l0", "cuda", "CUDA"}};
    for (int index = 1; index < count; ++index) {
        const std::string name = "l" + std::to_string(index);
        layers += R"(, {"type": "Dense", "units": 4, "name": ")" + name + "\"}";
        placements.push_back({name, "cuda", "cuBLAS", index == 3000 ? 9.0 : 0.01});
    }
    Model model = test::chainOf(layers);
    std::map<LayerId, Position> positions;
    for (int index = 0; const auto& entry : model.root.layers) {
        const auto [line, place] = std::div(index++, 50);
        positions[entry->id] = {.x = 200.0 * place, .y = 150.0 * line};
    }
    openRun({startOn(placements), stepAt(2, placements), poisoning(), stepAt(71, placements)}, {},
            moveLayers(model, positions));
    press("Ctrl+4");
    ASSERT_EQ(table().model()->rowCount(), count + 1);
    clickHeader(SeatRows::Time);
    EXPECT_EQ(nameAt(1), "l3000");
    document().reveal(layer("l4000").layer->id);
    EXPECT_EQ(selectedRow(), "l4000");
    EXPECT_TRUE(table().viewport()->rect().contains(table().visualRect(table().currentIndex())));
    EXPECT_LT(widget("backends").findChildren<QWidget*>().size(), 100);
}

} // namespace

} // namespace netloom::gui
