#include "ops/OpGraph.h"

#include <algorithm>

namespace netloom {

std::vector<Feed> OpGraph::feedList() const
{
    std::vector<Feed> list;
    list.reserve(feeds.size());
    for (const GraphFeed& entry : feeds)
        list.push_back(entry.feed);
    return list;
}

std::vector<bool> OpGraph::feedsBehindOutputs() const
{
    std::vector<bool> usesValue(values.size());
    std::vector<bool> usesLength(lengths.size());
    std::vector<bool> usesFeed(feeds.size());
    for (const GraphOutput& output : outputs)
        usesValue[output.value] = true;
    for (std::size_t value = values.size(); value-- > 0;) {
        const ValueInfo& info = values[value];
        if (!usesValue[value])
            continue;
        if (info.length != none)
            usesLength[info.length] = true;
        if (info.source == ValueInfo::Source::Feed)
            usesFeed[info.index] = true;
        else if (info.source == ValueInfo::Source::Op)
            for (const ValueId input : ops[info.index].inputs)
                usesValue[input] = true;
    }
    for (std::size_t length = lengths.size(); length-- > 0;) {
        if (!usesLength[length])
            continue;
        if (lengths[length].feed != none)
            usesFeed[lengths[length].feed] = true;
        for (const LengthId part : lengths[length].from)
            usesLength[part] = true;
    }
    return usesFeed;
}

std::int64_t OpGraph::learnableCount() const
{
    std::int64_t count = 0;
    for (const Parameter& parameter : parameters)
        if (parameter.isLearnable())
            count += product(parameter.sizes);
    return count;
}

std::optional<op::Metric::Kind> OpGraph::metric(const Head& head) const
{
    return head.metric == none ? std::nullopt : std::optional(std::get<op::Metric>(ops[head.metric].kind).kind);
}

const Head& OpGraph::leadingHead() const
{
    const auto scored = std::ranges::find_if(heads, [](const Head& head) { return head.metric != none; });
    return scored == heads.end() ? heads.front() : *scored;
}

LayerIndex OpGraph::normOverBatchAlone() const
{
    for (const Op& op : ops) {
        const auto* norm = std::get_if<op::BatchNorm>(&op.kind);
        const Shape& shape = values[op.output].shape;
        if (norm && !norm->frozen && !shape.varies() && shape.elements() == shape.size('C'))
            return op.layer;
    }
    return none;
}

std::vector<OriginId> OpGraph::trail(OriginId origin) const
{
    std::vector<OriginId> steps;
    for (; origin != none; origin = origins[origin].from.empty() ? none : origins[origin].from.front())
        steps.push_back(origin);
    std::ranges::reverse(steps);
    return steps;
}

} // namespace netloom
