#pragma once

#include "base/Message.h"

#include <QObject>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace netloom::gui {

/// Runs one job at a time off the GUI thread. Only the newest job's answer is delivered.
class Background {
public:
    /// Runs on the GUI thread.
    using Answer = std::function<void()>;
    using Job = std::function<Answer(const std::stop_token& stop)>;

    Background();
    ~Background();

    /// Asks the job before it to stop.
    void start(Job job);
    /// Asks the job to stop, and drops its answer.
    void cancel();
    bool busy() const { return m_busy; }

private:
    void work(const std::stop_token& closing);

    QObject m_receiver;
    bool m_busy = false;
    std::mutex m_mutex;
    std::condition_variable_any m_arrived;
    Job m_waiting;
    std::stop_source m_newest;
    std::jthread m_thread;
};

/// The message of whatever `action` throws, for a job to put in its answer. Empty if all went well.
Message failureOf(const std::function<void()>& action);

} // namespace netloom::gui
