#include "simulator/Queue.h"

#include "simulator/State.h"

#include <algorithm>
#include <utility>

namespace netloom::test::simulator {

Ticket Clock::of(const void* stream) const
{
    const auto found = m_tickets.find(stream);
    return found == m_tickets.end() ? 0 : found->second;
}

void Clock::advance(const void* stream, Ticket ticket)
{
    m_tickets[stream] = std::max(of(stream), ticket);
}

void Clock::join(const Clock& other)
{
    for (const auto& [stream, ticket] : other.m_tickets)
        advance(stream, ticket);
}

void Queue::add(Work work, Fate fate)
{
    Entry added{.work = std::move(work), .fate = fate, .ticket = ++m_lastTicket};
    Clock& clock = m_clocks[added.work.stream];
    clock.advance(added.work.stream, added.ticket);
    // What has left the queue was waited for by the host, and so comes before all later work.
    for (Entry& other : m_entries) {
        if (other.work.stream == added.work.stream || other.ticket <= clock.of(other.work.stream))
            continue;
        other.contested.insert(other.contested.end(), added.work.claims.begin(), added.work.claims.end());
        added.contested.insert(added.contested.end(), other.work.claims.begin(), other.work.claims.end());
    }
    m_entries.push_back(std::move(added));
}

Clock Queue::endOf(const void* stream) const
{
    Clock end;
    for (const auto& [owner, clock] : m_clocks) {
        if (!stream || !owner || owner == stream)
            end.join(clock);
    }
    return end;
}

void Queue::runTo(const Clock& point)
{
    for (Entry& entry : std::exchange(m_entries, {})) {
        if (m_poisoned)
            return;
        if (entry.ticket > point.of(entry.work.stream)) {
            m_entries.push_back(std::move(entry));
            continue;
        }
        state().memory.contest(std::move(entry.contested));
        carryOut(entry.work, entry.fate);
        state().memory.contest({});
    }
}

void Queue::carryOut(const Work& work, Fate fate)
{
    if (fate == Fate::Poison || m_poisoned)
        return poison();
    m_failed = m_failed || fate == Fate::SpoilAndReport;
    try {
        fate == Fate::Run ? work.run() : work.spoil();
    } catch (const Breach& breach) {
        // Work that follows a failure reads junk, such as an index of -1, and the caller has not been told yet.
        if (!m_failed)
            state().report(work.name, breach.text);
        if (breach.outcome != Outcome::Poisoned)
            work.spoil();
        else if (!m_failed)
            poison();
    }
    if (state().memory.takeTrespass() && !m_failed)
        state().report(work.name, "it touches memory that another stream writes, with no event between them");
}

Outcome Queue::takeOutcome()
{
    if (m_poisoned)
        return Outcome::Poisoned;
    return std::exchange(m_failed, false) ? Outcome::Failed : Outcome::Success;
}

void Queue::poison()
{
    m_poisoned = true;
    m_entries.clear();
}

} // namespace netloom::test::simulator
