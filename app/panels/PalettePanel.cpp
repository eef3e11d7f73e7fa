#include "panels/PalettePanel.h"

#include "document/Editing.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QDrag>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QStyledItemDelegate>
#include <QTreeWidget>

#include <algorithm>

namespace netloom::gui {

namespace {

/// An index into `palette()`. A family's row holds that of its first entry.
constexpr int entryRole = Qt::UserRole;
constexpr int isFamilyRole = Qt::UserRole + 1;

/// The less, the better; nothing for no match.
std::optional<int> matchRank(const PaletteEntry& entry, const QString& typed)
{
    const QString label = qt(entry.label);
    if (label.compare(typed, Qt::CaseInsensitive) == 0)
        return 0;
    if (label.contains(typed, Qt::CaseInsensitive))
        return label.startsWith(typed, Qt::CaseInsensitive) ? 1 : 2;
    if ((qt(entry.type->name) + ' ' + translated(familyName(entry.type->family))).contains(typed, Qt::CaseInsensitive))
        return 3;
    return std::nullopt;
}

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

        const Family family = palette()[index.data(entryRole).toUInt()].type->family;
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
        const PaletteEntry& entry = netloom::palette()[index];
        QPixmap ghost(QSize(112, 28) * devicePixelRatioF());
        ghost.setDevicePixelRatio(devicePixelRatioF());
        ghost.fill(theme().canvas);
        QPainter painter(&ghost);
        drawBox(painter, {0, 0, 112, 28}, {.fill = theme().card, .border = theme().outline, .radius = 6});
        drawTile(painter, {4, 4, 20, 20}, familyIcon(entry.type->family), familyInk(entry.type->family));
        RichText(qt(entry.label), type::medium).draw(painter, {30, 0, 78, 28});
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

PalettePanel::PalettePanel(Document& document, QAction* fold)
    : m_document(document), m_search(new SearchField), m_tree(new LayerTree)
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
    fill();
}

void PalettePanel::startSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void PalettePanel::fill()
{
    const std::vector<PaletteEntry>& entries = netloom::palette();
    const auto itemFor = [&](std::size_t index) {
        auto* item = new QTreeWidgetItem({qt(entries[index].label)});
        item->setData(0, entryRole, uint(index));
        item->setToolTip(0, plainTip(translated(entries[index].type->help)));
        return item;
    };
    m_tree->clear();
    if (const QString typed = m_search->text().trimmed(); !typed.isEmpty()) {
        // Of equal matches those that fit come first, so that "conv" after an image is Conv2D.
        std::multimap<std::pair<int, bool>, std::size_t> matches;
        for (std::size_t index = 0; index < entries.size(); ++index)
            if (const auto rank = matchRank(entries[index], typed))
                matches.emplace(std::pair(*rank, !fitsNext(m_document, entries[index])), index);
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
                               [](const PaletteEntry& entry) { return entry.type->family; }) == 1) {
            // A family of one, under its own name, needs no heading.
            m_tree->addTopLevelItem(itemFor(index));
            continue;
        }
        if (!family || entries[index].type->family != entries[index - 1].type->family) {
            family = new QTreeWidgetItem(m_tree, {translated(familyName(entries[index].type->family))});
            family->setData(0, entryRole, uint(index));
            family->setData(0, isFamilyRole, true);
            family->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
        }
        family->addChild(itemFor(index));
        // Most networks start with one of these, and more open families would push the losses out of sight.
        family->setExpanded(entries[index].type->family <= Family::Convolution);
    }
}

void PalettePanel::activate(QTreeWidgetItem* item)
{
    if (!item || !item->data(0, entryRole).isValid() || item->childCount() > 0)
        return;
    appendLayer(m_document, netloom::palette()[item->data(0, entryRole).toUInt()]);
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
