#include "document/Safeguard.h"

#include "base/Files.h"
#include "base/Json.h"
#include "document/BlockLibrary.h"
#include "storage/ModelFile.h"

#include <QUuid>

#include <algorithm>
#include <utility>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

constexpr int autosaveMilliseconds = 1000;
/// An editor may write a file in several steps.
constexpr int settlingMilliseconds = 150;

fs::path copiesFolder()
{
    return userFolder() / "recovery";
}

QString lockFor(const fs::path& copy)
{
    return QString::fromStdString(copy.string() + ".lock");
}

void removeQuietly(const fs::path& file)
{
    std::error_code absent;
    fs::remove(file, absent);
}

Value readCopy(const fs::path& file)
{
    return parseJson(readFile(file), file.string());
}

} // namespace

Safeguard::Safeguard(Document& document, Hooks hooks)
    : m_document(document), m_hooks(std::move(hooks)),
      m_copy(copiesFolder() / (QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".json")),
      m_lock(lockFor(m_copy))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(autosaveMilliseconds);
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingMilliseconds);
    connect(&document, &Document::modelChanged, this, [this] {
        if (!m_pause.isActive() && (m_document.modified() || m_lock.isLocked()))
            m_pause.start();
    });
    connect(&m_pause, &QTimer::timeout, this, &Safeguard::writeCopy);
    for (const auto signal : {&Document::replaced, &Document::saved})
        connect(&document, signal, this, &Safeguard::watchFile);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_settling.start(); });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] { m_settling.start(); });
    connect(&m_settling, &QTimer::timeout, this, [this] {
        watchFile();
        std::error_code absent;
        const fs::file_time_type written = fs::last_write_time(m_document.path(), absent);
        if (std::exchange(m_noticed, written) != written && written != m_document.written())
            m_hooks.changedOnDisk();
    });
}

void Safeguard::watchFile()
{
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    // A file that is replaced whole drops its watch, so its folder is watched too.
    for (const fs::path& path : {m_document.path(), m_document.path().parent_path()})
        if (std::error_code absent; fs::exists(path, absent))
            m_watcher.addPath(QString::fromStdString(path.string()));
}

void Safeguard::writeCopy()
{
    if (!m_writer)
        return;
    if (std::error_code failure; !m_lock.isLocked()) {
        fs::create_directories(copiesFolder(), failure);
        m_lock.tryLock();
    }
    const Value about = Value::object({{"path", m_document.path().string()},
                                       {"stem", m_document.stem()},
                                       {"folder", m_document.model().folder.string()},
                                       {"written", m_document.written().time_since_epoch().count()}});
    m_writer->start([this, about, model = m_document.model(),
                     modified = m_document.modified()](const std::stop_token&) -> Background::Answer {
        const Message failure = failureOf([&] {
            if (!modified)
                return removeQuietly(m_copy);
            Value copy = about;
            copy.set("model", modelText(model));
            writeFile(m_copy, toJson(copy));
        });
        return [this, failure] {
            if (!std::exchange(m_failing, !failure.empty()) && m_failing)
                m_hooks.failed(failure);
        };
    });
}

void Safeguard::close()
{
    m_pause.stop();
    m_writer.reset();
    removeQuietly(m_copy);
    m_lock.unlock();
}

std::vector<Leftover> Safeguard::leftovers()
{
    std::vector<Leftover> found;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(copiesFolder(), absent)) {
        QLockFile lock(lockFor(entry.path()));
        // However old it is, a lock holds for as long as its process lives.
        lock.setStaleLockTime(0);
        if (entry.path().extension() == ".json" && lock.tryLock())
            failureOf([&] { found.push_back({.file = entry.path(), .stem = readCopy(entry.path())["stem"].text()}); });
    }
    std::ranges::sort(found, std::greater(),
                      [&](const Leftover& one) { return fs::last_write_time(one.file, absent); });
    return found;
}

void Safeguard::discard(const Leftover& leftover)
{
    removeQuietly(leftover.file);
}

void Safeguard::recover(const Leftover& leftover)
{
    const Value copy = readCopy(leftover.file);
    Model model = parseModel(copy["model"].text(), leftover.file.string());
    model.folder = copy["folder"].text();
    m_document.restore(std::move(model), copy["path"].text(), copy["stem"].text(),
                       fs::file_time_type(fs::file_time_type::duration(copy["written"].integer())));
    // It becomes this window's copy, so there is no moment without one.
    std::error_code failure;
    if (!m_lock.isLocked())
        m_lock.tryLock();
    fs::rename(leftover.file, m_copy, failure);
}

} // namespace netloom::gui
