#pragma once

#include "theme/Theme.h"

#include <QWidget>

class QCustomPlot;

namespace netloom::gui {

/// A small plot of y against x, which names the point under the pointer.
class Figure : public QWidget {
public:
    enum class Scale { Linear, Logarithmic, Share, Steps };
    enum class Style { Line, Faint, Dots, Guide };

    struct Axis {
        QString title;
        Scale scale = Scale::Linear;
    };
    struct Trace {
        QString name;
        std::vector<QPointF> points;
        Ink ink = &Theme::training;
        Style style = Style::Line;
    };
    struct Content {
        Axis x;
        Axis y;
        /// Later ones lie on top.
        std::vector<Trace> traces;
    };

    Figure();

    void display(Content content);
    const Content& content() const { return m_content; }

    /// With the index of a point in its trace.
    std::function<void(std::size_t)> onClick;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void redraw();
    /// Null if none is near.
    std::pair<const Trace*, std::size_t> pointAt(QPointF pixel) const;

    QCustomPlot* m_plot;
    Content m_content;
};

} // namespace netloom::gui
