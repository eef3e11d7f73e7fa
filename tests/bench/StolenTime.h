#pragma once

#include <array>
#include <cmath>
#include <fstream>
#include <string>

namespace netloom {

/// The share of a virtual machine's working time that its host has given to others since this was made.
class StolenTime {
public:
    /// Empty if it is too little to explain a slow result.
    std::string remark() const
    {
        const Ticks now = read();
        const double stolen = now.stolen - m_start.stolen;
        const double share = stolen / (stolen + now.worked - m_start.worked);
        return share >= 0.05 ? " (the host withheld " + std::to_string(std::lround(100 * share)) + "% of the time)"
                             : "";
    }

private:
    struct Ticks {
        double worked = 0;
        double stolen = 0;
    };

    static Ticks read()
    {
        std::ifstream file("/proc/stat");
        std::string name;
        std::array<double, 8> columns{};
        file >> name;
        for (double& column : columns)
            file >> column;
        const auto [user, nice, system, idle, waiting, interrupts, softInterrupts, stolen] = columns;
        return {.worked = user + nice + system + interrupts + softInterrupts, .stolen = stolen};
    }

    Ticks m_start = read();
};

} // namespace netloom
