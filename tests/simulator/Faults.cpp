#include "simulator/Entries.h"

namespace netloom::test::simulator {
namespace {

using Fault = Simulator::Fault;
using Fate = Queue::Fate;

Fault faultFor(std::string_view call)
{
    state().calls.emplace_back(call);
    return state().simulator.inject ? state().simulator.inject(call) : Fault::None;
}

/// What stops a call before its arguments are looked at.
Outcome obstacle(Role role, Fault fault)
{
    State& now = state();
    if (fault == Fault::Sticky)
        now.queue.poison();
    if (now.queue.poisoned())
        return Outcome::Poisoned;
    if (role != Role::Version && now.machine.driverVersion / 1000 < CUDART_VERSION / 1000)
        return Outcome::NoDriver;
    if (role != Role::Version && now.machine.gpus == 0)
        return Outcome::NoDevice;
    if (role == Role::Ordinary)
        now.threadsWithContext.insert(std::this_thread::get_id());
    require(role != Role::InContext || now.threadsWithContext.contains(std::this_thread::get_id()),
            "no context is current on this thread", Outcome::NoContext);
    if (fault == Fault::Refusal)
        return Outcome::Unsupported;
    return fault == Fault::OutOfMemory ? Outcome::OutOfMemory : Outcome::Success;
}

template <class Act>
Outcome reportingBreaches(std::string_view call, Act act)
{
    try {
        return act();
    } catch (const Breach& breach) {
        state().report(call, breach.text);
        if (call.starts_with("cudnn"))
            state().lastCudnnError = breach.text;
        return breach.outcome;
    }
}

Fate fateOf(Fault fault)
{
    switch (fault) {
    case Fault::Failure:
        return Fate::Spoil;
    case Fault::Deferred:
        return Fate::SpoilAndReport;
    case Fault::DeferredSticky:
        return Fate::Poison;
    default:
        return Fate::Run;
    }
}

void enqueue(Work work, Fate fate)
{
    Queue& queue = state().queue;
    const bool accepted = fate != Fate::Spoil;
    const void* stream = work.stream;
    Object* event = work.records;
    if (accepted)
        work.accepted();
    if (accepted && work.awaits)
        queue.join(stream, work.awaits->point);
    queue.add(std::move(work), fate);
    if (accepted && event) {
        event->point = queue.endOf(stream);
        event->captured = false;
        event->capture.reset();
    }
}

struct Codes {
    cudaError_t runtime;
    cublasStatus_t cublas;
    cudnnStatus_t cudnn;
};

/// The libraries do not say what the runtime refused them.
Codes failedAs(cudaError_t error)
{
    return {error, CUBLAS_STATUS_EXECUTION_FAILED, CUDNN_STATUS_EXECUTION_FAILED};
}

Codes codesOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Success:
        return {cudaSuccess, CUBLAS_STATUS_SUCCESS, CUDNN_STATUS_SUCCESS};
    case Outcome::BadArgument:
        return {cudaErrorInvalidValue, CUBLAS_STATUS_INVALID_VALUE, CUDNN_STATUS_BAD_PARAM};
    case Outcome::Misaligned:
        return {cudaErrorInvalidValue, CUBLAS_STATUS_INVALID_VALUE, CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER};
    case Outcome::Unsupported:
        return {cudaErrorNotSupported, CUBLAS_STATUS_NOT_SUPPORTED, CUDNN_STATUS_NOT_SUPPORTED};
    case Outcome::Failed:
        break;
    case Outcome::Poisoned:
        return failedAs(cudaErrorIllegalAddress);
    case Outcome::OutOfMemory:
        return {cudaErrorMemoryAllocation, CUBLAS_STATUS_ALLOC_FAILED,
                CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED};
    case Outcome::NoDriver:
        return {cudaErrorInsufficientDriver, CUBLAS_STATUS_NOT_INITIALIZED, CUDNN_STATUS_NOT_INITIALIZED};
    case Outcome::NoDevice:
        return {cudaErrorNoDevice, CUBLAS_STATUS_NOT_INITIALIZED, CUDNN_STATUS_NOT_INITIALIZED};
    case Outcome::NoContext:
        return {cudaErrorDeviceUninitialized, CUBLAS_STATUS_NOT_INITIALIZED, CUDNN_STATUS_NOT_INITIALIZED};
    case Outcome::BadImage:
        return {cudaErrorInvalidKernelImage, CUBLAS_STATUS_INVALID_VALUE, CUDNN_STATUS_BAD_PARAM};
    case Outcome::UnknownName:
        return {cudaErrorSymbolNotFound, CUBLAS_STATUS_INVALID_VALUE, CUDNN_STATUS_BAD_PARAM};
    case Outcome::WrongState:
        return failedAs(cudaErrorIllegalState);
    case Outcome::IllegalInCapture:
        return failedAs(cudaErrorStreamCaptureUnsupported);
    case Outcome::CaptureVoided:
        return failedAs(cudaErrorStreamCaptureInvalidated);
    case Outcome::Unjoined:
        return failedAs(cudaErrorStreamCaptureUnjoined);
    case Outcome::Isolated:
        return failedAs(cudaErrorStreamCaptureIsolation);
    case Outcome::CapturedEvent:
        return failedAs(cudaErrorCapturedEvent);
    case Outcome::WrongThread:
        return failedAs(cudaErrorStreamCaptureWrongThread);
    }
    return failedAs(cudaErrorUnknown);
}

} // namespace

