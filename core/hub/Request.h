#pragma once

#include <functional>
#include <stop_token>
#include <string>

/// One GET, with libcurl: the only code that uses the network.
namespace netloom::hub {

struct Response {
    /// 0 if no server answered.
    long status = 0;
    /// Where the body starts in the file, and the size of the whole file, or 0 if that is not told.
    std::int64_t start = 0;
    std::int64_t bytes = 0;
    /// What the hub says of a large file before it redirects to it. Otherwise empty.
    std::string sha256;
    /// libcurl's words for why it did not get the whole body. Empty if it did.
    std::string failure;

    bool hasFile() const { return status == 200 || status == 206; }
};

/// Gets the next piece of the file, and says whether to go on. What it throws, `request` throws.
using Receiver = std::function<bool(const Response& response, std::string_view piece)>;

/// Asks for the bytes from `offset` on. It follows redirects, and the proxy that the environment names.
Response request(const std::string& url, std::int64_t offset, const Receiver& receive, const std::stop_token& stop);

} // namespace netloom::hub
