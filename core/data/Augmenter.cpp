#include "data/Augmenter.h"

#include <cmath>
#include <numbers>

namespace netloom {
namespace {

bool isImage(const Feed& feed)
{
    return feed.shape.has('H') && feed.shape.has('W');
}

/// Where a changed picture's points come from. Points are shares of the sides, from the centre.
struct Motion {
    double xFromX = 1;
    double xFromY = 0;
    double yFromX = 0;
    double yFromY = 1;
    double xOffset = 0;
    double yOffset = 0;
};

enum Draw : std::uint32_t { Flip, FlipVertical, Zoom, CropX, CropY, ShiftX, ShiftY, Angle, Brightness };

double signedDraw(const Draws& draws, Draw which)
{
    return 2 * double(draws.uniform(which)) - 1;
}

Motion drawMotion(const Augmentation& most, const Draws& draws, double height, double width)
{
    // Whole pixels, so that a shift alone blurs nothing.
    const auto shift = [&](Draw which, double side) {
        const double pixels = std::round(most.shift < 1 ? most.shift * side : most.shift);
        return (std::floor(draws.uniform(which) * (2 * pixels + 1)) - pixels) / side;
    };
    constexpr double mostCut = 0.9;
    const double cut =
        draws.uniform(Zoom) * std::min(most.crop < 1 ? most.crop : most.crop / std::min(height, width), mostCut);
    const double angle = signedDraw(draws, Angle) * most.rotationDegrees * std::numbers::pi / 180;
    const double across = (most.flip && draws.uniform(Flip) < 0.5F ? -1 : 1) * (1 - cut);
    const double down = (most.flipVertical && draws.uniform(FlipVertical) < 0.5F ? -1 : 1) * (1 - cut);
    return {.xFromX = across * std::cos(angle),
            .xFromY = -down * std::sin(angle) * height / width,
            .yFromX = across * std::sin(angle) * width / height,
            .yFromY = down * std::cos(angle),
            .xOffset = signedDraw(draws, CropX) * cut / 2 + shift(ShiftX, width),
            .yOffset = signedDraw(draws, CropY) * cut / 2 + shift(ShiftY, height)};
}

/// How the pictures of one sample lie in a batch.
struct Planes {
    std::int64_t height;
    std::int64_t width;
    std::int64_t rowStride;
    std::int64_t columnStride;
    /// Where each starts: one a channel, or a channel and a step.
    std::vector<std::int64_t> starts{0};

    Planes(const Shape& shape)
        : height(shape.size('H')), width(shape.size('W')), rowStride(strideOf(shape, shape.axes.find('H'))),
          columnStride(strideOf(shape, shape.axes.find('W')))
    {
        for (std::size_t axis = 0; axis < shape.rank(); ++axis) {
            const std::size_t known = starts.size();
            for (std::int64_t index = 1;
                 index < shape.sizes[axis] && shape.axes[axis] != 'H' && shape.axes[axis] != 'W'; ++index)
                for (std::size_t start = 0; start < known; ++start)
                    starts.push_back(starts[start] + index * strideOf(shape, axis));
        }
    }

    static std::int64_t strideOf(const Shape& shape, std::size_t axis)
    {
        return product(std::span(shape.sizes).subspan(axis + 1));
    }
};

/// Two neighbouring pixels along an axis, and the second one's share. Beyond an edge, the edge repeats: a blank border
/// would need a label that says "no class".
struct Between {
    std::int64_t first;
    std::int64_t second;
    float share;

