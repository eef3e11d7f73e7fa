#include "window/Workspace.h"

#include "canvas/Canvas.h"
#include "charts/ChartsPanel.h"
#include "panels/BackendControls.h"
#include "panels/BackendsPanel.h"
#include "panels/Inspector.h"
#include "panels/PalettePanel.h"
#include "panels/ProblemsPanel.h"
#include "panels/data/DataPanel.h"
#include "theme/Widgets.h"
#include "window/Actions.h"
#include "window/EditCommands.h"
#include "worker/Worker.h"

#include <QAction>
#include <QDockWidget>
#include <QMenu>
#include <QSettings>
#include <QStackedWidget>

#include <utility>

namespace netloom::gui {

namespace {

/// In a narrower window, the network needs the palette's room while the charts or new data are up.
constexpr int roomyWidth = 1500;

QString widthKey(const QDockWidget& dock)
{
    return "workspace/" + dock.objectName() + "Width";
}

} // namespace

Workspace::Workspace(const Actions& actions, Document& document, const Worker& worker, Machine& machine,
                     const Hooks& hooks)
    : m_document(document), m_worker(worker), m_canvas(new Canvas(document, worker, hooks.tell)),
      m_palette(new PalettePanel(document, actions.showPalette, hooks.complain)),
      m_inspector(new Inspector(document, worker, actions.changeType)), m_problems(new ProblemsPanel(document)),
      m_charts(new ChartsPanel(worker, [this](std::size_t index) { showFallback(index); })),
      m_backends(new BackendsPanel(document, worker, machine)),
      m_backendControls(new BackendControls(document, machine)),
      m_data(new DataPanel(document, {.chosen = hooks.takeData, .failed = hooks.complain})),
      m_showPalette(actions.showPalette)
{
    setWindowFlags(Qt::Widget);
    setAnimated(false);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_paletteDock = addDock("palette", Qt::LeftDockWidgetArea, m_palette);
    setCentralWidget(m_canvas);
    m_drawer = addDock("drawer", Qt::BottomDockWidgetArea, buildDrawer());
    m_inspectorDock = addDock("inspector", Qt::RightDockWidgetArea, m_inspector);
    m_canvas->setMinimumSize(320, 160);

    const QSettings settings;

    for (const Page page : {Problems, Charts, Backends, Data})
        m_drawerHeights[page] = settings.value(QString("workspace/drawer%1").arg(int(page))).toInt();
    new EditCommands(actions, document, *m_canvas, {.tell = hooks.tell, .complain = hooks.complain});
    connectActions(actions);

    connect(&document, &Document::diagnosticsChanged, this, &Workspace::followDocument);
    connect(&document, &Document::replaced, this, [this] { showPage(Problems); });
    connect(&document, &Document::settingRevealed, this, [&actions] { actions.showInspector->setChecked(true); });
    connect(&document, &Document::selectionChanged, this, [this] {
        // Otherwise the next key would edit a layer that the user has only just selected.
        if (m_inspector->isAncestorOf(window()->focusWidget()))
            m_canvas->setFocus();
    });
    connect(&worker, &Worker::stateChanged, this, &Workspace::followRun);
    connect(&worker, &Worker::seatsChanged, this,
            [this] { m_tabs->setCount(Backends, int(m_worker.seating().fallbacks().size()), &Theme::warning); });
}

QDockWidget* Workspace::addDock(const QString& name, Qt::DockWidgetArea area, QWidget* content)
{
    auto* dock = new QDockWidget(this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    auto* noTitle = new QWidget;
    row(noTitle);
    dock->setTitleBarWidget(noTitle);
    dock->setWidget(content);
    addDockWidget(area, dock);
    return dock;
}

QWidget* Workspace::buildDrawer()
{
    m_tabs = new Tabs({tr("Problems"), tr("Training"), tr("Back ends"), tr("Data")});
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_problems);
    m_pages->addWidget(m_charts);
    m_pages->addWidget(m_backends);
    m_pages->addWidget(m_data);
    m_fold = new Button(Icon::Down, tr("Fold or unfold the panel"));
    auto* drawer = new QWidget;
    QBoxLayout* layout = column(drawer);
    layout->addWidget(tabStrip(m_tabs, {m_charts->controls(), m_backendControls, m_data->controls(), m_fold}));
    layout->addWidget(m_pages, 1);
    m_charts->controls()->hide();
    m_backendControls->hide();
    m_data->controls()->hide();

    connect(m_tabs, &Tabs::currentChanged, this, [this](int page) { showPage(Page(page)); });
    connect(m_tabs, &Tabs::tabBarClicked, this, [this] { setDrawerOpen(true); });
    connect(m_fold, &Button::clicked, this, [this] { setDrawerOpen(m_pages->isHidden()); });
    return drawer;
}

void Workspace::connectActions(const Actions& actions)
{
    const auto on = [this](QAction* action, const std::function<void()>& response) {
        connect(action, &QAction::triggered, this, response);
    };
    on(actions.zoomIn, [this] { m_canvas->zoomStep(1); });
    on(actions.zoomOut, [this] { m_canvas->zoomStep(-1); });
    on(actions.actualSize, [this] { m_canvas->zoomTo(1); });
    on(actions.zoomToFit, [this] { m_canvas->zoomToFit(); });
    on(actions.focusCanvas, [this] { m_canvas->setFocus(); });
    on(actions.showProblems, [this] {
        showPage(Problems);
        setDrawerOpen(true);
        m_pages->currentWidget()->setFocus();
    });
    on(actions.showCharts, [this] {
        showPage(Charts);
        setDrawerOpen(true);
        m_charts->plotWidget()->setFocus();
    });
    on(actions.showBackends, [this] {
        showPage(Backends);
        setDrawerOpen(true);
        m_backends->setFocus();
    });
    on(actions.showData, [this] {
        showPage(Data);
        setDrawerOpen(true);
        m_data->setFocus();
    });
    on(actions.addLayer, [this] {
        m_showPalette->setChecked(true);
        m_palette->startSearch();
    });
    on(actions.rename, [this, &actions] {
        actions.showInspector->setChecked(true);
        m_inspector->renameLayer();
    });
    on(actions.editLayer, [this, &actions] {
        actions.showInspector->setChecked(true);
        m_inspector->editLayer();
    });
    on(actions.editNote, [this, &actions] {
        actions.showInspector->setChecked(true);
        m_inspector->editNote();
    });
    on(actions.explain, [this] {
        showPage(Problems);
        setDrawerOpen(true);
        m_problems->explainLeading();
    });
    on(actions.keepBlock, [this] { m_palette->fill(); });
    m_canvas->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_canvas, &QWidget::customContextMenuRequested, this, [this, &actions](QPoint point) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (QAction* action : actions.inContextMenu()) {
            if (!action)
                menu->addSeparator();
            else if (action->isEnabled())
                menu->addAction(action);
        }
        menu->popup(m_canvas->mapToGlobal(point));
    });

    QWidget* unfold = floatingPanel();
    auto* layers =
        new Button(RichText(tr("Layers"), type::medium.in(&Theme::secondary)), Button::Kind::Flat, Icon::Sidebar);
    layers->follow(actions.showPalette);
    row(unfold, {4, 1, 4, 1})->addWidget(layers);
    m_canvas->addControl(unfold);

    const QSettings settings;
    actions.showPalette->setChecked(settings.value("workspace/palette", true).toBool());
    actions.showInspector->setChecked(settings.value("workspace/inspector", true).toBool());
    const auto showDocks = [this, &actions, unfold] {
        m_paletteDock->setVisible(actions.showPalette->isChecked());
        unfold->setVisible(!actions.showPalette->isChecked());
        m_inspectorDock->setVisible(actions.showInspector->isChecked());
        m_paletteFoldedForDrawer &= !actions.showPalette->isChecked();
    };
    connect(actions.showPalette, &QAction::toggled, this, showDocks);
    connect(actions.showInspector, &QAction::toggled, this, showDocks);
    showDocks();
}

