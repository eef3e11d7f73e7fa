#include "document/Document.h"

#include "diagnosis/Diagnosis.h"
#include "diagnosis/Forecast.h"
#include "document/Background.h"
#include "graph/Diff.h"
#include "graph/Edits.h"
#include "storage/Locations.h"
#include "storage/ModelFile.h"

#include <QTimer>

#include <algorithm>
#include <future>
#include <utility>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

/// The earliest time there is, for a file that does not exist.
fs::file_time_type lastWritten(const fs::path& path)
{
    std::error_code absent;
    return fs::last_write_time(path, absent);
}

/// Layers keep their ids by name, since the views and the run know them by those.
Model withIdsOf(const Model& old, Model read)
{
    read.lastId = old.lastId;
    const auto renumber = [&](Graph& graph, const Graph& before) {
        std::unordered_map<std::string_view, LayerId> known;
        for (const auto& layer : before.layers)
            known.emplace(layer->name, layer->id);
        graph = renumbered(std::move(graph), [&](const Layer& layer) {
            const auto kept = known.extract(layer.name);
            return kept ? kept.mapped() : LayerId(++read.lastId);
        });
    };
    renumber(read.root, old.root);
    for (auto& [name, block] : read.blocks)
        renumber(block, old.blocks.contains(name) ? old.blocks.at(name) : Graph());
    return read;
}

/// Work on a large network would compete with its repaint for memory and cache, so it waits for that.
void letTheWindowPaint(std::size_t layers, const std::stop_token& stop)
{
    const std::chrono::microseconds pause(std::min<std::size_t>(40 * layers, 120'000));
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, pause, [] { return false; });
}

} // namespace

bool Selection::has(LayerId id) const
{
    return std::ranges::find(layers, id) != layers.end();
}

Document::Document()
    : m_analysis(analyse({})), m_facts(std::make_shared<Facts>()), m_forecastPause(new QTimer(this)),
      m_checker(std::make_unique<Background>()), m_forecaster(std::make_unique<Background>())
{
    // Planning cannot be stopped halfway, so it waits for a pause in the typing.
    m_forecastPause->setSingleShot(true);
    m_forecastPause->setInterval(250);
    connect(m_forecastPause, &QTimer::timeout, this, &Document::startForecast);
}

Document::~Document() = default;

bool Document::checking() const
{
    return m_checker->busy();
}

const Costs& Document::costs() const
{
    if (!m_costs)
        m_costs = costsOf(m_analysis);
    return *m_costs;
}

void Document::startForecast()
{
    m_forecaster->start([this, model = model(), facts = m_facts](const std::stop_token&) -> Background::Answer {
        std::shared_ptr<const MemoryForecast> forecast;
        failureOf([&] {
            if (auto found = forecastMemory(model, analyse(model), *facts))
                forecast = std::make_shared<const MemoryForecast>(std::move(*found));
        });
        return [this, forecast] {
            m_forecast = forecast;
            Q_EMIT forecastChanged();
        };
    });
}

const Diagnostic* Document::leadingDiagnostic() const
{
    const Diagnostic* firstError = nullptr;
    for (const Diagnostic& diagnostic : m_diagnostics) {
        const LayerId shown = m_level.holderOf(diagnostic.layerIndex);
        if (shown == LayerId::None || diagnostic.severity == Severity::Note)
            continue;
        if (shown == m_selection.only())
            return &diagnostic;
        if (!firstError && diagnostic.severity == Severity::Error)
            firstError = &diagnostic;
    }
    return firstError;
}

bool Document::changedOnDisk() const
{
    const fs::file_time_type written = lastWritten(m_path);
    return written != m_written && written != fs::file_time_type::min();
}

void Document::reset(Model model, std::string stem, std::shared_ptr<const Facts> known)
{
    replace(std::move(model), {}, std::move(stem), std::move(known));
}

void Document::open(const fs::path& path)
{
    replace(loadModel(path), fs::absolute(path).lexically_normal(), path.stem().string(), nullptr);
}

void Document::reload()
{
    const fs::file_time_type written = lastWritten(m_path);
    Model read = withIdsOf(model(), loadModel(m_path));
    edit(std::move(read));
    m_written = written;
    m_savedRevision = m_now.revision;
    announce(false);
}

