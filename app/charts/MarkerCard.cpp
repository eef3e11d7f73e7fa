#include "charts/MarkerCard.h"

#include "charts/Annotations.h"
#include "storage/RunFolder.h"
#include "worker/ChangeWords.h"
#include "worker/SeatingWords.h"

#include <algorithm>

namespace netloom::gui {

MarkerCard::MarkerCard(QWidget* plot)
    : Picture([](QPainter& painter, const QRectF& rect) {
          drawCard(painter, rect.adjusted(cardShadow, cardShadow, -cardShadow, -cardShadow));
      })
{
    setParent(plot);
    setObjectName("eventCard");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    column(this, QMargins(10, 10, 12, 10) + cardShadow, 4);
}

void MarkerCard::describe(const Marker& marker, const Seating& seating, QPoint centre)
{
    Message name = NL_TR("Charts", "Checkpoint");
    Message text = NL_TR("Charts", "Saved as {file} in the run’s folder.")
                       .with("file", RunFolder::checkpointName(marker.step).string());
    Message cost;
    QString offer = tr("Click to branch a new run from here");
    if (marker.kind == Marker::Kind::Fallback) {
        const Fallback& fallback = seating.fallbacks()[marker.fallback];
        name = titleOf(fallback);
        text = fallback.what.reason;
        cost = stepCostOf(fallback);
        offer = tr("Click for details");
    } else if (marker.kind == Marker::Kind::Change) {
        name = Message::verbatim(settingTitle(marker.change.key).toStdString());
        text = NL_TR("Charts", "Changed from {before} to {after}. A resumed run makes this change again.")
                   .with("before", settingText(marker.change.before).toStdString())
                   .with("after", settingText(marker.change.value).toStdString());
        offer.clear();
    }

    auto* lines = static_cast<QBoxLayout*>(layout());
    clearLayout(lines);
    auto* title = new Label(RichText(name, type::heading), Label::Flow::Wrap);
    title->setIcon(iconOf(marker.kind), inkOf(marker.kind));
    auto* moment = new Label(RichText(momentOf(marker.step), type::detail));
    moment->setFixedSize(moment->sizeHint() + QSize(0, 1));
    QBoxLayout* heading = row(nullptr, {}, 12);
    heading->addWidget(title, 1);
    heading->addWidget(moment, 0, Qt::AlignTop);
    lines->addLayout(heading);
    QBoxLayout* body = row(nullptr, {22, 0, 0, 3});
    body->addWidget(new Label(RichText(text, type::secondary), Label::Flow::Wrap));
    lines->addLayout(body);
    if (!offer.isEmpty()) {
        lines->addWidget(horizontalRule());
        QBoxLayout* footer = row(nullptr, {22, 3, 0, 0}, 12);
        footer->addWidget(new Label(RichText(cost, type::detail.in(&Theme::secondary))), 1);
        footer->addWidget(new Label(RichText(offer, type::detail)));
        lines->addLayout(footer);
    }
    const int cardWidth = std::clamp(title->sizeHint().width() + moment->width() + 54, 396, 540);
    fitCard(*this, cardWidth);
    const bool fitsRight = centre.x() + 4 + cardWidth <= parentWidget()->width();
    move(std::max(0, fitsRight ? centre.x() + 4 : centre.x() - 4 - cardWidth), centre.y() + 12);
}

} // namespace netloom::gui
