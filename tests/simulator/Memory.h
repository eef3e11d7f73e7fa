#pragma once

#include "simulator/Outcome.h"

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace netloom::test::simulator {

/// Every floating-point type reads these bytes as NaN.
constexpr int undefinedByte = 0xFF;

struct Range {
    const std::byte* address = nullptr;
    std::size_t bytes = 0;

    bool overlaps(const Range& other) const;
};

/// Device addresses lie in a window that the host cannot touch, and stand for ordinary memory elsewhere.
class Memory {
public:
    Memory();

    /// Null if the window is full. An address comes round again only once the whole window has been used.
    void* allocate(std::size_t bytes);
    void release(const void* address);
    void* allocatePinned(std::size_t bytes);
    void releasePinned(const void* address);

    std::size_t usedBytes() const { return m_usedBytes; }
    std::size_t liveBlocks() const { return m_blocks.size() + m_pinned.size(); }
    /// What an allocation takes of the card.
    static std::size_t footprint(std::size_t bytes);

    bool isDevice(const void* address) const { return offsetOf(address) < windowBytes; }
    /// These throw a breach, naming `what`, unless the bytes lie where they should.
    Range onDevice(std::string_view what, const void* address, std::size_t bytes, std::size_t alignment = 1) const;
    void requireHost(std::string_view what, const void* address) const;
    /// Also throws if the bytes start in a pinned buffer and leave it.
    bool isPinned(std::string_view what, const void* address, std::size_t bytes) const;

    /// Tells apart pinned buffers that had one address in turn. 0 for any other memory.
    std::uint64_t pinnedSerial(const void* address) const;

    /// Until the next call, to touch these is a trespass.
    void contest(std::vector<Range> ranges) { m_contested = std::move(ranges); }
    bool takeTrespass() { return std::exchange(m_trespassed, false); }

    /// What a device address stands for. A stray access throws a breach that poisons the context.
    std::byte* behind(const std::byte* address, std::size_t bytes)
    {
        if (!m_contested.empty()) [[unlikely]]
            noteTouch({.address = address, .bytes = bytes});
        const Block* block = blockAt(address);
        if (block && block->contents && block->holds(address, bytes)) [[likely]]
            return block->contents.get() + (address - block->start);
        return firstTouch({.address = address, .bytes = bytes});
    }
    void fill(Range range, int byte);

private:
    static constexpr std::size_t windowBytes = std::size_t(1) << 38;
    static constexpr std::size_t pageBytes = 1 << 20;

    struct Block {
        const std::byte* start = nullptr;
        std::size_t bytes = 0;
        /// Null until something looks at it, so a large workspace costs nothing. Until then, every byte is `filling`.
        std::unique_ptr<std::byte[]> contents;
        int filling = undefinedByte;
        std::uint64_t serial = 0;

        bool holds(const std::byte* address, std::size_t count) const
        {
            const auto offset = std::size_t(address - start);
            return offset <= bytes && count <= bytes - offset;
        }
    };

    std::size_t offsetOf(const void* address) const { return std::uintptr_t(address) - std::uintptr_t(m_window); }
    Block* blockAt(const void* address) const
    {
        const std::size_t page = offsetOf(address) / pageBytes;
        return page < m_pages.size() ? m_pages[page] : nullptr;
    }
    Block& blockHolding(std::string_view what, Range range, Outcome otherwise) const;
    const Block* pinnedAt(const void* address) const;
    std::byte* firstTouch(Range range);
    void noteTouch(Range range);
    static std::size_t pagesFor(std::size_t bytes);

    std::byte* m_window;
    std::vector<Block*> m_pages;
    std::size_t m_nextPage = 0;
    std::map<const void*, Block> m_blocks;
    std::map<const void*, Block> m_pinned;
    std::size_t m_usedBytes = 0;
    std::uint64_t m_lastSerial = 0;
    std::vector<Range> m_contested;
    bool m_trespassed = false;
};

} // namespace netloom::test::simulator
