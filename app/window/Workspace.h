#pragma once

#include <QCoreApplication>
#include <QMainWindow>

#include <filesystem>

class QStackedWidget;

namespace netloom {
class Message;
}

namespace netloom::gui {

struct Actions;
class BackendsPanel;
class Button;
class Canvas;
class ChartsPanel;
class DataPanel;
class Document;
class Inspector;
class Machine;
class PalettePanel;
class ProblemsPanel;
class ResultsPanel;
class RunsPanel;
class Tabs;
class Worker;

/// The canvas with its docks.
class Workspace : public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(Workspace)

public:
    struct Hooks {
        std::function<void(const Message&)> tell;
        std::function<void(const Message&)> complain;
        /// The user has chosen a file or folder to train on.
        std::function<void(const std::filesystem::path&)> takeData;
        /// The user has clicked the checkpoint of a step.
        std::function<void(std::int64_t)> branch;
        std::function<std::vector<std::filesystem::path>()> placesOfRuns;
        std::function<void(const std::filesystem::path&)> openRun;
    };

    Workspace(const Actions& actions, Document& document, Worker& worker, Machine& machine, const Hooks& hooks);

    Canvas& canvas() const { return *m_canvas; }
    ChartsPanel& charts() const { return *m_charts; }
    DataPanel& dataPanel() const { return *m_data; }
    ResultsPanel& results() const { return *m_results; }

    /// Brings the Data page forward for data that has just been chosen.
    void showData();
    void storeLayout();

    QMenu* createPopupMenu() override { return nullptr; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Page { Problems, Charts, Backends, Data, Judging, Runs, PageCount };

    QDockWidget* addDock(const QString& name, Qt::DockWidgetArea area, QWidget* content);
    QWidget* buildDrawer();
    void connectActions(const Actions& actions);
    void addOverlays(QMenu* menu);
    void watchLayers();
    void followDocument();
    void followRun();
    void foldPaletteIfNarrow();
    void showFallback(std::size_t index);
    void showPage(Page page);
    void setDrawerOpen(bool open);
    void rememberDrawerHeight();
    void sizeDrawer();

    Document& m_document;
    Worker& m_worker;
    Canvas* m_canvas;
    PalettePanel* m_palette;
    Inspector* m_inspector;
    ProblemsPanel* m_problems;
    ChartsPanel* m_charts;
    BackendsPanel* m_backends;
    QWidget* m_backendControls;
    DataPanel* m_data;
    ResultsPanel* m_results;
    RunsPanel* m_runs;
    /// What each page puts beside the tabs, if anything.
    std::array<QWidget*, PageCount> m_controls{};
    Tabs* m_tabs = nullptr;
    QStackedWidget* m_pages = nullptr;
    Button* m_fold = nullptr;
    QDockWidget* m_paletteDock;
    QDockWidget* m_inspectorDock;
    QDockWidget* m_drawer;
    QAction* m_showPalette;
    /// Each page has a height of its own. 0 leaves it to the size of the window.
    std::array<int, PageCount> m_drawerHeights{};
    bool m_paletteFoldedForDrawer = false;
    bool m_hadRun = false;
    bool m_sized = false;
};

} // namespace netloom::gui
