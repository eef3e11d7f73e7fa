#include "review/ConfusionMatrix.h"

#include "judging/Results.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QMouseEvent>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace netloom::gui {

namespace {

constexpr double leastForText = 11;
constexpr TextStyle nameStyle = type::role;

} // namespace

ConfusionMatrix::ConfusionMatrix(std::function<void(Cell)> open) : m_open(std::move(open))
{
    setAccessibleName(tr("Confusion matrix"));
    setFocusPolicy(Qt::StrongFocus);
}

void ConfusionMatrix::display(std::shared_ptr<const Results> results)
{
    m_results = std::move(results);
    m_nameWidth = 0;
    // Of more, no names are drawn.
    for (const Results::Class& one : m_results->classes | std::views::take(100))
        m_nameWidth = std::clamp(RichText(qt(one.name), nameStyle).width() + 1, m_nameWidth, 72.0);
    select(std::nullopt);
}

void ConfusionMatrix::select(std::optional<Cell> cell)
{
    m_selected = cell;
    setAccessibleDescription(cell ? describe(*cell) : QString());
    update();
}

int ConfusionMatrix::classes() const
{
    return m_results ? int(m_results->classes.size()) : 0;
}

QRectF ConfusionMatrix::grid() const
{
    const QRectF room = QRectF(rect()).adjusted(m_nameWidth + 32, 10, -12, -38);
    const auto fitted = [this](double length, double longest) {
        const double pitch = std::min(longest, length / std::max(1, classes()));
        return classes() * (pitch >= 4 ? std::floor(pitch) : pitch);
    };
    return {room.topLeft(), QSizeF(fitted(room.width(), 96), fitted(room.height(), 64))};
}

QRectF ConfusionMatrix::rectOf(Cell cell) const
{
    const QSizeF size = grid().size() / classes();
    return {grid().topLeft() + QPointF(cell.second * size.width(), cell.first * size.height()), size};
}

std::optional<ConfusionMatrix::Cell> ConfusionMatrix::cellAt(QPointF point) const
{
    const QRectF area = grid();
    if (!area.contains(point))
        return std::nullopt;
    const auto place = [this](double share) { return std::clamp(int(share * classes()), 0, classes() - 1); };
    return Cell(place((point.y() - area.top()) / area.height()), place((point.x() - area.left()) / area.width()));
}

QString ConfusionMatrix::describe(Cell cell) const
{
    const auto found = m_results->confusion.find(cell);
    return tr("%1 taken for %2: %3")
        .arg(qt(m_results->classes[cell.first].name), qt(m_results->classes[cell.second].name),
             numberText(found == m_results->confusion.end() ? 0 : found->second.count));
}

bool ConfusionMatrix::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const std::optional<Cell> cell = cellAt(help->pos()))
        QToolTip::showText(help->globalPos(), plainTip(describe(*cell)), this, rectOf(*cell).toAlignedRect());
    return true;
}

void ConfusionMatrix::paintNames(QPainter& painter) const
{
    const QRectF area = grid();
    for (int index = 0; index < classes() && area.height() / classes() >= leastForText; ++index) {
        const RichText name(qt(m_results->classes[index].name), nameStyle);
        const QRectF cell = rectOf({index, index});
        name.draw(painter, QRectF(area.left() - m_nameWidth - 6, cell.top(), m_nameWidth, cell.height()),
                  Qt::AlignRight);
        name.draw(painter, QRectF(cell.left() + 1, area.bottom() + 2, cell.width() - 2, 16), Qt::AlignHCenter,
                  Qt::ElideMiddle);
    }
    RichText(tr("Predicted"), type::detail)
        .draw(painter, QRectF(area.left(), area.bottom() + 18, area.width(), 16), Qt::AlignHCenter);
    painter.save();
    painter.rotate(-90);
    RichText(tr("True"), type::detail).draw(painter, QRectF(-area.bottom(), 6, area.height(), 16), Qt::AlignHCenter);
    painter.restore();
}

void ConfusionMatrix::paintEvent(QPaintEvent*)
{
    if (classes() == 0)
        return;
    QPainter painter(this);
    painter.fillRect(grid(), theme().canvas);
    paintNames(painter);
    for (const auto& [place, cell] : m_results->confusion) {
        const QRectF area = rectOf(place);
        const double share = double(cell.count) / double(m_results->classes[place.first].support);
        // By the root, so that a rare mistake still shows.
        const double strength = 0.1 + 0.45 * std::sqrt(share);
        const bool isRoomy = area.height() >= leastForText;
        painter.fillRect(isRoomy ? area.adjusted(0, 0, -1, -1) : area,
                         mixed(place.first == place.second ? theme().training : theme().error, theme().canvas,
                               isRoomy ? strength : 1.8 * strength));
        if (const RichText count(numberText(cell.count), nameStyle.in(&Theme::text));
            isRoomy && count.width() < area.width())
            count.draw(painter, area, Qt::AlignHCenter);
    }
    if (m_selected)
        drawBox(painter, rectOf(*m_selected).adjusted(-1, -1, 0, 0),
                {.border = theme().accent, .radius = 2, .borderWidth = 2});
    else if (showsFocus(*this))
        drawBox(painter, grid(), {.border = theme().accent, .radius = 2});
}

void ConfusionMatrix::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Cell> cell = cellAt(event->position()))
        m_open(*cell);
}

void ConfusionMatrix::keyPressEvent(QKeyEvent* event)
{
    const int down = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    const int right = int(event->key() == Qt::Key_Right) - int(event->key() == Qt::Key_Left);
    if ((down == 0 && right == 0) || classes() == 0)
        return QWidget::keyPressEvent(event);
    const auto within = [this](int place) { return std::clamp(place, 0, classes() - 1); };
    m_open(m_selected ? Cell(within(m_selected->first + down), within(m_selected->second + right)) : Cell());
}

} // namespace netloom::gui
