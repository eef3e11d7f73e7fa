#pragma once

#include "panels/FlatTable.h"

#include <QCoreApplication>

#include <memory>

class QMenu;

namespace netloom {
struct DataPreview;
}

namespace netloom::gui {

class Document;
class FieldRows;

/// A source's fields, with a menu on each one's use and kind.
class FieldTable : public FlatTable {
    Q_DECLARE_TR_FUNCTIONS(FieldTable)

public:
    enum Column { Name, Use, Kind, Missing, Content, ColumnCount };

    struct Choices {
        std::function<void(const std::string& field)> target;
        std::function<void(const std::string& field, bool ignored)> ignore;
        /// With no option, the kind is guessed.
        std::function<void(const std::string& field, const std::string& option)> kind;
    };

    FieldTable(const Document& document, Choices choices);

    /// The preview must have a source.
    void display(std::shared_ptr<const DataPreview> preview);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    FieldTable(const Document& document, Choices choices, FieldRows* rows);

    /// A cell of the use or the kind offers only that. Any other offers both.
    void offerChoices(const QModelIndex& cell);
    void addUses(QMenu& menu, int row) const;
    void addKinds(QMenu& menu, int row) const;

    const Document& m_document;
    Choices m_choices;
    FieldRows* m_rows;
};

} // namespace netloom::gui
