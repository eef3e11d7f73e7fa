#pragma once

#include "simulator/Memory.h"

#include <cstdint>
#include <deque>
#include <functional>

namespace netloom::test::simulator {

struct Object;

/// A place in the order of all work.
using Ticket = std::uint64_t;

/// How far each stream must have come before some point is reached.
class Clock {
public:
    Ticket of(const void* stream) const;
    void advance(const void* stream, Ticket ticket);
    void join(const Clock& other);

private:
    std::map<const void*, Ticket> m_tickets;
};

/// What a call leaves for the device. It holds its arguments by value, so it can run later, or more than once.
struct Work {
    /// Null for work that every stream meets.
    const void* stream = nullptr;
    std::function<void()> run = [] {};
    /// Leaves NaN wherever `run` would write.
    std::function<void()> spoil = [] {};
    /// The call waits for it, since it touches pageable memory.
    bool blocks = false;
    /// Told each time that the work joins the queue.
    std::function<void()> accepted = [] {};
    /// What a violation calls it, where the call's name says too little.
    std::string_view name;
    /// The event that it records, or waits for.
    Object* records = nullptr;
    const Object* awaits = nullptr;
    /// Device memory that a copy or a fill writes. Work on another stream may not touch it without an event between.
    std::vector<Range> claims;
};

/// The work of all streams. None of it runs until the host waits for it, or for something that depends on it.
class Queue {
public:
    enum class Fate { Run, Spoil, SpoilAndReport, Poison };

    void add(Work work, Fate fate);
    /// Makes the stream's later work follow that point.
    void join(const void* stream, const Clock& point) { m_clocks[stream].join(point); }
    /// The point that the stream's work so far leads to, or that of all streams if it is null.
    Clock endOf(const void* stream) const;
    void runTo(const Clock& point);
    /// Runs it now. For the parts of work that is running.
    void carryOut(const Work& work, Fate fate);
    /// What a wait answers. An error that is not sticky is given once.
    Outcome takeOutcome();

    void poison();
    bool poisoned() const { return m_poisoned; }

private:
    struct Entry {
        Work work;
        Fate fate = Fate::Run;
        Ticket ticket = 0;
        /// The claims of work that hardware could run at the same time.
        std::vector<Range> contested;
    };

    std::deque<Entry> m_entries;
    std::map<const void*, Clock> m_clocks;
    Ticket m_lastTicket = 0;
    bool m_failed = false;
    bool m_poisoned = false;
};

} // namespace netloom::test::simulator
