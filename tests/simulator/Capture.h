#pragma once

#include "simulator/Queue.h"

#include <thread>

namespace netloom::test::simulator {

/// A call that was captured.
struct Node {
    Work work;
    /// What an injected fault does to its first replay.
    Queue::Fate fate = Queue::Fate::Run;
};

/// In the order of the calls, which is one that their events allow.
using Graph = std::vector<Node>;

/// A capture that has begun and not ended.
struct Capture {
    const void* origin = nullptr;
    std::thread::id thread;
    /// The origin, and the streams that events have drawn in.
    std::map<const void*, Clock> streams;
    Graph graph;
    bool voided = false;

    /// Voids it, and throws a breach.
    [[noreturn]] void refuse(std::string_view reason, Outcome outcome = Outcome::IllegalInCapture);
    Outcome add(Work work, Queue::Fate fate);
};

/// Null if the stream is not being captured.
Capture* captureOf(const void* stream);
/// The one that takes this work in place of the queue, or null. Throws a breach if the work cannot be captured.
Capture* captureFor(const Work& work);
/// Throws a breach if the call allocates, frees or waits while this thread is capturing.
void requireLegalInCapture(std::string_view call);
/// Throws a breach if the stream is being captured, by any thread.
void requireNotCaptured(const void* stream);
/// Throws a breach if the event was last recorded in a capture, and so marks nothing that the device does.
void requireRealEvent(const Object& event);

} // namespace netloom::test::simulator