    Between(double point, std::int64_t size, std::int64_t stride, bool blends)
    {
        // Rounding must not blend pixels that a flip or a shift only moves.
        constexpr double steps = 4096;
        const double place = std::clamp((point + 0.5) * double(size) - 0.5, 0.0, double(size - 1));
        const auto fixed = std::int64_t(place * steps + (blends ? 0.5 : steps / 2));
        const std::int64_t index = fixed / std::int64_t(steps);
        first = index * stride;
        second = std::min(index + 1, size - 1) * stride;
        share = blends ? float(double(fixed % std::int64_t(steps)) / steps) : 0;
    }
};

template <class Scalar>
void move(std::span<Scalar> sample, const Planes& planes, const Motion& motion, bool blends)
{
    const std::vector<Scalar> before(sample.begin(), sample.end());
    for (std::int64_t row = 0; row < planes.height; ++row) {
        const double y = (double(row) + 0.5) / double(planes.height) - 0.5;
        for (std::int64_t column = 0; column < planes.width; ++column) {
            const double x = (double(column) + 0.5) / double(planes.width) - 0.5;
            const Between down(motion.yFromX * x + motion.yFromY * y + motion.yOffset, planes.height, planes.rowStride,
                               blends);
            const Between across(motion.xFromX * x + motion.xFromY * y + motion.xOffset, planes.width,
                                 planes.columnStride, blends);
            for (const std::int64_t start : planes.starts) {
                const Scalar* from = &before[start];
                Scalar& to = sample[start + row * planes.rowStride + column * planes.columnStride];
                to = from[down.first + across.first];
                if constexpr (std::is_floating_point_v<Scalar>) {
                    const auto along = [&](const Scalar* line) {
                        return line[across.first] + across.share * (line[across.second] - line[across.first]);
                    };
                    const Scalar upper = along(from + down.first);
                    to = upper + down.share * (along(from + down.second) - upper);
                }
            }
        }
    }
}

void disturb(std::span<float> sample, const Feed& feed, const Augmentation& most, const Draws& draws)
{
    if (const auto factor = float(1 + signedDraw(draws, Brightness) * most.brightness); isImage(feed) && factor != 1)
        for (float& value : sample)
            value *= factor;
    const Draws noise = draws.under(feed.layer);
    for (std::uint32_t index = 0; most.noise > 0 && index < sample.size(); ++index)
        sample[index] += float(most.noise * noise.quickNormal(index));
}

} // namespace

Augmenter::Augmenter(std::span<const Feed> feeds, const Augmentation& augmentation, std::uint64_t seed)
    : m_feeds(feeds.begin(), feeds.end()), m_augmentation(augmentation), m_draws(Draws(seed).under("augment"))
{
    const auto image = std::ranges::find_if(feeds, [](const Feed& feed) { return !feed.isTarget() && isImage(feed); });
    if (image != feeds.end()) {
        m_height = double(image->shape.size('H'));
        m_width = double(image->shape.size('W'));
    }
}

void Augmenter::apply(Batch& batch, std::span<const std::int64_t> samples, std::int64_t epoch) const
{
    for (std::size_t index = 0; index < m_feeds.size() && isActive(); ++index) {
        const Feed& feed = m_feeds[index];
        Tensor& tensor = batch.tensors[index];
        if (tensor.elements() == 0)
            continue;
        const Shape shape{{tensor.sizes().begin() + 1, tensor.sizes().end()}, feed.shape.axes};
        const auto planes =
            isImage(feed) && m_width > 0 && m_augmentation.moves() ? std::optional(Planes(shape)) : std::nullopt;
        const bool blends = feed.kind == Feed::Kind::Values || feed.kind == Feed::Kind::ValueTarget;
        const std::int64_t size = shape.elements();
        for (std::size_t place = 0; place < samples.size(); ++place) {
            const Draws draws = m_draws.under(epoch).under(samples[place]);
            if (planes && feed.type() == DataType::Float32)
                move(tensor.values<float>().subspan(place * size, size), *planes,
                     drawMotion(m_augmentation, draws, m_height, m_width), blends);
            else if (planes)
                move(tensor.values<std::int32_t>().subspan(place * size, size), *planes,
                     drawMotion(m_augmentation, draws, m_height, m_width), false);
            if (feed.kind == Feed::Kind::Values)
                disturb(tensor.values<float>().subspan(place * size, size), feed, m_augmentation, draws);
        }
    }
}

} // namespace netloom
