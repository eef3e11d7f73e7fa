#include "canvas/Scene.h"

#include "devices/Devices.h"
#include "document/Wiring.h"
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

/// One pass over a scene's items of a kind. It makes those that are asked for, and at its end deletes the others.
template <class Key, class Item>
class Sweep {
public:
    Sweep(std::map<Key, Item*>& items, QGraphicsScene& scene) : m_items(items), m_scene(scene), m_next(items.begin()) {}
    Sweep(const Sweep&) = delete;
    Sweep& operator=(const Sweep&) = delete;

    ~Sweep()
    {
        if (m_taken.size() == m_items.size())
            return;
        std::ranges::sort(m_taken);
        std::erase_if(m_items, [&](const auto& entry) {
            const bool stale = !std::ranges::binary_search(m_taken, entry.first);
            if (stale)
                delete entry.second;
            return stale;
        });
    }

    /// At most once for a key. Keys in rising order need no search.
    Item& take(const Key& key)
    {
        const auto entry = m_items.try_emplace(m_next, key, nullptr);
        if (!entry->second)
            m_scene.addItem(entry->second = new Item);
        m_next = std::next(entry);
        m_taken.push_back(key);
        return *entry->second;
    }

private:
    std::map<Key, Item*>& m_items;
    QGraphicsScene& m_scene;
    std::map<Key, Item*>::iterator m_next;
    std::vector<Key> m_taken;
};

/// What can still be seen of a node from afar.
auto overviewOf(const NodeLook& look)
{
    return std::tuple(look.source != nullptr, look.ink, look.problem, look.selected, look.waiting, look.bypassed);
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
    LayerId cause = LayerId::None;
    /// The layers between the cause and the failure, both included.
    std::vector<bool> onPath;
    std::map<LayerId, Message> captions;
    /// The axis at fault in what each layer gives.
    std::vector<char> roles;
};

Scene::Scene(const Document& document, const Worker& worker) : m_document(document), m_worker(worker) {}

void Scene::sync(bool runChanged)
{
    if (std::exchange(m_documentVersion, m_document.version()) == m_document.version() && !runChanged)
        return;
    // Once the whole is to be repainted, Qt keeps no account of each item that changes.
    update();
    if (std::exchange(m_direction, directionOf(m_document.graph())) != directionOf(m_document.graph()))
        m_bodies.clear();
    const QRectF content = std::exchange(m_content, {});
    const Explanation explanation = explain();
    findSeats();
    m_weightStates = weightStates(m_document.model(), m_document.analysis(), m_document.level());
    syncNodes(explanation);
    syncWires(explanation);
    if (m_content != content)
        ++m_overviewVersion;
}

void Scene::setOverlay(Overlay overlay)
{
    m_overlay = overlay;
    sync(true);
}

Scene::Explanation Scene::explain() const
{
    const Level& analysis = m_document.level();
    const auto count = LayerIndex(analysis.layers.size());
    Explanation result{.diagnostic = m_document.leadingDiagnostic(),
                       .onPath = std::vector<bool>(count),
                       .roles = std::vector<char>(count)};
    const Diagnostic* diagnostic = result.diagnostic;
    result.cause = diagnostic ? analysis.holderOf(diagnostic->causeIndex) : LayerId::None;
    if (result.cause == LayerId::None)
        return result;
    const LayerId shown = analysis.holderOf(diagnostic->layerIndex);

    std::vector<bool> afterCause(count);
    afterCause[analysis.indexOf.at(result.cause)] = true;
    // The steps inside a block are told as one.
    std::map<LayerId, SizeStep> steps;
    for (const SizeStep& step : diagnostic->trail) {
        if (const LayerId holder = analysis.holderOf(step.index); holder != LayerId::None) {
            SizeStep& whole = steps.emplace(holder, step).first->second;
            whole.size = step.size;
            result.captions[holder] = captionOf(whole);
            result.roles[analysis.indexOf.at(holder)] = step.role;
        }
    }
    if (const auto own = result.captions.find(result.cause); own != result.captions.end())
        own->second = NL_TR("Canvas", "Cause: {size}").with("size", own->second);
    else if (result.cause != shown)
        result.captions[result.cause] = NL_TR("Canvas", "Cause");

    for (LayerIndex index = 0; index < count; ++index) {
        for (const LayerIndex input : analysis.layers[index].inputs) {
            if (input == none || !afterCause[input])
                continue;
            afterCause[index] = true;
            if (!result.roles[index])
                result.roles[index] = result.roles[input];
        }
    }
    result.onPath[analysis.indexOf.at(shown)] = true;
    for (LayerIndex index = count - 1; index >= 0; --index)
        for (const LayerIndex input : analysis.layers[index].inputs)
            if (input != none && result.onPath[index] && afterCause[input])
                result.onPath[input] = true;
    return result;
}