void Workspace::followDocument()
{
    const std::vector<Diagnostic>& diagnostics = m_document.diagnostics();
    m_tabs->setCount(Problems, int(diagnostics.size()),
                     diagnostics.empty() ? &Theme::faded : severityInk(diagnostics.front().severity));
}

void Workspace::followRun()
{
    const bool hasRun = m_worker.state() != Worker::State::Idle;
    if (std::exchange(m_hadRun, hasRun) || !hasRun)
        return;
    showPage(Charts);
    setDrawerOpen(true);
    foldPaletteIfNarrow();
}

void Workspace::foldPaletteIfNarrow()
{
    if (window()->width() < roomyWidth && m_showPalette->isChecked()) {
        m_showPalette->setChecked(false);
        m_paletteFoldedForDrawer = true;
    }
}

void Workspace::showFallback(std::size_t index)
{
    showPage(Backends);
    m_backends->showFallback(index);
}

void Workspace::showData()
{
    showPage(Data);
    setDrawerOpen(true);
    foldPaletteIfNarrow();
}

void Workspace::showPage(Page page)
{
    if (page == m_pages->currentIndex())
        return;
    rememberDrawerHeight();
    m_pages->setCurrentIndex(page);
    m_tabs->setCurrentIndex(page);
    m_charts->controls()->setVisible(page == Charts);
    m_backendControls->setVisible(page == Backends);
    m_data->controls()->setVisible(page == Data);
    if (page == Problems && m_paletteFoldedForDrawer)
        m_showPalette->setChecked(true);
    sizeDrawer();
}

