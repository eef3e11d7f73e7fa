#pragma once

#include "document/Document.h"

#include <QCoreApplication>
#include <QWidget>

class QBoxLayout;

namespace netloom::gui {

class Label;
class LiveEdit;
class SchemaForm;
class Worker;

/// The inspector's page for the selected layer.
class LayerPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LayerPage)

public:
    LayerPage(Document& document, const Worker& worker);

    void startRenaming();
    /// Moves the focus to the layer's first setting.
    void startEditing();

private:
    struct Renaming {
        Model before;
        Model latest;
    };

    void refresh();
    void rename(const QString& name);
    void showName();
    void addBackend();
    void addShapes(const AnalysedLayer& layer);
    void addTrail(const Diagnostic& diagnostic);

    Document& m_document;
    const Worker& m_worker;
    LayerId m_layer = LayerId::None;
    const LayerType* m_type = nullptr;
    std::optional<Renaming> m_renaming;

    Label* m_empty;
    QWidget* m_content;
    QWidget* m_tile;
    LiveEdit* m_name;
    Label* m_typeName;
    Label* m_nameProblem;
    QBoxLayout* m_backend;
    QBoxLayout* m_formSlot;
    SchemaForm* m_form = nullptr;
    QBoxLayout* m_facts;
};

} // namespace netloom::gui
