#include "gui/WindowTest.h"

#include "base/Files.h"
#include "canvas/Canvas.h"
#include "diagnosis/Forecast.h"
#include "document/Adding.h"
#include "storage/ModelFile.h"
#include "support/RandomEdits.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QImage>
#include <QXmlStreamReader>

namespace netloom::gui {

namespace {

using test::contains;

class GraphEditing : public WindowTest {
protected:
    /// Into the chooser that `keys` opens, or on the canvas.
    void choose(const QString& text, const char* keys = nullptr) const
    {
        if (keys)
            press(keys);
        type(text);
        press("Return");
        settle();
    }

    void select(const std::string& name) const { choose(qt(name), "Ctrl+F"); }
    void command(const QString& name) const { choose(name, "Ctrl+K"); }

    /// Tabs to a field of the selected layer, types over it, and goes back to the canvas.
    void set(const QString& field, const QString& value) const
    {
        press("Ctrl+Return");
        for (int tabs = 0; tabs < 20 && QApplication::focusWidget()->accessibleName() != field; ++tabs)
            press("Tab");
        type(value);
        press("Ctrl+1");
    }

    void openModel(const Model& model) const { open(folder.write("m.netloom", modelText(model))); }

    const WireLook& wireInto(const std::string& name, std::size_t port = 0) const
    {
        return canvas().drawing().wire({.consumer = layer(name).source, .port = port})->look();
    }

    QPoint middleOfWireInto(const std::string& name) const { return inPort(name) - QPoint(30, 0); }
    QPoint emptyPoint() const { return pointIn(canvas(), {canvas().width() / 2, canvas().height() - 70}); }

