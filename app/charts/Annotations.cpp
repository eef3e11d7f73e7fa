#include "charts/Annotations.h"

#include "theme/Paint.h"
#include "theme/RichText.h"
#include "worker/ChangeWords.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace netloom::gui {

namespace {

enum class Swatch { Smoothed, Raw, Validation };

void drawSwatch(QPainter& painter, QPointF left, Swatch swatch)
{
    QPen pen(theme().training, 2, Qt::SolidLine, Qt::RoundCap);
    if (swatch == Swatch::Raw)
        pen = QPen(mixed(theme().training, theme().panel, 0.45), 1);
    if (swatch == Swatch::Validation) {
        pen = QPen(theme().validation, 1.5, Qt::CustomDashLine, Qt::FlatCap);
        pen.setDashPattern({2, 1.3});
        drawDot(painter, left + QPointF(8, 0), 3, theme().validation);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.drawLine(left, left + QPointF(16, 0));
}

} // namespace

void drawLegend(QPainter& painter, const PlotFrame& frame, const History& history, const PlotOptions& options,
                std::int64_t step)
{
    const std::size_t smoothing = options.smoothing;
    QRectF line(12, frame.lane.top(), 136, frame.lane.height());
    const auto heading = [&](const Message& title, int top) {
        line = QRectF(12, top - 5, 136, 20);
        RichText(title, type::heading).draw(painter, line);
        line.translate(0, 4);
    };
    const auto entry = [&](Swatch swatch, const Message& name, const QString& value) {
        line.translate(0, 20);
        drawSwatch(painter, {line.left() + 1, line.center().y()}, swatch);
        const RichText number(value, swatch == Swatch::Raw ? type::faded : type::heading);
        number.draw(painter, line, Qt::AlignRight);
        RichText(name, type::detail.in(&Theme::secondary)).draw(painter, line.adjusted(24, 0, -number.width() - 4, 0));
    };
    const auto text = [](std::optional<double> value, bool share = false) {
        return share && value ? percentText(*value) : measureText(value.value_or(NAN));
    };
    const auto at = double(step);
    RichText(NL_TR("Charts", "Events"), type::heading).draw(painter, line);

    heading(NL_TR("Charts", "Loss"), frame.loss.top());
    entry(Swatch::Smoothed, NL_TR("Charts", "Smoothed"), text(history.loss.valueAt(at, smoothing)));
    entry(Swatch::Raw, NL_TR("Charts", "Raw"), text(history.loss.valueAt(at)));
    entry(Swatch::Validation, NL_TR("Charts", "Validation"), text(history.validationLoss.valueAt(at)));

    if (options.lower == LowerChart::Metric) {
        const bool accuracy = history.metricIsAccuracy;
        heading(accuracy ? NL_TR("Charts", "Accuracy") : NL_TR("Charts", "RMSE"), frame.metric.top());
        entry(Swatch::Smoothed, NL_TR("Charts", "Training"),
              text(history.metric.valueAt(at, accuracy ? smoothing : 0), accuracy));
        entry(Swatch::Validation, NL_TR("Charts", "Validation"), text(history.validationMetric.valueAt(at), accuracy));
    } else if (options.lower == LowerChart::Rate) {
        const std::optional<double> rate = history.rate.valueAt(at);
        heading(NL_TR("Charts", "Learning rate"), frame.metric.top());
        entry(Swatch::Smoothed, NL_TR("Charts", "Rate"), rate ? QLocale().toString(*rate, 'g', 3) : text(rate));
    } else {
        const double speed = 1 / history.secondsEach.valueAt(at, smoothing).value_or(NAN);
        heading(NL_TR("Charts", "Throughput"), frame.metric.top());
        entry(Swatch::Smoothed, NL_TR("Charts", "Samples/s"),
              speed >= 100 && speed < 1e15 ? numberText(std::llround(speed)) : text(speed));
    }

    RichText(NL_TR("Charts", "Step {step} of {total}").with("step", step).with("total", history.totalSteps),
             type::detail)
        .draw(painter, QRectF(12, frame.metric.bottom() + 6, 170, 20));
}

std::vector<std::optional<QPointF>> markerCentres(const PlotFrame& frame, const History& history)
{
    const auto isShown = [&](const Marker& marker) {
        return double(marker.step) >= frame.steps.first && double(marker.step) <= frame.steps.last;
    };
    const double first = frame.lane.left() + 12;
    const double last = std::max<double>(first, frame.lane.right() - 10);
    auto toCome = double(std::ranges::count_if(history.markers, isShown));
    const double pitch = std::min(18.0, (last - first) / std::max(1.0, toCome - 1));
    std::vector<std::optional<QPointF>> centres;
    double least = first;
    for (const Marker& marker : history.markers) {
        std::optional<QPointF>& centre = centres.emplace_back();
        if (!isShown(marker))
            continue;
        const double x = std::min(std::max(least, frame.xOf(double(marker.step))), last - pitch * --toCome);
        centre.emplace(std::round(x), QRectF(frame.lane).center().y());
        least = x + pitch;
    }
    return centres;
}

Icon iconOf(Marker::Kind kind)
{
    return std::array{Icon::Checkpoint, Icon::Change, Icon::StepDown}[std::size_t(kind)];
}

Ink inkOf(Marker::Kind kind)
{
    return std::array{&Theme::secondary, &Theme::accent, &Theme::warning}[std::size_t(kind)];
}

void drawLane(QPainter& painter, const PlotFrame& frame, const History& history, std::optional<std::size_t> hovered,
              bool live)
{
    const auto upright = [&](std::int64_t step, int top, int bottom, const QPen& pen) {
        const double x = std::round(frame.xOf(double(step))) + 0.5;
        painter.setPen(pen);
        painter.drawLine(QPointF(x, top), QPointF(x, bottom));
    };
    // From the right, so that each label knows how much room it has.
    double free = frame.lane.right();
    const auto label = [&](const RichText& text, double left) {
        if (left + std::min(text.width(), 60.0) < free)
            text.draw(painter, QRectF(left, frame.lane.top(), free - left, frame.lane.height()));
    };
    drawBox(painter, frame.lane, {.fill = theme().canvas, .radius = 4});
    const std::vector<std::optional<QPointF>> centres = markerCentres(frame, history);
    if (const auto now = double(history.step); live && now > frame.steps.first && now <= frame.steps.last) {
        upright(history.step, frame.lane.top(), frame.metric.bottom(), theme().outline);
        upright(history.step, frame.lane.top(), frame.lane.bottom(), theme().accent);
        const double lastMarker = centres.empty() ? 0 : centres.back().value_or(QPointF()).x();
        label(RichText(NL_TR("Charts", "now"), type::role.in(&Theme::accent)),
              std::max(frame.xOf(now) + 7, lastMarker + 14));
        free = frame.xOf(now) - 3;
    }
    for (std::size_t index = centres.size(); index-- > 0;) {
        const Marker& marker = history.markers[index];
        const std::optional<QPointF> centre = centres[index];
        if (!centre)
            continue;
        const QColor colour = theme().*inkOf(marker.kind);
        const bool isChange = marker.kind == Marker::Kind::Change;
        if (marker.kind != Marker::Kind::Checkpoint && marker.step > 0)
            upright(marker.step, frame.lane.bottom() - 4, frame.metric.bottom(),
                    isChange ? QPen(theme().outline, 1, Qt::DashLine) : QPen(colour));
        if (hovered == index)
            drawDot(painter, *centre, 11, mixed(colour, theme().canvas, 0.3));
        if (index == 0 || centre != centres[index - 1] || hovered == index)
            drawIcon(painter, squareAt(*centre, 16), iconOf(marker.kind), colour);
        if (isChange)
            label(RichText(changeText(marker.change), type::role.in(&Theme::faded)), centre->x() + 10);
        free = centre->x() - 9;
    }
}

} // namespace netloom::gui
