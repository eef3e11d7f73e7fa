#include "simulator/State.h"

#include <array>
#include <cstdlib>

namespace netloom::test::simulator {

State::State(const Simulator& owner, Simulator::Machine given) : simulator(owner), machine(given)
{
    const char* setting = std::getenv("NVIDIA_TF32_OVERRIDE");
    tf32Overridden = setting && std::string_view(setting) == "0";
}

void State::report(std::string_view call, std::string_view text)
{
    violations.push_back(std::string(call).append(": ").append(text));
    if (simulator.onViolation)
        simulator.onViolation(violations.back());
}

Outcome State::wait(const Clock& point)
{
    ++waits;
    queue.runTo(point);
    return queue.takeOutcome();
}

Object& State::object(const void* handle, Object::Kind kind) const
{
    constexpr std::array names{"the stream",        "the event",        "the module", "the function",
                               "the cuBLAS handle", "the cuDNN handle", "the graph",  "the executable graph"};
    const auto found = objects.find(handle);
    require(found != objects.end() && found->second->kind == kind, names[std::size_t(kind)],
            "was destroyed or never created");
    return *found->second;
}

void State::destroy(const void* handle, Object::Kind kind)
{
    objects.erase(&object(handle, kind));
}

const void* State::checkedStream(const void* stream) const
{
    require(stream && stream != cudaStreamLegacy && stream != cudaStreamPerThread, "the work is on a default stream");
    return &object(stream, Object::Kind::Stream);
}

const void* State::streamOf(const void* handle, Object::Kind kind) const
{
    const void* stream = object(handle, kind).stream;
    require(stream, "the handle has no stream set");
    return checkedStream(stream);
}

} // namespace netloom::test::simulator
