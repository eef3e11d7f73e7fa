#include "worker/Seating.h"

#include "document/Document.h"

#include <algorithm>

namespace netloom::gui {

Seating::Seating(const Graph& trained)
{
    for (const auto& layer : trained.layers)
        m_ids.emplace(layer->name, layer->id);
}

bool Seating::add(const Event& event)
{
    if (const auto* start = std::get_if<event::Start>(&event.what)) {
        // A resumed run has asked every back end anew.
        for (Seat& seat : m_seats)
            seat.fallbacks.clear();
        m_backend = start->backend;
        m_ranks = start->ranks;
        place(start->placements, false);
    } else if (const auto* step = std::get_if<event::Step>(&event.what); step && !step->placements.empty()) {
        noteTimes(step->placements);
    } else if (const auto* fallback = std::get_if<event::Fallback>(&event.what)) {
        noteFallback(event.step, *fallback);
    } else {
        return false;
    }
    return true;
}

const Seat* Seating::seatOf(LayerId id) const
{
    const auto found = m_byId.find(id);
    return found == m_byId.end() ? nullptr : &m_seats[found->second];
}

const Seat* Seating::seatOf(const AnalysedLayer& layer) const
{
    return layer.scope == rootScope ? seatOf(layer.source) : seatCalled(layer.path);
}

const Seat* Seating::seatCalled(const std::string& path) const
{
    const auto found = m_byName.find(path);
    return found == m_byName.end() ? nullptr : &m_seats[found->second];
}

Seat& Seating::takeSeat(const std::string& path)
{
    const auto [entry, isNew] = m_byName.emplace(path, m_seats.size());
    if (isNew) {
        m_seats.push_back({.layer = path});
        if (const auto known = m_ids.find(path); known != m_ids.end()) {
            m_seats.back().id = known->second;
            m_byId.emplace(known->second, entry->second);
        }
    }
    return m_seats[entry->second];
}

void Seating::place(const std::vector<event::Placement>& placements, bool timed)
{
    for (const event::Placement& placement : placements) {
        Seat& seat = takeSeat(placement.layer);
        seat.backend = placement.backend;
        seat.kernel = placement.kernel;
        seat.forwardMs = placement.forwardMs;
        seat.backwardMs = placement.backwardMs;
        seat.timed = timed;
    }
}

void Seating::noteTimes(const std::vector<event::Placement>& placements)
{
    place(placements, true);
    m_stepMs = 0;
    for (const event::Placement& placement : placements)
        *m_stepMs += placement.forwardMs + placement.backwardMs;
    for (; m_firstUntimed < m_fallbacks.size(); ++m_firstUntimed) {
        Fallback& fallback = m_fallbacks[m_firstUntimed];
        fallback.stepTime.after = m_stepMs;
        if (fallback.what.layer && fallback.what.rank.value_or(0) == 0)
            if (const double taken = takeSeat(*fallback.what.layer).milliseconds(); taken > 0)
                fallback.layerTime.after = taken;
    }
}

void Seating::noteFallback(std::int64_t step, const StepDown& what)
{
    m_fallbacks.push_back({.step = step, .what = what, .stepTime = {.before = m_stepMs}});
    // The seats and their times are the first rank's.
    if (what.rank > 0) {
        if (what.layer)
            takeSeat(*what.layer).fallbacks.push_back(m_fallbacks.size() - 1);
        return;
    }
    if (!what.layer) {
        moveNetwork(what);
        return;
    }
    Seat& seat = takeSeat(*what.layer);
    // The start already shows where a refusal while planning has put the layer.
    if (seat.backend == what.from && (what.from != what.to || seat.kernel != what.kernel))
        m_fallbacks.back().kernelBefore = seat.kernel;
    if (seat.milliseconds() > 0)
        m_fallbacks.back().layerTime.before = seat.milliseconds();
    move(seat, what, what.kernel);
}

void Seating::moveNetwork(const StepDown& what)
{
    // A smaller workspace, say, leaves every layer where it is.
    if (what.from == what.to)
        return;
    if (m_backend == what.from)
        m_backend = what.to;
    // If the back end was given up while planning, the start already shows the layers on the next one.
    const bool shown = !m_stepMs && std::ranges::find(m_seats, what.from, &Seat::backend) == m_seats.end();
    for (Seat& seat : m_seats)
        if (seat.backend == (shown ? what.to : what.from))
            move(seat, what, shown ? seat.kernel : std::string());
}

void Seating::move(Seat& seat, const StepDown& what, std::string kernel)
{
    seat.backend = what.to;
    seat.kernel = std::move(kernel);
    seat.timed = false;
    seat.fallbacks.push_back(m_fallbacks.size() - 1);
}

const Seat* selectedSeat(const Document& document, const Seating& seating)
{
    const AnalysedLayer* layer = document.level().find(document.selection().only());
    return layer ? seating.seatOf(*layer) : nullptr;
}

} // namespace netloom::gui
