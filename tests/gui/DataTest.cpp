#include "gui/WindowTest.h"

#include "graph/Edits.h"
#include "panels/data/FieldTable.h"
#include "storage/EventLog.h"
#include "storage/RunFolder.h"
#include "theme/Words.h"

#include <QApplication>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QtTest/qtestkeyboard.h>

#include <cmath>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

using test::contains;

class Data : public WindowTest {
protected:
    /// 45 apples and 15 pears, which are heavier. One weight is missing.
    fs::path fruit() const
    {
        std::string text = "id;weight;shelf;colour;label\n";
        for (int row = 0; row < 60; ++row) {
            const bool isPear = row % 4 == 3;
            text += "F" + std::to_string(row) + ";" +
                    (row == 5 ? "NA" : std::to_string((isPear ? 200 : 100) + row % 7) + ",5") + ";" +
                    std::to_string(row % 3) + (row % 5 < 2 ? ";red;" : ";green;") + (isPear ? "pear\n" : "apple\n");
        }
        return folder.write("Fruit.CSV", text);
    }

    /// Eight pixels square, with another colour on the left half.
    void writeImage(const std::string& name, const QColor& left, const QColor& right,
                    QImage::Format format = QImage::Format_RGB32) const
    {
        QImage image(8, 8, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 64; ++pixel)
            image.setPixelColor(pixel % 8, pixel / 8, pixel % 8 < 4 ? left : right);
        fs::create_directories((folder / name).parent_path());
        ASSERT_TRUE(image.convertToFormat(format).save(pathText(folder / name)));
    }

    QTableView& table(const QString& name) const { return dynamic_cast<QTableView&>(widget(name)); }
    QListWidget& tiles() const { return dynamic_cast<QListWidget&>(widget("sampleTiles")); }

    QModelIndex fieldCell(const QString& field, int column) const
    {
        const QAbstractItemModel& rows = *table("fields").model();
        return rows.match(rows.index(0, 0), Qt::DisplayRole, field, 1, Qt::MatchExactly).at(0).siblingAtColumn(column);
    }
    std::string said(const QString& field, int column) const
    {
        return fieldCell(field, column).data().toString().toStdString();
    }

    /// The first sample's cell under that title.
    std::string firstSample(const QString& title) const
    {
        const QAbstractItemModel& rows = *table("sampleRows").model();
        for (int column = 0; column < rows.columnCount(); ++column)
            if (rows.headerData(column, Qt::Horizontal) == title)
                return rows.index(0, column).data().toString().toStdString();
        return "no such column";
    }

    void pick(const QString& text) const
    {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        ASSERT_TRUE(menu);
        for (QAction* offered : menu->actions())
            if (offered->text() == text)
                menu->setActiveAction(offered);
        ASSERT_TRUE(menu->activeAction()) << text.toStdString();
        QTest::keyClick(menu, Qt::Key_Return);
        settle();
    }

    void choose(const QString& field, int column, const QString& choice) const
    {
        const QTableView& fields = table("fields");
        click(pointIn(*fields.viewport(), fields.visualRect(fieldCell(field, column)).center()));
        pick(choice);
    }

    void showSamples() const
    {
        const QWidget& views = widget("dataView");
        click(pointIn(views, {views.width() - 20, 10}));
    }

    void set(const std::string& key, const Value& value) const
    {
        document().edit(setByPath(document().model(), key, value));
        settle();
    }

    /// The colour at a share of the first thumbnail's width.
    QColor thumbnailColour(double across) const
    {
        const QRect tile = tiles().visualItemRect(tiles().item(0));
        return tiles().viewport()->grab().toImage().pixelColor(tile.left() + int(across * tile.width()),
                                                               tile.top() + 36);
    }

    bool canTrain() const { return widget("train").isEnabled(); }
};

