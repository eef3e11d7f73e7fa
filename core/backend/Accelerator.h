#pragma once

#include "backend/Collectives.h"

#include <span>

namespace netloom {

/// Kernel runs that start again with one call. Their addresses and host values stay as they were recorded.
class Recording {
public:
    virtual ~Recording() = default;
    [[nodiscard]] virtual Failure replay() = 0;
};

/// Builds one feed of a batch from samples that lie on the device, in elements of four bytes. A sample is `lines` lines
/// end to end, and each line is padded with zeros to `lineElements`.
struct Gather {
    struct Sample {
        std::int64_t offset = 0;
        std::int64_t lineElements = 0;
    };

    std::byte* to = nullptr;
    const std::byte* from = nullptr;
    /// A list of Samples, on the device too.
    const std::byte* list = nullptr;
    std::int64_t samples = 0;
    std::int64_t lines = 1;
    std::int64_t lineElements = 0;
};

/// What a device offers to keep the host out of its way.
class Accelerator {
public:
    /// Records what `work` starts, and runs none of it. A failure of `work` ends the recording, and is given back.
    [[nodiscard]] virtual Failure record(const std::function<Failure()>& work, std::unique_ptr<Recording>& made) = 0;

    [[nodiscard]] virtual Failure gather(const Gather& gather) = 0;

    /// Uploads beside the work in hand, into memory of its own. Between two of these the host must wait for the device.
    [[nodiscard]] virtual Failure sendAhead(std::span<const std::span<const std::byte>> pieces) = 0;
    /// Copies one of the pieces that were sent last into its place, in turn with the other work.
    [[nodiscard]] virtual Failure receive(std::size_t piece, std::byte* address) = 0;
    /// Frees the memory of those two.
    virtual void releaseAhead() = 0;

    /// Fails if this rank cannot take part in a ring. One rank asks for an invitation, and hands it to the others.
    [[nodiscard]] virtual Failure prepareRing(std::string* invitation) = 0;
    /// Waits for all ranks.
    [[nodiscard]] virtual Failure openRing(const std::string& invitation, int rank, int ranks,
                                           std::unique_ptr<DeviceRing>& made) = 0;

protected:
    ~Accelerator() = default;
};

} // namespace netloom
