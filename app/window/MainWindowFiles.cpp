#include "base/Files.h"
#include "base/Text.h"
#include "canvas/Canvas.h"
#include "canvas/Diagram.h"
#include "diagnosis/Facts.h"
#include "document/DataEdits.h"
#include "exchange/Import.h"
#include "exchange/TrainingJob.h"
#include "graph/Edits.h"
#include "review/DownloadDialog.h"
#include "review/ResultsPanel.h"
#include "review/RunIndex.h"
#include "storage/EventTable.h"
#include "storage/ModelFile.h"
#include "storage/RunFolder.h"
#include "templates/FineTuning.h"
#include "theme/Questions.h"
#include "training/Setup.h"
#include "window/ExportDialog.h"
#include "window/MainWindow.h"
#include "window/Notice.h"
#include "window/Preferences.h"
#include "window/Workspace.h"

#include <QAction>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace fs = std::filesystem;

/// How the window opens, saves, exports and recovers files, and takes those that are dropped on it.
namespace netloom::gui {

namespace {

fs::path cleanPath(const fs::path& path)
{
    return pathOf(QDir::cleanPath(pathText(fs::absolute(path))));
}

/// A run's folder stands for its own model file too.
fs::path runOrModel(const fs::path& path)
{
    const fs::path place = cleanPath(path);
    const bool inRun =
        RunFolder::isRun(place.parent_path()) && RunFolder::open(place.parent_path()).modelFile() == place;
    return inRun ? place.parent_path() : place;
}

/// "sales" for sales.csv.gz.
std::string modelNameFor(const fs::path& data)
{
    const QFileInfo file(pathText(data));
    if (file.isDir())
        return data.filename().string();
    return (file.suffix().toLower() == "gz" ? data.stem() : data).stem().string();
}

/// False for what can only be data, which may be huge and is not worth reading twice.
bool mayBeModel(const fs::path& path)
{
    static const QStringList data{"csv", "tsv", "gz", "xlsx", "npy", "npz", "conll", "png", "jpg", "jpeg", "bmp"};
    const QFileInfo file(pathText(path));
    return file.isFile() && !data.contains(file.suffix(), Qt::CaseInsensitive);
}

fs::path droppedFile(const QDropEvent& event)
{
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.size() == 1 ? pathOf(urls.front().toLocalFile()) : fs::path();
}

} // namespace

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
    return m_runCommands.mayStopRun() && mayDiscardModel();
}

void MainWindow::openPath(const fs::path& path)
{
    if (std::error_code unknown; path.extension() == ".netloom" || !fs::is_regular_file(path, unknown))
        openOwn(path);
    else if (!mayBeModel(path))
        proposeFor(path);
    else
        importFile(cleanPath(path), {}, [this, path] { openOwn(path); });
}

