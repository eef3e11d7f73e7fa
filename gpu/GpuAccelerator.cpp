#include "gpu/GpuAccelerator.h"

#include "gpu/NcclRing.h"
#include "gpu/kernels/Arrangement.h"

#include <cstring>

namespace netloom::gpu {
namespace {

class Graph final : public Recording {
public:
    Graph(const Stream& stream, cudaGraph_t graph) : m_stream(stream), m_graph(stream.nvidia().cudaGraphExecDestroy)
    {
        NL_CALL(stream, cudaGraphInstantiateWithFlags, m_graph.slot(), graph, 0);
    }

    Failure replay() override
    {
        return failureOf([&] { NL_CALL(m_stream, cudaGraphLaunch, m_graph, m_stream.stream()); });
    }

private:
    const Stream& m_stream;
    Owned<cudaGraphExec_t> m_graph;
};

} // namespace

GpuAccelerator::GpuAccelerator(Device& device)
    : m_device(device), m_uploads(device.nvidia().cudaStreamDestroy), m_uploaded(device.nvidia().cudaEventDestroy)
{
    NL_CALL(device, cudaStreamCreateWithFlags, m_uploads.slot(), cudaStreamNonBlocking);
    NL_CALL(device, cudaEventCreateWithFlags, m_uploaded.slot(), cudaEventDisableTiming);
}

GpuAccelerator::~GpuAccelerator()
{
    releaseAhead();
}

Failure GpuAccelerator::record(const std::function<Failure()>& work, std::unique_ptr<Recording>& made)
{
    Failure failure = failureOf([&] {
        m_device.beginCapture();
        raiseAgain(work());
        made = std::make_unique<Graph>(m_device, m_device.endCapture());
    });
    m_device.abortCapture();
    return failure;
}

Failure GpuAccelerator::gather(const Gather& gather)
{
    return failureOf([&] {
        m_device.launch(gather.samples * gather.lines * gather.lineElements,
                        kernels::GatherSamples{.from = gather.from,
                                               .to = gather.to,
                                               .list = gather.list,
                                               .lines = gather.lines,
                                               .lineElements = gather.lineElements});
    });
}

void GpuAccelerator::grow(Slot& slot, std::size_t bytes)
{
    // With room to spare, since sequences make batches of many sizes.
    const std::size_t capacity = bytes + bytes / 2;
    slot = {};
    Slot larger{.pinned = Owned<void*>(m_device.nvidia().cudaFreeHost)};
    NL_CALL(m_device, cudaHostAlloc, larger.pinned.slot(), capacity, cudaHostAllocDefault);
    raiseAgain(larger.inbox.allocate(m_device.memory(), capacity));
    // The other stream must not overtake the zeros that a new buffer gets.
    raiseAgain(m_device.memory().synchronise());
    slot = std::move(larger);
}

void GpuAccelerator::join()
{
    if (!m_joined)
        NL_CALL(m_device, cudaStreamWaitEvent, m_device.stream(), m_uploaded, cudaEventWaitDefault);
    m_joined = true;
}

Failure GpuAccelerator::sendAhead(std::span<const std::span<const std::byte>> pieces)
{
    Failure failure = failureOf([&] {
        // Even if nobody wanted the last pieces: the host's next wait must cover them, before their slot is used again.
        join();
        m_pieces.clear();
        std::size_t total = 0;
        for (const std::span piece : pieces) {
            m_pieces.push_back({.offset = total, .bytes = piece.size()});
            total += aligned(piece.size());
        }
        m_current = 1 - m_current;
        Slot& slot = m_slots[m_current];
        if (slot.inbox.size() < total)
            grow(slot, total);
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            const auto [offset, bytes] = m_pieces[index];
            void* const pinned = slot.pinned;
            void* staged = std::memcpy(static_cast<std::byte*>(pinned) + offset, pieces[index].data(), bytes);
            NL_CALL(m_device, cudaMemcpyAsync, slot.inbox.data() + offset, staged, bytes, cudaMemcpyHostToDevice,
                    m_uploads);
        }
        NL_CALL(m_device, cudaEventRecord, m_uploaded, m_uploads);
        m_joined = false;
    });
    if (failure)
        releaseAhead();
    return failure;
}

Failure GpuAccelerator::receive(std::size_t piece, std::byte* address)
{
    return failureOf([&] {
        join();
        m_device.copy(address, m_slots[m_current].inbox.data() + m_pieces[piece].offset, m_pieces[piece].bytes);
    });
}

void GpuAccelerator::releaseAhead()
{
    // Freeing an inbox waits for both streams, and so goes before the pinned memory that they may be reading.
    for (Slot& slot : m_slots)
        slot.inbox = {};
    m_slots = {};
    m_joined = true;
}

Failure GpuAccelerator::prepareRing(std::string* invitation)
{
    return failureOf([&] { prepareNccl(m_device.nvidia(), invitation); });
}

Failure GpuAccelerator::openRing(const std::string& invitation, int rank, int ranks, std::unique_ptr<DeviceRing>& made)
{
    return failureOf([&] { made = openNcclRing(m_device, invitation, rank, ranks); });
}

} // namespace netloom::gpu
