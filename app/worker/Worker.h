#pragma once

#include "document/Background.h"
#include "training/Commands.h"
#include "training/Look.h"
#include "worker/Seating.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <deque>

namespace netloom {
class RunJob;
class RunViewer;
struct TrainingOptions;
} // namespace netloom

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
    /// Below 1 while a frozen start is run once on every sample.
    double cachedShare = 1;
};

/// The window's run: trained on a thread of its own, or followed in its folder. No call waits for that thread.
class Worker : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, Running, Paused, Stopping, Ended };

    Worker();
    /// Stops its own run and waits for that to write a checkpoint.
    ~Worker() override;

    /// A new run, a branch or a resumed run, as the options say.
    void start(const Model& model, const TrainingOptions& options);
    /// Reads a stored run's events, and follows it while another process trains it.
    void load(const Model& model, const std::filesystem::path& folder);
    void pause();
    void resume();
    /// Trains on one batch, and pauses.
    void stepOnce();
    void stop();
    void saveCheckpoint();
    void change(SettingChange change);
    /// Forgets the run, and stops it if it is its own.
    void clear();
    /// Keeps `look` up to date, in detail for the layer at that path if it is not empty. Nothing ends that.
    void watch(std::optional<std::string> layer);

    State state() const { return m_state; }
    bool active() const { return m_state != State::Idle && m_state != State::Ended; }
    bool steerable() const { return m_state == State::Running || m_state == State::Paused; }
    /// Whether the events come from a folder, and not from training.
    bool stored() const { return m_stored; }
    const std::filesystem::path& folder() const { return m_folder; }
    const Progress& progress() const { return m_progress; }
    /// Absent while it runs, and for a stored run that was cut off.
    const std::optional<event::End>& end() const { return m_end; }
    const Seating& seating() const { return m_seating; }
    /// The run's model, with the changes made before a step.
    Model model(std::int64_t beforeStep = INT64_MAX) const;
    /// The step of the newest. 0 if there is none.
    std::int64_t lastCheckpoint() const { return m_lastCheckpoint; }
    const std::optional<Look>& look() const { return m_look; }
    /// Why there is no look.
    const Message& lookFault() const { return m_lookFault; }

Q_SIGNALS:
    /// What was drawn from earlier events no longer holds.
    void cleared();
    void eventsArrived(const std::vector<netloom::Event>& events);
    void cacheGrew();
    void seatsChanged();
    void stateChanged();
    /// A setting has changed, or a change has been refused.
    void steered();
    void checkpointSaved();
    void looked();
    void told(const netloom::Message& notice);
    /// The run could not begin, or broke off.
    void failed(const netloom::event::End& failure);

private:
    struct Sample {
        double seconds = 0;
        std::int64_t step = 0;
        std::int64_t samples = 0;
    };

    void launch(const Model& model, const std::filesystem::path& folder, bool stored);
    void forgetEvents();
    void poll();
    void drain();
    void note(const std::vector<Event>& events);
    void noteLength(std::int64_t totalSteps);
    void noteStep(std::int64_t step, const event::Step& done);
    void finish(const std::optional<event::End>& refusal);
    void lookIfDue();
    void takeLook(std::optional<Look> look, double seconds);
    void enter(State state);

    State m_state = State::Idle;
    bool m_stored = false;
    std::filesystem::path m_folder;
    /// As the run began.
    Model m_model;
    /// The run to show again if one that goes on from it cannot begin.
    std::optional<std::pair<Model, std::filesystem::path>> m_former;
    bool m_isQuiet = false;
    std::vector<SettingChange> m_changes;
    Progress m_progress;
    std::int64_t m_stepsPerEpoch = 1;
    std::int64_t m_lastCheckpoint = 0;
    std::deque<Sample> m_recent;
    std::optional<event::End> m_end;
    Seating m_seating;

    QTimer m_timer;
    QElapsedTimer m_drained;
    /// Of the GUI thread, at the last drain.
    double m_busySeconds = 0;

    std::optional<std::string> m_watched;
    std::optional<Look> m_look;
    Message m_lookFault;
    bool m_isLooking = false;
    QDeadlineTimer m_nextLook;
    /// Only the looker's thread touches what this points to.
    std::shared_ptr<std::unique_ptr<RunViewer>> m_viewer;
    Background m_looker;

    std::unique_ptr<RunJob> m_job;
    /// Forgotten runs that are still winding down.
    std::vector<std::unique_ptr<RunJob>> m_leaving;
};

/// `runs` beside the model's file, or in the user's data if it has none.
std::filesystem::path runsFolder(const std::filesystem::path& modelFile);

} // namespace netloom::gui
