#include "worker/SeatingWords.h"

#include "devices/Devices.h"
#include "theme/Words.h"

#include <QLocale>

namespace netloom::gui {

Message backendWord(std::string_view name)
{
    if (name == "cuda")
        return NL_TR("Seating", "GPU");
    return name == "cpu" ? NL_TR("Seating", "CPU") : backendTitle(name);
}

Message badgeOf(const Seat& seat)
{
    return seat.kernel.empty() ? backendWord(seat.backend) : Message::verbatim(seat.kernel);
}

Message millisecondsText(double milliseconds)
{
    // A clock's last digits are noise.
    const QString number = milliseconds < 0.1 ? QLocale().toString(milliseconds, 'f', 3) : measureText(milliseconds);
    return NL_TR("Seating", "{number} ms").with("number", number.toStdString());
}

namespace {

Message titleWithinRank(const Fallback& fallback)
{
    const StepDown& what = fallback.what;
    const auto between = [&](const Message& title) {
        return title.with("from", backendWord(what.from)).with("to", backendWord(what.to));
    };
    if (!what.layer && what.replayedSteps)
        return between(what.from == what.to ? NL_TR("Seating", "The run went on from a snapshot")
                                            : NL_TR("Seating", "The run went on from a snapshot: {from} → {to}"));
    if (!what.layer)
        return between(what.from == what.to ? NL_TR("Seating", "The network stepped down: still on {from}")
                                            : NL_TR("Seating", "The network stepped down: {from} → {to}"));

    const Message moved = NL_TR("Seating", "{layer} stepped down: {from} → {to}").withName("layer", *what.layer);
    if (what.from != what.to)
        return between(moved);
    if (!fallback.kernelBefore.empty() && !what.kernel.empty())
        return moved.with("from", fallback.kernelBefore).with("to", what.kernel);
    return between(NL_TR("Seating", "{layer} stepped down: still on {from}").withName("layer", *what.layer));
}

Message onRank(const StepDown& what, const Message& text)
{
    return what.rank ? NL_TR("Seating", "Rank {rank}: {title}").with("rank", *what.rank).with("title", text) : text;
}

} // namespace

Message titleOf(const Fallback& fallback)
{
    return onRank(fallback.what, titleWithinRank(fallback));
}

Message reasonOf(const StepDown& what)
{
    return onRank(what, what.reason);
}

Message momentOf(std::int64_t step)
{
    return step > 0 ? NL_TR("Seating", "At step {step}").with("step", step) : NL_TR("Seating", "Before the first step");
}

Message stepCostOf(const Fallback& fallback)
{
    const auto& [before, after] = fallback.stepTime;
    if (!after)
        return {};
    Message cost = NL_TR("Seating", "A step then took {after}");
    if (before)
        cost = (*after >= *before ? NL_TR("Seating", "A step then took {after}, up from {before}")
                                  : NL_TR("Seating", "A step then took {after}, down from {before}"))
                   .with("before", millisecondsText(*before));
    return cost.with("after", millisecondsText(*after));
}

} // namespace netloom::gui
