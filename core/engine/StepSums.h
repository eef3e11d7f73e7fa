#pragma once

#include "engine/Placement.h"
#include "engine/Plan.h"
#include "engine/Ring.h"

namespace netloom {

/// Carries out the sums of one run of a plan: on the ring of devices, or else through the hosts. A device that fails
/// throws a Fault.
class StepSums final : public RankSums {
public:
    /// All must outlive this.
    StepSums(Ranks& ranks, const Placement& placement, ParameterStore& store)
        : m_ranks(ranks), m_placement(placement), m_store(store), m_ring(ranks)
    {
    }

    Ring& ring() { return m_ring; }
    /// What holds all of the plan's sums, if that is a device.
    Accelerator* acceleratorFor(const Plan& plan) const;

    /// From here on the other ranks count on this one, until `end` or `giveUp`. The plan must last as long.
    void begin(const Plan& plan, bool usesRing, bool isSpare);
    void sum(std::byte* doubles, std::int64_t count) noexcept override;
    /// After each instruction. It also throws what `sum` could not.
    void reach(std::size_t instructions);
    /// Once the devices have finished.
    void end() { m_sums = nullptr; }
    /// Lets the other ranks finish without this one's numbers. It does nothing outside a run.
    void giveUp();

private:
    void sumOnHost(std::byte* doubles, const Plan::Statistics& statistics);
    void startBucket(const Plan::Bucket& bucket);
    void finishBuckets();
    std::span<float> gradients(SpaceIndex space, const op::Range& range) const;
    void check(Failure failure) const;

    Ranks& m_ranks;
    const Placement& m_placement;
    ParameterStore& m_store;
    Ring m_ring;

    const Plan::Sums* m_sums = nullptr;
    bool m_usesRing = false;
    bool m_isSpare = false;
    std::size_t m_statisticsDone = 0;
    std::size_t m_bucketsStarted = 0;
    std::exception_ptr m_thrown;
    std::vector<double> m_staged;
};

} // namespace netloom