void Scene::findSeats()
{
    const Seating& seating = m_worker.seating();
    const Level& level = m_document.level();
    m_seats.assign(level.layers.size(), nullptr);
    m_gauges = gaugesOf(m_overlay, m_document, m_worker);
    m_diverged = none;
    for (std::size_t index = 0; index < level.holders.size() && !seating.seats().empty(); ++index) {
        const Seat* seat = seating.seatOf(m_document.analysis().layers[index]);
        if (!seat || level.holders[index] == none)
            continue;
        if (const auto& end = m_worker.end(); end && end->layer == seat->layer)
            m_diverged = level.holders[index];
        if (const Seat*& shown = m_seats[level.holders[index]];
            !shown || (seat->steppedDown() && !shown->steppedDown()))
            shown = seat;
    }
}

NodeLook Scene::lookOf(LayerIndex index, const NodeLook& before) const
{
    const std::vector<AnalysedLayer>& layers = m_document.level().layers;
    const AnalysedLayer& layer = layers[index];
    const Layer& written = *layer.layer;
    NodeLook look{.source = layer.layer,
                  .parameters = layer.parameters,
                  .waiting = layer.state == State::Waiting,
                  .openInput = layer.inputs.empty() && arityOf(m_document.model(), written).most > 0,
                  .bypassed = written.isSkipped(),
                  .isBlock = isUse(written),
                  .weights = m_weightStates[index],
                  .direction = m_direction};
    if (before.source == look.source) {
        look.name = before.name;
        look.type = before.type;
        look.summary = before.summary;
        look.note = before.note;
    } else {
        const bool isPort = layer.scope != rootScope && layer.type && layer.type->family == Family::Input;
        look.name = qt(written.name);
        look.type = qt(look.isBlock ? blockUsedBy(written) : written.type);
        look.summary = translated(look.bypassed ? NL_TR("Canvas", "bypassed")
                                  : isPort      ? NL_TR("Canvas", "port")
                                                : layer.summary());
        look.note = qt(written.note).trimmed().section('\n', 0, 0);
    }
    if (layer.type) {
        look.icon = familyIcon(layer.type->family);
        look.ink = familyInk(layer.type->family);
    }
    const bool fed = !layer.inputs.empty() && layer.inputs.front() != none;
    if (layer.shape && layer.shape->rank() > 0 && (!fed || layers[layer.inputs.front()].shape != layer.shape))
        look.newShape = layer.shape;
    if (const Seat* seat = m_seats[index]) {
        look.badge = translated(look.isBlock ? backendWord(seat->backend) : badgeOf(*seat));
        look.steppedDown = seat->steppedDown();
    }
    if (const std::optional<Gauge>& gauge = m_gauges[index]; m_overlay != Overlay::None) {
        look.badge = gauge ? gauge->text : QString();
        look.share = gauge ? std::optional(gauge->share) : std::nullopt;
    }
    if (index == m_diverged) {
        look.problem = Severity::Error;
        look.caption = translated(NL_TR("Canvas", "First not finite"));
        look.isCause = true;
    }
    return look;
}

QString Scene::crossingOf(LayerIndex source, LayerIndex target) const
{
    const Seat* from = m_seats[source];
    const Seat* to = m_seats[target];
    if (!from || !to || from->backend == to->backend || !(from->steppedDown() || to->steppedDown()))
        return {};
    return translated(NL_TR("Canvas", "to {backend}").with("backend", backendWord(to->backend)));
}

void Scene::syncNodes(const Explanation& explanation)
{
    std::map<LayerId, Severity> problems;
    for (const Diagnostic& diagnostic : m_document.diagnostics())
        if (diagnostic.severity != Severity::Note)
            problems.emplace(m_document.level().holderOf(diagnostic.layerIndex), diagnostic.severity);
    const std::set selected(m_document.selection().layers.begin(), m_document.selection().layers.end());

    if (m_items.size() != m_document.level().layers.size())
        ++m_overviewVersion;
    m_items.assign(m_document.level().layers.size(), nullptr);
    Sweep sweep(m_nodes, *this);
    for (const auto& layer : m_document.graph().layers) {
        if (!layer->position)
            continue;
        const LayerIndex index = m_document.level().indexOf.at(layer->id);
        NodeItem& item = sweep.take(layer->id);
        m_items[index] = &item;
        NodeLook look = lookOf(index, item.look());
        look.selected = selected.contains(layer->id);
        if (const auto problem = problems.find(layer->id); problem != problems.end())
            look.problem = problem->second;
        if (const auto caption = explanation.captions.find(layer->id); caption != explanation.captions.end()) {
            look.caption = translated(caption->second);
            // Sizes from before the cause are only there for the arithmetic.
            const bool involved = explanation.onPath[index];
            look.captionInk = involved || layer->id == explanation.cause ? severityInk(explanation.diagnostic->severity)
                                                                         : &Theme::faded;
            look.isCause = layer->id == explanation.cause;
        }
        const QPointF corner(layer->position->x, layer->position->y);
        if (item.body().topLeft() != corner || overviewOf(item.look()) != overviewOf(look))
            ++m_overviewVersion;
        item.place(corner);
        item.setLook(std::move(look));
        m_content |= item.body().adjusted(0, -4, 0, 14);
    }
}

