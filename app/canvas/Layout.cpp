#include "canvas/Layout.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>
#include <utility>

namespace netloom::gui {

namespace {

constexpr double tightGap = 72;
constexpr double wideGap = 96;
constexpr double lanePitch = 120;
constexpr double rowGap = 88;
constexpr double skipHeight = 32;
/// From node to node where the flow runs down: along it, and across.
constexpr double downPitch = nodeHeight + 56;
constexpr double sidePitch = nodeWidth + 88;
/// In dot's inches: a node and the space beside it.
constexpr double dotLanePitch = 2;

struct Edge {
    LayerIndex from = none;
    LayerIndex to = none;
};

/// Leaves out dangling wires and those that close a cycle. Sorted by consumer.
std::vector<Edge> forwardEdges(const AnalysedLayers& analysis)
{
    std::vector<Edge> edges;
    for (LayerIndex index = 0; index < std::ssize(analysis.layers); ++index)
        for (const LayerIndex input : analysis.layers[index].inputs)
            if (input != none && input < index)
                edges.push_back({.from = input, .to = index});
    return edges;
}

struct Spine {
    std::vector<int> depths;
    std::vector<bool> holds;
};

Spine longestPath(const AnalysedLayers& analysis)
{
    const std::size_t count = analysis.layers.size();
    Spine spine{.depths = std::vector<int>(count), .holds = std::vector<bool>(count)};
    std::vector<LayerIndex> before(count, none);
    for (const auto [from, to] : forwardEdges(analysis)) {
        if (spine.depths[from] + 1 > spine.depths[to]) {
            spine.depths[to] = spine.depths[from] + 1;
            before[to] = from;
        }
    }
    if (count > 0)
        for (auto at = LayerIndex(std::ranges::max_element(spine.depths) - spine.depths.begin()); at != none;
             at = before[at])
            spine.holds[at] = true;
    return spine;
}

/// Moves a slot outwards until it is free, and takes it.
void occupy(Slot& slot, std::set<std::pair<int, int>>& taken)
{
    while (!taken.emplace(slot.rank, slot.lane).second)
        slot.lane += slot.lane < 0 ? -1 : 1;
}

/// Room for the shape on the wire that leaves a layer.
double gapAfter(const AnalysedLayer& layer, double least)
{
    constexpr double digitWidth = 6.9;
    // The multiplication sign takes two bytes.
    const std::size_t letters =
        layer.shape && layer.shape->rank() > 0 ? layer.shape->sizesText().size() - (layer.shape->rank() - 1) : 0;
    return std::max(least, 8 * std::ceil((double(letters) * digitWidth + 16) / 8));
}

/// The ranks as columns, and where a row may end.
class Columns {
public:
    Columns(const AnalysedLayers& analysis, const Ranking& ranking, double leastGap)
    {
        const int count = std::ranges::max(ranking, {}, &Slot::rank).rank + 1;
        std::vector<double> gaps(count, leastGap);
        std::vector<int> opened(count);
        for (std::size_t index = 0; index < ranking.size(); ++index)
            gaps[ranking[index].rank] = gapAfter(analysis.layers[index], gaps[ranking[index].rank]);
        for (const auto [from, to] : forwardEdges(analysis)) {
            ++opened[ranking[from].rank];
            --opened[ranking[to].rank];
        }
        double left = 0;
        for (int rank = 0, crossing = 0; rank < count; ++rank) {
            m_lefts.push_back(left);
            left += nodeWidth + gaps[rank];
            crossing += opened[rank];
            if (crossing <= 1)
                m_ends.push_back(rank);
        }
    }

    double left(int rank) const { return m_lefts[rank]; }
    double width(int first, int last) const { return m_lefts[last] - m_lefts[first] + nodeWidth; }

    /// The widest stretch that cannot be broken.
    double leastWidth() const
    {
        double widest = 0;
        for (int first = 0; const int last : m_ends)
            widest = std::max(widest, width(std::exchange(first, last + 1), last));
        return widest;
    }

