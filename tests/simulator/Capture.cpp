#include "simulator/Entries.h"

#include <utility>

namespace netloom::test::simulator {
namespace {

using Kind = Object::Kind;
using Fate = Queue::Fate;

void begin(cudaStream_t stream, cudaStreamCaptureMode mode)
{
    require(stream && stream != cudaStreamLegacy, "the legacy stream cannot be captured", Outcome::IllegalInCapture);
    state().checkedStream(stream);
    require(mode == cudaStreamCaptureModeThreadLocal,
            "the mode is not thread-local: global bars other threads' allocations, and relaxed hides our own");
    require(!captureOf(stream), "the stream is being captured already", Outcome::WrongState);
    state().captures.push_back(std::make_shared<Capture>(
        Capture{.origin = stream, .thread = std::this_thread::get_id(), .streams = {{stream, Clock()}}}));
}

Outcome finish(Capture& capture, cudaGraph_t* graph)
{
    require(capture.thread == std::this_thread::get_id(), "another thread began the capture", Outcome::WrongThread);
    if (capture.voided)
        return Outcome::CaptureVoided;
    for (const auto& [stream, clock] : capture.streams)
        require(capture.streams.at(capture.origin).of(stream) == clock.of(stream),
                "a stream that the capture drew in has not joined it again", Outcome::Unjoined);
    state().create(graph, Kind::Graph);
    state().object(*graph, Kind::Graph).graph = std::make_shared<Graph>(std::move(capture.graph));
    return Outcome::Success;
}

cudaError_t end(cudaStream_t stream, cudaGraph_t* graph)
{
    Capture* capture = captureOf(stream);
    if (graph && !state().memory.isDevice(static_cast<const void*>(graph)))
        *graph = nullptr;
    const Outcome outcome = performNow("cudaStreamEndCapture", Role::Ordinary, [&] {
        require(capture && capture->origin == stream, "no capture began on this stream", Outcome::WrongState);
        return finish(*capture, graph);
    });
    std::erase_if(state().captures, [&](const auto& open) { return open->origin == stream; });
    cudaError_t status{};
    translate(outcome, status);
    return status;
}

void instantiate(cudaGraphExec_t* executable, cudaGraph_t graph, unsigned long long flags)
{
    requireSupport(flags == 0, "the simulator does not model these flags");
    const std::shared_ptr<Graph> nodes = state().object(graph, Kind::Graph).graph;
    state().create(executable, Kind::Executable);
    state().object(*executable, Kind::Executable).graph = nodes;
}

void spoilAll(const Graph& graph)
{
    for (const Node& node : graph) {
        try {
            node.work.spoil();
        } catch (const Breach&) {
            // It read the junk that an earlier node left, such as an index of -1.
            continue;
        }
    }
}

Work launch(cudaGraphExec_t executable, cudaStream_t stream)
{
    const std::shared_ptr<Graph> graph = state().object(executable, Kind::Executable).graph;
    requireNotCaptured(stream);
    Work work{.stream = state().checkedStream(stream), .spoil = [graph] { spoilAll(*graph); }};
    work.run = [graph] {
        for (Node& node : *graph)
            state().queue.carryOut(node.work, std::exchange(node.fate, Fate::Run));
    };
    work.accepted = [graph] {
        ++state().graphLaunches;
        for (const Node& node : *graph)
            node.work.accepted();
    };
    for (const Node& node : *graph)
        work.claims.insert(work.claims.end(), node.work.claims.begin(), node.work.claims.end());
    return work;
}

void destroyGraph(cudaGraph_t graph)
{
    state().object(graph, Kind::Graph).graph.reset();
    state().destroy(graph, Kind::Graph);
}

void destroyExecutable(cudaGraphExec_t executable)
{
    state().object(executable, Kind::Executable).graph.reset();
    state().destroy(executable, Kind::Executable);
}

} // namespace

void Capture::refuse(std::string_view reason, Outcome outcome)
{
    voided = true;
    throw Breach{.outcome = outcome, .text = std::string(reason)};
}

Outcome Capture::add(Work work, Fate fate)
{
    if (voided)
        return Outcome::CaptureVoided;
    if (fate == Fate::Spoil)
        return Outcome::Failed;
    Clock& clock = streams[work.stream];
    if (work.awaits) {
        clock.join(work.awaits->point);
    } else if (work.records) {
        work.records->point = clock;
        work.records->captured = true;
        for (const auto& open : state().captures) {
            if (open.get() == this)
                work.records->capture = open;
        }
    } else {
        clock.advance(work.stream, graph.size() + 1);
    }
    graph.push_back({.work = std::move(work), .fate = fate});
    return Outcome::Success;
}

Capture* captureOf(const void* stream)
{
    for (const auto& capture : state().captures) {
        if (capture->streams.contains(stream))
            return capture.get();
    }
    return nullptr;
}

Capture* captureFor(const Work& work)
{
    Capture* capture = captureOf(work.stream);
    if (work.blocks) {
        for (const auto& open : state().captures) {
            if (open.get() == capture || open->thread == std::this_thread::get_id())
                open->refuse("a copy with pageable memory is illegal during a capture");
        }
    }
    if (!work.awaits)
        return capture;
    Capture* ofEvent = work.awaits->capture.lock().get();
    if (capture && capture != ofEvent)
        capture->refuse("the event was not recorded in this capture", Outcome::Isolated);
    if (!ofEvent)
        requireRealEvent(*work.awaits);
    return ofEvent;
}

void requireLegalInCapture(std::string_view call)
{
    // The libraries' handles and the modules allocate when they are made, and wait when they go.
    static const std::set<std::string_view> illegal{
        "cudaMalloc",       "cudaFree",       "cudaHostAlloc",         "cudaFreeHost",
        "cudnnCreate",      "cudnnDestroy",   "cublasCreate_v2",       "cublasDestroy_v2",
        "cuModuleLoadData", "cuModuleUnload", "cudaStreamSynchronize", "cudaEventSynchronize"};
    for (const auto& capture : state().captures) {
        if (capture->thread == std::this_thread::get_id() && illegal.contains(call) && !state().queue.poisoned())
            capture->refuse("it is illegal during a capture");
    }
}

void requireNotCaptured(const void* stream)
{
    if (Capture* capture = captureOf(stream))
        capture->refuse("it is illegal during a capture of the stream");
}

void requireRealEvent(const Object& event)
{
    if (const auto capture = event.capture.lock())
        capture->refuse("the event was last recorded in a capture", Outcome::CapturedEvent);
    require(!event.captured, "the event was last recorded in a capture", Outcome::CapturedEvent);
}

void addGraphs(gpu::Nvidia& table)
{
    NL_SERVE(cudaStreamBeginCapture, begin);
    table.cudaStreamEndCapture = end;
    NL_SERVE(cudaGraphInstantiateWithFlags, instantiate);
    NL_SERVE(cudaGraphLaunch, launch);
    NL_SERVE_AS(Release, cudaGraphDestroy, destroyGraph);
    NL_SERVE_AS(Release, cudaGraphExecDestroy, destroyExecutable);
}

} // namespace netloom::test::simulator
