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
    StepRange steps;

    double xOf(double step) const
    {
        return lane.left() + lane.width() * (step - steps.first) / (steps.last - steps.first);
    }
    double stepAt(double x) const
    {
        return steps.first + (x - lane.left()) * (steps.last - steps.first) / lane.width();
    }
};

/// What is drawn below the loss.
enum class LowerChart { Metric, Rate, Speed };
enum class ChartFormat { Png, Pdf };

struct PlotOptions {
    StepRange steps;
    /// In steps on each side.
    std::size_t smoothing = 0;
    bool logarithmic = false;
    LowerChart lower = LowerChart::Metric;
};

/// The curves and their axes.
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
    /// A file's bytes, with what was last shown.
    std::string picture(ChartFormat format) const;

private:
    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

} // namespace netloom::gui
