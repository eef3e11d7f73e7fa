#include "gui/RunTest.h"

#include "storage/EventLog.h"
#include "storage/RunFolder.h"
#include "window/Workspace.h"

#include <QAction>
#include <QTabBar>

namespace netloom::gui {

ChartsPanel& RunTest::charts() const
{
    return window->workspace().charts();
}

std::vector<std::size_t> RunTest::markers(Marker::Kind kind) const
{
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < charts().history().markers.size(); ++index)
        if (charts().history().markers[index].kind == kind)
            found.push_back(index);
    return found;
}

void RunTest::showSettings(int tab) const
{
    const auto& tabs = *widget("Inspector").findChild<QTabBar*>();
    click(pointIn(tabs, tabs.tabRect(tab).center()));
}

void RunTest::setEpochs(const QString& epochs) const
{
    showSettings(2);
    fill("training.epochs", epochs);
}

void RunTest::startEndlessRun() const
{
    setEpochs("1000000");
    click(widget("train"));
    waitUntil([this] { return worker().progress().step > 3; });
}

void RunTest::waitForEnd() const
{
    waitUntil([this] { return !worker().active(); });
}

void RunTest::trainFor(const QString& epochs) const
{
    setEpochs(epochs);
    click(widget("train"));
    waitForEnd();
}

void RunTest::command(const QString& name) const
{
    for (QAction* action : window->findChildren<QAction*>())
        if (action->iconText().startsWith(name) && action->isEnabled())
            return action->trigger();
    ADD_FAILURE() << "No enabled command " << name.toStdString();
}

RunStatus RunTest::storedStatus(const std::filesystem::path& run)
{
    return std::get<event::End>(readEvents(RunFolder::open(run).eventsFile()).back().what).status;
}

} // namespace netloom::gui
