#pragma once

#include "base/Tensor.h"

#include <optional>

namespace netloom {

/// The number that all of `text` spells, whatever the locale.
std::optional<double> parseNumber(std::string_view text);
/// The shortest text that reads back as `number`.
std::string numberText(double number);

/// How a file stores each element of an array.
struct ElementFormat {
    enum class Kind { Unsigned, Signed, Float, BrainFloat };
    Kind kind = Kind::Float;
    std::size_t bytes = 4;
    bool bigEndian = false;
};

/// Converts stored elements. There must be exactly as many as `sizes` asks for, and `type` must be able to hold them.
Tensor decodeElements(std::string_view bytes, ElementFormat format, Sizes sizes, DataType type);
/// The same into memory that has room for them all.
void decodeElements(std::string_view bytes, ElementFormat format, DataType type, std::byte* to);
/// Whether stored elements need no converting.
bool isNative(ElementFormat format, DataType type);
/// The smallest type that holds such elements as exactly as training needs.
DataType dataTypeFor(ElementFormat format);

/// The bytes that an array takes, held at INT64_MAX instead of overflowing.
std::int64_t storedBytes(Sizes sizes, std::size_t elementBytes);

/// The unsigned number in the first `count` bytes, of which there may be eight at most.
std::uint64_t readWord(const char* bytes, std::size_t count, bool bigEndian = false);

} // namespace netloom
