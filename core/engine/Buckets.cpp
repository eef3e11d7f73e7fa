#include "engine/Buckets.h"

#include <algorithm>

namespace netloom {
namespace {

/// In floats. A smaller sum is mostly latency, and a larger one leaves too much for after the backward pass.
constexpr std::int64_t smallestBucket = 1 << 16;
constexpr std::int64_t largestBucket = 6 << 20;
constexpr std::int64_t usualBuckets = 8;
/// Frozen weights between two learning ones are summed along if that is quicker than another sum. Nothing reads them.
constexpr std::int64_t widestGap = 1 << 14;

std::vector<int> firstReaders(const OpGraph& graph)
{
    std::vector<int> readers(graph.parameters.size(), INT32_MAX);
    for (int op = int(graph.ops.size()); op-- > 0;)
        for (const ValueId input : graph.ops[op].inputs)
            if (graph.values[input].source == ValueInfo::Source::Parameter)
                readers[graph.values[input].index] = op;
    return readers;
}

void extend(op::Range& range, const op::Range& next)
{
    range.count = next.offset + next.count - range.offset;
}

} // namespace

std::vector<Plan::Bucket> bucketsOf(const Plan& plan, const OpGraph& graph, const ParameterLayout& layout,
                                    std::span<const std::size_t> passed)
{
    const std::vector<int> readers = firstReaders(graph);
    std::int64_t total = 0;
    for (std::size_t index = 0; index < layout.ranges.size(); ++index)
        total += plan.contributions[index] > 0 ? layout.ranges[index].count : 0;
    const std::int64_t enough = std::clamp(total / usualBuckets, smallestBucket, largestBucket);

    std::vector<Plan::Bucket> buckets;
    for (std::size_t index = layout.ranges.size(); index-- > 0;) {
        const op::Range range = layout.ranges[index];
        if (plan.contributions[index] == 0 || range.count == 0)
            continue;
        if (buckets.empty() || buckets.back().range.count >= enough ||
            range.offset - buckets.back().range.offset - buckets.back().range.count > widestGap)
            buckets.push_back({.range = range, .due = buckets.empty() ? 0 : buckets.back().due});
        Plan::Bucket& bucket = buckets.back();
        extend(bucket.range, range);
        if (bucket.parts.empty() || bucket.parts.back().space != plan.homes[index])
            bucket.parts.push_back({.space = plan.homes[index], .range = range});
        extend(bucket.parts.back().range, range);

        const auto task = std::ranges::lower_bound(std::span(plan.tasks).first(passed.size()), readers[index], {},
                                                   [](const Task& each) { return each.ops.back(); });
        bucket.due = std::max(bucket.due, passed[task - std::span(plan.tasks).begin()]);
    }
    return buckets;
}

} // namespace netloom
