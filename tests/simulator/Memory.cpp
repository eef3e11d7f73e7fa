#include "simulator/Memory.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

namespace netloom::test::simulator {
namespace {

/// All that cudaMalloc promises. Blocks start this far into their page, so they have no more than that.
constexpr std::size_t blockAlignment = 256;

std::byte* reserve(std::size_t bytes)
{
    void* window = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (window == MAP_FAILED)
        throw std::runtime_error("The simulator could not reserve addresses for device memory.");
    return static_cast<std::byte*>(window);
}

std::unique_ptr<std::byte[]> filled(std::size_t bytes, int byte)
{
    auto contents = std::make_unique_for_overwrite<std::byte[]>(bytes);
    std::memset(contents.get(), byte, bytes);
    return contents;
}

} // namespace

bool Range::overlaps(const Range& other) const
{
    return bytes > 0 && other.bytes > 0 && address < other.address + other.bytes && other.address < address + bytes;
}

Memory::Memory()
{
    static std::byte* const window = reserve(windowBytes);
    m_window = window;
}

std::size_t Memory::footprint(std::size_t bytes)
{
    return (bytes + blockAlignment - 1) / blockAlignment * blockAlignment;
}

/// With at least a page after the block that belongs to no other.
std::size_t Memory::pagesFor(std::size_t bytes)
{
    return (blockAlignment + bytes) / pageBytes + 2;
}

void* Memory::allocate(std::size_t bytes)
{
    constexpr std::size_t windowPages = windowBytes / pageBytes;
    const std::size_t wanted = pagesFor(bytes);
    std::size_t run = 0;
    for (std::size_t seen = 0; run < wanted; ++seen, ++m_nextPage) {
        if (seen == 2 * windowPages)
            return nullptr;
        if (m_nextPage == windowPages)
            m_nextPage = run = 0;
        run = m_nextPage < m_pages.size() && m_pages[m_nextPage] ? 0 : run + 1;
    }
    const std::size_t firstPage = m_nextPage - wanted;
    std::byte* start = m_window + firstPage * pageBytes + blockAlignment;
    Block& block = m_blocks[start] = {.start = start, .bytes = bytes};
    m_pages.resize(std::max(m_pages.size(), m_nextPage));
    std::fill_n(&m_pages[firstPage], wanted, &block);
    m_usedBytes += footprint(bytes);
    return start;
}

void Memory::release(const void* address)
{
    const auto found = m_blocks.find(address);
    require(found != m_blocks.end(), "the address is not a live allocation of cudaMalloc");
    std::fill_n(&m_pages[offsetOf(address) / pageBytes], pagesFor(found->second.bytes), nullptr);
    m_usedBytes -= footprint(found->second.bytes);
    m_blocks.erase(found);
}

void* Memory::allocatePinned(std::size_t bytes)
{
    auto contents = filled(bytes, undefinedByte);
    std::byte* start = contents.get();
    m_pinned[start] = {.start = start, .bytes = bytes, .contents = std::move(contents), .serial = ++m_lastSerial};
    return start;
}

void Memory::releasePinned(const void* address)
{
    require(m_pinned.erase(address) == 1, "the address is not a live allocation of cudaHostAlloc");
}

Memory::Block& Memory::blockHolding(std::string_view what, Range range, Outcome otherwise) const
{
    require(range.address, what, "is null", otherwise);
    require(isDevice(range.address), what, "is a host pointer, where a device pointer belongs", otherwise);
    Block* block = blockAt(range.address);
    require(block, what, "lies in device memory that was freed or never allocated", otherwise);
    if (!block->holds(range.address, range.bytes))
        throw Breach{.outcome = otherwise,
                     .text = std::string(what) + " is out of bounds: " + std::to_string(range.bytes) +
                             " bytes at offset " + std::to_string(range.address - block->start) +
                             " of an allocation of " + std::to_string(block->bytes)};
    return *block;
}

Range Memory::onDevice(std::string_view what, const void* address, std::size_t bytes, std::size_t alignment) const
{
    const Range range{.address = static_cast<const std::byte*>(address), .bytes = bytes};
    if (bytes == 0)
        return range;
    blockHolding(what, range, Outcome::BadArgument);
    require(offsetOf(address) % alignment == 0, what, "is misaligned", Outcome::Misaligned);
    return range;
}

void Memory::requireHost(std::string_view what, const void* address) const
{
    require(address, what, "is null");
    require(!isDevice(address), what, "is a device pointer, where a host pointer belongs");
}

const Memory::Block* Memory::pinnedAt(const void* address) const
{
    const auto after = m_pinned.upper_bound(address);
    if (after == m_pinned.begin())
        return nullptr;
    const Block& block = std::prev(after)->second;
    return block.holds(static_cast<const std::byte*>(address), 1) ? &block : nullptr;
}

bool Memory::isPinned(std::string_view what, const void* address, std::size_t bytes) const
{
    requireHost(what, address);
    const Block* block = pinnedAt(address);
    require(!block || block->holds(static_cast<const std::byte*>(address), bytes), what,
            "is out of bounds of its pinned buffer");
    return block != nullptr;
}

std::uint64_t Memory::pinnedSerial(const void* address) const
{
    const Block* block = pinnedAt(address);
    return block ? block->serial : 0;
}

void Memory::noteTouch(Range range)
{
    for (const Range& contested : m_contested)
        m_trespassed = m_trespassed || contested.overlaps(range);
}

std::byte* Memory::firstTouch(Range range)
{
    Block& block = blockHolding("an address", range, Outcome::Poisoned);
    block.contents = filled(block.bytes, block.filling);
    return block.contents.get() + (range.address - block.start);
}

void Memory::fill(Range range, int byte)
{
    if (range.bytes == 0)
        return;
    Block& block = blockHolding("an address", range, Outcome::Poisoned);
    noteTouch(range);
    if (!block.contents && range.bytes == block.bytes)
        block.filling = byte;
    else
        std::memset(behind(range.address, range.bytes), byte, range.bytes);
}

} // namespace netloom::test::simulator