TEST_F(Data, ADroppedTableBecomesAModelThatTrains)
{
    dropFile(fruit());
    EXPECT_EQ(document().stem(), "Fruit");
    EXPECT_TRUE(document().path().empty());
    EXPECT_FALSE(find("notice"));
    EXPECT_EQ(said("id", FieldTable::Use), "ignored: an id");
    EXPECT_EQ(said("label", FieldTable::Use), "target");
    EXPECT_EQ(said("colour", FieldTable::Kind), "category");
    EXPECT_EQ(said("weight", FieldTable::Missing), "1");

    click(widget("train"));
    waitUntil([this] { return worker().state() == Worker::State::Ended; });
    double accuracy = 0;
    for (const Event& logged : readEvents(RunFolder::open(worker().folder()).eventsFile()))
        if (const auto* epoch = std::get_if<event::Epoch>(&logged.what))
            accuracy = epoch->validation->accuracy.value_or(0);
    EXPECT_EQ(accuracy, 1);
}

TEST_F(Data, AnOpenedTableBecomesAModel)
{
    window->openPath(fruit());
    settle();
    EXPECT_EQ(document().stem(), "Fruit");
    EXPECT_TRUE(canTrain());
}

TEST_F(Data, TheStartPageTheMenuAndAnEmptyCanvasAllTakeData)
{
    willChoose(fruit());
    click(widget("Choose a file"));
    EXPECT_TRUE(canTrain());

    set("training.epochs", 3);
    willChoose(folder.write("other.csv", "a,label\n1,x\n2,y\n3,x\n"));
    willAnswer(QMessageBox::Cancel);
    press("Ctrl+Shift+N");
    settle();
    EXPECT_EQ(document().stem(), "Fruit");
    EXPECT_FALSE(find("notice"));

    willAnswer(QMessageBox::Discard);
    press("Ctrl+N");
    press("Ctrl+5");
    EXPECT_TRUE(contains(shownText(&widget("data")), "Drop your data"));
    dropFile(folder / "other.csv");
    EXPECT_EQ(document().stem(), "other");
    EXPECT_TRUE(canTrain());
}

TEST_F(Data, IgnoringAFieldRefitsTheInputInOneStep)
{
    dropFile(fruit());
    EXPECT_EQ(shapeOf("features"), "4 C");
    choose("colour", FieldTable::Use, "Ignore");
    EXPECT_EQ(said("colour", FieldTable::Use), "ignored");
    EXPECT_EQ(shapeOf("features"), "2 C");
    EXPECT_TRUE(canTrain());
    press("Ctrl+Z");
    EXPECT_EQ(said("colour", FieldTable::Use), "input");
    EXPECT_EQ(shapeOf("features"), "4 C");
    EXPECT_FALSE(document().canUndo());
}

TEST_F(Data, AnIdThatIsReadIsMarkedAndOneClickIgnoresIt)
{
    dropFile(fruit());
    EXPECT_FALSE(find("dataAdvice"));
    choose("id", FieldTable::Use, "Input");
    EXPECT_EQ(said("id", FieldTable::Use), "input, but an id");
    EXPECT_EQ(shapeOf("features"), "64 C");
    click(widget("dataAdvice"));
    EXPECT_EQ(said("id", FieldTable::Use), "ignored: an id");
    EXPECT_EQ(shapeOf("features"), "4 C");
}

TEST_F(Data, AnotherTargetGetsALossThatSuitsIt)
{
    dropFile(fruit());
    choose("shelf", FieldTable::Use, "Target");
    EXPECT_EQ(said("shelf", FieldTable::Use), "target");
    EXPECT_EQ(shapeOf("logits"), "3 C");
    EXPECT_TRUE(canTrain());

    choose("weight", FieldTable::Use, "Target");
    EXPECT_EQ(said("shelf", FieldTable::Use), "input");
    EXPECT_EQ(layer("loss").layer->type, "MSELoss");
    EXPECT_EQ(shapeOf("logits"), "1 C");
    EXPECT_TRUE(canTrain());
    EXPECT_FALSE(find("balance"));

    choose("colour", FieldTable::Use, "Target");
    EXPECT_EQ(layer("loss").layer->type, "CrossEntropyLoss");
    EXPECT_TRUE(canTrain());
    for (int step = 0; step < 3; ++step)
        press("Ctrl+Z");
    EXPECT_EQ(said("label", FieldTable::Use), "target");
    EXPECT_FALSE(document().canUndo());
}

