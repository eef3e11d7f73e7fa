#pragma once

#include "simulator/Simulator.h"

/// The settings of the simulated plug-in. A mistake in one throws, since a test would otherwise pass without its fault.
namespace netloom::test {

/// The usual machine if the text is empty.
Simulator::Machine machineWithMegabytes(std::string_view text);

/// Fit for `Simulator::inject`. The text is rules such as `cudnnRNNForward:failure:5+,cudaMalloc:out-of-memory:3`: a
/// call, a fault, and which of that call's turns it strikes, from 1. A `+` means that turn and all later ones. The
/// faults are refusal, failure, deferred, sticky, deferred-sticky and out-of-memory. The first rule that applies wins.
class FaultSchedule {
public:
    explicit FaultSchedule(std::string_view text);

    Simulator::Fault operator()(std::string_view call);

private:
    struct Rule {
        std::string call;
        Simulator::Fault fault = Simulator::Fault::None;
        std::size_t turn = 1;
        bool lasting = false;
        std::size_t seen = 0;
    };

    std::vector<Rule> m_rules;
};

} // namespace netloom::test
