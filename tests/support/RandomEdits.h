#pragma once

#include "base/Random.h"
#include "graph/Model.h"

namespace netloom::test {

/// Values of every kind, each right for some attribute and wrong for most.
const std::vector<Value>& attributeValues();

/// A small sound network with nested and repeated blocks, settings, and a block with two ports.
Model blockModel();

/// Makes one seeded edit after another, of every kind that the editor has, in the root and in blocks.
class RandomEdits {
public:
    explicit RandomEdits(std::uint64_t seed) : m_draws(seed) {}

    /// An edit that is refused leaves the model as it was.
    Model next(const Model& model);
    std::size_t below(std::size_t limit) { return m_draws.bits(m_drawn++) % limit; }

private:
    template <class List>
    const auto& pick(const List& list)
    {
        return *std::next(list.begin(), std::ptrdiff_t(below(list.size())));
    }

    Model edit(const Model& model, const std::string& block);
    Model editBlocks(Model model, const std::string& block, const Layer& layer);

    Draws m_draws;
    std::uint64_t m_drawn = 0;
};

} // namespace netloom::test
