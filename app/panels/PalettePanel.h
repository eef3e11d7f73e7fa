#pragma once

#include "document/Adding.h"

#include <QCoreApplication>
#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace netloom::gui {

/// The layers that can be added, by family, with a search field.
class PalettePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PalettePanel)

public:
    /// `fold` hides the panel.
    PalettePanel(Document& document, QAction* fold, std::function<void(const Message&)> complain);

    void startSearch();
    /// Lists the blocks again.
    void fill();

    QSize sizeHint() const override { return {191, 400}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followBlocks();
    void activate(QTreeWidgetItem* item);
    void offerRemoval(QPoint point);

    Document& m_document;
    std::function<void(const Message&)> m_complain;
    std::vector<Addable> m_entries;
    /// The open block, and the names of the model's, when the entries were listed.
    std::vector<std::string> m_blocks;
    std::map<Family, bool> m_unfolded;
    QLineEdit* m_search;
    QTreeWidget* m_tree;
};

} // namespace netloom::gui