TEST_F(Data, AKindIsOverriddenFromTheKeyboard)
{
    dropFile(fruit());
    press("Ctrl+5");
    for (const char* key : {"Down", "Down", "Return"})
        press(key);
    pick("Categories");
    EXPECT_EQ(said("shelf", FieldTable::Kind), "category");
    EXPECT_EQ(shapeOf("features"), "6 C");
    EXPECT_EQ(table("fields").currentIndex().row(), 2);
    choose("shelf", FieldTable::Kind, "Guess the kind");
    EXPECT_TRUE(document().model().setting("data.categories").isNull());
    press("Ctrl+Z");
    EXPECT_EQ(said("shelf", FieldTable::Kind), "category");
}

TEST_F(Data, OneClickBalancesTheClasses)
{
    dropFile(fruit());
    EXPECT_TRUE(contains(shownText(&widget("dataNotes")), "apple: 45\npear: 15\n"));
    click(widget("Balance classes"));
    EXPECT_TRUE(contains(shownText(&widget("dataNotes")), "pear: 15 ×"));
    const Value weights = layer("loss").layer->attributes["class_weights"];
    EXPECT_NEAR(weights["pear"].number() / weights["apple"].number(), 3, 0.3);
    press("Ctrl+Z");
    EXPECT_TRUE(find("Balance classes"));
    EXPECT_FALSE(document().canUndo());
}

TEST_F(Data, RowsAreCodedWhileTheNetworkFitsAndRawWhileItDoesNot)
{
    dropFile(fruit());
    set("data.validation_fraction", 0);
    showSamples();
    EXPECT_EQ(firstSample("label"), "apple");
    EXPECT_EQ(firstSample("colour\nred"), "1");
    EXPECT_EQ(firstSample("shelf"), "-1.225");
    set("layers.features.shape", Value::array({9}));
    EXPECT_EQ(firstSample("colour"), "red");
    EXPECT_EQ(firstSample("weight"), "100.5");
    EXPECT_TRUE(contains(shownText(&widget("dataNotes")), "features"));
}

TEST_F(Data, AnotherSourceIsCodedAsTheTrainingDataWas)
{
    dropFile(fruit());
    EXPECT_FALSE(find("dataSplit"));
    set("data.test", folder.write("test.csv", "label,colour,shelf,weight\npear,blue,1,200\n").string());
    QTest::keyClick(&widget("dataSplit"), Qt::Key_Down);
    showSamples();
    EXPECT_EQ(firstSample("label"), "pear");
    EXPECT_EQ(firstSample("colour\nred") + firstSample("colour\ngreen"), "00");
    EXPECT_FALSE(find("balance"));
}

TEST_F(Data, ImagesShowWithTheirLabelsAndAugmentation)
{
    for (int index = 0; index < 6; ++index) {
        writeImage("flags/red/" + std::to_string(index) + ".png", Qt::red, Qt::red);
        writeImage("flags/sea/" + std::to_string(index) + ".png", Qt::blue, Qt::blue);
    }
    dropFile(folder / "flags/");
    EXPECT_EQ(document().stem(), "flags");
    set("data.augment", Value());
    EXPECT_TRUE(tiles().item(0)->text().endsWith(": red"));
    EXPECT_TRUE(tiles().item(tiles().count() - 1)->text().endsWith(": sea"));
    EXPECT_EQ(thumbnailColour(0.5), QColor(Qt::red));
    set("data.augment.noise", 0.1);
    EXPECT_TRUE(contains(shownText(&widget("data")), "with augmentation"));
    EXPECT_NE(thumbnailColour(0.5), QColor(Qt::red));
}

