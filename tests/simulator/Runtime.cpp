#include "simulator/Entries.h"
#include "simulator/RealCudnn.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace netloom::test::simulator {
namespace {

using Kind = Object::Kind;

template <class Value>
void answer(Value* place, std::type_identity_t<Value> value)
{
    state().memory.requireHost("the place for the answer", static_cast<const void*>(place));
    *place = value;
}

void runtimeVersion(int* version)
{
    answer(version, CUDART_VERSION);
}

void driverVersion(int* version)
{
    answer(version, state().machine.driverVersion);
}

void deviceCount(int* count)
{
    answer(count, state().machine.gpus);
}

void requireDevice(int device)
{
    require(device >= 0 && device < state().machine.gpus, "there is no such device");
}

void setDevice(int device)
{
    requireDevice(device);
    state().currentGpu = device;
}

void deviceAttribute(int* value, cudaDeviceAttr attribute, int device)
{
    requireDevice(device);
    switch (attribute) {
    case cudaDevAttrComputeCapabilityMajor:
        return answer(value, state().machine.architecture / 10);
    case cudaDevAttrComputeCapabilityMinor:
        return answer(value, state().machine.architecture % 10);
    default:
        requireSupport(false, "the simulator does not model this attribute");
    }
}

cudaError_t takeLastError()
{
    const cudaError_t last = std::exchange(state().lastError, cudaSuccess);
    return state().queue.poisoned() ? cudaErrorIllegalAddress : last;
}

std::size_t freeBytes()
{
    return state().machine.memoryBytes - std::min(state().machine.memoryBytes, state().memory.usedBytes());
}

void memoryInfo(std::size_t* free, std::size_t* total)
{
    answer(free, freeBytes());
    answer(total, state().machine.memoryBytes);
}

Outcome allocate(void** address, std::size_t bytes)
{
    answer(address, nullptr);
    if (bytes == 0)
        return Outcome::Success;
    if (bytes <= freeBytes() && Memory::footprint(bytes) <= freeBytes())
        *address = state().memory.allocate(bytes);
    if (!*address)
        return Outcome::OutOfMemory;
    ++state().allocations;
    return Outcome::Success;
}

Outcome release(void* address)
{
    if (!address)
        return Outcome::Success;
    const Outcome outcome = state().wait(state().queue.endOf(nullptr));
    state().memory.release(address);
    return outcome;
}

void allocatePinned(void** address, std::size_t bytes, unsigned flags)
{
    requireSupport((flags & cudaHostAllocMapped) == 0, "the simulator does not model mapped memory");
    answer(address, nullptr);
    if (bytes == 0)
        return;
    *address = state().memory.allocatePinned(bytes);
    ++state().allocations;
}

void releasePinned(void* address)
{
    if (!address)
        return;
    state().queue.runTo(state().queue.endOf(nullptr));
    state().memory.releasePinned(address);
}

Work copy(void* to, const void* from, std::size_t bytes, cudaMemcpyKind kind, cudaStream_t stream)
{
    Memory& memory = state().memory;
    Work work{.stream = state().checkedStream(stream)};
    if (bytes == 0)
        return work;
    const bool inferred = kind == cudaMemcpyDefault;
    const bool toDevice =
        inferred ? memory.isDevice(to) : kind == cudaMemcpyHostToDevice || kind == cudaMemcpyDeviceToDevice;
    const bool fromDevice =
        inferred ? memory.isDevice(from) : kind == cudaMemcpyDeviceToHost || kind == cudaMemcpyDeviceToDevice;
    const auto checked = [&](std::string_view what, const void* address, bool onDevice) {
        if (onDevice)
            return memory.onDevice(what, address, bytes);
        work.blocks = !memory.isPinned(what, address, bytes) || work.blocks;
        return Range{.address = static_cast<const std::byte*>(address), .bytes = bytes};
    };
    const Range target = checked("the destination", to, toDevice);
    const Range source = checked("the source", from, fromDevice);
    require(!target.overlaps(source), "the source and the destination overlap");
    const auto reach = [&memory](Range range, bool onDevice) {
        return [=, &memory, serial = memory.pinnedSerial(range.address)] {
            require(memory.pinnedSerial(range.address) == serial, "its pinned memory was freed", Outcome::Poisoned);
            return onDevice ? memory.behind(range.address, range.bytes) : const_cast<std::byte*>(range.address);
        };
    };
    const auto written = reach(target, toDevice);
    work.run = [=, read = reach(source, fromDevice)] { std::memcpy(written(), read(), bytes); };
    work.spoil = [=] { std::memset(written(), undefinedByte, bytes); };
    if (toDevice)
        work.claims = {target};
    if (toDevice && !fromDevice)
        work.accepted = [bytes] { state().uploadedBytes += bytes; };
    return work;
}

Work fill(void* address, int byte, std::size_t bytes, cudaStream_t stream)
{
    const Range range = state().memory.onDevice("the destination", address, bytes);
    return {.stream = state().checkedStream(stream),
            .run = [=] { state().memory.fill(range, byte); },
            .spoil = [=] { state().memory.fill(range, undefinedByte); },
            .claims = {range}};
}

void createStream(cudaStream_t* stream, unsigned flags)
{
    require(flags == cudaStreamDefault || flags == cudaStreamNonBlocking, "the flags are unknown");
    state().create(stream, Kind::Stream);
}

void destroyStream(cudaStream_t stream)
{
    requireNotCaptured(stream);
    state().queue.runTo(state().queue.endOf(state().checkedStream(stream)));
    state().destroy(stream, Kind::Stream);
}

Outcome waitForStream(cudaStream_t stream)
{
    requireNotCaptured(stream);
    return state().wait(state().queue.endOf(state().checkedStream(stream)));
}

void createEvent(cudaEvent_t* event, unsigned flags)
{
    require((flags & ~unsigned(cudaEventBlockingSync | cudaEventDisableTiming)) == 0, "the flags are unknown");
    state().create(event, Kind::Event);
}

void destroyEvent(cudaEvent_t event)
{
    state().destroy(event, Kind::Event);
}

Work recordEvent(cudaEvent_t event, cudaStream_t stream)
{
    return {.stream = state().checkedStream(stream), .records = &state().object(event, Kind::Event)};
}

Work awaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags)
{
    requireSupport(flags == cudaEventWaitDefault, "the simulator does not model external events");
    return {.stream = state().checkedStream(stream), .awaits = &state().object(event, Kind::Event)};
}