void Workspace::setDrawerOpen(bool open)
{
    if (open == !m_pages->isHidden())
        return;
    rememberDrawerHeight();
    m_pages->setVisible(open);
    m_fold->setGlyph(open ? Icon::Down : Icon::Up);
    sizeDrawer();
}

void Workspace::rememberDrawerHeight()
{
    if (m_sized && m_pages->isVisible())
        m_drawerHeights[m_pages->currentIndex()] = m_drawer->height();
}

void Workspace::sizeDrawer()
{
    // A stack would otherwise ask for the least height of its tallest page.
    m_pages->setMinimumHeight(m_pages->currentIndex() == Charts ? 270 : 60);
    m_drawer->widget()->layout()->activate();
    m_drawer->layout()->activate();
    const int usual = m_pages->currentIndex() == Problems ? 171 : std::max(381, height() * 9 / 20);
    const int chosen = m_drawerHeights[m_pages->currentIndex()];
    resizeDocks({m_drawer}, {m_pages->isHidden() ? 1 : (chosen > 0 ? chosen : usual)}, Qt::Vertical);
    layout()->activate();
}

void Workspace::showEvent(QShowEvent* event)
{
    QMainWindow::showEvent(event);
    // Not before: a workspace that has never been shown is too small for them.
    if (!std::exchange(m_sized, true))
        for (QDockWidget* dock : {m_paletteDock, m_inspectorDock})
            if (const int width = QSettings().value(widthKey(*dock)).toInt(); width > 0)
                resizeDocks({dock}, {width}, Qt::Horizontal);
    sizeDrawer();
}

void Workspace::storeLayout()
{
    rememberDrawerHeight();
    QSettings settings;
    for (const QDockWidget* dock : {m_paletteDock, m_inspectorDock})
        if (m_sized && !dock->isHidden())
            settings.setValue(widthKey(*dock), dock->width());
    settings.setValue("workspace/palette", m_showPalette->isChecked() || m_paletteFoldedForDrawer);
    settings.setValue("workspace/inspector", !m_inspectorDock->isHidden());
    for (const Page page : {Problems, Charts, Backends, Data})
        settings.setValue(QString("workspace/drawer%1").arg(int(page)), m_drawerHeights[page]);
}

} // namespace netloom::gui
