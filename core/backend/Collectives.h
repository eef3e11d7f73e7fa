#pragma once

#include "backend/Memory.h"
#include "base/Tensor.h"

#include <span>

/// What plug-ins offer so that several processes, the ranks, can train one model.
namespace netloom {

/// Carries data between the ranks' hosts. No call waits for another rank, and any thread may make one. A failure of
/// the network, or a rank that dies, ends all ranks.
class Transport {
public:
    /// All ranks must start the same collectives in the same order, within each lane.
    enum class Lane { Meetings, Gradients };
    /// Letters on one topic from one rank arrive in order.
    enum class Topic { Failure, Alarm, Trial };
    struct Letter {
        int from = 0;
        std::string text;
    };
    /// No collective may carry more at once.
    static constexpr std::size_t mostBytes = std::size_t(1) << 30;

    virtual int rank() const noexcept = 0;
    virtual int count() const noexcept = 0;
    /// The same among the ranks on this machine.
    virtual int localRank() const noexcept = 0;
    virtual int localCount() const noexcept = 0;

    /// These work in place. The bytes must be left alone until the lane is idle.
    virtual void startSum(Lane lane, std::span<std::byte> bytes, DataType type) noexcept = 0;
    virtual void startBroadcast(Lane lane, std::span<std::byte> bytes, int from) noexcept = 0;
    /// Each rank has filled in its own piece. They lie in the order of the ranks.
    virtual void startGather(Lane lane, std::span<std::byte> bytes, std::span<const int> sizes) noexcept = 0;
    /// Asking also moves all work on.
    virtual bool isIdle(Lane lane) noexcept = 0;

    virtual void post(int to, Topic topic, std::string text) noexcept = 0;
    virtual std::optional<Letter> collect(Topic topic) noexcept = 0;

    /// The last call. Every rank must make it.
    virtual void close() noexcept = 0;
    /// Ends all ranks.
    virtual void abort(int status) noexcept = 0;

protected:
    ~Transport() = default;
};

/// The one C function of the MPI plug-in. It gives null if the host's build id is not its own.
using TransportEntry = Transport*(const char* hostBuildId);
inline constexpr const char* transportEntryName = "netloomTransport";

/// Sums straight between the ranks' devices.
class DeviceRing {
public:
    virtual ~DeviceRing() = default;

    /// In place, after the work in hand and beside later work. With `givesZeros`, this rank adds nothing.
    [[nodiscard]] virtual Failure startSum(std::byte* address, std::int64_t count, DataType type, bool givesZeros) = 0;
    /// Later work waits for the sums.
    [[nodiscard]] virtual Failure join() = 0;
    /// Ends the sums that wait for another rank, with any result, and makes later ones do nothing. Any thread may.
    virtual void cut() = 0;
};

} // namespace netloom