Outcome waitForEvent(cudaEvent_t event)
{
    const Object& object = state().object(event, Kind::Event);
    requireRealEvent(object);
    return state().wait(object.point);
}

} // namespace

void addRuntime(gpu::Nvidia& table)
{
    table.cudaGetErrorName = realCudnn().table.cudaGetErrorName;
    table.cudaGetErrorString = realCudnn().table.cudaGetErrorString;
    table.cudaGetLastError = takeLastError;
    NL_SERVE_AS(Version, cudaRuntimeGetVersion, runtimeVersion);
    NL_SERVE_AS(Version, cudaDriverGetVersion, driverVersion);
    NL_SERVE_AS(Inquiry, cudaGetDeviceCount, deviceCount);
    NL_SERVE_AS(Inquiry, cudaDeviceGetAttribute, deviceAttribute);
    NL_SERVE(cudaSetDevice, setDevice);
    NL_SERVE(cudaMemGetInfo, memoryInfo);
    NL_SERVE(cudaMalloc, allocate);
    NL_SERVE(cudaHostAlloc, allocatePinned);
    NL_SERVE(cudaMemcpyAsync, copy);
    NL_SERVE(cudaMemsetAsync, fill);
    NL_SERVE(cudaStreamCreateWithFlags, createStream);
    NL_SERVE(cudaStreamSynchronize, waitForStream);
    NL_SERVE(cudaEventCreateWithFlags, createEvent);
    NL_SERVE(cudaEventRecord, recordEvent);
    NL_SERVE(cudaStreamWaitEvent, awaitEvent);
    NL_SERVE(cudaEventSynchronize, waitForEvent);
    NL_SERVE_AS(Release, cudaFree, release);
    NL_SERVE_AS(Release, cudaFreeHost, releasePinned);
    NL_SERVE_AS(Release, cudaStreamDestroy, destroyStream);
    NL_SERVE_AS(Release, cudaEventDestroy, destroyEvent);
}

} // namespace netloom::test::simulator
