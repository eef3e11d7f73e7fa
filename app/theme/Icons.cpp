#include "theme/Icons.h"

#include "layers/Catalogue.h"
#include "layers/Problem.h"
#include "resources/Resources.h"
#include "theme/Paint.h"

#include <QIcon>
#include <QPaintEngine>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <cmath>
#include <map>

namespace netloom::gui {

namespace {

/// SVG path data on a grid of 16.
struct Drawing {
    const char* stroked = "";
    const char* filled = "";
    /// Stroked over the fill, in the colour of text on a fill.
    const char* cutOut = "";
};

const Drawing& drawingOf(Icon icon)
{
    static const std::map<Icon, Drawing> drawings{
        {Icon::Input, {"M2 8h7.5M6.8 5l3 3-3 3M10 3h2a1.5 1.5 0 0 1 1.5 1.5v7A1.5 1.5 0 0 1 12 13h-2"}},
        {Icon::Linear,
         {"M3.5 3.5L12 8 3.5 12.5M3.5 8H12", "M3.5 2.6a.9.9 0 1 0 .01 0zM3.5 7.1a.9.9 0 1 0 .01 0z"
                                             "M3.5 11.6a.9.9 0 1 0 .01 0zM12 6.6a1.4 1.4 0 1 0 .01 0z"}},
        {Icon::Convolution, {"M4 2.7h8l1.3 1.3v8L12 13.3H4L2.7 12V4z", "M5.5 5.5h2.8v2.8H5.5z"}},
        {Icon::Pooling,
         {"M2.5 2.5l3.7 3.7M6.2 3.4v2.8H3.4M13.5 2.5L9.8 6.2M9.8 3.4v2.8h2.8"
          "M2.5 13.5l3.7-3.7M6.2 12.6V9.8H3.4M13.5 13.5L9.8 9.8M9.8 12.6V9.8h2.8"}},
        {Icon::Normalisation, {"M1.8 12.5C5.5 12.5 5.5 3.5 8 3.5s2.5 9 6.2 9"}},
        {Icon::Activation, {"M2 12h5.5L13.5 3.5"}},
        {Icon::Noise,
         {.filled = "M4 3.5a.6.6 0 1 0 .01 0zM12 3.5a.6.6 0 1 0 .01 0zM8 7.4a.6.6 0 1 0 .01 0z"
                    "M4 11.3a.6.6 0 1 0 .01 0zM12 11.3a.6.6 0 1 0 .01 0z"}},
        {Icon::Shape, {"M2.8 5.5h10.4l1 1v3l-1 1H2.8l-1-1v-3zM6 5.5v5M10 5.5v5"}},
        {Icon::Merge, {"M8 2.3a5.7 5.7 0 1 0 .01 0zM8 5.3v5.4M5.3 8h5.4"}},
        {Icon::Recurrent, {"M12.9 6A5.3 5.3 0 1 0 13 9.8M13.4 2.6v3.6H9.8"}},
        {Icon::Attention,
         {"M1.7 8C3.2 5.2 5.4 3.7 8 3.7s4.8 1.5 6.3 4.3c-1.5 2.8-3.7 4.3-6.3 4.3S3.2 10.8 1.7 8z",
          "M8 6.7a1.3 1.3 0 1 0 .01 0z"}},
        {Icon::Loss, {"M8 2.3a5.7 5.7 0 1 0 .01 0z", "M8 6.8a1.2 1.2 0 1 0 .01 0z"}},
        {Icon::Block, {"M3 5.5h6.5l1 1V12l-1 1H3l-1-1V6.5zM5.2 3H13l1 1v6.2"}},
        {Icon::Left, {"M9.5 4.7L6.2 8l3.3 3.3"}},
        {Icon::Overlay, {"M8 2.5l6 3.3-6 3.3-6-3.3zM2.3 9.7L8 13l5.7-3.3"}},
        {Icon::Comment, {"M3.3 2.8h9.4l1 1v6.4l-1 1H7.5l-3 2.5v-2.5H3.3l-1-1V3.8zM5.3 5.8h5.4M5.3 8.2h3.4"}},
        {Icon::Silence, {"M3 11.3h10l-1.3-2V6.5a3.7 3.7 0 0 0-7.4 0v2.8zM6.8 13.5h2.4M2.5 2.5l11 11"}},
        {Icon::Link, {"M6.8 5H4.8a3 3 0 0 0 0 6h2M9.2 5h2a3 3 0 0 1 0 6h-2M5.8 8h4.4"}},
        {Icon::Unknown, {"M5.5 5.8a2.5 2.5 0 1 1 3.7 2.2C8.4 8.5 8 8.9 8 9.8M8 12.5v.1"}},
        {Icon::Error,
         {.filled = "M5.5 2h5L14 5.5v5L10.5 14h-5L2 10.5v-5z", .cutOut = "M5.8 5.8l4.4 4.4m0-4.4l-4.4 4.4"}},
        {Icon::Warning, {.filled = "M8 2.2l6.3 11.1H1.7z", .cutOut = "M8 6.2v3M8 11.5v.1"}},
        {Icon::Note, {"M8 1.8a6.2 6.2 0 1 0 .01 0zM8 7.5V11M8 5v.1"}},
        {Icon::Good, {"M8 1.8a6.2 6.2 0 1 0 .01 0zM5.3 8.2l1.9 1.9 3.5-4"}},
        {Icon::Unavailable, {"M8 1.8a6.2 6.2 0 1 0 .01 0zM5.3 8h5.4"}},
        {Icon::StepDown, {.filled = "M8 1.6a6.4 6.4 0 1 0 .01 0z", .cutOut = "M8 4.7v6.4M5.3 8.6L8 11.3l2.7-2.7"}},
        {Icon::Cause, {"M8 3a5 5 0 1 0 .01 0z", "M8 6.9a1.1 1.1 0 1 0 .01 0z"}},
        {Icon::Check, {"M3.5 8.5l3 3 6-7"}},
        {Icon::Chip,
         {"M5 4h6l1 1v6l-1 1H5l-1-1V5zM6.5 2v2M9.5 2v2M6.5 12v2M9.5 12v2M2 6.5h2M2 9.5h2M12 6.5h2M12 9.5h2"}},
        {Icon::Checkpoint, {"M4.2 2.7h7.6v10.6L8 10.5l-3.8 2.8z"}},
        {Icon::Change, {.filled = "M8 3l5 5-5 5-5-5z"}},
        {Icon::Frozen,
         {"M8 1.8v12.4M2.6 4.9l10.8 6.2M2.6 11.1l10.8-6.2M6.3 2.9L8 4.4l1.7-1.5M6.3 13.1L8 11.6l1.7 1.5"}},
        {Icon::Pretrained, {"M8 2.3v7.4M5 6.9l3 3 3-3M2.7 11v2.3h10.6V11"}},
        {Icon::New, {.filled = "M8 2.6l1.3 4.1L13.4 8 9.3 9.3 8 13.4 6.7 9.3 2.6 8l4.1-1.3z"}},
        {Icon::Undo, {"M5.7 3.2L2.7 6.2l3 3M3 6.2h6.8a3.4 3.4 0 0 1 0 6.8H7"}},
        {Icon::Redo, {"M10.3 3.2l3 3-3 3M13 6.2H6.2a3.4 3.4 0 0 0 0 6.8H9"}},
        {Icon::Play, {.filled = "M4.7 3.3L12.5 8l-7.8 4.7z"}},
        {Icon::Pause, {.filled = "M4.7 3.7h1.5v8.6H4.7zM9.8 3.7h1.5v8.6H9.8z"}},
        {Icon::Step, {"M12 3.7v8.6", "M4 4.2L9.3 8 4 11.8z"}},
        {Icon::Stop, {.filled = "M4.2 4.2h7.6v7.6H4.2z"}},
        {Icon::Plus, {"M8 3v10M3 8h10"}},
        {Icon::Minus, {"M3 8h10"}},
        {Icon::Fit, {"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10"}},
        {Icon::Arrange, {"M1.7 2.7h4.6v3.8H1.7zM9.7 9.5h4.6v3.8H9.7zM6.3 4.6H10a2 2 0 0 1 2 2v2.9"}},
        {Icon::Search, {"M7 2.7a4.3 4.3 0 1 0 .01 0zM10.2 10.2l3.3 3.3"}},
        {Icon::Sidebar, {"M3 2.7h10l1.3 1.3v8L13 13.3H3L1.7 12V4zM6.2 2.7v10.6"}},
        {Icon::More, {.filled = "M3.5 7.5a.5.5 0 1 0 .01 0zM8 7.5a.5.5 0 1 0 .01 0zM12.5 7.5a.5.5 0 1 0 .01 0z"}},
        {Icon::Close, {"M4 4l8 8M12 4l-8 8"}},
        {Icon::Down, {"M4.7 6.5L8 9.8l3.3-3.3"}},
        {Icon::Up, {"M4.7 9.5L8 6.2l3.3 3.3"}},
        {Icon::Right, {"M6.5 4.7L9.8 8l-3.3 3.3"}},
        {Icon::File, {"M4.3 1.8h4.9l3.5 3.5v8.1l-.8.8H4.3l-.8-.8V2.6zM9 2v3.5h3.5"}},
        {Icon::Folder, {"M2.7 3h3.5l1.5 1.7h5.6l1 1V12l-1 1H2.7l-1-1V4z"}},
        {Icon::Run, {"M2.5 2.5v11h11M5.2 4c.8 4.5 3 6.5 8 6.8"}},
        {Icon::Images, {"M3 2.7h10l1 1v8.6l-1 1H3l-1-1V3.7zM2.3 11.5L6 8l3 2.8L11 9l2.8 2.5M10.7 5.8v.1"}},
        {Icon::Table, {"M3 2.7h10l1 1v8.6l-1 1H3l-1-1V3.7zM2 6.2h12M2 9.7h12M6.2 2.7v10.6"}},
        {Icon::Logo,
         {"M3 13V3l10 10V3", "M3 2a1 1 0 1 0 .01 0zM13 2a1 1 0 1 0 .01 0zM3 12a1 1 0 1 0 .01 0z"
                             "M13 12a1 1 0 1 0 .01 0z"}},
    };
    return drawings.at(icon);
}

QByteArray svgOf(Icon icon, const QColor& colour)
{
    const Drawing& drawing = drawingOf(icon);
    const QString svg =
        QStringLiteral("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'><g fill='none' stroke='%1' "
                       "stroke-width='1.35' stroke-linecap='round' stroke-linejoin='round'><path d='M0 0%2'/>"
                       "<path fill='%1' d='M0 0%3'/><path stroke='%4' stroke-width='1.6' d='M0 0%5'/></g></svg>")
            .arg(colour.name(), drawing.stroked, drawing.filled, theme().onFill.name(), drawing.cutOut);
    return svg.toUtf8();
}

QPixmap pixmapOf(Icon icon, const QColor& colour, int pixels)
{
    const QString key =
        QStringLiteral("icon %1 %2 %3 %4").arg(int(icon)).arg(colour.rgb()).arg(pixels).arg(int(theme().dark));
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(pixels, pixels);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(svgOf(icon, colour)).render(&painter);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace

Icon familyIcon(Family family)
{
    switch (family) {
    case Family::Input:
        return Icon::Input;
    case Family::Linear:
        return Icon::Linear;
    case Family::Convolution:
        return Icon::Convolution;
    case Family::Pooling:
        return Icon::Pooling;
    case Family::Normalisation:
        return Icon::Normalisation;
    case Family::Activation:
        return Icon::Activation;
    case Family::Noise:
        return Icon::Noise;
    case Family::Shape:
        return Icon::Shape;
    case Family::Merge:
        return Icon::Merge;
    case Family::Recurrent:
        return Icon::Recurrent;
    case Family::Attention:
        return Icon::Attention;
    case Family::Block:
        return Icon::Block;
    case Family::Loss:
        break;
    }
    return Icon::Loss;
}

Icon severityIcon(Severity severity)
{
    if (severity == Severity::Note)
        return Icon::Note;
    return severity == Severity::Error ? Icon::Error : Icon::Warning;
}

void drawIcon(QPainter& painter, const QRectF& rect, Icon icon, const QColor& colour)
{
    if (icon == Icon::None)
        return;
    if (const auto engine = painter.paintEngine()->type(); engine == QPaintEngine::SVG || engine == QPaintEngine::Pdf) {
        QSvgRenderer(svgOf(icon, colour)).render(&painter, rect);
        return;
    }
    const int pixels = std::max(1, qRound(rect.width() * std::abs(painter.deviceTransform().m11())));
    const QPixmap pixmap = pixmapOf(icon, colour, pixels);
    painter.drawPixmap(rect, pixmap, pixmap.rect());
}

void drawTile(QPainter& painter, const QRectF& rect, Icon icon, Ink ink)
{
    drawBox(painter, rect, {.fill = tint(ink), .radius = rect.width() > 24 ? 6.0 : 5.0});
    drawIcon(painter, squareAt(rect.center(), rect.width() > 24 ? 16 : 14), icon, theme().*ink);
}

QIcon applicationIcon()
{
    QPixmap pixmap(144, 144);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    const std::string_view drawing = findResource("desktop/org.netloom.Netloom.svg").value();
    QSvgRenderer(QByteArray::fromStdString(std::string(drawing))).render(&painter);
    painter.end();
    return {pixmap};
}

} // namespace netloom::gui
