#include "ranks/Ranks.h"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <thread>

using namespace std::chrono_literals;

namespace netloom {
namespace {

using Clock = std::chrono::steady_clock;
using Lane = Transport::Lane;
using Topic = Transport::Topic;

/// Time for a collective to end that a rank finished before it failed.
constexpr auto patience = 500ms;
/// Slurm allows 30 seconds for stopping.
constexpr auto patienceWhenStopping = 5s;

/// Calls `visit` with pieces that one collective can carry.
template <class Visit>
void inPieces(std::span<std::byte> bytes, Visit visit)
{
    for (std::size_t start = 0; start < bytes.size(); start += Transport::mostBytes)
        visit(bytes.subspan(start, std::min(Transport::mostBytes, bytes.size() - start)));
}

} // namespace

SampleShare shareOf(std::int64_t samples, int rank, int ranks)
{
    const std::int64_t each = samples / ranks;
    const std::int64_t left = samples % ranks;
    return {.first = rank * each + std::min<std::int64_t>(rank, left), .count = each + (rank < left ? 1 : 0)};
}

void Ranks::requireWhole() const
{
    if (m_isBroken)
        throw Error(NL_TR("Ranks", "The other ranks can no longer be reached."));
}

const std::optional<FailureOfRank>& Ranks::failureOfAnother()
{
    if (const auto letter = leads() && !m_failure ? collect(Topic::Failure) : std::nullopt) {
        const std::size_t split = letter->text.rfind('\0');
        m_failure.emplace(NL_TR("Ranks", "Rank {rank} failed. {reason}")
                              .with("rank", letter->from)
                              .with("reason", letter->text.substr(0, split)),
                          letter->text.substr(split + 1));
    }
    return m_failure;
}

void Ranks::checkOthers()
{
    if (const std::optional<FailureOfRank>& failure = failureOfAnother())
        throw FailureOfRank(*failure);
}

void Ranks::wait(Lane lane)
{
    // Ranks in step answer within microseconds. One that is saving or paused should not cost the others a core.
    constexpr auto eagerness = 100ms;
    const Clock::time_point start = Clock::now();
    Clock::time_point lastHopeful = start;
    while (!m_transport.isIdle(lane)) {
        const Clock::time_point now = Clock::now();
        if (now - start < eagerness) {
            std::this_thread::yield();
            continue;
        }
        const bool hasFailed = failureOfAnother().has_value();
        if (!hasFailed && !(leads() && m_stop.stop_requested()))
            lastHopeful = now;
        if (now - lastHopeful > (hasFailed ? patience : patienceWhenStopping + 2 * m_longestWait)) {
            m_isBroken = true;
            checkOthers();
            throw Error(
                NL_TR("Ranks", "The job was told to end, and the other ranks do not answer. One may have died."));
        }
        std::this_thread::sleep_for(50us);
    }
    m_longestWait = std::max(m_longestWait, Clock::now() - start);
}

void Ranks::sum(std::span<double> numbers)
{
    requireWhole();
    m_transport.startSum(Lane::Meetings, std::as_writable_bytes(numbers), DataType::Float64);
    wait(Lane::Meetings);
}

bool Ranks::any(bool holds)
{
    double count = holds ? 1 : 0;
    sum({&count, 1});
    return count > 0;
}

void Ranks::broadcast(std::span<std::byte> bytes, int from)
{
    requireWhole();
    inPieces(bytes, [&](std::span<std::byte> piece) { m_transport.startBroadcast(Lane::Meetings, piece, from); });
    wait(Lane::Meetings);
}

std::vector<std::string> Ranks::gather(std::string_view own)
{
    std::vector<double> lengths(count());
    lengths[rank()] = double(own.size());
    sum(lengths);
    const double total = std::reduce(lengths.begin(), lengths.end());
    if (total > double(Transport::mostBytes))
        throw Error(NL_TR("Ranks", "The results of one batch are too large to pass between the ranks. Choose a smaller "
                                   "batch size."));
    const std::vector<int> sizes(lengths.begin(), lengths.end());
    std::string all(std::size_t(total), '\0');
    std::ranges::copy(own, all.begin() + std::reduce(sizes.begin(), sizes.begin() + rank()));
    m_transport.startGather(Lane::Meetings, std::as_writable_bytes(std::span(all)), sizes);
    wait(Lane::Meetings);

    std::vector<std::string> texts;
    texts.reserve(sizes.size());
    for (std::size_t start = 0; const int size : sizes) {
        texts.push_back(all.substr(start, size));
        start += size;
    }
    return texts;
}

void Ranks::startSum(std::span<float> gradients)
{
    requireWhole();
    inPieces(std::as_writable_bytes(gradients),
             [&](std::span<std::byte> piece) { m_transport.startSum(Lane::Gradients, piece, DataType::Float32); });
}

void Ranks::moveSumsOn()
{
    requireWhole();
    m_transport.isIdle(Lane::Gradients);
}

void Ranks::finishSums()
{
    requireWhole();
    wait(Lane::Gradients);
}

/// The transport is left alone once a collective is abandoned, since it would go on writing to memory that is gone.
void Ranks::post(int to, Topic topic, std::string text)
{
    if (!m_isBroken)
        m_transport.post(to, topic, std::move(text));
}

std::optional<Transport::Letter> Ranks::collect(Topic topic)
{
    return m_isBroken ? std::nullopt : m_transport.collect(topic);
}

void Ranks::finish()
{
    any(true);
    m_transport.close();
}

void Ranks::fail(const std::string& reason, int status)
{
    // The leader may be loading data, or saving a large checkpoint.
    constexpr auto longestWait = 10min;
    if (!leads()) {
        post(0, Topic::Failure, reason + '\0' + m_failureDetails);
        for (const Clock::time_point start = Clock::now(); Clock::now() - start < longestWait;) {
            m_transport.isIdle(Lane::Meetings);
            std::this_thread::sleep_for(1ms);
        }
    }
    m_transport.abort(status);
    std::_Exit(status);
}

} // namespace netloom
