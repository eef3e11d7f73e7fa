#pragma once

#include "backend/Accelerator.h"
#include "gpu/Device.h"

namespace netloom::gpu {

/// CUDA graphs, a second stream for uploads, and the way to NCCL.
class GpuAccelerator final : public Accelerator {
public:
    /// Throws Trouble. The device must outlive this and its recordings.
    explicit GpuAccelerator(Device& device);
    ~GpuAccelerator();

    Failure record(const std::function<Failure()>& work, std::unique_ptr<Recording>& made) override;
    Failure gather(const Gather& gather) override;
    Failure sendAhead(std::span<const std::span<const std::byte>> pieces) override;
    Failure receive(std::size_t piece, std::byte* address) override;
    void releaseAhead() override;
    Failure prepareRing(std::string* invitation) override;
    Failure openRing(const std::string& invitation, int rank, int ranks, std::unique_ptr<DeviceRing>& made) override;

private:
    /// The two take turns, so that one is filled while the step in hand still reads the other.
    struct Slot {
        Owned<void*> pinned;
        Buffer inbox;
    };
    struct Piece {
        std::size_t offset = 0;
        std::size_t bytes = 0;
    };

    void grow(Slot& slot, std::size_t bytes);
    void join();

    Device& m_device;
    Owned<cudaStream_t> m_uploads;
    Owned<cudaEvent_t> m_uploaded;
    bool m_joined = true;
    std::array<Slot, 2> m_slots;
    std::size_t m_current = 0;
    std::vector<Piece> m_pieces;
};

} // namespace netloom::gpu
