#include "charts/Axes.h"

#include "theme/Theme.h"

namespace netloom::gui {

namespace {

class RoundTicker : public QCPAxisTicker {
public:
    RoundTicker(TickLabel label, double leastStep) : m_label(std::move(label)), m_leastStep(leastStep) {}

    static double roundStep(double rough)
    {
        const double power = std::pow(10, std::floor(std::log10(rough)));
        for (const double factor : {1, 2, 5})
            if (factor * power >= rough * 0.999)
                return factor * power;
        return 10 * power;
    }

protected:
    double getTickStep(const QCPRange& range) override
    {
        return std::max(m_leastStep, roundStep(range.size() / tickCount()));
    }

    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return m_label(tick); }

private:
    TickLabel m_label;
    double m_leastStep;
};

} // namespace

QString plainNumber(double number)
{
    return QLocale().toString(number, 'g', 6);
}

QVector<QCPGraphData> dataOf(std::span<const Point> points)
{
    QVector<QCPGraphData> data;
    data.reserve(qsizetype(points.size()));
    for (const Point& point : points)
        data.append({point.step, point.value});
    return data;
}

QCustomPlot* newPlot()
{
    auto* plot = new QCustomPlot;
    plot->setLocale(QLocale());
    // Cached labels are blurred on a screen with a scale factor.
    plot->setPlottingHint(QCP::phCacheLabels, false);
    // Stroking a wide, jagged line as one path takes several times as long as its pieces.
    plot->setPlottingHint(QCP::phFastPolylines);
    return plot;
}

void plainAxes(QCPAxisRect& rect)
{
    for (QCPAxis* axis : rect.axes()) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelFont(uiFont(10));
        axis->setLabelFont(uiFont(11));
        axis->setTickLabelPadding(8);
        axis->grid()->setLayer("grid");
    }
}

void colourAxes(QCPAxisRect& rect)
{
    for (QCPAxis* axis : rect.axes()) {
        const bool upright = axis->orientation() == Qt::Horizontal;
        axis->setTickLabelColor(theme().faded);
        axis->setLabelColor(theme().secondary);
        axis->grid()->setPen(QPen(mixed(theme().divider, theme().panel, upright ? 0.6 : 1), 0));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    rect.axis(QCPAxis::atBottom)->setBasePen(QPen(theme().outline, 0));
}

void setRoundTicks(QCPAxis& axis, int ticks, TickLabel label, double leastStep)
{
    auto ticker = QSharedPointer<RoundTicker>::create(std::move(label), leastStep);
    ticker->setTickCount(ticks);
    axis.setTicker(ticker);
    axis.setScaleType(QCPAxis::stLinear);
}

void setLinear(QCPAxis& axis, QCPRange range, int ticks, TickLabel label)
{
    const double step = RoundTicker::roundStep((range.size() > 1e-12 ? range.size() : 1) / ticks);
    setRoundTicks(axis, 2 * ticks + 2, std::move(label), step);
    const double lower = step * std::floor(range.lower / step);
    const double upper = std::max(lower + step, step * std::ceil(range.upper / step - 1e-9));
    // A curve along the top tick must not lose half its width.
    axis.setRange(lower, upper + 0.03 * (upper - lower));
}

void setLogarithmic(QCPAxis& axis, QCPRange range)
{
    axis.setTicker(QSharedPointer<QCPAxisTickerLog>::create());
    axis.setScaleType(QCPAxis::stLogarithmic);
    const double lower = std::pow(10, std::floor(std::log10(range.lower)));
    axis.setRange(lower, std::max(10 * lower, range.upper * 1.2));
}

} // namespace netloom::gui
