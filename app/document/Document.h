#pragma once

#include "analysis/Analysis.h"
#include "diagnosis/Diagnostic.h"

#include <QObject>

namespace netloom {
struct Facts;
}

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
    /// Its layers' positions may be out of date; the model has the true ones.
    const Analysis& analysis() const { return m_analysis; }
    const std::vector<Diagnostic>& diagnostics() const { return m_diagnostics; }
    /// What its files held when they were last read. Never null.
    const std::shared_ptr<const Facts>& facts() const { return m_facts; }
    /// Whether the files are still being read and the fixes sought.
    bool checking() const;
    /// The selected layer's problem, or else the first error that shows on a layer.
    const Diagnostic* leadingDiagnostic() const;

    /// Empty until it has been saved.
    const std::filesystem::path& path() const { return m_path; }
    /// The file's name without its extension, or what the file would be called.
    const std::string& stem() const { return m_stem; }
    bool modified() const { return m_now.revision != m_savedRevision; }
    /// Whether something else has written the file since it was opened or saved.
    bool changedOnDisk() const;

    /// Starts afresh with a model that has no file of its own. `known` spares reading its data again.
    void reset(Model model, std::string stem, std::shared_ptr<const Facts> known = nullptr);
    /// These throw an Error and change nothing if they fail.
    void open(const std::filesystem::path& path);
    void save(const std::filesystem::path& path);

    /// Edits in a row with the same non-empty `gesture` are undone as one.
    void edit(Model model, const std::string& gesture = {});
    void endGesture() { m_gesture.clear(); }
    /// Gives layers their first positions, which is neither a step to undo nor a reason to save.
    void place(const std::map<LayerId, Position>& positions);
    /// `known` spares reading the repaired model's data again.
    void apply(const Fix& fix, std::shared_ptr<const Facts> known = nullptr);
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
    /// The same for the layer or setting that a problem is about.
    void reveal(const Diagnostic& diagnostic);

Q_SIGNALS:
    /// Another model was opened. The other signals follow.
    void replaced();
    void modelChanged();
    void diagnosticsChanged();
    void selectionChanged();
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
    std::vector<Diagnostic> m_diagnostics;
    std::shared_ptr<const Facts> m_facts;
    std::unique_ptr<Background> m_checker;
};

} // namespace netloom::gui
