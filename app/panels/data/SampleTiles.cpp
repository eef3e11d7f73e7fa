#include "panels/data/SampleTiles.h"

#include "theme/Paint.h"
#include "theme/Widgets.h"
#include "training/Preview.h"

#include <QPainterPath>
#include <QStyledItemDelegate>

#include <algorithm>
#include <cmath>

namespace netloom::gui {

namespace {

using Form = DataPreview::Form;
using Sample = DataPreview::Sample;

constexpr int captionHeight = 20;
constexpr int tileGap = 4;
constexpr QSize thumbnailSize(66, 66);
constexpr int judgedSide = 84;
constexpr QSize plotSize(144, 64);

/// Clear where a place did not count. One row for heat by step.
QImage heatImage(const Tensor& heat)
{
    const auto width = int(heat.sizes().back());
    QImage image(width, int(heat.elements() / width), QImage::Format_ARGB32);
    for (int place = 0; const float share : heat.values<float>()) {
        const float level = share > 0 ? std::min(share, 1.0F) : 0;
        image.setPixelColor(place % width, place / width, QColor::fromRgbF(1, 0.15F + 0.45F * level, 0, 0.8F * level));
        ++place;
    }
    return image;
}

bool hasHeat(const Sample& sample)
{
    return !sample.heat.sizes().empty() && sample.heat.elements() > 0;
}

QImage overlayOf(const Tensor& mask)
{
    QImage overlay(int(mask.sizes()[1]), int(mask.sizes()[0]), QImage::Format_ARGB32);
    for (int y = 0; y < overlay.height(); ++y)
        for (int x = 0; x < overlay.width(); ++x) {
            const std::int32_t label = mask.values<std::int32_t>()[y * overlay.width() + x];
            QColor colour = label > 0 ? theme().*maskInk(label) : QColor(Qt::transparent);
            colour.setAlphaF(label > 0 ? 0.6F : 0.0F);
            overlay.setPixelColor(x, y, colour);
        }
    return overlay;
}

void drawThumbnail(QPainter& painter, const QRectF& frame, const Sample& sample, const Tensor& mask)
{
    const Sizes& sizes = sample.picture.sizes();
    const QImage image(sample.picture.values<std::uint8_t>().data(), int(sizes[1]), int(sizes[0]), 3 * sizes[1],
                       QImage::Format_RGB888);
    QRectF place({}, QSizeF(image.size()).scaled(frame.size(), Qt::KeepAspectRatio));
    place.moveCenter(frame.center());
    QPainterPath outline;
    outline.addRoundedRect(frame, 5, 5);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipPath(outline, Qt::IntersectClip);
    // A tiny image shows its true pixels.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, 2 * image.width() > place.width());
    painter.drawImage(place, image);
    if (hasHeat(sample))
        painter.drawImage(place, heatImage(sample.heat));
    else if (mask.elements() > 0)
        painter.drawImage(place, overlayOf(mask));
    painter.restore();
}

void drawSignal(QPainter& painter, const QRectF& frame, const Tensor& signal, std::pair<float, float> range)
{
    constexpr std::int64_t mostPoints = 600;
    const QRectF area = frame.adjusted(5, 5, -5, -5);
    const std::int64_t steps = signal.sizes()[0];
    const std::int64_t channels = signal.sizes()[1];
    const double span = range.second > range.first ? range.second - range.first : 1;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::int64_t channel = channels - 1; channel >= 0; --channel) {
        QPolygonF line;
        for (std::int64_t step = 0; step < steps; step += steps / mostPoints + 1)
            line.append({area.left() + area.width() * (steps > 1 ? double(step) / double(steps - 1) : 0.5),
                         area.bottom() - area.height() * (signal.get(step * channels + channel) - range.first) / span});
        painter.setPen(QPen(theme().*seriesInk(channel), channels > 3 ? 1 : 1.5));
        if (line.size() == 1)
            drawDot(painter, line.front(), 2, theme().*seriesInk(channel));
        else
            painter.drawPolyline(line);
    }
    painter.restore();
}

RichText guessOf(const Sample& sample)
{
    return {"→ " + qt(sample.guess), type::strongDetail.in(sample.isWrong ? &Theme::error : &Theme::secondary)};
}

/// Gives the height that the tokens take. With no painter, it only measures.
int drawTokens(QPainter* painter, const QRectF& area, const Sample& sample, const std::string& usualTag)
{
    const bool isTagged = !sample.tokens.empty() && !(sample.tokens.front().tag + sample.tokens.front().guess).empty();
    const int pitch = isTagged ? 34 : 20;
    QPointF next = area.topLeft();
    const auto add = [&](const RichText& word, const RichText& tag, std::optional<QColor> ground, bool isUnderlined) {
        const double width = std::min(area.width(), std::ceil(std::max(word.width(), tag.width())) + 7);
        if (next.x() + width > area.right() && next.x() > area.left())
            next = {area.left(), next.y() + pitch};
        const QRectF box(next, QSizeF(width, 18));
        next.rx() += width + (ground ? 2 : 0);
        if (!painter)
            return;
        if (ground)
            drawBox(*painter, box, {.fill = *ground, .radius = 3});
        word.draw(*painter, box, Qt::AlignHCenter);
        tag.draw(*painter, box.translated(0, 15), Qt::AlignHCenter);
        painter->setPen(QPen(theme().warning, 1, Qt::DotLine));
        if (isUnderlined)
            painter->drawLine(box.bottomLeft() + QPointF(3, -2), box.bottomRight() + QPointF(-4, -2));
    };
    if (!sample.label.empty())
        add(RichText(qt(sample.label), type::medium.in(&Theme::accent)), {}, tint(&Theme::accent, &Theme::panel),
            false);
    if (!sample.guess.empty())
        add(guessOf(sample), {}, std::nullopt, false);
    for (std::int64_t step = 0; const DataPreview::Token& token : sample.tokens) {
        const RichText tag(qt(token.tag), type::role.in(token.tag == usualTag ? &Theme::faded : &Theme::accent));
        const RichText guess = token.tag.empty() ? RichText(qt(token.guess), type::role.in(&Theme::accent))
                                                 : RichText(" → " + qt(token.guess), type::role.in(&Theme::error));
        std::optional<QColor> ground;
        if (hasHeat(sample) && step < sample.heat.elements())
            ground = mixed(theme().warning, theme().panel, 0.5 * sample.heat.get(step++));
        add(RichText(qt(token.text), token.isUnknown ? type::body.in(&Theme::warning) : type::body),
            token.guess.empty() ? tag : tag + guess, ground, token.isUnknown);
    }
    return int(next.y() - area.top()) + pitch;
}

/// What a screen reader says.
QString describe(const Sample& sample)
{
    QStringList words;
    for (const DataPreview::Token& token : sample.tokens)
        words.append((token.isUnknown ? SampleTiles::tr("%1 (unknown)").arg(qt(token.text)) : qt(token.text)) +
                     (token.tag.empty() ? "" : '/' + qt(token.tag)));
    if (!sample.label.empty())
        words.prepend(qt(sample.label));
    if (!sample.guess.empty())
        words.append(guessOf(sample).plain());
    const QString name = SampleTiles::tr("Sample %1").arg(numberText(sample.number + 1));
    return words.isEmpty() ? name : name + ": " + words.join(' ');
}

} // namespace

