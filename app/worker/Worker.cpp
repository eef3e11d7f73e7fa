#include "worker/Worker.h"

#include "document/BlockLibrary.h"
#include "engine/Engine.h"
#include "storage/RunFolder.h"
#include "training/Trainer.h"

#include <atomic>
#include <mutex>
#include <thread>
#include <utility>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

constexpr int drainMilliseconds = 80;
constexpr double speedSeconds = 5;

} // namespace

struct Worker::Job {
    CommandQueue commands;
    std::stop_source stop;
    std::mutex mutex;
    std::vector<Event> events;
    /// Read only once `done` is set.
    Message refusal;
    std::optional<std::int64_t> fittingBatchSize;
    std::atomic<bool> done = false;
    std::jthread thread;

    ~Job() { stop.request_stop(); }

    void post(const Event& event)
    {
        const std::scoped_lock lock(mutex);
        events.push_back(event);
    }

    std::vector<Event> take()
    {
        const std::scoped_lock lock(mutex);
        return std::exchange(events, {});
    }
};

Worker::Worker()
{
    m_timer.setInterval(drainMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Worker::drain);
}

Worker::~Worker() = default;

void Worker::start(const Model& model, const TrainingOptions& options)
{
    launch(model, options.folder, false, [model, options](Job& job) {
        train(model, options, [&job](const Event& event) { job.post(event); }, job.commands, job.stop.get_token());
    });
}

void Worker::load(const Model& model, const fs::path& folder)
{
    launch(model, folder, true, [folder](Job& job) {
        for (const Event& event : readEvents(RunFolder::open(folder).eventsFile()))
            job.post(event);
    });
}

void Worker::launch(const Model& model, const fs::path& folder, bool stored, std::function<void(Job&)> work)
{
    clear();
    m_seating = Seating(model.root);
    m_folder = folder;
    m_stored = stored;
    m_job = std::make_unique<Job>();
    m_job->thread = std::jthread([&job = *m_job, work = std::move(work)] {
        try {
            work(job);
        } catch (const OutOfDeviceMemory& error) {
            job.refusal = error.message();
            if (error.fittingSamples > 0)
                job.fittingBatchSize = error.fittingSamples;
        } catch (const Error& error) {
            job.refusal = error.message();
        } catch (const std::bad_alloc&) {
            job.refusal = NL_TR("Worker", "This machine ran out of memory.");
        } catch (const std::exception& failure) {
            job.refusal = Message::verbatim(failure.what());
        }
        job.done = true;
    });
    m_timer.start();
    enter(stored ? State::Ended : State::Running);
}

void Worker::pause()
{
    if (m_state != State::Running)
        return;
    m_job->commands.push(Command::Pause);
    enter(State::Paused);
}

void Worker::resume()
{
    if (m_state != State::Paused)
        return;
    m_job->commands.push(Command::Resume);
    enter(State::Running);
}

void Worker::stop()
{
    if (!active())
        return;
    m_job->stop.request_stop();
    enter(State::Stopping);
}

void Worker::clear()
{
    std::erase_if(m_leaving, [](const auto& job) { return job->done.load(); });
    if (m_job) {
        m_job->stop.request_stop();
        m_leaving.push_back(std::move(m_job));
    }
    m_timer.stop();
    m_folder.clear();
    m_progress = {};
    m_recent.clear();
    m_end.reset();
    m_seating = {};
    Q_EMIT cleared();
    Q_EMIT seatsChanged();
    enter(State::Idle);
}

void Worker::drain()
{
    // Read first, so that no event can slip in between the last take and the end.
    const bool done = m_job->done;
    const std::vector<Event> events = m_job->take();
    bool reseated = false;
    for (const Event& event : events) {
        reseated |= m_seating.add(event);
        if (const auto* start = std::get_if<event::Start>(&event.what))
            noteStart(*start);
        else if (const auto* step = std::get_if<event::Step>(&event.what))
            noteStep(event.step, *step);
        else if (const auto* end = std::get_if<event::End>(&event.what))
            m_end = *end;
    }
    if (reseated)
        Q_EMIT seatsChanged();
    if (!events.empty())
        Q_EMIT eventsArrived(events);
    if (!done)
        return;

    const event::End refusal{
        .status = RunStatus::Failed, .reason = m_job->refusal, .fittingBatchSize = m_job->fittingBatchSize};
    m_job.reset();
    m_timer.stop();
    if (!refusal.reason.empty() && m_seating.backend().empty())
        clear();
    else
        enter(State::Ended);
    if (!refusal.reason.empty())
        Q_EMIT failed(refusal);
    else if (m_end && m_end->status == RunStatus::Failed)
        Q_EMIT failed(*m_end);
}

void Worker::noteStart(const event::Start& start)
{
    m_progress.totalSteps = start.totalSteps;
    if (start.stepsPerEpoch > 0)
        m_progress.epochs = (start.totalSteps + start.stepsPerEpoch - 1) / start.stepsPerEpoch;
}

void Worker::noteStep(std::int64_t step, const event::Step& done)
{
    m_progress.step = step;
    m_progress.epoch = done.epoch;
    m_progress.seconds = done.seconds;
    m_recent.push_back({.seconds = done.seconds,
                        .step = step,
                        .samples = (m_recent.empty() ? 0 : m_recent.back().samples) + done.samples});
    while (m_recent.size() > 2 && done.seconds - m_recent.front().seconds > speedSeconds)
        m_recent.pop_front();
    const Sample& first = m_recent.front();
    if (const double elapsed = done.seconds - first.seconds; elapsed > 0 && step > first.step) {
        m_progress.samplesPerSecond = double(m_recent.back().samples - first.samples) / elapsed;
        m_progress.secondsLeft = double(m_progress.totalSteps - step) * elapsed / double(step - first.step);
    }
}

void Worker::enter(State state)
{
    m_state = state;
    Q_EMIT stateChanged();
}

fs::path freshRunFolder(const fs::path& modelFile, const std::string& stem)
{
    return RunFolder::freePath((modelFile.empty() ? userFolder() : modelFile.parent_path()) / "runs", stem);
}

} // namespace netloom::gui
