#include "theme/Chooser.h"

#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QElapsedTimer>
#include <QKeyEvent>
#include <QLineEdit>

#include <algorithm>
#include <map>
#include <utility>

namespace netloom::gui {

namespace {

constexpr int cardWidth = 380;
constexpr int rowHeight = 28;
constexpr int mostRows = 9;
constexpr int inset = cardShadow + 6;
constexpr int listTop = inset + 34;

int heightFor(std::size_t matches)
{
    return listTop + rowHeight * std::clamp(int(matches), 1, mostRows) + inset;
}

} // namespace

std::optional<int> matchRank(const QString& label, const QString& keywords, const QString& typed)
{
    if (label.compare(typed, Qt::CaseInsensitive) == 0)
        return 0;
    if (label.contains(typed, Qt::CaseInsensitive))
        return label.startsWith(typed, Qt::CaseInsensitive) ? 1 : 2;
    const QString all = label + ' ' + keywords;
    const auto isThere = [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); };
    return std::ranges::all_of(typed.split(' ', Qt::SkipEmptyParts), isThere) ? std::optional(3) : std::nullopt;
}

void Chooser::open(QWidget& view, std::optional<QPoint> corner, const QString& prompt, std::vector<Choice> choices,
                   const QString& typed)
{
    QWidget* window = view.window();
    auto* chooser = new Chooser(window, prompt, std::move(choices));
    const QPoint wanted = view.mapTo(window, corner.value_or(QPoint((view.width() - chooser->width()) / 2, 12)));
    chooser->move(std::max(0, std::min(wanted.x(), window->width() - chooser->width())),
                  std::max(0, std::min(wanted.y(), window->height() - chooser->height())));
    chooser->show();
    chooser->m_field->setFocus();
    chooser->m_field->setText(typed);
}

void Chooser::closeAll(const QWidget& view)
{
    for (QObject* child : QObjectList(view.window()->children()))
        if (auto* chooser = dynamic_cast<Chooser*>(child))
            chooser->finish(false);
}

Chooser::Chooser(QWidget* window, const QString& prompt, std::vector<Choice> choices)
    : QWidget(window), m_choices(std::move(choices)), m_details(m_choices.size()), m_field(new QLineEdit(this)),
      m_focusBefore(window->focusWidget())
{
    setObjectName("chooser");
    setAttribute(Qt::WA_NoMousePropagation);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_field);
    m_field->setGeometry(inset, inset, cardWidth - 12, 28);
    m_field->setTextMargins(4, 0, 4, 0);
    m_field->setPlaceholderText(prompt);
    m_field->setAccessibleName(prompt);
    m_field->setContextMenuPolicy(Qt::NoContextMenu);
    m_field->installEventFilter(this);
    connect(m_field, &QLineEdit::textChanged, this, &Chooser::search);
    search();
}

void Chooser::search()
{
    std::multimap<std::pair<int, bool>, std::size_t> ranked;
    for (std::size_t index = 0; index < m_choices.size(); ++index)
        if (const auto rank = matchRank(m_choices[index].label, m_choices[index].keywords, m_field->text().trimmed()))
            ranked.emplace(std::pair(*rank, !m_choices[index].suits), index);
    m_matches.clear();
    for (const auto& [rank, index] : ranked)
        m_matches.push_back(index);
    resize(cardWidth + 2 * cardShadow, heightFor(m_matches.size()));
    m_firstShown = 0;
    moveTo(0);
}

void Chooser::moveTo(int match)
{
    m_current = std::max(0, std::min(match, int(m_matches.size()) - 1));
    m_firstShown = std::clamp(m_firstShown, std::max(0, m_current - mostRows + 1), m_current);
    setAccessibleName(m_matches.empty()
                          ? tr("Nothing matches.")
                          : m_choices[m_matches[m_current]].label + ' ' + detailOf(m_matches[m_current]).plain());
    m_field->setAccessibleDescription(accessibleName());
    update();
}

const RichText& Chooser::detailOf(std::size_t choice)
{
    if (!m_details[choice])
        m_details[choice] = m_choices[choice].detail ? m_choices[choice].detail() : RichText();
    return *m_details[choice];
}

