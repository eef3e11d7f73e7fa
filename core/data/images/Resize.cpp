#include "data/images/Resize.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

using Filter = Resizing::Filter;

/// Pillow's weights have 22 bits, and it rounds to whole levels after each axis. Doing the same gives the very pixels
/// that published networks were measured on.
constexpr double weightSteps = 1 << 22;

/// The weighted pixels that make one resized pixel, along one axis.
struct Taps {
    std::int64_t first = 0;
    std::vector<double> weights;
};

double filterWeight(Filter filter, double distance)
{
    const double x = std::abs(distance);
    if (filter == Filter::Linear)
        return std::max(0.0, 1 - x);
    // Keys's cubic with a = -0.5, as Pillow has it, with which most published networks were trained.
    return x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? ((-0.5 * x + 2.5) * x - 4) * x + 2 : 0;
}

/// An axis is resized from `from` to `whole` pixels, of which the middle `kept` are wanted.
std::vector<Taps> tapsFor(std::int64_t from, std::int64_t whole, std::int64_t kept, Filter filter)
{
    const double scale = double(from) / double(whole);
    // Widening the filter when shrinking is what keeps fine patterns from aliasing.
    const double spread = std::max(scale, 1.0);
    const double reach = (filter == Filter::Cubic ? 2 : 1) * spread;
    const double start = std::nearbyint(double(whole - kept) / 2);
    std::vector<Taps> all(kept);
    for (std::int64_t index = 0; index < kept; ++index) {
        const double centre = (start + double(index) + 0.5) * scale;
        Taps& taps = all[index];
        if (filter == Filter::Nearest || from == whole) {
            taps = {.first = std::min(std::int64_t(centre), from - 1), .weights = {1}};
            continue;
        }
        taps.first = std::max<std::int64_t>(0, std::llround(centre - reach));
        double sum = 0;
        for (std::int64_t at = taps.first; at < std::min<std::int64_t>(from, std::llround(centre + reach)); ++at)
            sum += taps.weights.emplace_back(filterWeight(filter, (double(at) + 0.5 - centre) / spread));
        for (double& weight : taps.weights)
            weight = std::round(weight / sum * weightSteps) / weightSteps;
    }
    return all;
}

struct Sampling {
    std::vector<Taps> rows;
    std::vector<Taps> columns;
};

Sampling samplingFor(const Picture& picture, std::int64_t height, std::int64_t width, const Resizing& resizing)
{
    const auto uncropped = [&](std::int64_t size) {
        return std::max(size, std::int64_t(double(size) / resizing.cropFraction));
    };
    std::int64_t wholeHeight = uncropped(height);
    std::int64_t wholeWidth = uncropped(width);
    if (resizing.crops && picture.width * wholeHeight > wholeWidth * picture.height)
        wholeWidth = picture.width * wholeHeight / picture.height;
    else if (resizing.crops)
        wholeHeight = picture.height * wholeWidth / picture.width;
    return {.rows = tapsFor(picture.height, wholeHeight, height, resizing.filter),
            .columns = tapsFor(picture.width, wholeWidth, width, resizing.filter)};
}

/// One row in the wanted channels, from 0 to 255. Alpha is dropped, not blended, and grey is ITU-R 601's luma.
void convertRow(const Picture& picture, std::int64_t row, std::int64_t channels, float* to)
{
    const float unit = picture.has16Bits ? 255.0F / 65535 : 1;
    const bool hasColour = picture.channels >= 3;
    for (std::int64_t pixel = row * picture.width; pixel < (row + 1) * picture.width; ++pixel) {
        const auto at = [&](std::int64_t channel) {
            return unit * float(picture.value(pixel * picture.channels + channel));
        };
        if (channels >= 3)
            for (std::int64_t channel = 0; channel < 3; ++channel)
                *to++ = at(hasColour ? channel : 0);
        else
            *to++ = hasColour ? 0.299F * at(0) + 0.587F * at(1) + 0.114F * at(2) : at(0);
        if (channels % 2 == 0)
            *to++ = picture.channels % 2 == 0 ? at(picture.channels - 1) : 255;
    }
}

} // namespace

Tensor fitPicture(const Picture& picture, const Sizes& sizes, const Resizing& resizing, DataType type)
{
    const std::int64_t channels = sizes[2];
    const std::int64_t rowSize = sizes[1] * channels;
    const Sampling sampling = samplingFor(picture, sizes[0], sizes[1], resizing);
    const std::int64_t top = sampling.rows.front().first;
    const std::int64_t bottom = sampling.rows.back().first + std::ssize(sampling.rows.back().weights);
    const auto level = [isWhole = type == DataType::UInt8](double sum) {
        const double held = std::clamp(sum, 0.0, 255.0);
        return isWhole ? float(std::int32_t(2 * held + 1) >> 1) : float(held);
    };
    std::vector<float> whole(picture.width * channels);
    std::vector<float> narrowed((bottom - top) * rowSize);
    float* next = narrowed.data();
    for (std::int64_t row = top; row < bottom; ++row) {
        convertRow(picture, row, channels, whole.data());
        for (const Taps& taps : sampling.columns) {
            for (std::int64_t channel = 0; channel < channels; ++channel) {
                double sum = 0;
                for (std::size_t tap = 0; tap < taps.weights.size(); ++tap)
                    sum += taps.weights[tap] * whole[(taps.first + tap) * channels + channel];
                *next++ = level(sum);
            }
        }
    }

    Tensor result(type, sizes);
    std::vector<double> sums(rowSize);
    for (std::int64_t row = 0; row < sizes[0]; ++row) {
        const Taps& taps = sampling.rows[row];
        std::ranges::fill(sums, 0);
        for (std::int64_t tap = 0; tap < std::ssize(taps.weights); ++tap)
            for (std::int64_t at = 0; at < rowSize; ++at)
                sums[at] += taps.weights[tap] * narrowed[(taps.first + tap - top) * rowSize + at];
        for (std::int64_t at = 0; at < rowSize; ++at) {
            const float value = level(sums[at]);
            if (type == DataType::UInt8)
                result.values<std::uint8_t>()[row * rowSize + at] = std::uint8_t(value);
            else
                result.values<float>()[row * rowSize + at] = value / 255;
        }
    }
    return result;
}

Tensor fitMask(const Picture& mask, std::int64_t height, std::int64_t width, const Resizing& resizing)
{
    Resizing nearest = resizing;
    nearest.filter = Filter::Nearest;
    const Sampling sampling = samplingFor(mask, height, width, nearest);
    Tensor labels(DataType::Int32, {height, width});
    std::int32_t* next = labels.values<std::int32_t>().data();
    for (const Taps& row : sampling.rows)
        for (const Taps& column : sampling.columns)
            *next++ = labelAt(mask, row.first * mask.width + column.first);
    return labels;
}

std::int32_t labelAt(const Picture& mask, std::int64_t pixel)
{
    const auto at = [&](int channel) { return mask.value(pixel * mask.channels + channel); };
    if (mask.channels < 3 || (at(0) == at(1) && at(1) == at(2)))
        return at(0);
    const int shift = mask.has16Bits ? 8 : 0;
    return colourLabel | (at(0) >> shift) << 16 | (at(1) >> shift) << 8 | at(2) >> shift;
}

std::string labelName(std::int32_t label)
{
    return label < colourLabel ? std::to_string(label) : fmt::format("#{:06x}", label - colourLabel);
}

} // namespace netloom
