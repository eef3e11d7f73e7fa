#include "panels/data/FieldTable.h"

#include "base/Text.h"
#include "data/tables/Advice.h"
#include "document/DataEdits.h"
#include "document/Document.h"
#include "layers/ModelSchema.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"
#include "training/Preview.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

#include <algorithm>
#include <cmath>

namespace netloom::gui {

using FieldUse = DataPreview::Use;

class FieldRows : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(FieldTable)

public:
    void display(std::shared_ptr<const DataPreview> preview)
    {
        beginResetModel();
        m_preview = std::move(preview);
        endResetModel();
    }

    const FieldSummary& field(int row) const { return m_preview->source->summary.fields[row]; }
    FieldUse use(int row) const { return m_preview->uses[row]; }
    /// Arrays and folders say themselves what they hold.
    bool hasGuessedKinds() const { return m_preview->source->summary.isTable; }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() || !m_preview ? 0 : int(m_preview->uses.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : FieldTable::ColumnCount; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
            return {};
        return QStringList{tr("Field"), tr("Use"), tr("Kind"), tr("Missing"), tr("Holds")}.value(section);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DisplayRole)
            return textOf(index.row(), index.column());
        if (role != Qt::ToolTipRole)
            return {};
        const Message more = index.column() == FieldTable::Missing   ? field(index.row()).firstMissing
                             : index.column() == FieldTable::Content ? faultOf(field(index.row()))
                                                                     : Message();
        return plainTip(more.empty() ? textOf(index.row(), index.column()) : translated(more));
    }

    void draw(QPainter& painter, QRectF area, const QModelIndex& index) const
    {
        const int row = index.row();
        const int column = index.column();
        const bool isRead = use(row) != FieldUse::Ignored && use(row) != FieldUse::Unread;
        TextStyle style = column == FieldTable::Name ? type::medium : type::secondary;
        const auto mark = [&](Icon icon, Ink ink) {
            drawIcon(painter, squareAt({area.left() + 7, area.center().y()}, 14), icon, theme().*ink);
            area.adjust(19, 0, 0, 0);
            style = type::medium.in(ink);
        };
        if (!isRead)
            style = type::faded;
        else if (column == FieldTable::Use && use(row) == FieldUse::Target)
            mark(Icon::Loss, &Theme::accent);
        else if (column == FieldTable::Use && isIdle(row))
            mark(Icon::Warning, &Theme::warning);
        else if (column == FieldTable::Content && !faultOf(field(row)).empty())
            mark(Icon::Error, &Theme::error);
        const RichText text(textOf(row, column), style);
        if (column == FieldTable::Use || (column == FieldTable::Kind && hasGuessedKinds())) {
            area.adjust(0, 0, -12, 0);
            const double end = std::round(std::min(area.right(), area.left() + text.width()));
            drawIcon(painter, squareAt({end + 9, area.center().y()}, 12), Icon::Down, theme().faded);
        }
        text.draw(painter, area, column == FieldTable::Missing ? Qt::AlignRight : Qt::AlignLeft,
                  column == FieldTable::Name ? Qt::ElideMiddle : Qt::ElideRight);
    }

private:
    bool isIdle(int row) const { return std::ranges::count(m_preview->idle, field(row).name) > 0; }

    QString useText(int row) const
    {
        const QString reason = translated(idleReason(field(row).idle));
        switch (use(row)) {
        case FieldUse::Input:
            return isIdle(row) ? tr("input, but %1").arg(reason) : tr("input");
        case FieldUse::Target:
            return tr("target");
        case FieldUse::Ignored:
            return reason.isEmpty() ? tr("ignored") : tr("ignored: %1").arg(reason);
        case FieldUse::Structure:
            return tr("structure");
        case FieldUse::Unread:
            break;
        }
        return tr("not read");
    }

    QString textOf(int row, int column) const
    {
        const FieldSummary& shown = field(row);
        switch (column) {
        case FieldTable::Name:
            return qt(shown.name).simplified();
        case FieldTable::Use:
            return useText(row);
        case FieldTable::Kind:
            return translated(kindLabel(shown)) + (product(shown.sizes) > 1 ? ' ' + qt(crossed(shown.sizes)) : "");
        case FieldTable::Missing:
            return shown.missing > 0 ? numberText(shown.missing) : QString();
        default:
            // A field that could not be read has no range to tell.
            return shown.flaw.empty() || faultOf(shown).empty() ? translated(contentOf(shown)).simplified()
                                                                : tr("cannot be read as it is");
        }
    }

    std::shared_ptr<const DataPreview> m_preview;
};

