#include "charts/Plot.h"

#include "theme/Theme.h"
#include "theme/Words.h"

#include <qcustomplot.h>

namespace netloom::gui {

namespace {

constexpr int legendWidth = 200;
constexpr std::size_t mostSmoothPoints = 500;

class Annotations : public QCPLayerable {
public:
    Annotations(QCustomPlot* plot, std::function<void(QPainter&)> paint)
        : QCPLayerable(plot, "overlay"), m_paint(std::move(paint))
    {
    }

protected:
    void applyDefaultAntialiasingHint(QCPPainter*) const override {}
    void draw(QCPPainter* painter) override { m_paint(*painter); }

private:
    std::function<void(QPainter&)> m_paint;
};

/// Ticks at 1, 2 and 5 times a power of ten, with the window's way of writing numbers.
class RoundTicker : public QCPAxisTicker {
public:
    explicit RoundTicker(std::function<QString(double)> label, double leastStep = 0)
        : m_label(std::move(label)), m_leastStep(leastStep)
    {
    }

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
    std::function<QString(double)> m_label;
    double m_leastStep;
};

QVector<QCPGraphData> dataOf(std::span<const Point> points)
{
    QVector<QCPGraphData> data;
    data.reserve(qsizetype(points.size()));
    for (const Point& point : points)
        data.append({point.step, point.value});
    return data;
}

/// The values of the curves from `firstStep` on. Without any, 0 to 1.
QCPRange spread(std::initializer_list<const QCPGraph*> graphs, double firstStep, QCP::SignDomain signs)
{
    std::optional<QCPRange> all;
    for (const QCPGraph* graph : graphs) {
        bool found = false;
        const QCPRange range = graph->getValueRange(found, signs, {firstStep, QCPRange::maxRange});
        if (found)
            all = all ? all->expanded(range) : range;
    }
    return all.value_or(QCPRange(signs == QCP::sdPositive ? 0.1 : 0, 1));
}

/// Widens the range to whole ticks.
void setLinear(QCPAxis& axis, QCPRange range, int ticks, std::function<QString(double)> label)
{
    const double step = RoundTicker::roundStep((range.size() > 1e-12 ? range.size() : 1) / ticks);
    auto ticker = QSharedPointer<RoundTicker>::create(std::move(label), step);
    ticker->setTickCount(2 * ticks + 2);
    axis.setTicker(ticker);
    axis.setScaleType(QCPAxis::stLinear);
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

QString plainNumber(double number)
{
    return QLocale().toString(number, 'g', 6);
}

} // namespace

struct Plot::Parts {
    QCustomPlot* plot = new QCustomPlot;
    QCPAxisRect* lane = nullptr;
    QCPAxisRect* lossRect = nullptr;
    QCPAxisRect* metricRect = nullptr;
    QCPGraph* raw = nullptr;
    QCPGraph* loss = nullptr;
    QCPGraph* validationLoss = nullptr;
    QCPGraph* metric = nullptr;
    QCPGraph* validationMetric = nullptr;

    QCPAxisRect* addRect(QMargins margins) const
    {
        auto* rect = new QCPAxisRect(plot);
        plot->plotLayout()->addElement(plot->plotLayout()->rowCount(), 0, rect);
        // Equal fixed margins keep the three step axes in line, and the legend's column still.
        rect->setAutoMargins(QCP::msNone);
        rect->setMargins(margins);
        rect->setMinimumSize(1, 1);
        for (QCPAxis* axis : rect->axes()) {
            axis->setBasePen(Qt::NoPen);
            axis->setTickPen(Qt::NoPen);
            axis->setSubTicks(false);
            axis->setTickLabelFont(uiFont(10));
            axis->setTickLabelPadding(8);
            axis->grid()->setLayer("grid");
        }
        return rect;
    }

    QCPGraph* addGraph(QCPAxisRect* rect) const
    {
        return plot->addGraph(rect->axis(QCPAxis::atBottom), rect->axis(QCPAxis::atLeft));
    }

