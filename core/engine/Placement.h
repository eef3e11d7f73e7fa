#pragma once

#include "backend/Backend.h"
#include "engine/Fault.h"
#include "ops/OpGraph.h"

#include <map>

namespace netloom {

/// How far down the ladder each op has come: fused, alone, by another algorithm, then on the next back end.
/// Nothing climbs back, so each step down is reported once.
class Placement {
public:
    struct Rung {
        int backend = 0;
        int algorithm = 0;
        bool fusable = true;
    };

    /// The graph must outlive this.
    Placement(const OpGraph& graph, std::vector<std::shared_ptr<Backend>> backends, const Tuning& tuning);

    const Rung& rung(int op) const { return m_rungs[op]; }
    const Tuning& tuning() const { return m_tuning; }
    Backend& backend(int index) const { return *m_backends[index]; }
    const std::vector<MemorySpace*>& spaces() const { return m_spaces; }
    SpaceIndex spaceOf(int backend) const { return m_spaceOf[backend]; }
    /// The best back end still in use, or with a space, the best one that works in it. `none` if there is none.
    int bestBackend(std::optional<SpaceIndex> space = {}) const;
    /// Changes whenever a rung does, which outdates every plan.
    int generation() const { return m_generation; }

    /// The kernel for the fault's ops was refused or failed: split the fusion, or try the next algorithm.
    void retry(const Fault& fault);
    /// The op's back end has nothing more to try: its whole layer moves on. Throws an Error at the ladder's end.
    void moveOn(const Fault& fault);
    /// A back end failed where no layer is to blame. It gets one more chance, and is abandoned the second time.
    void stumble(const Fault& fault);
    /// Steps run as plain launches from now on.
    void stopRecording(const Fault& fault);
    /// The devices cannot sum among themselves, so their ranks' hosts do. Only tells of that.
    void bypassRing(const Fault& fault);
    /// Everything moves on from the fault's back end. Throws an Error at the ladder's end.
    void abandon(const Fault& fault);
    /// Gives bfloat16 up if the best back end lacks it.
    void checkPrecision();
    /// False if there was no workspace left to give up.
    bool shrinkWorkspace(const Fault& fault);

    /// The graph has been given other ops for the same layers. Each stays as far down as its like had come.
    void follow(std::span<const Op> before);

    /// What stepped down since the last call, each layer once, from where it was to where it is.
    std::vector<StepDown> takeStepDowns();

private:
    struct Pending {
        /// The steps down of the whole network that are taken back if a layer turns out to be their cause.
        enum class Guess { None, Stumble, Recording };

        LayerIndex layer = none;
        int from = 0;
        Guess guess = Guess::None;
    };

    bool takeBack(Pending::Guess guess);
    void note(const Pending& pending, const Fault& fault);
    int nextBackend(int backend) const;

    const OpGraph& m_graph;
    std::vector<std::shared_ptr<Backend>> m_backends;
    Tuning m_tuning;
    std::vector<MemorySpace*> m_spaces;
    std::vector<SpaceIndex> m_spaceOf;
    std::vector<bool> m_abandoned;
    std::vector<bool> m_stumbled;
    std::vector<Rung> m_rungs;
    std::vector<Pending> m_pending;
    /// The last cause of a step down, by layer and the back end that it left.
    std::map<std::pair<LayerIndex, int>, Fault> m_causes;
    int m_generation = 0;
};

} // namespace netloom
