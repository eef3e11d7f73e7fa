#include "document/Background.h"

#include <utility>

namespace netloom::gui {

Background::Background() : m_thread([this](const std::stop_token& closing) { work(closing); }) {}

Background::~Background()
{
    cancel();
}

void Background::cancel()
{
    const std::scoped_lock lock(m_mutex);
    m_waiting = nullptr;
    m_newest.request_stop();
    m_busy = false;
}

void Background::start(Job job)
{
    const std::scoped_lock lock(m_mutex);
    m_newest.request_stop();
    m_newest = {};
    m_waiting = std::move(job);
    m_busy = true;
    m_arrived.notify_one();
}

void Background::work(const std::stop_token& closing)
{
    std::unique_lock lock(m_mutex);
    while (m_arrived.wait(lock, closing, [this] { return bool(m_waiting); })) {
        Job job = std::exchange(m_waiting, nullptr);
        const std::stop_token stop = m_newest.get_token();
        lock.unlock();
        Answer answer;
        try {
            answer = job(stop);
        } catch (const std::exception& failure) {
            // Running out of memory here must not take the user's unsaved work with it.
            qWarning("A background check failed: %s", failure.what());
        }
        const auto deliver = [this, stop, answer = std::move(answer)] {
            if (stop.stop_requested())
                return;
            m_busy = false;
            if (answer)
                answer();
        };
        QMetaObject::invokeMethod(&m_receiver, deliver, Qt::QueuedConnection);
        // What a job holds may take long to free, and the GUI thread must not wait for that.
        job = nullptr;
        lock.lock();
    }
}

Message failureOf(const std::function<void()>& action)
{
    try {
        action();
        return {};
    } catch (const std::exception&) {
        return currentFailure();
    }
}

} // namespace netloom::gui
