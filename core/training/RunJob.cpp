#include "training/RunJob.h"

#include "engine/Engine.h"
#include "storage/EventLog.h"
#include "storage/RunFolder.h"

#include <utility>

namespace fs = std::filesystem;
using namespace std::chrono_literals;

namespace netloom {
namespace {

constexpr std::size_t longQueue = 8192;
constexpr auto readingGap = 200ms;

} // namespace

RunJob::RunJob(const Model& model, const TrainingOptions& options, std::shared_ptr<RunJob> parent)
{
    launch([this, model, own = options, parent = std::move(parent)]() mutable {
        std::shared_ptr<RunJob> former = std::move(parent);
        own.onParentRead = [&former] { former.reset(); };
        train(model, own);
    });
}

RunJob::RunJob(const fs::path& folder)
{
    launch([this, folder] { follow(folder); });
}

void RunJob::launch(std::function<void()> work)
{
    m_thread = std::jthread([this, work = std::move(work)] {
        std::optional<event::End> refusal = event::End{.status = RunStatus::Failed};
        try {
            work();
            refusal.reset();
        } catch (const OutOfDeviceMemory& error) {
            refusal->reason = error.message();
            if (error.fittingSamples > 0)
                refusal->fittingBatchSize = error.fittingSamples;
        } catch (const std::exception&) {
            refusal->reason = currentFailure();
        }
        change([&](News& news) {
            news.done = true;
            news.refusal = refusal;
        });
    });
}

void RunJob::train(const Model& model, TrainingOptions options)
{
    options.onCaching = [this](double share) { change([&](News& news) { news.cachedShare = share; }); };
    options.tell =
        options.inform = [this](const Message& notice) { change([&](News& news) { news.notices.push_back(notice); }); };
    options.onPause = [this](bool paused) { change([&](News& news) { news.paused = paused; }); };
    options.onLook = [this](Look look) {
        change([&](News& news) {
            news.look = std::move(look);
            news.lookCost = Clock::now() - m_lastActivity;
        });
    };
    bool owesPast = options.resume;
    const auto sink = [&](const Event& event) {
        // By its first event the log has been cut back to the checkpoint, and ends with that event.
        if (std::exchange(owesPast, false))
            forEachEvent(RunFolder::open(options.folder).eventsFile(), std::bind_front(&RunJob::postStored, this));
        else
            post(event);
    };
    netloom::train(model, options, sink, m_commands, m_stop.get_token());
}

void RunJob::follow(const fs::path& folder)
{
    const RunFolder run = RunFolder::open(folder);
    EventReader reader(run.eventsFile());
    std::optional<bool> told;
    while (!m_stop.stop_requested()) {
        // Asked first, so that a run is never called dead before its last events are read.
        const bool live = run.isLive();
        EventReader::Piece piece = reader.next();
        if (piece.restarted)
            change([&](News& news) {
                m_events.clear();
                news.restarted = true;
            });
        for (Event& event : piece.events)
            postStored(std::move(event));
        if (!piece.isLast)
            continue;
        if (std::exchange(told, live) != live || piece.restarted)
            change([&](News& news) { news.live = live; });
        m_commands.wait(readingGap, m_stop.get_token());
        while (const std::optional<Command> command = m_commands.poll())
            if (live)
                postCommand(run.inboxFolder(), *command);
    }
}

void RunJob::change(const std::function<void(News&)>& edit)
{
    const std::scoped_lock lock(m_mutex);
    edit(m_news);
    m_isUrgent = true;
}

void RunJob::post(Event event)
{
    const std::scoped_lock lock(m_mutex);
    m_isUrgent |= std::holds_alternative<event::Start>(event.what) || std::holds_alternative<event::Change>(event.what);
    m_events.push_back(std::move(event));
    m_lastActivity = Clock::now();
}

void RunJob::postStored(Event event)
{
    std::unique_lock lock(m_mutex);
    if (m_taken.wait(lock, m_stop.get_token(), [this] { return m_events.size() < longQueue; }))
        m_events.push_back(std::move(event));
}

void RunJob::push(Command command)
{
    const std::scoped_lock lock(m_mutex);
    m_lastActivity = Clock::now();
    m_commands.push(std::move(command));
}

RunJob::News RunJob::take(std::size_t mostEvents)
{
    const std::scoped_lock lock(m_mutex);
    News news;
    m_isUrgent = m_events.size() > mostEvents;
    if (m_isUrgent)
        news.restarted = std::exchange(m_news.restarted, false);
    else
        news = std::exchange(m_news, {.done = m_news.done});
    const auto end = m_events.begin() + std::ptrdiff_t(std::min(mostEvents, m_events.size()));
    news.events.assign(std::make_move_iterator(m_events.begin()), std::make_move_iterator(end));
    m_events.erase(m_events.begin(), end);
    m_taken.notify_one();
    return news;
}

bool RunJob::isUrgent() const
{
    const std::scoped_lock lock(m_mutex);
    return m_isUrgent || m_events.size() >= longQueue / 2;
}

bool RunJob::isDone() const
{
    const std::scoped_lock lock(m_mutex);
    return m_news.done;
}

} // namespace netloom
