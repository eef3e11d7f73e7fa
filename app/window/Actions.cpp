#include "window/Actions.h"

#include <QMenuBar>

#include <utility>

namespace netloom::gui {

Actions::Actions(QWidget* window) : menuBar(new QMenuBar(window))
{
    // It shares the top bar with the buttons, so a desktop must not take it away.
    menuBar->setNativeMenuBar(false);
    QMenu* menu = nullptr;
    const auto add = [&](const QString& text, const QList<QKeySequence>& keys = {}) {
        auto* action = new QAction(text, window);
        action->setShortcuts(keys);
        menu->addAction(action);
        return action;
    };
    const auto keys = [](const char* portable) { return QKeySequence::listFromString(portable); };

    menu = menuBar->addMenu(tr("&File"));
    blank = add(tr("&New"), keys("Ctrl+N"));
    QMenu* fileMenu = std::exchange(menu, menu->addMenu(tr("New model from &data")));
    fromFile = add(tr("From a &file…"), keys("Ctrl+Shift+N"));
    fromFolder = add(tr("From a f&older…"));
    menu = fileMenu;
    open = add(tr("&Open…"), keys("Ctrl+O"));
    openRun = add(tr("Open a r&un…"));
    recentMenu = menu->addMenu(tr("Open &recent"));
    menu->addSeparator();
    save = add(tr("&Save"), keys("Ctrl+S"));
    saveAs = add(tr("Save &as…"), keys("Ctrl+Shift+S"));
    exportMenu = menu->addMenu(tr("&Export"));
    menu->addSeparator();
    close = add(tr("&Close"), keys("Ctrl+W"));
    quit = add(tr("&Quit"), keys("Ctrl+Q"));

    menu = menuBar->addMenu(tr("&Edit"));
    undo = add(tr("&Undo"), keys("Ctrl+Z"));
    redo = add(tr("&Redo"), keys("Ctrl+Shift+Z; Ctrl+Y"));
    menu->addSeparator();
    remove = add(tr("&Delete"), keys("Del"));
    selectAll = add(tr("Select &all"), keys("Ctrl+A"));

    menu = menuBar->addMenu(tr("&View"));
    zoomIn = add(tr("Zoom &in"), keys("Ctrl++; Ctrl+="));
    zoomOut = add(tr("Zoom &out"), keys("Ctrl+-"));
    actualSize = add(tr("&Actual size"), keys("Ctrl+0"));
    zoomToFit = add(tr("Zoom to &fit"), keys("Ctrl+Shift+F"));
    menu->addSeparator();
    focusCanvas = add(tr("&Network"), keys("Ctrl+1"));
    showProblems = add(tr("&Problems"), keys("Ctrl+2"));
    showCharts = add(tr("&Charts"), keys("Ctrl+3"));
    showBackends = add(tr("&Back ends"), keys("Ctrl+4"));
    showData = add(tr("&Data"), keys("Ctrl+5"));
    menu->addSeparator();
    showPalette = add(tr("&Layers"), keys("Ctrl+B"));
    showInspector = add(tr("In&spector"), keys("Ctrl+I"));
    showPalette->setCheckable(true);
    showInspector->setCheckable(true);
    themeMenu = menu->addMenu(tr("&Theme"));

    menu = menuBar->addMenu(tr("&Layer"));
    addLayer = add(tr("&Add a layer"), keys("/"));
    editLayer = add(tr("&Edit its settings"), keys("Ctrl+Return"));
    rename = add(tr("&Rename"), keys("F2"));
    applyFix = add(tr("Apply the first &fix"), keys("Ctrl+."));
    menu->addSeparator();
    arrange = add(tr("&Lay out the network"), keys("Ctrl+L"));

    menu = menuBar->addMenu(tr("&Run"));
    train = add(tr("Train"), keys("F5; Ctrl+R"));
    stop = add(tr("&Stop"), keys("Shift+F5"));
    menu->addSeparator();
    backendMenu = menu->addMenu(tr("Train &on"));
    showRunFolder = add(tr("Show the run’s &folder"));

    menu = menuBar->addMenu(tr("&Help"));
    about = add(tr("&About Netloom"));
}

QList<QAction*> Actions::needingModel() const
{
    return {save,         saveAs,    close,       selectAll,     zoomIn,       zoomOut,
            actualSize,   zoomToFit, showPalette, showInspector, showProblems, showCharts,
            showBackends, showData,  focusCanvas, addLayer,      arrange};
}

} // namespace netloom::gui
