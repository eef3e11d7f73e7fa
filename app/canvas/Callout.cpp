#include "canvas/Callout.h"

#include "document/Editing.h"
#include "theme/Widgets.h"

#include <QPainter>

#include <algorithm>
#include <climits>

namespace netloom::gui {

namespace {

constexpr int padding = 13;
constexpr int indent = 22;
constexpr int widestText = 372;
/// The list of problems has them all.
constexpr std::size_t mostButtons = 2;
/// Room for the shadow and the pointer.
constexpr int rim = cardShadow + 2;

} // namespace

Callout::Callout(Document& document, QWidget* parent) : QWidget(parent), m_document(document)
{
    setObjectName("callout");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    column(this, QMargins(rim, rim, rim, rim + 2) + padding, 6);
    hide();
}

void Callout::setDiagnostic(const Diagnostic& diagnostic)
{
    auto* lines = static_cast<QBoxLayout*>(layout());
    clearLayout(lines);
    const auto indentedLine = [&](int above) {
        QBoxLayout* line = row(nullptr, {indent, above, 0, 0}, 8);
        lines->addLayout(line);
        return line;
    };

    auto* title = new Label(RichText(diagnostic.message, type::subtitle), Label::Flow::Wrap);
    title->setIcon(severityIcon(diagnostic.severity), severityInk(diagnostic.severity));
    lines->addWidget(title);
    setAccessibleName(title->text());
    int textWidth = title->sizeHint().width() - indent;
    if (!diagnostic.details.empty()) {
        auto* details = new Label(paragraph(diagnostic.details, type::secondary), Label::Flow::Wrap);
        indentedLine(0)->addWidget(details);
        textWidth = std::max(textWidth, std::min(details->sizeHint().width(), 340));
    }

    QBoxLayout* line = nullptr;
    int used = 0;
    std::vector<Button*> buttons;
    for (const Fix& fix : std::span(diagnostic.fixes).first(std::min(diagnostic.fixes.size(), mostButtons))) {
        auto* button =
            new Button(translated(fix.label), buttons.empty() ? Button::Kind::Primary : Button::Kind::Outlined);
        const auto kept = std::make_shared<const Fix>(fix);
        connect(button, &Button::clicked, this, [this, kept] { m_document.apply(*kept); });
        whilePointedAt(button, [this, kept](bool pointed) { m_document.preview(pointed ? kept.get() : nullptr); });
        buttons.push_back(button);
    }
    if (canBeSilenced(diagnostic)) {
        buttons.push_back(new Button(RichText(NL_TR("Canvas", "Silence"), type::secondary), Button::Kind::Flat));
        connect(buttons.back(), &Button::clicked, this, [this, diagnostic] { silence(m_document, diagnostic); });
    }
    for (Button* button : buttons) {
        const int width = button->sizeHint().width();
        if (!line || used + 8 + width > widestText) {
            line = indentedLine(line ? 0 : 5);
            line->setAlignment(Qt::AlignLeft);
            used = -8;
        }
        line->addWidget(button);
        used += 8 + width;
        textWidth = std::max(textWidth, used);
    }
    fitCard(*this, std::min(textWidth + 2, widestText) + indent + 2 * (rim + padding));
}

void Callout::pointAt(const QRect& node, const QRect& room, const std::vector<QRect>& obstacles)
{
    const int middle = node.center().x();
    const auto area = [](const QRect& rect) { return rect.width() * rect.height(); };
    QPoint best;
    int leastCost = INT_MAX;
    for (const int top : {node.top() - 6 - height(), node.bottom() + 28}) {
        for (const int wanted : {middle - width() / 2, middle - 48, middle + 48 - width()}) {
            const int left = std::max(room.left(), std::min(wanted, room.right() - width()));
            const QRect card = QRect(QPoint(left, top), size()) - QMargins(rim, rim, rim, rim);
            int cost = 8 * (area(card) - area(card & room));
            for (const QRect& obstacle : obstacles)
                cost += area(card & obstacle);
            if (cost < leastCost) {
                leastCost = cost;
                best = {left, top};
            }
        }
    }
    // Where neither side has room, reading the message matters more than seeing its node.
    move(best.x(), std::max(room.top() - rim + 2, std::min(best.y(), room.bottom() + rim - height())));
    m_tip = {std::clamp(middle - x(), rim + 20, width() - rim - 20), best.y() < node.top() ? height() - 2 : 2};
    update();
}

void Callout::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    drawCard(painter, rect() - QMargins(rim, rim, rim, rim), m_tip);
}

} // namespace netloom::gui
