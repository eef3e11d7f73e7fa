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
    reload = add(tr("Re&load from disk"));
    recover = add(tr("Recover unsaved &work"));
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
    cut = add(tr("Cu&t"), keys("Ctrl+X"));
    copy = add(tr("&Copy"), keys("Ctrl+C"));
    paste = add(tr("&Paste"), keys("Ctrl+V"));
    duplicate = add(tr("Dup&licate"), keys("Ctrl+D"));
    remove = add(tr("&Delete"), keys("Del"));
    removeAndRejoin = add(tr("Delete and r&econnect"), keys("Ctrl+Del"));
    menu->addSeparator();
    selectAll = add(tr("Select &all"), keys("Ctrl+A"));
    find = add(tr("&Find a layer…"), keys("Ctrl+F"));
    menu->addSeparator();
    QMenu* editMenu = std::exchange(menu, menu->addMenu(tr("Ali&gn")));
    alignRow = add(tr("In a &row"), keys("Ctrl+Shift+H"));
    alignColumn = add(tr("In a &column"), keys("Ctrl+Shift+V"));
    spreadAcross = add(tr("Evenly &across"));
    spreadDown = add(tr("Evenly &down"));
    snapToGrid = add(tr("To the &grid"));
    menu = editMenu->addMenu(tr("La&y out"));
    arrange = add(tr("Lay o&ut again"), keys("Ctrl+L"));
    flowRight = add(tr("&Left to right"));
    flowDown = add(tr("&Top to bottom"));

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
    showResults = add(tr("&Results"), keys("Ctrl+6"));
    showRuns = add(tr("R&uns"), keys("Ctrl+7"));
    menu->addSeparator();
    showPalette = add(tr("&Layers"), keys("Ctrl+B"));
    showInspector = add(tr("In&spector"), keys("Ctrl+I"));
    showMinimap = add(tr("&Minimap"), keys("Ctrl+M"));
    overlayMenu = menu->addMenu(tr("O&verlay"));
    themeMenu = menu->addMenu(tr("&Theme"));
    languageMenu = menu->addMenu(tr("Lan&guage"));
    menu->addSeparator();
    commands = add(tr("Command pal&ette…"), keys("Ctrl+K; Ctrl+Shift+P"));

    menu = menuBar->addMenu(tr("&Layer"));
    addLayer = add(tr("&Add a layer"), keys("/"));
    editLayer = add(tr("&Edit its settings"), keys("Ctrl+Return; Ctrl+Enter"));
    rename = add(tr("&Rename"), keys("F2"));
    editNote = add(tr("Add a &note"), keys("Shift+F2"));
    changeType = add(tr("Change its &type…"), keys("Ctrl+T"));
    connectInput = add(tr("Connect an &input…"), keys("Ctrl+J"));
    bypass = add(tr("B&ypass"), keys("Ctrl+E"));
    useAsOutput = add(tr("Use as &output"));
    freeze = add(tr("Free&ze up to here"), keys("Ctrl+Shift+E"));
    unfreeze = add(tr("Unfreeze &whole network"));
    menu->addSeparator();
    applyFix = add(tr("Apply the first &fix"), keys("Ctrl+."));
    explain = add(tr("E&xplain the problem"), keys("F1"));
    silence = add(tr("&Silence the warning"));
    menu->addSeparator();
    group = add(tr("&Group into a block"), keys("Ctrl+G"));
    ungroup = add(tr("&Ungroup"), keys("Ctrl+Shift+G"));
    openBlock = add(tr("Open the &block"), keys("Ctrl+Down"));
    leaveBlock = add(tr("Collapse t&he block"), keys("Ctrl+Up"));
    keepBlock = add(tr("&Keep the block in the palette"));

    menu = menuBar->addMenu(tr("&Run"));
    train = add(tr("Train"), keys("F5; Ctrl+R"));
    step = add(tr("Train on one &batch"), keys("F6"));
    stop = add(tr("&Stop"), keys("Shift+F5"));
    menu->addSeparator();
    goOn = add(tr("&Go on with the run"), keys("Ctrl+F5"));
    extend = add(tr("&Extend the run…"));
    saveCheckpoint = add(tr("Save a &checkpoint"));
    branch = add(tr("Br&anch from the last checkpoint…"));
    menu->addSeparator();
    findRate = add(tr("Find a &learning rate"));
    overfit = add(tr("Can it o&verfit one batch?"));
    sweep = add(tr("S&weep…"));
    menu->addSeparator();
    chartsMenu = menu->addMenu(tr("E&xport the charts"));
    backendMenu = menu->addMenu(tr("Train &on"));
    showRunFolder = add(tr("Show the run’s &folder"));

    menu = menuBar->addMenu(tr("&Help"));
    about = add(tr("&About Netloom"));
    for (QAction* action : {showPalette, showInspector, showMinimap, bypass, useAsOutput})
        action->setCheckable(true);
}

QList<QAction*> Actions::needingModel() const
{
    return {save,        saveAs,        close,        selectAll,  zoomIn,       zoomOut,     actualSize,  zoomToFit,
            showPalette, showInspector, showProblems, showCharts, showBackends, showData,    focusCanvas, addLayer,
            arrange,     flowRight,     flowDown,     paste,      find,         showMinimap, showResults, showRuns};
}

QList<QAction*> Actions::inContextMenu() const
{
    return {addLayer, paste,     nullptr, rename,    changeType, connectInput, bypass,          freeze,
            unfreeze, silence,   nullptr, copy,      duplicate,  remove,       removeAndRejoin, nullptr,
            group,    openBlock, ungroup, keepBlock, leaveBlock, nullptr,      arrange,         zoomToFit};
}

} // namespace netloom::gui