void MainWindow::openOwn(const fs::path& path)
{
    m_notice->attempt([&] {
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

std::vector<fs::path> MainWindow::placesOfRuns() const
{
    std::vector<fs::path> places;
    if (!m_document.path().empty())
        places.push_back(m_document.path().parent_path());
    if (!m_document.path().empty() || !m_worker.stored() || m_worker.folder().empty())
        places.push_back(runsFolder(m_document.path()));
    if (!m_worker.folder().empty())
        places.push_back(folderAround(m_worker.folder()));
    return places;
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
    return m_notice->attempt([&] {
        m_document.edit(withOwnWeights(m_document.model(), path));
        m_document.save(path);
        noteRecent(m_document.path());
        m_notice->hide();
    });
}

void MainWindow::writeExport(const std::string& bytes, const QString& kind, const QString& extension)
{
    const QString file = askWhereToWrite(tr("Export"), kind, extension);
    if (file.isEmpty())
        return;
    writeFile(pathOf(file), bytes);
    showExported(file);
}

void MainWindow::exportHistory()
{
    const fs::path run = m_worker.folder();
    const QString file = askWhereToWrite(tr("Export"), tr("Tables"), ".csv");
    if (file.isEmpty())
        return;
    m_exporter.start([this, run, file](const std::stop_token&) {
        const Message fault =
            failureOf([&] { writeFile(pathOf(file), eventTable(RunFolder::open(run).eventsFile())); });
        return [this, file, fault] { fault.empty() ? showExported(file) : m_notice->showError(fault); };
    });
}

void MainWindow::exportTrainingJob()
{
    const auto write = [this] {
        const QString folder = askWhereToWrite(tr("Export training job"), tr("Job folders"), ".job");
        if (folder.isEmpty())
            return;
        m_exporter.start([this, model = m_document.model(), folder](const std::stop_token&) {
            std::vector<std::string> dataPaths;
            const Message fault = failureOf([&] { dataPaths = writeTrainingJob(model, pathOf(folder)); });
            const Message done =
                dataPaths.empty()
                    ? NL_TR("MainWindow", "The job is in {folder}. Start it with launch.sh, or submit job.slurm.")
                    : NL_TR("MainWindow",
                            "The job is in {folder}. Start it with launch.sh, or submit job.slurm. It reads "
                            "{data}; pass --data where that lies elsewhere.")
                          .with("data", someNames(dataPaths));
            return [this, fault, note = done.with("folder", shortPath(pathOf(folder)).toStdString())] {
                fault.empty() ? m_notice->showNote(note) : m_notice->showError(fault);
            };
        });
    };
    // The data may lie only on the cluster, so it is the network alone that must be sound.
    m_notice->attempt([&] {
        lowerWithLoss(m_document.model());
        DownloadDialog::before(this, m_document, true, write);
    });
}

void MainWindow::showExported(const QString& file)
{
    m_notice->showNote(NL_TR("MainWindow", "Exported to {file}.").with("file", shortPath(pathOf(file)).toStdString()));
}

void MainWindow::exportAs(const ExportFormat& format)
{
    const auto askWhere = [this, &format] {
        return askWhereToWrite(tr("Export"), translated(format.title), qt(format.extension));
    };
    const auto open = [this, &format, askWhere] {
        (new ExportDialog(this, m_document, m_worker, format,
                          {.askWhere = askWhere, .written = [this](const QString& file) { showExported(file); }}))
            ->show();
    };
    // A run has all that its export needs. A wrong name is for the dialog to tell.
    if (m_worker.lastCheckpoint() > 0 ||
        !failureOf([&] { DownloadDialog::before(this, m_document, true, open); }).empty())
        open();
}

void MainWindow::exportDiagram(DiagramFormat format, const QString& extension)
{
    m_notice->attempt(
        [&] { writeExport(diagramOf(m_workspace->canvas().drawing(), format), tr("Diagram"), extension); });
}

void MainWindow::offerRecovery()
{
    const std::vector<Leftover> leftovers = Safeguard::leftovers();
    m_actions.recover->setEnabled(!leftovers.empty());
    if (leftovers.empty())
        return;
    const Leftover& newest = leftovers.front();
    m_notice->showNote(
        NL_TR("MainWindow", "Netloom ended with unsaved changes to {name}.").withName("name", newest.stem));
    m_notice->offer(NL_TR("MainWindow", "Recover them"), [this, newest] {
        if (!mayLeave())
            return;
        leave();
        if (m_notice->attempt([&] { m_safeguard.recover(newest); })) {
            setEditing(true);
            m_actions.recover->setEnabled(!Safeguard::leftovers().empty());
        }
    });
    m_notice->offer(NL_TR("MainWindow", "Discard them"), [this, newest] {
        Safeguard::discard(newest);
        m_actions.recover->setEnabled(!Safeguard::leftovers().empty());
    });
}

void MainWindow::offerReload()
{
    if (!m_document.changedOnDisk()) {
        // A save that has just failed says more.
        if (m_notice->showsError())
            return;
        m_notice->showError(
            NL_TR("MainWindow", "{file} has been moved or deleted, so this window may have the only copy.")
                .with("file", m_document.path().filename().string()));
        m_notice->offer(NL_TR("MainWindow", "Save it again"), [this] { save(); });
        return;
    }
    m_notice->showNote(NL_TR("MainWindow", "{file} has changed on disk. Reloading it can be undone.")
                           .with("file", m_document.path().filename().string()));
    m_notice->offer(NL_TR("MainWindow", "Reload"), [this] { m_actions.reload->trigger(); });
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
    const auto take = [this, path] {
        if (m_workspace->results().isVisible() && m_workspace->results().controls()->isEnabled())
            m_workspace->results().tryData(path);
        else
            takeData(path);
    };
    if (path.extension() == ".netloom" || RunFolder::isRun(path))
        openPath(path);
    else if (mayBeModel(path))
        importFile(cleanPath(path), {}, take);
    else
        take();
}

void MainWindow::takeData(const fs::path& path)
{
    if (m_document.model().root.layers.empty())
        return proposeFor(path);
    const bool hadData = !m_document.model().setting("data.train").isNull();
    chooseFile(m_document, "data.train", path);
    if (canFineTune(m_document.model()))
        m_fitter.make([hadData](const Model& model, Facts& facts, const std::stop_token& stop) {
            Model fitted = fineTunedToData(hadData ? withoutFit(model) : model, facts);
            facts = gatherFacts(fitted, facts, stop);
            return fitted;
        });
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
