#pragma once

#include "theme/Icons.h"
#include "theme/Layouts.h"
#include "theme/RichText.h"

#include <QAbstractButton>
#include <QTabBar>

class QComboBox;

/// The small parts that every view is made of.
namespace netloom::gui {

/// Text with an optional icon before it. A single line elides, and then shows itself whole as a tool tip.
class Label : public QWidget {
public:
    enum class Flow { Line, Wrap };

    explicit Label(const RichText& text = {}, Flow flow = Flow::Line, Qt::Alignment alignment = Qt::AlignLeft);

    void setText(const RichText& text);
    QString text() const { return m_text.plain(); }
    void setIcon(Icon icon, Ink ink);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int indent() const;

    RichText m_text;
    Flow m_flow;
    Qt::Alignment m_alignment;
    Icon m_icon = Icon::None;
    Ink m_iconInk = &Theme::text;
};

class Button : public QAbstractButton {
public:
    enum class Kind { Outlined, Primary, Flat, Link };

    explicit Button(const RichText& text, Kind kind = Kind::Outlined, Icon icon = Icon::None);
    Button(const QString& text, Kind kind = Kind::Outlined, Icon icon = Icon::None);
    /// Flat, with only an icon. `name` is its tool tip and what a screen reader says.
    Button(Icon icon, const QString& name);
    /// The same, following the action.
    Button(Icon icon, QAction* action);

    void setLabel(const RichText& text);
    void setGlyph(Icon icon, Ink ink = nullptr);
    /// Shown at the right, after the label: a shortcut or a date.
    void setHint(const QString& hint);
    /// Adds a chevron, and opens the menu on a click.
    void setMenu(QMenu* menu);
    /// Triggers the action, and is enabled when it is.
    void follow(QAction* action);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int padding() const;

    RichText m_label;
    Kind m_kind;
    Icon m_icon;
    Ink m_iconInk = nullptr;
    QString m_hint;
    bool m_hasMenu = false;
};

/// Underlined tabs, each with an optional count.
class Tabs : public QTabBar {
public:
    explicit Tabs(const QStringList& titles);

    /// 0 hides it.
    void setCount(int index, int count, Ink ink);

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<RichText> m_counts;
    std::vector<Ink> m_inks;
};

/// A widget that is only a drawing.
class Picture : public QWidget {
public:
    using Draw = std::function<void(QPainter& painter, const QRectF& rect)>;

    explicit Picture(Draw draw) : m_draw(std::move(draw)) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Draw m_draw;
};

/// As wide as its longest choice. `name` is its tool tip and what a screen reader says.
QComboBox* choiceBox(const QString& name, const QStringList& choices);
QWidget* horizontalRule();
QWidget* verticalRule(int height);
/// As high as its row.
QWidget* columnRule();
/// A rounded panel with a border, to float over a view.
QWidget* floatingPanel();
/// Scrolls up and down, with no frame.
QWidget* scrolling(QWidget* content);

/// The tabs above a rule.
QWidget* tabStrip(Tabs* tabs);

/// A card with a soft shadow, which needs `cardShadow` pixels around it. It points at `tip` if that lies outside.
void drawCard(QPainter& painter, const QRectF& rect, std::optional<QPointF> tip = {});
inline constexpr int cardShadow = 8;

/// Calls `tell` with true when the pointer or the focus comes to the widget, and with false when it leaves.
void whilePointedAt(QWidget* widget, std::function<void(bool pointed)> tell);

/// Focus is only worth showing to someone who moves it with the keyboard.
bool showsFocus(const QWidget& widget);

} // namespace netloom::gui
