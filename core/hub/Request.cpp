#include "hub/Request.h"

#include "base/Text.h"
#include "base/Version.h"
#include "hub/HubFile.h"

#include <curl/curl.h>

#include <array>
#include <charconv>

namespace netloom::hub {
namespace {

/// The first number after `mark`, or 0.
std::int64_t numberAfter(std::string_view text, char mark)
{
    std::int64_t number = 0;
    if (const std::size_t digit = text.find_first_not_of(" \t", text.find(mark) + 1); digit != std::string_view::npos)
        std::from_chars(text.data() + digit, text.data() + text.size(), number);
    return number;
}

struct Transfer {
    const Receiver& receive;
    const std::stop_token& stop;
    Response response;
    std::exception_ptr thrown;

    /// Those of a proxy and of each redirect come first.
    void takeHeader(const std::string& line)
    {
        if (line.starts_with("http/")) {
            response = {.status = numberAfter(line, ' '), .sha256 = response.sha256};
        } else if (line.starts_with("content-length:") && response.status == 200) {
            response.bytes = numberAfter(line, ':');
        } else if (line.starts_with("content-range:") && response.status == 206) {
            response.start = numberAfter(std::string_view(line).substr(line.rfind("bytes") + 1), 's');
            response.bytes = numberAfter(line, '/');
        } else if (line.starts_with("x-linked-etag:")) {
            const std::size_t quote = line.find('"') + 1;
            if (std::string tag = line.substr(quote, line.rfind('"') - quote); isSha256(tag))
                response.sha256 = std::move(tag);
        }
    }

    /// No exception may pass through libcurl.
    template <class Action>
    std::size_t guarded(std::size_t count, const Action& action)
    {
        try {
            return action() ? count : 0;
        } catch (...) {
            thrown = std::current_exception();
            return 0;
        }
    }

    static std::size_t onHeader(char* bytes, std::size_t, std::size_t count, Transfer* self)
    {
        return self->guarded(count, [&] {
            self->takeHeader(lowerCase({bytes, count}));
            return true;
        });
    }

    static std::size_t onBody(char* bytes, std::size_t, std::size_t count, Transfer* self)
    {
        return self->guarded(count,
                             [&] { return self->response.hasFile() && self->receive(self->response, {bytes, count}); });
    }

    static int onTick(Transfer* self, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
    {
        return self->stop.stop_requested() ? 1 : 0;
    }
};

/// Empty for libcurl's own choice, which a bundle may not find on another distribution.
std::string certificates()
{
    for (const char* name : {"REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE"})
        if (std::string file = environmentText(name); !file.empty())
            return file;
    for (const char* file :
         {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/ca-bundle.pem"})
        if (std::error_code unknown; std::filesystem::exists(file, unknown))
            return file;
    return {};
}

long patienceSeconds()
{
    constexpr long usual = 30;
    const std::int64_t given = numberAfter(":" + environmentText("HF_HUB_DOWNLOAD_TIMEOUT"), ':');
    return given > 0 ? std::min<std::int64_t>(given, 3600) : usual;
}

} // namespace

Response request(const std::string& url, std::int64_t offset, const Receiver& receive, const std::stop_token& stop)
{
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    const std::unique_ptr<CURL, void (*)(CURL*)> handle(started == CURLE_OK ? curl_easy_init() : nullptr,
                                                        curl_easy_cleanup);
    if (!handle)
        return {.failure = curl_easy_strerror(CURLE_FAILED_INIT)};

    Transfer transfer{.receive = receive, .stop = stop};
    std::array<char, CURL_ERROR_SIZE> words{};
    const auto set = [&](CURLoption option, auto value) { curl_easy_setopt(handle.get(), option, value); };
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_USERAGENT, ("netloom/" + std::string(version())).c_str());
    // A redirect may not lead from a secure address to a plain one.
    const bool isSecure = lowerCase(url).starts_with("https:");
#if CURL_AT_LEAST_VERSION(7, 85, 0)
    set(CURLOPT_PROTOCOLS_STR, isSecure ? "https" : "http,https");
#else
    set(CURLOPT_PROTOCOLS, long(isSecure ? CURLPROTO_HTTPS : CURLPROTO_HTTP | CURLPROTO_HTTPS));
#endif
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, 10L);
    if (const std::string file = certificates(); !file.empty())
        set(CURLOPT_CAINFO, file.c_str());
    if (offset > 0)
        set(CURLOPT_RANGE, (std::to_string(offset) + "-").c_str());
    set(CURLOPT_CONNECTTIMEOUT, patienceSeconds());
    set(CURLOPT_LOW_SPEED_TIME, patienceSeconds());
    set(CURLOPT_LOW_SPEED_LIMIT, 1L);
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_ERRORBUFFER, words.data());
    set(CURLOPT_HEADERFUNCTION, &Transfer::onHeader);
    set(CURLOPT_WRITEFUNCTION, &Transfer::onBody);
    set(CURLOPT_XFERINFOFUNCTION, &Transfer::onTick);
    set(CURLOPT_NOPROGRESS, 0L);
    for (const CURLoption option : {CURLOPT_HEADERDATA, CURLOPT_WRITEDATA, CURLOPT_XFERINFODATA})
        set(option, &transfer);

    const CURLcode result = curl_easy_perform(handle.get());
    if (transfer.thrown)
        std::rethrow_exception(transfer.thrown);
    if (result != CURLE_OK)
        transfer.response.failure = words.front() != 0 ? words.data() : curl_easy_strerror(result);
    // Without the file's own answer, a status is only a proxy's or a redirect's.
    if (result != CURLE_OK && transfer.response.status < 400 && !transfer.response.hasFile())
        transfer.response.status = 0;
    return transfer.response;
}

} // namespace netloom::hub
