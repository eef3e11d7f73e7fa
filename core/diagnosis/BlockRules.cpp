#include "diagnosis/Rules.h"
#include "graph/Edits.h"
#include "graph/Fragments.h"
#include "templates/StockBlocks.h"

#include <utility>

namespace netloom {

Proposals proposeForBlock(const Examination& examination, const Problem& problem)
{
    const std::string& name = blockUsedBy(*examination.layer(problem.layer).layer);
    Proposals proposals;
    if (problem.code == code::unknownBlock) {
        if (!problem.nearest.empty())
            proposals.push_back(examination.setting(problem.layer, "block", problem.nearest));
        if (stockBlocks().blocks.contains(name)) {
            proposals.push_back({.label = NL_TR("Fixes", "Add Netloom's own block {name}").withName("name", name),
                                 .model = examination.model});
            importBlock(proposals.back().model, stockBlocks(), name);
        }
    } else {
        Graph block = examination.model.graph(name);
        std::vector<Link> candidates = std::exchange(block.outputs, {});
        candidates.push_back(outputOf(block).value_or(Link()));
        for (const Link& output : candidates) {
            proposals.push_back({.label = NL_TR("Fixes", "Make {layer} the output of {block}")
                                              .withName("layer", block.nameOf(output))
                                              .withName("block", name),
                                 .model = examination.model,
                                 .alternatives = block.nameOf(output)});
            proposals.back().model.graph(name).outputs = {output};
        }
    }
    proposals.push_back(examination.removal(problem.layer));
    proposals.back().automatic = false;
    return proposals;
}

} // namespace netloom
