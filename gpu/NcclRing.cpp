#include "gpu/NcclRing.h"

#include <algorithm>
#include <atomic>
#include <mutex>

using namespace std::chrono_literals;

namespace netloom::gpu {
namespace {

Nccl loaded(const Nvidia& nvidia)
{
    Nccl nccl = nvidia.loadNccl();
    if (!nccl.failure.empty())
        throw Trouble{.reason = NL_TR("Gpu", "NCCL could not be loaded: {cause}.").with("cause", nccl.failure)};
    return nccl;
}

void check(const Nccl& nccl, int status, const char* call)
{
    if (status == Nccl::success)
        return;
    const std::string answer = nccl.ncclGetErrorString(status);
    throw Trouble{.reason = NL_TR("Gpu", "NCCL failed. It needs a GPU of its own for each rank. ({call}: {status})")
                                .with("call", call)
                                .with("status", answer),
                  .call = call,
                  .status = answer};
}

/// The sums have a stream of their own, so that the backward pass goes on beside them.
class NcclRing final : public DeviceRing {
public:
    NcclRing(const Stream& work, const std::string& invitation, int rank, int ranks)
        : m_work(work), m_nccl(loaded(work.nvidia())), m_stream(work.nvidia().cudaStreamDestroy),
          m_ready(work.nvidia().cudaEventDestroy), m_summed(work.nvidia().cudaEventDestroy)
    {
        // First, since the other ranks wait in this call whatever else fails here.
        Nccl::UniqueId id;
        std::copy_n(invitation.begin(), std::min(invitation.size(), id.bytes.size()), id.bytes.begin());
        check(m_nccl, m_nccl.ncclCommInitRank(&m_communicator, ranks, id, rank), "ncclCommInitRank");
        if (Failure failure = failureOf([&] {
                NL_CALL(work, cudaStreamCreateWithFlags, m_stream.slot(), cudaStreamNonBlocking);
                for (Owned<cudaEvent_t>* event : {&m_ready, &m_summed})
                    NL_CALL(work, cudaEventCreateWithFlags, event->slot(), cudaEventDisableTiming);
            })) {
            cut();
            throw std::move(*failure);
        }
    }

    /// ncclCommDestroy would wait for ranks that may never come.
    ~NcclRing() override
    {
        cut();
        // Nothing may still write to memory that the next step uses.
        m_work.nvidia().cudaStreamSynchronize(m_stream);
    }

    Failure startSum(std::byte* address, std::int64_t count, DataType type, bool givesZeros) override
    {
        return failureOf([&] {
            if (givesZeros)
                NL_CALL(m_work, cudaMemsetAsync, address, 0, count * byteSize(type), m_work.stream());
            NL_CALL(m_work, cudaEventRecord, m_ready, m_work.stream());
            NL_CALL(m_work, cudaStreamWaitEvent, m_stream, m_ready, cudaEventWaitDefault);
            const std::scoped_lock lock(m_inUse);
            if (!m_isCut)
                check(m_nccl,
                      m_nccl.ncclAllReduce(address, address, count,
                                           type == DataType::Float64 ? Nccl::float64 : Nccl::float32, Nccl::sum,
                                           m_communicator, m_stream),
                      "ncclAllReduce");
        });
    }

    Failure join() override
    {
        return failureOf([&] {
            NL_CALL(m_work, cudaEventRecord, m_summed, m_stream);
            NL_CALL(m_work, cudaStreamWaitEvent, m_work.stream(), m_summed, cudaEventWaitDefault);
        });
    }

    void cut() override
    {
        if (m_isCut.exchange(true))
            return;
        // A call that lasts this long is itself waiting for the missing rank, and only the abort can free it.
        const std::unique_lock lock(m_inUse, std::chrono::system_clock::now() + 2s);
        m_nccl.ncclCommAbort(m_communicator);
    }

private:
    const Stream& m_work;
    Nccl m_nccl;
    Nccl::Communicator m_communicator = nullptr;
    Owned<cudaStream_t> m_stream;
    Owned<cudaEvent_t> m_ready;
    Owned<cudaEvent_t> m_summed;
    std::timed_mutex m_inUse;
    std::atomic<bool> m_isCut = false;
};

} // namespace

void prepareNccl(const Nvidia& nvidia, std::string* invitation)
{
    const Nccl nccl = loaded(nvidia);
    if (!invitation)
        return;
    Nccl::UniqueId id;
    check(nccl, nccl.ncclGetUniqueId(&id), "ncclGetUniqueId");
    invitation->assign(id.bytes.begin(), id.bytes.end());
}

std::unique_ptr<DeviceRing> openNcclRing(const Stream& stream, const std::string& invitation, int rank, int ranks)
{
    return std::make_unique<NcclRing>(stream, invitation, rank, ranks);
}

} // namespace netloom::gpu
