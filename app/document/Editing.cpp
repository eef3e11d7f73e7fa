#include "document/Editing.h"

#include "document/Background.h"
#include "graph/Edits.h"
#include "graph/Fragments.h"
#include "layers/Pretrained.h"
#include "storage/ModelFile.h"

#include <algorithm>
#include <cmath>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

using Positions = std::map<LayerId, Position>;

Positions positionsOf(const Graph& graph)
{
    Positions positions;
    for (const auto& layer : graph.layers)
        if (layer->position)
            positions[layer->id] = *layer->position;
    return positions;
}

Position cornerOf(const Positions& positions)
{
    Position corner = positions.begin()->second;
    for (const auto& [id, position] : positions)
        corner = {.x = std::min(corner.x, position.x), .y = std::min(corner.y, position.y)};
    return corner;
}

/// Moves a fragment to `corner`, and then down until it covers no node of the graph.
Model movedClear(const Model& fragment, const Graph& graph, std::optional<Position> corner)
{
    Positions positions = positionsOf(fragment.root);
    if (positions.empty())
        return fragment;
    const auto shift = [&](double across, double down) {
        for (auto& [id, position] : positions)
            position = {.x = position.x + across, .y = position.y + down};
    };
    if (const Position own = cornerOf(positions); corner)
        shift(corner->x - own.x, corner->y - own.y);
    std::multimap<double, Position> byTop;
    for (const auto& [id, position] : positionsOf(graph))
        byTop.emplace(position.y, position);
    const auto covers = [&](const auto& placed) {
        const Position& position = placed.second;
        return std::any_of(byTop.lower_bound(position.y - 2 * nodeHeight),
                           byTop.upper_bound(position.y + 2 * nodeHeight),
                           [&](const auto& other) { return overlaps(other.second, position); });
    };
    while (std::ranges::any_of(positions, covers))
        shift(0, nodeHeight + 4 * gridPitch);
    return moveLayers(fragment, positions);
}

void takeAndSelect(Document& document, Made made)
{
    document.edit(std::move(made.model));
    if (!made.layers.empty())
        document.reveal(made.layers.front());
    document.select({.layers = std::move(made.layers)});
}

/// For an edit that adds layers.
void takeNew(Document& document, Made made)
{
    made.model = keepingPretrained(document.model(), std::move(made.model));
    takeAndSelect(document, std::move(made));
}

Model fragmentIn(const std::string& text)
{
    Model fragment;
    const std::string source = "the clipboard";
    const Message failure = failureOf([&] { fragment = parseModel(text, source); });
    if (failure.empty())
        return fragment;
    if (text.find("\"netloom\"") != std::string::npos)
        throw Error(failure);
    const std::string lines = text.substr(0, text.find_last_not_of(", \t\r\n") + 1);
    failureOf([&] { fragment = parseModel(R"({"netloom": 1, "layers": [)" + lines + "]}", source); });
    return fragment;
}

} // namespace

bool overlaps(const Position& first, const Position& second)
{
    return std::abs(first.x - second.x) < nodeWidth + 16 && std::abs(first.y - second.y) < nodeHeight + 16;
}

void selectAll(Document& document)
{
    Selection all;
    for (const auto& layer : document.graph().layers)
        all.layers.push_back(layer->id);
    document.select(std::move(all));
}

void removeSelection(Document& document)
{
    Model model = document.model();
    if (const auto& wire = document.selection().wire)
        model = disconnect(std::move(model), wire->consumer, wire->port);
    for (const LayerId id : document.selection().layers)
        model = removeLayer(std::move(model), id);
    document.edit(std::move(model));
}

void removeAndRejoin(Document& document)
{
    Model model = document.model();
    LayerId before = LayerId::None;
    for (const LayerId id : document.selection().layers) {
        if (const std::vector<Link>& inputs = model.find(id)->inputs; !inputs.empty())
            before = inputs.front().id;
        model = bypassLayer(std::move(model), id);
    }
    document.edit(std::move(model));
    document.reveal(before);
}

void toggleBypass(Document& document)
{
    const std::vector<LayerId>& ids = document.selection().layers;
    const bool bypassed = !std::ranges::all_of(ids, [&](LayerId id) {
        const Layer& layer = *document.graph().find(id);
        return layer.bypassed || layer.inputs.empty();
    });
    Model model = document.model();
    for (const LayerId id : ids)
        model = changeLayer(std::move(model), id,
                            [&](Layer& layer) { layer.bypassed = bypassed && !layer.inputs.empty(); });
    document.edit(std::move(model));
}