Outcome performNow(std::string_view call, Role role, const std::function<Outcome()>& act)
{
    return reportingBreaches(call, [&] {
        const Fault fault = role == Role::Release ? Fault::None : faultFor(call);
        requireLegalInCapture(call);
        if (role == Role::Release) {
            const Outcome outcome = act();
            return state().queue.poisoned() ? Outcome::Poisoned : outcome;
        }
        if (const Outcome stopped = obstacle(role, fault); stopped != Outcome::Success)
            return stopped;
        if (fault == Fault::Failure || fault == Fault::Deferred)
            return Outcome::Failed;
        const Outcome outcome = act();
        if (fault == Fault::DeferredSticky)
            state().queue.add({}, Fate::Poison);
        return outcome;
    });
}

Outcome performLater(std::string_view call, Role role, const std::function<Work()>& describe)
{
    return reportingBreaches(call, [&] {
        const Fault fault = faultFor(call);
        if (const Outcome stopped = obstacle(role, fault); stopped != Outcome::Success)
            return stopped;
        Work work = describe();
        if (work.name.empty())
            work.name = call;
        if (Capture* capture = captureFor(work))
            return capture->add(std::move(work), fateOf(fault));
        const bool blocks = work.blocks;
        const void* stream = work.stream;
        enqueue(std::move(work), fateOf(fault));
        const Outcome waited = blocks ? state().wait(state().queue.endOf(stream)) : Outcome::Success;
        return fault == Fault::Failure && waited == Outcome::Success ? Outcome::Failed : waited;
    });
}

void translate(Outcome outcome, cudaError_t& status)
{
    status = codesOf(outcome).runtime;
    if (status != cudaSuccess)
        state().lastError = status;
}

void translate(Outcome outcome, CUresult& status)
{
    // The driver numbers its errors as the runtime does, but cannot be too old for itself.
    status = outcome == Outcome::NoDriver ? CUDA_ERROR_NOT_INITIALIZED : CUresult(codesOf(outcome).runtime);
}

void translate(Outcome outcome, cublasStatus_t& status)
{
    status = codesOf(outcome).cublas;
}

void translate(Outcome outcome, cudnnStatus_t& status)
{
    status = codesOf(outcome).cudnn;
}

} // namespace netloom::test::simulator
