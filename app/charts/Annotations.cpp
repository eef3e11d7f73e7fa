#include "charts/Annotations.h"

#include "theme/Icons.h"
#include "theme/Paint.h"
#include "theme/RichText.h"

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

void drawLegend(QPainter& painter, const PlotFrame& frame, const History& history, std::size_t smoothing,
                std::int64_t step)
{
    QRectF line(12, frame.lane.top(), 136, frame.lane.height());
    const auto heading = [&](const Message& title, int top) {
        line = QRectF(12, top - 5, 136, 20);
        RichText(title, type::heading).draw(painter, line);
        line.translate(0, 4);
    };
    const auto entry = [&](Swatch swatch, const Message& name, std::optional<double> value, bool share) {
        line.translate(0, 20);
        drawSwatch(painter, {line.left() + 1, line.center().y()}, swatch);
        RichText(name, type::detail.in(&Theme::secondary)).draw(painter, line.adjusted(24, 0, -40, 0));
        const double number = value.value_or(NAN);
        RichText(share && value ? percentText(number) : measureText(number),
                 swatch == Swatch::Raw ? type::faded : type::heading)
            .draw(painter, line, Qt::AlignRight);
    };
    const auto at = double(step);
    RichText(NL_TR("Charts", "Events"), type::heading).draw(painter, line);

    heading(NL_TR("Charts", "Loss"), frame.loss.top());
    entry(Swatch::Smoothed, NL_TR("Charts", "Smoothed"), history.loss.valueAt(at, smoothing), false);
    entry(Swatch::Raw, NL_TR("Charts", "Raw"), history.loss.valueAt(at), false);
    entry(Swatch::Validation, NL_TR("Charts", "Validation"), history.validationLoss.valueAt(at), false);

    const bool accuracy = history.metricIsAccuracy;
    heading(accuracy ? NL_TR("Charts", "Accuracy") : NL_TR("Charts", "RMSE"), frame.metric.top());
    entry(Swatch::Smoothed, NL_TR("Charts", "Training"), history.metric.valueAt(at, accuracy ? smoothing : 0),
          accuracy);
    entry(Swatch::Validation, NL_TR("Charts", "Validation"), history.validationMetric.valueAt(at), accuracy);

    RichText(NL_TR("Charts", "Step {step} of {total}").with("step", step).with("total", history.totalSteps),
             type::detail)
        .draw(painter, QRectF(12, frame.metric.bottom() + 6, 170, 20));
}

std::vector<QPointF> markerCentres(const PlotFrame& frame, const History& history)
{
    const double first = frame.lane.left() + 12;
    const double last = std::max<double>(first, frame.lane.right() - 10);
    const auto count = double(history.markers.size());
    const double pitch = std::min(18.0, (last - first) / std::max(1.0, count - 1));
    std::vector<QPointF> centres;
    double least = first;
    for (const Marker& marker : history.markers) {
        const double most = last - pitch * (count - 1 - double(centres.size()));
        const double x = std::min(std::max(least, frame.xOf(double(marker.step))), most);
        centres.emplace_back(std::round(x), QRectF(frame.lane).center().y());
        least = x + pitch;
    }
    return centres;
}

void drawLane(QPainter& painter, const PlotFrame& frame, const History& history, std::optional<std::size_t> hovered,
              bool live)
{
    const auto upright = [&](std::int64_t step, int top, int bottom, const QColor& colour) {
        painter.fillRect(QRectF(std::round(frame.xOf(double(step))), top, 1, bottom - top + 1), colour);
    };
    drawBox(painter, frame.lane, {.fill = theme().canvas, .radius = 4});
    const std::vector<QPointF> centres = markerCentres(frame, history);
    if (live && history.step > 0) {
        upright(history.step, frame.lane.top(), frame.metric.bottom(), theme().outline);
        upright(history.step, frame.lane.top(), frame.lane.bottom(), theme().accent);
        const double left =
            std::max(frame.xOf(double(history.step)) + 7, centres.empty() ? 0 : centres.back().x() + 14);
        const RichText now(NL_TR("Charts", "now"), type::role.in(&Theme::accent));
        if (left + now.width() < frame.lane.right())
            now.draw(painter, QRectF(left, frame.lane.top(), now.width(), frame.lane.height()));
    }
    for (std::size_t index = 0; index < centres.size(); ++index) {
        const Marker& marker = history.markers[index];
        const QColor colour = marker.fallback ? theme().warning : theme().secondary;
        if (marker.fallback && marker.step > 0)
            upright(marker.step, frame.lane.bottom() - 4, frame.metric.bottom(), colour);
        if (hovered == index)
            drawDot(painter, centres[index], 11, mixed(colour, theme().canvas, 0.3));
        if (index == 0 || centres[index] != centres[index - 1] || hovered == index)
            drawIcon(painter, squareAt(centres[index], 16), marker.fallback ? Icon::StepDown : Icon::Checkpoint,
                     colour);
    }
}

} // namespace netloom::gui
