#include "panels/PalettePanel.h"

#include "document/Background.h"
#include "document/BlockLibrary.h"
#include "theme/Chooser.h"
#include "theme/Paint.h"
#include "theme/Questions.h"
#include "theme/Widgets.h"

#include <QDrag>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QStyledItemDelegate>
#include <QTreeWidget>

#include <algorithm>
#include <utility>

namespace netloom::gui {

namespace {

/// An index into the entries. A family's row holds that of its first.
constexpr int entryRole = Qt::UserRole;
constexpr int isFamilyRole = Qt::UserRole + 1;
constexpr int familyRole = Qt::UserRole + 2;

class RowPainter : public QStyledItemDelegate {
public:
    RowPainter(QTreeWidget* tree, const QLineEdit* search) : QStyledItemDelegate(tree), m_search(search) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        return {120, index.parent().isValid() ? 24 : 28};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRectF rect = option.rect;
        const QString text = index.data().toString();
        if (!index.data(entryRole).isValid()) {
            RichText(text, type::faded).draw(*painter, rect.adjusted(12, 0, -8, 0));
            return;
        }
        const auto* tree = static_cast<const QTreeWidget*>(parent());
        const bool isFamily = index.data(isFamilyRole).toBool();
        const bool isResult = !m_search->text().isEmpty();
        const QRectF ground = rect.adjusted(index.parent().isValid() ? 30 : 6, 0, -6, 0);
        if (index == tree->currentIndex() && (isResult || showsFocus(*tree)))
            drawBox(*painter, ground, {.fill = tint(&Theme::accent, &Theme::panel)});
        else if (option.state & QStyle::State_MouseOver)
            drawBox(*painter, ground, {.fill = hoverColour()});

        const auto family = Family(index.data(familyRole).toInt());
        if (index.parent().isValid())
            painter->fillRect(QRectF(20, rect.top(), 1, rect.height()), theme().divider);
        else
            drawTile(*painter, squareAt({20, rect.center().y()}, 20), familyIcon(family), familyInk(family));
        if (isFamily)
            drawIcon(*painter, squareAt({rect.right() - 19, rect.center().y()}, 14),
                     tree->isExpanded(index) ? Icon::Down : Icon::Right, theme().secondary);
        RichText(text, index.parent().isValid() ? type::secondary : type::medium)
            .draw(*painter, rect.adjusted(38, 0, isFamily ? -28 : -8, 0));
    }

private:
    const QLineEdit* m_search;
};

class LayerTree : public QTreeWidget {
protected:
    void startDrag(Qt::DropActions) override
    {
        const uint index = currentItem()->data(0, entryRole).toUInt();
        const auto family = Family(currentItem()->data(0, familyRole).toInt());
        QPixmap ghost(QSize(112, 28) * devicePixelRatioF());
        ghost.setDevicePixelRatio(devicePixelRatioF());
        ghost.fill(theme().canvas);
        QPainter painter(&ghost);
        drawBox(painter, {0, 0, 112, 28}, {.fill = theme().card, .border = theme().outline, .radius = 6});
        drawTile(painter, {4, 4, 20, 20}, familyIcon(family), familyInk(family));
        RichText(currentItem()->text(0), type::medium).draw(painter, {30, 0, 78, 28});
        painter.end();

        auto* content = new QMimeData;
        content->setData(paletteMimeType, QByteArray::number(index));
        auto* drag = new QDrag(this);
        drag->setMimeData(content);
        drag->setPixmap(ghost);
        drag->setHotSpot({56, 14});
        drag->exec(Qt::CopyAction);
    }
};

class SearchField : public QLineEdit {
protected:
    void paintEvent(QPaintEvent* event) override
    {
        QLineEdit::paintEvent(event);
        QPainter painter(this);
        drawIcon(painter, {7, 6, 14, 14}, Icon::Search, theme().secondary);
        if (hasFocus() || !text().isEmpty())
            return;
        const QRectF key(width() - 24, 5, 18, 16);
        drawBox(painter, key, {.fill = theme().panel, .border = theme().divider, .radius = 4});
        RichText(QStringLiteral("/"), type::role).draw(painter, key, Qt::AlignHCenter);
    }
};

} // namespace

PalettePanel::PalettePanel(Document& document, QAction* fold, std::function<void(const Message&)> complain)
    : m_document(document), m_complain(std::move(complain)), m_search(new SearchField), m_tree(new LayerTree)
{
    setMinimumWidth(160);
    m_search->setObjectName("layerSearch");
    m_search->setPlaceholderText(tr("Add a layer"));
    m_search->setAccessibleName(tr("Add a layer"));
    m_search->setTextMargins(24, 0, 4, 0);
    m_search->setFixedHeight(26);
    m_search->installEventFilter(this);
    m_tree->setAccessibleName(tr("Layers"));
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(0);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setDragDropMode(QAbstractItemView::DragOnly);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_tree->setItemDelegate(new RowPainter(m_tree, m_search));
    m_tree->viewport()->setAttribute(Qt::WA_Hover);

    QBoxLayout* header = row(nullptr, {12, 3, 6, 3});
    header->addWidget(new Label(RichText(tr("Layers"), type::heading)), 1);
    header->addWidget(new Button(Icon::Sidebar, fold));
    QBoxLayout* search = row(nullptr, {8, 8, 8, 6});
    search->addWidget(m_search);
    QBoxLayout* layout = column(this);
    layout->addLayout(header);
    layout->addWidget(horizontalRule());
    layout->addLayout(search);
    layout->addWidget(m_tree, 1);

    connect(m_search, &QLineEdit::textChanged, this, &PalettePanel::fill);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_search->text().trimmed().isEmpty())
            activate(m_tree->currentItem());
    });
    connect(m_tree, &QTreeWidget::itemActivated, this, &PalettePanel::activate);
    connect(m_tree, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &PalettePanel::offerRemoval);
    connect(&document, &Document::modelChanged, this, &PalettePanel::followBlocks);
    followBlocks();
}