Ink seriesInk(std::int64_t index)
{
    constexpr std::array inks{&Theme::convolution, &Theme::normalising, &Theme::shaping,
                              &Theme::linear,      &Theme::activation,  &Theme::terminal};
    return inks[std::size_t(index) % inks.size()];
}

Ink maskInk(std::int64_t label)
{
    return label > 0 ? seriesInk(label - 1) : &Theme::wire;
}

class TilePainter : public QStyledItemDelegate {
public:
    explicit TilePainter(QListWidget* list) : QStyledItemDelegate(list), m_list(list) {}

    void display(const std::shared_ptr<const DataPreview>& preview)
    {
        m_preview = preview;
        const auto usual = std::ranges::max_element(preview->classes, {}, &ClassCount::count);
        m_usualTag = usual == preview->classes.end() ? "" : usual->name;
        m_numberWidth = 22;
        for (const Sample& sample : preview->samples)
            m_numberWidth = std::max(m_numberWidth, RichText(numberText(sample.number + 1), type::detail).width() + 4);
        // One scale for all, so that plots can be compared.
        m_range = {INFINITY, -INFINITY};
        for (const Sample& sample : preview->samples)
            for (const float value : sample.signal.values<float>())
                m_range = {std::min(m_range.first, value), std::max(m_range.second, value)};
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        if (const Sample& sample = sampleAt(index); m_preview->form != Form::Tokens) {
            QSize size = m_preview->form == Form::Images ? thumbnailSize : plotSize;
            if (m_preview->form == Form::Images && (!sample.guess.empty() || hasBothMasks(sample)))
                size = {judgedSide * (hasBothMasks(sample) ? 2 : 1), judgedSide};
            return size + QSize(2 * tileGap, tileGap + captionHeight + guessHeight(sample));
        }
        const int width = m_list->viewport()->width();
        return {width, drawTokens(nullptr, tokenArea(QRect(0, 0, width, 0)), sampleAt(index), m_usualTag) + 11};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Sample& sample = sampleAt(index);
        const RichText number(numberText(sample.number + 1), type::detail);
        if (option.state & QStyle::State_HasFocus && showsFocus(*m_list))
            drawBox(*painter, option.rect, {.border = theme().accent});
        if (m_preview->form == Form::Tokens) {
            number.draw(*painter, QRectF(option.rect.left(), option.rect.top() + 6, m_numberWidth, 18), Qt::AlignRight);
            drawTokens(painter, tokenArea(option.rect), sample, m_usualTag);
            painter->fillRect(QRect(option.rect.bottomLeft(), QSize(option.rect.width(), 1)), theme().divider);
            return;
        }
        const QRectF frame = option.rect.adjusted(tileGap, tileGap, -tileGap, -captionHeight - guessHeight(sample));
        drawBox(*painter, frame, {.fill = theme().canvas});
        if (m_preview->form != Form::Images) {
            painter->setOpacity(0.4);
            if (hasHeat(sample))
                painter->drawImage(frame.adjusted(5, 1, -5, -1), heatImage(sample.heat));
            painter->setOpacity(1);
            drawSignal(*painter, frame, sample.signal, m_range);
        } else if (hasBothMasks(sample)) {
            drawThumbnail(*painter, frame.adjusted(0, 0, -judgedSide - 1, 0), sample, sample.mask);
            drawThumbnail(*painter, frame.adjusted(judgedSide + 1, 0, 0, 0), sample, sample.guessedMask);
        } else {
            drawThumbnail(*painter, frame, sample, sample.mask.elements() > 0 ? sample.mask : sample.guessedMask);
        }
        drawBox(*painter, frame, {.border = theme().divider});

        const QRectF caption(frame.left() + 1, frame.bottom(), frame.width() - 2, captionHeight - 2);
        RichText label = sample.label.empty() ? RichText("#", type::detail) + number
                                              : RichText(qt(sample.label), type::strongDetail);
        if (hasBothMasks(sample))
            label = label + RichText("  " + SampleTiles::tr("true | predicted"), type::detail);
        if (!sample.guess.empty())
            guessOf(sample).draw(*painter, caption.translated(0, guessHeight(sample)),
                                 m_preview->form == Form::Images ? Qt::AlignHCenter : Qt::AlignLeft, Qt::ElideMiddle);
        if (m_preview->form == Form::Images)
            return label.draw(*painter, caption, Qt::AlignHCenter, Qt::ElideMiddle);
        const RichText steps(NL_TR_N("SampleTiles", "%n step(s)").counted(sample.signal.sizes()[0]), type::detail);
        steps.draw(*painter, caption, Qt::AlignRight);
        label.draw(*painter, caption.adjusted(0, 0, -steps.width() - 6, 0));
    }

private:
    static int guessHeight(const Sample& sample) { return sample.guess.empty() ? 0 : 15; }
    static bool hasBothMasks(const Sample& sample)
    {
        return sample.mask.elements() > 0 && sample.guessedMask.elements() > 0;
    }
    QRectF tokenArea(const QRect& item) const { return QRectF(item).adjusted(m_numberWidth + 6, 6, -8, 0); }
    const Sample& sampleAt(const QModelIndex& index) const { return m_preview->samples[index.row()]; }

    QListWidget* m_list;
    std::shared_ptr<const DataPreview> m_preview;
    std::string m_usualTag;
    double m_numberWidth = 0;
    std::pair<float, float> m_range;
};

SampleTiles::SampleTiles() : m_painter(new TilePainter(this))
{
    setObjectName("sampleTiles");
    setAccessibleName(tr("Samples"));
    setItemDelegate(m_painter);
    setFrameShape(NoFrame);
    setViewportMargins(4, 4, 0, 0);
    setSelectionMode(NoSelection);
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void SampleTiles::display(const std::shared_ptr<const DataPreview>& preview)
{
    clear();
    m_painter->display(preview);
    for (const Sample& sample : preview->samples) {
        auto* item = new QListWidgetItem(describe(sample), this);
        if (preview->form != Form::Tokens)
            item->setToolTip(plainTip(item->text()));
    }
}

} // namespace netloom::gui
