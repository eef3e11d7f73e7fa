#include "hub/Fetch.h"

#include "base/Text.h"
#include "hub/PartialFile.h"
#include "hub/Request.h"
#include "hub/Sha256.h"

#include <thread>
#include <utility>

namespace fs = std::filesystem;

namespace netloom::hub {
namespace {

constexpr long rangeRefused = 416;

Error errorAbout(const File& file, const Message& message)
{
    return Error(message.with("file", file.title()).with("url", file.url()));
}

void throwIfStopped(const File& file, const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw errorAbout(file, NL_TR("Hub", "The download of {file} was stopped. The next one goes on from there."));
}

void requireOnline(const File& file)
{
    if (isOffline())
        throw errorAbout(file, NL_TR("Hub", "No sound copy of {file} is in the cache, and HF_HUB_OFFLINE forbids a "
                                            "download. Unset that, or name a folder that holds the file."));
}

/// Older encoders have no settings for their tokenizer.
bool isDoneWithout(const File& file, const Response& response)
{
    return response.status == 404 && file.name == casingName && file.sha256.empty();
}

void requireFile(const File& file, const Response& response)
{
    if (response.hasFile())
        return;
    const long status = response.status;
    const Message message = status == 0 ? NL_TR("Hub", "{file} cannot be downloaded from {url}: {cause}. Check the "
                                                       "network and the proxy, or name a folder that holds the file.")
                            : status == 401 || status == 403
                                ? NL_TR("Hub", "{url} was refused, with the status {status}. The model may be "
                                               "misspelt, private or gated. A folder that holds {file} serves instead.")
                            : status == 404
                                ? NL_TR("Hub", "There is nothing at {url} (status {status}). Check the model's name "
                                               "and revision, and that it has this file.")
                                : NL_TR("Hub", "{url} was answered with the status {status}. Try again later.");
    throw errorAbout(file, message.with("cause", response.failure).with("status", std::to_string(status)));
}

/// Empty if no cache has one.
fs::path soundCopy(const File& file)
{
    const auto isSound = [&](const fs::path& path) { return file.sha256.empty() || sha256Of(path) == file.sha256; };
    const fs::path found = file.find();
    return found.empty() || isSound(found) ? found : fs::path();
}

class Download {
public:
    Download(const File& file, const FetchOptions& options) : m_file(file), m_options(options), m_part(file.ownPath())
    {
    }

    fs::path run()
    {
        using namespace std::chrono_literals;
        while (!m_part.tryToHold()) {
            throwIfStopped(m_file, m_options.stop);
            m_options.onProgress({.bytes = m_file.bytes, .isWaiting = true});
            std::this_thread::sleep_for(100ms);
        }
        if (fs::path copy = soundCopy(m_file); !copy.empty())
            return copy;

        // What an earlier attempt left may be the fault, so the whole gets a chance of its own.
        for (bool isResumed = m_part.size() > 0;; isResumed = false) {
            complete();
            const Message fault = faultOfWhole();
            if (fault.empty())
                break;
            m_part.clear();
            if (!isResumed)
                throw errorAbout(m_file, fault);
        }
        m_part.finish();
        return m_file.ownPath();
    }

private:
    const std::string& checksum() const { return m_file.sha256.empty() ? m_toldChecksum : m_file.sha256; }

    /// Tries again after a cut, as long as that gains ground.
    void complete()
    {
        constexpr int mostAttempts = 5;
        for (int attempt = 1; m_file.bytes == 0 || m_part.size() < m_file.bytes; ++attempt) {
            const std::int64_t before = m_part.size();
            const Response response = ask();
            throwIfStopped(m_file, m_options.stop);
            if (std::exchange(m_mustRestart, false) || (response.status == rangeRefused && before > 0)) {
                m_part.clear();
                continue;
            }
            if (isDoneWithout(m_file, response)) {
                m_part.clear();
                return m_part.append("{}");
            }
            requireFile(m_file, response);
            if (response.failure.empty() && m_part.size() >= response.bytes)
                return;
            if (m_part.size() <= before || attempt >= mostAttempts)
                throw errorAbout(
                    m_file,
                    NL_TR("Hub",
                          "The download of {file} broke off after {size}: {cause}. The next one goes on from there.")
                        .with("size", byteCount(double(m_part.size())))
                        .with("cause", response.failure.empty() ? NL_TR("Hub", "the server sent only a part")
                                                                : Message::verbatim(response.failure)));
        }
    }

