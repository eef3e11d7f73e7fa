#include "theme/Style.h"

#include "theme/Icons.h"
#include "theme/Paint.h"

#include <QApplication>
#include <QProxyStyle>
#include <QStyleOption>
#include <QWidget>

namespace netloom::gui {

namespace {

bool has(const QStyleOption* option, QStyle::StateFlag flag)
{
    return option->state.testFlag(flag);
}

bool hasKeyboardFocus(const QStyleOption* option)
{
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

void drawField(QPainter& painter, const QStyleOption* option, const QWidget* widget)
{
    QColor border = has(option, QStyle::State_MouseOver) ? theme().outline : theme().divider;
    if (has(option, QStyle::State_HasFocus))
        border = theme().accent;
    if (widget && widget->property("wrong").toBool())
        border = theme().error;
    drawBox(painter, option->rect, {.fill = theme().canvas, .border = border});
}

void drawCheckBox(QPainter& painter, const QStyleOption* option)
{
    const bool on = has(option, QStyle::State_On);
    const QColor border = on ? theme().accent : theme().wire;
    drawBox(painter, option->rect,
            {.fill = on ? theme().accent : theme().panel,
             .border = hasKeyboardFocus(option) ? theme().text : border,
             .radius = 4,
             .borderWidth = hasKeyboardFocus(option) ? 2.0 : 1.0});
    if (on)
        drawIcon(painter, option->rect.adjusted(1, 1, -1, -1), Icon::Check, theme().onFill);
}

void drawMenuItem(QPainter& painter, const QStyleOptionMenuItem& item, int textFlags)
{
    const QRect& rect = item.rect;
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(rect.left(), rect.center().y(), rect.width(), 1, theme().divider);
        return;
    }
    const bool enabled = has(&item, QStyle::State_Enabled);
    if (enabled && has(&item, QStyle::State_Selected))
        drawBox(painter, rect.adjusted(4, 0, -4, 0), {.fill = tint(&Theme::accent)});
    const double middle = QRectF(rect).center().y();
    if (item.checked)
        drawIcon(painter, squareAt({rect.left() + 17.0, middle}, 14), Icon::Check, theme().text);
    if (item.menuItemType == QStyleOptionMenuItem::SubMenu)
        drawIcon(painter, squareAt({rect.right() - 13.0, middle}, 16), Icon::Right, theme().secondary);
    const QRect area = rect.adjusted(28, 0, -12, 0);
    painter.setPen(enabled ? theme().text : theme().wire);
    painter.drawText(area, textFlags | Qt::AlignVCenter, item.text.section('\t', 0, 0));
    painter.setPen(enabled ? theme().faded : theme().wire);
    painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight, item.text.section('\t', 1));
}

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        switch (element) {
        case PE_PanelButtonCommand:
            drawBox(*painter, option->rect,
                    {.fill = theme().card, .border = has(option, State_HasFocus) ? theme().accent : theme().outline});
            if (has(option, State_MouseOver))
                drawBox(*painter, option->rect, {.fill = hoverColour(has(option, State_Sunken))});
            break;
        case PE_PanelLineEdit:
            if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
                drawField(*painter, option, widget);
            break;
        case PE_IndicatorCheckBox:
            drawCheckBox(*painter, option);
            break;
        case PE_IndicatorDockWidgetResizeHandle:
            painter->fillRect(option->rect, theme().divider);
            break;
        case PE_PanelMenu:
        case PE_PanelTipLabel:
            painter->fillRect(option->rect, theme().outline);
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1), theme().card);
            break;
        case PE_FrameMenu:
        case PE_FrameFocusRect:
        case PE_FrameLineEdit:
        case PE_PanelScrollAreaCorner:
            break;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        // A menu bar that has the keyboard is being walked by its underlined letters.
        const bool underline = element == CE_MenuItem || (widget && widget->hasFocus());
        const int textFlags = underline ? Qt::TextShowMnemonic : Qt::TextHideMnemonic;
        painter->save();
        if (element == CE_MenuBarItem && item) {
            if (has(option, State_Selected))
                drawBox(*painter, option->rect, {.fill = hoverColour(has(option, State_Sunken))});
            painter->setPen(theme().secondary);
            painter->drawText(option->rect, textFlags | Qt::AlignCenter, item->text);
        } else if (element == CE_MenuItem && item) {
            drawMenuItem(*painter, *item, textFlags);
        } else if (element != CE_MenuBarEmptyArea && element != CE_MenuEmptyArea) {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
        painter->restore();
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        const QRectF rect = option->rect;
        if (control == CC_ComboBox) {
            drawField(*painter, option, widget);
            drawIcon(*painter, squareAt({rect.right() - 12, rect.center().y()}, 16), Icon::Down, theme().secondary);
        } else if (control == CC_ScrollBar) {
            painter->fillRect(rect, option->palette.window());
            drawBox(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                    {.fill = has(option, State_MouseOver) ? theme().wire : theme().outline, .radius = 3});
        } else if (control == CC_Slider) {
            const QPointF handle(QRectF(subControlRect(control, option, SC_SliderHandle, widget)).center().x(),
                                 rect.center().y());
            const QRectF groove(rect.left(), handle.y() - 1.5, rect.width(), 3);
            drawBox(*painter, groove, {.fill = theme().outline, .radius = 1.5});
            drawBox(*painter, QRectF(groove.topLeft(), QPointF(handle.x(), groove.bottom())),
                    {.fill = theme().accent, .radius = 1.5});
            drawDot(*painter, handle, hasKeyboardFocus(option) ? 7 : 5.5, theme().dark ? theme().text : theme().accent);
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override
    {
        const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        if (control == CC_ComboBox && part == SC_ComboBoxEditField)
            return option->rect.adjusted(7, 1, -20, -1);
        if (control != CC_ScrollBar || !bar)
            return QProxyStyle::subControlRect(control, option, part, widget);
        // A scroll bar with no arrows.
        const bool across = bar->orientation == Qt::Horizontal;
        const int length = across ? bar->rect.width() : bar->rect.height();
        const double share = double(bar->pageStep) / std::max(1, bar->maximum - bar->minimum + bar->pageStep);
        const int thumb = std::min(length, std::max(24, int(share * length)));
        const int start = sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - thumb);
        const auto span = [&](int from, int to) {
            return across ? QRect(from, 0, to - from, bar->rect.height())
                          : QRect(0, from, bar->rect.width(), to - from);
        };
        switch (part) {
        case SC_ScrollBarGroove:
            return span(0, length);
        case SC_ScrollBarSlider:
            return span(start, start + thumb);
        case SC_ScrollBarSubPage:
            return span(0, start);
        case SC_ScrollBarAddPage:
            return span(start + thumb, length);
        default:
            return {};
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override
    {
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        switch (type) {
        case CT_MenuBarItem:
            return {size.width() + 16, 26};
        case CT_MenuItem:
            return {size.width() + 64, item && item->menuItemType == QStyleOptionMenuItem::Separator ? 9 : 26};
        case CT_PushButton:
            return {usual.width() + 8, 26};
        case CT_LineEdit:
        case CT_ComboBox:
            return {usual.width(), 24};
        default:
            return usual;
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (metric) {
        case PM_DockWidgetSeparatorExtent:
        case PM_MenuPanelWidth:
            return 1;
        case PM_MenuBarItemSpacing:
        case PM_MenuBarHMargin:
        case PM_MenuBarVMargin:
        case PM_MenuBarPanelWidth:
            return 0;
        case PM_MenuVMargin:
        case PM_ToolTipLabelFrameWidth:
            return 4;
        case PM_ScrollBarExtent:
            return 10;
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
            return 14;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
            hint == SH_ItemView_ActivateItemOnSingleClick)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

void installStyle()
{
    if (!dynamic_cast<FlatStyle*>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
}

} // namespace netloom::gui