    /// The first rank of each row.
    std::vector<int> rows(double most) const
    {
        std::vector<int> starts{0};
        for (int first = 0; const int last : m_ends) {
            if (width(starts.back(), last) > most && first > starts.back())
                starts.push_back(first);
            first = last + 1;
        }
        return starts;
    }

private:
    std::vector<double> m_lefts;
    std::vector<int> m_ends;
};

/// For each rank, how many skips pass over the gap after it.
std::vector<int> skipsOver(const AnalysedLayers& analysis, const Ranking& ranking)
{
    std::vector<int> counts(ranking.size());
    for (const auto [from, to] : forwardEdges(analysis))
        if (ranking[to].rank > ranking[from].rank + 1 && ranking[to].lane == 0 && ranking[from].lane == 0)
            for (int rank = ranking[from].rank; rank < ranking[to].rank; ++rank)
                ++counts[rank];
    return counts;
}

} // namespace

Direction directionOf(const Graph& graph)
{
    return graph.properties.at("editor.direction").text() == "down" ? Direction::Down : Direction::Right;
}

Model withDirection(Model model, const std::string& block, Direction direction)
{
    Value& properties = model.graph(block).properties;
    if (direction == Direction::Down)
        properties.setAt("editor.direction", "down");
    else
        properties.eraseAt("editor.direction");
    return model;
}

Ranking simpleRanking(const AnalysedLayers& analysis)
{
    const Spine spine = longestPath(analysis);
    Ranking ranking(analysis.layers.size());
    std::vector<int> firstUse(ranking.size(), 0);
    for (const auto [from, to] : forwardEdges(analysis))
        firstUse[from] = firstUse[from] == 0 ? spine.depths[to] : std::min(firstUse[from], spine.depths[to]);
    std::set<std::pair<int, int>> taken;
    for (LayerIndex index = 0; index < std::ssize(ranking); ++index) {
        const std::vector<LayerIndex>& inputs = analysis.layers[index].inputs;
        // A second source, such as a target, stands next to where it is needed.
        ranking[index].rank = spine.depths[index] == 0 ? std::max(0, firstUse[index] - 1) : spine.depths[index];
        if (!spine.holds[index])
            ranking[index].lane = std::max(1, inputs.empty() || inputs[0] == none ? 1 : ranking[inputs[0]].lane);
        occupy(ranking[index], taken);
    }
    return ranking;
}

std::string dotSource(const AnalysedLayers& analysis)
{
    const Spine spine = longestPath(analysis);
    std::ostringstream text;
    text << "digraph{rankdir=LR;nodesep=1;splines=none;node[shape=box,fixedsize=true,width=1,height=1,label=\"\"];\n";
    for (std::size_t index = 0; index < analysis.layers.size(); ++index)
        text << index << (spine.holds[index] ? "[group=spine]\n" : "\n");
    for (const auto [from, to] : forwardEdges(analysis)) {
        // Skips along the longest path are drawn above the row, so they need no room in it.
        if (!spine.holds[from] || !spine.holds[to])
            text << from << "->" << to << "\n";
        else if (spine.depths[to] == spine.depths[from] + 1)
            text << from << "->" << to << "[weight=100]\n";
    }
    return text.str() + "}\n";
}

std::optional<Ranking> dotRanking(const AnalysedLayers& analysis, const std::string& output)
{
    std::map<std::size_t, Position> points;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        std::string kind;
        std::size_t index = 0;
        Position point;
        if (words >> kind >> index >> point.x >> point.y && kind == "node" && index < analysis.layers.size())
            points[index] = point;
    }
    if (points.size() != analysis.layers.size())
        return std::nullopt;

    std::map<double, std::vector<std::size_t>> ranks;
    for (const auto& [index, point] : points)
        ranks[point.x].push_back(index);
    const Spine spine = longestPath(analysis);
    Ranking ranking(points.size());
    std::set<std::pair<int, int>> taken;
    double middle = 0;
    for (int rank = 0; auto& [x, members] : ranks) {
        std::ranges::stable_partition(members, [&](std::size_t index) { return spine.holds[index]; });
        if (rank == 0 || spine.holds[members.front()])
            middle = points[members.front()].y;
        for (const std::size_t index : members) {
            ranking[index] = {.rank = rank, .lane = int(std::lround((middle - points[index].y) / dotLanePitch))};
            occupy(ranking[index], taken);
        }
        ++rank;
    }
    // Side branches hang below the row, which leaves the space above it to the skips.
    if (std::ranges::none_of(ranking, [](const Slot& slot) { return slot.lane > 0; }))
        for (Slot& slot : ranking)
            slot.lane = -slot.lane;
    return ranking;
}

