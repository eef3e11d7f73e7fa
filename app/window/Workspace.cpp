#include "window/Workspace.h"

#include "canvas/Canvas.h"
#include "charts/ChartsPanel.h"
#include "panels/BackendControls.h"
#include "panels/BackendsPanel.h"
#include "panels/Inspector.h"
#include "panels/PalettePanel.h"
#include "panels/ProblemsPanel.h"
#include "panels/data/DataPanel.h"
#include "review/ResultsPanel.h"
#include "review/RunsPanel.h"
#include "theme/Widgets.h"
#include "window/Actions.h"
#include "window/DrawerStrip.h"
#include "window/EditCommands.h"
#include "worker/Worker.h"

#include <QActionGroup>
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

Workspace::Workspace(const Actions& actions, Document& document, Worker& worker, Machine& machine, const Hooks& hooks)
    : m_document(document), m_worker(worker), m_canvas(new Canvas(document, worker, hooks.tell)),
      m_palette(new PalettePanel(document, actions.showPalette, hooks.complain)),
      m_inspector(new Inspector(document, worker, actions.changeType)), m_problems(new ProblemsPanel(document)),
      m_charts(new ChartsPanel(
          worker, actions.chartsMenu,
          {.showFallback = [this](std::size_t index) { showFallback(index); }, .branch = hooks.branch})),
      m_backends(new BackendsPanel(document, worker, machine)),
      m_backendControls(new BackendControls(document, machine)),
      m_data(new DataPanel(document, {.chosen = hooks.takeData, .failed = hooks.complain})),
      m_results(new ResultsPanel(document, worker, machine)),
      m_runs(new RunsPanel(actions.sweep, {.places = hooks.placesOfRuns, .open = hooks.openRun})),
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

    for (int page = 0; page < PageCount; ++page)
        m_drawerHeights[page] = settings.value(QString("workspace/drawer%1").arg(page)).toInt();
    new EditCommands(actions, document, *m_canvas, {.tell = hooks.tell, .complain = hooks.complain});
    addOverlays(actions.overlayMenu);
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
    connect(&document, &Document::selectionChanged, this, &Workspace::watchLayers);
    connect(&worker, &Worker::seatsChanged, this, &Workspace::watchLayers);
    connect(actions.showInspector, &QAction::toggled, this, &Workspace::watchLayers);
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
    m_tabs = new Tabs({tr("Problems"), tr("Training"), tr("Back ends"), tr("Data"), tr("Results"), tr("Runs")});
    m_pages = new QStackedWidget;
    for (QWidget* page : std::array<QWidget*, PageCount>{m_problems, m_charts, m_backends, m_data, m_results, m_runs})
        m_pages->addWidget(page);
    m_controls = {new QWidget,        m_charts->controls(),  m_backendControls,
                  m_data->controls(), m_results->controls(), m_runs->controls()};
    m_fold = new Button(Icon::Down, tr("Fold or unfold the panel"));
    auto* drawer = new QWidget;
    QBoxLayout* layout = column(drawer);
    auto* allControls = new QWidget;
    QBoxLayout* line = row(allControls);
    line->setSizeConstraint(QLayout::SetNoConstraint);
    for (QWidget* controls : m_controls) {
        line->addWidget(controls);
        controls->hide();
    }
    layout->addWidget(new DrawerStrip(m_tabs, allControls, m_fold));
    layout->addWidget(m_pages, 1);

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
    const std::array<QAction*, PageCount> pages{actions.showProblems, actions.showCharts,  actions.showBackends,
                                                actions.showData,     actions.showResults, actions.showRuns};
    for (int page = 0; page < PageCount; ++page)
        on(pages[page], [this, page] {
            showPage(Page(page));
            setDrawerOpen(true);
            (page == Charts ? m_charts->plotWidget() : m_pages->currentWidget())->setFocus();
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

void Workspace::addOverlays(QMenu* menu)
{
    auto* button =
        new Button(RichText(tr("Overlay"), type::medium.in(&Theme::secondary)), Button::Kind::Flat, Icon::Overlay);
    button->setObjectName("overlay");
    button->setMenu(menu);
    QWidget* panel = floatingPanel();
    row(panel, {4, 1, 4, 1})->addWidget(button);
    m_canvas->addControl(panel);
    panel->hide();
    auto* choices = new QActionGroup(this);
    for (const auto& [overlay, title] : {std::pair(Overlay::None, tr("Back ends")),
                                         {Overlay::Gradient, tr("Gradient size")},
                                         {Overlay::DeadUnits, tr("Dead units")},
                                         {Overlay::Time, tr("Time in a step")}}) {
        QAction* action = menu->addAction(title, this, [this, button, chosen = overlay, name = title] {
            button->setLabel(
                RichText(chosen == Overlay::None ? tr("Overlay") : name, type::medium.in(&Theme::secondary)));
            m_canvas->setOverlay(chosen);
            watchLayers();
        });
        action->setCheckable(true);
        action->setChecked(overlay == Overlay::None);
        choices->addAction(action);
    }
    menu->setEnabled(false);
    connect(&m_worker, &Worker::stateChanged, this, [this, menu, panel] {
        menu->setEnabled(m_worker.state() != Worker::State::Idle);
        panel->setVisible(menu->isEnabled());
    });
}

void Workspace::watchLayers()
{
    const Seat* seat = m_inspectorDock->isHidden() ? nullptr : selectedSeat(m_document, m_worker.seating());
    const Overlay overlay = m_canvas->drawing().overlay();
    if (seat || overlay == Overlay::Gradient || overlay == Overlay::DeadUnits)
        m_worker.watch(seat ? seat->layer : "");
    else
        m_worker.watch(std::nullopt);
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
    for (int other = 0; other < PageCount; ++other)
        m_controls[other]->setVisible(other == page);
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
    m_pages->setMinimumHeight(m_pages->currentIndex() == Charts || m_pages->currentIndex() == Judging ? 270 : 60);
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
    for (int page = 0; page < PageCount; ++page)
        settings.setValue(QString("workspace/drawer%1").arg(page), m_drawerHeights[page]);
}

} // namespace netloom::gui
