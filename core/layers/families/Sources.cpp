#include "layers/families/Sources.h"

namespace netloom {
namespace {

using Source = ValueInfo::Source;

/// Whether the op only moves numbers about. Floats must keep their roles, since shares of classes are found by role.
bool onlyMoves(const OpGraph& graph, const Op& op)
{
    const ValueInfo& from = graph.values[op.inputs.front()];
    const ValueInfo& to = graph.values[op.output];
    const bool sameSizes = from.shape.ordered(allRoles) == to.shape.ordered(allRoles);
    if (std::holds_alternative<op::Reorder>(op.kind))
        return from.shape == to.shape || to.type == DataType::Int32;
    const auto* copy = std::get_if<op::Resample>(&op.kind);
    if (!copy || !sameSizes || copy->kind != op::Resample::Kind::Shift || copy->start != 0 || copy->step != 1)
        return false;
    return from.length == to.length || std::ranges::any_of(graph.lengthChecks, [&](const LengthCheck& check) {
               return check.kind == LengthCheck::Kind::Equal && check.length == from.length && check.bound == to.length;
           });
}

} // namespace

int feedBehind(const OpGraph& graph, ValueId value)
{
    const ValueInfo* info = &graph.values[value];
    while (info->source == Source::Op && onlyMoves(graph, graph.ops[info->index]))
        info = &graph.values[graph.ops[info->index].inputs.front()];
    return info->source == Source::Feed ? info->index : none;
}

void limitIndices(Lowering& layer, ValueId indices, std::int64_t limit, bool isVocabulary)
{
    OpGraph& graph = layer.graph();
    IndexLimit entry{.layer = layer.layer(), .limit = limit, .isVocabulary = isVocabulary};
    // Columns of one Input may be sliced off for layers with different limits.
    const ValueInfo* info = &graph.values[indices];
    while (info->source == Source::Op) {
        const Op& op = graph.ops[info->index];
        const ValueInfo* from = &graph.values[op.inputs.front()];
        if (const auto* slice = std::get_if<op::Resample>(&op.kind); slice && slice->role == 'C') {
            entry.first = slice->start + entry.first * slice->step;
            entry.step = std::min(product(std::array{entry.step, slice->step}), mostElements);
            entry.count = entry.count.value_or(info->shape.size('C'));
        } else if (!slice && from->shape != info->shape) {
            entry = {.layer = entry.layer, .limit = limit, .isVocabulary = isVocabulary};
        }
        info = from;
    }
    GraphFeed& source = graph.feeds[info->index];
    source.limits.push_back(entry);
    std::int64_t& forAll = isVocabulary ? source.feed.vocabulary : source.feed.classes;
    if (entry.count.value_or(info->shape.size('C')) == info->shape.size('C'))
        forAll = forAll == 0 ? limit : std::min(forAll, limit);
}

} // namespace netloom
