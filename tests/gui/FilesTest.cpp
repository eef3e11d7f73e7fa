#include "gui/WindowTest.h"

#include "base/Files.h"
#include "canvas/Canvas.h"
#include "storage/Locations.h"
#include "storage/ModelFile.h"
#include "theme/Theme.h"
#include "theme/Words.h"
#include "window/Preferences.h"

#include <QApplication>
#include <QMenu>
#include <QtTest/qtestkeyboard.h>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

using test::contains;

class Files : public WindowTest {
protected:
    void editDigits() const
    {
        openExample("digits");
        click(nodeRect("conv1").center());
        fill("filters", "5");
    }
};

TEST_F(Files, ASavedModelComesBackFromTheRecentList)
{
    editDigits();
    drag(nodeRect("loss").center(), nodeRect("loss").center() + QPoint(0, 64));
    willChoose(folder / "mine");
    press("Ctrl+S");
    EXPECT_FALSE(window->isWindowModified());
    const std::string saved = modelText(document().model());
    EXPECT_EQ(readFile(folder / "mine.netloom"), saved);
    press("Ctrl+Z");
    EXPECT_TRUE(window->isWindowModified());
    press("Ctrl+Y");
    EXPECT_FALSE(window->isWindowModified());

    restart();
    click(widget("mine.netloom"));
    settle();
    EXPECT_EQ(modelText(document().model()), saved);
}

TEST_F(Files, PathsStillLeadToTheDataAfterSaveAsAndUndo)
{
    fs::create_directories(folder / "first");
    fs::create_directories(folder / "second");
    const fs::path data = fs::canonical(folder.write("first/rows.csv", "a,label\n1,0\n2,1\n"));
    const Model model =
        test::chainOf(R"({"name": "in", "type": "Input", "shape": [1]}, {"name": "out", "type": "Dense", "units": 2})",
                      R"("data": {"train": "rows.csv"})");
    willChoose(folder.write("first/model.netloom", modelText(model)));
    press("Ctrl+O");
    click(nodeRect("out").center());
    fill("units", "3");
    willChoose(folder / "second/copy.netloom");
    press("Ctrl+Shift+S");
    press("Ctrl+Z");
    press("Ctrl+S");

    const Model copy = loadModel(folder / "second/copy.netloom");
    EXPECT_EQ(copy.root.find("out")->attributes["units"].integer(), 2);
    EXPECT_EQ(resolveLocation(copy, copy.setting("data.train").text()), data.string());
    EXPECT_EQ(readFile(folder / "first/model.netloom"), modelText(model));
}

TEST_F(Files, UnsavedWorkIsNeverDroppedUnasked)
{
    editDigits();
    for (const char* keys : {"Ctrl+N", "Ctrl+W", "Ctrl+Q"}) {
        willAnswer(QMessageBox::Cancel);
        press(keys);
        EXPECT_TRUE(window->isVisible());
        EXPECT_EQ(shapeOf("conv1"), "5×8×8 CHW") << keys;
    }
    willAnswer(QMessageBox::Cancel);
    open(folder.write("other.netloom", modelText({})));
    EXPECT_EQ(shapeOf("conv1"), "5×8×8 CHW");

    willAnswer(QMessageBox::Save);
    willChoose(folder / "kept.netloom");
    press("Ctrl+N");
    EXPECT_TRUE(document().model().root.layers.empty());
    EXPECT_EQ(loadModel(folder / "kept.netloom").root.find("conv1")->attributes["filters"].integer(), 5);

    addLayer("input");
    willAnswer(QMessageBox::Discard);
    press("Ctrl+Q");
    EXPECT_FALSE(window->isVisible());
}

TEST_F(Files, ChangesMadeOutsideAreNeverReplacedUnasked)
{
    editDigits();
    willChoose(folder / "net.v2");
    press("Ctrl+S");
    const fs::path file = folder.write("net.v2.netloom", "edited elsewhere");
    fs::last_write_time(file, fs::last_write_time(file) + std::chrono::seconds(1));
    willAnswer(QMessageBox::Cancel);
    press("Ctrl+S");
    EXPECT_EQ(readFile(file), "edited elsewhere");
    willAnswer(QMessageBox::Yes);
    press("Ctrl+S");
    EXPECT_EQ(readFile(file), modelText(document().model()));
}

