#include "base/Random.h"
#include "data/generated/Generators.h"

#include <cmath>
#include <numbers>

namespace netloom::generated {
namespace {

/// 8-bit samples of noise, each value up to `brightest`. `paint` adds to one sample and gives its label.
template <class Paint>
Source painted(const std::string& location, const std::string& name, const Sizes& sizes, float brightest,
               const Paint& paint)
{
    Tensor images(DataType::UInt8, sizes);
    Tensor labels(DataType::Int32, {sizes.front()});
    const std::size_t size = images.elements() / sizes.front();
    for (std::int64_t sample = 0; sample < sizes.front(); ++sample) {
        const Draws draws = Draws(0).under(location).under(sample);
        const Draws noise = draws.under("noise");
        const std::span pixels = images.values<std::uint8_t>().subspan(sample * size, size);
        for (std::uint32_t index = 0; index < size; ++index)
            pixels[index] = std::uint8_t(brightest * noise.uniform(index));
        labels.set(sample, paint(sample, draws, pixels));
    }
    Source source{.summary = {.location = location, .samples = sizes.front()}};
    source.add({.name = name, .kind = FieldSummary::Kind::Bytes}, std::move(images));
    source.add({.name = "label"}, std::move(labels));
    return source;
}

/// A whole number from `least` to `most`.
int between(const Draws& draws, std::uint64_t index, int least, int most)
{
    return least + int(draws.bits(index) % std::uint64_t(most - least + 1));
}

/// Calls `visit` with the number of each pixel of a disc or a square, which must lie inside the image.
template <class Visit>
void forEachPixel(int width, int centreY, int centreX, int radius, bool round, const Visit& visit)
{
    for (int down = -radius; down <= radius; ++down)
        for (int across = -radius; across <= radius; ++across)
            if (!round || down * down + across * across <= radius * radius)
                visit((centreY + down) * width + centreX + across);
}

} // namespace

Source shapes(const std::string& location)
{
    constexpr int samples = 500;
    constexpr int side = 32;
    Tensor masks(DataType::Int32, {samples, side, side});
    const auto paint = [&](std::int64_t sample, const Draws& draws, std::span<std::uint8_t> pixels) {
        const std::span mask = masks.values<std::int32_t>().subspan(sample * pixels.size(), pixels.size());
        for (int shape = 0; shape < 2; ++shape) {
            const Draws own = draws.under(shape);
            const bool round = between(own, 0, 0, 1) == 0;
            const int radius = between(own, 1, 3, 6);
            forEachPixel(side, between(own, 2, radius, side - 1 - radius), between(own, 3, radius, side - 1 - radius),
                         radius, round, [&](int pixel) { mask[pixel] = round ? 1 : 2; });
        }
        // Both kinds are equally bright, so only the outline tells what a pixel belongs to.
        for (std::size_t pixel = 0; pixel < pixels.size(); ++pixel)
            pixels[pixel] += mask[pixel] > 0 ? 160 : 0;
        return 0;
    };
    const Source images = painted(location, "image", {samples, side, side}, 90, paint);
    Source source{.summary = {.location = location, .samples = samples}};
    source.addSummarised(images.summary.fields.front(), images.values.front());
    source.add({.name = "label", .kind = FieldSummary::Kind::Text, .names = {"background", "disc", "square"}},
               std::move(masks));
    return source;
}

Source stripes(const std::string& location)
{
    constexpr int side = 16;
    const auto paint = [](std::int64_t sample, const Draws& draws, std::span<std::uint8_t> pixels) {
        const int direction = int(sample % 4);
        const double angle = direction * std::numbers::pi / 4;
        const double frequency = 0.9 + 0.8 * draws.uniform(0);
        const double phase = 2 * std::numbers::pi * draws.uniform(1);
        for (int index = 0; index < std::ssize(pixels); ++index) {
            const int row = index / side % side;
            const double along = index % side * std::cos(angle) + row * std::sin(angle);
            const double strength = 20 + 40 * draws.uniform(2 + index / (side * side));
            pixels[index] += std::uint8_t(strength * (1 + std::sin(frequency * along + phase)));
        }
        return direction;
    };
    return painted(location, "image", {1200, 3, side, side}, 130, paint);
}

Source spots(const std::string& location)
{
    constexpr int side = 227;
    constexpr int colours = 3;
    const auto paint = [](std::int64_t sample, const Draws& draws, std::span<std::uint8_t> pixels) {
        const int onTheRight = int(sample % 2);
        const int radius = between(draws, 0, 30, 50);
        const int fromEdge = between(draws, 1, radius, side / 2 - radius);
        forEachPixel(side, between(draws, 2, radius, side - 1 - radius),
                     onTheRight == 1 ? side - 1 - fromEdge : fromEdge, radius, true, [&](int pixel) {
                         for (int colour = 0; colour < colours; ++colour)
                             pixels[pixel * colours + colour] += 190 - 50 * colour;
                     });
        return onTheRight;
    };
    return painted(location, "data", {111, side, side, colours}, 60, paint);
}

Source spectrograms(const std::string& location)
{
    constexpr int bands = 483;
    constexpr int steps = 493;
    constexpr int classes = 4;
    constexpr int thickness = 30;
    const auto paint = [](std::int64_t sample, const Draws& draws, std::span<std::uint8_t> pixels) {
        const int pitch = int(sample % classes);
        const double middle = 45 + 110 * pitch + 20 * draws.uniform(0);
        const double pace = 0.02 + 0.06 * draws.uniform(1);
        const int start = between(draws, 2, 0, steps / 3);
        for (int step = start; step < start + steps / 2; ++step) {
            const int lowest = int(middle + 40 * std::sin(pace * step));
            for (int band = lowest; band < lowest + thickness; ++band)
                pixels[band * steps + step] += 120;
        }
        return pitch;
    };
    return painted(location, "signal", {190, bands, steps}, 130, paint);
}

} // namespace netloom::generated
