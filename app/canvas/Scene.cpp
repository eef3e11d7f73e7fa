#include "canvas/Scene.h"

#include "canvas/Routing.h"
#include "devices/Devices.h"
#include "worker/SeatingWords.h"
#include "worker/Worker.h"

#include <algorithm>
#include <set>
#include <utility>

namespace netloom::gui {

namespace {

using State = AnalysedLayer::State;

/// Stands for the stub after a layer that feeds nothing.
constexpr std::size_t loosePort = SIZE_MAX;
constexpr double stubLength = 80;

/// Takes the item for `key` out of `old`, or makes one.
template <class Key, class Item>
Item* reuse(std::map<Key, Item*>& old, const Key& key, QGraphicsScene& scene)
{
    if (const auto kept = old.extract(key))
        return kept.mapped();
    auto* item = new Item;
    scene.addItem(item);
    return item;
}

Message captionOf(const SizeStep& step)
{
    const Message caption = step.before && *step.before != step.size
                                ? NL_TR("Canvas", "{axis} {before} → {size}").with("before", *step.before)
                                : NL_TR("Canvas", "{axis} {size}");
    return caption.with("axis", roleName(step.role)).with("size", step.size);
}

} // namespace

/// How the leading problem shows on the canvas.
struct Scene::Explanation {
    const Diagnostic* diagnostic = nullptr;
    /// The layers between the cause and the failure, both included.
    std::vector<bool> onPath;
    std::map<LayerId, Message> captions;
    /// The axis at fault in what each layer gives.
    std::vector<char> roles;
};

Scene::Scene(const Document& document, const Worker& worker) : m_document(document), m_worker(worker)
{
    setItemIndexMethod(NoIndex);
}

void Scene::sync()
{
    const Explanation explanation = explain();
    syncNodes(explanation);
    syncWires(explanation);
}

Scene::Explanation Scene::explain() const
{
    const Analysis& analysis = m_document.analysis();
    const auto count = LayerIndex(analysis.layers.size());
    Explanation result{.diagnostic = m_document.leadingDiagnostic(),
                       .onPath = std::vector<bool>(count),
                       .roles = std::vector<char>(count)};
    const Diagnostic* diagnostic = result.diagnostic;
    if (!diagnostic || !analysis.find(diagnostic->causeId) || !analysis.find(diagnostic->layerId))
        return result;

    std::vector<bool> afterCause(count);
    afterCause[analysis.indexOf.at(diagnostic->causeId)] = true;
    for (const SizeStep& step : diagnostic->trail) {
        result.captions[step.layer] = captionOf(step);
        result.roles[analysis.indexOf.at(step.layer)] = step.role;
    }
    if (const auto own = result.captions.find(diagnostic->causeId); own != result.captions.end())
        own->second = NL_TR("Canvas", "Cause: {size}").with("size", own->second);
    else if (diagnostic->causeId != diagnostic->layerId)
        result.captions[diagnostic->causeId] = NL_TR("Canvas", "Cause");

    for (LayerIndex index = 0; index < count; ++index) {
        for (const LayerIndex input : analysis.layers[index].inputs) {
            if (input == none || !afterCause[input])
                continue;
            afterCause[index] = true;
            if (!result.roles[index])
                result.roles[index] = result.roles[input];
        }
    }
    result.onPath[analysis.indexOf.at(diagnostic->layerId)] = true;
    for (LayerIndex index = count - 1; index >= 0; --index)
        for (const LayerIndex input : analysis.layers[index].inputs)
            if (input != none && result.onPath[index] && afterCause[input])
                result.onPath[input] = true;
    return result;
}

NodeLook Scene::lookOf(const AnalysedLayer& layer) const
{
    NodeLook look{.name = qt(layer.path),
                  .type = qt(layer.layer->type),
                  .summary = translated(layer.summary()),
                  .parameters = layer.parameters,
                  .waiting = layer.state == State::Waiting};
    if (layer.type) {
        look.icon = familyIcon(layer.type->family);
        look.ink = familyInk(layer.type->family);
        look.openInput = layer.inputs.empty() && layer.type->mostInputs > 0;
    }
    const bool fed = !layer.inputs.empty() && layer.inputs.front() != none;
    if (layer.shape && layer.shape->rank() > 0 &&
        (!fed || m_document.analysis().layers[layer.inputs.front()].shape != layer.shape))
        look.newShape = qt(layer.shape->sizesText());
    if (const Seat* seat = m_worker.seating().seatOf(layer.layer->id)) {
        look.badge = translated(badgeOf(*seat));
        look.steppedDown = seat->steppedDown();
    }
    return look;
}

QString Scene::crossingOf(LayerId source, LayerId target) const
{
    const Seat* from = m_worker.seating().seatOf(source);
    const Seat* to = m_worker.seating().seatOf(target);
    if (!from || !to || from->backend == to->backend || !(from->steppedDown() || to->steppedDown()))
        return {};
    return translated(NL_TR("Canvas", "to {backend}").with("backend", backendWord(to->backend)));
}

void Scene::syncNodes(const Explanation& explanation)
{
    std::map<LayerId, Severity> problems;
    for (const Diagnostic& diagnostic : m_document.diagnostics())
        if (diagnostic.severity != Severity::Note)
            problems.emplace(diagnostic.layerId, diagnostic.severity);
    const std::set selected(m_document.selection().layers.begin(), m_document.selection().layers.end());

    std::map<LayerId, NodeItem*> old = std::exchange(m_nodes, {});
    for (const auto& layer : m_document.model().root.layers) {
        if (!layer->position)
            continue;
        NodeLook look = lookOf(*m_document.analysis().find(layer->id));
        look.selected = selected.contains(layer->id);
        if (const auto problem = problems.find(layer->id); problem != problems.end())
            look.problem = problem->second;
        if (const auto caption = explanation.captions.find(layer->id); caption != explanation.captions.end()) {
            look.caption = translated(caption->second);
            // Sizes from before the cause are only there for the arithmetic.
            const bool involved = explanation.onPath[m_document.analysis().indexOf.at(layer->id)];
            look.captionInk = involved || layer->id == explanation.diagnostic->causeId
                                  ? severityInk(explanation.diagnostic->severity)
                                  : &Theme::faded;
            look.isCause = layer->id == explanation.diagnostic->causeId;
        }
        NodeItem* item = m_nodes[layer->id] = reuse(old, layer->id, *this);
        item->setPos(layer->position->x, layer->position->y);
        item->setLook(std::move(look));
    }
    for (const auto& [id, item] : old)
        delete item;
}

void Scene::syncWires(const Explanation& explanation)
{
    const std::vector<AnalysedLayer>& layers = m_document.analysis().layers;
    std::vector<const NodeItem*> items;
    std::vector<QRectF> bodies;
    for (const AnalysedLayer& layer : layers) {
        items.push_back(node(layer.layer->id));
        bodies.push_back(items.back() ? items.back()->body() : QRectF());
    }
    std::vector<WireId> ids;
    std::vector<WireEnds> ends;
    for (LayerIndex target = 0; target < std::ssize(layers); ++target) {
        for (std::size_t port = 0; port < layers[target].inputs.size(); ++port) {
            if (const LayerIndex source = layers[target].inputs[port];
                source != none && items[source] && items[target]) {
                ids.push_back({.consumer = layers[target].layer->id, .port = port});
                ends.push_back({.source = source, .target = target});
            }
        }
    }

    std::map<WireId, WireItem*> old = std::exchange(m_wires, {});
    const auto show = [&](WireId id, LayerIndex from, WireLook look) {
        const AnalysedLayer& source = layers[from];
        look.shape = source.shape ? source.shape : source.attempted;
        look.waiting = source.state != State::Sound;
        if (explanation.onPath[from] && (look.lit || look.waiting))
            look.blamedRole = explanation.roles[from];
        (m_wires[id] = reuse(old, id, *this))->setLook(std::move(look));
    };
    const std::vector<QPolygonF> routes = routeWires(bodies, ends);
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const auto [source, target] = ends[index];
        WireLook look{.corners = routes[index],
                      .crossing = crossingOf(layers[source].layer->id, layers[target].layer->id),
                      .lit = explanation.onPath[source] && explanation.onPath[target],
                      .selected = m_document.selection().wire == ids[index]};
        if (look.lit)
            look.highlight = severityInk(explanation.diagnostic->severity);
        else if (!look.crossing.isEmpty())
            look.highlight = &Theme::warning;
        show(ids[index], source, std::move(look));
    }
    for (const LayerIndex index : m_document.analysis().looseEnds()) {
        const QPointF port = outPort(bodies[index]);
        const double length = layers[index].shape || layers[index].attempted ? stubLength : 16;
        if (items[index])
            show({.consumer = layers[index].layer->id, .port = loosePort}, index,
                 {.corners = QPolygonF({port, port + QPointF(length, 0)}), .loose = true});
    }
    for (const auto& [id, item] : old)
        delete item;
}