    void applyTheme() const
    {
        plot->setBackground(theme().panel);
        for (QCPAxisRect* rect : {lossRect, metricRect}) {
            for (QCPAxis* axis : rect->axes()) {
                const bool upright = axis->orientation() == Qt::Horizontal;
                axis->setTickLabelColor(theme().faded);
                axis->grid()->setPen(QPen(mixed(theme().divider, theme().panel, upright ? 0.6 : 1), 0));
                axis->grid()->setZeroLinePen(Qt::NoPen);
            }
            rect->axis(QCPAxis::atBottom)->setBasePen(QPen(theme().outline, 0));
        }
        raw->setPen(QPen(mixed(theme().training, theme().panel, 0.45), 1));
        for (QCPGraph* graph : {loss, metric})
            graph->setPen(QPen(theme().training, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (QCPGraph* graph : {validationLoss, validationMetric}) {
            QPen dashed(theme().validation, 1.5, Qt::SolidLine, Qt::FlatCap);
            dashed.setDashPattern({3, 2});
            graph->setPen(dashed);
            const bool crowded =
                graph->dataCount() > 1 && graph->dataPixelPosition(1).x() - graph->dataPixelPosition(0).x() < 10;
            graph->setScatterStyle(QCPScatterStyle(crowded ? QCPScatterStyle::ssNone : QCPScatterStyle::ssCircle,
                                                   QPen(theme().panel, 1), theme().validation, 7));
        }
    }
};

Plot::Plot(std::function<void(QPainter&)> annotate) : m_parts(std::make_unique<Parts>())
{
    Parts& parts = *m_parts;
    QCPLayoutGrid* grid = parts.plot->plotLayout();
    grid->clear();
    grid->setRowSpacing(0);
    parts.plot->setLocale(QLocale());
    // Cached labels are blurred on a screen with a scale factor.
    parts.plot->setPlottingHint(QCP::phCacheLabels, false);
    parts.lane = parts.addRect({legendWidth, 8, 16, 0});
    parts.lossRect = parts.addRect({legendWidth, 9, 16, 10});
    parts.metricRect = parts.addRect({legendWidth, 12, 16, 28});
    parts.lane->setMinimumSize(1, 24);
    parts.lane->setMaximumSize(QWIDGETSIZE_MAX, 24);
    for (QCPAxis* axis : parts.lane->axes())
        axis->setVisible(false);
    parts.lossRect->axis(QCPAxis::atBottom)->setTickLabels(false);
    grid->setRowStretchFactors({1, 3, 2});

    parts.raw = parts.addGraph(parts.lossRect);
    parts.loss = parts.addGraph(parts.lossRect);
    parts.validationLoss = parts.addGraph(parts.lossRect);
    parts.metric = parts.addGraph(parts.metricRect);
    parts.validationMetric = parts.addGraph(parts.metricRect);
    new Annotations(parts.plot, std::move(annotate));
}

Plot::~Plot() = default;

QWidget* Plot::widget() const
{
    return m_parts->plot;
}

PlotFrame Plot::frame() const
{
    return {.lane = m_parts->lane->rect(),
            .loss = m_parts->lossRect->rect(),
            .metric = m_parts->metricRect->rect(),
            .lastStep = m_parts->lossRect->axis(QCPAxis::atBottom)->range().upper};
}

void Plot::show(const History& history, const PlotOptions& options)
{
    Parts& parts = *m_parts;
    const std::span raw(history.loss.points());
    if (std::size_t(parts.raw->dataCount()) > raw.size())
        parts.raw->data()->clear();
    parts.raw->data()->add(dataOf(raw.subspan(parts.raw->dataCount())), true);
    parts.loss->data()->set(dataOf(history.loss.curve(options.smoothing, mostSmoothPoints)), true);
    parts.validationLoss->data()->set(dataOf(history.validationLoss.points()), true);
    parts.metric->data()->set(
        dataOf(history.metric.curve(history.metricIsAccuracy ? options.smoothing : 0, mostSmoothPoints)), true);
    parts.validationMetric->data()->set(dataOf(history.validationMetric.points()), true);

    const auto steps =
        QSharedPointer<RoundTicker>::create([](double step) { return numberText(std::llround(step)); }, 1);
    steps->setTickCount(std::max(2, (parts.plot->width() - legendWidth) / 72));
    for (QCPAxisRect* rect : {parts.lossRect, parts.metricRect}) {
        rect->axis(QCPAxis::atBottom)->setTicker(steps);
        // With room for the last dot.
        rect->axis(QCPAxis::atBottom)->setRange(0, 1.005 * double(options.lastStep));
    }

    // The first few steps may leave the chart, so that they do not flatten all the rest.
    const double settled = 0.03 * double(history.step);
    const int ticks = std::clamp(parts.plot->height() / 80, 2, 8);
    QCPAxis& lossAxis = *parts.lossRect->axis(QCPAxis::atLeft);
    if (options.logarithmic)
        setLogarithmic(lossAxis, spread({parts.loss, parts.validationLoss}, 0, QCP::sdPositive));
    else
        setLinear(lossAxis, {0, spread({parts.loss, parts.validationLoss}, settled, QCP::sdBoth).upper}, ticks,
                  plainNumber);
    const QCPRange scores = spread({parts.metric, parts.validationMetric}, settled, QCP::sdBoth);
    QCPAxis& metricAxis = *parts.metricRect->axis(QCPAxis::atLeft);
    if (history.metricIsAccuracy)
        setLinear(metricAxis, {std::min(scores.lower, 0.9), 1}, ticks / 2 + 1,
                  [](double share) { return percentText(share, 0); });
    else
        setLinear(metricAxis, {0, scores.upper}, ticks / 2 + 1, plainNumber);
    parts.applyTheme();
    parts.plot->replot(QCustomPlot::rpQueuedRefresh);
}

void Plot::repaintAnnotations()
{
    // A plot that has never been drawn has no buffer for the layer.
    if (m_parts->plot->isVisible())
        m_parts->plot->layer("overlay")->replot();
}

} // namespace netloom::gui
