#include "window/DrawerStrip.h"

#include "theme/Theme.h"

#include <QEvent>
#include <QPainter>

namespace netloom::gui {

namespace {

constexpr int gap = 8;

} // namespace

DrawerStrip::DrawerStrip(QWidget* tabs, QWidget* controls, QWidget* last)
    : m_tabs(tabs), m_controls(controls), m_last(last)
{
    for (QWidget* part : {tabs, controls, last})
        part->setParent(this);
    setFixedHeight(tabs->sizeHint().height());
}

QSize DrawerStrip::minimumSizeHint() const
{
    return {m_tabs->sizeHint().width() + m_last->sizeHint().width() + 2 * gap, height()};
}

void DrawerStrip::arrange()
{
    const QSize tabs = m_tabs->sizeHint();
    const QSize last = m_last->sizeHint();
    const int wanted = m_controls->sizeHint().width();
    const int end = width() - gap + 1;
    const bool fits = minimumSizeHint().width() + wanted + gap <= width();
    setFixedHeight((fits ? 1 : 2) * tabs.height());
    m_tabs->setGeometry(QRect({2, 0}, tabs));
    m_last->setGeometry(QRect({end - last.width(), (tabs.height() - last.height()) / 2}, last));
    const int left = std::max(gap, (fits ? m_last->x() - gap : end) - wanted);
    m_controls->setGeometry(left, fits ? 0 : tabs.height(), std::min(wanted, end - left), tabs.height());
}

bool DrawerStrip::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        arrange();
    return QWidget::event(event);
}

void DrawerStrip::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(0, m_tabs->height() - 1, width(), 1, theme().divider);
}

} // namespace netloom::gui
