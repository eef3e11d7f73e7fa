#include "backend/Plugin.h"

#include <mpi.h>

#include <array>
#include <list>
#include <mutex>
#include <numeric>

namespace netloom {
namespace {

/// MPI's default error handler ends the job, so no status needs reading.
class MpiTransport final : public Transport {
public:
    MpiTransport()
    {
        int granted = 0;
        MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &granted);
        MPI_Comm_rank(MPI_COMM_WORLD, &m_rank);
        MPI_Comm_size(MPI_COMM_WORLD, &m_count);
        MPI_Comm machine = MPI_COMM_NULL;
        MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, m_rank, MPI_INFO_NULL, &machine);
        MPI_Comm_rank(machine, &m_localRank);
        MPI_Comm_size(machine, &m_localCount);
        MPI_Comm_free(&machine);
        for (Queue& queue : m_lanes)
            MPI_Comm_dup(MPI_COMM_WORLD, &queue.communicator);
    }

    int rank() const noexcept override { return m_rank; }
    int count() const noexcept override { return m_count; }
    int localRank() const noexcept override { return m_localRank; }
    int localCount() const noexcept override { return m_localCount; }

    void startSum(Lane lane, std::span<std::byte> bytes, DataType type) noexcept override
    {
        const std::scoped_lock lock(m_mutex);
        Queue& queue = m_lanes[int(lane)];
        MPI_Iallreduce(MPI_IN_PLACE, bytes.data(), int(bytes.size() / byteSize(type)),
                       type == DataType::Float64 ? MPI_DOUBLE : MPI_FLOAT, MPI_SUM, queue.communicator,
                       &queue.requests.emplace_back());
    }

    void startBroadcast(Lane lane, std::span<std::byte> bytes, int from) noexcept override
    {
        const std::scoped_lock lock(m_mutex);
        Queue& queue = m_lanes[int(lane)];
        MPI_Ibcast(bytes.data(), int(bytes.size()), MPI_BYTE, from, queue.communicator, &queue.requests.emplace_back());
    }

    void startGather(Lane lane, std::span<std::byte> bytes, std::span<const int> sizes) noexcept override
    {
        const std::scoped_lock lock(m_mutex);
        Queue& queue = m_lanes[int(lane)];
        std::vector<int>& offsets = queue.offsets.emplace_back(sizes.size());
        std::exclusive_scan(sizes.begin(), sizes.end(), offsets.begin(), 0);
        MPI_Iallgatherv(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, bytes.data(), sizes.data(), offsets.data(), MPI_BYTE,
                        queue.communicator, &queue.requests.emplace_back());
    }

    bool isIdle(Lane lane) noexcept override
    {
        const std::scoped_lock lock(m_mutex);
        forgetDelivered();
        Queue& queue = m_lanes[int(lane)];
        int isDone = 0;
        MPI_Testall(int(queue.requests.size()), queue.requests.data(), &isDone, MPI_STATUSES_IGNORE);
        if (isDone == 0)
            return false;
        queue.requests.clear();
        queue.offsets.clear();
        return true;
    }

    void post(int to, Topic topic, std::string text) noexcept override
    {
        const std::scoped_lock lock(m_mutex);
        Outgoing& letter = m_outbox.emplace_back(Outgoing{.text = std::move(text)});
        MPI_Isend(letter.text.data(), int(letter.text.size()), MPI_BYTE, to, int(topic), MPI_COMM_WORLD,
                  &letter.request);
        forgetDelivered();
    }

    std::optional<Letter> collect(Topic topic) noexcept override
    {
        const std::scoped_lock lock(m_mutex);
        forgetDelivered();
        int hasCome = 0;
        MPI_Status status{};
        MPI_Iprobe(MPI_ANY_SOURCE, int(topic), MPI_COMM_WORLD, &hasCome, &status);
        if (hasCome == 0)
            return std::nullopt;
        int size = 0;
        MPI_Get_count(&status, MPI_BYTE, &size);
        Letter letter{.from = status.MPI_SOURCE, .text = std::string(size, '\0')};
        MPI_Recv(letter.text.data(), size, MPI_BYTE, letter.from, int(topic), MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        return letter;
    }

    void close() noexcept override { MPI_Finalize(); }
    void abort(int status) noexcept override { MPI_Abort(MPI_COMM_WORLD, status); }

private:
    struct Queue {
        MPI_Comm communicator = MPI_COMM_NULL;
        std::vector<MPI_Request> requests;
        /// MPI reads these until their gathers are done.
        std::list<std::vector<int>> offsets;
    };
    struct Outgoing {
        std::string text;
        MPI_Request request = MPI_REQUEST_NULL;
    };

    void forgetDelivered()
    {
        std::erase_if(m_outbox, [](Outgoing& letter) {
            int isDone = 0;
            MPI_Test(&letter.request, &isDone, MPI_STATUS_IGNORE);
            return isDone != 0;
        });
    }

    int m_rank = 0;
    int m_count = 1;
    int m_localRank = 0;
    int m_localCount = 1;
    std::mutex m_mutex;
    std::array<Queue, 2> m_lanes;
    std::list<Outgoing> m_outbox;
};

} // namespace
} // namespace netloom

extern "C" [[gnu::visibility("default")]] netloom::Transport* netloomTransport(const char* hostBuildId)
{
    if (netloom::buildId() != hostBuildId)
        return nullptr;
    static netloom::MpiTransport transport;
    return &transport;
}
