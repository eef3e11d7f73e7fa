#pragma once

#include "document/Background.h"
#include "document/Document.h"
#include "document/Safeguard.h"
#include "document/SlowEditor.h"
#include "window/Actions.h"
#include "window/RunCommands.h"
#include "worker/Machine.h"
#include "worker/Worker.h"

#include <QMainWindow>

class QStackedWidget;

namespace netloom {
struct Example;
struct ExportFormat;
struct Imported;
struct ImportOptions;
} // namespace netloom

namespace netloom::gui {

enum class DiagramFormat;
class Notice;
class StartPage;
class StatusBar;
class TopBar;
class Workspace;

/// Owns the document, the run and the commands, and arranges the views.
class MainWindow : public QMainWindow {
    Q_DECLARE_TR_FUNCTIONS(MainWindow)

public:
    MainWindow();
    ~MainWindow() override;

    /// A model file, a run folder, or in the background, another framework's file. Asks about unsaved work, and shows
    /// any failure in place.
    void openPath(const std::filesystem::path& path);
    /// The same, but any other file or folder is taken as data.
    void takeDropped(const std::filesystem::path& path);
    /// Reads a file or folder in the background, and opens a network that fits it as an unsaved model.
    void proposeFor(const std::filesystem::path& data);
    bool proposing() const { return m_proposer.busy() || m_fitter.busy(); }
    void useBackends(Ladder ladder) { m_runCommands.useBackends(std::move(ladder)); }

    Document& document() { return m_document; }
    const Worker& worker() const { return m_worker; }
    const Safeguard& safeguard() const { return m_safeguard; }
    Workspace& workspace() const { return *m_workspace; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectActions();
    void fillMenus();
    void updateActions();
    void setEditing(bool editing);

    /// False if the user would rather keep the unsaved model, or the run that is going.
    bool mayDiscardModel();
    bool mayLeave();
    void leave();
    /// False if the user would rather stay.
    bool begin(const Model& model, const std::string& stem, std::shared_ptr<const Facts> known = nullptr);
    std::filesystem::path startingFolder() const;
    QString askWhereToWrite(const QString& title, const QString& kind, const QString& extension);
    bool save();
    bool saveAs();
    bool saveTo(const std::filesystem::path& path);
    void exportAs(const ExportFormat& format);
    void exportDiagram(DiagramFormat format, const QString& extension);
    void exportHistory();
    void exportTrainingJob();
    /// Asks where to put the bytes, and says where they went.
    void writeExport(const std::string& bytes, const QString& kind, const QString& extension);
    void showExported(const QString& file);
    /// Where the Runs page looks.
    std::vector<std::filesystem::path> placesOfRuns() const;
    /// `otherwise`, if given, is for a file that turns out to be no other framework's.
    void importFile(const std::filesystem::path& path, const ImportOptions& options,
                    std::function<void()> otherwise = {});
    void askForShape(const std::filesystem::path& path, ImportOptions options, const Message& question);
    void showImported(const std::filesystem::path& path, const ImportOptions& options, const Imported& imported);
    void openOwn(const std::filesystem::path& path);
    void offerRecovery();
    void offerReload();
    void takeData(const std::filesystem::path& path);
    void showAbout();

    Document m_document;
    Safeguard m_safeguard;
    Worker m_worker;
    Machine m_machine;
    Background m_proposer;
    Background m_exporter;
    Actions m_actions;
    TopBar* m_topBar;
    Notice* m_notice;
    RunCommands m_runCommands;
    SlowEditor m_fitter;
    QStackedWidget* m_pages;
    StartPage* m_startPage;
    Workspace* m_workspace;
    StatusBar* m_statusBar;
    bool m_editing = false;
};

} // namespace netloom::gui
