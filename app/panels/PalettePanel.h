#pragma once

#include <QCoreApplication>
#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace netloom::gui {

class Document;

/// The layers that can be added, by family, with a search field.
class PalettePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PalettePanel)

public:
    /// `fold` hides the panel.
    PalettePanel(Document& document, QAction* fold);

    void startSearch();

    QSize sizeHint() const override { return {191, 400}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    void activate(QTreeWidgetItem* item);

    Document& m_document;
    QLineEdit* m_search;
    QTreeWidget* m_tree;
};

} // namespace netloom::gui