const NodeItem* Scene::node(LayerId id) const
{
    const auto found = m_nodes.find(id);
    return found == m_nodes.end() ? nullptr : found->second;
}

const WireItem* Scene::wire(WireId id) const
{
    const auto found = m_wires.find(id);
    return found == m_wires.end() ? nullptr : found->second;
}

LayerId Scene::nodeAt(QPointF point, double reach) const
{
    LayerId hit = LayerId::None;
    for (const auto& [id, item] : m_nodes) {
        if (!item->body().adjusted(-reach, -reach, reach, reach).contains(point))
            continue;
        // A selected node lies on top.
        if (item->look().selected)
            return id;
        hit = id;
    }
    return hit;
}

std::optional<WireId> Scene::wireAt(QPointF point, double reach) const
{
    for (const auto& [id, item] : m_wires)
        if (id.port != loosePort && item->passes(point, reach))
            return id;
    return std::nullopt;
}

QString Scene::tipAt(QPointF point) const
{
    constexpr QPointF badgeDrop(0, 14);
    const LayerId hit = nodeAt(point);
    const AnalysedLayer* layer = m_document.analysis().find(hit != LayerId::None ? hit : nodeAt(point - badgeDrop));
    if (!layer)
        return {};
    QStringList paragraphs{(qt(layer->path + '\n' + layer->layer->type + "  ") + translated(layer->summary()) + '\n' +
                            qt(layer->shape ? layer->shape->text() : ""))
                               .trimmed()};
    if (const Seat* seat = m_worker.seating().seatOf(layer->layer->id)) {
        paragraphs.append(
            translated(NL_TR("Canvas", "Runs on {backend}").with("backend", backendTitle(seat->backend))));
        for (const std::size_t index : seat->fallbacks) {
            const Fallback& fallback = m_worker.seating().fallbacks()[index];
            paragraphs.append(translated(titleOf(fallback)) + '\n' + translated(fallback.what.reason));
        }
    }
    return paragraphs.join("\n\n");
}

QRectF Scene::contentRect() const
{
    QRectF bounds;
    for (const auto& [id, item] : m_nodes)
        bounds |= item->body().adjusted(0, -4, 0, 14);
    for (const auto& [id, item] : m_wires)
        bounds |= item->look().corners.boundingRect().adjusted(0, -18, 0, 18);
    return bounds;
}

} // namespace netloom::gui
