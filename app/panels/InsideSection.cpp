#include "panels/InsideSection.h"

#include "base/Text.h"
#include "panels/SchemaForm.h"
#include "theme/Paint.h"
#include "theme/Widgets.h"
#include "worker/SeatingWords.h"
#include "worker/Worker.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <utility>

namespace netloom::gui {

namespace {

constexpr int mapsInRow = 4;
constexpr int mapPitch = 60;

QString roughly(double number)
{
    return QLocale().toString(number, 'g', 3);
}

void drawHistogram(QPainter& painter, const QRectF& rect, const Histogram& histogram)
{
    const QRectF bars = rect.adjusted(0, 0, 0, -18);
    const double pitch = bars.width() / double(histogram.counts.size());
    const auto tallest = double(std::ranges::max(histogram.counts));
    for (double left = 0; const std::int64_t count : histogram.counts) {
        // Roots, so that the zeros of a ReLU do not hide the rest.
        const double height = std::ceil(bars.height() * std::sqrt(double(count) / tallest));
        painter.fillRect(
            QRectF(std::round(left), bars.bottom() - height, std::round(left + pitch) - std::round(left) - 1, height),
            mixed(theme().training, theme().panel, 0.75));
        left += pitch;
    }
    painter.fillRect(QRectF(0, bars.bottom(), bars.width(), 1), theme().outline);
    const QRectF scale(0, bars.bottom() + 3, rect.width(), 15);
    RichText(roughly(histogram.least), type::role.in(&Theme::faded)).draw(painter, scale);
    RichText(roughly(histogram.most), type::role.in(&Theme::faded)).draw(painter, scale, Qt::AlignRight);
}

/// Each from its own least to its own most, and thinned out to what can be seen.
QImage imageOf(const Tensor& maps, std::int64_t map)
{
    constexpr std::int64_t longest = 128;
    const std::int64_t height = maps.sizes()[1];
    const std::int64_t width = maps.sizes()[2];
    QImage image(int(std::min(width, longest)), int(std::min(height, longest)), QImage::Format_Grayscale8);
    const float* all = maps.values<float>().data() + map * height * width;
    std::vector<float> values;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            values.push_back(all[y * height / image.height() * width + x * width / image.width()]);
    const auto [least, most] = std::ranges::minmax(values);
    for (int y = 0; y < image.height(); ++y)
        std::ranges::transform(std::span(values).subspan(std::size_t(y) * image.width(), image.width()),
                               image.scanLine(y), [low = least, high = most](float value) {
                                   const float share = (value - low) / (high - low);
                                   return uchar(share > 0 && share <= 1 ? 255 * share : 0);
                               });
    return image;
}

} // namespace

InsideSection::InsideSection(const Worker& worker) : m_worker(worker)
{
    setObjectName("inside");
    column(this);
    for (const auto signal : {&Worker::looked, &Worker::cleared})
        connect(&worker, signal, this, &InsideSection::refresh);
}

void InsideSection::showLayer(const std::string& path)
{
    if (std::exchange(m_path, path) != path)
        refresh();
}

void InsideSection::refresh()
{
    clearLayout(layout());
    const std::optional<Look>& look = m_worker.look();
    if (!look || m_path.empty() || look->layer != m_path)
        return;
    if (!m_worker.lookFault().empty())
        addSection(static_cast<QBoxLayout*>(layout()), tr("Weights"))
            ->addWidget(new Label(RichText(m_worker.lookFault(), type::detail), Label::Flow::Wrap));
    const Look::Layer layer = look->layers.contains(m_path) ? look->layers.at(m_path) : Look::Layer();
    if (look->weights)
        addHistogram(tr("Weights"), *look->weights,
                     {{tr("Gradient size"), layer.gradientNorm ? roughly(*layer.gradientNorm) : ""}});
    if (look->activations)
        addHistogram(tr("Activations"), *look->activations,
                     {{tr("Dead units"), layer.deadShare ? percentText(*layer.deadShare, 0) : ""}});
    if (look->maps.sizes().size() == 3 && look->maps.elements() > 0)
        addMaps(look->maps);
    // At once, or the page would shrink for a moment and lose its place.
    for (int index = 0; index < layout()->count(); ++index)
        layout()->itemAt(index)->widget()->show();
}

void InsideSection::addHistogram(const QString& title, const Histogram& histogram,
                                 const std::vector<std::pair<QString, QString>>& facts)
{
    QBoxLayout* lines = addSection(static_cast<QBoxLayout*>(layout()), {});
    addPair(lines, new Label(RichText(title, type::heading)),
            RichText(momentOf(m_worker.look().value_or(Look()).step), type::detail));
    auto* picture =
        new Picture([histogram](QPainter& painter, const QRectF& rect) { drawHistogram(painter, rect, histogram); });
    picture->setFixedHeight(66);
    picture->setToolTip(tr("The bars grow with the square roots of their counts."));
    lines->addWidget(picture);
    addPair(lines, new Label(RichText(tr("Mean"), type::secondary)),
            RichText(roughly(histogram.mean) + " ± " + roughly(histogram.deviation), type::medium));
    for (const auto& [name, value] : facts)
        if (!value.isEmpty())
            addPair(lines, new Label(RichText(name, type::secondary)), RichText(value, type::medium));
}

void InsideSection::addMaps(const Tensor& maps)
{
    std::vector<QImage> images;
    images.reserve(maps.sizes()[0]);
    for (std::int64_t map = 0; map < maps.sizes()[0]; ++map)
        images.push_back(imageOf(maps, map));
    const int across = images.size() == 1 ? 1 : mapsInRow;
    auto* picture = new Picture([images, across](QPainter& painter, const QRectF& rect) {
        const double pitch = (rect.width() + 4) / across;
        for (int map = 0; map < std::ssize(images); ++map) {
            const auto [line, place] = std::div(map, across);
            painter.drawImage(QRectF(place * pitch, line * mapPitch, pitch - 4, mapPitch - 4), images[map]);
        }
    });
    picture->setFixedHeight((int(images.size()) + across - 1) / across * mapPitch - 4);
    QBoxLayout* lines = addSection(static_cast<QBoxLayout*>(layout()), {});
    addPair(lines, new Label(RichText(tr("Feature maps"), type::heading)),
            RichText(qt(crossed(std::span(maps.sizes()).subspan(1))), type::detail));
    lines->addWidget(picture);
}

} // namespace netloom::gui