TEST_F(Data, AMaskLiesOverItsImage)
{
    for (int index = 0; index < 6; ++index) {
        writeImage("cells/images/" + std::to_string(index) + ".png", Qt::red, Qt::red);
        writeImage("cells/masks/" + std::to_string(index) + ".png", Qt::black, Qt::white, QImage::Format_Grayscale8);
    }
    dropFile(folder / "cells");
    set("data.augment", Value());
    EXPECT_EQ(thumbnailColour(0.25), QColor(Qt::red));
    EXPECT_GT(thumbnailColour(0.75).blue(), 100);
}

TEST_F(Data, ASeriesShowsAsWindows)
{
    std::string text = "level\n";
    for (int step = 0; step < 200; ++step)
        text += std::to_string(std::sin(step / 5.0)) + "\n";
    dropFile(folder.write("tide.csv", text));
    EXPECT_TRUE(canTrain());
    EXPECT_EQ(tiles().count(), 30);
    EXPECT_TRUE(tiles().item(0)->text().startsWith("Sample 1: -1."));
}

TEST_F(Data, SequencesCountOnceHoweverLongTheyAre)
{
    dropFile(
        folder.write("steps.csv", "sequence,time,x,label\na,1,1,up\na,2,2,up\na,3,3,up\nb,1,2,down\nb,2,1,down\n"));
    EXPECT_TRUE(contains(shownText(&widget("dataNotes")), "down: 1\nup: 1\n"));
}

TEST_F(Data, TokensShowTheirTagsAndWhichAreUnknown)
{
    std::string text;
    for (int index = 0; index < 20; ++index)
        text += "Name" + std::to_string(index) + " B-PER\nsings O\n\n";
    dropFile(folder.write("names.conll", text));
    set("data.validation_fraction", 0);
    EXPECT_EQ(tiles().item(0)->text().toStdString(), "Sample 1: Name0 (unknown)/B-PER sings/O");
    EXPECT_TRUE(contains(shownText(&widget("dataNotes")), "B-PER: 20"));
}

TEST_F(Data, EveryExampleThatTrainsShowsItsSamples)
{
    for (const fs::path& model : fs::directory_iterator(test::sourcePath("resources/models"))) {
        open(model);
        press("Ctrl+5");
        if (!canTrain())
            continue;
        showSamples();
        EXPECT_TRUE(contains(shownText(&widget("data")), "As the network gets them")) << model;
    }
}

TEST_F(Data, AnAmbiguousFileOpensAndLeadsToTheSetting)
{
    dropFile(folder.write("days.csv", "day,size,label\n01/02/2024,1,a\n03/04/2024,2,b\n05/06/2024,3,a\n"));
    EXPECT_FALSE(canTrain());
    EXPECT_TRUE(contains(document().diagnostics().front().english(), "date_order"));
    click(widget("Set “Date order”"));
    auto& order = *widget("data.date_order").findChild<QComboBox*>();
    EXPECT_TRUE(order.hasFocus());
    press("Down");
    EXPECT_TRUE(canTrain());
    press("Up");
    EXPECT_TRUE(document().model().setting("data.date_order").isNull());
}

TEST_F(Data, ARemarkLeadsToItsSetting)
{
    dropFile(fruit());
    click(widget("Change “Encoding”"));
    EXPECT_TRUE(widget("data.encoding").isAncestorOf(window->focusWidget()));
}

TEST_F(Data, ABadFileIsToldInPlace)
{
    dropFile(folder.write("junk.bin", std::string("\x7F\0\1\2\3\4\0\0\xFF\xFE\1", 11)));
    EXPECT_TRUE(contains(shownText(&widget("notice")), "junk.bin"));
    EXPECT_TRUE(find("Blank network"));
    click(widget("Open its settings"));
    EXPECT_TRUE(contains(shownText(&widget("dataNotes")), "junk.bin"));

    set("data.train", fruit().string());
    EXPECT_EQ(said("weight", FieldTable::Use), "not read");
    click(widget("Propose a network"));
    EXPECT_TRUE(canTrain());
}

} // namespace

} // namespace netloom::gui
