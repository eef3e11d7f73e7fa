#pragma once

#include "worker/Seating.h"

#include <QObject>
#include <QTimer>

#include <deque>

namespace netloom {
struct TrainingOptions;
}

namespace netloom::gui {

struct Progress {
    std::int64_t step = 0;
    std::int64_t totalSteps = 0;
    std::int64_t epoch = 0;
    std::int64_t epochs = 0;
    double seconds = 0;
    /// Over the last few seconds. Absent until two steps are done.
    std::optional<double> samplesPerSecond;
    std::optional<double> secondsLeft;
};

/// The window's run: live on a thread of its own, or read from a run folder. No call waits for that thread.
class Worker : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Running, Paused, Stopping, Ended };

    Worker();
    /// Stops the run and waits for it to write its weights.
    ~Worker() override;

    void start(const Model& model, const TrainingOptions& options);
    /// Reads a stored run's events, off the GUI thread too.
    void load(const Model& model, const std::filesystem::path& folder);
    void pause();
    void resume();
    void stop();
    /// Stops the run and forgets it.
    void clear();

    State state() const { return m_state; }
    bool active() const { return m_state != State::Idle && m_state != State::Ended; }
    /// Whether the events come from a folder, and not from training.
    bool stored() const { return m_stored; }
    const std::filesystem::path& folder() const { return m_folder; }
    const Progress& progress() const { return m_progress; }
    /// Absent while it runs, and for a stored run that was cut off.
    const std::optional<event::End>& end() const { return m_end; }
    const Seating& seating() const { return m_seating; }

Q_SIGNALS:
    /// What was drawn from earlier events no longer holds.
    void cleared();
    void eventsArrived(const std::vector<netloom::Event>& events);
    void seatsChanged();
    void stateChanged();
    /// The run could not begin, or broke off.
    void failed(const netloom::event::End& failure);

private:
    struct Job;
    struct Sample {
        double seconds = 0;
        std::int64_t step = 0;
        std::int64_t samples = 0;
    };

    void launch(const Model& model, const std::filesystem::path& folder, bool stored, std::function<void(Job&)> work);
    void drain();
    void noteStart(const event::Start& start);
    void noteStep(std::int64_t step, const event::Step& done);
    void enter(State state);

    State m_state = State::Idle;
    bool m_stored = false;
    std::filesystem::path m_folder;
    Progress m_progress;
    std::deque<Sample> m_recent;
    std::optional<event::End> m_end;
    Seating m_seating;
    QTimer m_timer;
    std::unique_ptr<Job> m_job;
    /// Forgotten runs that are still winding down.
    std::vector<std::unique_ptr<Job>> m_leaving;
};

/// A folder that does not exist yet, under `runs` beside the model's file, or in the user's data if it has none.
std::filesystem::path freshRunFolder(const std::filesystem::path& modelFile, const std::string& stem);

} // namespace netloom::gui
