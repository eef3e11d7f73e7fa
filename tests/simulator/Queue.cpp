#include "simulator/Queue.h"

#include "simulator/State.h"

#include <utility>

namespace netloom::test::simulator {

Ticket Queue::add(Work work, Fate fate)
{
    m_entries.push_back({.work = std::move(work), .fate = fate, .ticket = ++m_lastTicket});
    return m_lastTicket;
}

void Queue::run(const void* stream, Ticket last)
{
    for (Entry& entry : std::exchange(m_entries, {})) {
        if (m_poisoned)
            return;
        const bool onStream = !stream || !entry.work.stream || entry.work.stream == stream;
        if (onStream && entry.ticket <= last)
            carryOut(entry);
        else
            m_entries.push_back(std::move(entry));
    }
}

void Queue::carryOut(const Entry& entry)
{
    if (entry.fate == Fate::Poison)
        return poison();
    m_failed = m_failed || entry.fate == Fate::SpoilAndReport;
    try {
        entry.fate == Fate::Run ? entry.work.run() : entry.work.spoil();
    } catch (const Breach& breach) {
        // Work that follows a failure reads junk, such as an index of -1, and the caller has not been told yet.
        if (!m_failed)
            state().report(entry.work.name, breach.text);
        if (breach.outcome != Outcome::Poisoned)
            entry.work.spoil();
        else if (!m_failed)
            poison();
    }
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
