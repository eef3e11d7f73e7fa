#pragma once

#include "theme/Icons.h"
#include "theme/RichText.h"

#include <QCoreApplication>
#include <QPointer>
#include <QWidget>

class QLineEdit;

namespace netloom::gui {

/// The less, the better; nothing for no match. Case does not count.
std::optional<int> matchRank(const QString& label, const QString& keywords, const QString& typed);

struct Choice {
    QString label;
    /// Searched, but not shown.
    QString keywords;
    Icon icon = Icon::None;
    Ink ink = &Theme::terminal;
    /// Of equal matches, those that suit come first.
    bool suits = true;
    /// Shown at the right. Called only once the row is in sight, so it may take a moment.
    std::function<RichText()> detail;
    std::function<void()> take;
};

/// A search field over a list, floating in a window. It closes on a choice, on Escape, or when it loses the focus.
class Chooser : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Chooser)

public:
    /// `corner` is in the coordinates of `view`. With none, it opens at the top of the view's middle.
    static void open(QWidget& view, std::optional<QPoint> corner, const QString& prompt, std::vector<Choice> choices,
                     const QString& typed = {});
    /// For when what the choices refer to has changed.
    static void closeAll(const QWidget& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Chooser(QWidget* window, const QString& prompt, std::vector<Choice> choices);

    void search();
    void moveTo(int match);
    QRect rowRect(int match) const;
    int matchAt(QPoint point) const;
    const RichText& detailOf(std::size_t choice);
    void finish(bool chosen);

    std::vector<Choice> m_choices;
    std::vector<std::optional<RichText>> m_details;
    std::vector<std::size_t> m_matches;
    int m_current = 0;
    int m_firstShown = 0;
    bool m_finished = false;
    QLineEdit* m_field;
    QPointer<QWidget> m_focusBefore;
};

} // namespace netloom::gui
