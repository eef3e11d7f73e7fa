#include "window/DropZone.h"

#include "theme/Paint.h"
#include "theme/Widgets.h"
#include "window/Actions.h"

namespace netloom::gui {

DropZone::DropZone(const Actions& actions)
{
    setAccessibleName(tr("New model from data"));
    auto* icon = new Picture([](QPainter& painter, const QRectF& rect) {
        drawIcon(painter, squareAt(rect.center(), 24), Icon::Table, theme().accent);
    });
    icon->setFixedHeight(26);
    QBoxLayout* lines = column(this, {12, 17, 12, 16}, 4);
    lines->addWidget(icon);
    lines->addSpacing(4);
    lines->addWidget(new Label(RichText(tr("Drop your data here"), type::title), Label::Flow::Line, Qt::AlignHCenter));
    lines->addWidget(new Label(RichText(tr("A table, arrays, text or a folder of images."), type::secondary),
                               Label::Flow::Wrap, Qt::AlignHCenter));
    QBoxLayout* links = row(nullptr, {0, 10, 0, 0}, 16);
    links->addStretch(1);
    for (const auto& [text, action] :
         {std::pair(tr("Choose a file…"), actions.fromFile), {tr("Choose a folder…"), actions.fromFolder}}) {
        auto* link = new Button(RichText(text, type::medium.in(&Theme::accent)), Button::Kind::Link);
        link->follow(action);
        links->addWidget(link);
    }
    links->addStretch(1);
    lines->addLayout(links);
}

void DropZone::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(mixed(theme().accent, theme().panel, 0.6), 1, Qt::DashLine));
    painter.setBrush(mixed(theme().accent, theme().panel, 0.04));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace netloom::gui
