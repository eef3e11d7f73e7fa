#pragma once

#include "backend/Accelerator.h"
#include "ranks/Ranks.h"

#include <thread>

namespace netloom {

/// The ranks' ring of devices. A device that has failed can join no sum, and the others would wait for it for ever. So
/// its rank sounds an alarm, on which a thread of each of the others cuts the ring.
class Ring {
public:
    explicit Ring(Ranks& ranks) : m_ranks(ranks) {}

    /// Null unless it is open.
    DeviceRing* device() const { return m_device.get(); }
    /// False once it has failed by itself, on any rank.
    bool isWorthOpening() const { return m_isWorthOpening; }

    /// All ranks must call it. It opens on all or on none, and gives this rank's own trouble, if it had any.
    Failure open(Accelerator& accelerator);
    /// Closes it, and frees the ranks that are waiting in it. They must close it too.
    void soundAlarm();
    void close();
    void giveUp() { m_isWorthOpening = false; }

private:
    void watch(const std::stop_token& stop);

    Ranks& m_ranks;
    bool m_isWorthOpening = true;
    /// An alarm may arrive after its ring has been replaced.
    int m_serial = 0;
    std::unique_ptr<DeviceRing> m_device;
    /// Last, so that it ends first.
    std::jthread m_watcher;
};

} // namespace netloom
