#include "window/Gallery.h"

#include "analysis/Analysis.h"
#include "base/Text.h"
#include "canvas/Routing.h"
#include "storage/Downloads.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

#include <algorithm>
#include <cmath>

namespace netloom::gui {

namespace {

constexpr int gap = 12;

struct Card {
    const Example* example = nullptr;
    Analysis analysis;
    /// Only for a pretrained network, which is too deep to draw.
    hub::File weights;
};

/// Wide layers are drawn tall, unless the network works on images.
double tileHeight(const Analysis& analysis, const AnalysedLayer& layer, double side)
{
    const auto wide = [](const AnalysedLayer& other) {
        return other.parameters > 0 && other.shape && other.shape->has('H');
    };
    if (!layer.shape || layer.shape->without('T').axes != "C" || std::ranges::any_of(analysis.layers, wide))
        return side;
    return 2 * std::round(std::clamp(11 * std::log2(double(layer.shape->size('C')) / 2), side, 64.0) / 2);
}

/// All in one row if they are few, and otherwise about half, but never ending inside a skip.
int firstRowLength(const Analysis& analysis)
{
    constexpr int mostInOneRow = 8;
    const int count = int(analysis.layers.size());
    int length = count <= mostInOneRow ? count : (count + 1) / 2;
    for (int index = length; index < count; ++index)
        for (const LayerIndex input : analysis.layers[index].inputs)
            if (input < length && input + 1 < index)
                length = index + 1;
    return length;
}

/// For a network that shrinks its maps and grows them back: how many sizes down each layer works. Otherwise empty.
std::vector<int> depthsInU(const Analysis& analysis)
{
    const auto heightOf = [](const AnalysedLayer& layer) { return layer.shape ? layer.shape->size('H') : 1; };
    std::vector<std::int64_t> heights{heightOf(analysis.layers.front())};
    std::vector<int> depths;
    for (const AnalysedLayer& layer : analysis.layers) {
        std::int64_t height = layer.type && layer.type->isLoss() ? heights.front() : heightOf(layer);
        if (!layer.inputs.empty() && layer.inputs.front() != none)
            height = std::min(height, heightOf(analysis.layers[layer.inputs.front()]));
        if (height == 1)
            return {};
        if (std::ranges::count(heights, height) == 0)
            heights.push_back(height);
        depths.push_back(int(std::ranges::find(heights, height) - heights.begin()));
    }
    return heights.size() > 1 && depths.back() == 0 ? depths : std::vector<int>();
}

/// A change of depth goes straight down or up.
std::vector<QRectF> tilesInU(const std::vector<int>& depths, const QRectF& room)
{
    constexpr double rowPitch = 28;
    std::vector<int> columns{0};
    for (std::size_t index = 1; index < depths.size(); ++index)
        columns.push_back(columns.back() + (depths[index] == depths[index - 1] ? 1 : 0));
    const double pitch = std::floor(std::min(rowPitch, room.width() / (columns.back() + 0.7)));
    const double side = std::min(18.0, 2 * std::floor(pitch / 2) - 4);
    const QPointF corner(std::round(room.center().x() - columns.back() * pitch / 2),
                         std::round(room.center().y() - std::ranges::max(depths) * rowPitch / 2));
    std::vector<QRectF> tiles;
    tiles.reserve(depths.size());
    for (std::size_t index = 0; index < depths.size(); ++index)
        tiles.push_back(squareAt(corner + QPointF(columns[index] * pitch, depths[index] * rowPitch), side));
    return tiles;
}

std::vector<QRectF> tileRects(const Analysis& analysis, const QRectF& room, bool small)
{
    const int count = int(analysis.layers.size());
    const int columns = small ? count : firstRowLength(analysis);
    const int rows = (count + columns - 1) / columns;
    const double pitch = std::floor(std::min(small ? 22.0 : 34.0, room.width() / columns));
    const double side = std::min(small ? 18.0 : 22.0, 2 * std::floor(pitch / 2) - 4);
    const double left = small ? room.left() + side / 2 : std::round(room.center().x() - (columns - 1) * pitch / 2);
    const double top = std::round(room.center().y() - (rows - 1) * 20);
    std::vector<QRectF> tiles;
    for (int index = 0; index < count; ++index) {
        const double height = small || rows > 1 ? side : tileHeight(analysis, analysis.layers[index], side);
        const int line = index / columns;
        tiles.emplace_back(left + (index % columns) * pitch - side / 2, top + line * 40 - height / 2, side, height);
    }
    return tiles;
}

QPolygonF thumbnailWire(const QRectF& source, const QRectF& target, bool adjacent, double above)
{
    if (source.center().y() != target.center().y()) {
        const double lane = (source.bottom() + target.top()) / 2;
        const QPointF from = outPort(source) + QPointF(8, 0);
        const QPointF to = inPort(target) - QPointF(8, 0);
        return QList<QPointF>{outPort(source), from, {from.x(), lane}, {to.x(), lane}, to, inPort(target)};
    }
    if (adjacent)
        return QList{outPort(source), inPort(target)};
    return QList<QPointF>{source.center(), {source.center().x(), above}, {target.center().x(), above}, target.center()};
}

void drawThumbnail(QPainter& painter, const Analysis& analysis, const QRectF& room, bool small)
{
    const std::vector<int> depths = small ? std::vector<int>() : depthsInU(analysis);
    const std::vector<QRectF> tiles = depths.empty() ? tileRects(analysis, room, small) : tilesInU(depths, room);
    painter.setRenderHint(QPainter::Antialiasing);
    for (LayerIndex index = 0; index < std::ssize(tiles); ++index) {
        for (const LayerIndex input : analysis.layers[index].inputs) {
            if (input == none || input >= index)
                continue;
            const double above =
                std::min_element(&tiles[input], &tiles[index] + 1, [](auto& a, auto& b) { return a.top() < b.top(); })
                    ->top() -
                8;
            const QPolygonF wire = depths.empty() ? thumbnailWire(tiles[input], tiles[index], input + 1 == index, above)
                                                  : QPolygonF(QList{tiles[input].center(), tiles[index].center()});
            painter.strokePath(roundedPath(wire, 5), QPen(mixed(theme().wire, theme().card, 0.75), 1.2));
        }
    }
    for (std::size_t index = 0; index < tiles.size(); ++index) {
        const AnalysedLayer& layer = analysis.layers[index];
        const bool failed = layer.state == AnalysedLayer::State::Failed || !layer.type;
        const Ink ink = failed ? &Theme::error : familyInk(layer.type->family);
        const auto shade = [&](const QColor& colour) {
            return layer.state == AnalysedLayer::State::Waiting ? mixed(colour, theme().card, 0.4) : colour;
        };
        drawBox(painter, tiles[index],
                {.fill = shade(tint(ink)),
                 .border = shade(mixed(theme().*ink, theme().card, failed ? 1 : 0.42)),
                 .radius = 4});
        drawIcon(painter, squareAt(tiles[index].center(), std::max(12.0, tiles[index].width() - 8)),
                 failed ? Icon::Error : familyIcon(layer.type->family), shade(theme().*ink));
    }
}

void drawDataGlyph(QPainter& painter, const QRectF& rect, Example::Data data)
{
    if (data == Example::Data::Sequences) {
        QPainterPath wave({rect.left(), rect.center().y()});
        for (int x = 1; x <= int(rect.width()); ++x)
            wave.lineTo(rect.left() + x, rect.center().y() - (8 - x / 4.0) * std::sin(x * 0.62));
        painter.strokePath(wave, QPen(theme().secondary, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    } else if (data == Example::Data::Tokens) {
        const QColor pale = mixed(theme().secondary, theme().canvas, 0.4);
        for (const QRectF& word : {QRectF(0, 2, 8, 4), {10, 2, 10, 4}, {0, 8, 12, 4}, {14, 8, 6, 4}, {0, 14, 6, 4}})
            drawBox(painter, word.translated(rect.topLeft()), {.fill = pale, .radius = 1});
        drawBox(painter, QRectF(8, 14, 8, 4).translated(rect.topLeft()), {.fill = theme().secondary, .radius = 1});
    } else {
        drawIcon(painter, rect, data == Example::Data::Images ? Icon::Images : Icon::Table, theme().secondary);
    }
}

Message captionFor(Example::Data data)
{
    switch (data) {
    case Example::Data::Images:
        return NL_TR("Gallery", "Images · {parameters}");
    case Example::Data::Sequences:
        return NL_TR("Gallery", "Sequences · {parameters}");
    case Example::Data::Tokens:
        return NL_TR("Gallery", "Tokens · {parameters}");
    case Example::Data::Table:
        break;
    }
    return NL_TR("Gallery", "Table · {parameters}");
}

class CardPainter : public QStyledItemDelegate {
public:
    CardPainter(QListWidget* list, std::vector<Card> cards)
        : QStyledItemDelegate(list), m_list(list), m_cards(std::move(cards))
    {
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override { return m_list->gridSize(); }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Card& card = m_cards[index.row()];
        const bool starter = card.example->kind == Example::Kind::Starter;
        const QRectF rect = option.rect.adjusted(0, 0, -gap, -gap);
        const bool first = starter && index.row() == 0;
        const bool current = showsFocus(*m_list) ? index == m_list->currentIndex() : first;
        painter->save();
        drawBox(*painter, rect, {.fill = theme().card, .radius = 8});
        if (starter)
            paintStarter(*painter, rect, card);
        else if (card.example->kind == Example::Kind::Pretrained)
            paintPretrained(*painter, rect, card);
        else
            paintSmall(*painter, rect, card);
        const bool hovered = option.state & QStyle::State_MouseOver;
        drawBox(*painter, rect,
                {.border = current || hovered ? theme().accent : theme().divider,
                 .radius = 8,
                 .borderWidth = current ? 2.0 : 1.0});
        if (first) {
            const RichText text(NL_TR("Gallery", "Start here"),
                                {.ink = &Theme::onFill, .size = 10, .weight = QFont::DemiBold});
            const QRectF flag(rect.topLeft(), QSizeF(std::round(text.width()) + 20, 18));
            drawBox(*painter, flag, {.fill = theme().accent, .radius = 7});
            painter->fillRect(QRectF(flag.left(), flag.top() + 9, 9, 9), theme().accent);
            painter->fillRect(QRectF(flag.right() - 9, flag.top(), 9, 9), theme().accent);
            text.draw(*painter, flag, Qt::AlignHCenter);
        }
        painter->restore();
    }

private:
    static void paintStarter(QPainter& painter, const QRectF& rect, const Card& card)
    {
        const double split = rect.bottom() - 54;
        drawThumbnail(painter, card.analysis,
                      QRectF(rect.left() + 14, rect.top() + 8, rect.width() - 28, split - rect.top() - 8), false);
        painter.fillRect(QRectF(rect.left(), split, rect.width(), 1), mixed(theme().divider, theme().card, 0.7));
        const QRectF glyph(rect.left() + 11, split + 11, 32, 32);
        drawBox(painter, glyph, {.fill = theme().canvas, .radius = 4});
        drawDataGlyph(painter, squareAt(glyph.center(), 20), card.example->data);
        const QRectF line(rect.left() + 53, split + 9, rect.width() - 60, 18);
        RichText(card.example->title, type::subtitle).draw(painter, line);
        RichText(captionFor(card.example->data).with("parameters", parameterCount(card.analysis.parameters())),
                 type::detail.in(&Theme::secondary))
            .draw(painter, line.translated(0, 18));
    }

    static void paintPretrained(QPainter& painter, const QRectF& rect, const Card& card)
    {
        const QRectF glyph(rect.left() + 11, rect.top() + 12, 32, 32);
        drawBox(painter, glyph, {.fill = theme().canvas, .radius = 4});
        drawDataGlyph(painter, squareAt(glyph.center(), 20), card.example->data);
        const QRectF line(rect.left() + 53, rect.top() + 10, rect.width() - 60, 18);
        RichText(card.example->title, type::subtitle).draw(painter, line);
        RichText(qt(byteCount(double(card.weights.bytes)) + " · " + card.weights.licence),
                 type::detail.in(&Theme::secondary))
            .draw(painter, line.translated(0, 18));
        const QRectF below = line.adjusted(-41, 41, 0, 39);
        RichText(card.example->description, type::detail.in(&Theme::secondary)).draw(painter, below);
        RichText(qt(card.weights.repository), type::detail)
            .draw(painter, below.translated(0, 16), Qt::AlignLeft, Qt::ElideMiddle);
    }

    static void paintSmall(QPainter& painter, const QRectF& rect, const Card& card)
    {
        const QRectF line(rect.left() + 12, rect.top() + 11, rect.width() - 20, 18);
        RichText(card.example->title, type::subtitle).draw(painter, line);
        RichText(card.example->description, type::detail.in(&Theme::secondary)).draw(painter, line.translated(0, 20));
        drawThumbnail(painter, card.analysis, line.translated(0, 49), true);
    }

    const QListWidget* m_list;
    std::vector<Card> m_cards;
};

} // namespace

Gallery::Gallery(Example::Kind kind, const std::function<void(const Example&)>& open)
    : m_cardHeight(kind == Example::Kind::Starter ? 164 : 92)
{
    std::vector<Card> cards;
    std::vector<const Example*> shown;
    for (const Example& example : examples()) {
        if (example.kind != kind)
            continue;
        shown.push_back(&example);
        const Model model = example.model();
        if (kind == Example::Kind::Pretrained)
            cards.push_back({.example = &example, .weights = hubFilesOf(model).back()});
        else
            cards.push_back({.example = &example, .analysis = analyse(model)});
        (new QListWidgetItem(translated(example.title), this))
            ->setToolTip(plainTip((translated(example.description) + '\n' + qt(sourceText(model))).trimmed()));
    }
    setItemDelegate(new CardPainter(this, std::move(cards)));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::itemClicked, this,
            [this, shown, open](QListWidgetItem* item) { open(*shown[row(item)]); });
}

void Gallery::resizeEvent(QResizeEvent* event)
{
    constexpr int leastWidth = 216;
    constexpr int mostWidth = 400;
    const int columns = std::clamp(width() / (leastWidth + gap), 1, std::max(4, count()));
    setGridSize({std::min(mostWidth, (width() - 1) / columns), m_cardHeight + gap});
    setFixedHeight((count() + columns - 1) / columns * gridSize().height());
    QListWidget::resizeEvent(event);
}

void Gallery::keyPressEvent(QKeyEvent* event)
{
    if (currentItem() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space))
        Q_EMIT itemClicked(currentItem());
    else
        QListWidget::keyPressEvent(event);
}

} // namespace netloom::gui
