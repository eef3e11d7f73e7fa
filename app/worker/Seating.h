#pragma once

#include "graph/Model.h"
#include "storage/Events.h"

#include <unordered_map>

namespace netloom {
struct AnalysedLayer;
}

namespace netloom::gui {

/// Milliseconds in the timed steps on either side of a fallback.
struct Slowdown {
    std::optional<double> before;
    std::optional<double> after;
};

/// A step down, with what the rest of the run tells about it.
struct Fallback {
    std::int64_t step = 0;
    StepDown what;
    /// The layer's badge until then. Empty if it never ran in that way.
    std::string kernelBefore;
    Slowdown layerTime;
    Slowdown stepTime;
};

/// Where one layer runs.
struct Seat {
    LayerId id = LayerId::None;
    /// Its name when the run began.
    std::string layer;
    std::string backend;
    /// Empty between a move of the whole network and the next timed step.
    std::string kernel;
    /// From the last timed step.
    double forwardMs = 0;
    double backwardMs = 0;
    /// Whether those times were taken where it runs now.
    bool timed = false;
    /// Indices into the seating's fallbacks: its own, and those of the network that moved it.
    std::vector<std::size_t> fallbacks;

    double milliseconds() const { return forwardMs + backwardMs; }
    bool steppedDown() const { return !fallbacks.empty(); }
};

/// Where a run's layers are, why, and how long they take, worked out from its events.
class Seating {
public:
    Seating() = default;
    explicit Seating(const Graph& trained);

    /// Says whether the event changed anything.
    bool add(const Event& event);

    /// The first back end that is tried now. Empty until the run has begun.
    const std::string& backend() const { return m_backend; }
    int ranks() const { return m_ranks; }
    /// In the order in which they run.
    const std::vector<Seat>& seats() const { return m_seats; }
    /// The oldest first.
    const std::vector<Fallback>& fallbacks() const { return m_fallbacks; }
    /// The sum of the times of the last timed step.
    std::optional<double> stepMilliseconds() const { return m_stepMs; }

    /// Null for a layer that is not in the run.
    const Seat* seatOf(LayerId id) const;
    const Seat* seatOf(const AnalysedLayer& layer) const;
    /// By the name that the layer had when the run began, whatever it is called now.
    const Seat* seatCalled(const std::string& path) const;

private:
    Seat& takeSeat(const std::string& path);
    void place(const std::vector<event::Placement>& placements, bool timed);
    void noteTimes(const std::vector<event::Placement>& placements);
    void noteFallback(std::int64_t step, const StepDown& what);
    void moveNetwork(const StepDown& what);
    void move(Seat& seat, const StepDown& what, std::string kernel);

    std::unordered_map<std::string, LayerId> m_ids;
    std::string m_backend;
    int m_ranks = 1;
    std::vector<Seat> m_seats;
    std::unordered_map<std::string, std::size_t> m_byName;
    std::map<LayerId, std::size_t> m_byId;
    std::vector<Fallback> m_fallbacks;
    /// The fallbacks from this one on still wait for a timed step.
    std::size_t m_firstUntimed = 0;
    std::optional<double> m_stepMs;
};

class Document;

/// Null unless one layer is selected, and it is in the run.
const Seat* selectedSeat(const Document& document, const Seating& seating);

} // namespace netloom::gui
