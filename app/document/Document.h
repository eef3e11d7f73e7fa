#pragma once

#include "analysis/Costs.h"
#include "analysis/Level.h"
#include "diagnosis/Diagnostic.h"

#include <QObject>

class QTimer;

namespace netloom {
struct Facts;
struct MemoryForecast;
} // namespace netloom

namespace netloom::gui {

class Background;

struct WireId {
    LayerId consumer = LayerId::None;
    std::size_t port = 0;

    auto operator<=>(const WireId&) const = default;
};

/// Some layers, or one wire.
struct Selection {
    std::vector<LayerId> layers;
    std::optional<WireId> wire;

    bool has(LayerId id) const;
    bool empty() const { return layers.empty() && !wire; }
    /// None unless exactly one layer is selected.
    LayerId only() const { return layers.size() == 1 ? layers.front() : LayerId::None; }
    bool operator==(const Selection&) const = default;
};

/// The open model with its history, selection and problems. Views read it again when it signals.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    const Model& model() const { return m_now.model; }
    /// The whole network, with its blocks expanded.
    const Analysis& analysis() const { return m_analysis; }
    /// The graph that is open for editing: the root, or a block. The selection lies in it.
    const Graph& graph() const { return model().graph(m_level.block); }
    /// That graph with its shapes. Its layers' positions may be out of date; `graph` has the true ones.
    const Level& level() const { return m_level; }
    /// Opens another graph, as one of the analysis's scopes runs it.
    void enter(ScopeIndex scope);
    /// Opens the block of a use in this graph. False if it has none that can be listed.
    bool enterUse(LayerId use);
    /// Goes back to the graph around this one, and selects the use.
    void leave();

    const std::vector<Diagnostic>& diagnostics() const { return m_diagnostics; }
    /// What its files held when they were last read. Never null.
    const std::shared_ptr<const Facts>& facts() const { return m_facts; }
    const Costs& costs() const;
    /// Null while it is being worked out, and for a network with errors or no loss.
    const MemoryForecast* forecast() const { return m_forecast.get(); }
    /// Counts up with each change that views show, so that one which hears several signals need work only once.
    std::uint64_t version() const { return m_version; }
    /// Counts up only when the model is analysed anew.
    std::uint64_t analysisVersion() const { return m_analysisVersion; }
    /// Whether the files are still being read and the fixes sought.
    bool checking() const;
    /// The selected layer's problem, or else the first error that shows on a layer of the open graph.
    const Diagnostic* leadingDiagnostic() const;

    /// Empty until it has been saved.
    const std::filesystem::path& path() const { return m_path; }
    /// The file's name without its extension, or what the file would be called.
    const std::string& stem() const { return m_stem; }
    bool modified() const { return m_now.revision != m_savedRevision; }
    /// When its file was last written, as of opening or saving it.
    std::filesystem::file_time_type written() const { return m_written; }
    /// Whether something else has written the file since it was opened or saved.
    bool changedOnDisk() const;

    /// Starts afresh with a model that has no file of its own. `known` spares reading its data again.
    void reset(Model model, std::string stem, std::shared_ptr<const Facts> known = nullptr);
    /// These throw an Error and change nothing if they fail.
    void open(const std::filesystem::path& path);
    void save(const std::filesystem::path& path);
    /// Reads the file again, as a step that can be undone.
    void reload();
    /// Starts afresh with unsaved changes to a file, or with no path, to none.
    void restore(Model model, std::filesystem::path path, std::string stem, std::filesystem::file_time_type written);

    /// Edits in a row with the same non-empty `gesture` are undone as one.
    void edit(Model model, const std::string& gesture = {});
    void endGesture() { m_gesture.clear(); }
    /// Gives layers their first positions, which is neither a step to undo nor a reason to save.
    void place(const std::map<LayerId, Position>& positions);
    /// `known` spares reading the repaired model's data again.
    void apply(const Fix& fix, std::shared_ptr<const Facts> known = nullptr);
    /// Has the views show the shapes that a fix would give. Null ends that, as does any edit.
    void preview(const Fix* fix);
    const std::vector<ShapeChange>& previewed() const { return m_previewed; }
    /// Reads the model's files again, since they may have changed.
    void recheck();

    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
    void undo();
    void redo();

    const Selection& selection() const { return m_selection; }
    void select(Selection selection);
    /// Selects the layer and has the views bring it into sight.
    void reveal(LayerId id);
    /// The same for a layer of the whole analysis, whose block it opens if need be.
    void revealInside(LayerIndex index);
    /// The same for the layer or setting that a problem is about.
    void reveal(const Diagnostic& diagnostic);

Q_SIGNALS:
    /// Another model was opened. The other signals follow.
    void replaced();
    /// Another graph is open. The three signals below follow.
    void levelChanged();
    void modelChanged();
    void diagnosticsChanged();
    void selectionChanged();
    void forecastChanged();
    void previewChanged();
    void saved();
    void layerRevealed(netloom::LayerId id);
    void settingRevealed(const std::string& key);

private:
    struct State {
        Model model;
        std::uint64_t revision = 0;
    };

    void replace(Model model, std::filesystem::path path, std::string stem, std::shared_ptr<const Facts> known);
    void step(std::vector<State>& from, std::vector<State>& to);
    void examine();
    void startForecast();
    void announce(bool meaningChanged);

    State m_now;
    std::vector<State> m_past;
    std::vector<State> m_future;
    std::uint64_t m_lastRevision = 0;
    std::uint64_t m_savedRevision = 0;
    std::string m_gesture;
    std::filesystem::path m_path;
    std::filesystem::file_time_type m_written;
    std::string m_stem;
    Selection m_selection;
    Analysis m_analysis;
    Level m_level;
    std::vector<Diagnostic> m_diagnostics;
    std::shared_ptr<const Facts> m_facts;
    mutable std::optional<Costs> m_costs;
    std::shared_ptr<const MemoryForecast> m_forecast;
    std::vector<ShapeChange> m_previewed;
    std::uint64_t m_version = 1;
    std::uint64_t m_analysisVersion = 0;
    QTimer* m_forecastPause;
    std::unique_ptr<Background> m_checker;
    std::unique_ptr<Background> m_forecaster;
};

} // namespace netloom::gui
