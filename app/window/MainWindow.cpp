#include "window/MainWindow.h"

#include "base/Files.h"
#include "base/Version.h"
#include "diagnosis/Diagnosis.h"
#include "document/DataEdits.h"
#include "document/Editing.h"
#include "exchange/Export.h"
#include "graph/Edits.h"
#include "panels/data/DataDialogs.h"
#include "storage/ModelFile.h"
#include "storage/RunFolder.h"
#include "templates/Examples.h"
#include "theme/Widgets.h"
#include "training/Trainer.h"
#include "window/Bars.h"
#include "window/Preferences.h"
#include "window/StartPage.h"
#include "window/Workspace.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

using State = Worker::State;

QMessageBox::StandardButton ask(QWidget* parent, const QString& question, QMessageBox::StandardButtons answers,
                                QMessageBox::StandardButton usual)
{
    QMessageBox box(QMessageBox::NoIcon, QStringLiteral("Netloom"), question, answers, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    return QMessageBox::StandardButton(box.exec());
}

bool agrees(QWidget* parent, const QString& question)
{
    return ask(parent, question, QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes;
}

fs::path cleanPath(const fs::path& path)
{
    return pathOf(QDir::cleanPath(pathText(fs::absolute(path))));
}

/// "sales" for sales.csv.gz.
std::string modelNameFor(const fs::path& data)
{
    const QFileInfo file(pathText(data));
    if (file.isDir())
        return data.filename().string();
    return (file.suffix().toLower() == "gz" ? data.stem() : data).stem().string();
}

/// A run's folder stands for its own model file too.
fs::path runOrModel(const fs::path& path)
{
    const fs::path place = cleanPath(path);
    const bool inRun =
        RunFolder::isRun(place.parent_path()) && RunFolder::open(place.parent_path()).modelFile() == place;
    return inRun ? place.parent_path() : place;
}

fs::path droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? pathOf(urls.front().toLocalFile()) : fs::path();
}

} // namespace

MainWindow::MainWindow()
    : m_actions(this), m_topBar(new TopBar(m_actions, m_document, m_worker)), m_notice(new Notice),
      m_pages(new QStackedWidget),
      m_startPage(new StartPage(m_actions, m_machine,
                                {.example = [this](const Example& example) { begin(example.model(), example.name); },
                                 .path = [this](const fs::path& path) { openPath(path); }})),
      m_workspace(new Workspace(m_actions, m_document, m_worker, m_machine,
                                {.tell = [this](const Message& note) { m_notice->showNote(note); },
                                 .complain = [this](const Message& fault) { m_notice->showError(fault); },
                                 .takeData = [this](const fs::path& path) { takeData(path); }})),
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
    for (const auto signal : {&Document::modelChanged, &Document::diagnosticsChanged, &Document::selectionChanged})
        connect(&m_document, signal, this, &MainWindow::updateActions);
    connect(&m_worker, &Worker::stateChanged, this, [this] {
        updateActions();
        if (m_worker.state() == State::Ended)
            noteRecent(m_worker.folder());
    });
    connect(&m_worker, &Worker::failed, this, &MainWindow::showFailure);
    setEditing(false);
    m_machine.choose(preferredBackend());
    connect(&m_machine, &Machine::changed, this, [this] {
        if (m_machine.choice() != preferredBackend())
            setPreferredBackend(m_machine.choice());
    });
    m_machine.probe();
}

MainWindow::~MainWindow()
{
    // The views refer to the members, so they must go first.
    delete takeCentralWidget();
    delete m_topBar;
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
        const QString filter = tr("Netloom models") + " (*.netloom);;" + tr("All files") + " (*)";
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
    on(m_actions.undo, [this] { m_document.undo(); });
    on(m_actions.redo, [this] { m_document.redo(); });
    on(m_actions.remove, [this] { removeSelection(m_document); });
    on(m_actions.selectAll, [this] { selectAll(m_document); });
    on(m_actions.applyFix, [this] { m_document.apply(m_document.leadingDiagnostic()->fixes.front()); });
    on(m_actions.train, [this] { trainOrPause(); });
    on(m_actions.stop, [this] { m_worker.stop(); });
    on(m_actions.showRunFolder,
       [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(pathText(m_worker.folder()))); });
    on(m_actions.about, [this] { showAbout(); });
}

