#include "gui/WindowTest.h"

#include "canvas/Canvas.h"
#include "document/Adding.h"
#include "storage/ModelFile.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTreeWidget>
#include <QWheelEvent>

namespace netloom::gui {

namespace {

using test::contains;

class Editing : public WindowTest {
protected:
    const WireLook& wireInto(const std::string& name, std::size_t port = 0) const
    {
        return canvas().drawing().wire({.consumer = layer(name).layer->id, .port = port})->look();
    }

    void dropLayer(const std::string& label, QPoint point) const
    {
        const auto index = std::ranges::find(palette(), label, &PaletteEntry::label) - palette().begin();
        drop(*canvas().viewport(), point, paletteMimeType, QByteArray::number(int(index)));
    }

    /// Blocks of two layers with a skip round them.
    void openResidualNetwork(int blocks) const
    {
        std::string layers = R"({"name": "relu0", "type": "Input", "shape": [8]})";
        for (int block = 1; block <= blocks; ++block)
            layers += QString(R"(, {"name": "a%1", "type": "Dense", "units": 8, "activation": "relu"},
                {"name": "b%1", "type": "Dense", "units": 8},
                {"name": "add%1", "type": "Add", "inputs": ["b%1", "relu%2"]},
                {"name": "relu%1", "type": "Activation", "function": "relu"})")
                          .arg(block)
                          .arg(block - 1)
                          .toStdString();
        open(folder.write("residual.netloom", modelText(test::chainOf(layers))));
    }

