#include "theme/Layouts.h"

#include <QScrollArea>
#include <QTimer>

#include <utility>

namespace netloom::gui {

namespace {

QBoxLayout* box(QBoxLayout::Direction direction, QWidget* parent, QMargins margins, int spacing)
{
    auto* layout = new QBoxLayout(direction, parent);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

QBoxLayout* row(QWidget* parent, QMargins margins, int spacing)
{
    return box(QBoxLayout::LeftToRight, parent, margins, spacing);
}

QBoxLayout* column(QWidget* parent, QMargins margins, int spacing)
{
    return box(QBoxLayout::TopToBottom, parent, margins, spacing);
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
    }
}

QWidget* orderTabs(QWidget& before, const QWidget& container)
{
    QWidget* previous = &before;
    for (QWidget* widget : container.findChildren<QWidget*>())
        if (widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy() && widget->window() == container.window())
            QWidget::setTabOrder(std::exchange(previous, widget), widget);
    return previous;
}

void scrollTo(QWidget* widget)
{
    // Later, since a widget that has just been shown has no place yet.
    QTimer::singleShot(0, widget, [widget] {
        for (QWidget* parent = widget; parent; parent = parent->parentWidget())
            if (auto* area = qobject_cast<QScrollArea*>(parent))
                area->ensureWidgetVisible(widget, 0, 16);
    });
}

void fitCard(QWidget& card, int width)
{
    // A new child stays hidden, and so takes no room, until the next turn of the event loop.
    for (QWidget* child : card.findChildren<QWidget*>())
        if (!child->testAttribute(Qt::WA_WState_ExplicitShowHide))
            child->show();
    card.layout()->invalidate();
    card.setFixedSize(width, card.layout()->totalHeightForWidth(width));
    card.layout()->activate();
}

} // namespace netloom::gui
