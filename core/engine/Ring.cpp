#include "engine/Ring.h"

using namespace std::chrono_literals;

namespace netloom {

Failure Ring::open(Accelerator& accelerator)
{
    std::string invitation;
    Failure failure = accelerator.prepareRing(m_ranks.leads() ? &invitation : nullptr);
    m_isWorthOpening = !m_ranks.any(failure.has_value());
    if (!m_isWorthOpening)
        return failure;
    failure = accelerator.openRing(m_ranks.gather(invitation).front(), m_ranks.rank(), m_ranks.count(), m_device);
    m_isWorthOpening = !m_ranks.any(failure.has_value());
    ++m_serial;
    if (m_isWorthOpening)
        m_watcher = std::jthread(std::bind_front(&Ring::watch, this));
    else
        close();
    return failure;
}

void Ring::watch(const std::stop_token& stop)
{
    for (; !stop.stop_requested(); std::this_thread::sleep_for(10ms))
        while (const std::optional<Transport::Letter> alarm = m_ranks.collect(Transport::Topic::Alarm))
            if (alarm->text == std::to_string(m_serial))
                m_device->cut();
}

void Ring::soundAlarm()
{
    for (int rank = 0; rank < m_ranks.count(); ++rank)
        if (rank != m_ranks.rank())
            m_ranks.post(rank, Transport::Topic::Alarm, std::to_string(m_serial));
    // The cut may wait for the other ranks' cuts, and it is the watcher's calls that carry the letters out meanwhile.
    m_device->cut();
    close();
}

void Ring::close()
{
    m_watcher = {};
    m_device.reset();
}

} // namespace netloom
