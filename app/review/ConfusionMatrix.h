#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <memory>

namespace netloom {
struct Results;
}

namespace netloom::gui {

/// True classes down, predicted ones across. A cell is shaded by its share of its row.
class ConfusionMatrix : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ConfusionMatrix)

public:
    /// By true and by predicted class.
    using Cell = std::pair<int, int>;

    /// `open` is given a cell that is clicked, or reached with the arrow keys.
    explicit ConfusionMatrix(std::function<void(Cell)> open);

    void display(std::shared_ptr<const Results> results);
    void select(std::optional<Cell> cell);
    QRectF rectOf(Cell cell) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int classes() const;
    QRectF grid() const;
    std::optional<Cell> cellAt(QPointF point) const;
    QString describe(Cell cell) const;
    void paintNames(QPainter& painter) const;

    std::function<void(Cell)> m_open;
    std::shared_ptr<const Results> m_results;
    double m_nameWidth = 0;
    std::optional<Cell> m_selected;
};

} // namespace netloom::gui
