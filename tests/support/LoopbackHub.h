#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace netloom::test {

/// Stands in for Hugging Face, or for a proxy, on 127.0.0.1. It answers one request at a time.
class LoopbackHub {
public:
    struct Request {
        /// A path, or for a proxy a whole address.
        std::string target;
        /// Where its range starts.
        std::size_t from = 0;
    };
    /// Gives all the bytes to send, after which the connection is closed.
    using Answerer = std::function<std::string(const Request&)>;

    explicit LoopbackHub(Answerer answer);
    LoopbackHub(const LoopbackHub&) = delete;
    LoopbackHub& operator=(const LoopbackHub&) = delete;
    ~LoopbackHub();

    std::string address() const { return "http://127.0.0.1:" + std::to_string(m_port); }
    std::vector<Request> requests() const;

    /// The file from that byte on.
    static std::string file(const std::string& bytes, std::size_t from = 0);
    /// Each of the headers ends its own line.
    static std::string status(int code, const std::string& headers = {});

private:
    void serve(int connection);

    Answerer m_answer;
    int m_socket;
    int m_port = 0;
    mutable std::mutex m_mutex;
    std::vector<Request> m_requests;
    std::thread m_thread;
};

} // namespace netloom::test
