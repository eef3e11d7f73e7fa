#include "theme/Widgets.h"

#include "theme/Paint.h"

#include <QAction>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenu>
#include <QPainterPath>
#include <QScrollArea>
#include <QToolTip>

#include <cmath>
#include <utility>

namespace netloom::gui {

namespace {

constexpr int iconSide = 16;
constexpr int iconGap = 6;
constexpr int buttonHeight = 26;
constexpr int tabPadding = 10;
constexpr int countSide = 16;

int roundedUp(double width)
{
    return int(std::ceil(width));
}

} // namespace

Label::Label(const RichText& text, Flow flow, Qt::Alignment alignment) : m_flow(flow), m_alignment(alignment)
{
    QSizePolicy policy(QSizePolicy::Preferred, flow == Flow::Wrap ? QSizePolicy::Preferred : QSizePolicy::Fixed);
    policy.setHeightForWidth(flow == Flow::Wrap);
    setSizePolicy(policy);
    setText(text);
}

void Label::setText(const RichText& text)
{
    if (text == m_text)
        return;
    m_text = text;
    setAccessibleName(text.plain());
    updateGeometry();
    update();
}

void Label::setIcon(Icon icon, Ink ink)
{
    m_icon = icon;
    m_iconInk = ink;
    updateGeometry();
    update();
}

int Label::indent() const
{
    return m_icon == Icon::None ? 0 : iconSide + iconGap;
}

QSize Label::sizeHint() const
{
    return {indent() + roundedUp(m_text.width()), m_text.lineHeight()};
}

QSize Label::minimumSizeHint() const
{
    return {indent(), m_text.lineHeight()};
}

int Label::heightForWidth(int width) const
{
    return m_flow == Flow::Wrap ? m_text.drawWrapped(nullptr, QRectF(0, 0, width - indent(), 0)) : -1;
}

bool Label::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || m_flow == Flow::Wrap ||
        sizeHint().width() <= width())
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(text()), this);
    return true;
}

void Label::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const int lineHeight = m_flow == Flow::Wrap ? m_text.lineHeight() : height();
    drawIcon(painter, QRect(0, (lineHeight - iconSide + 1) / 2, iconSide, iconSide), m_icon, theme().*m_iconInk);
    const QRectF area = rect().adjusted(indent(), 0, 0, 0);
    if (m_flow == Flow::Wrap)
        m_text.drawWrapped(&painter, area, m_alignment);
    else
        m_text.draw(painter, area, m_alignment);
}

Button::Button(const RichText& text, Kind kind, Icon icon) : m_kind(kind), m_icon(icon)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    if (kind == Kind::Link)
        setCursor(Qt::PointingHandCursor);
    setLabel(text);
}

Button::Button(const QString& text, Kind kind, Icon icon)
    : Button(RichText(text, kind == Kind::Link ? type::strongDetail.in(&Theme::accent) : type::medium), kind, icon)
{
}

Button::Button(Icon icon, const QString& name) : Button(RichText(), Kind::Flat, icon)
{
    setAccessibleName(name);
    setToolTip(plainTip(name));
}

Button::Button(Icon icon, QAction* action) : Button(icon, action->iconText())
{
    follow(action);
}

void Button::setLabel(const RichText& text)
{
    if (text == m_label)
        return;
    m_label = text;
    setAccessibleName(text.plain());
    updateGeometry();
    update();
}

void Button::setGlyph(Icon icon, Ink ink)
{
    if (icon == m_icon && ink == m_iconInk)
        return;
    m_icon = icon;
    m_iconInk = ink;
    updateGeometry();
    update();
}

