#include "training/Run.h"

#include "training/Setup.h"

#include <utility>

using namespace std::chrono_literals;

namespace netloom {
namespace {

constexpr auto inboxGap = 200ms;

} // namespace

OpGraph Run::graphOf(const Course& course) const
{
    OpGraph graph = lowerWithLoss(course.model());
    applyClassNames(graph, course.model(), m_supply.data.preprocessing);
    return graph;
}

void Run::readInbox()
{
    if (!m_writer || Clock::now() - m_inboxRead < inboxGap)
        return;
    m_inboxRead = Clock::now();
    for (Command& command : collectCommands(m_writer->folder().inboxFolder()))
        m_commands.push(std::move(command));
}

void Run::obeyCommands()
{
    readInbox();
    // What follows a single step, a change or a look for instance, is meant for after that step.
    while (m_stepsAllowed == 0) {
        const std::optional<Command> command = (m_ranks ? m_sharedCommands : m_commands).poll();
        if (!command)
            return;
        obey(*command);
    }
}

void Run::obey(const Command& command)
{
    switch (command.kind) {
    case Command::Pause:
    case Command::Resume:
        return setPaused(command.kind == Command::Pause);
    case Command::OneStep:
        m_stepsAllowed = 1;
        return setPaused(true);
    case Command::Stop:
        m_isStopAsked = true;
        return;
    case Command::Save:
        return saveCheckpoint();
    case Command::Change:
        return enter(command.change);
    case Command::LookInside:
        return look(command.layer);
    }
}

void Run::setPaused(bool paused)
{
    if (std::exchange(m_isPaused, paused) != paused)
        m_options.onPause(paused);
}

void Run::waitWhilePaused()
{
    const Clock::time_point before = Clock::now();
    m_commands.wait(inboxGap, m_stop);
    m_started += Clock::now() - before;
}

void Run::enter(SettingChange change)
{
    try {
        const Course next = m_course->changed(change);
        m_supply.refuseBatchOfOne(graphOf(next), next.totalSteps());
    } catch (const Error& refusal) {
        return m_options.tell(refusal.message());
    }
    // On disk first: a run that is killed from here on makes the change again.
    m_start.record.add(std::move(change), m_changesMade, step());
    if (m_writer)
        m_start.record.save(m_writer->folder());
    while (isChangeDue())
        makeChange();
}

bool Run::isChangeDue() const
{
    const std::vector<SettingChange>& changes = m_start.record.changes;
    return m_changesMade < changes.size() && changes[m_changesMade].step <= step();
}

void Run::makeChange()
{
    const SettingChange& change = m_start.record.changes[m_changesMade];
    const Value before = m_course->valueOf(change.key);
    const std::int64_t stepsBefore = m_course->totalSteps();
    m_course = m_course->changed(change);
    if (m_course->totalSteps() != stepsBefore)
        m_standing.forgive();
    if (!isLimit(change.key)) {
        m_standing.doubtFrozen();
        m_observer.reset();
    }
    if (!isLimit(change.key) || !m_cache)
        followCourse();
    ++m_changesMade;
    emit(event::Change{
        .key = change.key, .value = change.value, .before = before, .totalSteps = m_course->totalSteps()});
}

Observer& Run::observer()
{
    if (!m_observer)
        m_observer.emplace(graphOf(*m_course), engineOptions(m_course->model(), m_ladder.backends));
    return *m_observer;
}

void Run::look(const std::string& layer)
{
    const Weights weights = m_engine->weights();
    Look seen{.step = step(), .layer = layer};
    // Looking needs memory of its own, and the want of that must not end the run.
    const std::optional<event::End> failed =
        failureOf([&] { seen = observer().look(weights, m_supply.batchToLookAt(), step(), layer); });
    if (failed) {
        m_observer.reset();
        m_options.tell(NL_TR("Training", "The layers cannot be shown. {cause}").with("cause", failed->reason));
    }
    m_options.onLook(std::move(seen));
}

} // namespace netloom
