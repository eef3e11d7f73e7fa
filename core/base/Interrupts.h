#pragma once

#include <thread>

namespace netloom {

/// Turns Ctrl-C, SIGTERM and a closed terminal into a stop request; asking again ends the process at once. Make it
/// before any other thread starts, so that they all leave those signals to it.
class Interrupts {
public:
    Interrupts();

    std::stop_token token() const { return m_requested.get_token(); }

private:
    std::stop_source m_requested;
    std::jthread m_watcher;
};

} // namespace netloom
