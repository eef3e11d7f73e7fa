#include "gui/RunTest.h"

#include "base/Files.h"
#include "canvas/Canvas.h"
#include "layers/ModelSchema.h"
#include "panels/SchemaForm.h"
#include "storage/EventLog.h"
#include "theme/Language.h"
#include "theme/Widgets.h"
#include "theme/Words.h"
#include "window/Preferences.h"

#include <QMenuBar>

namespace netloom::gui {

namespace {

using test::contains;

using Language = RunTest;

TEST_F(Language, GermanReachesTheWindowAndTheCoresMessages)
{
    setLanguage(QLocale(QLocale::German));
    restart();
    openExample("zero-width");
    EXPECT_EQ(widget("train").accessibleName(), "Trainieren");
    EXPECT_TRUE(contains(shownText(), "pool1 hat keinen Platz: Das 2×2-Fenster trifft auf eine 225×1-Karte."));
    EXPECT_TRUE(contains(shownText(), "Warum die Breite 0 ist"));
    EXPECT_TRUE(contains(shownText(), "bisher 2.044 Parameter"));
    EXPECT_TRUE(contains(shownText(), "5 spätere Schichten warten"));
    EXPECT_EQ(look("ip2").summary, "1 Einheit, sigmoid");
    EXPECT_EQ(translated(Message("Nowhere", "%n new word(s)").counted(1)), "1 new word");
}

TEST_F(Language, ADecimalCommaIsUnderstood)
{
    setLanguage(QLocale(QLocale::German));
    restart();
    openExample("digits");
    click(nodeRect("drop").center());
    fill("rate", "0,4");
    EXPECT_EQ(layer("drop").layer->attributes["rate"].number(), 0.4);
}

TEST_F(Language, EnglishPluralsRead)
{
    openExample("zero-width");
    EXPECT_TRUE(contains(shownText(), "\n1 error\n"));
    EXPECT_TRUE(contains(shownText(), "5 later layers are waiting"));
    EXPECT_EQ(parameterCount(1).english(), "1 parameter");
}

TEST_F(Language, TheSystemsIsMatchedByScript)
{
    for (const auto& [system, spoken] : {std::pair("de_AT", QLocale::German),
                                         {"ja_JP", QLocale::Japanese},
                                         {"zh_CN", QLocale::Chinese},
                                         {"zh_SG", QLocale::Chinese},
                                         {"zh_TW", QLocale::English},
                                         {"fr_FR", QLocale::English},
                                         {"C", QLocale::English}}) {
        setLanguage(QLocale(system));
        EXPECT_EQ(spokenLanguage(), spoken) << system;
        EXPECT_EQ(translated(parameterCount(2)) == "2 parameters", spoken == QLocale::English) << system;
    }
}

TEST_F(Language, AChoiceIsKept)
{
    openExample("digits");
    command("Deutsch");
    EXPECT_EQ(preferredLanguage(), "de");
    EXPECT_TRUE(contains(shownText(), "when Netloom next starts"));
    command("As the system");
    EXPECT_EQ(preferredLanguage(), "");
}

TEST_F(Language, NoTwoEntriesOfAMenuShareAnAccessKey)
{
    for (const LanguageOption& option : languageOptions()) {
        setLanguage(QLocale(option.code));
        restart();
        QList<QWidget*> menus{window->findChild<QMenuBar*>()};
        for (QMenu* menu : menus.front()->findChildren<QMenu*>())
            menus.append(menu);
        for (const QWidget* menu : menus) {
            std::set<QKeySequence> taken;
            for (const QAction* action : menu->actions())
                if (const QKeySequence key = QKeySequence::mnemonic(action->text()); !key.isEmpty()) {
                    EXPECT_TRUE(taken.insert(key).second) << action->text().toStdString();
                }
        }
    }
}

TEST_F(Language, NoSettingsLabelIsCutShort)
{
    for (const LanguageOption& option : languageOptions()) {
        setLanguage(QLocale(option.code));
        restart();
        openExample("digits");
        std::vector<Schema> schemas{modelSchema()};
        for (const LayerType& type : catalogue())
            schemas.push_back(type.attributes);
        for (Schema& schema : schemas) {
            const SchemaForm form(document(), std::move(schema), LayerId::None);
            for (const QWidget* part : form.findChildren<QWidget*>())
                if (const auto* label = dynamic_cast<const Label*>(part); label && !label->isHidden()) {
                    EXPECT_LE(label->sizeHint().width(), std::min(label->maximumWidth(), 190))
                        << label->text().toStdString();
                }
        }
    }
}

TEST_F(Language, FilesAreTheSameInEach)
{
    const std::string start = R"({"netloom": 1, "layers": [{"name": "x", "type": "Input", "shape": [13]},
        {"name": "drop", "type": "Dropout", "inputs": ["x"]},
        {"name": "wide", "type": "Dense", "inputs": ["drop"], "units": 1200},
        {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["wide"]}],
        "data": {"train": "builtin:wine"}, "training": {"epochs": 1}})";
    std::set<std::string> results;
    for (const LanguageOption& option : languageOptions()) {
        setLanguage(QLocale(option.code));
        restart();
        const auto file = folder.write(option.code.toStdString() + "/model.netloom", start);
        open(file);
        click(nodeRect("drop").center());
        fill("rate", QLocale().toString(0.25));
        press("Ctrl+S");
        press("F5");
        waitForEnd();
        std::string stored = readFile(worker().folder() / "preprocessing.json");
        stored += readFile(worker().folder() / "weights.safetensors");
        EXPECT_TRUE(contains(readFile(file), R"("units": 1200)"));
        EXPECT_TRUE(contains(readFile(file), R"("rate": 0.25)"));
        EXPECT_TRUE(contains(readFile(worker().folder() / "events.jsonl"), R"("status": "finished")"));
        results.insert(stored);
    }
    EXPECT_EQ(languageOptions().size(), 4);
    EXPECT_EQ(results.size(), 1);
}

} // namespace

} // namespace netloom::gui
