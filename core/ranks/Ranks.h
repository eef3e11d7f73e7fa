#pragma once

#include "backend/Collectives.h"

#include <atomic>
#include <chrono>
#include <stop_token>

namespace netloom {

/// A run of a batch's samples.
struct SampleShare {
    std::int64_t first = 0;
    std::int64_t count = 0;
};

/// The shares differ by one sample at most, and the first ranks have the larger ones.
SampleShare shareOf(std::int64_t samples, int rank, int ranks);

class FailureOfRank : public Error {
public:
    FailureOfRank(Message message, std::string given) : Error(std::move(message)), details(std::move(given)) {}

    /// As that rank has set them.
    std::string details;
};

/// The processes of one job, as one of them sees it. All of them must make the same collective calls, from one thread.
///
/// Rank 0 leads: it alone writes and prints. Another rank that fails tells it so and stands still. The leader's next
/// wait then throws a FailureOfRank, so that it can save what there is before it ends the job.
class Ranks {
public:
    /// The transport must outlive this.
    explicit Ranks(Transport& transport) : m_transport(transport) {}

    int rank() const { return m_transport.rank(); }
    int count() const { return m_transport.count(); }
    int localRank() const { return m_transport.localRank(); }
    int localCount() const { return m_transport.localCount(); }
    bool leads() const { return rank() == 0; }
    /// A launcher asks the ranks to stop when one has died. From then on, the leader gives up a wait that is far longer
    /// than any before.
    void heed(std::stop_token stop) { m_stop = std::move(stop); }

    void sum(std::span<double> numbers);
    bool any(bool holds);
    void broadcast(std::span<std::byte> bytes, int from);
    /// Every rank's text.
    std::vector<std::string> gather(std::string_view own);

    /// These sums go on beside the others. The numbers must be left alone until they are finished.
    void startSum(std::span<float> gradients);
    void moveSumsOn();
    void finishSums();

    /// Any thread may use these. `collect` does not wait.
    void post(int to, Transport::Topic topic, std::string text);
    std::optional<Transport::Letter> collect(Transport::Topic topic);
    /// On the leader, throws the Error of another rank that has failed.
    void checkOthers();
    /// A wait was given up, so no other collective can follow.
    bool isBroken() const { return m_isBroken; }

    /// Waits for all ranks to finish.
    void finish();
    void setFailureDetails(std::string details) { m_failureDetails = std::move(details); }
    /// Ends the job: on the leader at once, and on another rank once the leader has.
    [[noreturn]] void fail(const std::string& reason, int status);

private:
    void requireWhole() const;
    void wait(Transport::Lane lane);
    const std::optional<FailureOfRank>& failureOfAnother();

    Transport& m_transport;
    std::stop_token m_stop;
    std::chrono::steady_clock::duration m_longestWait{};
    std::optional<FailureOfRank> m_failure;
    std::string m_failureDetails;
    std::atomic<bool> m_isBroken = false;
};

/// Whether this process writes and prints. `ranks` is null for one on its own.
inline bool leads(const Ranks* ranks)
{
    return !ranks || ranks->leads();
}

} // namespace netloom