void Document::restore(Model model, fs::path path, std::string stem, fs::file_time_type written)
{
    replace(std::move(model), std::move(path), std::move(stem), nullptr);
    m_written = written;
    m_savedRevision = 0;
    announce(false);
}

void Document::replace(Model model, fs::path path, std::string stem, std::shared_ptr<const Facts> known)
{
    m_now = {.model = std::move(model), .revision = ++m_lastRevision};
    m_savedRevision = m_now.revision;
    m_past.clear();
    m_future.clear();
    m_path = std::move(path);
    m_written = lastWritten(m_path);
    m_stem = std::move(stem);
    m_facts = known ? std::move(known) : std::make_shared<Facts>();
    m_selection = {};
    m_level = {};
    endGesture();
    examine();
    // The worst problem explains itself at once.
    if (!m_diagnostics.empty() && m_diagnostics.front().severity != Severity::Note &&
        m_diagnostics.front().layerId != LayerId::None)
        m_selection.layers = {m_level.holderOf(m_diagnostics.front().layerIndex)};
    ++m_version;
    Q_EMIT replaced();
    Q_EMIT modelChanged();
    Q_EMIT diagnosticsChanged();
    Q_EMIT selectionChanged();
}

void Document::save(const fs::path& path)
{
    const fs::path oldFolder = model().folder;
    m_now.model = saveModel(model(), path);
    const bool moved = model().folder != oldFolder;
    if (moved)
        for (std::vector<State>* states : {&m_past, &m_future})
            for (State& state : *states)
                state.model = relocated(std::move(state.model), model().folder);
    m_savedRevision = m_now.revision;
    m_path = fs::absolute(path).lexically_normal();
    m_written = lastWritten(m_path);
    m_stem = path.stem().string();
    endGesture();
    announce(moved);
    Q_EMIT saved();
}

void Document::edit(Model model, const std::string& gesture)
{
    const ModelDiff change = diff(m_now.model, model);
    if (change.empty())
        return;
    if (gesture.empty() || gesture != m_gesture)
        m_past.push_back(std::move(m_now));
    m_gesture = gesture;
    m_future.clear();
    m_now = {.model = std::move(model), .revision = ++m_lastRevision};
    if (diff(m_past.back().model, m_now.model).empty()) {
        // The gesture is back where it began, so there is nothing to undo or to save.
        m_now.revision = m_past.back().revision;
        m_past.pop_back();
        endGesture();
    }
    announce(change.changesMeaning());
}

void Document::place(const std::map<LayerId, Position>& positions)
{
    m_now.model = moveLayers(std::move(m_now.model), positions);
    announce(false);
}

void Document::apply(const Fix& fix, std::shared_ptr<const Facts> known)
{
    if (known)
        m_facts = std::move(known);
    // Nodes may have moved since the fix was found.
    std::map<LayerId, Position> positions;
    const auto keep = [&](const Graph& drawn) {
        for (const auto& layer : drawn.layers)
            if (layer->position)
                positions[layer->id] = *layer->position;
    };
    keep(model().root);
    for (const auto& [name, block] : model().blocks)
        keep(block);
    edit(moveLayers(fix.model, positions));
}

void Document::preview(const Fix* fix)
{
    if (m_previewed.empty() && (!fix || fix->shapes.empty()))
        return;
    m_previewed = fix ? fix->shapes : std::vector<ShapeChange>();
    ++m_version;
    Q_EMIT previewChanged();
}

void Document::undo()
{
    step(m_past, m_future);
}

void Document::redo()
{
    step(m_future, m_past);
}

void Document::step(std::vector<State>& from, std::vector<State>& to)
{
    if (from.empty())
        return;
    const bool meaningChanged = diff(model(), from.back().model).changesMeaning();
    to.push_back(std::exchange(m_now, std::move(from.back())));
    from.pop_back();
    endGesture();
    announce(meaningChanged);
}

