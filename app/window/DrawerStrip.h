#pragma once

#include <QWidget>

namespace netloom::gui {

/// The drawer's tabs, with the open page's controls beside them, or below them where there is no room.
class DrawerStrip : public QWidget {
public:
    /// `last` stays at the end of the tabs' line.
    DrawerStrip(QWidget* tabs, QWidget* controls, QWidget* last);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void arrange();

    QWidget* m_tabs;
    QWidget* m_controls;
    QWidget* m_last;
};

} // namespace netloom::gui