void Button::setHint(const QString& hint)
{
    m_hint = hint;
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Button::setMenu(QMenu* menu)
{
    m_hasMenu = !m_label.empty();
    connect(this, &Button::clicked, menu,
            [this, menu] { menu->popup(mapToGlobal(QPoint(width() - menu->sizeHint().width(), height() + 4))); });
}

void Button::follow(QAction* action)
{
    const auto copy = [this, action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        setEnabled(action->isEnabled());
        setToolTip(plainTip(keys.isEmpty() ? action->toolTip() : action->toolTip() + "   " + keys));
    };
    connect(action, &QAction::changed, this, copy);
    connect(this, &Button::clicked, action, &QAction::trigger);
    copy();
}

int Button::padding() const
{
    if (m_kind == Kind::Link)
        return 0;
    return m_kind == Kind::Flat ? 5 : 10;
}

QSize Button::sizeHint() const
{
    int width = 2 * padding() + roundedUp(m_label.width());
    if (m_icon != Icon::None)
        width += iconSide + (m_label.empty() ? 0 : iconGap);
    return {width + (m_hasMenu ? 14 : 0), m_kind == Kind::Link ? m_label.lineHeight() : buttonHeight};
}

QSize Button::minimumSizeHint() const
{
    return sizeHint().boundedTo({60, buttonHeight});
}

void Button::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& colours = theme();
    const bool hovered = isEnabled() && underMouse();
    const bool filled = m_kind == Kind::Primary && isEnabled();
    if (filled)
        drawBox(painter, rect(), {.fill = colours.accent});
    else if (m_kind == Kind::Outlined || m_kind == Kind::Primary)
        drawBox(painter, rect(),
                isEnabled() ? Box{.fill = colours.card, .border = colours.outline}
                            : Box{.fill = colours.canvas, .border = colours.divider});
    if (hovered && m_kind != Kind::Link)
        drawBox(painter, rect(), {.fill = hoverColour(isDown())});
    if (showsFocus(*this))
        drawBox(painter, rect(),
                {.border = filled ? colours.text : colours.accent, .borderWidth = m_kind == Kind::Link ? 1.0 : 2.0});

    QRect area = rect().adjusted(padding(), 0, -padding(), 0);
    const int iconTop = (height() - iconSide) / 2;
    QColor iconColour = filled ? colours.onFill : colours.*(m_iconInk ? m_iconInk : &Theme::secondary);
    if (!isEnabled())
        iconColour = mixed(colours.wire, colours.panel, 0.55);
    if (m_icon != Icon::None) {
        const int left = m_label.empty() ? (width() - iconSide) / 2 : area.left() - (m_kind == Kind::Link ? 0 : 2);
        drawIcon(painter, QRect(left, iconTop, iconSide, iconSide), m_icon, iconColour);
        area.setLeft(left + iconSide + iconGap);
    }
    if (m_hasMenu) {
        drawIcon(painter, QRect(area.right() - 11, iconTop, iconSide, iconSide), Icon::Down, iconColour);
        area.adjust(0, 0, -14, 0);
    }
    const RichText hint(m_hint, type::detail);
    hint.draw(painter, area, Qt::AlignRight);
    area.adjust(0, 0, -roundedUp(hint.width()), 0);
    if (filled || !isEnabled())
        RichText(m_label.plain(), type::medium.in(filled ? &Theme::onFill : &Theme::faded)).draw(painter, area);
    else
        m_label.draw(painter, area);
}

void Button::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

Tabs::Tabs(const QStringList& titles) : m_counts(titles.size()), m_inks(titles.size())
{
    setDrawBase(false);
    setExpanding(false);
    setUsesScrollButtons(false);
    setFocusPolicy(Qt::TabFocus);
    for (const QString& title : titles)
        addTab(title);
}

void Tabs::setCount(int index, int count, Ink ink)
{
    const RichText text = count > 0 ? RichText(numberText(count), type::role.in(ink)) : RichText();
    if (text == m_counts[index])
        return;
    m_counts[index] = text;
    m_inks[index] = ink;
    // Setting the text is the only way to have the tabs measured again.
    setTabText(index, tabText(index));
}

QSize Tabs::tabSizeHint(int index) const
{
    const double count =
        m_counts[index].empty() ? 0 : iconGap + std::max<double>(countSide, m_counts[index].width() + 8);
    return {2 * tabPadding + roundedUp(RichText(tabText(index), type::heading).width() + count), 33};
}

