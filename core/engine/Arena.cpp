#include "engine/Plan.h"

#include <algorithm>
#include <cstdint>
#include <map>

namespace netloom {
namespace {

std::size_t extentOf(const Block& block)
{
    return aligned(std::max<std::size_t>(block.bytes, 1));
}

/// Takes blocks in the order of their first use.
class Arena {
public:
    /// In the lowest gap that fits, which also tends to be memory that is still in the cache.
    void place(Block& block)
    {
        while (!m_byEnd.empty() && m_byEnd.begin()->first < block.first)
            release(*m_byEnd.extract(m_byEnd.begin()).mapped());
        const auto gap = std::find_if(m_gaps.begin(), std::prev(m_gaps.end()),
                                      [&](const auto& free) { return free.second - free.first >= extentOf(block); });
        const auto [start, end] = *gap;
        m_gaps.erase(gap);
        if (start + extentOf(block) < end)
            m_gaps.emplace(start + extentOf(block), end);
        block.offset = start;
        m_byEnd.emplace(block.last, &block);
    }

private:
    void release(const Block& block)
    {
        std::size_t end = block.offset + extentOf(block);
        if (const auto above = m_gaps.extract(end))
            end = above.mapped();
        const auto next = m_gaps.lower_bound(block.offset);
        if (next != m_gaps.begin() && std::prev(next)->second == block.offset)
            std::prev(next)->second = end;
        else
            m_gaps.emplace(block.offset, end);
    }

    /// From each gap's start to its end. The last has none.
    std::map<std::size_t, std::size_t> m_gaps{{0, SIZE_MAX}};
    std::multimap<decltype(Block::last), const Block*> m_byEnd;
};

} // namespace

std::vector<std::size_t> layOutArenas(std::vector<Block>& blocks, std::size_t spaceCount)
{
    std::vector<Block*> byStart;
    byStart.reserve(blocks.size());
    for (Block& block : blocks)
        byStart.push_back(&block);
    std::ranges::stable_sort(byStart, {}, &Block::first);

    std::vector<std::size_t> sizes(spaceCount);
    std::vector<Arena> arenas(spaceCount);
    for (Block* block : byStart) {
        arenas[block->space].place(*block);
        sizes[block->space] = std::max(sizes[block->space], block->offset + extentOf(*block));
    }
    return sizes;
}

} // namespace netloom
