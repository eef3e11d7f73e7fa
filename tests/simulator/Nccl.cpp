// NCCL between simulated GPUs in separate processes, which pass their numbers as files in a temporary folder.
#include "simulator/Entries.h"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <list>
#include <sstream>

#if __has_include(<nccl.h>)
#include <nccl.h>
static_assert(sizeof(ncclUniqueId) == sizeof(netloom::gpu::Nccl::UniqueId));
static_assert(ncclSuccess == netloom::gpu::Nccl::success && ncclSum == netloom::gpu::Nccl::sum);
static_assert(ncclFloat32 == netloom::gpu::Nccl::float32 && ncclFloat64 == netloom::gpu::Nccl::float64);
#endif

namespace fs = std::filesystem;

namespace netloom::test::simulator {
namespace {

using gpu::Nccl;

constexpr int unhandledCudaError = 1;
constexpr int invalidUsage = 5;

struct Communicator {
    fs::path folder;
    int rank = 0;
    int ranks = 0;
    int finished = 0;
    /// Set from any thread.
    std::atomic<bool> isAborted = false;

    fs::path fileOf(int round, int from) const { return folder / (std::to_string(round) + "-" + std::to_string(from)); }

    /// Every rank's bytes. Like the real one, it waits for ever unless it is aborted, and then gives nothing.
    std::vector<std::string> exchange(const std::string& own)
    {
        const int round = finished++;
        const fs::path draft = folder / ("draft-" + std::to_string(rank));
        std::ofstream(draft, std::ios::binary) << own;
        fs::rename(draft, fileOf(round, rank));
        std::vector<std::string> all;
        for (int from = 0; from < ranks; ++from) {
            for (; !fs::exists(fileOf(round, from)); std::this_thread::sleep_for(std::chrono::microseconds(200)))
                if (isAborted)
                    return {};
            all.push_back((std::ostringstream() << std::ifstream(fileOf(round, from), std::ios::binary).rdbuf()).str());
        }
        fs::remove(fileOf(round - 1, rank));
        return all;
    }
};

int statusOf(Outcome outcome)
{
    return outcome == Outcome::Success ? Nccl::success : unhandledCudaError;
}

int makeId(Nccl::UniqueId* id)
{
    return statusOf(performNow("ncclGetUniqueId", Role::Inquiry, [&] {
        std::string folder = fs::temp_directory_path() / "nccl-XXXXXX";
        require(folder.size() < id->bytes.size() && mkdtemp(folder.data()), "there is no temporary folder");
        std::ranges::copy(folder, id->bytes.begin());
        return Outcome::Success;
    }));
}

int initialise(Nccl::Communicator* made, int ranks, Nccl::UniqueId id, int rank)
{
    // Queued work may outlive its communicator.
    static std::list<Communicator> communicators;
    Communicator& communicator = communicators.emplace_back(id.bytes.data(), rank, ranks);
    const std::vector<std::string> gpus = communicator.exchange(std::to_string(state().currentGpu));
    if (std::set(gpus.begin(), gpus.end()).size() < gpus.size())
        return invalidUsage;
    *made = &communicator;
    return statusOf(performNow("ncclCommInitRank", Role::Ordinary, [] { return Outcome::Success; }));
}

template <class Number>
void addUp(const std::vector<std::string>& all, std::byte* to)
{
    std::vector<Number> sums(all.front().size() / sizeof(Number));
    std::vector<Number> terms(sums.size());
    for (const std::string& bytes : all) {
        std::memcpy(terms.data(), bytes.data(), bytes.size());
        std::ranges::transform(sums, terms, sums.begin(), std::plus());
    }
    std::memcpy(to, sums.data(), all.front().size());
}

Work describeSum(const void* from, void* to, std::size_t count, int type, Communicator& communicator,
                 cudaStream_t stream)
{
    requireSupport(type == Nccl::float32 || type == Nccl::float64, "the simulator does not model this type");
    const std::size_t size = type == Nccl::float64 ? sizeof(double) : sizeof(float);
    const Range source = state().memory.onDevice("the source", from, count * size, size);
    const Range target = state().memory.onDevice("the destination", to, count * size, size);
    const auto spoil = [=] { state().memory.fill(target, undefinedByte); };
    const auto run = [=, &communicator] {
        const std::string own(reinterpret_cast<const char*>(state().memory.behind(source.address, source.bytes)),
                              source.bytes);
        const std::vector<std::string> all =
            communicator.isAborted ? std::vector<std::string>() : communicator.exchange(own);
        if (all.empty())
            return spoil();
        require(std::ranges::count(all, own.size(), &std::string::size) == communicator.ranks,
                "the ranks are in different sums");
        (type == Nccl::float64 ? addUp<double> : addUp<float>)(all,
                                                               state().memory.behind(target.address, target.bytes));
    };
    return {.stream = state().checkedStream(stream), .run = run, .spoil = spoil, .claims = {target}};
}

int allReduce(const void* from, void* to, std::size_t count, int type, int operation, Nccl::Communicator handle,
              cudaStream_t stream)
{
    return statusOf(performLater("ncclAllReduce", Role::Ordinary, [&] {
        auto& communicator = *static_cast<Communicator*>(handle);
        requireSupport(operation == Nccl::sum, "the simulator does not model this operation");
        return describeSum(from, to, count, type, communicator, stream);
    }));
}

int abortCommunicator(Nccl::Communicator handle)
{
    static_cast<Communicator*>(handle)->isAborted = true;
    return Nccl::success;
}

const char* errorText(int status)
{
    return status == invalidUsage ? "invalid usage" : "unhandled cuda error";
}

} // namespace

void addNccl(gpu::Nvidia& table)
{
    table.loadNccl = [] {
        const bool isThere = performNow("loadNccl", Role::Inquiry, [] { return Outcome::Success; }) == Outcome::Success;
        return Nccl{.failure = isThere ? "" : "the simulator has none",
                    .ncclGetUniqueId = makeId,
                    .ncclCommInitRank = initialise,
                    .ncclAllReduce = allReduce,
                    .ncclCommAbort = abortCommunicator,
                    .ncclGetErrorString = errorText};
    };
}

} // namespace netloom::test::simulator
