#include "storage/EventLog.h"

#include "base/Files.h"
#include "base/Json.h"

#include <algorithm>
#include <fstream>

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr std::int64_t pieceBytes = 1 << 18;
constexpr std::size_t tailBytes = 1024;
constexpr std::size_t longestLine = 256 << 20;

/// Fewer where the file ends.
std::string bytesAt(std::ifstream& file, std::int64_t offset, std::int64_t count)
{
    std::string bytes(count, '\0');
    file.clear();
    bytes.resize(file.seekg(offset).read(bytes.data(), count).gcount());
    return bytes;
}

std::int64_t endOfLastLine(const fs::path& path, std::int64_t mostBytes)
{
    std::error_code absent;
    const auto size = std::int64_t(fs::file_size(path, absent));
    std::ifstream file(path, std::ios::binary);
    for (std::int64_t end = absent ? 0 : std::min(size, mostBytes); end > 0; end -= pieceBytes) {
        const std::int64_t start = std::max<std::int64_t>(0, end - pieceBytes);
        const std::string bytes = bytesAt(file, start, end - start);
        if (bytes.empty())
            throw readError(path, errno);
        if (const std::size_t last = bytes.rfind('\n'); last != std::string::npos)
            return start + std::int64_t(last) + 1;
    }
    return 0;
}

} // namespace

EventLog::EventLog(const fs::path& path, std::int64_t mostBytes) : m_file(path, endOfLastLine(path, mostBytes)) {}

void EventLog::append(const Event& event)
{
    m_file.append(toJson(eventValue(event)) + "\n");
}

EventReader::Piece EventReader::next()
{
    std::ifstream file(m_path, std::ios::binary);
    if (!file)
        throw readError(m_path, errno);
    Piece piece{.restarted = bytesAt(file, m_offset - std::ssize(m_tail), std::ssize(m_tail)) != m_tail};
    const std::int64_t offset = piece.restarted ? 0 : m_offset;
    std::string text;
    do {
        const std::string more = bytesAt(file, offset + std::ssize(text), pieceBytes);
        piece.isLast = std::ssize(more) < pieceBytes;
        text += more;
        if (text.size() > longestLine)
            throw Error(
                NL_TR("Runs", "{file} is damaged: one of its lines does not end.").with("file", m_path.string()));
    } while (!piece.isLast && text.find('\n', text.size() - pieceBytes) == std::string::npos);

    std::size_t start = 0;
    for (std::size_t end = 0; (end = text.find('\n', start)) != std::string::npos; start = end + 1)
        if (auto event = eventFrom(parseJson(std::string_view(text).substr(start, end - start), m_path.string())))
            piece.events.push_back(std::move(*event));
    m_offset = offset + std::int64_t(start);
    m_tail = (piece.restarted ? "" : m_tail) + text.substr(0, start);
    m_tail.erase(0, m_tail.size() - std::min(m_tail.size(), tailBytes));
    return piece;
}

void forEachEvent(const fs::path& path, const std::function<void(const Event&)>& visit)
{
    EventReader reader(path);
    for (bool isLast = false; !isLast;) {
        const EventReader::Piece piece = reader.next();
        std::ranges::for_each(piece.events, std::cref(visit));
        isLast = piece.isLast;
    }
}

std::vector<Event> readEvents(const fs::path& path)
{
    std::vector<Event> events;
    forEachEvent(path, [&](const Event& event) { events.push_back(event); });
    return events;
}

} // namespace netloom
