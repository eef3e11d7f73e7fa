#include "charts/Figure.h"

#include "charts/Axes.h"
#include "theme/Widgets.h"

#include <QToolTip>

namespace netloom::gui {

namespace {

using Scale = Figure::Scale;
using Style = Figure::Style;

QString tickText(Scale scale, double number)
{
    return scale == Scale::Share   ? percentText(number, 0)
           : scale == Scale::Steps ? numberText(std::llround(number))
                                   : plainNumber(number);
}

void fit(QCPAxis& axis, const Figure::Axis& wanted, const Figure::Content& content, int ticks)
{
    const bool isLogarithmic = wanted.scale == Scale::Logarithmic;
    std::optional<QCPRange> range;
    for (const Figure::Trace& trace : content.traces)
        for (const QPointF& point : trace.points)
            if (const double number = axis.orientation() == Qt::Horizontal ? point.x() : point.y();
                std::isfinite(number) && (number > 0 || !isLogarithmic))
                range = range ? range->expanded(number) : QCPRange(number, number);
    axis.setLabel(wanted.title);
    if (isLogarithmic)
        setLogarithmic(axis, range.value_or(QCPRange(0.1, 1)));
    else
        setLinear(axis, range.value_or(QCPRange(0, 1)), ticks, std::bind_front(tickText, wanted.scale));
}

} // namespace

Figure::Figure() : m_plot(newPlot())
{
    plainAxes(*m_plot->axisRect());
    m_plot->axisRect()->setMinimumMargins({0, 10, 14, 0});
    m_plot->installEventFilter(this);
    column(this)->addWidget(m_plot);
}

void Figure::display(Content content)
{
    m_content = std::move(content);
    setAccessibleDescription(m_content.y.title + " / " + m_content.x.title);
    redraw();
}

void Figure::redraw()
{
    if (!isVisible())
        return;
    m_plot->clearPlottables();
    for (const Trace& trace : m_content.traces) {
        auto* curve = new QCPCurve(m_plot->xAxis, m_plot->yAxis);
        for (const QPointF& point : trace.points)
            curve->addData(point.x(), point.y());
        QColor colour = theme().*trace.ink;
        colour.setAlphaF(trace.style == Style::Faint ? 0.3F : trace.style == Style::Dots ? 0.6F : 1);
        curve->setPen(QPen(colour, trace.style == Style::Line ? 2 : 1,
                           trace.style == Style::Guide ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (trace.style == Style::Dots || trace.points.size() == 1) {
            curve->setLineStyle(QCPCurve::lsNone);
            curve->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(Qt::transparent), colour, 5));
        }
    }
    fit(*m_plot->xAxis, m_content.x, m_content, std::clamp(width() / 80, 2, 10));
    fit(*m_plot->yAxis, m_content.y, m_content, std::clamp(height() / 50, 2, 8));
    m_plot->setBackground(theme().panel);
    colourAxes(*m_plot->axisRect());
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
}

std::pair<const Figure::Trace*, std::size_t> Figure::pointAt(QPointF pixel) const
{
    std::pair<const Trace*, std::size_t> nearest{};
    double least = 14;
    for (const Trace& trace : m_content.traces)
        for (std::size_t index = 0; index < trace.points.size() && trace.style != Style::Guide; ++index) {
            const QPointF point = trace.points[index];
            const QPointF place(m_plot->xAxis->coordToPixel(point.x()), m_plot->yAxis->coordToPixel(point.y()));
            if (const double distance = QLineF(place, pixel).length(); distance <= least) {
                least = distance;
                nearest = {&trace, index};
            }
        }
    return nearest;
}

bool Figure::event(QEvent* event)
{
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange)
        redraw();
    return handled;
}

bool Figure::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonPress)
        return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const auto [trace, index] = pointAt(mouse->position());
    if (!trace) {
        QToolTip::hideText();
    } else if (event->type() == QEvent::MouseButtonPress && onClick) {
        onClick(index);
    } else {
        const auto line = [](const Axis& axis, double number) {
            return axis.title + ": " +
                   (axis.scale == Scale::Share ? percentText(number) : tickText(axis.scale, number));
        };
        const QPointF point = trace->points[index];
        const QString text = trace->name + '\n' + line(m_content.x, point.x()) + '\n' + line(m_content.y, point.y());
        QToolTip::showText(mouse->globalPosition().toPoint(), plainTip(text.trimmed()), m_plot);
    }
    return true;
}

} // namespace netloom::gui
