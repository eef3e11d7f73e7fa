#include "base/Interrupts.h"

#include <chrono>
#include <csignal>

using namespace std::chrono_literals;

namespace netloom {

Interrupts::Interrupts()
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    // Under nohup the run is meant to outlive its terminal.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        sigaddset(&signals, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    // A reader that goes away must not cost the run.
    std::signal(SIGPIPE, SIG_IGN);

    m_watcher = std::jthread([this, signals](const std::stop_token& ending) {
        const std::stop_callback wake(ending, [watcher = pthread_self()] { pthread_kill(watcher, SIGINT); });
        std::chrono::steady_clock::time_point first;
        for (int received = 0; sigwait(&signals, &received) == 0 && !ending.stop_requested();) {
            constexpr int killedBySignal = 128;
            const auto now = std::chrono::steady_clock::now();
            // One request often arrives twice, for the process and for its group.
            if (m_requested.request_stop())
                first = now;
            else if (now - first > 1s)
                std::_Exit(killedBySignal + received);
        }
    });
}

} // namespace netloom
