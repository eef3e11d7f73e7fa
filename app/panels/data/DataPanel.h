#pragma once

#include "document/SlowEditor.h"
#include "panels/data/DataFeed.h"

#include <QCoreApplication>
#include <QWidget>

class QComboBox;
class QStackedWidget;

namespace netloom::gui {

class Button;
class DataNotes;
class Field;
class FieldTable;
class Label;
class RichText;
class SampleTable;
class SampleTiles;

/// The model's data: its fields, some samples as the network gets them, and how the file was understood. It reads
/// nothing while it is hidden.
class DataPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DataPanel)

public:
    struct Hooks {
        /// The user has chosen a file or folder to train on.
        std::function<void(const std::filesystem::path&)> chosen;
        /// An edit could not be made.
        std::function<void(const Message&)> failed;
    };

    DataPanel(Document& document, Hooks hooks);

    /// For the drawer's tab strip.
    QWidget* controls() const { return m_controls; }
    /// Whether a preview or an edit is still on its way.
    bool busy() const { return (isVisible() && m_feed.busy()) || m_editor.busy(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class View { Fields, Samples };

    void buildControls();
    QWidget* buildInvitation();
    QWidget* buildContent();
    void listSplits();
    std::string split() const;
    void followDocument();
    void showPreview();
    void showState();
    RichText headline(const DataPreview& preview, View view) const;
    void takeAdvice();
    /// Makes the change, and fits the network to what the data then gives.
    void editAndRefit(std::function<Model(const Model&, const Facts&)> change);

    Document& m_document;
    Hooks m_hooks;
    DataFeed m_feed;
    SlowEditor m_editor;
    std::shared_ptr<const DataPreview> m_shown;
    Value m_shownWeights;
    /// Until the user chooses, a table shows its fields and anything else its samples.
    std::optional<View> m_chosenView;

    QWidget* m_controls;
    QComboBox* m_splits = nullptr;
    Field* m_viewSwitch = nullptr;
    Label* m_working = nullptr;
    QStackedWidget* m_states;
    QWidget* m_invitation = nullptr;
    Label* m_reading = nullptr;
    QWidget* m_content = nullptr;
    Label* m_headline = nullptr;
    Button* m_advice = nullptr;
    QStackedWidget* m_views = nullptr;
    FieldTable* m_fields = nullptr;
    SampleTable* m_rows = nullptr;
    SampleTiles* m_tiles = nullptr;
    QWidget* m_unreadable = nullptr;
    DataNotes* m_notes = nullptr;
};

} // namespace netloom::gui
