#include "canvas/NodeItem.h"

#include "canvas/Routing.h"
#include "theme/Paint.h"

#include <QPainterPath>

#include <cmath>
#include <utility>

namespace netloom::gui {

namespace {

constexpr QRectF bodyRect(0, 0, nodeWidth, nodeHeight);
constexpr double header = 24;

void paintSelection(QPainter& painter, double zoom)
{
    const QRectF frame = bodyRect.adjusted(-4, -4, 4, 4);
    painter.setPen(QPen(theme().accent, std::min(8.0, std::max(2.0, 1.5 / zoom)), Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    for (const QPointF corner : {frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()}) {
        const QPointF across(corner.x() < 0 ? 12 : -12, 0);
        const QPointF down(0, corner.y() < 0 ? 12 : -12);
        QPainterPath bracket(corner + across);
        bracket.cubicTo(corner + across / 5, corner + down / 5, corner + down);
        painter.drawPath(bracket);
    }
}

/// Under the node, and clear of a wire that leaves it there.
QRectF areaBelow(const NodeLook& look, double width)
{
    const double top = nodeHeight + (look.badge.isEmpty() ? 9 : 16);
    if (look.direction == Direction::Right)
        return {std::round((nodeWidth - std::min(width, nodeWidth + 64)) / 2), top, std::min(width, nodeWidth + 64),
                20};
    const double fitting = std::ceil(std::min(width, nodeWidth + 16));
    return {nodeWidth / 2 - 8 - fitting, top, fitting, 20};
}

void paintCaption(QPainter& painter, const NodeLook& look)
{
    const RichText text(look.caption,
                        look.isCause ? type::strongDetail.in(look.captionInk) : type::detail.in(look.captionInk));
    QRectF area = areaBelow(look, text.width() + (look.isCause ? 30 : 0));
    if (look.isCause) {
        drawBox(painter, area, {.fill = tint(look.captionInk, &Theme::panel)});
        drawIcon(painter, QRectF(area.left() + 5, area.top() + 3, 14, 14), Icon::Cause, theme().*look.captionInk);
        area.adjust(22, 0, -7, 0);
    }
    text.draw(painter, area);
}

} // namespace

NodeItem::NodeItem()
{
    setCacheMode(DeviceCoordinateCache);
}

void NodeItem::setLook(NodeLook look)
{
    if (look == m_look)
        return;
    if (look.direction != m_look.direction)
        prepareGeometryChange();
    const bool reselected = look.selected != m_look.selected;
    m_look = std::move(look);
    if (reselected)
        setZValue(m_look.selected ? 1 : 0);
    update();
}

void NodeItem::place(QPointF corner)
{
    if (std::exchange(m_corner, corner) != corner)
        setPos(corner);
}

QRectF NodeItem::boundingRect() const
{
    return bodyRect.adjusted(m_look.direction == Direction::Right ? -36 : -84, -10, 36, 40);
}

QColor NodeItem::colour(const QColor& full) const
{
    return m_look.waiting || m_look.bypassed ? mixed(full, theme().canvas, 0.55) : full;
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*)
{
    const double zoom = zoomOf(*painter);
    const Detail detail = detailAt(zoom);
    if (detail == Detail::Bars) {
        painter->fillRect(bodyRect, m_look.selected ? theme().accent
                                    : m_look.share  ? mixed(theme().accent, theme().outline, *m_look.share)
                                                    : colour(theme().*m_look.ink));
        return;
    }
    painter->setRenderHint(QPainter::Antialiasing);
    paintBody(*painter, detail == Detail::Everything, zoom);
    if (detail == Detail::Everything)
        paintEverything(*painter);
    else if (detail == Detail::Names)
        paintName(*painter, zoom);
    else
        drawIcon(*painter, squareAt(bodyRect.center(), 44), m_look.icon, colour(theme().*m_look.ink));
    if (detail == Detail::Tiles) {
        constexpr double enlarged = 2.5;
        painter->save();
        painter->scale(enlarged, enlarged);
        paintWeights(*painter, {(nodeWidth + 8) / enlarged, 3}, false);
        painter->restore();
    }
    if (m_look.selected)
        paintSelection(*painter, zoom);
}

void NodeItem::paintBody(QPainter& painter, bool withHeader, double zoom) const
{
    if (m_look.isBlock)
        drawBox(painter, bodyRect.adjusted(6, -4, -6, -8),
                {.fill = colour(theme().card), .border = colour(theme().outline)});
    const QColor ground = m_look.share ? mixed(theme().accent, theme().card, 0.2 * *m_look.share)
                          : withHeader ? theme().card
                                       : tint(m_look.ink);
    drawBox(painter, bodyRect, {.fill = colour(ground), .radius = 6});
    // In two parts, because Qt's SVG writer knows no clipping.
    if (withHeader) {
        drawBox(painter, {0, 0, nodeWidth, header}, {.fill = colour(tint(m_look.ink)), .radius = 6});
        painter.fillRect(QRectF(0, header / 2, nodeWidth, header / 2), colour(tint(m_look.ink)));
    }
    if (m_look.bypassed) {
        painter.setPen(QPen(theme().wire, 1 / std::min(zoom, 1.0), Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(bodyRect.adjusted(0.5, 0.5, -0.5, -0.5), 5.5, 5.5);
        return;
    }

    Box outline{.border = colour(mixed(theme().*m_look.ink, theme().outline, 0.25)), .radius = 6};
    if (m_look.problem || m_look.steppedDown) {
        outline.border = theme().*(m_look.problem ? severityInk(*m_look.problem) : &Theme::warning);
        outline.borderWidth = 2;
    } else if (!m_look.caption.isEmpty()) {
        outline.border = theme().wire;
    }
    outline.borderWidth /= std::min(zoom, 1.0);
    drawBox(painter, bodyRect, outline);
}

void NodeItem::paintEverything(QPainter& painter) const
{
    const auto quiet = [this](TextStyle style) {
        return m_look.waiting || m_look.bypassed ? style.in(&Theme::faded) : style;
    };
    drawIcon(painter, QRectF(7, 6, 14, 14), m_look.icon, colour(theme().*m_look.ink));
    RichText(m_look.name, quiet(m_look.waiting ? type::medium : type::heading))
        .draw(painter, QRectF(26, 1, m_look.problem ? 63 : 80, header), Qt::AlignLeft, Qt::ElideMiddle);
    if (m_look.problem)
        drawIcon(painter, QRectF(91, 6, 14, 14), severityIcon(*m_look.problem), theme().*severityInk(*m_look.problem));

    const TextStyle small{.size = 11};
    RichText(m_look.summary, quiet(small)).draw(painter, QRectF(8, 27, 99, 16));
    const RichText typeName(m_look.type, quiet(small.in(&Theme::secondary)));
    RichText count(m_look.parameters > 0 ? numberText(m_look.parameters) : QString(), type::detail);
    const QRectF lastLine(8, 43, 97, 16);
    if (typeName.width() + count.width() + 4 > lastLine.width() && m_look.parameters >= 1'000'000)
        count = RichText(NL_TR("Canvas", "{millions} M")
                             .with("millions", measureText(double(m_look.parameters) / 1e6).toStdString()),
                         type::detail);
    count.draw(painter, lastLine, Qt::AlignRight);
    typeName.draw(painter, lastLine.adjusted(0, 0, count.empty() ? 2 : -count.width() - 3, 0), Qt::AlignLeft,
                  Qt::ElideMiddle);

    if (m_look.openInput)
        drawBox(painter, squareAt(inPort(bodyRect, m_look.direction), 9),
                {.fill = theme().card, .border = theme().wire, .radius = 4.5, .borderWidth = 1.5});
    paintWeights(painter, {nodeWidth - 6, -3}, true);
    paintBelow(painter);
}

void NodeItem::paintBelow(QPainter& painter) const
{
    paintBadge(painter, {m_look.direction == Direction::Right ? nodeWidth / 2 : nodeWidth - 14, nodeHeight + 5.5});
    if (!m_look.caption.isEmpty()) {
        paintCaption(painter, m_look);
    } else if (!m_look.note.isEmpty()) {
        const RichText text(m_look.note, type::detail.in(&Theme::secondary));
        const QRectF area = areaBelow(m_look, text.width() + 18).translated(0, -4);
        drawIcon(painter, QRectF(area.left(), area.top() + 4, 13, 13), Icon::Comment, theme().faded);
        text.draw(painter, area.adjusted(17, 0, 0, 0));
    }
}

void NodeItem::paintName(QPainter& painter, double zoom) const
{
    painter.save();
    painter.scale(1 / zoom, 1 / zoom);
    const QRectF area(0, 0, nodeWidth * zoom, nodeHeight * zoom);
    drawIcon(painter, squareAt({area.center().x(), area.center().y() - 7}, 13), m_look.icon,
             colour(theme().*m_look.ink));
    RichText(m_look.name, m_look.waiting ? type::detail : type::strongDetail)
        .draw(painter, QRectF(2, area.center().y(), area.width() - 4, 13), Qt::AlignHCenter, Qt::ElideMiddle);
    if (m_look.badge.isEmpty() && m_look.newShape)
        RichText(qt(m_look.newShape->sizesText()), type::role)
            .draw(painter, QRectF(-32 * zoom, area.bottom() + 2, area.width() + 64 * zoom, 14), Qt::AlignHCenter);
    paintWeights(painter, {area.right() + 2, 1}, false);
    paintBadge(painter, {area.center().x(), area.bottom() + 6.5});
    painter.restore();
}

/// `corner` is the middle of the tag's right end.
void NodeItem::paintWeights(QPainter& painter, QPointF corner, bool withWord) const
{
    struct Tag {
        Message word;
        Icon icon = Icon::None;
        Ink ink = &Theme::secondary;
    };
    static const std::map<WeightState, Tag> tags{
        {WeightState::New, {NL_TR("Canvas", "new"), Icon::New, &Theme::good}},
        {WeightState::Pretrained, {NL_TR("Canvas", "pretrained"), Icon::Pretrained}},
        {WeightState::PartlyFrozen, {NL_TR("Canvas", "partly frozen"), Icon::Frozen}},
        {WeightState::Frozen, {NL_TR("Canvas", "frozen"), Icon::Frozen, &Theme::accent}}};
    const auto found = tags.find(m_look.weights);
    if (found == tags.end())
        return;
    const auto& [word, icon, ink] = found->second;
    const RichText text(withWord ? word : Message(), type::role.in(ink));
    const double width = withWord ? std::min(std::ceil(text.width()) + 23, nodeWidth - 12) : 14;
    const QRectF area(corner.x() - width, corner.y() - 7, width, 14);
    drawBox(painter, area,
            {.fill = tint(ink, &Theme::panel), .border = mixed(theme().*ink, theme().panel, 0.4), .radius = 7});
    drawIcon(painter, {area.left() + (withWord ? 4 : 2), area.top() + 2, 10, 10}, icon, theme().*ink);
    text.draw(painter, area.adjusted(17, 0, -4, 0));
}

void NodeItem::paintBadge(QPainter& painter, QPointF centre) const
{
    if (m_look.badge.isEmpty())
        return;
    if (m_look.share) {
        const QRectF gauge(centre.x() - 34, centre.y() - 7.5, 68, 15);
        drawBox(painter, gauge, {.fill = theme().panel, .radius = 4});
        drawBox(painter, gauge.adjusted(0, 0, (*m_look.share - 1) * gauge.width(), 0),
                {.fill = mixed(theme().accent, theme().panel, 0.4), .radius = 4});
        drawBox(painter, gauge, {.border = theme().outline, .radius = 4});
        return RichText(m_look.badge, type::role.in(&Theme::text)).draw(painter, gauge, Qt::AlignHCenter);
    }
    const RichText text = m_look.steppedDown ? RichText("↓ " + m_look.badge,
                                                        {.ink = &Theme::onFill, .size = 10, .weight = QFont::DemiBold})
                                             : RichText(m_look.badge, type::role);
    const double width = 2 * std::ceil(std::min(text.width(), nodeWidth) / 2) + 12;
    const QRectF area(centre.x() - width / 2, centre.y() - 7.5, width, 15);
    drawBox(painter, area,
            m_look.steppedDown ? Box{.fill = theme().warning, .radius = 4}
                               : Box{.fill = theme().panel, .border = theme().outline, .radius = 4});
    text.draw(painter, area.adjusted(4, 0, -4, 0), Qt::AlignHCenter);
}

void NodeItem::paintMark(QPainter& painter, QPointF corner) const
{
    if (m_look.problem)
        drawIcon(painter, squareAt(corner, 16), severityIcon(*m_look.problem), theme().*severityInk(*m_look.problem));
    else if (m_look.steppedDown)
        drawIcon(painter, squareAt(corner, 16), Icon::StepDown, theme().warning);
}

} // namespace netloom::gui
