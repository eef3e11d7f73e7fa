#pragma once

#include "document/Document.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;
class QTimer;

namespace netloom::gui {

/// What follows from a layer's settings: its shapes, how each size came about, and its costs.
class LayerFacts : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LayerFacts)

public:
    explicit LayerFacts(Document& document);

    /// For the selected layer.
    void refresh();

    struct ShapeLine {
        QString name;
        std::optional<Shape> shape;
    };

private:
    void listShapes(const AnalysedLayer& layer);
    void addShapes(const AnalysedLayer& layer);
    void addTracer(const AnalysedLayer& layer, QBoxLayout* lines);
    void addTrail(const Diagnostic& diagnostic);
    void showCosts();

    Document& m_document;
    QBoxLayout* m_sizes;
    QBoxLayout* m_costs;
    QTimer* m_costsDelay;
    std::vector<ShapeLine> m_shapes;
    /// Draws those. It stays while only their sizes change, which spares the inspector a new layout on each keystroke.
    QWidget* m_table = nullptr;
    /// All that decided the widgets around the table. Empty if there are trails, which are always made anew.
    std::string m_outline;
    LayerId m_costedLayer = LayerId::None;
    /// The axis that the user has asked about, or 0.
    char m_tracedRole = 0;
};

/// The costs of the whole network, for when no layer is selected. It keeps itself up to date while it is shown.
QWidget* networkCosts(Document& document);

} // namespace netloom::gui