Positions wrapRanks(const AnalysedLayers& analysis, const Ranking& ranking, double width)
{
    if (ranking.empty())
        return {};
    // The fewest rows, then the widest gaps that need no more, then the most even rows.
    Columns columns(analysis, ranking, tightGap);
    const bool overflows = columns.leastWidth() > width;
    width = std::max(width, columns.leastWidth());
    const std::size_t rowCount = columns.rows(width).size();
    for (double gap = tightGap + 8; gap <= wideGap && !overflows; gap += 8)
        if (Columns wider(analysis, ranking, gap); wider.leastWidth() <= width && wider.rows(width).size() == rowCount)
            columns = std::move(wider);
    while (width - 32 >= columns.leastWidth() && columns.rows(width - 32).size() == rowCount)
        width -= 32;
    const std::vector<int> starts = columns.rows(width);

    struct Row {
        int highest = 0;
        int lowest = 0;
        int skips = 0;
        double y = 0;
    };
    std::vector<Row> rows(starts.size());
    const auto rowOf = [&](const Slot& slot) {
        return std::ranges::upper_bound(starts, slot.rank) - starts.begin() - 1;
    };
    const std::vector<int> skips = skipsOver(analysis, ranking);
    for (const Slot& slot : ranking) {
        Row& row = rows[rowOf(slot)];
        row.highest = std::min(row.highest, slot.lane);
        row.lowest = std::max(row.lowest, slot.lane);
        row.skips = std::max(row.skips, skips[slot.rank]);
    }
    for (std::size_t index = 1; index < rows.size(); ++index)
        rows[index].y = rows[index - 1].y + (rows[index - 1].lowest - rows[index].highest) * lanePitch + nodeHeight +
                        rowGap + rows[index].skips * skipHeight;

    Positions positions;
    for (std::size_t index = 0; index < ranking.size(); ++index) {
        const Slot& slot = ranking[index];
        positions[analysis.layers[index].layer->id] = {.x = columns.left(slot.rank) - columns.left(starts[rowOf(slot)]),
                                                       .y = rows[rowOf(slot)].y + slot.lane * lanePitch};
    }
    return positions;
}

Positions stackRanks(const AnalysedLayers& analysis, const Ranking& ranking)
{
    Positions positions;
    for (std::size_t index = 0; index < ranking.size(); ++index)
        positions[analysis.layers[index].source] = {.x = ranking[index].lane * sidePitch,
                                                    .y = ranking[index].rank * downPitch};
    return positions;
}

Positions placeNewLayers(const Graph& graph, const AnalysedLayers& analysis, double width)
{
    Positions placed;
    const bool down = directionOf(graph) == Direction::Down;
    for (const auto& layer : graph.layers)
        if (layer->position)
            placed[layer->id] = *layer->position;

    for (const AnalysedLayer& entry : analysis.layers) {
        const LayerId id = entry.layer->id;
        if (placed.contains(id))
            continue;
        Position corner = placed.empty() ? Position() : placed.begin()->second;
        for (const auto& [other, position] : placed)
            corner = {.x = std::min(corner.x, position.x), .y = std::max(corner.y, position.y)};
        const Position nextRow{.x = corner.x, .y = placed.empty() ? 0 : corner.y + nodeHeight + rowGap};

        Position spot = nextRow;
        const auto source = entry.layer->inputs.empty() ? placed.end() : placed.find(entry.layer->inputs.front().id);
        if (source != placed.end()) {
            const auto along = down ? &Position::y : &Position::x;
            const auto across = down ? &Position::x : &Position::y;
            const double pitch = down ? downPitch : nodeWidth + gapAfter(*analysis.find(source->first), wideGap);
            const Position before = source->second;
            spot = before;
            spot.*along += pitch;
            const auto isInLine = [&](const Position& position) {
                return position.*along > before.*along &&
                       (down || std::abs(position.*across - spot.*across) < nodeHeight);
            };
            const bool inserted = !graph.consumers(id).empty();
            const std::vector<LayerId> siblings = graph.consumers(source->first);
            // A skip from the source is no branch: it leads to a layer that comes after the new one.
            const bool branches = std::ranges::any_of(siblings, [&](LayerId sibling) {
                return sibling != id && placed.contains(sibling) &&
                       (!inserted || analysis.find(sibling)->inputs.size() == 1);
            });
            if (inserted && !branches) {
                const bool isTaken = std::ranges::any_of(placed, [&](const auto& other) {
                    return isInLine(other.second) && other.second.*along < spot.*along + pitch - 32;
                });
                for (auto& [other, position] : placed)
                    if (isTaken && isInLine(position))
                        position.*along += pitch;
            } else if (!down && !branches && spot.x + nodeWidth > corner.x + width) {
                spot = nextRow;
            }
        }
        while (std::ranges::any_of(placed, [&](const auto& other) { return overlaps(other.second, spot); }))
            (down ? spot.x : spot.y) += down ? sidePitch : lanePitch;
        placed[id] = spot;
    }
    return placed;
}

} // namespace netloom::gui
