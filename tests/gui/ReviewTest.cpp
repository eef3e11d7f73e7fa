#include "gui/RunTest.h"

#include "charts/Figure.h"
#include "graph/Edits.h"
#include "judging/Judge.h"
#include "panels/TextTable.h"
#include "review/ResultsPanel.h"
#include "training/Course.h"
#include "training/RunJob.h"
#include "window/Workspace.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>

#include <algorithm>

namespace netloom::gui {

namespace {

using test::contains;

class Review : public RunTest {
protected:
    ResultsPanel& results() const { return window->workspace().results(); }
    void waitForSamples() const
    {
        waitUntil([this] { return !results().busy() && results().samples(); });
    }

    /// The newest of that type and accessible name.
    template <class Control>
    static Control& control(const QString& name, const QWidget& within)
    {
        Control* found = nullptr;
        for (Control* one : within.findChildren<Control*>())
            found = one->accessibleName() == name ? one : found;
        if (!found)
            throw std::logic_error("There is no " + name.toStdString());
        return *found;
    }
    TextTable& table(const QString& name) const { return static_cast<TextTable&>(control<QTableView>(name, *window)); }
    /// Cells with a bar after each, and a line for each row.
    std::string cellsOf(const QString& name) const
    {
        const QAbstractItemModel& cells = *table(name).model();
        std::string text;
        for (int line = 0; line < cells.rowCount(); ++line, text += '\n')
            for (int column = 0; column < cells.columnCount(); ++column)
                text += cells.index(line, column).data().toString().toStdString() + "|";
        return text;
    }
    void pressButton(const QString& name, const QWidget& dialog) const
    {
        static_cast<QAbstractButton&>(widget(name, &dialog)).click();
    }
};

TEST_F(Review, ACellOpensItsSamplesAndTheNumbersAreThoseOfEvaluate)
{
    openExample("digits");
    press("Ctrl+6");
    EXPECT_TRUE(contains(shownText(&results()), "Train the network"));
    trainFor("1");
    press("Ctrl+6");
    waitForSamples();
    EXPECT_EQ(resultsValue(*results().results()), resultsValue(Judge(worker().folder(), {}).results()));
    ASSERT_FALSE(results().samples()->samples.empty());
    EXPECT_TRUE(results().samples()->samples.front().isWrong);

    const auto& matrix = static_cast<ConfusionMatrix&>(widget("Confusion matrix"));
    click(pointIn(matrix, matrix.rectOf({4, 4}).center().toPoint()));
    waitForSamples();
    EXPECT_EQ(std::ssize(results().samples()->samples), results().results()->confusion.at({4, 4}).count);
    EXPECT_EQ(results().samples()->samples.front().label, "4");

    auto& heat = static_cast<QComboBox&>(widget("What counted"));
    for (const HeatKind kind : {HeatKind::Saliency, HeatKind::GradCam}) {
        heat.setCurrentIndex(int(kind));
        Q_EMIT heat.activated(int(kind));
        waitForSamples();
        EXPECT_EQ(std::ranges::max(results().samples()->samples.front().heat.values<float>()), 1);
    }
}

TEST_F(Review, AFileOfOnesOwnIsPredictedInItsOwnUnits)
{
    std::string prices = "rooms,price\n";
    for (int line = 0; line < 200; ++line)
        prices += std::to_string(line % 50) + "," + std::to_string(1000.5 + 100 * (line % 50)) + "\n";
    window->proposeFor(folder.write("prices.csv", prices));
    waitUntil([this] { return !window->proposing(); });
    trainFor("60");
    press("Ctrl+6");
    waitForSamples();
    EXPECT_TRUE(contains(shownText(&results()), "RMSE"));
    EXPECT_EQ(results().results()->fits.size(), 20U);

    dropFile(folder.write("mine.csv", "rooms\n25\n"));
    waitUntil([this] { return !results().busy() && results().samples() && !results().results(); });
    EXPECT_NEAR(std::stod(results().samples()->samples.at(0).guess), 3500, 300);
    EXPECT_TRUE(contains(document().model().setting("data.train").text(), "prices.csv"));

    results().tryData(folder.write("wrong.csv", "colour\nred\n"));
    waitUntil([this] { return !results().busy(); });
    EXPECT_TRUE(contains(shownText(&results()), "rooms"));
}

TEST_F(Review, RunsAreListedComparedAndFollowed)
{
    openExample("wine");
    willChoose(folder / "wine.netloom");
    press("Ctrl+S");
    trainFor("2");
    document().edit(setByPath(document().model(), "layers.hidden.units", 5));
    trainFor("2");
    press("Ctrl+7");
    waitUntil([this] { return table("Runs").model()->rowCount() == 2; });
    table("Runs").selectAll();
    waitUntil([this] { return cellsOf("Differences") == "hidden.units|5|32|\n"; });
    EXPECT_EQ(static_cast<Figure&>(widget("runCurves")).content().traces.size(), 2U);

    RunJob other(setByPath(document().model(), "training.epochs", 1'000'000),
                 {.folder = folder / "live", .threads = 1});
    waitUntil([this] { return bool(contains(cellsOf("Runs"), "live|training|")); });
    EXPECT_EQ(table("Runs").selectedRows(), (std::vector{1, 2}));
    other.stop();
    waitUntil([this] { return bool(contains(cellsOf("Runs"), "live|stopped|")); });

    click(pointIn(*table("Runs").viewport(), {40, table("Runs").rowViewportPosition(2) + 10}));
    willAnswer(QMessageBox::Discard);
    click(widget("Open"));
    EXPECT_EQ(worker().folder(), folder / "runs/wine");
}

TEST_F(Review, TheProbesAnswerAndTheRateIsTaken)
{
    openExample("wine");
    command("Can it overfit");
    waitUntil([this] { return bool(contains(shownText(&widget("probe")), "It can:")); });
    pressButton("Close", widget("probe"));
    command("Find a learning rate");
    waitUntil([this] { return find("Use 0."); });
    pressButton("Use 0.", widget("probe"));
    EXPECT_GT(document().model().setting(rateKey).number(), 0.001);
}

TEST_F(Review, ASweepSkipsWhatCannotWorkAndItsBestIsTaken)
{
    openExample("wine");
    command("Sweep");
    const QWidget& dialog = widget("sweep");
    control<QLineEdit>("Epochs", dialog).setText("3");
    control<QComboBox>("Setting", dialog).setCurrentText("layers.logits.unit");
    control<QLineEdit>("Values to try", dialog).setText("2,3");
    pressButton("Start", dialog);
    EXPECT_TRUE(contains(shownText(&dialog), "layers.logits.units"));

    control<QComboBox>("Setting", dialog).setCurrentText("layers.logits.units");
    pressButton("Vary another", dialog);
    control<QComboBox>("Setting", dialog).setCurrentText(rateKey);
    control<QLineEdit>("Values to try", dialog).setText("1e-6,0.02");
    pressButton("Start", dialog);
    waitUntil([&] { return contains(shownText(&dialog), "4 of 4 trials") && find("Start", &dialog); });
    EXPECT_TRUE(contains(cellsOf("Trials"), "1|skipped"));
    EXPECT_TRUE(contains(cellsOf("Trials"), "4|best|3|0.02|3|"));
    pressButton("Use the best", dialog);
    EXPECT_EQ(document().model().setting(rateKey).number(), 0.02);
}

} // namespace

} // namespace netloom::gui
