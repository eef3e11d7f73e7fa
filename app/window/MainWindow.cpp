#include "window/MainWindow.h"

#include "base/Version.h"
#include "canvas/Diagram.h"
#include "charts/ChartsPanel.h"
#include "diagnosis/Diagnosis.h"
#include "exchange/Export.h"
#include "panels/data/DataDialogs.h"
#include "templates/Examples.h"
#include "theme/Language.h"
#include "theme/Widgets.h"
#include "window/EditCommands.h"
#include "window/Notice.h"
#include "window/Preferences.h"
#include "window/StartPage.h"
#include "window/StatusBar.h"
#include "window/TopBar.h"
#include "window/Workspace.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace fs = std::filesystem;

namespace netloom::gui {

MainWindow::MainWindow()
    : m_safeguard(m_document,
                  {.changedOnDisk = [this] { offerReload(); },
                   .failed =
                       [this](const Message& reason) {
                           m_notice->showError(
                               NL_TR("MainWindow", "Unsaved work cannot be kept safe from a crash. {reason}")
                                   .with("reason", reason));
                       }}),
      m_actions(this), m_topBar(new TopBar(m_actions, m_document, m_worker)), m_notice(new Notice),
      m_runCommands(m_actions, m_document, m_worker, m_machine, *m_notice),
      m_fitter(m_document,
               {.failed = [this](const Message& reason) { m_notice->showError(reason); }, .busyChanged = [] {}}),
      m_pages(new QStackedWidget),
      m_startPage(new StartPage(m_actions, m_machine,
                                {.example =
                                     [this](const Example& example) {
                                         if (begin(example.model(), example.name) &&
                                             example.kind == Example::Kind::Pretrained)
                                             m_workspace->showData();
                                     },
                                 .path = [this](const fs::path& path) { openPath(path); }})),
      m_workspace(new Workspace(m_actions, m_document, m_worker, m_machine,
                                {.tell = [this](const Message& note) { m_notice->showNote(note); },
                                 .complain = [this](const Message& fault) { m_notice->showError(fault); },
                                 .takeData = [this](const fs::path& path) { takeData(path); },
                                 .branch = [this](std::int64_t step) { m_runCommands.offerBranch(step); },
                                 .placesOfRuns = [this] { return placesOfRuns(); },
                                 .openRun = [this](const fs::path& path) { openPath(path); }})),
      m_statusBar(new StatusBar(m_document, m_worker, m_machine))
{
    setAcceptDrops(true);
    setMenuWidget(m_topBar);
    m_pages->addWidget(m_startPage);
    m_pages->addWidget(m_workspace);
    auto* body = new QWidget;
    QBoxLayout* parts = column(body);
    parts->addWidget(m_notice);
    parts->addWidget(m_pages, 1);
    parts->addWidget(m_statusBar);
    setCentralWidget(body);
    setMinimumSize(900, 560);
    constexpr QSize roomForFrame(8, 40);
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        resize(QSize(1366, 768).boundedTo(screen()->availableSize() - roomForFrame));

    connectActions();
    fillMenus();
    for (const auto signal : {&Document::modelChanged, &Document::diagnosticsChanged})
        connect(&m_document, signal, this, &MainWindow::updateActions);
    connect(&m_worker, &Worker::stateChanged, this, [this] {
        if (m_worker.state() == Worker::State::Ended)
            noteRecent(m_worker.folder());
    });
    setEditing(false);
    m_machine.choose(preferredBackend());
    connect(&m_machine, &Machine::changed, this, [this] {
        if (m_machine.choice() != preferredBackend())
            setPreferredBackend(m_machine.choice());
    });
    m_machine.probe();
    // Later, since opening a file from the command line clears the notice.
    QMetaObject::invokeMethod(this, &MainWindow::offerRecovery, Qt::QueuedConnection);
}

MainWindow::~MainWindow()
{
    // The views refer to the members, so they must go first.
    delete takeCentralWidget();
    delete m_topBar;
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::connectActions()
{
    const auto on = [this](QAction* action, const std::function<void()>& response) {
        connect(action, &QAction::triggered, this, response);
    };
    on(m_actions.blank, [this] { begin({}, tr("untitled").toStdString()); });
    for (const DataPlace place : {DataPlace::File, DataPlace::Folder})
        on(place == DataPlace::File ? m_actions.fromFile : m_actions.fromFolder, [this, place] {
            if (const fs::path data = askForData(this, place, startingFolder()); !data.empty())
                proposeFor(data);
        });
    on(m_actions.open, [this] {
        const QString filter = tr("Models") +
                               " (*.netloom *.onnx *.prototxt *.caffemodel *.keras *.h5 *.json *.zip);;" +
                               tr("All files") + " (*)";
        if (const QString file =
                QFileDialog::getOpenFileName(this, tr("Open a model"), pathText(startingFolder()), filter);
            !file.isEmpty())
            openPath(pathOf(file));
    });
    on(m_actions.openRun, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Open a run"), pathText(startingFolder()));
            !folder.isEmpty())
            openPath(pathOf(folder));
    });
    on(m_actions.save, [this] { save(); });
    on(m_actions.saveAs, [this] { saveAs(); });
    on(m_actions.close, [this] {
        if (!mayLeave())
            return;
        leave();
        m_document.reset({}, {});
        setEditing(false);
    });
    on(m_actions.quit, [this] { close(); });
    on(m_actions.reload, [this] { m_notice->attempt([this] { m_document.reload(); }); });
    on(m_actions.recover, [this] { offerRecovery(); });
    on(m_actions.commands, [this] { offerCommands(m_actions, *m_pages); });
    on(m_actions.about, [this] { showAbout(); });
}

