#pragma once

#include <QBoxLayout>

namespace netloom::gui {

/// With no parent, add the result to another layout.
QBoxLayout* row(QWidget* parent, QMargins margins = {}, int spacing = 0);
QBoxLayout* column(QWidget* parent, QMargins margins = {}, int spacing = 0);
/// Removes everything. The widgets are deleted later, since one of them may be handling a click.
void clearLayout(QLayout* layout);

/// Widgets made late come last in the Tab order. This puts those inside `container` straight after `before`, and
/// gives the last.
QWidget* orderTabs(QWidget& before, const QWidget& container);
/// Scrolls the area that holds the widget until it is in sight.
void scrollTo(QWidget* widget);
/// Shows the widgets newly put in a floating card's layout, and gives the card the height that they need.
void fitCard(QWidget& card, int width);

} // namespace netloom::gui
