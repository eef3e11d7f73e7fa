#pragma once

#include <QCoreApplication>
#include <QMainWindow>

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
class Document;
class Inspector;
class Machine;
class PalettePanel;
class Tabs;
class Worker;

/// The canvas with its docks.
class Workspace : public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(Workspace)

public:
    Workspace(const Actions& actions, Document& document, const Worker& worker, Machine& machine,
              std::function<void(const Message&)> tell);

    Canvas& canvas() const { return *m_canvas; }
    ChartsPanel& charts() const { return *m_charts; }

    void storeLayout();

    QMenu* createPopupMenu() override { return nullptr; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Page { Problems, Charts, Backends };

    QDockWidget* addDock(const QString& name, Qt::DockWidgetArea area, QWidget* content);
    QWidget* buildDrawer();
    void connectActions(const Actions& actions);
    void followDocument();
    void followRun();
    void showFallback(std::size_t index);
    void showPage(Page page);
    void setDrawerOpen(bool open);
    void rememberDrawerHeight();
    void sizeDrawer();

    Document& m_document;
    const Worker& m_worker;
    Canvas* m_canvas;
    PalettePanel* m_palette;
    Inspector* m_inspector;
    ChartsPanel* m_charts;
    BackendsPanel* m_backends;
    QWidget* m_backendControls;
    Tabs* m_tabs = nullptr;
    QStackedWidget* m_pages = nullptr;
    Button* m_fold = nullptr;
    QDockWidget* m_paletteDock;
    QDockWidget* m_inspectorDock;
    QDockWidget* m_drawer;
    QAction* m_showPalette;
    /// Each page has a height of its own. 0 leaves it to the size of the window.
    std::array<int, 3> m_drawerHeights{};
    bool m_paletteFoldedForRun = false;
    bool m_hadRun = false;
    bool m_sized = false;
};

} // namespace netloom::gui