void MainWindow::fillMenus()
{
    for (const ExportFormat& format : exportFormats())
        m_actions.exportMenu->addAction(translated(format.title) + "…", this, [this, &format] { exportAs(format); });
    m_actions.exportMenu->addSeparator();
    m_actions.exportMenu->addAction(tr("Export training job…"), this, &MainWindow::exportTrainingJob);
    m_actions.exportMenu->addSeparator();
    for (const auto& [format, name] :
         {std::pair(DiagramFormat::Svg, "SVG"), {DiagramFormat::Pdf, "PDF"}, {DiagramFormat::Png, "PNG"}})
        m_actions.exportMenu->addAction(
            tr("Diagram as %1…").arg(name), this,
            [this, kind = format, extension = '.' + QString(name).toLower()] { exportDiagram(kind, extension); });

    for (const auto& [format, name] : {std::pair(ChartFormat::Png, "PNG"), {ChartFormat::Pdf, "PDF"}})
        m_actions.chartsMenu->addAction(
            tr("Charts as %1…").arg(name), this, [this, kind = format, extension = '.' + QString(name).toLower()] {
                m_actions.showCharts->trigger();
                m_notice->attempt([&] { writeExport(m_workspace->charts().picture(kind), tr("Charts"), extension); });
            });
    m_actions.chartsMenu->addAction(tr("Every step as CSV…"), this, &MainWindow::exportHistory);

    auto* themes = new QActionGroup(this);
    for (const bool dark : {false, true}) {
        QAction* action = m_actions.themeMenu->addAction(dark ? tr("&Dark") : tr("&Light"), this, [dark] {
            setPrefersDarkTheme(dark);
            applyTheme(dark);
        });
        action->setCheckable(true);
        action->setChecked(dark == theme().dark);
        themes->addAction(action);
    }

    auto* languages = new QActionGroup(this);
    std::vector<LanguageOption> options = languageOptions();
    options.insert(options.begin(), {.name = tr("As the &system")});
    for (const LanguageOption& option : options) {
        QAction* action = m_actions.languageMenu->addAction(option.name, this, [this, code = option.code] {
            setPreferredLanguage(code);
            m_notice->showNote(NL_TR("MainWindow", "The language changes when Netloom next starts."));
        });
        action->setCheckable(true);
        action->setChecked(option.code == preferredLanguage());
        languages->addAction(action);
    }

    auto* backends = new QActionGroup(this);
    for (const BackendOption& option : backendOptions()) {
        QAction* action = m_actions.backendMenu->addAction(translated(option.title), this,
                                                           [this, &option] { m_machine.choose(option.choice); });
        action->setCheckable(true);
        backends->addAction(action);
        connect(&m_machine, &Machine::changed, action,
                [this, action, &option] { action->setChecked(m_machine.choice() == option.choice); });
    }

    connect(m_actions.recentMenu, &QMenu::aboutToShow, this, [this] {
        m_actions.recentMenu->clear();
        for (const RecentFile& file : recentFiles())
            m_actions.recentMenu->addAction(shortPath(file.path).replace('&', "&&"), this,
                                            [this, path = file.path] { openPath(path); });
        if (m_actions.recentMenu->isEmpty())
            m_actions.recentMenu->addAction(tr("Nothing yet"))->setEnabled(false);
    });
}

void MainWindow::updateActions()
{
    for (QAction* action : m_actions.needingModel())
        action->setEnabled(m_editing);
    m_actions.exportMenu->setEnabled(m_editing);
    m_actions.reload->setEnabled(!m_document.path().empty());

    setWindowTitle(m_editing ? qt(m_document.stem()) + "[*] – Netloom" : QStringLiteral("Netloom[*]"));
    setWindowModified(m_document.modified());
}

void MainWindow::setEditing(bool editing)
{
    m_editing = editing;
    m_topBar->setEditing(editing);
    m_statusBar->setEditing(editing);
    m_pages->setCurrentWidget(editing ? static_cast<QWidget*>(m_workspace) : m_startPage);
    (editing ? m_workspace->centralWidget() : m_startPage)->setFocus();
    updateActions();
}

void MainWindow::leave()
{
    m_proposer.cancel();
    m_worker.clear();
    m_notice->hide();
}

bool MainWindow::begin(const Model& model, const std::string& stem, std::shared_ptr<const Facts> known)
{
    if (!mayLeave())
        return false;
    leave();
    m_document.reset(model, stem, std::move(known));
    setEditing(true);
    return true;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayLeave() && m_runCommands.endSweep());
    if (!event->isAccepted())
        return;
    if (!m_worker.stored())
        m_worker.stop();
    m_safeguard.close();
    QSettings().setValue("window/geometry", saveGeometry());
    m_workspace->storeLayout();
}

void MainWindow::changeEvent(QEvent* event)
{
    // The user may be back from mending a data file.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && m_editing &&
        countOf(m_document.diagnostics(), Severity::Error) > 0 && !m_document.analysis().hasErrors())
        m_document.recheck();
    QMainWindow::changeEvent(event);
}

void MainWindow::showAbout()
{
    QMessageBox box(QMessageBox::NoIcon, QStringLiteral("Netloom"),
                    "Netloom " + qt(version()) + "\n\n" + tr("Draw a neural network, then train it.") + "\n\n" +
                        tr("The window uses Qt %1, and QCustomPlot under the GNU GPL, version 3.").arg(qVersion()),
                    QMessageBox::Close, this);
    box.exec();
}

} // namespace netloom::gui
