#include "engine/Plan.h"

#include <algorithm>
#include <map>

namespace netloom {

std::vector<std::size_t> layOutArenas(std::vector<Block>& blocks, std::size_t spaceCount)
{
    std::vector<Block*> byStart;
    byStart.reserve(blocks.size());
    for (Block& block : blocks)
        byStart.push_back(&block);
    std::ranges::stable_sort(byStart, {}, &Block::first);

    // The lowest gap that fits, which also tends to be memory that is still in the cache.
    std::vector<std::size_t> sizes(spaceCount);
    std::vector<std::map<std::size_t, const Block*>> inUse(spaceCount);
    for (Block* block : byStart) {
        std::map<std::size_t, const Block*>& others = inUse[block->space];
        std::erase_if(others, [&](const auto& other) { return other.second->last < block->first; });
        const auto extent = [](const Block* of) { return aligned(std::max<std::size_t>(of->bytes, 1)); };
        block->offset = 0;
        for (const auto& [offset, other] : others) {
            if (block->offset + extent(block) <= offset)
                break;
            block->offset = offset + extent(other);
        }
        others[block->offset] = block;
        sizes[block->space] = std::max(sizes[block->space], block->offset + extent(block));
    }
    return sizes;
}

} // namespace netloom