void PalettePanel::followBlocks()
{
    std::vector<std::string> blocks{m_document.level().block};
    for (const auto& [name, block] : m_document.model().blocks)
        blocks.push_back(name);
    // Later, since the edit may come from a click on one of the items.
    if (std::exchange(m_blocks, blocks) != blocks)
        QMetaObject::invokeMethod(this, &PalettePanel::fill, Qt::QueuedConnection);
}

void PalettePanel::offerRemoval(QPoint point)
{
    const QTreeWidgetItem* item = m_tree->itemAt(point);
    if (!item || item->childCount() > 0 || !item->data(0, entryRole).isValid())
        return;
    const Addable& entry = m_entries[item->data(0, entryRole).toUInt()];
    const bool isKept = entry.home == Addable::Home::Kept;
    if (!isKept && entry.home != Addable::Home::Model)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(
        isKept ? tr("Remove from the palette") : tr("Remove from this model"), this,
        [this, isKept, block = entry.label] {
            const Message failure = failureOf([&] {
                if (!isKept)
                    m_document.edit(removeBlock(m_document.model(), block));
                else if (agrees(this,
                                tr("Remove %1 from the palette? Models that use it keep their copy.").arg(qt(block))))
                    forgetBlock(block);
            });
            if (!failure.empty())
                m_complain(failure);
            fill();
        });
    menu->popup(m_tree->viewport()->mapToGlobal(point));
}

void PalettePanel::startSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void PalettePanel::fill()
{
    const std::vector<Addable>& entries = m_entries = addables(m_document);
    for (int index = 0; index < m_tree->topLevelItemCount(); ++index)
        if (const QTreeWidgetItem* item = m_tree->topLevelItem(index); item->childCount() > 0)
            m_unfolded[Family(item->data(0, familyRole).toInt())] = item->isExpanded();
    const auto itemFor = [&](std::size_t index) {
        auto* item = new QTreeWidgetItem({qt(entries[index].label)});
        item->setData(0, entryRole, uint(index));
        item->setData(0, familyRole, int(entries[index].type->family));
        item->setToolTip(0, plainTip(translated(entries[index].help)));
        return item;
    };
    m_tree->clear();
    if (const QString typed = m_search->text().trimmed(); !typed.isEmpty()) {
        // Of equal matches those that fit come first, so that "conv" after an image is Conv2D.
        std::multimap<std::pair<int, bool>, std::size_t> matches;
        const Spot spot = spotAfterSelection(m_document);
        for (std::size_t index = 0; index < entries.size(); ++index) {
            const LayerType& type = *entries[index].type;
            if (const auto rank = matchRank(qt(entries[index].label),
                                            qt(type.name) + ' ' + translated(familyName(type.family)), typed))
                matches.emplace(std::pair(*rank, !fitOf(m_document, entries[index], spot).suits), index);
        }
        for (const auto& [rank, index] : matches)
            m_tree->addTopLevelItem(itemFor(index));
        if (matches.empty())
            (new QTreeWidgetItem(m_tree, {tr("No layer has that name.")}))->setFlags(Qt::NoItemFlags);
        m_tree->setCurrentItem(m_tree->topLevelItem(0));
        return;
    }

    QTreeWidgetItem* family = nullptr;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        if (entries[index].label == familyName(entries[index].type->family).text() &&
            std::ranges::count(entries, entries[index].type->family,
                               [](const Addable& entry) { return entry.type->family; }) == 1) {
            // A family of one, under its own name, needs no heading.
            m_tree->addTopLevelItem(itemFor(index));
            continue;
        }
        if (!family || entries[index].type->family != entries[index - 1].type->family) {
            family = new QTreeWidgetItem(m_tree, {translated(familyName(entries[index].type->family))});
            family->setData(0, entryRole, uint(index));
            family->setData(0, isFamilyRole, true);
            family->setData(0, familyRole, int(entries[index].type->family));
            family->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        }
        family->addChild(itemFor(index));
        // Most networks start with one of these, and more open families would push the losses out of sight.
        const Family kind = entries[index].type->family;
        family->setExpanded(m_unfolded.emplace(kind, kind <= Family::Convolution).first->second);
    }
}

void PalettePanel::activate(QTreeWidgetItem* item)
{
    if (!item || !item->data(0, entryRole).isValid() || item->childCount() > 0)
        return;
    addAt(m_document, m_entries[item->data(0, entryRole).toUInt()], spotAfterSelection(m_document));
    if (m_search->hasFocus())
        m_search->clear();
}

bool PalettePanel::eventFilter(QObject*, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape && !m_search->text().isEmpty()) {
        m_search->clear();
        return true;
    }
    if (key != Qt::Key_Up && key != Qt::Key_Down) {
        // With nothing typed, Undo and Delete are meant for the network.
        const auto* press = static_cast<QKeyEvent*>(event);
        return event->type() == QEvent::ShortcutOverride && m_search->text().isEmpty() &&
               (press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo) ||
                press->matches(QKeySequence::Delete));
    }
    if (m_search->text().isEmpty())
        m_tree->setFocus(Qt::TabFocusReason);
    else
        QCoreApplication::sendEvent(m_tree, event);
    return true;
}

} // namespace netloom::gui
