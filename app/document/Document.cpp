#include "document/Document.h"

#include "diagnosis/Diagnosis.h"
#include "document/Background.h"
#include "graph/Diff.h"
#include "graph/Edits.h"
#include "storage/Locations.h"
#include "storage/ModelFile.h"

#include <algorithm>

namespace fs = std::filesystem;

namespace netloom::gui {

namespace {

/// The earliest time there is, for a file that does not exist.
fs::file_time_type lastWritten(const fs::path& path)
{
    std::error_code absent;
    return fs::last_write_time(path, absent);
}

} // namespace

bool Selection::has(LayerId id) const
{
    return std::ranges::find(layers, id) != layers.end();
}

Document::Document() : m_facts(std::make_shared<Facts>()), m_checker(std::make_unique<Background>()) {}

Document::~Document() = default;

bool Document::checking() const
{
    return m_checker->busy();
}

const Diagnostic* Document::leadingDiagnostic() const
{
    const Diagnostic* firstError = nullptr;
    for (const Diagnostic& diagnostic : m_diagnostics) {
        if (diagnostic.layerId == LayerId::None || diagnostic.severity == Severity::Note)
            continue;
        if (diagnostic.layerId == m_selection.only())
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
    endGesture();
    examine();
    // The worst problem explains itself at once.
    if (!m_diagnostics.empty() && m_diagnostics.front().severity != Severity::Note &&
        m_diagnostics.front().layerId != LayerId::None)
        m_selection.layers = {m_diagnostics.front().layerId};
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
    for (const auto& layer : model().root.layers)
        if (layer->position)
            positions[layer->id] = *layer->position;
    edit(moveLayers(fix.model, positions));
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
    m_analysis = analyse(model());
    m_diagnostics = diagnose(model(), m_analysis, *m_facts);
    recheck();
}

void Document::recheck()
{
    m_checker->start([this, model = model(), known = m_facts](const std::stop_token& stop) -> Background::Answer {
        auto facts = std::make_shared<const Facts>(gatherFacts(model, *known, stop));
        return [this, facts, diagnostics = diagnoseWithFixes(model, *facts, stop)] {
            m_facts = facts;
            m_diagnostics = diagnostics;
            Q_EMIT diagnosticsChanged();
        };
    });
}

void Document::announce(bool meaningChanged)
{
    const Selection before = m_selection;
    if (meaningChanged) {
        examine();
        std::erase_if(m_selection.layers, [this](LayerId id) { return !m_analysis.find(id); });
        // Ports are renumbered when a wire goes.
        m_selection.wire.reset();
    }
    const bool deselected = m_selection != before;
    Q_EMIT modelChanged();
    if (meaningChanged)
        Q_EMIT diagnosticsChanged();
    if (deselected)
        Q_EMIT selectionChanged();
}

void Document::select(Selection selection)
{
    if (selection == m_selection)
        return;
    m_selection = std::move(selection);
    endGesture();
    Q_EMIT selectionChanged();
}

void Document::reveal(LayerId id)
{
    if (!m_analysis.find(id))
        return;
    select({.layers = {id}});
    Q_EMIT layerRevealed(id);
}

void Document::reveal(const Diagnostic& diagnostic)
{
    if (diagnostic.layerId != LayerId::None)
        reveal(diagnostic.layerId);
    else if (!diagnostic.attribute.empty())
        Q_EMIT settingRevealed(std::string(diagnostic.attribute));
}

} // namespace netloom::gui