void MainWindow::fillMenus()
{
    for (const ExportFormat& format : exportFormats())
        m_actions.exportMenu->addAction(translated(format.title) + "…", this, [this, &format] { exportAs(format); });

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
    m_actions.undo->setEnabled(m_document.canUndo());
    m_actions.redo->setEnabled(m_document.canRedo());
    m_actions.remove->setEnabled(!m_document.selection().empty());
    for (QAction* action : {m_actions.rename, m_actions.editLayer})
        action->setEnabled(m_document.selection().only() != LayerId::None);
    const Diagnostic* leading = m_document.leadingDiagnostic();
    m_actions.applyFix->setEnabled(leading && !leading->fixes.empty());

    const State state = m_worker.state();
    const auto obstacle =
        m_worker.active() ? std::nullopt : trainingObstacle(m_document.model(), m_document.diagnostics());
    m_actions.train->setText(state == State::Running  ? tr("&Pause")
                             : state == State::Paused ? tr("&Resume")
                                                      : tr("&Train"));
    m_actions.train->setToolTip(obstacle ? translated(obstacle->message) : QString());
    m_actions.train->setEnabled(m_editing && !obstacle && state != State::Stopping);
    m_actions.stop->setEnabled(state == State::Running || state == State::Paused);
    m_actions.showRunFolder->setEnabled(state != State::Idle);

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

bool MainWindow::attempt(const std::function<void()>& action)
{
    const Message failure = failureOf(action);
    if (!failure.empty())
        m_notice->showError(failure);
    return failure.empty();
}

bool MainWindow::mayDiscardModel()
{
    if (!m_document.modified())
        return true;
    const auto answer = ask(this, tr("Save the changes to %1?").arg(qt(m_document.stem())),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool MainWindow::mayLeave()
{
    if (m_worker.active() && !agrees(this, tr("Stop the training? The run keeps its weights so far.")))
        return false;
    return mayDiscardModel();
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

void MainWindow::openPath(const fs::path& path)
{
    attempt([&] {
        const fs::path place = runOrModel(path);
        const bool isRun = QFileInfo(pathText(place)).isDir();
        // Read before asking, so that a bad file costs neither the open model nor the run.
        const Model model = isRun ? RunFolder::open(place).loadModel() : loadModel(path);
        if (!mayLeave())
            return;
        leave();
        if (isRun) {
            // The run's own file records what was trained, so it is never saved over.
            m_document.reset(model, place.filename().string());
            m_worker.load(m_document.model(), place);
        } else {
            m_document.open(path);
            noteRecent(m_document.path());
        }
        setEditing(true);
    });
}

fs::path MainWindow::startingFolder() const
{
    return m_document.path().empty() ? pathOf(QDir::currentPath()) : m_document.path().parent_path();
}

QString MainWindow::askWhereToWrite(const QString& title, const QString& kind, const QString& extension)
{
    QFileDialog dialog(this, title, pathText(startingFolder()), kind + " (*" + extension + ")");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The dialog adds it, and so asks before replacing the file that will really be written.
    dialog.setDefaultSuffix(extension);
    dialog.selectFile(qt(m_document.stem()) + extension);
    QString file = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    if (file.isEmpty() || file.endsWith(extension, Qt::CaseInsensitive) || QFileInfo::exists(file))
        return file;
    // The dialog takes the end of "net.v2" for an extension.
    file += extension;
    const bool free = !QFileInfo::exists(file) || agrees(this, tr("Replace %1?").arg(QFileInfo(file).fileName()));
    return free ? file : QString();
}

bool MainWindow::save()
{
    if (m_document.path().empty())
        return saveAs();
    const QString question = tr("%1 has been changed outside this window. Replace those changes?");
    if (m_document.changedOnDisk() && !agrees(this, question.arg(pathText(m_document.path().filename()))))
        return false;
    return saveTo(fs::path(m_document.path()));
}

bool MainWindow::saveAs()
{
    const QString file = askWhereToWrite(tr("Save the model"), tr("Netloom models"), ".netloom");
    return !file.isEmpty() && saveTo(pathOf(file));
}

bool MainWindow::saveTo(const fs::path& path)
{
    return attempt([&] {
        m_document.save(path);
        noteRecent(m_document.path());
        m_notice->hide();
    });
}

void MainWindow::exportAs(const ExportFormat& format)
{
    attempt([&] {
        const std::string bytes = format.write(m_document.model());
        const QString file = askWhereToWrite(tr("Export the model"), translated(format.title), qt(format.extension));
        if (file.isEmpty())
            return;
        writeFile(pathOf(file), bytes);
        m_notice->showNote(
            NL_TR("MainWindow", "Exported to {file}.").with("file", shortPath(pathOf(file)).toStdString()));
    });
}

void MainWindow::trainOrPause()
{
    if (m_worker.state() == State::Running) {
        m_worker.pause();
    } else if (m_worker.state() == State::Paused) {
        m_worker.resume();
    } else {
        m_notice->hide();
        attempt([this] {
            m_worker.start(m_document.model(), {.folder = freshRunFolder(m_document.path(), m_document.stem()),
                                                .backend = m_machine.choice(),
                                                .ladder = m_ladder});
        });
    }
}

void MainWindow::showFailure(const event::End& failure)
{
    m_notice->showError(failure.reason);
    if (const auto size = failure.fittingBatchSize) {
        m_notice->offer(NL_TR("MainWindow", "Use a batch size of {size}").with("size", *size), [this, size] {
            m_document.edit(setByPath(m_document.model(), "training.batch_size", *size));
            m_document.reveal(Diagnostic{.attribute = "training.batch_size"});
        });
    } else if (lackedGpu()) {
        m_notice->offer(NL_TR("MainWindow", "Train on the CPU"), [this] {
            m_machine.choose(BackendChoice::Cpu);
            m_actions.train->trigger();
        });
    }
}

bool MainWindow::lackedGpu() const
{
    if (m_worker.stored() || !m_worker.seating().backend().empty())
        return false;
    // Before the start, the only fallback is the one that passes over the GPU.
    return !m_worker.seating().fallbacks().empty() || (m_machine.choice() == BackendChoice::Cuda && !m_machine.inUse());
}

void MainWindow::showAbout()
{
    ask(this,
        "Netloom " + qt(version()) + "\n\n" + tr("Draw a neural network, then train it.") + "\n\n" +
            tr("The window uses Qt %1, and QCustomPlot under the GNU GPL, version 3.").arg(qVersion()),
        QMessageBox::Close, QMessageBox::Close);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayDiscardModel());
    if (!event->isAccepted())
        return;
    m_worker.stop();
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

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event).empty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // The program that it came from is kept waiting until this returns, so questions must come later.
    QMetaObject::invokeMethod(this, [this, path = droppedFile(*event)] { takeDropped(path); }, Qt::QueuedConnection);
}

void MainWindow::takeDropped(const fs::path& path)
{
    if (path.extension() == ".netloom" || RunFolder::isRun(path))
        openPath(path);
    else
        takeData(path);
}

void MainWindow::takeData(const fs::path& path)
{
    if (m_document.model().root.layers.empty())
        return proposeFor(path);
    chooseFile(m_document, "data.train", path);
    m_document.reveal(Diagnostic{.attribute = "data.train"});
    m_workspace->showData();
}

void MainWindow::proposeFor(const fs::path& data)
{
    const fs::path place = cleanPath(data);
    m_notice->showNote(NL_TR("MainWindow", "Reading {file}…").with("file", place.filename().string()));
    m_proposer.start([this, place](const std::stop_token& stop) -> Background::Answer {
        Model model = setByPath({}, "data.train", place.string());
        auto facts = std::make_shared<const Facts>(gatherFacts(model, {}, stop));
        const Message failure = failureOf([&] { model = withProposedNetwork(model, *facts); });
        return [this, model, facts, failure, stem = modelNameFor(place)] {
            const auto open = [this, model, facts, stem] {
                if (begin(model, stem, facts))
                    m_workspace->showData();
            };
            if (failure.empty()) {
                m_notice->hide();
                return open();
            }
            m_notice->showError(failure);
            // A setting or a choice of target may be all that it needs, and those take a model.
            m_notice->offer(NL_TR("MainWindow", "Open its settings"), [this, open] {
                open();
                m_document.reveal(Diagnostic{.attribute = "data.train"});
            });
        };
    });
}

} // namespace netloom::gui
