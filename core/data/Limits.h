#pragma once

#include <cstdint>
#include <string>

/// What a file may ask of this machine.
namespace netloom {

inline constexpr std::int64_t mostColumns = 65'536;
inline constexpr std::int64_t mostPixels = 100'000'000;

/// The most bytes that a packed file may unpack to.
std::int64_t mostUnpackedBytes(const std::string& path);
/// Throws an Error if `bytes` are more than that.
void checkUnpackedBytes(const std::string& path, std::int64_t bytes);

/// The memory that this process may use: the machine's, or less if a control group or `ulimit` says so.
std::int64_t memoryLimit();
/// How much of a source's arrays is held in memory unless a setting says.
std::int64_t usualArrayBytes();
/// The same for resized images, which cost far more to read again.
std::int64_t usualImageBytes();

} // namespace netloom