TEST_F(Files, AMissingDataFileLeadsToItsSetting)
{
    open(folder.write("m.netloom", R"({"netloom": 1, "layers": [], "data": {"train": "absent.csv"}})"));
    click(widget("obstacle"));
    EXPECT_TRUE(find("data.train"));
}

TEST_F(Files, AFailedSaveKeepsTheWindowOpenAndSaysWhy)
{
    fs::create_directories(folder / "place");
    editDigits();
    willChoose(folder / "place/mine.netloom");
    press("Ctrl+S");
    fs::remove_all(folder / "place");
    folder.write("place", "now a file");
    fill("filters", "6");
    willAnswer(QMessageBox::Save);
    press("Ctrl+Q");
    EXPECT_TRUE(window->isVisible());
    EXPECT_TRUE(document().modified());
    EXPECT_TRUE(contains(shownText(&widget("notice")), "Cannot write"));
}

TEST_F(Files, BadFilesAreReportedInPlaceAndCostNothing)
{
    editDigits();
    const auto refusal = [this](const fs::path& path) {
        open(path);
        return shownText(&widget("notice"));
    };
    EXPECT_TRUE(contains(refusal(folder.write("cut.netloom", "{\"netloom\": 1,\n \"layers\": [")), "line 2"));
    EXPECT_TRUE(contains(refusal(folder.write("new.netloom", R"({"netloom": 9, "layers": []})")), "newer"));
    EXPECT_TRUE(contains(refusal(folder / "absent.netloom"), "absent.netloom"));
    EXPECT_TRUE(contains(refusal(folder.path()), folder.path().filename().string()));
    EXPECT_EQ(shapeOf("conv1"), "5×8×8 CHW");
    click(widget("Dismiss"));
    EXPECT_FALSE(find("notice"));
}

TEST_F(Files, ADroppedModelOpensAndDroppedDataIsChecked)
{
    dropFile(test::sourcePath("resources/models/digits.netloom"));
    EXPECT_EQ(document().stem(), "digits");
    dropFile(folder.write("narrow.csv", "a,b,label\n1,2,0\n3,4,1\n"));
    EXPECT_EQ(document().model().setting("data.train").text(), (folder / "narrow.csv").string());
    EXPECT_TRUE(find("data.train"));
    EXPECT_TRUE(find("fields"));
    EXPECT_FALSE(widget("train").isEnabled());
    press("Ctrl+Z");
    EXPECT_TRUE(widget("train").isEnabled());
}

TEST_F(Files, PanelsAndThemeAreRemembered)
{
    openExample("digits");
    press("Ctrl+I");
    const QColor light = window->grab().toImage().pixelColor(700, 5);
    for (QAction* action : window->findChildren<QAction*>())
        if (action->text() == "&Dark")
            action->trigger();
    settle();
    EXPECT_EQ(light, QColor(0xFFFFFF));
    EXPECT_EQ(window->grab().toImage().pixelColor(700, 5), QColor(0x191B21));

    restart();
    openExample("digits");
    EXPECT_FALSE(find("Inspector"));
    EXPECT_TRUE(find("layerSearch"));
    EXPECT_TRUE(prefersDarkTheme());
}

TEST_F(Files, PanelSizesAreRemembered)
{
    openExample("digits");
    const QSize usual = canvas().size();
    const auto dragEdge = [this](QPoint edge, QPoint by) {
        drag(pointIn(canvas(), edge), pointIn(canvas(), edge) + by);
    };
    dragEdge({usual.width(), 100}, {-60, 0});
    dragEdge({100, usual.height()}, {0, -40});
    const QSize chosen = canvas().size();
    EXPECT_EQ(chosen, usual - QSize(60, 40));

    click(widget("Fold or unfold"));
    EXPECT_GT(canvas().height(), usual.height());
    click(widget("Fold or unfold"));
    EXPECT_EQ(canvas().size(), chosen);

    restart();
    openExample("digits");
    EXPECT_EQ(canvas().size(), chosen);
}

} // namespace

} // namespace netloom::gui
