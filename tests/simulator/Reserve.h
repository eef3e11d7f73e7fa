#pragma once

#include "simulator/Memory.h"
#include "simulator/Numbers.h"

namespace netloom::test::simulator {

using Fingerprint = std::uint64_t;

/// Of the values as floats. All NaNs are alike, and so are both zeros.
Fingerprint fingerprintOf(const Values& values);

/// What an RNN's reserve space holds ahead of its tape. It lies in device memory, so the order of the passes is checked
/// as the device meets them, and whatever else writes there is found out.
struct Reserve {
    enum class Stage : std::uint64_t { AfterForward = 0x464F5257415244, AfterBackwardData = 0x4241434B57415244 };

    Stage stage = Stage::AfterForward;
    /// What the forward pass was given, and gave.
    Fingerprint problem = 0;
    Fingerprint weights = 0;
    Fingerprint x = 0;
    Fingerprint y = 0;
    Fingerprint firstHidden = 0;
    Fingerprint firstCell = 0;
    Fingerprint tape = 0;

    static std::size_t bytesFor(Index tapeSize);
    void write(Range space, const Values& values);
    /// Fills `values`, whose size is the tape's. Throws a breach unless the space is as that stage left it.
    static Reserve read(Range space, Stage wanted, Fingerprint problem, Values& values);
};

} // namespace netloom::test::simulator