    void expectRowsThatKeepSkipsWhole(int blocks) const
    {
        for (int block = 1; block <= blocks; ++block) {
            const std::string add = "add" + std::to_string(block);
            EXPECT_EQ(nodeRect(add).top(), nodeRect("relu" + std::to_string(block - 1)).top());
            EXPECT_LT(wireInto(add, 1).corners.boundingRect().top(),
                      canvas().drawing().node(layer(add).layer->id)->y());
        }
        EXPECT_GT(nodeRect("add" + std::to_string(blocks)).top(), nodeRect("add1").bottom());
        for (const auto& [id, node] : canvas().drawing().nodes())
            for (const auto& [otherId, other] : canvas().drawing().nodes())
                EXPECT_TRUE(id == otherId || !node->body().intersects(other->body()));
    }
};

TEST_F(Editing, ZeroWidthIsExplainedAndFixedFromItsCallout)
{
    openExample("zero-width");
    const QWidget& callout = widget("callout");
    EXPECT_TRUE(contains(shownText(&callout), "pool1 has no room: its 2×2 window meets a 225×1 map."));
    EXPECT_TRUE(contains(shownText(), "Why the width is 0"));
    EXPECT_TRUE(contains(shownText(), "Can’t train: pool1 has an error"));
    EXPECT_FALSE(widget("train").isEnabled());
    EXPECT_EQ(look("pool1").problem, Severity::Error);
    EXPECT_EQ(look("data").caption, "Cause: width 3");
    EXPECT_EQ(look("conv1").caption, "width 3 → 1");
    EXPECT_TRUE(wireInto("conv1").lit && wireInto("pool1").lit);
    EXPECT_FALSE(wireInto("relu1").lit);
    EXPECT_TRUE(look("relu1").waiting);
    EXPECT_FALSE(look("relu1").problem);
    EXPECT_FALSE(callout.geometry().intersects(canvas().nodeRect(layer("pool1").layer->id)));

    click(widget("Read data as height, width, channels", &callout));
    EXPECT_EQ(shapeOf("pool1"), "224×224×1 HWC");
    EXPECT_FALSE(look("relu1").waiting);
    EXPECT_FALSE(look("pool1").problem);
    press("Ctrl+Z");
    EXPECT_EQ(look("pool1").problem, Severity::Error);
    EXPECT_FALSE(document().modified());
}

TEST_F(Editing, AFixIsReachedFromTheKeyboardAndKeepsMovedNodes)
{
    openExample("zero-width");
    drag(nodeRect("loss").center(), nodeRect("loss").center() + QPoint(0, 40));
    const QRect moved = nodeRect("loss");
    press("Ctrl+2");
    press("Tab");
    press("Tab");
    press("Tab");
    ASSERT_EQ(QApplication::focusWidget()->accessibleName(), "Apply");
    press("Return");
    EXPECT_EQ(shapeOf("pool1"), "224×224×1 HWC");
    EXPECT_EQ(nodeRect("loss"), moved);
}

TEST_F(Editing, ShapesFollowEachKeystrokeAndOneFieldIsOneUndo)
{
    openExample("digits");
    click(nodeRect("conv1").center());
    fill("filters", "2");
    EXPECT_EQ(wireInto("bn1").shape->text(), "2×8×8 CHW");
    type("4");
    EXPECT_EQ(wireInto("bn1").shape->text(), "24×8×8 CHW");
    EXPECT_EQ(look("conv1").summary, "24 × 3×3");
    type("x");
    EXPECT_EQ(look("conv1").problem, Severity::Error);
    press("Backspace");
    press("Up");
    EXPECT_EQ(shapeOf("conv1"), "25×8×8 CHW");

    press("Ctrl+Z");
    EXPECT_EQ(shapeOf("conv1"), "16×8×8 CHW");
    EXPECT_FALSE(document().canUndo());
    press("Ctrl+Shift+Z");
    EXPECT_EQ(shapeOf("conv1"), "25×8×8 CHW");
}

TEST_F(Editing, AWindowIsSetForEachAxisOrByOneWord)
{
    openExample("digits");
    click(nodeRect("conv1").center());
    fill("Padding H", "0");
    EXPECT_EQ(shapeOf("conv1"), "16×6×6 CHW");
    fill("Kernel W", "1");
    EXPECT_EQ(shapeOf("conv1"), "16×6×8 CHW");
    fill("Padding W", "same");
    EXPECT_EQ(layer("conv1").layer->attributes["padding"].text(), "same");
}

TEST_F(Editing, RenamingRefusesATakenNameAndShowsMarkupAsItIs)
{
    openExample("zero-width");
    press("F2");
    type("conv1");
    EXPECT_TRUE(contains(shownText(), "Another layer is already called conv1."));
    press("Ctrl+A");
    type("<b>x</b>");
    press("Return");
    EXPECT_EQ(look("<b>x</b>").name, "<b>x</b>");
    EXPECT_EQ(inputsOf("relu1"), "<b>x</b>");
    EXPECT_TRUE(contains(shownText(&widget("callout")), "<b>x</b> has no room"));
    EXPECT_TRUE(widget("obstacle").toolTip().contains("&lt;b&gt;x&lt;/b&gt;"));
}

TEST_F(Editing, AHalfTypedNameLeavesNoTrace)
{
    open(folder.write("m.netloom", R"({"netloom": 1, "layers": [{"name": "x", "type": "Input", "shape": [2]},
        {"name": "flat", "type": "Flatten", "inputs": ["x"]}, {"name": "last", "type": "Softmax", "inputs": ["fc"]}]})"));
    click(nodeRect("flat").center());
    press("F2");
    type("last");
    press("Return");
    EXPECT_EQ(inputsOf("flat"), "x");
    EXPECT_FALSE(document().modified());
    press("F2");
    type("fcx");
    EXPECT_EQ(layer("last").layer->inputs[0].danglingName, "fc");
}

TEST_F(Editing, ALayerDeletedDuringItsDragStaysDeleted)
{
    openExample("digits");
    const QPoint start = nodeRect("drop").center();
    drag(start, start + QPoint(0, 48), Qt::LeftButton, [this] { press("Del"); });
    EXPECT_FALSE(document().analysis().find("drop"));
}

TEST_F(Editing, WiresAreDrawnReplacedRefusedAndDeleted)
{
    press("Ctrl+N");
    dropLayer("Input", {100, 300});
    dropLayer("relu", {300, 300});
    dropLayer("tanh", {500, 300});
    dropLayer("Add", {700, 300});
    EXPECT_EQ(inputsOf("relu1"), "");
    drag(outPort("input"), inPort("relu1"));
    drag(inPort("tanh1"), outPort("relu1"));
    drag(outPort("tanh1"), inPort("add1"));
    drag(outPort("input"), inPort("add1"));
    EXPECT_EQ(inputsOf("add1"), "tanh1, input");
    EXPECT_EQ(shapeOf("add1"), "1×28×28 CHW");

    drag(outPort("add1"), inPort("relu1"));
    EXPECT_EQ(inputsOf("relu1"), "input");
    drag(outPort("input"), inPort("tanh1"));
    EXPECT_EQ(inputsOf("tanh1"), "input");

    click((outPort("tanh1") + inPort("add1")) / 2);
    press("Del");
    EXPECT_EQ(inputsOf("add1"), "input");
}

TEST_F(Editing, ABoxSelectsAndOneDragIsOneUndo)
{
    openExample("digits");
    const QRect before = nodeRect("conv1");
    drag(before.topLeft() - QPoint(20, 30), nodeRect("bn1").center());
    EXPECT_EQ(document().selection().layers.size(), 2U);
    drag(before.center(), before.center() - QPoint(0, 80));
    EXPECT_EQ(nodeRect("conv1"), before.translated(0, -80));
    EXPECT_EQ(nodeRect("bn1").top(), nodeRect("conv1").top());
    press("Ctrl+Z");
    EXPECT_EQ(nodeRect("conv1"), before);
    EXPECT_FALSE(document().canUndo());

    click(nodeRect("relu1").center(), Qt::ShiftModifier);
    press("Del");
    EXPECT_EQ(document().model().root.layers.size(), 7U);
    EXPECT_EQ(inputsOf("conv2"), "");
}

TEST_F(Editing, ADoubleClickInThePaletteInsertsAfterTheSelection)
{
    openExample("wine");
    click(nodeRect("hidden").center());
    const auto& tree = *window->findChild<QTreeWidget*>();
    const QTreeWidgetItem* entry = tree.findItems("BatchNorm", Qt::MatchRecursive).front();
    click(pointIn(*tree.viewport(), tree.visualItemRect(entry->parent()).center()));
    doubleClick(pointIn(*tree.viewport(), tree.visualItemRect(entry).center()));
    EXPECT_EQ(inputsOf("bn1"), "hidden");
    EXPECT_EQ(inputsOf("drop"), "bn1");
    EXPECT_LT(nodeRect("hidden").right(), nodeRect("bn1").left());
    EXPECT_LT(nodeRect("bn1").right(), nodeRect("drop").left());
    press("Ctrl+Z");
    EXPECT_FALSE(document().modified());
}

TEST_F(Editing, TheSearchOffersTheRankThatFitsAndTakesASettingByAxis)
{
    click(widget("Blank network"));
    addLayer("input");
    addLayer("upsample");
    fill("factor", "2, 3");
    EXPECT_EQ(shapeOf("up1"), "1×56×84 CHW");
    press("Ctrl+Z");
    click(nodeRect("input").center());
    fill("shape", "null, 4");
    fill("axes", "TC");
    addLayer("conv");
    EXPECT_EQ(layer("conv1").layer->type, "Conv1D");
    EXPECT_EQ(shapeOf("up1"), "T×16 TC");
}

TEST_F(Editing, ALayerTakesAnOptimiserOfItsOwnAndGivesItBack)
{
    openExample("wine");
    click(nodeRect("hidden").center());
    click(widget("More settings"));
    EXPECT_FALSE(find("optimizer.learning_rate"));
    widget("optimizer.type").setFocus();
    press("Down");
    widget("optimizer.learning_rate").setFocus();
    press("Ctrl+A");
    type("0.5");
    EXPECT_EQ(layer("hidden").layer->attributes["optimizer"],
              Value::object({{"type", "adam"}, {"learning_rate", 0.5}}));
    widget("optimizer.type").setFocus();
    press("Up");
    EXPECT_FALSE(layer("hidden").layer->attributes.has("optimizer"));
}

TEST_F(Editing, TheWheelZoomsAtTheCursorAndTheSheetPans)
{
    openExample("digits");
    const QPoint anchor = canvas().nodeRect(layer("conv2").layer->id).center();
    QWheelEvent wheel(anchor, canvas().mapToGlobal(anchor), {}, {0, -360}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(canvas().viewport(), &wheel);
    EXPECT_LT(canvas().zoom(), 0.7);
    EXPECT_LE((canvas().nodeRect(layer("conv2").layer->id).center() - anchor).manhattanLength(), 2);

    const QPoint start = nodeRect("conv2").center();
    drag(start, start + QPoint(-30, 20), Qt::MiddleButton);
    holdKey(Qt::Key_Space, true);
    drag(start, start + QPoint(-30, 20));
    holdKey(Qt::Key_Space, false);
    EXPECT_EQ(nodeRect("conv2").center(), start + QPoint(-60, 40));
    EXPECT_FALSE(document().modified());
    press("Ctrl+Shift+F");
    EXPECT_EQ(canvas().nodeRect(layer("conv2").layer->id).center(), anchor);
}

TEST_F(Editing, LayoutWrapsBetweenSkipsAndIsNoChange)
{
    openResidualNetwork(5);
    expectRowsThatKeepSkipsWhole(5);
    EXPECT_FALSE(find("notice"));
    EXPECT_FALSE(document().modified());
    EXPECT_FALSE(document().canUndo());
}

TEST_F(Editing, WithoutDotTheLayoutIsSimpleAndSaysSo)
{
    const QByteArray path = qgetenv("PATH");
    qputenv("PATH", folder.path().c_str());
    openResidualNetwork(5);
    qputenv("PATH", path);
    expectRowsThatKeepSkipsWhole(5);
    EXPECT_TRUE(contains(shownText(&widget("notice")), "dot could not be run"));
}

TEST_F(Editing, ABrokenGraphStillOpensAndIsDrawn)
{
    open(folder.write("broken.netloom", modelText(test::modelOf(R"(
        {"name": "a", "type": "Flatten", "inputs": ["b"]}, {"name": "b", "type": "Flatten", "inputs": ["a"]},
        {"name": "c", "type": "Conv2d", "inputs": ["nowhere", "c"]}, {"name": "d", "type": "Dense", "units": "many"})"))));
    EXPECT_EQ(canvas().drawing().nodes().size(), 4U);
    press("Esc");
    press("Esc");
    for (const char* name : {"a", "b", "c", "d"}) {
        press("Right");
        window->grab();
        EXPECT_TRUE(look(name).problem || look(name).waiting) << name;
    }
    EXPECT_TRUE(contains(shownText(), "c has the unknown type"));
}

TEST_F(Editing, EveryControlHasAnAccessibleName)
{
    openExample("zero-width");
    for (const QWidget* control : window->findChildren<QWidget*>()) {
        if (control->isVisible() && control->focusPolicy() & Qt::TabFocus && !control->inherits("QTabBar") &&
            !control->focusProxy()) {
            EXPECT_FALSE(control->accessibleName().isEmpty()) << control->metaObject()->className();
        }
    }
}

} // namespace

} // namespace netloom::gui
