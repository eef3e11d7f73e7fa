#include "data/Numbers.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <bit>
#include <cmath>
#include <cstring>

namespace netloom {
namespace {

static_assert(std::endian::native == std::endian::little, "Tensors are copied to and from little-endian files.");

double halfValue(std::uint64_t word)
{
    const int exponent = int(word >> 10) & 0x1F;
    const auto fraction = double(word & 0x3FF);
    const double finite = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
    const double size = exponent < 0x1F ? finite : fraction == 0 ? INFINITY : NAN;
    return word & 0x8000 ? -size : size;
}

double elementValue(const char* bytes, ElementFormat format)
{
    const std::uint64_t word = readWord(bytes, format.bytes, format.bigEndian);
    const std::size_t spareBits = 64 - 8 * format.bytes;
    switch (format.kind) {
    case ElementFormat::Kind::Unsigned:
        return double(word);
    case ElementFormat::Kind::Signed:
        return double(std::int64_t(word << spareBits) >> spareBits);
    case ElementFormat::Kind::BrainFloat:
        return std::bit_cast<float>(std::uint32_t(word << 16));
    case ElementFormat::Kind::Float:
        break;
    }
    if (format.bytes == 2)
        return halfValue(word);
    return format.bytes == 4 ? std::bit_cast<float>(std::uint32_t(word)) : std::bit_cast<double>(word);
}

} // namespace

std::optional<double> parseNumber(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double number = 0;
    const auto [end, failure] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (failure == std::errc::invalid_argument || end != text.data() + text.size())
        return std::nullopt;
    return number;
}

std::string numberText(double number)
{
    return fmt::format("{}", number + 0.0);
}

Tensor decodeElements(std::string_view bytes, ElementFormat format, Sizes sizes, DataType type)
{
    Tensor tensor(type, std::move(sizes));
    decodeElements(bytes.substr(0, tensor.elements() * format.bytes), format, type, tensor.bytes().data());
    return tensor;
}

void decodeElements(std::string_view bytes, ElementFormat format, DataType type, std::byte* to)
{
    if (isNative(format, type) && !bytes.empty()) {
        std::memcpy(to, bytes.data(), bytes.size());
        return;
    }
    withScalar(type, [&]<class Scalar>(Scalar) {
        const char* next = bytes.data();
        const bool fromDoubles = isNative(format, DataType::Float64);
        for (Scalar& value : std::span(reinterpret_cast<Scalar*>(to), bytes.size() / format.bytes)) {
            double number = 0;
            if (fromDoubles)
                std::memcpy(&number, next, sizeof number);
            value = Scalar(fromDoubles ? number : elementValue(next, format));
            next += format.bytes;
        }
    });
}

bool isNative(ElementFormat format, DataType type)
{
    using enum ElementFormat::Kind;
    const bool isFloat = type == DataType::Float32 || type == DataType::Float64;
    const ElementFormat::Kind kind = isFloat ? Float : type == DataType::UInt8 ? Unsigned : Signed;
    return format.kind == kind && format.bytes == byteSize(type) && (!format.bigEndian || format.bytes == 1);
}

DataType dataTypeFor(ElementFormat format)
{
    if (format.kind == ElementFormat::Kind::Unsigned)
        return format.bytes == 1 ? DataType::UInt8 : format.bytes == 2 ? DataType::Int32 : DataType::Float64;
    if (format.kind == ElementFormat::Kind::Signed)
        return format.bytes <= 4 ? DataType::Int32 : DataType::Float64;
    return DataType::Float32;
}

std::int64_t storedBytes(Sizes sizes, std::size_t elementBytes)
{
    sizes.push_back(std::int64_t(elementBytes));
    return product(sizes);
}

std::uint64_t readWord(const char* bytes, std::size_t count, bool bigEndian)
{
    std::uint64_t word = 0;
    for (std::size_t index = 0; index < count; ++index)
        word = word << 8 | static_cast<unsigned char>(bytes[bigEndian ? index : count - 1 - index]);
    return word;
}

} // namespace netloom