void Scene::syncWires(const Explanation& explanation)
{
    const std::vector<AnalysedLayer>& layers = m_document.level().layers;
    std::vector<QRectF> bodies;
    bodies.reserve(m_items.size());
    for (const NodeItem* item : m_items)
        bodies.push_back(item ? item->body() : QRectF());
    std::vector<WireId> ids;
    std::vector<WireEnds> ends;
    for (LayerIndex target = 0; target < std::ssize(layers); ++target) {
        for (std::size_t port = 0; port < layers[target].inputs.size(); ++port) {
            if (const LayerIndex source = layers[target].inputs[port];
                source != none && m_items[source] && m_items[target]) {
                ids.push_back({.consumer = layers[target].source, .port = port});
                ends.push_back({.source = source, .target = target});
            }
        }
    }

    if (bodies != m_bodies || ends != m_ends) {
        m_routes = routeWires(bodies, ends, m_direction);
        m_bodies = bodies;
        m_ends = ends;
    }
    const Analysis& whole = m_document.analysis();
    std::unordered_map<std::string_view, const Shape*> previewed;
    for (const ShapeChange& change : m_document.previewed())
        previewed[change.path] = &change.shape;

    Sweep sweep(m_wires, *this);
    const auto show = [&](WireId id, LayerIndex from, WireLook look) {
        const AnalysedLayer& source = layers[from];
        look.shape = source.shape ? source.shape : source.attempted;
        look.waiting = source.state != State::Sound;
        if (explanation.onPath[from] && (look.lit || look.waiting))
            look.blamedRole = explanation.roles[from];
        const LayerIndex carrier = previewed.empty() ? none : whole.carrierOf(source.scope, source.source);
        if (const auto shape = carrier == none ? previewed.end() : previewed.find(whole.layers[carrier].path);
            shape != previewed.end()) {
            look.shape = *shape->second;
            look.previewed = true;
        }
        look.direction = m_direction;
        // Where the flow runs down, labels stand beside the wires.
        const double aside = m_direction == Direction::Down ? 72 : 0;
        m_content |= look.corners.boundingRect().adjusted(-aside, -18, aside, 18);
        sweep.take(id).setLook(std::move(look));
    };
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const auto [source, target] = ends[index];
        WireLook look{.corners = m_routes[index],
                      .crossing = crossingOf(source, target),
                      .lit = explanation.onPath[source] && explanation.onPath[target],
                      .selected = m_document.selection().wire == ids[index]};
        if (look.lit)
            look.highlight = severityInk(explanation.diagnostic->severity);
        else if (!look.crossing.isEmpty())
            look.highlight = &Theme::warning;
        show(ids[index], source, std::move(look));
    }
    for (const LayerIndex index : m_document.level().looseEnds()) {
        const QPointF port = outPort(bodies[index], m_direction);
        const double length = layers[index].shape || layers[index].attempted ? stubLength : 16;
        if (m_items[index])
            show({.consumer = layers[index].layer->id, .port = loosePort}, index,
                 {.corners = QPolygonF(
                      {port, port + (m_direction == Direction::Right ? QPointF(length, 0) : QPointF(0, 0.7 * length))}),
                  .loose = true});
    }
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
    const AnalysedLayer* layer = m_document.level().find(hit != LayerId::None ? hit : nodeAt(point - badgeDrop));
    if (!layer)
        return {};
    QStringList paragraphs{(qt(layer->path + '\n' + layer->layer->type + "  ") + translated(layer->summary()) + '\n' +
                            qt(layer->shape ? layer->shape->text() : ""))
                               .trimmed()};
    if (!layer->layer->note.empty())
        paragraphs.append(qt(layer->layer->note));
    if (const Seat* seat = m_seats[m_document.level().indexOf.at(layer->source)]) {
        paragraphs.append(
            translated(NL_TR("Canvas", "Runs on {backend}").with("backend", backendTitle(seat->backend))));
        for (const std::size_t index : seat->fallbacks) {
            const Fallback& fallback = m_worker.seating().fallbacks()[index];
            paragraphs.append(translated(titleOf(fallback)) + '\n' + translated(fallback.what.reason));
        }
    }
    return paragraphs.join("\n\n");
}

} // namespace netloom::gui
