#pragma once

#include "charts/Series.h"

#include <qcustomplot.h>

#include <span>

/// What the plots share. Only their own files include this, because QCustomPlot's header is huge.
namespace netloom::gui {

using TickLabel = std::function<QString(double)>;

QString plainNumber(double number);
QVector<QCPGraphData> dataOf(std::span<const Point> points);

QCustomPlot* newPlot();
/// No tick marks, and the window's font.
void plainAxes(QCPAxisRect& rect);
void colourAxes(QCPAxisRect& rect);
/// At 1, 2 and 5 times a power of ten.
void setRoundTicks(QCPAxis& axis, int ticks, TickLabel label, double leastStep);
/// Widens the range to whole ticks.
void setLinear(QCPAxis& axis, QCPRange range, int ticks, TickLabel label);
void setLogarithmic(QCPAxis& axis, QCPRange range);

} // namespace netloom::gui
