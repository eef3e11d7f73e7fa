#include "canvas/Overlay.h"

#include "document/Document.h"
#include "theme/Words.h"
#include "worker/SeatingWords.h"
#include "worker/Worker.h"

#include <QLocale>

#include <cmath>

namespace netloom::gui {

namespace {

std::optional<double> readingOf(Overlay overlay, const Seat& seat, const std::optional<Look>& look)
{
    if (overlay == Overlay::Time)
        return seat.timed && seat.milliseconds() > 0 ? std::optional(seat.milliseconds()) : std::nullopt;
    if (!look || !look->layers.contains(seat.layer))
        return std::nullopt;
    const Look::Layer& layer = look->layers.at(seat.layer);
    return overlay == Overlay::Gradient ? layer.gradientNorm : layer.deadShare;
}

double combined(Overlay overlay, double first, double second)
{
    return overlay == Overlay::Time       ? first + second
           : overlay == Overlay::Gradient ? std::hypot(first, second)
                                          : std::max(first, second);
}

Gauge gaugeOf(Overlay overlay, double reading, double most)
{
    constexpr double decades = 4;
    if (overlay == Overlay::Time)
        return {.text = translated(millisecondsText(reading)), .share = reading / most};
    if (overlay == Overlay::DeadUnits)
        return {.text =
                    translated(NL_TR("Canvas", "{share} dead").with("share", percentText(reading, 0).toStdString())),
                .share = reading};
    const double share = 1 + std::log10(reading / most) / decades;
    return {.text = "∇ " + QLocale().toString(reading, 'g', 2), .share = share > 0 ? std::min(share, 1.0) : 0};
}

} // namespace

std::vector<std::optional<Gauge>> gaugesOf(Overlay overlay, const Document& document, const Worker& worker)
{
    const Level& level = document.level();
    std::vector<std::optional<Gauge>> gauges(level.layers.size());
    if (overlay == Overlay::None)
        return gauges;
    std::vector<std::optional<double>> readings(gauges.size());
    double most = 0;
    for (std::size_t index = 0; index < level.holders.size(); ++index) {
        const Seat* seat = worker.seating().seatOf(document.analysis().layers[index]);
        const auto reading = seat ? readingOf(overlay, *seat, worker.look()) : std::nullopt;
        if (!reading || level.holders[index] == none)
            continue;
        std::optional<double>& whole = readings[level.holders[index]];
        whole = combined(overlay, whole.value_or(0), *reading);
        most = std::max(most, *whole);
    }
    for (std::size_t index = 0; index < gauges.size(); ++index)
        if (const std::optional<double> reading = readings[index])
            gauges[index] = gaugeOf(overlay, *reading, most);
    return gauges;
}

} // namespace netloom::gui
