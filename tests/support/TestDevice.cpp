#include "support/TestDevice.h"

#include "reference/ReferenceBackend.h"

#include <sys/mman.h>

#include <cstring>
#include <map>
#include <utility>

namespace netloom::test {

class TestDevice::Memory final : public MemorySpace {
public:
    explicit Memory(TestDevice& device) : m_device(device) {}

    int allocations = 0;
    int downloads = 0;

    /// The host bytes behind a device address. Throws for any other address.
    template <class Pointer>
    Pointer* behind(Pointer* pointer, std::size_t bytes = 0)
    {
        if (!pointer)
            return nullptr;
        const auto* address = reinterpret_cast<const std::byte*>(pointer);
        const auto after = m_regions.upper_bound(address);
        const auto region = after == m_regions.begin() ? m_regions.end() : std::prev(after);
        if (region == m_regions.end() || address + bytes > region->first + region->second.size())
            throw std::logic_error("The test device was given memory that is not its own");
        return reinterpret_cast<Pointer*>(region->second.data() + (address - region->first));
    }

    Failure allocate(std::byte*& address, std::size_t bytes) override
    {
        ++allocations;
        address = static_cast<std::byte*>(mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
        m_regions[address].resize(bytes);
        return {};
    }

    void release(std::byte* address) override { munmap(address, m_regions.extract(address).mapped().size()); }
    std::size_t freeBytes() override { return hostMemory().freeBytes(); }

    Failure upload(std::byte* address, const void* host, std::size_t bytes) override
    {
        if (m_device.failsUpload && m_device.failsUpload())
            return Trouble{.reason = Message::verbatim("The test device failed to upload.")};
        return hostMemory().upload(behind(address, bytes), host, bytes);
    }

    Failure download(void* host, const std::byte* address, std::size_t bytes) override
    {
        ++downloads;
        return hostMemory().download(host, behind(address, bytes), bytes);
    }

    Failure synchronise() override { return {}; }

private:
    TestDevice& m_device;
    std::map<const std::byte*, std::vector<std::byte>> m_regions;
};

class TestDevice::DeviceKernel final : public Kernel, RankSums {
public:
    DeviceKernel(TestDevice& device, const KernelRequest& request) : m_device(device), m_request(request)
    {
        KernelRequest first = request;
        first.ops.resize(1);
        first.algorithm = 0;
        m_first = device.m_reference->prepare(first).kernel;
        if (request.ops.size() > 1)
            m_second = device.m_reference
                           ->prepare({.ops = {request.ops[1]},
                                      .inputs = {request.output},
                                      .output = request.output,
                                      .wantsGradient = {true}})
                           .kernel;
    }

    std::string label() const override { return m_device.label(); }

    /// A fused pair saves the value between its ops.
    Needs needs() const override
    {
        const std::size_t scratch =
            m_first->needs().backwardScratchBytes + (m_second ? m_second->needs().backwardScratchBytes : 0);
        return {.savedBytes = m_second ? m_request.output.bytes() : m_first->needs().savedBytes,
                .forwardScratchBytes = scratch,
                .backwardScratchBytes = scratch};
    }

    Failure forward(const KernelCall& call) override { return run(onHost(call), false); }
    Failure backward(const KernelCall& call) override { return run(onHost(call), true); }

private:
    /// The reference's sums lie on the host, and the ranks expect them on the device.
    void sum(std::byte* doubles, std::int64_t count) noexcept override
    {
        const Buffer buffer(*m_device.m_memory, count * sizeof(double));
        std::byte* behind = m_device.m_memory->behind(buffer.data());
        std::memcpy(behind, doubles, buffer.size());
        m_ranks->sum(buffer.data(), count);
        std::memcpy(doubles, behind, buffer.size());
    }

    KernelCall onHost(KernelCall call)
    {
        m_ranks = std::exchange(call.ranks, static_cast<RankSums*>(this));
        Memory& memory = *m_device.m_memory;
        for (std::size_t port = 0; port < call.inputs.size(); ++port)
            call.inputs[port] = memory.behind(call.inputs[port], m_request.inputs[port].bytes());
        for (std::size_t port = 0; port < call.inputGradients.size(); ++port)
            call.inputGradients[port] = memory.behind(call.inputGradients[port], m_request.inputs[port].bytes());
        for (std::byte** address : {&call.output, &call.outputGradient, &call.saved, &call.scratch})
            *address = memory.behind(*address);
        call.step = memory.behind(call.step);
        call.controls = memory.behind(call.controls);
        call.lengths = memory.behind(call.lengths);
        return call;
    }

    Failure run(KernelCall call, bool backward)
    {
        ++m_device.kernelRuns;
        if (m_device.fails && m_device.fails(m_request, backward)) {
            if (call.output)
                std::memset(call.output, 0xFF, m_request.output.bytes());
            for (std::size_t port = 0; port < call.inputGradients.size(); ++port)
                if (call.inputGradients[port])
                    std::memset(call.inputGradients[port], 0xFF, m_request.inputs[port].bytes());
            return Trouble{.reason = Message::verbatim("The test device failed to run " +
                                                       std::string(op::name(m_request.ops.front())) + ".")};
        }
        if (!m_second)
            return backward ? m_first->backward(call) : m_first->forward(call);
        KernelCall second = call;
        second.inputs = {call.output = call.saved};
        second.inputGradients = {call.outputGradient};
        if (Failure failure = backward ? m_second->backward(second) : m_first->forward(call))
            return failure;
        return backward ? m_first->backward(call) : m_second->forward(second);
    }

    TestDevice& m_device;
    KernelRequest m_request;
    std::unique_ptr<Kernel> m_first;
    std::unique_ptr<Kernel> m_second;
    RankSums* m_ranks = nullptr;
};

TestDevice::TestDevice() : m_memory(std::make_unique<Memory>(*this)), m_reference(makeReferenceBackend()) {}

TestDevice::~TestDevice() = default;

int TestDevice::allocations() const
{
    return m_memory->allocations;
}

int TestDevice::downloads() const
{
    return m_memory->downloads;
}

MemorySpace& TestDevice::memory()
{
    return *m_memory;
}

Prepared TestDevice::prepare(const KernelRequest& request)
{
    const std::vector<op::Any>& ops = request.ops;
    const bool fusable =
        ops.size() == 2 && std::holds_alternative<op::Conv>(ops[0]) && std::holds_alternative<op::Activation>(ops[1]);
    if (request.algorithm > 1 || (ops.size() > 1 && !fusable))
        return {};
    for (const op::Any& op : ops)
        if (const std::string name(op::name(op)); refusedOps.contains(name) || (refuses && refuses(request)))
            return {.refused = true, .trouble = {.reason = Message::verbatim("The test device refuses " + name + ".")}};
    return {.kernel = std::make_unique<DeviceKernel>(*this, request)};
}

} // namespace netloom::test
