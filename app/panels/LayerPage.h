#pragma once

#include "document/Document.h"

#include <QCoreApplication>
#include <QWidget>

class QAction;
class QBoxLayout;

namespace netloom::gui {

class Button;
class InsideSection;
class Label;
class LayerFacts;
class LiveEdit;
class SchemaForm;
class SteerSection;
class Worker;

/// The inspector's page for the selected layer.
class LayerPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LayerPage)

public:
    LayerPage(Document& document, Worker& worker, QAction* changeType);

    void startRenaming();
    /// Moves the focus to the layer's first setting.
    void startEditing();
    void startNote();

private:
    struct Renaming {
        Model before;
        Model latest;
    };

    void refresh();
    void rename(const QString& name);
    void showName();
    void addBackend();
    void followRun();
    void addSilenced(const Layer& layer);

    Document& m_document;
    const Worker& m_worker;
    LayerId m_layer = LayerId::None;
    const LayerType* m_type = nullptr;
    /// What the form was made for, where the layer is a use of a block.
    std::string m_blockSettings;
    std::optional<Renaming> m_renaming;

    Label* m_empty;
    QWidget* m_content;
    QWidget* m_tile;
    LiveEdit* m_name;
    Button* m_typeName;
    Label* m_nameProblem;
    QBoxLayout* m_backend;
    SteerSection* m_steer;
    InsideSection* m_inside;
    QBoxLayout* m_formSlot;
    SchemaForm* m_form = nullptr;
    QWidget* m_lastField = nullptr;
    LayerFacts* m_facts;
    LiveEdit* m_note;
    QBoxLayout* m_silenced;
};

} // namespace netloom::gui
