#include "worker/Worker.h"

#include "document/BlockLibrary.h"
#include "graph/Edits.h"
#include "theme/Words.h"
#include "training/Course.h"
#include "training/RunJob.h"
#include "training/RunViewer.h"

#include <ctime>
#include <utility>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

constexpr int pollMilliseconds = 30;
constexpr std::size_t mostEventsAtOnce = 8192;
constexpr double speedSeconds = 5;
/// Drawing and looking each leave the run all but about a fortieth of its time.
constexpr double gapInCosts = 40;

double busySeconds()
{
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return double(used.tv_sec) + 1e-9 * double(used.tv_nsec);
}

} // namespace

Worker::Worker()
{
    m_timer.setInterval(pollMilliseconds);
    connect(&m_timer, &QTimer::timeout, this, &Worker::poll);
}

Worker::~Worker() = default;

void Worker::start(const Model& model, const TrainingOptions& options)
{
    const bool goesOn = options.resume || !options.parent.empty();
    auto former = goesOn && m_state != State::Idle ? std::optional(std::pair(m_model, m_folder)) : std::nullopt;
    std::unique_ptr<RunJob> parent = options.parent.empty() ? nullptr : std::move(m_job);
    // The model in a run's file has other ids than the one that the canvas shows.
    launch(options.resume && former ? former->first : model, options.folder, false);
    m_former = std::move(former);
    m_job = std::make_unique<RunJob>(model, options, std::move(parent));
    enter(State::Running);
}

void Worker::load(const Model& model, const fs::path& folder)
{
    launch(model, folder, true);
    m_job = std::make_unique<RunJob>(m_folder);
    enter(State::Ended);
}

void Worker::launch(const Model& model, const fs::path& folder, bool stored)
{
    // Either may be this object's own.
    auto kept = std::pair(model, folder);
    clear();
    std::tie(m_model, m_folder) = std::move(kept);
    m_seating = Seating(m_model.root);
    m_stored = stored;
    m_viewer = std::make_shared<std::unique_ptr<RunViewer>>();
    m_drained.start();
    m_timer.start();
}

void Worker::pause()
{
    if (m_state != State::Running)
        return;
    m_job->push(Command::Pause);
    enter(State::Paused);
}

void Worker::resume()
{
    if (m_state != State::Paused)
        return;
    m_job->push(Command::Resume);
    enter(State::Running);
}

void Worker::stepOnce()
{
    if (!steerable())
        return;
    m_job->push(Command::OneStep);
    enter(State::Paused);
}

void Worker::stop()
{
    if (!active())
        return;
    if (m_stored)
        m_job->push(Command::Stop);
    else
        m_job->stop();
    enter(State::Stopping);
}

void Worker::saveCheckpoint()
{
    if (steerable())
        m_job->push(Command::Save);
}

void Worker::change(SettingChange change)
{
    if (steerable())
        m_job->push(std::move(change));
}

void Worker::clear()
{
    // At once, since views that are told of the clearing may still try to steer.
    m_state = State::Idle;
    std::erase_if(m_leaving, [](const auto& job) { return job->isDone(); });
    if (m_job) {
        m_job->stop();
        m_leaving.push_back(std::move(m_job));
    }
    m_timer.stop();
    m_looker.cancel();
    m_isLooking = false;
    m_viewer.reset();
    m_former.reset();
    m_isQuiet = false;
    m_folder.clear();
    m_model = {};
    forgetEvents();
    enter(State::Idle);
}

void Worker::forgetEvents()
{
    m_changes.clear();
    m_progress = {};
    m_lastCheckpoint = 0;
    m_recent.clear();
    m_end.reset();
    m_seating = Seating(m_model.root);
    m_look.reset();
    m_lookFault = {};
    Q_EMIT cleared();
    Q_EMIT seatsChanged();
}

Model Worker::model(std::int64_t beforeStep) const
{
    Model model = m_model;
    // A log from elsewhere may name settings that its model lacks.
    for (const SettingChange& change : m_changes)
        if (change.step < beforeStep)
            failureOf([&] { model = setByPath(model, change.key, change.value); });
    return model;
}

void Worker::poll()
{
    const double gap =
        m_state == State::Running ? std::clamp(gapInCosts * (busySeconds() - m_busySeconds), 0.1, 1.0) : 0;
    if (m_job && (m_job->isUrgent() || double(m_drained.elapsed()) >= 1000 * gap))
        drain();
    lookIfDue();
}

