#define NL_KERNEL_ENTRY(Body) const bool enrolled##Body = test::simulator::enrol<Body>("netloom" #Body);

#include "simulator/Kernels.h"

#include "gpu/kernels/Body.h"
#include "simulator/State.h"

#include <cstring>
#include <numeric>

namespace netloom::test::simulator {
namespace {

using gpu::kernels::Index;

std::map<std::string_view, Kernel>& registry()
{
    static std::map<std::string_view, Kernel> kernels;
    return kernels;
}

/// Steps of this size, round and round, meet every item once.
Index scramblingStep(Index count)
{
    // Jumping about in more than the cache holds is slow, so large launches run backwards instead.
    constexpr Index mostScrambled = 1 << 14;
    Index step = count > mostScrambled ? count - 1 : count * 5 / 8;
    while (std::gcd(step, count) != 1)
        ++step;
    return step;
}

template <class Body>
void runItems(const Body& body, Index count)
{
    if (count == 0)
        return;
    const Index step = scramblingStep(count);
    Index item = Index(state().chance()) % count;
    for (Index done = 0; done < count; ++done) {
        if constexpr (gpu::kernels::TeamBody<Body>)
            body(item, gpu::kernels::Team());
        else
            body(item);
        item += item + step < count ? step : step - count;
    }
}

template <class Body>
bool enrol(std::string_view name)
{
    static_assert(std::is_trivially_copyable_v<Body>, "The driver copies a body byte by byte.");
    const auto bind = [](const void* given) -> Kernel::Launch {
        return [body = *static_cast<const Body*>(given)](Index count) { runItems(body, count); };
    };
    return registry().emplace(name, Kernel{.name = name, .bodyBytes = sizeof(Body), .bind = bind}).second;
}

/// What each element held when a body first looked at it. A read and a write look alike from here.
using Originals = std::unordered_map<std::byte*, std::string>;
Originals* watched = nullptr;

[[gnu::noinline]] void watch(std::byte* element, std::size_t bytes)
{
    watched->try_emplace(element, reinterpret_cast<const char*>(element), bytes);
}

[[noreturn, gnu::noinline]] void refuseMisaligned()
{
    throw Breach{.outcome = Outcome::Poisoned, .text = "an address is misaligned"};
}

} // namespace

const std::map<std::string_view, Kernel>& allKernels()
{
    return registry();
}

void spoilWhatChanges(const Kernel::Launch& launch, std::int64_t count)
{
    Originals originals;
    watched = &originals;
    try {
        launch(count);
    } catch (...) {
        watched = nullptr;
        throw;
    }
    watched = nullptr;
    for (const auto& [element, original] : originals) {
        if (std::memcmp(element, original.data(), original.size()) != 0)
            std::memset(element, undefinedByte, original.size());
    }
}

} // namespace netloom::test::simulator

std::byte* netloom::gpu::kernels::hostBytesOf(const std::byte* deviceAddress, std::size_t bytes)
{
    using namespace test::simulator;
    if ((bytes == 2 || bytes == 4 || bytes == 8) && (std::uintptr_t(deviceAddress) & (bytes - 1)) != 0) [[unlikely]]
        refuseMisaligned();
    std::byte* element = state().memory.behind(deviceAddress, bytes);
    if (watched) [[unlikely]]
        watch(element, bytes);
    return element;
}

#include "gpu/kernels/All.h"