    std::string hintDuringDrag(QPoint from, QPoint to) const
    {
        std::string text;
        drag(from, to, Qt::LeftButton, [&] {
            hover(to);
            text = canvas().hint().plain().toStdString();
            press("Esc");
        });
        return text;
    }
};

TEST_F(GraphEditing, ASmallResNetIsBuiltFromBlankWithTheKeyboardAlone)
{
    press("Ctrl+N");
    choose("input");
    for (const char* name : {"conv", "relu", "conv", "batchnorm", "relu", "conv", "batchnorm", "add"}) {
        choose(name);
        if (QString(name) == "conv") {
            set("Filters", "8");
            set("Padding H", "same");
        }
    }
    choose("relu1", "Ctrl+J");
    choose("relu");
    choose("residual_down");
    choose("residual");
    for (const char* name : {"globalavg", "dense"})
        choose(name);
    set("Units", "10");
    choose("crossentropy");

    EXPECT_EQ(inputsOf("add1"), "bn2, relu1");
    EXPECT_EQ(shapeOf("add1"), "8×28×28 CHW");
    EXPECT_EQ(shapeOf("residual1"), "64×14×14 CHW");
    EXPECT_EQ(document().analysis().graph.feeds.at(1).feed.classes, 10);
    EXPECT_TRUE(document().diagnostics().empty());
    for (const auto& [id, node] : canvas().drawing().nodes())
        for (const auto& [otherId, other] : canvas().drawing().nodes())
            EXPECT_TRUE(id == otherId || !node->body().intersects(other->body()));
}

TEST_F(GraphEditing, AnySequenceOfEditsUndoesToTheSameFileAndRedoesToTheLast)
{
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        document().reset(test::blockModel(), "m");
        settle();
        test::RandomEdits edits(seed);
        const std::string first = modelText(document().model());
        for (int count = 0; count < 25; ++count) {
            document().edit(edits.next(document().model()), edits.below(3) == 0 ? "gesture" : "");
            if (const auto& layers = document().graph().layers; !layers.empty())
                document().reveal(layers[edits.below(layers.size())]->id);
            if (seed % 2 == 1)
                document().enter(ScopeIndex(edits.below(document().analysis().scopes.size())));
            if (edits.below(6) == 0 && document().canUndo() && count > 0)
                document().undo();
        }
        document().enter(rootScope);
        settle();
        while (document().canRedo())
            document().redo();
        settle();
        const std::string last = modelText(document().model());
        while (document().canUndo())
            document().undo();
        // Opening a block lays it out, which is no edit.
        Model undone = document().model();
        for (auto& [name, block] : undone.blocks)
            for (auto& inner : block.layers) {
                Layer unplaced = *inner;
                unplaced.position.reset();
                inner = std::make_shared<const Layer>(std::move(unplaced));
            }
        ASSERT_EQ(modelText(undone), first) << seed;
        EXPECT_FALSE(document().modified());
        while (document().canRedo())
            document().redo();
        ASSERT_EQ(modelText(document().model()), last) << seed;
    }
    document().reset({}, "m");
}

TEST_F(GraphEditing, ALayerIsTypedAtThePointerOrOntoAWire)
{
    openExample("wine");
    hover(emptyPoint());
    choose("softm");
    EXPECT_TRUE(nodeRect("softmax1").contains(emptyPoint()));
    press("Ctrl+Z");
    click(middleOfWireInto("loss"));
    choose("dropout");
    EXPECT_EQ(inputsOf("loss"), "drop1");
    EXPECT_EQ(inputsOf("drop1"), "logits");
}

TEST_F(GraphEditing, ADraggedWireTellsItsOutcomeAndOffersLayersThatFit)
{
    openExample("digits");
    EXPECT_EQ(hintDuringDrag(outPort("image"), inPort("bn1")), "bn1 would give 1×8×8 CHW");
    EXPECT_EQ(hintDuringDrag(outPort("logits"), inPort("bn1")), "This wire would close a loop.");
    EXPECT_FALSE(document().modified());

    drag(outPort("logits"), emptyPoint());
    type("conv2d");
    EXPECT_EQ(widget("chooser").accessibleName(), "Nothing matches.");
    press("Ctrl+A");
    type("softmax");
    EXPECT_EQ(widget("chooser").accessibleName(), "Softmax 10  C");
    press("Return");
    EXPECT_EQ(inputsOf("softmax1") + " " + inputsOf("loss"), "logits logits");
}

TEST_F(GraphEditing, ANodeDroppedOnAWireGoesIntoItInOneStep)
{
    openExample("wine");
    const auto tanh = std::ranges::find(palette(), "tanh", &PaletteEntry::label) - palette().begin();
    drop(*canvas().viewport(), emptyPoint() - pointIn(canvas(), {}), paletteMimeType, QByteArray::number(int(tanh)));
    const std::string loose = modelText(document().model());
    drag(nodeRect("tanh1").center(), middleOfWireInto("loss"));
    EXPECT_EQ(inputsOf("loss") + " " + inputsOf("tanh1"), "tanh1 logits");
    EXPECT_FALSE(nodeRect("tanh1").intersects(nodeRect("loss")));
    press("Ctrl+Z");
    EXPECT_EQ(modelText(document().model()), loose);

    drop(*canvas().viewport(), middleOfWireInto("logits") - pointIn(canvas(), {}), paletteMimeType,
         QByteArray::number(int(tanh)));
    EXPECT_EQ(inputsOf("logits"), "tanh2");
}

TEST_F(GraphEditing, ALayerIsBypassedRetypedOrDeletedWithItsWiresKept)
{
    openExample("digits");
    select("conv1");
    press("Ctrl+E");
    EXPECT_EQ(shapeOf("bn1"), "1×8×8 CHW");
    EXPECT_TRUE(look("conv1").bypassed);
    press("Ctrl+E");
    choose("separable", "Ctrl+T");
    const std::string name = document().level().find(document().selection().only())->path;
    EXPECT_EQ(look(name).type, "SeparableConv2D");
    EXPECT_EQ(inputsOf("bn1") + " " + shapeOf("bn1"), name + " 16×8×8 CHW");
    press("Ctrl+Del");
    EXPECT_EQ(inputsOf("bn1"), "image");
}

TEST_F(GraphEditing, LayersGoBetweenWindowsAsTextAndCanBeDuplicatedAndAligned)
{
    openModel(test::blockModel());
    click(nodeRect("stem").center());
    click(nodeRect("body").center(), Qt::ShiftModifier);
    press("Ctrl+C");
    EXPECT_TRUE(contains(QApplication::clipboard()->text().toStdString(), R"({"name": "stem", "type": "Conv2D")"));
    press("Ctrl+D");
    EXPECT_EQ(inputsOf("stem2") + " " + inputsOf("body2"), "image stem2");
    EXPECT_GT(nodeRect("stem2").top(), nodeRect("stem").bottom());
    command("in a column");
    EXPECT_EQ(nodeRect("stem2").left(), nodeRect("body2").left());
    EXPECT_FALSE(nodeRect("stem2").intersects(nodeRect("body2")));
    // Three pixels off, it still lines up.
    drag(nodeRect("pool").center(), {nodeRect("stem2").center().x() + 3, emptyPoint().y()});
    EXPECT_EQ(nodeRect("pool").left(), nodeRect("stem2").left());

    willAnswer(QMessageBox::Discard);
    restart();
    press("Ctrl+N");
    press("Ctrl+V");
    EXPECT_EQ(inputsOf("body"), "stem");
    EXPECT_EQ(document().model().blocks.size(), 2U);
    QApplication::clipboard()->setText(R"({"name": "fc", "type": "Dense", "units": 3},)");
    press("Ctrl+V");
    EXPECT_EQ(look("fc").summary, "3 units");
    QApplication::clipboard()->setText("hello");
    press("Ctrl+V");
    EXPECT_TRUE(contains(shownText(), "The clipboard holds no layers."));
}

TEST_F(GraphEditing, ASelectionBecomesABlockThatRepeatsAndIsEditedOnceForAll)
{
    openModel(test::chainOf(R"({"name": "x", "type": "Input", "shape": [4]},
        {"name": "fc", "type": "Dense", "units": 6, "activation": "relu"}, {"name": "norm", "type": "LayerNorm"},
        {"name": "loss", "type": "MSELoss"})"));
    click(nodeRect("fc").center());
    click(nodeRect("norm").center(), Qt::ShiftModifier);
    press("Ctrl+G");
    fill("repeat", "3");
    fill("blockName", "stage");
    press("Return");
    EXPECT_EQ(look("block1").type + " " + look("block1").summary, "stage ×3");

    doubleClick(nodeRect("block1").center());
    EXPECT_TRUE(contains(shownText(&widget("crumbs")), "Edits change the block stage, which runs 3 times"));
    EXPECT_EQ(shapeOf("in"), "4 C");
    click(widget("Next repeat"));
    EXPECT_EQ(shapeOf("in"), "6 C");
    click(nodeRect("fc").center());
    fill("units", "5");
    EXPECT_EQ(document().analysis().find("block1.2.norm")->shape->text(), "5 C");
    click(widget("Let each use choose: Units"));
    press("Ctrl+Up");
    fill("settings.units", "7");
    EXPECT_EQ(shapeOf("block1"), "7 C");

    command("keep the block");
    press("Ctrl+Shift+G");
    EXPECT_EQ(shapeOf("norm3"), "7 C");
    willAnswer(QMessageBox::Discard);
    press("Ctrl+N");
    choose("input");
    choose("stage");
    EXPECT_EQ(shapeOf("stage1"), "5×28×28 CHW");
}

TEST_F(GraphEditing, AnErrorInsideABlockShowsOnItsNodeAndLeadsInside)
{
    Model model = test::blockModel();
    model.root.layers[2] = [&] {
        Layer wide = *model.root.layers[2];
        wide.attributes.setAt("settings.wide", 5);
        return std::make_shared<const Layer>(wide);
    }();
    openModel(model);
    EXPECT_EQ(look("body").problem, Severity::Error);
    click(widget("obstacle"));
    EXPECT_EQ(document().level().block, "unit");
    EXPECT_EQ(look("add").problem, Severity::Error);
    click(widget("Set settings.wide of body to 4", &widget("callout")));
    EXPECT_EQ(shapeOf("add"), "4×8×8 CHW");
}

TEST_F(GraphEditing, AFixIsPreviewedAndAWarningExplainedAndSilenced)
{
    openExample("zero-width");
    const QWidget& fix = widget("Read data as height", &widget("callout"));
    hover(pointIn(fix, fix.rect().center()));
    EXPECT_TRUE(wireInto("conv2").previewed);
    EXPECT_EQ(wireInto("conv2").shape->text(), "224×224×1 HWC");
    hover(emptyPoint());
    EXPECT_FALSE(wireInto("conv2").shape);
    EXPECT_FALSE(document().modified());

    press("Ctrl+W");
    openExample("scrambling-reshape");
    press("F1");
    EXPECT_TRUE(contains(shownText(), "A reshape that scrambles   scrambling-reshape"));
    click(widget("Silence", &widget("callout")));
    EXPECT_FALSE(look("reshape").problem);
    click(widget("Show again"));
    EXPECT_EQ(look("reshape").problem, Severity::Warning);
}

TEST_F(GraphEditing, TheInspectorShowsCostsTracesASizeAndKeepsANote)
{
    openExample("digits");
    select("pool1");
    waitUntil([this] { return document().forecast(); });
    EXPECT_TRUE(contains(shownText(), "Receptive field\n6×6\nMemory in training\n"));
    click(widget("Trace the width"));
    EXPECT_TRUE(contains(shownText(), "Why the width is 4"));
    choose("halves the map", "Shift+F2");
    EXPECT_EQ(look("pool1").note, "halves the map");
    select("loss");
    choose("halves", "Ctrl+F");
    EXPECT_EQ(document().selection().only(), layer("pool1").source);
}

TEST_F(GraphEditing, TheFlowCanRunDownAndTheMinimapMovesTheView)
{
    openExample("small-resnet");
    command("top to bottom");
    for (const auto& [id, wire] : canvas().drawing().wires()) {
        EXPECT_LT(wire->look().corners.front().y(), wire->look().corners.back().y());
        for (const auto& [other, node] : canvas().drawing().nodes())
            EXPECT_FALSE(wire->passes(node->body().center(), 20));
    }
    EXPECT_TRUE(contains(modelText(document().model()), R"("direction": "down")"));
    const QRect room(pointIn(canvas(), {}), canvas().size());
    ASSERT_FALSE(room.contains(nodeRect("loss")));
    const QWidget& map = widget("minimap");
    click(pointIn(map, {map.width() / 2, map.height() - 10}));
    EXPECT_TRUE(room.contains(nodeRect("loss")));
}

TEST_F(GraphEditing, TheDiagramIsExportedWithNamesAsPlainText)
{
    openModel(test::chainOf(
        R"({"name": "<b>x</b>", "type": "Input", "shape": [4]}, {"name": "a&\u0001b", "type": "Softmax"})"));
    for (const std::string format : {"svg", "pdf", "png"}) {
        willChoose(folder / ("net." + format));
        command("diagram as " + qt(format));
    }
    QStringList texts;
    QXmlStreamReader svg(qt(readFile(folder / "net.svg")));
    while (!svg.atEnd())
        if (svg.readNext() == QXmlStreamReader::Characters)
            texts.append(svg.text().toString());
    EXPECT_FALSE(svg.hasError());
    EXPECT_TRUE(texts.contains("<b>x</b>") && texts.contains("a& b"));
    EXPECT_FALSE(contains(readFile(folder / "net.svg"), "<image"));
    EXPECT_TRUE(readFile(folder / "net.pdf").starts_with("%PDF"));
    EXPECT_GT(QImage(pathText(folder / "net.png")).width(), 4 * nodeWidth);

    select("<b>x");
    for (const QWidget* shown : window->findChildren<QWidget*>())
        EXPECT_FALSE(shown->toolTip().contains("<b>x")) << shown->toolTip().toStdString();
}

TEST_F(GraphEditing, UnsavedWorkComesBackAfterACrashButNotAfterAClose)
{
    openModel(test::blockModel());
    select("pool");
    press("Ctrl+Del");
    const std::string edited = modelText(document().model());
    waitUntil([this] { return !window->safeguard().busy(); });
    EXPECT_TRUE(Safeguard::leftovers().empty());
    window.reset();
    restart();
    click(widget("Recover them"));
    EXPECT_EQ(modelText(document().model()), edited);
    EXPECT_EQ(document().path(), folder / "m.netloom");
    EXPECT_TRUE(document().modified());

    willAnswer(QMessageBox::Discard);
    restart();
    EXPECT_FALSE(find("notice"));
}

TEST_F(GraphEditing, AChangeOnDiskIsNoticedAndItsReloadCanBeUndone)
{
    openModel(test::blockModel());
    select("pool");
    press("Ctrl+Del");
    writeFile(folder / "m.netloom", modelText(test::chainOf(R"({"name": "other", "type": "Input", "shape": [4]})")));
    waitUntil([this] { return find("Reload"); });
    click(widget("Reload"));
    EXPECT_EQ(shapeOf("other"), "4 C");
    EXPECT_FALSE(document().modified());
    press("Ctrl+Z");
    EXPECT_EQ(inputsOf("logits"), "both");
    EXPECT_TRUE(document().modified());
}

} // namespace

} // namespace netloom::gui
