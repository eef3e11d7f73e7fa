#pragma once

#include "charts/History.h"

#include <QRect>

#include <functional>
#include <memory>

class QPainter;
class QWidget;

namespace netloom::gui {

/// Where the parts of the plot lie, in its widget.
struct PlotFrame {
    QRect lane;
    QRect loss;
    QRect metric;
    double lastStep = 1;

    double xOf(double step) const { return lane.left() + lane.width() * step / lastStep; }
    double stepAt(double x) const { return (x - lane.left()) * lastStep / lane.width(); }
};

struct PlotOptions {
    std::int64_t lastStep = 1;
    /// In points on each side.
    std::size_t smoothing = 0;
    bool logarithmic = false;
};

/// The curves and their axes: one QCustomPlot, kept out of every other file because its header is huge.
class Plot {
public:
    /// `annotate` paints over the curves, on a layer of its own.
    explicit Plot(std::function<void(QPainter&)> annotate);
    ~Plot();

    /// The caller gives it a parent.
    QWidget* widget() const;
    PlotFrame frame() const;

    void show(const History& history, const PlotOptions& options);
    /// Leaves the curves as they are, which is quick.
    void repaintAnnotations();

private:
    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace netloom::gui
