#include "data/Parallel.h"

#include "data/Limits.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace netloom {

std::int64_t mostThreads()
{
    // Each thread reserves a stack and a heap, which count against a limit on memory.
    constexpr std::int64_t bytesPerThread = std::int64_t(256) << 20;
    constexpr std::int64_t plenty = 8;
    static const std::int64_t count =
        std::min({std::int64_t(std::thread::hardware_concurrency()), memoryLimit() / bytesPerThread, plenty});
    return count;
}

void parallelFor(std::int64_t count, const std::function<void(std::int64_t)>& work)
{
    std::atomic<std::int64_t> next = 0;
    std::mutex mutex;
    std::int64_t firstFailed = count;
    std::exception_ptr failure;
    const auto drain = [&] {
        for (std::int64_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                next = count;
                const std::lock_guard lock(mutex);
                if (index < firstFailed) {
                    firstFailed = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        while (std::ssize(helpers) + 1 < std::min(count, mostThreads()))
            helpers.emplace_back(drain);
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace netloom
