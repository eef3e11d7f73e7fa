#include "charts/Plot.h"

#include "charts/Axes.h"
#include "theme/Theme.h"
#include "theme/Words.h"

#include <QBuffer>
#include <QPdfWriter>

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

/// A loss that blows up must not flatten all that came before.
double ceilingOf(const History& history)
{
    const double first = history.loss.points().empty() ? 0 : history.loss.points().front().value;
    return first > 0 && history.firstStep == 0 ? 4 * first : INFINITY;
}

std::vector<Point> lowerCurve(const History& history, const PlotOptions& options)
{
    if (options.lower == LowerChart::Metric)
        return history.metric.curve(history.metricIsAccuracy ? options.smoothing : 0, mostSmoothPoints, options.steps);
    if (options.lower == LowerChart::Rate)
        return history.rate.curve(0, mostSmoothPoints, options.steps);
    std::vector<Point> speeds = history.secondsEach.curve(options.smoothing, mostSmoothPoints, options.steps);
    for (Point& point : speeds)
        point.value = point.value > 0 ? 1 / point.value : NAN;
    return speeds;
}

} // namespace

struct Plot::Parts {
    QCustomPlot* plot = newPlot();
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
        plainAxes(*rect);
        return rect;
    }

    QCPGraph* addGraph(QCPAxisRect* rect) const
    {
        return plot->addGraph(rect->axis(QCPAxis::atBottom), rect->axis(QCPAxis::atLeft));
    }

    void applyTheme() const
    {
        plot->setBackground(theme().panel);
        for (QCPAxisRect* rect : {lossRect, metricRect})
            colourAxes(*rect);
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
    parts.raw->setAdaptiveSampling(false);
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
    const QCPRange steps = m_parts->lossRect->axis(QCPAxis::atBottom)->range();
    return {.lane = m_parts->lane->rect(),
            .loss = m_parts->lossRect->rect(),
            .metric = m_parts->metricRect->rect(),
            .steps = {.first = steps.lower, .last = steps.upper}};
}

void Plot::show(const History& history, const PlotOptions& options)
{
    Parts& parts = *m_parts;
    const StepRange steps = options.steps;
    const int width = std::max(100, parts.plot->width() - legendWidth);
    const double filled = std::clamp((double(history.step) - steps.first) / (steps.last - steps.first), 0.0, 1.0);
    const std::vector<Point> raw = history.loss.outline(std::size_t(width * filled) + 1, steps);
    parts.raw->data()->set(dataOf(raw), true);
    // Dense strokes are upright, and smoothing their edges would take most of a frame.
    parts.raw->setAntialiased(double(raw.size()) <= width * filled);
    parts.loss->data()->set(dataOf(history.loss.curve(options.smoothing, mostSmoothPoints, steps)), true);
    parts.validationLoss->data()->set(dataOf(history.validationLoss.curve(0, mostSmoothPoints, steps)), true);
    parts.metric->data()->set(dataOf(lowerCurve(history, options)), true);
    parts.validationMetric->data()->clear();
    if (options.lower == LowerChart::Metric)
        parts.validationMetric->data()->set(dataOf(history.validationMetric.curve(0, mostSmoothPoints, steps)), true);

    for (QCPAxisRect* rect : {parts.lossRect, parts.metricRect}) {
        QCPAxis& axis = *rect->axis(QCPAxis::atBottom);
        setRoundTicks(axis, std::max(2, width / 72), [](double step) { return numberText(std::llround(step)); }, 1);
        axis.setRange(steps.first, steps.last);
    }

    // The first few steps may leave the chart, so that they do not flatten all the rest.
    const auto first = double(history.firstStep.value_or(0));
    const double settled = first + 0.03 * (std::min(double(history.step), steps.last) - first);
    const int ticks = std::clamp(parts.plot->height() / 80, 2, 8);
    QCPAxis& lossAxis = *parts.lossRect->axis(QCPAxis::atLeft);
    if (options.logarithmic)
        setLogarithmic(lossAxis, spread({parts.loss, parts.validationLoss}, 0, QCP::sdPositive));
    else
        setLinear(
            lossAxis,
            {0, std::min(ceilingOf(history), spread({parts.loss, parts.validationLoss}, settled, QCP::sdBoth).upper)},
            ticks, plainNumber);
    const QCPRange scores = spread({parts.metric, parts.validationMetric}, settled, QCP::sdBoth);
    QCPAxis& metricAxis = *parts.metricRect->axis(QCPAxis::atLeft);
    if (options.lower == LowerChart::Rate && options.logarithmic)
        setLogarithmic(metricAxis, spread({parts.metric}, 0, QCP::sdPositive));
    else if (options.lower == LowerChart::Metric && history.metricIsAccuracy)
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

std::string Plot::picture(ChartFormat format) const
{
    QCustomPlot& plot = *m_parts->plot;
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (format == ChartFormat::Png) {
        plot.toPixmap(plot.width(), plot.height(), 2).save(&bytes, "PNG");
    } else {
        QPdfWriter document(&bytes);
        document.setResolution(72);
        document.setPageSize(QPageSize(QSizeF(plot.size()), QPageSize::Point, {}, QPageSize::ExactMatch));
        document.setPageMargins({});
        QCPPainter painter(&document);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
        plot.toPainter(&painter, plot.width(), plot.height());
    }
    return bytes.data().toStdString();
}

} // namespace netloom::gui