void Worker::drain()
{
    m_drained.start();
    m_busySeconds = busySeconds();
    RunJob::News news = m_job->take(mostEventsAtOnce);
    if (news.restarted)
        forgetEvents();
    note(news.events);
    if (news.cachedShare) {
        m_progress.cachedShare = *news.cachedShare;
        m_recent.clear();
        Q_EMIT cacheGrew();
    }
    if (news.look)
        takeLook(std::move(news.look), news.lookCost.count());
    if (!news.notices.empty()) {
        Message all = news.notices.front();
        for (const Message& notice : std::span(news.notices).subspan(1))
            all = Message::verbatim(translated(all).toStdString() + " " + translated(notice).toStdString());
        Q_EMIT steered();
        Q_EMIT told(all);
    }
    if (news.paused && steerable())
        enter(*news.paused ? State::Paused : State::Running);
    if (news.done) {
        m_state = State::Stopping;
        m_job.reset();
    }
    if (news.done || news.live == false)
        finish(news.refusal);
    else if (news.live && !active())
        enter(State::Running);
    m_isQuiet = m_isQuiet && news.live != true;
}

void Worker::note(const std::vector<Event>& events)
{
    const std::size_t changes = m_changes.size();
    const std::int64_t checkpoint = m_lastCheckpoint;
    bool reseated = false;
    for (const Event& event : events) {
        reseated |= m_seating.add(event);
        if (const auto* step = std::get_if<event::Step>(&event.what)) {
            noteStep(event.step, *step);
        } else if (const auto* start = std::get_if<event::Start>(&event.what)) {
            m_end.reset();
            m_stepsPerEpoch = std::max<std::int64_t>(1, start->stepsPerEpoch);
            noteLength(start->totalSteps);
        } else if (const auto* change = std::get_if<event::Change>(&event.what)) {
            noteLength(change->totalSteps);
            if (change->key != stepsKey)
                m_changes.push_back({.key = change->key, .value = change->value, .step = event.step});
        } else if (std::holds_alternative<event::Checkpoint>(event.what)) {
            m_lastCheckpoint = event.step;
        } else if (const auto* end = std::get_if<event::End>(&event.what)) {
            m_end = *end;
        }
    }
    if (reseated)
        Q_EMIT seatsChanged();
    if (!events.empty())
        Q_EMIT eventsArrived(events);
    if (m_changes.size() != changes || reseated)
        Q_EMIT steered();
    if (m_lastCheckpoint != checkpoint)
        Q_EMIT checkpointSaved();
}

void Worker::noteLength(std::int64_t totalSteps)
{
    m_progress.totalSteps = totalSteps;
    m_progress.epochs = totalSteps > 0 ? (totalSteps - 1) / m_stepsPerEpoch + 1 : 0;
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

void Worker::finish(const std::optional<event::End>& refusal)
{
    if (!m_stored)
        m_isLooking = false;
    const std::optional<event::End> outcome = refusal ? refusal : m_end;
    if (!refusal || !m_seating.backend().empty())
        enter(State::Ended);
    else if (m_former)
        load(m_former->first, m_former->second);
    else
        clear();
    // What a run came to long ago must not hide why it could not go on.
    if (std::exchange(m_isQuiet, refusal && m_job))
        return;
    if (outcome && outcome->status == RunStatus::Failed)
        Q_EMIT failed(*outcome);
    else if (outcome && !outcome->reason.empty())
        Q_EMIT told(outcome->reason);
}

void Worker::watch(std::optional<std::string> layer)
{
    m_watched = std::move(layer);
    lookIfDue();
}

void Worker::lookIfDue()
{
    if (!m_watched || m_isLooking || m_progress.step == 0 || m_state == State::Stopping)
        return;
    const bool isOwn = !m_stored && active();
    // The folder's weights are those of its last checkpoint, until the run has ended.
    const std::int64_t step = isOwn || m_end ? m_progress.step : m_lastCheckpoint;
    const bool isOtherLayer = !m_look || (!m_watched->empty() && m_look->layer != *m_watched);
    // One that failed would only fail again.
    const bool isOld =
        m_look && m_look->samples > 0 && m_look->step < step && (m_state != State::Running || m_nextLook.hasExpired());
    if (step == 0 || (!isOtherLayer && !isOld))
        return;
    m_isLooking = true;
    if (isOwn)
        return m_job->push(Command::lookAt(*m_watched));
    m_looker.start([this, viewer = m_viewer, folder = m_folder, step, layer = *m_watched](const std::stop_token& stop) {
        Look look{.step = step, .layer = layer};
        const Message fault = failureOf([&] {
            if (!*viewer)
                *viewer = std::make_unique<RunViewer>(folder, stop);
            look = (*viewer)->look(step, layer);
        });
        return [this, look, fault] {
            m_lookFault = fault;
            takeLook(look, 0);
        };
    });
}

void Worker::takeLook(std::optional<Look> look, double seconds)
{
    m_isLooking = false;
    // The first also pays for making the observer.
    m_nextLook.setRemainingTime(qRound64(1000 * std::max(0.5, m_look ? gapInCosts * seconds : 0)));
    m_look = std::move(look);
    Q_EMIT looked();
}

void Worker::enter(State state)
{
    m_state = state;
    Q_EMIT stateChanged();
}

fs::path runsFolder(const fs::path& modelFile)
{
    return (modelFile.empty() ? userFolder() : modelFile.parent_path()) / "runs";
}

} // namespace netloom::gui
