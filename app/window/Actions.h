#pragma once

#include <QCoreApplication>

class QAction;
class QMenu;
class QMenuBar;
class QWidget;

namespace netloom::gui {

/// Every command of the window, with its name and keys. MainWindow says what each does.
struct Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    /// The window owns them all.
    explicit Actions(QWidget* window);

    QMenuBar* menuBar;
    QMenu* recentMenu;
    QMenu* exportMenu;
    QMenu* themeMenu;
    QMenu* backendMenu;

    QAction* blank;
    QAction* fromFile;
    QAction* fromFolder;
    QAction* open;
    QAction* openRun;
    QAction* save;
    QAction* saveAs;
    QAction* close;
    QAction* quit;

    QAction* undo;
    QAction* redo;
    QAction* remove;
    QAction* selectAll;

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
    QAction* focusCanvas;

    QAction* addLayer;
    QAction* editLayer;
    QAction* rename;
    QAction* applyFix;
    QAction* arrange;

    QAction* train;
    QAction* stop;
    QAction* showRunFolder;

    QAction* about;

    /// Those that are enabled whenever a model is open.
    QList<QAction*> needingModel() const;
};

} // namespace netloom::gui