QRect Chooser::rowRect(int match) const
{
    return {inset, listTop + (match - m_firstShown) * rowHeight, cardWidth - 12, rowHeight};
}

int Chooser::matchAt(QPoint point) const
{
    for (int match = m_firstShown; match < std::min(m_firstShown + mostRows, int(m_matches.size())); ++match)
        if (rowRect(match).contains(point))
            return match;
    return -1;
}

void Chooser::finish(bool chosen)
{
    if (std::exchange(m_finished, true))
        return;
    if (m_focusBefore && m_field->hasFocus())
        m_focusBefore->setFocus();
    hide();
    deleteLater();
    if (chosen)
        m_choices[m_matches[m_current]].take();
}

bool Chooser::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::FocusOut)
        finish(false);
    // The choices were made for the model as it is, so no shortcut may change it meanwhile.
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape)
        finish(false);
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !m_matches.empty())
        finish(true);
    else if (key == Qt::Key_Up || key == Qt::Key_Down)
        moveTo(m_current + (key == Qt::Key_Up ? -1 : 1));
    else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        moveTo(m_current + (key == Qt::Key_PageUp ? -mostRows : mostRows));
    else
        return false;
    return true;
}

void Chooser::paintEvent(QPaintEvent*)
{
    constexpr int patienceMilliseconds = 10;
    QPainter painter(this);
    drawCard(painter, rect() - QMargins(cardShadow, cardShadow, cardShadow, cardShadow));
    QElapsedTimer clock;
    clock.start();
    if (m_matches.empty())
        RichText(tr("Nothing matches."), type::faded).draw(painter, rowRect(0).adjusted(8, 0, 0, 0));
    for (int match = m_firstShown; match < std::min(m_firstShown + mostRows, int(m_matches.size())); ++match) {
        const Choice& choice = m_choices[m_matches[match]];
        QRectF line = rowRect(match);
        if (match == m_current)
            drawBox(painter, line, {.fill = tint(&Theme::accent)});
        if (choice.icon != Icon::None)
            drawTile(painter, squareAt({line.left() + 14, line.center().y()}, 20), choice.icon, choice.ink);
        line.adjust(choice.icon == Icon::None ? 8 : 32, 0, -8, 0);
        const RichText label(choice.label, choice.suits ? type::medium : type::faded);
        // Slow details come over several paints, so that typing goes on.
        const bool isDue = m_details[m_matches[match]] || clock.elapsed() < patienceMilliseconds;
        const RichText detail = isDue ? detailOf(m_matches[match]) : RichText();
        if (!isDue)
            QMetaObject::invokeMethod(this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
        const double labelWidth =
            std::min(label.width(), line.width() - std::min(detail.width() + 12, line.width() / 2));
        label.draw(painter, QRectF(line.topLeft(), QSizeF(labelWidth, rowHeight)), Qt::AlignLeft, Qt::ElideMiddle);
        detail.draw(painter, line.adjusted(labelWidth + 12, 0, 0, 0), Qt::AlignRight);
    }
    if (const auto count = double(m_matches.size()); count > mostRows) {
        const double track = mostRows * rowHeight;
        const double thumb = std::max(16.0, track * mostRows / count);
        drawBox(painter,
                {width() - cardShadow - 5.0, listTop + (track - thumb) * m_firstShown / (count - mostRows), 3, thumb},
                {.fill = theme().outline, .radius = 1.5});
    }
}

void Chooser::mouseMoveEvent(QMouseEvent* event)
{
    if (const int match = matchAt(event->pos()); match >= 0)
        moveTo(match);
}

void Chooser::mousePressEvent(QMouseEvent* event)
{
    if (const int match = matchAt(event->pos()); match >= 0) {
        moveTo(match);
        finish(true);
    }
}

void Chooser::wheelEvent(QWheelEvent* event)
{
    const int rows = -event->angleDelta().y() / 40;
    m_firstShown = std::clamp(m_firstShown + rows, 0, std::max(0, int(m_matches.size()) - mostRows));
    moveTo(std::clamp(m_current, m_firstShown, m_firstShown + mostRows - 1));
}

} // namespace netloom::gui
