#include "sweep/Dispatch.h"

#include "base/Json.h"

#include <thread>

using namespace std::chrono_literals;

namespace netloom {
namespace {

constexpr auto topic = Transport::Topic::Trial;
constexpr auto pollingGap = 5ms;

Value valueOf(const Assignment& assignment)
{
    return Value::object(
        {{"trial", assignment.number}, {"sweep", assignment.number > 0 ? assignment.state.toValue() : Value()}});
}

Assignment assignmentFrom(const Value& letter)
{
    const std::int64_t number = letter["trial"].integer();
    return {.state = number > 0 ? SweepState::fromValue(letter["sweep"], "rank") : SweepState(), .number = number};
}

} // namespace

Dispatcher::Dispatcher(std::filesystem::path folder, const SweepWatcher& watcher, std::stop_token stop)
    : m_folder(std::move(folder)), m_watcher(watcher), m_stop(std::move(stop)), m_state(SweepState::of(m_folder))
{
}

void Dispatcher::note(const SweepTrial& trial)
{
    m_state.save(m_folder);
    m_watcher.onTrial(m_state, trial);
}

Assignment Dispatcher::next(Assignment last, bool wantsNoMore)
{
    const std::scoped_lock lock(m_mutex);
    if (last.number > 0)
        note(m_state.trials.at(last.number - 1) = last.trial());
    while (m_handedOut < m_state.trials.size() && m_state.trials[m_handedOut].isOver())
        ++m_handedOut;
    if (m_handedOut == m_state.trials.size() || wantsNoMore)
        return {};
    SweepTrial& trial = m_state.trials[m_handedOut++];
    trial.status = SweepTrial::Status::Running;
    note(trial);
    return {.state = m_state, .number = trial.number};
}

void Dispatcher::serve(Ranks& ranks, const std::stop_token& quit)
{
    for (int working = ranks.count() - 1; working > 0 && !quit.stop_requested();) {
        ranks.checkOthers();
        const std::optional<Transport::Letter> letter = ranks.collect(topic);
        if (!letter) {
            std::this_thread::sleep_for(pollingGap);
            continue;
        }
        const Value request = parseJson(letter->text, "rank");
        const Assignment given = next(assignmentFrom(request), request["last"].flag() || m_stop.stop_requested());
        ranks.post(letter->from, topic, toJson(valueOf(given)));
        working -= given.number == 0 ? 1 : 0;
    }
}

Assignment askLeader(Ranks& ranks, const Assignment& last, bool wantsNoMore)
{
    Value request = valueOf(last);
    request.set("last", wantsNoMore);
    ranks.post(0, topic, toJson(request));
    for (;; std::this_thread::sleep_for(pollingGap))
        if (const std::optional<Transport::Letter> letter = ranks.collect(topic))
            return assignmentFrom(parseJson(letter->text, "rank"));
}

} // namespace netloom
