#pragma once

#include <string>
#include <string_view>

namespace netloom::test::simulator {

/// How a call ends. Each library has its own code for it.
enum class Outcome {
    Success,
    BadArgument,
    Misaligned,
    Unsupported,
    Failed,
    Poisoned,
    OutOfMemory,
    NoDriver,
    NoDevice,
    NoContext,
    BadImage,
    UnknownName,
    WrongState,
    IllegalInCapture,
    CaptureVoided,
    Unjoined,
    Isolated,
    CapturedEvent,
    WrongThread
};

/// Thrown where the contract is broken, and caught before it leaves the simulator.
struct Breach {
    Outcome outcome = Outcome::BadArgument;
    std::string text;
};

inline void require(bool holds, std::string_view otherwise, Outcome outcome = Outcome::BadArgument)
{
    if (!holds)
        throw Breach{.outcome = outcome, .text = std::string(otherwise)};
}

/// For a sentence about one argument.
inline void require(bool holds, std::string_view subject, std::string_view otherwise,
                    Outcome outcome = Outcome::BadArgument)
{
    if (!holds)
        throw Breach{.outcome = outcome, .text = std::string(subject).append(" ").append(otherwise)};
}

inline void requireSupport(bool holds, std::string_view otherwise)
{
    require(holds, otherwise, Outcome::Unsupported);
}

} // namespace netloom::test::simulator