namespace {

void addChoice(QMenu& menu, const QString& text, bool isChosen, const std::function<void()>& choose)
{
    QAction* action = menu.addAction(text, &menu, [isChosen, choose] {
        if (!isChosen)
            choose();
    });
    action->setCheckable(true);
    action->setChecked(isChosen);
}

} // namespace

FieldTable::FieldTable(const Document& document, Choices choices)
    : FieldTable(document, std::move(choices), new FieldRows)
{
}

FieldTable::FieldTable(const Document& document, Choices choices, FieldRows* rows)
    : FlatTable(
          *rows, [](int column) { return column == Missing ? Qt::AlignRight : Qt::AlignLeft; },
          [rows](QPainter& painter, const QRectF& area, const QModelIndex& cell) { rows->draw(painter, area, cell); }),
      m_document(document), m_choices(std::move(choices)), m_rows(rows)
{
    rows->setParent(this);
    setObjectName("fields");
    setAccessibleName(tr("Fields"));
    setAccessibleDescription(tr("Enter chooses a field’s use and kind."));
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& cell) {
        if (cell.column() == Use || (cell.column() == Kind && m_rows->hasGuessedKinds()))
            offerChoices(cell);
    });
}

void FieldTable::display(std::shared_ptr<const DataPreview> preview)
{
    const QModelIndex current = currentIndex();
    const int scrolled = verticalScrollBar()->value();
    m_rows->display(std::move(preview));
    constexpr int mostMeasured = 200;
    for (const auto& [column, extra, most] :
         {std::tuple(Name, 4, 170), {Use, 24, 216}, {Kind, 16, 140}, {Missing, 0, 90}}) {
        double width = RichText(m_rows->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()).width();
        for (int row = 0; row < std::min(mostMeasured, m_rows->rowCount({})); ++row)
            width = std::max(width, RichText(m_rows->index(row, column).data().toString(), type::medium).width());
        setColumnWidth(column, std::min(most, int(width) + 2 * padding + extra + (column == Use ? 12 : 0)));
    }
    // An edit must leave the user at the field that it was about.
    if (current.isValid())
        setCurrentIndex(m_rows->index(current.row(), current.column()));
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void FieldTable::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (currentIndex().isValid() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        offerChoices(currentIndex().siblingAtColumn(Name));
    else
        FlatTable::keyPressEvent(event);
}

void FieldTable::contextMenuEvent(QContextMenuEvent*)
{
    if (currentIndex().isValid())
        offerChoices(currentIndex().siblingAtColumn(Name));
}

void FieldTable::offerChoices(const QModelIndex& cell)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (cell.column() != Kind)
        addUses(*menu, cell.row());
    if (cell.column() != Use && m_rows->hasGuessedKinds())
        addKinds(*menu, cell.row());
    menu->popup(viewport()->mapToGlobal(visualRect(cell).bottomLeft()));
}

void FieldTable::addUses(QMenu& menu, int row) const
{
    const std::string field = m_rows->field(row).name;
    const FieldUse use = m_rows->use(row);
    addChoice(menu, tr("Input"), use == FieldUse::Input, [this, field] { m_choices.ignore(field, false); });
    // Only taking it off the list makes a field an input, and a target goes only when another is chosen.
    menu.actions().back()->setEnabled(use == FieldUse::Input || use == FieldUse::Ignored);
    addChoice(menu, tr("Target"), use == FieldUse::Target, [this, field] { m_choices.target(field); });
    addChoice(menu, tr("Ignore"), use == FieldUse::Ignored, [this, field] { m_choices.ignore(field, true); });
    menu.actions().back()->setEnabled(use != FieldUse::Target);
}

void FieldTable::addKinds(QMenu& menu, int row) const
{
    const std::string field = m_rows->field(row).name;
    const std::string declared = declaredKind(m_document.model(), field);
    menu.addSeparator();
    addChoice(menu, tr("Guess the kind"), declared.empty(), [this, field] { m_choices.kind(field, {}); });
    for (const std::string option : kindOptions)
        if (option != "masks" || m_rows->field(row).isImage())
            addChoice(menu, translated(findAttribute(modelSchema(), "data." + option)->label), option == declared,
                      [this, field, option] { m_choices.kind(field, option); });
}

} // namespace netloom::gui
