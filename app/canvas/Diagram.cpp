#include "canvas/Diagram.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>
#include <cmath>

namespace netloom::gui {

namespace {

/// The items are painted one by one, since the view's own painting would give its cached pixmaps.
void paintDiagram(QPaintDevice& device, const Scene& scene, const QRectF& area, double scale)
{
    QPainter painter(&device);
    painter.scale(scale, scale);
    painter.translate(-area.topLeft());
    painter.fillRect(area, theme().panel);
    for (const auto& [id, shown] : scene.nodes()) {
        NodeLook look = shown->look();
        look.selected = false;
        // XML has no way to write these.
        for (QString* text : {&look.name, &look.type, &look.summary, &look.note})
            std::ranges::replace_if(
                *text, [](QChar letter) { return letter.category() == QChar::Other_Control; }, QChar(' '));
        NodeItem node;
        node.setLook(std::move(look));
        painter.save();
        painter.translate(shown->pos());
        node.paint(&painter, nullptr, nullptr);
        painter.restore();
    }
    for (const auto& [id, shown] : scene.wires()) {
        WireLook look = shown->look();
        look.selected = false;
        WireItem wire;
        wire.setLook(std::move(look));
        wire.paint(&painter, nullptr, nullptr);
    }
}

} // namespace

std::string diagramOf(const Scene& scene, DiagramFormat format)
{
    if (scene.nodes().empty())
        throw Error(NL_TR("Canvas", "There are no layers to draw."));
    const QRect area = scene.contentRect().adjusted(-40, -24, 40, 32).toAlignedRect();
    const double longest = std::max(area.width(), area.height());
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (format == DiagramFormat::Svg) {
        QSvgGenerator picture;
        picture.setOutputDevice(&bytes);
        picture.setResolution(96);
        picture.setSize(area.size());
        picture.setViewBox(QRect({}, area.size()));
        picture.setTitle(QStringLiteral("Netloom"));
        paintDiagram(picture, scene, area, 1);
    } else if (format == DiagramFormat::Pdf) {
        // Viewers take no longer side. A higher resolution shrinks the page and keeps the detail.
        constexpr double longestPoints = 14'400;
        const int resolution = 72 * int(std::ceil(longest / longestPoints));
        QPdfWriter document(&bytes);
        document.setResolution(resolution);
        document.setPageSize(
            QPageSize(QSizeF(area.size()) * 72 / resolution, QPageSize::Point, {}, QPageSize::ExactMatch));
        document.setPageMargins({});
        paintDiagram(document, scene, area, 1);
    } else {
        constexpr double longestSide = 30'000;
        constexpr double mostPixels = 100e6;
        const double scale =
            std::min({2.0, longestSide / longest, std::sqrt(mostPixels / area.width() / area.height())});
        QImage image((area.size() * scale).expandedTo({1, 1}), QImage::Format_RGB32);
        paintDiagram(image, scene, area, scale);
        image.save(&bytes, "PNG");
    }
    return bytes.data().toStdString();
}

} // namespace netloom::gui