    Response ask()
    {
        bool hasBegun = false;
        const auto receive = [&](const Response& response, std::string_view piece) {
            if (!std::exchange(hasBegun, true) && !begin(response))
                return false;
            if (m_part.size() + std::ssize(piece) > mostBytes()) {
                m_part.clear();
                throw errorAbout(m_file,
                                 NL_TR("Hub", "What came from {url} is larger than {file} can be, so it was dropped."));
            }
            m_part.append(piece);
            m_options.onProgress({.done = m_part.size(), .bytes = m_file.bytes > 0 ? m_file.bytes : response.bytes});
            return !m_options.stop.stop_requested();
        };
        return request(m_file.url(), m_part.size(), receive, m_options.stop);
    }

    /// False if the body cannot be joined to what is there.
    bool begin(const Response& response)
    {
        m_toldChecksum = response.sha256;
        if (response.start == 0)
            m_part.clear();
        // Without a checksum, nothing would show that a branch has moved on between two parts.
        const bool joins =
            response.start == m_part.size() && (response.start == 0 || !checksum().empty() || m_file.isImmutable());
        if (!joins && m_part.size() == 0)
            throw errorAbout(m_file, NL_TR("Hub", "{url} gave another part of the file than was asked for."));
        m_mustRestart = !joins;

        std::error_code unknown;
        const auto room = double(fs::space(m_part.path(), unknown).available);
        if (const auto needed = double(response.bytes - m_part.size()); !unknown && needed > room)
            throw errorAbout(m_file,
                             NL_TR("Hub", "{file} needs {needed} in {folder}, but the disk has only {room} free.")
                                 .with("needed", byteCount(needed))
                                 .with("folder", m_part.path().parent_path().string())
                                 .with("room", byteCount(room)));
        return joins;
    }

    std::int64_t mostBytes() const
    {
        constexpr std::int64_t longestText = 64 << 20;
        return m_file.bytes > 0 ? m_file.bytes : m_file.name == weightsName ? INT64_MAX : longestText;
    }

    Message faultOfWhole() const
    {
        if (const std::string found = checksum().empty() ? "" : sha256Of(m_part.path()); found != checksum())
            return NL_TR("Hub", "What came from {url} has the wrong checksum, so it was dropped. Its SHA-256 is "
                                "{found}, and should be {wanted}.")
                .with("found", found)
                .with("wanted", checksum());
        try {
            m_options.check(m_part.path());
            return {};
        } catch (const Error& error) {
            return NL_TR("Hub", "What came from {url} cannot be used, so it was dropped. {cause}")
                .with("cause", error.message());
        }
    }

    const File& m_file;
    const FetchOptions& m_options;
    PartialFile m_part;
    std::string m_toldChecksum;
    bool m_mustRestart = false;
};

} // namespace

fs::path fetch(const File& file, const FetchOptions& options)
{
    if (fs::path copy = soundCopy(file); !copy.empty())
        return copy;
    requireOnline(file);
    return Download(file, options).run();
}

std::int64_t sizeOf(const File& file, const std::stop_token& stop)
{
    requireOnline(file);
    if (file.bytes > 0)
        return file.bytes;
    // Not every server on the way answers a HEAD.
    const Response response = request(file.url(), 0, [](const Response&, std::string_view) { return false; }, stop);
    throwIfStopped(file, stop);
    if (isDoneWithout(file, response))
        return 0;
    requireFile(file, response);
    return response.bytes;
}

} // namespace netloom::hub
