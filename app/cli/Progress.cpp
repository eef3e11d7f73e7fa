#include "cli/Progress.h"

#include "base/Json.h"
#include "cli/Output.h"
#include "cli/StatusLine.h"
#include "devices/Devices.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace netloom::cli {
namespace {

std::string clockText(double seconds)
{
    const std::int64_t whole = std::llround(seconds);
    if (whole < 3600)
        return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

} // namespace

void Progress::show(const Event& event)
{
    m_steps = event.step;
    if (repeatsAnotherRank(event))
        return;
    std::visit([this](const auto& what) { this->show(what); }, event.what);
}

/// Hundreds of ranks may fall back alike.
bool Progress::repeatsAnotherRank(const Event& event)
{
    std::string text;
    if (const auto* fallback = std::get_if<event::Fallback>(&event.what); fallback && fallback->rank) {
        StepDown anywhere = *fallback;
        anywhere.rank.reset();
        text = stepDownText(anywhere).english();
    }
    if (std::exchange(m_lastFallback, text) == text && !text.empty()) {
        ++m_ranksAlike;
        return true;
    }
    if (const int more = std::exchange(m_ranksAlike, 0); more > 0)
        say("Fallback: the same on " + counted(more, "more rank"));
    return false;
}

void Progress::show(const event::Start& start)
{
    m_start = start;
    say(fmt::format("Training on {}{}: {} for {}, with {} for validation", backendTitle(start.backend).english(),
                    start.ranks > 1 ? " with " + counted(start.ranks, "rank") : "",
                    counted(start.trainingSamples, "sample"), counted(start.totalSteps, "step"),
                    counted(start.validationSamples, "sample")));
    if (m_steps > 0)
        say("Going on from step " + std::to_string(m_steps));
}

void Progress::show(const event::Step& step)
{
    constexpr double redrawSeconds = 0.1;
    m_seconds = step.seconds;
    m_first = m_first.value_or(std::pair(m_steps, step.seconds));
    if (!step.placements.empty())
        showCosts(step.placements);
    if (!isOnTerminal() || step.seconds - m_drawnAt < redrawSeconds)
        return;
    m_drawnAt = step.seconds;
    drawStatus(fmt::format("{}  {}  {}  loss {:#.4g}", barText(double(m_steps) / double(m_start.totalSteps)),
                           timeLeft(step.seconds), epochText(step.epoch), step.loss));
}

void Progress::show(const event::Epoch& epoch)
{
    m_lastEpoch = epoch;
    m_drawnAt = -1;
    std::string line = epochText(epoch.epoch) + ": " + scoresText(epoch.training);
    if (epoch.validation)
        line += "; validation " + scoresText(*epoch.validation);
    say(isOnTerminal() || m_steps >= m_start.totalSteps ? line : line + "; " + timeLeft(m_seconds));
}

void Progress::show(const event::Fallback& fallback)
{
    say("Fallback: " + stepDownText(fallback).english());
    // Only the first rank's steps are timed.
    if (m_start.totalSteps > 0 && fallback.rank.value_or(0) == 0)
        m_awaitingCost.insert(fallback.layer.value_or(""));
}

void Progress::showCosts(const std::vector<event::Placement>& placements)
{
    const auto timeOf = [](const std::vector<event::Placement>& timed, const std::string& layer) {
        double milliseconds = 0;
        for (const event::Placement& placed : timed)
            milliseconds += layer.empty() || placed.layer == layer ? placed.forwardMs + placed.backwardMs : 0;
        return milliseconds;
    };
    for (const std::string& layer : std::exchange(m_awaitingCost, {})) {
        std::string line = fmt::format("Cost: {} now takes {:.3g} ms a step",
                                       layer.empty() ? "the whole network" : layer, timeOf(placements, layer));
        if (!m_timed.empty())
            line += fmt::format(", against {:.3g} ms before", timeOf(m_timed, layer));
        say(line);
    }
    m_timed = placements;
}

void Progress::show(const event::Change& change)
{
    m_start.totalSteps = change.totalSteps;
    say(fmt::format("After step {}: {} changes from {} to {}", m_steps, change.key, toJson(change.before),
                    toJson(change.value)));
}

void Progress::show(const event::End&)
{
    drawStatus("");
}

void Progress::say(const std::string& line)
{
    drawStatus("");
    printMessage(line);
}

std::string Progress::epochText(std::int64_t epoch) const
{
    const std::int64_t perEpoch = std::max<std::int64_t>(m_start.stepsPerEpoch, 1);
    return fmt::format("epoch {}/{}", epoch, (m_start.totalSteps + perEpoch - 1) / perEpoch);
}

std::string Progress::timeLeft(double secondsSoFar) const
{
    const auto [firstStep, firstSeconds] = m_first.value_or(std::pair(m_steps, secondsSoFar));
    const double perStep = (secondsSoFar - firstSeconds) / double(std::max<std::int64_t>(m_steps - firstStep, 1));
    return clockText(perStep * double(std::max<std::int64_t>(m_start.totalSteps - m_steps, 0))) + " left";
}

} // namespace netloom::cli