void Tabs::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    for (int index = 0; index < count(); ++index) {
        const bool current = index == currentIndex();
        const QRectF area = tabRect(index).adjusted(tabPadding, 0, -tabPadding, -1);
        const RichText title(tabText(index), current ? type::heading : type::medium.in(&Theme::faded));
        title.draw(painter, area);
        if (!m_counts[index].empty()) {
            const double width = std::max<double>(countSide, m_counts[index].width() + 8);
            const QRectF pill(area.right() - width, 8, width, countSide);
            drawBox(painter, pill, {.fill = tint(m_inks[index], &Theme::panel), .radius = countSide / 2.0});
            m_counts[index].draw(painter, pill, Qt::AlignHCenter);
        }
        if (current)
            painter.fillRect(QRectF(area.left(), height() - 2, area.width(), 2), theme().accent);
        if (current && showsFocus(*this))
            drawBox(painter, area.adjusted(-6, 4, 6, -4), {.border = theme().accent});
    }
}

void Picture::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    m_draw(painter, rect());
}

QComboBox* choiceBox(const QString& name, const QStringList& choices)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(plainTip(name));
    box->addItems(choices);
    box->setFixedWidth(box->sizeHint().width() + 12);
    return box;
}

QWidget* horizontalRule()
{
    auto* rule = new Picture([](QPainter& painter, const QRectF& rect) { painter.fillRect(rect, theme().divider); });
    rule->setFixedHeight(1);
    return rule;
}

QWidget* verticalRule(int height)
{
    QWidget* rule = horizontalRule();
    rule->setFixedSize(1, height);
    return rule;
}

QWidget* columnRule()
{
    QWidget* rule = verticalRule(1);
    rule->setMaximumHeight(QWIDGETSIZE_MAX);
    return rule;
}

QWidget* floatingPanel()
{
    auto* panel = new Picture([](QPainter& painter, const QRectF& rect) {
        drawBox(painter, rect, {.fill = theme().panel, .border = theme().divider, .radius = 6});
    });
    panel->setAttribute(Qt::WA_NoMousePropagation);
    return panel;
}

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

QWidget* tabStrip(Tabs* tabs)
{
    auto* strip = new Picture([](QPainter& painter, const QRectF& rect) {
        painter.fillRect(QRectF(0, rect.bottom() - 1, rect.width(), 1), theme().divider);
    });
    strip->setFixedHeight(tabs->sizeHint().height());
    QBoxLayout* line = row(strip, {2, 0, 7, 0}, 8);
    line->addWidget(tabs);
    line->addStretch(1);
    return strip;
}

void drawCard(QPainter& painter, const QRectF& rect, std::optional<QPointF> tip)
{
    for (int spread = 1; spread < cardShadow - 2; ++spread)
        drawBox(painter, rect.adjusted(-spread, 2 - spread, spread, 2 + spread),
                {.fill = QColor(0, 0, 0, theme().dark ? 14 : 3), .radius = 8.0 + spread});
    QPainterPath outline;
    outline.addRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    if (tip) {
        const double base = tip->y() > rect.center().y() ? rect.bottom() - 2 : rect.top() + 2;
        QPainterPath pointer;
        pointer.addPolygon(QPolygonF({{tip->x() - 10, base}, *tip, {tip->x() + 10, base}}));
        outline = outline.united(pointer);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().outline);
    painter.setBrush(theme().card);
    painter.drawPath(outline);
    painter.restore();
}

void whilePointedAt(QWidget* widget, std::function<void(bool pointed)> tell)
{
    class Watcher : public QObject {
    public:
        Watcher(QObject* parent, std::function<void(bool)> report) : QObject(parent), m_report(std::move(report)) {}

        bool eventFilter(QObject*, QEvent* event) override
        {
            const bool comes = event->type() == QEvent::Enter || event->type() == QEvent::FocusIn;
            if (comes || event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
                m_report(comes);
            return false;
        }

    private:
        std::function<void(bool)> m_report;
    };
    widget->installEventFilter(new Watcher(widget, std::move(tell)));
}

bool showsFocus(const QWidget& widget)
{
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

} // namespace netloom::gui
