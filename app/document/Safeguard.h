#pragma once

#include "document/Background.h"
#include "document/Document.h"

#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

namespace netloom::gui {

/// Unsaved work from a window that was never closed.
struct Leftover {
    std::filesystem::path file;
    std::string stem;
};

/// Keeps a copy of unsaved work for after a crash, and notices when something else writes or removes the model's file.
class Safeguard : public QObject {
public:
    struct Hooks {
        std::function<void()> changedOnDisk;
        /// Called once for a run of failures to write the copy.
        std::function<void(const Message& reason)> failed;
    };

    Safeguard(Document& document, Hooks hooks);

    /// Whether the copy is behind the document.
    bool busy() const { return m_pause.isActive() || (m_writer && m_writer->busy()); }
    /// The window is closing, and the user has saved or given up the changes.
    void close();

    /// The newest first. Those of windows that are still open are left out.
    static std::vector<Leftover> leftovers();
    static void discard(const Leftover& leftover);
    /// Opens it as unsaved changes to its file. Throws an Error if it cannot be read.
    void recover(const Leftover& leftover);

private:
    void writeCopy();
    void watchFile();

    Document& m_document;
    Hooks m_hooks;
    std::filesystem::path m_copy;
    QLockFile m_lock;
    QTimer m_pause;
    QTimer m_settling;
    QFileSystemWatcher m_watcher;
    std::filesystem::file_time_type m_noticed;
    bool m_failing = false;
    std::unique_ptr<Background> m_writer = std::make_unique<Background>();
};

} // namespace netloom::gui