void toggleOutput(Document& document)
{
    Model model = document.model();
    const Link chosen{.id = document.selection().only()};
    std::vector<Link>& outputs = model.graph(document.level().block).outputs;
    if (!document.level().block.empty())
        outputs = {chosen};
    else if (std::erase(outputs, chosen) == 0)
        outputs.push_back(chosen);
    document.edit(std::move(model));
}

bool canBeSilenced(const Diagnostic& diagnostic)
{
    return diagnostic.severity != Severity::Error && diagnostic.layerId != LayerId::None;
}

void silence(Document& document, const Diagnostic& diagnostic)
{
    document.edit(setSilenced(document.model(), diagnostic.layerId, diagnostic.code, true));
}

std::string selectionText(const Document& document)
{
    const auto& use = document.analysis().scopes[document.level().scope].use;
    return modelText(
        fragmentOf(document.model(), document.selection().layers, use ? settingsOf(document.graph(), *use) : Value()));
}

void pasteText(Document& document, const std::string& text, std::optional<Position> corner)
{
    const Model fragment = fragmentIn(text);
    if (fragment.root.layers.empty())
        throw Error(
            NL_TR("Editing", "The clipboard holds no layers. Copy some in a Netloom window, or from a model file."));
    takeNew(document,
            pasteFragment(document.model(), movedClear(fragment, document.graph(), corner), document.level().block));
}

void duplicateSelection(Document& document)
{
    const Model fragment = fragmentOf(document.model(), document.selection().layers);
    takeNew(document,
            pasteFragment(document.model(), movedClear(fragment, document.graph(), {}), document.level().block, true));
}

void alignSelection(Document& document, Alignment alignment)
{
    Positions positions = positionsOf(document.graph());
    std::erase_if(positions, [&](const auto& placed) { return !document.selection().has(placed.first); });
    if (positions.empty())
        return;
    // A row is spread across, and a column down.
    const bool isAcross = alignment == Alignment::Row || alignment == Alignment::EvenAcross;
    const auto along = isAcross ? &Position::x : &Position::y;
    const auto side = isAcross ? &Position::y : &Position::x;
    const double pitch = (isAcross ? nodeWidth : nodeHeight) + 3 * gridPitch;
    std::vector<Position*> line;
    for (auto& [id, position] : positions)
        line.push_back(&position);
    std::ranges::stable_sort(line, {}, [&](const Position* position) { return position->*along; });
    const Position first = *line.front();
    const double even = (line.back()->*along - first.*along) / std::max(double(line.size()) - 1, 1.0);
    for (std::size_t index = 0; index < line.size(); ++index) {
        Position& position = *line[index];
        if (alignment == Alignment::Grid) {
            position = {.x = gridPitch * std::round(position.x / gridPitch),
                        .y = gridPitch * std::round(position.y / gridPitch)};
        } else if (alignment == Alignment::EvenAcross || alignment == Alignment::EvenDown) {
            position.*along = std::round(first.*along + std::max(even, pitch) * double(index));
        } else if (index > 0) {
            position.*side = first.*side;
            position.*along = std::max(position.*along, line[index - 1]->*along + pitch);
        }
    }
    document.edit(moveLayers(document.model(), positions));
}

void groupSelection(Document& document)
{
    takeNew(document, groupLayers(document.model(), document.selection().layers));
}

void ungroupSelection(Document& document)
{
    Made all{.model = document.model()};
    for (const LayerId id : document.selection().layers) {
        Made made = ungroupKeepingPretrained(all.model, id);
        all.model = std::move(made.model);
        all.layers.insert(all.layers.end(), made.layers.begin(), made.layers.end());
    }
    takeAndSelect(document, std::move(all));
}

void chooseFile(Document& document, const std::string& key, const fs::path& file)
{
    const Model& model = document.model();
    const fs::path inside = file.lexically_relative(model.folder);
    const bool near = !model.folder.empty() && !inside.empty() && *inside.begin() != "..";
    document.edit(
        setByPath(model, model.setting(key).isObject() ? key + ".path" : key, (near ? inside : file).string()));
}

} // namespace netloom::gui