void Document::examine()
{
    auto outdated = std::make_shared<std::pair<Analysis, Level>>(std::exchange(m_analysis, analyse(model())), Level());
    const std::vector<Scope>& old = outdated->first.scopes;
    // An edit may take the open block away, and then the graph around it opens.
    ScopeIndex scope = none;
    for (ScopeIndex around = m_level.scope; scope == none; around = old[around].parent)
        scope = findScope(m_analysis, old[around].prefix);
    // Both only read the analysis, and for a large one a second thread pays.
    constexpr std::size_t manyLayers = 2000;
    auto diagnostics = std::async(m_analysis.layers.size() > manyLayers ? std::launch::async : std::launch::deferred,
                                  [this] { return diagnose(model(), m_analysis, *m_facts); });
    outdated->second = std::exchange(m_level, levelOf(model(), m_analysis, scope));
    ++m_analysisVersion;
    m_costs.reset();
    m_forecast.reset();
    // This replaces the forecast, and spares the GUI thread the freeing of a large analysis.
    m_forecaster->start([freed = std::move(outdated)](const std::stop_token& stop) {
        letTheWindowPaint(freed->first.layers.size(), stop);
        return Background::Answer();
    });
    m_forecastPause->stop();
    m_previewed.clear();
    m_diagnostics = diagnostics.get();
    recheck();
}

void Document::recheck()
{
    m_checker->start([this, model = model(), known = m_facts,
                      layers = m_analysis.layers.size()](const std::stop_token& stop) -> Background::Answer {
        letTheWindowPaint(layers, stop);
        if (stop.stop_requested())
            return {};
        auto facts = std::make_shared<const Facts>(gatherFacts(model, *known, stop));
        return [this, facts, diagnostics = diagnoseWithFixes(model, *facts, stop)] {
            m_facts = facts;
            m_version += m_diagnostics.empty() && diagnostics.empty() ? 0 : 1;
            m_diagnostics = diagnostics;
            m_forecastPause->start();
            Q_EMIT diagnosticsChanged();
        };
    });
}

void Document::announce(bool meaningChanged)
{
    const Selection before = m_selection;
    const std::string block = m_level.block;
    if (meaningChanged) {
        examine();
        std::erase_if(m_selection.layers, [this](LayerId id) { return !m_level.find(id); });
        // Ports are renumbered when a wire goes.
        m_selection.wire.reset();
    }
    const bool deselected = m_selection != before;
    ++m_version;
    if (m_level.block != block)
        Q_EMIT levelChanged();
    Q_EMIT modelChanged();
    if (meaningChanged)
        Q_EMIT diagnosticsChanged();
    if (deselected)
        Q_EMIT selectionChanged();
}

void Document::select(Selection selection)
{
    std::erase_if(selection.layers, [this](LayerId id) { return !m_level.find(id); });
    if (selection == m_selection)
        return;
    m_selection = std::move(selection);
    endGesture();
    ++m_version;
    Q_EMIT selectionChanged();
}

void Document::enter(ScopeIndex scope)
{
    if (scope == m_level.scope)
        return;
    m_level = levelOf(model(), m_analysis, scope);
    std::erase_if(m_selection.layers, [this](LayerId id) { return !m_level.find(id); });
    m_selection.wire.reset();
    endGesture();
    ++m_version;
    Q_EMIT levelChanged();
    Q_EMIT modelChanged();
    Q_EMIT diagnosticsChanged();
    Q_EMIT selectionChanged();
}

bool Document::enterUse(LayerId use)
{
    const std::vector<ScopeIndex> repeats = scopesOf(m_analysis, m_level.scope, use);
    if (!repeats.empty())
        enter(repeats.front());
    return !repeats.empty();
}

void Document::leave()
{
    if (m_level.scope == rootScope)
        return;
    const LayerId use = m_analysis.scopes[m_level.scope].use->id;
    enter(m_analysis.scopes[m_level.scope].parent);
    reveal(use);
}

void Document::revealInside(LayerIndex index)
{
    const LayerId id = m_analysis.layers[index].source;
    enter(m_analysis.layers[index].scope);
    reveal(id);
}

void Document::reveal(LayerId id)
{
    if (!m_level.find(id))
        return;
    select({.layers = {id}});
    Q_EMIT layerRevealed(id);
}

void Document::reveal(const Diagnostic& diagnostic)
{
    if (diagnostic.layerIndex != none)
        revealInside(diagnostic.layerIndex);
    else if (!diagnostic.attribute.empty())
        Q_EMIT settingRevealed(std::string(diagnostic.attribute));
}

} // namespace netloom::gui
