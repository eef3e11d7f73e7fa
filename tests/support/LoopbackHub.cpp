#include "support/LoopbackHub.h"

#include <fmt/format.h>

#include <array>
#include <netinet/in.h>
#include <sys/socket.h>
#include <system_error>
#include <unistd.h>

namespace netloom::test {

LoopbackHub::LoopbackHub(Answerer answer)
    : m_answer(std::move(answer)), m_socket(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    sockaddr_in place{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof place;
    auto* general = reinterpret_cast<sockaddr*>(&place);
    if (m_socket < 0 || bind(m_socket, general, size) != 0 || listen(m_socket, 8) != 0 ||
        getsockname(m_socket, general, &size) != 0)
        throw std::system_error(errno, std::generic_category());
    m_port = ntohs(place.sin_port);
    m_thread = std::thread([this] {
        for (int connection = 0; (connection = accept4(m_socket, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;
             close(connection))
            serve(connection);
    });
}

LoopbackHub::~LoopbackHub()
{
    shutdown(m_socket, SHUT_RDWR);
    m_thread.join();
    close(m_socket);
}

void LoopbackHub::serve(int connection)
{
    std::string text;
    for (std::array<char, 1024> piece{}; text.find("\r\n\r\n") == std::string::npos;) {
        const ssize_t count = read(connection, piece.data(), piece.size());
        if (count <= 0)
            return;
        text.append(piece.data(), count);
    }
    const std::size_t start = text.find(' ') + 1;
    Request request{.target = text.substr(start, text.find(' ', start) - start)};
    if (constexpr std::string_view range = "Range: bytes="; text.find(range) != std::string::npos)
        request.from = std::stoul(text.substr(text.find(range) + range.size()));
    {
        const std::scoped_lock lock(m_mutex);
        m_requests.push_back(request);
    }
    const std::string answer = m_answer(request);
    send(connection, answer.data(), answer.size(), MSG_NOSIGNAL);
}

std::vector<LoopbackHub::Request> LoopbackHub::requests() const
{
    const std::scoped_lock lock(m_mutex);
    return m_requests;
}

std::string LoopbackHub::file(const std::string& bytes, std::size_t from)
{
    const std::string range =
        from == 0 ? "" : fmt::format("Content-Range: bytes {}-{}/{}\r\n", from, bytes.size() - 1, bytes.size());
    return fmt::format("HTTP/1.1 {} OK\r\nConnection: close\r\n{}Content-Length: {}\r\n\r\n", from == 0 ? 200 : 206,
                       range, bytes.size() - from) +
           bytes.substr(from);
}

std::string LoopbackHub::status(int code, const std::string& headers)
{
    return fmt::format("HTTP/1.1 {} Other\r\nConnection: close\r\n{}Content-Length: 0\r\n\r\n", code, headers);
}

} // namespace netloom::test
