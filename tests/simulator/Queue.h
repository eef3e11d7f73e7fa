#pragma once

#include "simulator/Outcome.h"

#include <cstdint>
#include <deque>
#include <functional>
#include <limits>

namespace netloom::test::simulator {

/// A place in the order of all work.
using Ticket = std::uint64_t;

/// What a call leaves for the device. It holds its arguments by value, so it can run later, or more than once.
struct Work {
    /// Null for work that every stream meets.
    const void* stream = nullptr;
    std::function<void()> run = [] {};
    /// Leaves NaN wherever `run` would write.
    std::function<void()> spoil = [] {};
    /// The call waits for it, since it touches pageable memory.
    bool blocks = false;
    /// Told the work's place, once it is accepted.
    std::function<void(Ticket)> accepted;
    /// What a violation calls it, where the call's name says too little.
    std::string_view name;
};

/// The work of all streams. None of it runs until the host waits.
class Queue {
public:
    enum class Fate { Run, Spoil, SpoilAndReport, Poison };

    Ticket add(Work work, Fate fate);
    /// Runs the work of one stream, or of all if it is null.
    void run(const void* stream, Ticket last = std::numeric_limits<Ticket>::max());
    /// What a wait answers. An error that is not sticky is given once.
    Outcome takeOutcome();

    void poison();
    bool poisoned() const { return m_poisoned; }

private:
    struct Entry {
        Work work;
        Fate fate = Fate::Run;
        Ticket ticket = 0;
    };

    void carryOut(const Entry& entry);

    std::deque<Entry> m_entries;
    Ticket m_lastTicket = 0;
    bool m_failed = false;
    bool m_poisoned = false;
};

} // namespace netloom::test::simulator
