#pragma once

#include <QCoreApplication>

class QAction;
class QMenu;
class QMenuBar;
class QWidget;

namespace netloom::gui {

/// Every command of the window, with its name and keys. MainWindow, Workspace, EditCommands and RunCommands say what
/// each does.
struct Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    /// The window owns them all.
    explicit Actions(QWidget* window);

    QMenuBar* menuBar;
    QMenu* recentMenu;
    QMenu* exportMenu;
    QMenu* themeMenu;
    QMenu* languageMenu;
    QMenu* backendMenu;
    QMenu* overlayMenu;
    QMenu* chartsMenu;

    QAction* blank;
    QAction* fromFile;
    QAction* fromFolder;
    QAction* open;
    QAction* openRun;
    QAction* reload;
    QAction* recover;
    QAction* save;
    QAction* saveAs;
    QAction* close;
    QAction* quit;

    QAction* undo;
    QAction* redo;
    QAction* cut;
    QAction* copy;
    QAction* paste;
    QAction* duplicate;
    QAction* remove;
    QAction* removeAndRejoin;
    QAction* selectAll;
    QAction* find;

    QAction* zoomIn;
    QAction* zoomOut;
    QAction* actualSize;
    QAction* zoomToFit;
    QAction* showPalette;
    QAction* showInspector;
    QAction* showProblems;
    QAction* showCharts;
    QAction* showBackends;
    QAction* showData;
    QAction* showResults;
    QAction* showRuns;
    QAction* showMinimap;
    QAction* focusCanvas;
    QAction* commands;

    QAction* addLayer;
    QAction* editLayer;
    QAction* rename;
    QAction* editNote;
    QAction* changeType;
    QAction* connectInput;
    QAction* bypass;
    QAction* useAsOutput;
    QAction* freeze;
    QAction* unfreeze;
    QAction* applyFix;
    QAction* explain;
    QAction* silence;

    QAction* group;
    QAction* ungroup;
    QAction* openBlock;
    QAction* leaveBlock;
    QAction* keepBlock;

    QAction* arrange;
    QAction* flowRight;
    QAction* flowDown;
    QAction* alignRow;
    QAction* alignColumn;
    QAction* spreadAcross;
    QAction* spreadDown;
    QAction* snapToGrid;

    QAction* train;
    QAction* step;
    QAction* stop;
    QAction* goOn;
    QAction* extend;
    QAction* saveCheckpoint;
    QAction* branch;
    QAction* findRate;
    QAction* overfit;
    QAction* sweep;
    QAction* showRunFolder;

    QAction* about;

    /// Those that are enabled whenever a model is open.
    QList<QAction*> needingModel() const;
    /// For the canvas. Null stands for a rule.
    QList<QAction*> inContextMenu() const;
};

} // namespace netloom::gui
