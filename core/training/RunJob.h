#pragma once

#include "training/Trainer.h"

#include <chrono>
#include <thread>

namespace netloom {

/// A run on a thread of its own, for a caller that must never wait: it pushes commands and takes the news.
class RunJob {
public:
    struct News {
        /// All earlier events are void.
        bool restarted = false;
        std::vector<Event> events;
        std::vector<Message> notices;
        std::optional<bool> paused;
        /// As `TrainingOptions::onCaching` gives it.
        std::optional<double> cachedShare;
        std::optional<Look> look;
        /// How long that look kept the run from training.
        std::chrono::duration<double> lookCost{};
        /// Whether another process is writing a followed run. It comes after that run's events so far.
        std::optional<bool> live;
        /// The thread has ended, and this is the last news.
        bool done = false;
        /// Why it could not begin, or could not read on.
        std::optional<event::End> refusal;
    };

    /// Trains. A resumed run first tells its stored events. A branch ends `parent` only once it has read its
    /// checkpoint, which the last one of `parent` might otherwise prune.
    RunJob(const Model& model, const TrainingOptions& options, std::shared_ptr<RunJob> parent = nullptr);
    /// Follows a run's folder until it is stopped, and hands commands on to the process that writes it.
    explicit RunJob(const std::filesystem::path& folder);
    /// Stops, and waits for a run to write its checkpoint.
    ~RunJob() { stop(); }

    void push(Command command);
    void stop() { m_stop.request_stop(); }
    News take(std::size_t mostEvents);
    /// Whether there is more to take than a few steps.
    bool isUrgent() const;
    bool isDone() const;

private:
    using Clock = std::chrono::steady_clock;

    void launch(std::function<void()> work);
    void train(const Model& model, TrainingOptions options);
    void follow(const std::filesystem::path& folder);
    void change(const std::function<void(News&)>& edit);
    void post(Event event);
    /// Waits while the caller is far behind, so that a long log is never in memory whole.
    void postStored(Event event);

    CommandQueue m_commands;
    std::stop_source m_stop;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_taken;
    std::deque<Event> m_events;
    News m_news;
    bool m_isUrgent = false;
    /// When the last event or command came: a look begins no earlier.
    Clock::time_point m_lastActivity;
    std::jthread m_thread;
};

} // namespace netloom
